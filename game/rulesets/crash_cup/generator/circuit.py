"""A sketch made into a lane, with its second way and its roundabouts."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise

from game.api import Chance, Point, geometry
from game.api.lanes import Lane, Leg, Wall, is_off, walls_of
from game.rulesets.crash_cup.generator.sketches import WIDTH, Sketch
from game.rulesets.crash_cup.generator.table import points_of

TIGHTEST, WIDEST = WIDTH / 2 + 45, 330.0
STEP = 30.0
# Two stretches that do not meet have at least this between their walls.
VERGE = 24.0
# Where two walls part at a fine angle, their ends may miss each other by this much.
MISS = 40.0


@dataclass(frozen=True)
class Circuit(Lane):
    branch: Lane | None = None
    roundabouts: tuple[tuple[Point, float], ...] = ()
    """The middle of each, and the radius of its wall."""

    @classmethod
    def of(cls, sketch: Sketch, chance: Chance) -> "Circuit":
        usual = chance.uniform(TIGHTEST + 40, WIDEST)
        radii = [chance.choice((usual, usual, WIDEST, TIGHTEST + 20)) for _ in sketch.corners]
        branch = None
        if sketch.branch:
            radii = [TIGHTEST + 30] * len(radii)
            radii[:2] = usual, usual
        legs = Lane.round_corners(sketch.corners, WIDTH, radii).legs
        if sketch.branch:
            whole = Lane.round_corners(sketch.branch, WIDTH, TIGHTEST + 30, closed=False)
            branch = replace(whole, legs=_beyond_shared(whole.legs, legs))
        return cls(legs, WIDTH, True, branch)

    @cached_property
    def samples(self) -> list[tuple[float, Point]]:
        return [(n * STEP, self.pose(n * STEP)[0]) for n in range(int(self.length / STEP))]

    def apart(self, one: float, other: float) -> float:
        """Along the lane, the shorter way."""
        return abs((one - other + self.length / 2) % self.length - self.length / 2)

    def is_sound(self) -> bool:
        """No bend is too tight, and where it comes near itself it crosses squarely."""
        if any(abs(leg.radius) < TIGHTEST - 25 for leg in self.legs):
            return False
        near = [
            (math.dist(at, other_at), at)
            for along, at in self.samples
            for other, other_at in self.samples
            if self.apart(along, other) > 2.2 * WIDTH and math.dist(at, other_at) < WIDTH + VERGE
        ]
        gap, crossing = min(near, default=(0, (0, 0)))
        return gap < STEP and all(math.dist(at, crossing) < 1.5 * WIDTH for _, at in near)

    @cached_property
    def bypassed(self) -> tuple[float, float]:
        """The stretch that the branch leaves out."""
        if self.branch is None:
            return (-1, -1)
        ends = (self.branch.legs[0].start, self.branch.legs[-1].end)
        first, last = (min(self.samples, key=lambda s: math.dist(s[1], end))[0] for end in ends)
        return first, last

    @cached_property
    def _all_legs(self) -> list[Leg]:
        legs = [*self.legs, *(self.branch.legs if self.branch else ())]
        for middle, radius in self.roundabouts:
            ring = radius - WIDTH / 2
            for angle in (0, 180):
                start = geometry.towards(middle, angle, ring)
                legs.append(Leg(start, angle + 90, math.pi * ring, 180))
        return legs

    @cached_property
    def walls(self) -> list[Wall]:
        """A roundabout has no wall round its middle, where its token stands."""
        return _welded(
            [
                wall
                for wall in walls_of(self._all_legs, WIDTH)
                if not any(
                    all(math.dist(point, middle) < radius - 5 for point in points_of(wall))
                    for middle, radius in self.roundabouts
                )
            ]
        )

    def is_closed(self) -> bool:
        return not _loose_ends(self.walls)

    def is_walled(self, along: float) -> bool:
        """Only where every car must come by, so that no gate shuts the branch."""
        first, last = self.bypassed
        edges = (self.pose(along, side * WIDTH / 2)[0] for side in (-1, 1))
        at = self.pose(along)[0]
        return (
            not first < along % self.length < last
            and all(math.dist(at, middle) > radius for middle, radius in self.roundabouts)
            and all(is_off(self._all_legs, WIDTH - 6, edge) for edge in edges)
        )

    def with_roundabout(self, along: float, radius: float) -> "Circuit | None":
        """None if it would cut into another stretch, or come near the start."""
        middle, first, last = self.pose(along)[0], *self.bypassed
        clear = radius + WIDTH / 2 + VERGE
        others = [at for other, at in self.samples if self.apart(along, other) > 1.25 * clear]
        crossing = any(math.dist(at, middle) < STEP for at in others)
        if (
            first - radius < along < last + radius
            or self.apart(along, self.start.along - 60) < radius + 130
            or (not crossing and any(math.dist(at, middle) < clear for at in others))
            or (self.branch and self.branch.distance(middle) < clear)
            or any(math.dist(middle, at) < radius + other + 60 for at, other in self.roundabouts)
        ):
            return None
        return replace(self, roundabouts=(*self.roundabouts, (middle, radius)))

    def bend(self, first: float, last: float) -> float:
        """How many degrees the lane turns between two places, left and right alike."""
        ways = [self.pose(first + (last - first) * step / 8)[1] for step in range(9)]
        return sum(abs(geometry.turn_between(a, b)) for a, b in pairwise(ways))


def _beyond_shared(branch: Sequence[Leg], main: Sequence[Leg]) -> tuple[Leg, ...]:
    """Less what its ends share with the main lane's straights, which would double their walls."""
    legs = list(branch)
    for index in (0, -1):
        leg = legs[index]
        tip = leg.end if index else leg.start
        shared = next((m for m in main if not m.turn and m.distance(tip) < 0.1), None)
        if leg.turn or shared is None:
            continue
        share = math.dist(tip, shared.start if index else shared.end) / leg.length
        if share >= 1:
            del legs[index]
        else:
            legs[index] = leg.part(0, 1 - share) if index else leg.part(share, 1)
    return tuple(legs)


def _loose_ends(walls: Sequence[Wall]) -> list[Point]:
    ends = Counter(end for wall in walls for end in (wall.start, wall.end))
    return [end for end, count in ends.items() if count % 2]


def _welded(walls: list[Wall]) -> list[Wall]:
    loose, moves = _loose_ends(walls), {}
    while len(loose) > 1:
        end = loose.pop()
        if math.dist(end, other := min(loose, key=partial(math.dist, end))) < MISS:
            moves[end] = other
            loose.remove(other)
    moved = (
        w._replace(start=moves.get(w.start, w.start), end=moves.get(w.end, w.end)) for w in walls
    )
    return [wall for wall in moved if wall.start != wall.end]
