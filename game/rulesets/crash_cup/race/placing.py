"""Where a car may line up, and where a power-up may lie."""

import math
from abc import ABC
from collections.abc import Iterator

from game.api import Point, geometry, tr
from game.rulesets.crash_cup.model.pieces import new_power_up
from game.rulesets.crash_cup.model.room import spots_around
from game.rulesets.crash_cup.race.drivers import Drivers


class Placing(Drivers, ABC):
    def free_start_spots(self) -> Iterator[Point]:
        return filter(
            self.room_for(self.state.scene[self.card.car]).is_free, self.course.start_spots()
        )

    def _free_power_up_spots(self) -> Iterator[Point]:
        top = self.track.layout.top
        spots = spots_around(self.course.gates[1].middle, math.hypot(top.width, top.height))
        return (at for at in spots if not self._power_up_refusal(at))

    def _power_up_refusal(self, at: Point) -> str | None:
        room = self.room_for(new_power_up(self.track, at))
        if not room.on_table(at):
            return tr("A power-up must lie on the table.")
        if self.course.in_start_area(at, 0):
            return tr("Keep the starting area clear.")
        return None if room.is_free(at) else tr("Something is in the way there.")

    def _start_refusal(self, at: Point) -> str | None:
        if not self.course.in_start_area(at, self.course.radius):
            return tr("The whole car must be in the starting area.")
        free = self.room_for(self.state.scene[self.card.car]).is_free(at)
        return None if free else tr("Something is in the way there.")

    def _beside_full_start_area(self) -> Point:
        middle = geometry.Rect.enclosing(self.course.start_area).centre
        room = self.room_for(self.state.scene[self.card.car])
        near = room.nearest_free(middle, 0, lambda at: self.course.same_stretch(middle, at))
        return near or room.nearest_free(middle, 0, lambda at: True, room.top.width) or middle
