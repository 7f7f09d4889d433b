"""A road laid along a middle line, and the short cuts, forks and ramps that can be built on it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from game.api import Chance, Side
from game.api.hex import Edge, Hex, distance, neighbour, neighbours, turned, turns_between, within
from game.rulesets.joyride.generator.shapes import walked

LEAST_ISLAND = 4
LONGEST_CUT = 20
SAVING = range(5, 19)
"""In hexes, by a short cut."""
NARROW = 3
RUN_UP, LANDING = 2, 7
MEDIAN = 5
LONGEST_SECTION = 9


@dataclass(frozen=True)
class Section:
    """A line of hexes from one side of a road to the other."""

    hexes: tuple[Hex, ...]
    along: Side
    heading: Side
    """Of the traffic."""

    @property
    def posts(self) -> tuple[Hex, Hex]:
        return neighbour(self.hexes[0], self.along, -1), neighbour(self.hexes[-1], self.along)

    def ahead(self, steps: int) -> "Section":
        hexes = tuple(neighbour(at, self.heading, steps) for at in self.hexes)
        return Section(hexes, self.along, self.heading)

    def exits(self) -> list[Edge]:
        """The edges by which traffic leaves it."""
        sides = [turned(self.along, n) for n in (-2, -1)]
        return [(at, side) for at in self.hexes for side in sides]


@dataclass(frozen=True)
class ShortCut:
    skipped: range
    """The steps of the middle line, which may count on past the lap's end."""
    saving: int
    toll: Section
    """Where its price goes."""


