"""How a race looks, and how a person steers."""

import math
from functools import partial
from typing import Any

from game.api import Animation, Canvas, Event, Hud, MatchView, Point, Rect, animation, palette, tr

from .course import NUDGES
from .race import CarCrashed, CarDrove, Race, Steer

KEYS = dict(zip(NUDGES, "qweasdzxc", strict=True))


class RaceView(MatchView[Race]):
    def prompt(self, seat: int) -> str:
        return tr("Click one of the dots to drive there. A red one is a crash.")

    def status(self, seat: int) -> str:
        car = self.match.state.cars[seat]
        speed = max(map(abs, car.speed))
        return tr("Speed {speed}, gates passed: {gates}", speed=speed, gates=car.passed)

    def choices(self) -> list[Any]:
        return [] if self.acting is None else self.match.legal_actions(self.acting)

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        cells = [cell for row in box.inset(8).rows(3, 5) for cell in row.columns(3, 6, 90)]
        for by, cell in zip(NUDGES, cells, strict=True):
            steer = partial(self.submit, Steer(by)) if Steer(by) in self.choices() else None
            hud.button(f"steer-{KEYS[by]}", KEYS[by].upper(), cell, steer, key=KEYS[by], size=15)
            angle, left = math.degrees(math.atan2(by[1], by[0])), (cell.x + 18, cell.centre[1])
            hud.label("→" if any(by) else "•", left, 18, angle=angle)

    def mark_board(self, canvas: Canvas, pointed: str | None) -> None:
        for seat, car in zip(self.seats, self.match.state.cars, strict=True):
            canvas.line(car.trail, stroke=palette.faded(seat.racer.colour, 0.6), width=2.5)

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        course = self.match.course
        for steer in self.choices():
            end, _, safe = self.match.aim(self.acting or 0, steer.by)
            near = self.pointer and course.snap(self.pointer) == end
            lit = near or pointed == f"steer-{KEYS[steer.by]}" or steer == self.hint
            fill = palette.GOLD if safe else palette.BAD
            canvas.circle(end, course.grid * (0.45 if lit else 0.25), fill=fill, stroke=palette.INK)

    def on_click(self, point: Point) -> None:
        ends = {self.match.aim(self.acting or 0, steer.by)[0]: steer for steer in self.choices()}
        if steer := ends.get(self.match.course.snap(point)):
            self.submit(steer)

    def advice(self, action: Any) -> str:
        return tr("Press {key}", key=KEYS[action.by].upper())

    def animate(self, event: Event) -> Animation:
        if isinstance(event, CarDrove) and event.start != event.end:
            angle = self.match.car(event.seat).angle
            yield from animation.glide(self.pieces[event.node], event.end, 0.3, angle)
        elif isinstance(event, CarCrashed):
            self.sound("crash")
            yield from self.call_out(tr("Crash!"), event.at, palette.BAD)

    def describe(self, event: Event) -> str | None:
        if isinstance(event, CarCrashed):
            return tr("{name} crashed and stopped.", name=self.name(event.seat))
        return None
