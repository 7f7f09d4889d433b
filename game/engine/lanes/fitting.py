"""Turns a line drawn by hand, or a polygon, into a few straights and arcs with no kinks."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.engine.geometry import Point, bearing, between, towards, turn_between
from game.engine.lanes.legs import Leg, joined

MOST_SAMPLES = 140
# A stretch within this many degrees of level or upright is taken to be meant so.
SQUARE_WITHIN = 5
WIDEST_TURN = 215
# What the search pays, counted in legs, for a kink, and for a leg shorter than STUB
# millimetres or an arc of fewer than LIMP degrees.
KINK_COST, DEAR, STUB, LIMP = 20, 2.2, 40, 20


def fitted(stroke: Sequence[Point], closed: bool, tolerance: float) -> list[Leg]:
    """A closed one begins at the point of it that is nearest to the stroke's beginning."""
    points = _steadied(_resampled([*stroke, stroke[0]] if closed else stroke, tolerance), closed)
    legs = _chain(points, closed, tolerance)
    if not closed:
        return legs
    # The seam forces a joint. So it is moved to where one fell by itself, and all is fitted again.
    joint = max(legs[1:-1] or legs, key=lambda leg: leg.length).start
    seam = min(range(len(points) - 1), key=lambda n: math.dist(points[n], joint))
    legs = _chain([*points[seam:-1], *points[: seam + 1]], closed, tolerance)
    places = ((n, step / 20) for n in range(len(legs)) for step in range(1, 20))
    n, share = min(places, key=lambda at: math.dist(legs[at[0]].point(at[1]), stroke[0]))
    return joined([legs[n].part(share, 1), *legs[n + 1 :], *legs[:n], legs[n].part(0, share)])


def _chain(points: list[Point], closed: bool, tolerance: float) -> list[Leg]:
    """The cheapest from sample to sample, each link of it an arc and perhaps a straight."""
    headings = _headings(points, closed)
    best: list[tuple[float, list[Leg]]] = [(0, [])]
    for last in range(1, len(points)):
        cost, legs = best[-1]
        choice = (cost + KINK_COST, [*legs, Leg.straight(points[last - 1], points[last])])
        for first in range(last):
            cost, legs = best[first]
            turn = headings[last] - headings[first]
            if cost >= choice[0] or abs(turn) > WIDEST_TURN:
                continue
            for link in _links(points[first], headings[first], points[last], turn):
                price = cost + _price(legs, link)
                stray = _stray(link, points[first : last + 1], tolerance)
                if stray <= 1 and price + stray**2 < choice[0]:
                    choice = (price + stray**2, [*legs, *link])
        best.append(choice)
    return joined(best[-1][1])


def rounded(corners: Sequence[Point], radii: Sequence[float], closed: bool) -> list[Leg]:
    """A polygon's sides, with an arc in each corner. A radius shrinks if its sides are short.

    A closed one begins on its first side.
    """
    ring = [*corners, corners[0]] if closed else corners
    sides = [Leg.straight(*ends) for ends in pairwise(ring)]
    turns = [turn_between(sides[n - 1].heading, side.heading) for n, side in enumerate(sides)]
    turns = [*turns, turns[0]] if closed else [0, *turns[1:], 0]
    slopes = [math.tan(math.radians(abs(turn) / 2)) for turn in turns]
    wanted = [slope * radii[n % len(corners)] for n, slope in enumerate(slopes)]
    fits = [min(1, s.length / (wanted[n] + wanted[n + 1] or 1)) for n, s in enumerate(sides)]
    cuts = [cut * min(fits[n - 1], fits[n % len(fits)]) for n, cut in enumerate(wanted)]
    legs = []
    for n, side in enumerate(sides):
        straight = side.part(cuts[n] / side.length, 1 - cuts[n + 1] / side.length)
        bend = cuts[n + 1] / (slopes[n + 1] or 1) * math.radians(abs(turns[n + 1]))
        legs += [straight, Leg(straight.end, side.heading, bend, turns[n + 1])]
    return joined([leg for leg in legs if leg.length > 1e-6])


