"""Proposes an arena: an outline, and rings of tokens that share its symmetry."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from game.api import Body, Brief, Chance, ImpossibleBrief, Point, Proposal, geometry
from game.api.lanes import Lane, Leg, Wall
from game.api.table import Outline
from game.rulesets.crash_cup.generator.footprints import (
    Footprint,
    featuring,
    footprints,
    require_room,
)
from game.rulesets.crash_cup.generator.outlines import SHAPES, ArenaShape
from game.rulesets.crash_cup.generator.table import Table, banner

MIDDLE = (0.0, 0.0)
# As shares of the rulebook's winning score.
GOALS = {"short": 0.6, "medium": 1.0, "long": 2.0}
SIZES = {"low": (310, 340), "medium": (325, 365), "high": (345, 385)}
RINGS = {"low": 1, "medium": 2, "high": 3}
MOST_TYPES, MARGIN, TRIES = 6, 70, 60
# An arena grows by this share at a time, beginning with once for each large type.
GROWTH, GROWTHS, LARGE = 0.08, 9, 100
# A car passes with room to spare between two solid things that are this far apart.
PASSAGE, BESIDE = 48.0, 8.0
CAR_RADIUS, LARGEST_CENTREPIECE = 15.0, 70.0


def propose(game: str, brief: Brief, chance: Chance) -> Proposal | None:
    prints = footprints(brief)
    asked = sorted((prints[id] for id in brief.tokens), key=lambda each: -each.reach)
    require_room(brief, MOST_TYPES, "an arena")
    if useless := next((each for each in asked if each.power_up), None):
        raise ImpossibleBrief(
            f'a "{useless.type}" does nothing in {game}; leave it out, or ask for crash-cup-race'
        )
    shape = brief.pick(f"{game} shape", SHAPES)
    size, wanting = chance.uniform(*SIZES[brief.difficulty]), sum(p.reach > LARGE for p in asked)
    corners, radii = zip(*shape.draw(chance), strict=True)
    # It grows, and makes do with fewer copies, until all that was asked for fits.
    for growth in range(wanting, wanting + GROWTHS):
        scale = size * (1 + GROWTH * growth)
        ring = [(x * scale, y * scale) for x, y in corners]
        legs = Lane.round_corners(ring, 0, [radius * scale for radius in radii]).legs
        floor = Floor(legs, shape, brief.rules.circle_gap, chance)
        if all(floor.furnish(each, True, (growth + len(asked) - 2) / 3) for each in asked):
            break
    else:
        return None
    extras = [p for p in prints.values() if p.acts and p.suits_open_floor]
    extras = [p for p in extras if not (p.driven and brief.difficulty == "low")]
    for _ in range(TRIES // 5):
        if extras and (len(floor.used) < RINGS[brief.difficulty] or floor.is_bare):
            floor.furnish(chance.choice([p for p in extras if p not in floor.used] or extras))
    walls, rails = _walls(legs), brief.difficulty != "high"
    table, goal = Table(walls, MARGIN), round(brief.rules.winning_score * GOALS[brief.length])
    rules = {"winning_score": goal, "circle_gap": floor.circle_gap}
    article = "an" if shape.words[0] in "aeiou" else "a"
    keys = {
        "description": f"{game} to {goal} points, in {article} {shape.words} arena."
        + featuring(floor.used),
        "centre": table.point(MIDDLE),
        "rules": {key: value for key, value in rules.items() if value != getattr(brief.rules, key)},
        "map": table.map([banner(wall, rail=rails and bool(wall.through)) for wall in walls]),
        "tokens": list(map(table.moved, floor.tokens)),
    }
    return Proposal(brief.pick("noun", shape.nouns), keys)


def _walls(legs: Sequence[Leg]) -> list[Wall]:
    legs = [leg for leg in legs if leg.length > 2]
    ends = [(round(leg.start[0]), round(leg.start[1])) for leg in legs]
    return [
        Wall(start, end, leg.point(0.5) if leg.turn else None, inside=False)
        for leg, start, end in zip(legs, ends, [*ends[1:], ends[0]], strict=True)
    ]


class Floor:
    def __init__(
        self, walls: Sequence[Leg], shape: ArenaShape, circle_gap: float, chance: Chance
    ) -> None:
        self.folds, self.circle_gap, self.chance = shape.folds, circle_gap, chance
        self.tokens: list[dict[str, Any]] = []
        self.used: list[Footprint] = []
        self._rim = [leg.point(step / 12) for leg in walls for step in range(12)]
        self._walls = [
            Outline.line(a, b)
            for a, b in zip(self._rim, [*self._rim[1:], self._rim[0]], strict=True)
        ]
        self._taken: list[tuple[Outline, bool]] = []

    @property
    def is_bare(self) -> bool:
        return len(self.tokens) < 3

    def furnish(self, kind: Footprint, needed: bool = False, crowding: float = 0) -> bool:
        """One that is `needed` makes do with fewer copies, and stands near the cars.

        The more `crowding`, the fewer copies it begins with.
        """
        if kind.reach <= LARGEST_CENTREPIECE and not self.tokens and self.chance.below(4) == 0:
            self._put(kind, [(MIDDLE, 0)])
            gap = kind.reach + PASSAGE - CAR_RADIUS
            self.circle_gap = (
                max(self.circle_gap, round(gap)) if kind.solid_to_its_rim else self.circle_gap
            )
        inner = self.circle_gap + 3 * CAR_RADIUS + (PASSAGE if kind.solid_to_its_rim else 0)
        for attempt in range(TRIES):
            few = crowding + attempt * (2 if needed else 1) / TRIES
            angles = self.chance.choice(list(self._spokes(kind, few)))
            nearest = inner + min(kind.ahead, kind.aside)
            furthest = min(map(self._room_towards, angles)) - min(kind.ahead, kind.aside)
            distance = nearest + (furthest - nearest) * self.chance.uniform() ** (1 + needed)
            turn = self._turn(kind)
            poses = [(geometry.towards(MIDDLE, a, distance), a + turn) for a in angles]
            if nearest <= furthest and self._fits(kind, poses, inner):
                self._put(kind, poses)
                break
        return kind in self.used

    def _spokes(self, kind: Footprint, few: float) -> Iterator[list[float]]:
        """Sets of directions from the middle. Above 0.5, `few` allows pairs, and above 1 one."""
        folds, most = self.folds, 6 if kind.reach < 45 else 5 if kind.reach < 100 else 4
        if folds <= 2 and (few <= 1 or folds == 1):
            aside = self.chance.uniform(25, 65)
            yield [90 + aside, 90 - aside, 270 + aside, 270 - aside]
        if folds == 1:
            yield from ([0.0, 180.0], [90 + aside, 90 - aside, 270], [270 + aside, 270 - aside, 90])
        counts = [n for n in range(2, (most if few <= 1 else 3) + 1) if folds % n == 0]
        for count in counts if few > 0.5 or folds == 2 else counts[-1:]:
            for phase in (0, 180 / folds):
                yield [90 + phase + 360 * n / count for n in range(count)]
        if few > 1 or (folds == 5 and not counts):
            aside = self.chance.choice((0.5, 1, 1.5, 2)) * 360 / max(folds, 5)
            yield [90 + aside, 90 - aside]
        if few > 1.3:
            yield [self.chance.choice((0, 90, 180, 270))]

    def _turn(self, kind: Footprint) -> float:
        """From the way outwards. What moves a car never sends it straight at a wall."""
        if kind.throws:
            return 180 if kind.ahead < 100 else 115
        if kind.pushes:
            return self.chance.choice((90, 115, 180))
        # Its left side faces the cars, as a kicker's point should.
        return 90 if kind.ahead >= kind.aside else 180

    def _room_towards(self, angle: float) -> float:
        def off(point: Point) -> float:
            return abs(geometry.turn_between(angle, geometry.bearing(MIDDLE, point)))

        return math.hypot(*min(self._rim, key=off))

    def _fits(self, kind: Footprint, poses: list[tuple[Point, float]], inner: float) -> bool:
        taken = list(self._taken)
        for outline in (_outline(kind, *pose) for pose in poses):
            gaps = (
                (o, PASSAGE if solid and kind.solid_to_its_rim else 2 * BESIDE)
                for o, solid in taken
            )
            if (
                outline.distance(MIDDLE) < inner - 1
                or outline.first_within(self._walls, PASSAGE if kind.solid_to_its_rim else BESIDE)
                or any(outline.within(other, gap) for other, gap in gaps)
            ):
                return False
            taken.append((outline, kind.solid_to_its_rim))
        return True

    def _put(self, kind: Footprint, poses: list[tuple[Point, float]]) -> None:
        self.used += [kind] * (kind not in self.used)
        self.tokens += [kind.placed(*pose) for pose in poses]
        self._taken += [(_outline(kind, *pose), kind.solid_to_its_rim) for pose in poses]


def _outline(kind: Footprint, at: Point, angle: float) -> Outline:
    if kind.reach < 1.1 * min(kind.ahead, kind.aside):
        return Outline(at, kind.reach)
    return Outline.of(Body(shape="box", size=(2 * kind.ahead, 2 * kind.aside)), at, angle)
