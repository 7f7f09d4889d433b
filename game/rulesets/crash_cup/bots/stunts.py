"""What a racing bot knows of rails, ramps and boost pads."""

import math
from collections.abc import Iterator, Sequence

from game.api import Node, Point, geometry
from game.rulesets.crash_cup.model.pieces import body_of
from game.rulesets.crash_cup.race.course import Course

Jump = tuple[Point, Point]
# How far before a ramp the route leads, so that the car enters it from the right side.
RUN_UP = 35.0
MOST_JUMPS, MOST_PADS = 200, 2
# The distances that are tried along a rail, and beyond a ramp or a boost pad.
RIDES = (750, 1100, 520, 1450)
BEYOND_PAD = (330, 600, 120)


def jumps_over_walls(course: Course) -> list[Jump]:
    """From before each ramp to where it lands a car, if no car could drive there straight."""
    jumps = []
    for take_off, landing in course.jumps[:MOST_JUMPS]:
        start = geometry.towards(take_off, geometry.bearing(landing, take_off), RUN_UP)
        if course.walled_off(take_off, landing) and not course.walled_off(start, take_off):
            jumps.append((start, landing))
    return jumps


def stunts(
    course: Course, nodes: Sequence[Node], at: Point, in_sight: Sequence[Point]
) -> Iterator[tuple[float, float]]:
    """The angles and distances of flicks that go further than the driver can see."""
    pads = [node for node in nodes if _leads_on(course, node, at)]
    pads.sort(key=lambda pad: math.dist(at, pad.at))
    rides = _rides(course, at, in_sight)
    for beyond in BEYOND_PAD:
        for pad in pads[:MOST_PADS]:
            yield geometry.bearing(at, pad.at), math.dist(at, pad.at) + beyond
        yield from (ride for _, ride in zip(range(2), rides, strict=False))
    yield from rides


def _leads_on(course: Course, node: Node, at: Point) -> bool:
    """Whether it is a ramp or a pad that a car here can drive straight onto, along its arrow."""
    body = body_of(node)
    if node.at is None or not (body.launch or body.push):
        return False
    turn = geometry.turn_between(node.angle + 180 * (body.push < 0), geometry.bearing(at, node.at))
    return abs(turn) < 60 and not course.walled_off(at, node.at)


def _rides(course: Course, at: Point, in_sight: Sequence[Point]) -> Iterator[tuple[float, float]]:
    """Hard flicks along the way ahead, which a rail may bring round the bend."""
    if any(banner.rail for banner in course.track.layout.map.banners):
        for turn in (0, 14, -14):
            for distance in RIDES:
                for aim in dict.fromkeys((in_sight[len(in_sight) // 3], in_sight[-1])):
                    yield geometry.bearing(at, aim) + turn, distance
