"""A race's start line and gates, and how far round them a car has come."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

from game.api import Point, Track, geometry
from game.api.table import Fences, Outline, crossing
from game.rulesets.crash_cup.model.content import GateLine
from game.rulesets.crash_cup.model.pieces import car_radius, fixed_outlines
from game.rulesets.crash_cup.race.doors import Door, doors_of
from game.rulesets.crash_cup.race.jumps import jumps_of, regions_reached

# Of the gaps in one gate, only this many of the widest are tried.
MOST_OPENINGS = 8
# How far to either side of a line it is probed.
HAIR = 0.05
# A car that goes by within this of a gate's end has missed the gate.
BESIDE = 160.0


@dataclass(frozen=True)
class Gate:
    """A line to drive through, its ends named as the driver sees them."""

    left: Point
    right: Point

    @classmethod
    def facing(cls, line: GateLine, angle: float) -> "Gate":
        gate = cls(line.start, line.end)
        return gate if abs(geometry.turn_between(gate.angle, angle)) <= 90 else gate.reversed()

    @property
    def angle(self) -> float:
        """The way through."""
        return geometry.bearing(self.left, self.right) + 90

    @property
    def middle(self) -> Point:
        return geometry.between(self.left, self.right, 0.5)

    @property
    def width(self) -> float:
        return math.dist(self.left, self.right)

    def reversed(self) -> "Gate":
        return Gate(self.right, self.left)

    def is_behind(self, point: Point) -> bool:
        """Whether the point has this line behind it."""
        (ax, ay), (bx, by) = self.left, self.right
        return (bx - ax) * (point[1] - ay) - (by - ay) * (point[0] - ax) > 0

    def beyond(self, point: Point) -> float:
        """How far the point is past this line. Less than 0 before it."""
        turn = math.radians(geometry.bearing(self.left, point) - self.angle)
        return math.dist(self.left, point) * math.cos(turn)

    def widened(self, by: float) -> "Gate":
        share = by / (self.width or 1)
        return Gate(*(geometry.between(self.left, self.right, s) for s in (-share, 1 + share)))

    def crossing(self, start: Point, end: Point) -> float | None:
        return crossing(start, end, self.left, self.right)

    def is_passed_by(self, start: Point, end: Point) -> bool:
        return self.crossing(start, end) is not None and self.is_behind(end)


class Course:
    """Get it with `track.derived(Course)`. `gates[0]` is the start line."""

    def __init__(self, track: Track) -> None:
        self.track = track
        self.radius = car_radius(track)
        self.obstacles = track.derived(fixed_outlines)
        self._walls = [(outline, outline.sides()) for outline in self.obstacles]
        width, height = track.layout.map.size
        rim = pairwise([(0, 0), (width, 0), (width, height), (0, height), (0, 0)])
        self._fences = Fences(self.obstacles, self.radius, rim)
        self.jumps: list[tuple[Point, Point]] = [
            jump for jump in jumps_of(track) if all(map(self._fits, jump))
        ]
        """Where a car can take off from a ramp, and where it then lands."""
        self._doors = list(doors_of(track, self.radius))
        self._probes: dict[Gate, list[Point]] = {}
        start = track.file.start
        self.depth: float = start.depth
        self.gates = [Gate.facing(start, start.facing)]
        self.cut_off: list[int] = []
        """The gates that a car cannot drive to from the one before."""
        for index, line in enumerate(track.file.gates, 1):
            last = self.gates[-1]
            if line.facing is None:
                middle = geometry.between(line.start, line.end, 0.5)
                gate = Gate.facing(line, geometry.bearing(last.middle, middle))
                choices = [gate, gate.reversed()]
            else:
                choices = [Gate.facing(line, line.facing)]
            reached = next((gate for gate in choices if self._leads(last, gate)), None)
            if reached is None:
                self.cut_off.append(index)
                following = [*track.file.gates, start][index]
                onward = [
                    Gate(following.start, following.end),
                    Gate(following.end, following.start),
                ]
                open_ = (gate for gate in choices if any(self._leads(gate, to) for to in onward))
                reached = next(open_, choices[0])
            self.gates.append(reached)
        if not self._leads(self.gates[-1], self.gates[0]):
            self.cut_off.append(0)

    def next_gate(self, passed: int) -> Gate:
        return self.gates[passed % len(self.gates)]

    def follow(self, passed: int, path: Sequence[Point]) -> tuple[int, int]:
        """The lines passed in the present lap after driving this path, and the laps completed.

        Only the next line counts, and only forwards. Going back over the last one undoes it.
        """
        count, laps = len(self.gates), 0
        for start, end in pairwise(path):
            crossed = [
                (share, index)
                for index, gate in enumerate(self.gates)
                if (share := crossing(start, end, gate.left, gate.right)) is not None
            ]
            for _, index in sorted(crossed):
                if not self.gates[index].is_behind(end):
                    passed -= index == passed - 1
                elif index == passed % count:
                    laps += passed == count
                    passed = passed % count + 1
        return passed, laps

    def goes_by(self, passed: int, start: Point, end: Point) -> bool:
        """Whether this stride misses the next gate: past its end, or through a later one."""
        gate, count = self.next_gate(passed), len(self.gates)
        if gate.crossing(start, end) is not None:
            return False
        later = [self.next_gate(passed + 1)] if count > 2 else []
        return any(line.is_passed_by(start, end) for line in (gate.widened(BESIDE), *later))

    def goes_on_by(self, passed: int, start: Point, end: Point) -> bool:
        """Whether a stride that has just taken a gate goes on to miss the next."""
        share = self.next_gate(passed - 1).crossing(start, end) or 0
        taken = geometry.between(start, end, min(1, share + HAIR / math.dist(start, end)))
        return self.goes_by(passed, taken, end)

    def faces(self, passed: int, at: Point) -> bool:
        """Whether a car here is before its next gate, and in sight of it."""
        gate = self.next_gate(passed)
        return not gate.is_behind(at) and not self.walled_off(at, gate.middle)

    def walled_off(self, start: Point, end: Point) -> bool:
        x, y = geometry.between(start, end, 0.5)
        wide, high = abs(x - start[0]) + HAIR, abs(y - start[1]) + HAIR
        return any(
            crossing(start, end, *side) is not None
            for wall, sides in self._walls
            if abs(wall.x - x) < wall.wide + wide and abs(wall.y - y) < wall.high + high
            for side in sides
        )

    def contains(self, point: Point) -> bool:
        """Whether a car that lands here can drive on to some gate or ramp of the course."""
        return self._fences.region(point) in self._regions

    @cached_property
    def _regions(self) -> set[int]:
        """Those that hold a gate, and those from which ramps lead to one."""
        regions = {self._fences.region(at) for gate in self.gates for at in self._beyond(gate)}
        backwards = ((landing, take_off) for take_off, landing in self.jumps)
        return regions_reached(self._fences, regions, backwards)

    def reaches(self, outline: Outline) -> bool:
        """Whether a car can get from the start to where it touches the outline."""
        start = set(map(self._fences.region, self._beyond(self.gates[0])))
        regions = regions_reached(self._fences, start, self.jumps)
        for share in (0, 0.35, 0.7, 0.98):
            for angle in range(0, 360, 10 if share else 360):
                at = geometry.towards(outline.at, angle, share * (outline.reach + self.radius))
                if outline.distance(at) < self.radius and self._is_in(self._fences, regions, at):
                    return True
        return False

    def same_stretch(self, start: Point, end: Point) -> bool:
        """Whether a car can be lifted from one point to the other past no banner and no gate."""
        gated = any(gate.crossing(start, end) is not None for gate in self.gates)
        return not gated and not self.walled_off(start, end)

    @property
    def start_area(self) -> list[Point]:
        """Its corners."""
        width = self.gates[0].width
        corners = ((0, 0), (width, 0), (width, self.depth), (0, self.depth))
        return [self._behind_line(*corner) for corner in corners]

    def in_start_area(self, point: Point, margin: float) -> bool:
        """Whether the point is at least `margin` inside it, and no banner shuts it in."""
        line = self.gates[0]
        turn = math.radians(geometry.bearing(line.left, point) - line.angle)
        distance = math.dist(line.left, point)
        along, back = -distance * math.sin(turn), -distance * math.cos(turn)
        margin -= 1e-6
        inside = margin <= along <= line.width - margin and margin <= back <= self.depth - margin
        return inside and not self.walled_off(point, self._behind_line(along, 0))

    def start_spots(self) -> Iterator[Point]:
        """Places for a car all over the starting area, the front row first."""
        across, deep = (side - 2 * self.radius for side in (self.gates[0].width, self.depth))
        for back in _steps(deep):
            for along in _steps(across):
                spot = self._behind_line(self.radius + along, self.radius + back)
                if self.in_start_area(spot, self.radius):
                    yield spot

    def _behind_line(self, along: float, back: float) -> Point:
        line = self.gates[0]
        foot = geometry.towards(line.left, line.angle - 90, along)
        return geometry.towards(foot, line.angle, -back)

    def _leads(self, last: Gate, gate: Gate) -> bool:
        """Whether a car that has just passed `last` can come up to `gate` from the right side."""
        lines = [(last.left, last.right), (gate.left, gate.right)]
        # Of a door right on a line, it cannot be told which side the line is on.
        probes = [*self._beyond(last), *self._beyond(gate.reversed())]
        shut = {door: door.outline() for door in self._doors}
        shut = {d: o for d, o in shut.items() if all(o.distance(at) > self.radius for at in probes)}
        nudged: set[Door] = set()
        while True:
            fences = self._fences.with_lines(lines, shut.values())
            reached = self._reached(fences, last)
            if self._arrives(fences, reached, last, gate):
                return True
            before = dict(shut)
            for door in before:
                limits = door.pushed(partial(self._is_in, fences, reached))
                if any(map(door.is_wide_open, limits)):
                    del shut[door]
                elif limits and door not in nudged:
                    nudged.add(door)
                    shut[door] = door.outline(max(limits, key=abs))
            if shut == before:
                return False

    def _is_in(self, fences: Fences, regions: set[int], at: Point) -> bool:
        return fences.region(at) in regions and self._fits(at)

    def _reached(self, fences: Fences, last: Gate) -> set[int]:
        reached = set(map(fences.region, self._beyond(last)))
        # A line counts in the air too, so a jump may begin before one and end beyond it.
        over = [jump for jump in self.jumps if last.crossing(*jump) is not None]
        reached |= {fences.region(landing) for _, landing in over if last.is_behind(landing)}
        return regions_reached(fences, reached, (j for j in self.jumps if j not in over))

    def _arrives(self, fences: Fences, reached: set[int], last: Gate, gate: Gate) -> bool:
        if any(fences.region(end) in reached for end in self._beyond(gate.reversed())):
            return True
        return any(
            fences.region(jump[0]) in reached or last.is_passed_by(*jump)
            for jump in self.jumps
            if gate.is_passed_by(*jump)
        )

    def _fits(self, at: Point) -> bool:
        on_table = self.track.layout.top.contains(at)
        return on_table and not Outline(at, self.radius).first_within(self.obstacles, 0)

    def _beyond(self, line: Gate) -> list[Point]:
        """A point just past the middle of each part of the line that a car fits through."""
        if line not in self._probes:
            ends = (geometry.towards(end, line.angle, HAIR) for end in (line.left, line.right))
            on_table = filter(self.track.layout.top.contains, self._fences.openings(*ends))
            self._probes[line] = list(on_table)[:MOST_OPENINGS]
        return self._probes[line]


def _steps(length: float) -> list[float]:
    step = max(5.0, length / 40)
    return [step * index for index in range(math.floor(length / step + 1e-6) + 1)]
