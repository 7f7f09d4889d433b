"""Where ramps can take a car, for the proof of a way round."""

from collections.abc import Iterable, Iterator

from game.api import Point, Track, geometry
from game.api.table import Fences
from game.rulesets.crash_cup.model.pieces import body_of, outline_of

Jump = tuple[Point, Point]
# The ways across a ramp that are tried, in degrees from its angle, and shares of its width.
SLANTS = (0, 15, -15, 30, -30, 50, -50)
LANES = (0, 0.6, -0.6)
MOST_RAMPS = 40


def jumps_of(track: Track) -> Iterator[Jump]:
    """Points where a car's middle enters a ramp, each with where that car lands."""
    ramps = [node for node in track.scene() if body_of(node).sensor and body_of(node).launch]
    for ramp in ramps:
        outline, body = outline_of(ramp), body_of(ramp)
        if body.launch >= track.rules.full_slide:
            continue
        middle = geometry.Rect.enclosing(outline.points()).centre
        for lane in LANES if len(ramps) <= MOST_RAMPS else LANES[:1]:
            aim = geometry.towards(middle, ramp.angle + 90, lane * body.extent[1] / 2)
            for angle in (ramp.angle + slant for slant in SLANTS):
                at = geometry.towards(aim, angle, -2 * outline.reach)
                for _ in range(30):
                    at = geometry.towards(at, angle, max(0, outline.distance(at)))
                if outline.distance(at) < 0.5:
                    yield at, geometry.towards(at, angle, body.launch)


def regions_reached(fences: Fences, start: set[int], jumps: Iterable[Jump]) -> set[int]:
    """The regions that a car can get to from those in `start`, by any number of jumps."""
    links = {(fences.region(take_off), fences.region(landing)) for take_off, landing in jumps}
    reached = set(start)
    while more := {to for origin, to in links if origin in reached} - reached:
        reached |= more
    return reached
