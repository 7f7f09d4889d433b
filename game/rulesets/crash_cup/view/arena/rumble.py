"""Rumble Rage in the window."""

from collections.abc import Sequence

from game.api import Canvas, Pictogram, tr
from game.api.crash_cup.events import CarFlicked
from game.rulesets.crash_cup.arena.rumble_rage import RumbleRage
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.view import marks
from game.rulesets.crash_cup.view.arena.points import PointsView
from game.rulesets.crash_cup.view.helping import pictograms


class ArenaView(PointsView[RumbleRage]):
    def task(self) -> str:
        one, other = self.match.dice
        return tr(
            "Make {one} and {other} crash! Pull one of them back and let go.", one=one, other=other
        )

    def task_in_pictures(self) -> Sequence[Pictogram]:
        car = self.aim.car if self.aim else self.chosen or self.match.dice[0]
        return [
            pictograms.pull(self.car_look(car)),
            pictograms.THEN,
            self.car_look(self._target(car)),
        ]

    def climax(self, flick: CarFlicked) -> float | None:
        pair = set(self.match.dice)
        return next((hit.time for hit in flick.contacts if {hit.mover, hit.other} == pair), None)

    def _target(self, car: CarColour) -> CarColour:
        one, other = self.match.dice
        return other if car == one else one

    def mark_board(self, canvas: Canvas, pointed: str | None) -> None:
        super().mark_board(canvas, pointed)
        if self.aim:
            marks.crosshair(canvas, self.pieces[self._target(self.aim.car)], self.pixel)
        elif self.match.state.phase == "flick" and self.acting is None:
            for car in self.match.dice:
                if car in self.pieces:
                    marks.halo(canvas, self.pieces[car], self.pixel)
