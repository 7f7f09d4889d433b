"""What came of a flick."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.engine.geometry import Point, bearing, between
from game.engine.physics.parts import REVERSED, TRAVEL
from game.engine.scene.nodes import Scene

ContactKind = Literal["body", "banner", "rail", "sensor", "edge"]


@dataclass(frozen=True, slots=True)
class Contact:
    """A moving node hit a body, a banner or a rail, entered a sensor, or fell off the table."""

    time: float
    """Seconds since the flick."""
    kind: ContactKind
    mover: str
    other: str | None
    """A node's name; None for a banner or the edge."""
    at: Point
    force: float
    """About 1 when the hardest flick is stopped dead. 0 for a sensor or the edge."""


class Mark(NamedTuple):
    """A point that a node reached in a straight line from the mark before."""

    time: float
    at: Point
    slowing: float = 1
    """Its speed on arriving, as a share of its speed on setting out."""


@dataclass(slots=True)
class Shot:
    stood: Mapping[str, Point] = field(default_factory=dict)
    """Where each node that could move was before the flick."""
    trails: dict[str, list[Mark]] = field(default_factory=dict)
    """For each node that moved, from where it stood to where it ended."""
    contacts: list[Contact] = field(default_factory=list)
    """In order of time."""
    stopped: dict[str, Contact] = field(default_factory=dict)
    """The nodes that fell off or crashed, each with the contact that ended its slide."""
    seconds: float = 0
    turns: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    """For each node that turned: times, and its angle then. Angles run on past 360."""
    flights: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    """For each node that was launched: the times when it took off and landed."""
    travels: dict[str, tuple[float, bool]] = field(default_factory=dict)
    """For each `Part` that moved: its travel now, and whether its motor has turned back."""
    work: float = 0
    """What it cost, counted and not timed. A unit is about a microsecond."""

    def end(self, name: str) -> Point:
        return self.trails[name][-1].at

    def lay_out(self, scene: Scene) -> None:
        """Put the nodes that moved where they ended. What they carry follows."""
        for node in [node for node in scene if node.name in self.trails and node.at is not None]:
            node.at = self.end(node.name)
            if turns := self.turns.get(node.name):
                node.angle = turns[-1][1] % 360
            if node.name in self.travels:
                node.props[TRAVEL], node.props[REVERSED] = self.travels[node.name]

    def set_down(self, name: str, at: Point) -> None:
        """A node that fell off or crashed has not: it ended here instead."""
        self.contacts.remove(self.stopped.pop(name))
        self.trails[name].append(Mark(self.seconds, at))

    def heading(self, name: str) -> float | None:
        """The way that a node was last going."""
        end = self.end(name)
        last = next((m.at for m in reversed(self.trails[name]) if m.at != end), None)
        return None if last is None else bearing(last, end)

    def hits(self, name: str) -> dict[str, float]:
        """The solid nodes that this one touched, each with the time when it first did."""
        times: dict[str, float] = {}
        for contact in self.contacts:
            if contact.kind == "body" and contact.other and name in (contact.mover, contact.other):
                other = contact.other if contact.mover == name else contact.mover
                times.setdefault(other, contact.time)
        return times

    def paths(self, interval: float) -> dict[str, tuple[Point, ...]]:
        """Where each node that moved was every `interval` seconds. All are equally long."""
        times = self._frames(interval)
        return {name: _sampled(trail, times) for name, trail in self.trails.items()}

    def angles(self, interval: float) -> dict[str, tuple[float, ...]]:
        """Like `paths`, for the angle of each node that turned."""
        times = self._frames(interval)
        return {
            name: tuple(at[0] for at in _sampled([Mark(t, (a, 0)) for t, a in turns], times))
            for name, turns in self.turns.items()
        }

    def heights(self, interval: float) -> dict[str, tuple[float, ...]]:
        """Like `paths`, for each node that flew: 0 on the table, 1 at the top of a jump."""
        times = self._frames(interval)
        return {
            name: tuple(_height(flights, time) for time in times)
            for name, flights in self.flights.items()
        }

    def _frames(self, interval: float) -> list[float]:
        return [frame * interval for frame in range(math.ceil(self.seconds / interval) + 1)]


def _height(flights: list[tuple[float, float]], time: float) -> float:
    for start, end in flights:
        if start < time < end:
            return round(4 * (time - start) * (end - time) / (end - start) ** 2, 2)
    return 0


def _sampled(trail: list[Mark], times: list[float]) -> tuple[Point, ...]:
    points, index = [], 0
    for time in times:
        while index < len(trail) and trail[index].time <= time:
            index += 1
        if index in (0, len(trail)):
            x, y = trail[-1 if index else 0].at
        else:
            start, end = trail[index - 1], trail[index]
            gone = (time - start.time) / (end.time - start.time)
            share = gone * (2 + (end.slowing - 1) * gone) / (1 + end.slowing)
            x, y = between(start.at, end.at, share)
        points.append((round(x, 1), round(y, 1)))
    return tuple(points)