class Roadway:
    """Steps count along the middle line, round and round."""

    def __init__(self, headings: Sequence[Side], width: int) -> None:
        self.headings, self.line, self.width = headings, walked(headings), width
        self.road = paved(self.line, width)
        self.trail: set[Hex] = set()
        """Road that is painted to stand out."""
        self.verge: set[Hex] = set()
        self.busy: set[int] = set()
        """The steps that have something built on them."""
        self.short_cut: ShortCut | None = None
        self.ramps: list[Section] = []
        self.lanes: list[Section] = []
        """The two ways past a fork's island."""

    def __len__(self) -> int:
        return len(self.line)

    def at(self, step: int) -> Hex:
        return self.line[step % len(self)]

    def heading(self, step: int) -> Side:
        return self.headings[step % len(self)]

    def is_straight(self, step: int, behind: int, ahead: int) -> bool:
        return all(self.heading(step + n) == self.heading(step) for n in range(-behind, ahead))

    def is_free(self, steps: Iterable[int]) -> bool:
        return self.busy.isdisjoint(step % len(self) for step in steps)

    def reserve(self, steps: Iterable[int]) -> None:
        """On a two-way road, for both ways."""
        hexes = set(map(self.at, steps))
        self.busy.update(step for step, at in enumerate(self.line) if at in hexes)

    def bend(self, step: int) -> int:
        """1 if the line turns right here, and -1 if left."""
        return turns_between(self.heading(step - 1), self.heading(step))

    def across(self, at: Hex, heading: Side, slant: int) -> Section:
        """From the driver's left to right. A `slant` of 1 leans forwards, and 2 backwards."""
        along, hexes = turned(heading, slant), [at]
        while neighbour(hexes[0], along, -1) in self.road and len(hexes) < LONGEST_SECTION:
            hexes.insert(0, neighbour(hexes[0], along, -1))
        while neighbour(hexes[-1], along) in self.road and len(hexes) < LONGEST_SECTION:
            hexes.append(neighbour(hexes[-1], along))
        return Section(tuple(hexes), along, heading)

    def section(self, step: int) -> Section | None:
        """None where the road is wider than usual, as at a junction."""
        both = (self.across(self.at(step), self.heading(step), slant) for slant in (2, 1))
        return next((one for one in both if len(one.hexes) == self.width), None)

    def islands(self) -> list[set[Hex]]:
        """From the largest down."""
        columns, rows = (
            range(min(axis) - 1, max(axis) + 2) for axis in zip(*self.road, strict=True)
        )
        land = {(column, row) for column in columns for row in rows} - self.road
        _, *enclosed = clumps(land)
        return sorted(enclosed, key=len, reverse=True)

    def has_islands(self, count: int) -> bool:
        islands = self.islands()
        return len(islands) == count and len(islands[-1]) >= LEAST_ISLAND

    def cut_short(self, chance: Chance) -> bool:
        """Lays a narrow, straight road that leaves and joins this one by one steer at most."""
        chords, islands, before = list(self._chords()), len(self.islands()), self.road
        chance.shuffle(chords)
        for skipped, heading, hexes in chords[:6]:
            self.road = before | paved(hexes, NARROW)
            tolls = [self.across(at, heading, 2) for at in hexes]
            tolls = [
                one for one in tolls if len(one.hexes) == NARROW and before.isdisjoint(one.hexes)
            ]
            if len(tolls) > 1 and self.has_islands(islands + 1):
                self.short_cut = ShortCut(
                    skipped, len(skipped) - len(hexes), tolls[len(tolls) // 2]
                )
                self.trail |= self.road - before
                self.reserve(end + n for end in (skipped.start, skipped.stop) for n in (-1, 0, 1))
                return True
        self.road = before
        return False

    def _chords(self) -> Iterator[tuple[range, Side, list[Hex]]]:
        steps = {at: step for step, at in enumerate(self.line)}
        for first, at in enumerate(self.line):
            for heading in (turned(self.heading(first - 1), n) for n in (-1, 0, 1)):
                hexes = [neighbour(at, heading, n) for n in range(1, LONGEST_CUT)]
                length = next((n for n, each in enumerate(hexes, 1) if each in steps), 0)
                last = steps[hexes[length - 1]] if length > 1 else first
                skipped = range(first, first + (last - first) % len(self))
                is_smooth = abs(turns_between(heading, self.heading(last))) <= 1
                if is_smooth and len(skipped) - length in SAVING and 2.5 * len(skipped) < len(self):
                    yield skipped, heading, hexes[:length]

    def fork(self, chance: Chance) -> bool:
        """Widens a straight, and stands a long island in the middle of it."""
        steps, islands, before = self.straights(3, MEDIAN + 3), len(self.islands()), self.road
        chance.shuffle(steps)
        for step in steps[:4]:
            median, heading = [self.at(step + n) for n in range(MEDIAN)], self.heading(step)
            wide = paved(map(self.at, range(step - 1, step + MEDIAN + 1)), 2 * NARROW + 1)
            self.road = (before | wide) - {*median}
            sides = (neighbour(median[MEDIAN // 2], turned(heading, n)) for n in (-1, 2))
            lanes = [self.across(at, heading, 2) for at in sides]
            if self.has_islands(islands + 1) and all(len(one.hexes) == NARROW for one in lanes):
                self.lanes = lanes
                self.verge |= wide - before
                self.reserve(range(step - 3, step + MEDIAN + 3))
                return True
        self.road = before
        return False

    def raise_ramp(self, chance: Chance) -> bool:
        """Right across a straight that is driven one way, with room to land."""
        for step in shuffled(self.straights(RUN_UP, LANDING), chance):
            ramp = self.section(step)
            if ramp and self.line.count(self.at(step)) == 1 and self.is_clear(ramp, 3):
                self.ramps.append(ramp)
                self.trail.update(ramp.hexes, ramp.ahead(-1).hexes)
                self.reserve(range(step - RUN_UP, step + LANDING - 2))
                return True
        return False

    def is_clear(self, section: Section, steps: int) -> bool:
        return all(self.road.issuperset(section.ahead(n).hexes) for n in range(-1, steps + 1))

    def straights(self, behind: int, ahead: int) -> list[int]:
        """The steps with so much straight and unused road behind and ahead."""
        return [
            step
            for step in range(len(self))
            if self.is_straight(step, behind, ahead)
            and self.is_free(range(step - behind, step + ahead))
        ]

    def add_run_offs(self, gates: Sequence[Section], chance: Chance) -> None:
        """Room to go wide after some of the long straights, where that joins no other road."""
        lines = (*gates, *self.ramps, *self.lanes)
        posts = {at for line in lines for post in line.posts for at in within(post, 1)}
        for step in range(len(self)):
            if self.bend(step) and self.is_straight(step - 1, 6, 0) and chance.below(3):
                middle = neighbour(self.at(step), self.heading(step - 1))
                extra = paved([middle, neighbour(middle, self.heading(step))], self.width + 1)
                outer = (at for at in extra if distance(at, middle) <= distance(at, self.at(step)))
                extra, before, islands = set(outer) - self.road, self.road, len(self.islands())
                self.road = before | extra
                if posts.isdisjoint(extra) and self.has_islands(islands):
                    self.verge |= extra
                else:
                    self.road = before


def paved(line: Iterable[Hex], width: int) -> set[Hex]:
    """An even width is laid round three hexes that share a corner, so it is alike every way."""
    middles = set(line)
    if width % 2 == 0:
        middles |= {neighbour(at, side) for at in middles for side in ("e", "se")}
    return {near for at in middles for near in within(at, (width - 1) // 2)}


def clumps(hexes: Collection[Hex]) -> list[set[Hex]]:
    """The connected areas, in the order of their first hexes."""
    left, found = set(hexes), []
    for first in sorted(hexes):
        if first in left:
            clump = rings_from([first], left).keys()
            left -= clump
            found.append(set(clump))
    return found


def rings_from(sources: Iterable[Hex], through: Collection[Hex]) -> dict[Hex, int]:
    """How many steps away each hex is that can be reached."""
    steps = dict.fromkeys(sources, 0)
    queue = list(steps)
    for at in queue:
        for near in neighbours(at):
            if near in through and near not in steps:
                steps[near] = steps[at] + 1
                queue.append(near)
    return steps


def shuffled(steps: Iterable[int], chance: Chance) -> list[int]:
    chance.shuffle(order := list(steps))
    return order
