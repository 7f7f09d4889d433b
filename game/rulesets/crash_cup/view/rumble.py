"""Rumble Rage in the window."""

from collections.abc import Sequence

from game.api import Canvas, Pictogram, Track, geometry, palette, tr
from game.rulesets.crash_cup.arena.floor import Arena
from game.rulesets.crash_cup.arena.rumble_rage import RumbleRage
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.view import marks, pictograms
from game.rulesets.crash_cup.view.points import PointsView

EMBLEM_RADIUS = 100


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


def decorate_arena(canvas: Canvas, track: Track) -> None:
    """A faint crash star, printed on the middle of the floor."""
    arena = track.derived(Arena)
    banners = arena.obstacles[: len(track.layout.map.banners)]
    room = [banner.distance(arena.centre) - 15 for banner in banners]
    radius = min(EMBLEM_RADIUS, arena.box.width / 3, arena.box.height / 3, *room)
    if radius < EMBLEM_RADIUS / 3:
        return
    ink = palette.faded(palette.darker(palette.WOOD), 0.17)
    canvas.circle(arena.centre, radius, stroke=ink, width=5)
    canvas.circle(arena.centre, radius * 0.88, stroke=ink, width=2, dash=(6, 9))
    spikes = [geometry.towards(arena.centre, 15 * i, radius / (1.5 + i % 2)) for i in range(24)]
    canvas.polygon(spikes, stroke=ink, width=3)
