"""What scripts can do in all three games."""

from abc import ABC
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from game.api import Outcome, Point, tr
from game.api.crash_cup import BeforeFlick, Car, Race, events
from game.api.crash_cup.actions import Flick
from game.api.table import LiveBody
from game.rulesets.crash_cup.flicking import CupMatch
from game.rulesets.crash_cup.model.content import COLOURS
from game.rulesets.crash_cup.model.pieces import BLOCK

M = TypeVar("M", bound=CupMatch[Any])


def as_scripts_allow(match: CupMatch[Any], seat: int, flick: Flick) -> Flick:
    before = BeforeFlick(seat, flick.car, flick.angle, flick.power)
    allowed = match.propose(before)
    return Flick(flick.car, before.angle, before.power if allowed else 0)


class CupFace(Race, ABC, Generic[M]):
    def __init__(self, match: M) -> None:
        self._match = match

    @property
    def seat(self) -> int:
        return int(self._match.state.seat)

    @property
    def cars(self) -> Mapping[str, Car]:
        scene, seats = self._match.state.scene, {d.car: d.seat for d in self.drivers}
        return {
            colour: Car(colour, at, scene[colour].angle, seats.get(colour))
            for colour, at in self._match.cars.items()
        }

    def body(self, name: str) -> LiveBody:
        return self._match.body(name)

    def move(self, car: str, to: Point) -> Outcome:
        if reason := self._absent(car):
            return Outcome(reason)
        match = self._match
        if not match.room_for(match.state.scene[car]).on_table(to):
            return Outcome(tr("That spot is off the table."))
        # Not the race's own `move_node`, which lifts no car past a gate.
        moved = CupMatch.move_node(match, car, to)
        return Outcome() if moved else Outcome(tr("Something is in the way there."))

    def swap(self, car: str, other: str) -> Outcome:
        if reason := self._absent(car) or self._absent(other):
            return Outcome(reason)
        if car == other:
            return Outcome(tr("A car cannot swap with itself."))
        pair = one, two = self._match.state.scene[car], self._match.state.scene[other]
        one.at, two.at = two.at, one.at
        if any(self._match.room_for(node).in_the_way(node.at) for node in pair):
            one.at, two.at = two.at, one.at
            return Outcome(tr("Something is in the way there."))
        one.angle, two.angle = two.angle, one.angle
        self._swapped(car, other)
        for name, at in ((car, one.at), (other, two.at)):
            self._match.emit(events.CarMoved(name, at))
        return Outcome()

    def remove_token(self, name: str) -> Outcome:
        scene = self._match.state.scene
        if name not in scene.nodes or name in (*COLOURS, BLOCK):
            return Outcome(tr('There is no token "{name}".', name=name))
        scene.remove(name)
        return Outcome()

    def _swapped(self, car: str, other: str) -> None:
        """Trade whatever else goes with a place."""

    def _absent(self, car: str) -> str | None:
        if car in self._match.cars:
            return None
        return tr("The {car} car is not on the table.", car=car)

    def _no_seat(self, seat: int) -> str | None:
        if self._match.finished:
            return tr("The match is over.")
        return None if seat in self._match.seats else tr("There is no seat {seat}.", seat=seat)
