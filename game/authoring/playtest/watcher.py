"""Follows one game through its scene and its events' fields, knowing nothing of its rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from game.art.pieces import pieces_of
from game.authoring.playtest.guessing import guessed_footprint
from game.authoring.playtest.spots import Spots
from game.engine.rules.events import ENGINE_EVENTS, Event, Footprint
from game.engine.rules.match import Match
from game.engine.scene.nodes import Position


@dataclass
class Sightings:
    """Only whole numbers, so that the order in which games are added cannot change them."""

    visits: Counter[Position] = field(default_factory=Counter)
    mishaps: Counter[tuple[str, str, Position]] = field(default_factory=Counter)
    """By `crash` or `damage`, the event's type, and its spot, which is None if unknown."""
    following: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By kind and type, the events that came of another mishap, and so are no second one."""
    touched: Counter[str] = field(default_factory=Counter)
    """For each placed token's node, the games in which it played a part."""
    rounds: Counter[int] = field(default_factory=Counter)
    """Finished games by length."""
    wins_by_start: Counter[int] = field(default_factory=Counter)
    orders: Counter[tuple[int, ...]] = field(default_factory=Counter)

    def add(self, other: "Sightings") -> None:
        for part in fields(self):
            getattr(self, part.name).update(getattr(other, part.name))


class Watcher:
    def __init__(self, match: Match[Any], seen: Sightings) -> None:
        """`match` has just begun."""
        self.match, self.seen = match, seen
        self.spots = Spots(match.track.layout)
        self.listed = {*ENGINE_EVENTS, *match.track.ruleset.events}
        self.order = tuple(match.starting_order())
        self.placed = match.track.scene()
        self.tokens = pieces_of(self.placed, match.track.layout)
        self.touched: set[str] = set()
        # Whatever the rules add before the start, and that then moves, is taken for a car.
        self.stood = {
            node.name: node.at for node in match.state.scene if node.name not in self.placed
        }
        self.cars = {name: self.spots.of(at) for name, at in self.stood.items()}
        self.car_of: dict[object, str] = {}
        self.causes: dict[tuple[str, str], str] = {}
        """In this action, the type of each car's first mishap of each kind."""

    def follow(self, events: Iterable[Event]) -> None:
        """What came of one action."""
        moved: set[str] = set()
        self.causes.clear()
        for event in events:
            left = self._footprint(event)
            if left.token in self.tokens:
                self.touched.add(left.token)
            car = left.car if left.car in self.cars else None
            if event.mishap:
                self._count_mishap(event, left.at, car or self.car_of.get(left.seat))
            for name, path in left.paths.items():
                if name in self.cars:
                    moved.add(name)
                    self._drive(name, path)
                if name == car and left.seat is not None:
                    self.car_of[left.seat] = name
        for name, was in self.stood.items():
            at = self.match.state.scene[name].at if name in self.match.state.scene else None
            if at != was and name not in moved:
                self._drive(name, [at] if at is not None else [])
            self.stood[name] = at

    def finish(self) -> None:
        state, seen = self.match.state, self.seen
        for node in self.placed:
            if node.name not in state.scene or state.scene[node.name].at != node.at:
                self.touched.add(node.name)
        seen.touched.update(self.touched)
        seen.orders[self.order] += 1
        seen.wins_by_start.update(self.order.index(seat) for seat in state.winners)
        if state.winners:
            seen.rounds[state.round] += 1

    def _footprint(self, event: Event) -> Footprint:
        if type(event) in self.listed:
            return event.footprint()
        return guessed_footprint(event, self.cars, self.spots)

    def _drive(self, car: str, path: Sequence[Any]) -> None:
        for spot in self.spots.along(path):
            if spot is not None and spot != self.cars[car]:
                self.cars[car] = spot
                self.seen.visits[spot] += 1

    def _count_mishap(self, event: Event, at: Position, car: str | None) -> None:
        kind, spot = str(event.mishap), self.spots.of(at)
        cause = self.causes.setdefault((kind, car), event.type) if car else event.type
        if spot is None and cause != event.type:
            # What comes of a crash, such as being put out, is not a second one.
            self.seen.following[kind, event.type] += 1
            return
        if spot is not None:
            point = self.spots.layout.point(spot)
            self.touched.update(name for name, piece in self.tokens.items() if piece.covers(point))
        elif car:
            spot = self.cars[car]
        self.seen.mishaps[kind, event.type, spot] += 1
