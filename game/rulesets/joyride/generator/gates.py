"""The start line, and just enough checkpoints to make the road the quickest way round."""

from collections.abc import Sequence
from itertools import pairwise

from game.api import Chance
from game.api.hex import distance
from game.rulesets.joyride.generator.roadway import Roadway, Section, rings_from, shuffled

BEHIND_GRID = 2
HEXES_A_GATE = 22
FEWEST, MOST = 2, 6
GATES_APART = 7
DIRECTNESS = 0.55
"""No way between two gates may be shorter than this share of the middle line."""

Gate = tuple[int, Section]
"""With its step."""


def start_line(roadway: Roadway, opening: int, chance: Chance) -> Gate | None:
    """With room in every lane for the longest opening move."""
    for step in shuffled(roadway.straights(0, opening - 1), chance):
        section = None if _is_skipped(roadway, step) else roadway.section(step)
        if section and roadway.is_clear(section, opening):
            roadway.reserve(range(step - BEHIND_GRID, step + opening + 1))
            return step, section
    return None


def checkpoints(roadway: Roadway, start: Gate, chance: Chance) -> list[Gate] | None:
    first, lap = start[0], len(roadway)
    places = [
        (step, section)
        for step in range(first + GATES_APART, first + lap - GATES_APART)
        if roadway.is_free([step]) and not _is_skipped(roadway, step)
        if roadway.line.count(roadway.at(step)) == 1 and (section := roadway.section(step))
    ]
    for count in range(max(FEWEST, lap // HEXES_A_GATE), MOST + 1) if places else ():
        gates = [start]
        for number in range(1, count + 1):
            ideal = first + lap * number / (count + 1) + chance.uniform(-3, 3)
            fit = [place for place in places if _may_follow(gates, place)]
            gates += sorted(fit, key=lambda place: abs(place[0] - ideal))[:1]
        ring = [*gates, (first + lap, start[1])]
        if len(gates) > FEWEST and all(_is_direct(roadway, *two) for two in pairwise(ring)):
            roadway.reserve(step for step, _ in gates)
            return gates[1:]
    return None


def _may_follow(gates: Sequence[Gate], place: Gate) -> bool:
    posts = (post for _, section in gates for post in section.posts)
    crowded = any(distance(post, own) < 2 for post in posts for own in place[1].posts)
    return place[0] >= gates[-1][0] + GATES_APART and not crowded


def _is_skipped(roadway: Roadway, step: int) -> bool:
    cut = roadway.short_cut
    return cut is not None and (step - cut.skipped.start + 2) % len(roadway) <= len(cut.skipped) + 4


def _is_direct(roadway: Roadway, one: Gate, other: Gate) -> bool:
    """Without the short cut, and without turning round at the first gate."""
    shut = {*one[1].ahead(-1).hexes, *(roadway.short_cut.toll.hexes if roadway.short_cut else ())}
    onwards = rings_from(one[1].hexes, roadway.road - shut)
    any_way = rings_from(one[1].hexes, roadway.road - shut | {*one[1].ahead(-1).hexes})
    ahead, least = (min(way.get(at, 999) for at in other[1].hexes) for way in (onwards, any_way))
    return ahead == least >= DIRECTNESS * (other[0] - one[0])