def _resampled(line: Sequence[Point], tolerance: float) -> list[Point]:
    sides = [(a, b, math.dist(a, b)) for a, b in pairwise(line) if a != b]
    length = sum(side[2] for side in sides)
    count = min(MOST_SAMPLES, max(4, round(length / (1.2 * tolerance))))
    points, gone = [line[0]], 0.0
    for start, end, side in sides:
        while len(points) < count and (due := len(points) * length / count) <= gone + side:
            points.append(between(start, end, (due - gone) / side))
        gone += side
    return [*points, line[-1]]


def _steadied(points: list[Point], closed: bool) -> list[Point]:
    """Less the hand's tremor. Each pass is followed by one outwards, so no bend shrinks."""
    for pull in (0.5, -0.45) * 6 + (0.5,):
        before = [points[-2], *points[:-1]]
        after = [*points[1:], points[1]]
        middles = (between(a, b, 0.5) for a, b in zip(before, after, strict=True))
        moved = [between(at, middle, pull) for at, middle in zip(points, middles, strict=True)]
        points = moved if closed else [points[0], *moved[1:-1], points[-1]]
    return points


def _headings(points: list[Point], closed: bool) -> list[float]:
    """Unwound, so that the difference of two is the whole turn between them."""
    around = [points[-2], *points, points[1]] if closed else [points[0], *points, points[-1]]
    headings: list[float] = []
    for before, after in zip(around, around[2:], strict=False):
        heading = bearing(before, after)
        square = round(heading / 90) * 90
        heading = square if abs(heading - square) < SQUARE_WITHIN else heading
        headings.append(headings[-1] + turn_between(headings[-1], heading) if headings else heading)
    return headings


def _links(start: Point, heading: float, end: Point, turn: float) -> Iterator[list[Leg]]:
    """The ways from one point to the next that turn by just this much."""
    chord = Leg.straight(start, end)
    aside = turn_between(heading + turn / 2, chord.heading)
    if abs(aside) < 1.5:  # so nearly one leg that the kink cannot be felt
        yield [chord if abs(turn) < 2 else Leg.onward(start, chord.heading - turn / 2, end)]
        return
    if abs(turn) < 2:
        return
    # The straight and the arc's own chord are two sides of a triangle, and this chord the third.
    half, slant = math.radians(abs(turn) / 2), math.radians(abs(aside))
    straight = chord.length * math.sin(slant) / math.sin(half)
    across = chord.length * math.sin(half - slant) / math.sin(half)
    if across <= 1:
        return
    bend = across * half / math.sin(half)
    if aside * turn < 0:
        arc = Leg(towards(start, heading, straight), heading, bend, turn)
        yield [Leg(start, heading, straight), arc]
    else:
        arc = Leg(start, heading, bend, turn)
        yield [arc, Leg(arc.end, heading + turn, straight)]


def _price(before: list[Leg], link: list[Leg]) -> float:
    """A straight that goes on from another is free."""
    goes_on = bool(before) and not before[-1].turn and not link[0].turn
    goes_on = goes_on and abs(turn_between(before[-1].heading, link[0].heading)) < 0.01
    return sum(map(_price_of, link[goes_on:])) + 0.01


def _price_of(leg: Leg) -> float:
    is_limp = leg.turn and abs(leg.turn) < LIMP  # the hand most likely meant a straight
    return DEAR if leg.length < STUB or is_limp else 1


def _stray(link: list[Leg], points: list[Point], tolerance: float) -> float:
    """How far the points are from it at most, in tolerances. It stops looking beyond 1."""
    worst = 0.0
    for point in (points[len(points) // 2], *points[1 : -1 : 1 + len(points) // 12]):
        worst = max(worst, min(leg.distance(point) for leg in link) / tolerance)
        if worst > 1:
            break
    return worst
