"""What the three views share: aiming a flick, and acting it out."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.api import (
    Action,
    Animation,
    Canvas,
    Event,
    Hud,
    Node,
    Point,
    Rect,
    animation,
    geometry,
    palette,
    piece_of,
    tr,
)
from game.api.crash_cup import events
from game.api.crash_cup.actions import Flick
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.model.pieces import BLOCK, new_block
from game.rulesets.crash_cup.view import hints, log, marks, parts
from game.rulesets.crash_cup.view.aim import Aim, draw_aim, draw_gauge
from game.rulesets.crash_cup.view.drift_block import BlockView
from game.rulesets.crash_cup.view.flick_animation import play_flick
from game.rulesets.crash_cup.view.placing import FORGIVENESS, M

TURN_KEYS = {"left": 3, "right": -3}
POWER_KEYS = {"up": 0.03, "down": -0.03}
FINE_SHARE = 1 / 6
FIRST_TENSION = 0.35
# The keys start only roughly on target, or they would do the aiming.
FIRST_ANGLE_STEP = 30
READING_SECONDS = 1.6
RAIL_REACH = 6
DICE_PHASES = ("roll", "roll_or_bank")


class FlickView(BlockView[M]):
    aim: Aim | None = None

    @abstractmethod
    def goal(self, car: CarColour) -> Point:
        """Where this car should go."""

    def show(self, match: M) -> None:
        super().show(match)
        self.aim = None
        if self.seats[match.state.seat].is_person and match.state.phase not in DICE_PHASES:
            # The last notice was about another turn, and would lie over the cars.
            self.notice = None
        if match.state.phase == "flick" and not match.finished:
            self.follow = match.cars.get(match.flickable()[0])

    def seat_order(self) -> Sequence[int]:
        return list(self.match.state.order)

    def spotlight(self, acted: int | None) -> int:
        return int(self.match.state.seat)

    def flick_prompt(self, task: str) -> str:
        """How to go on with what is in hand, or else the `task`."""
        if self.held_block:
            return tr("Put the drift block on a free spot. Turn it with the wheel, or Q and E.")
        if self.aim is None:
            return task
        if self.aim.hand is None and len(self.match.flickable()) > 1:
            return tr("Left and Right aim. Up and Down set the power. C swaps cars. Space flicks!")
        if self.aim.hand is None:
            return tr("Left and Right aim. Up and Down set the power. Space flicks!")
        if self.aim.tension:
            return tr("Let go to flick! Or slide back to the car to stop.")
        return tr("Keep holding, and pull back, away from where the car should go.")

    def draw_flick_controls(self, hud: Hud, box: Rect) -> None:
        gauge, button = box.rows(2, 8)
        draw_gauge(hud, gauge, self.aim)
        self.draw_block_button(hud, button)

    def car_near(self, point: Point | None, cars: Iterable[CarColour]) -> CarColour | None:
        def gap(car: CarColour) -> float:
            piece = self.pieces[car]
            return math.dist(piece.at, point) - piece.size[0] / 2 if point else math.inf

        near = [car for car in cars if gap(car) <= FORGIVENESS * self.pixel]
        return min(near, key=gap, default=None)

    def mark_board(self, canvas: Canvas, pointed: str | None) -> None:
        if not self.flicking:
            return
        parts.mark_ranges(canvas, self.match.state.scene, self.pixel)
        cars = self.match.flickable()
        for car in [self.aim.car] if self.aim else cars:
            ready = not self.aim and not self.carried and car == self.car_near(self.pointer, cars)
            marks.halo(canvas, self.pieces[car], self.pixel * (1.4 if ready else 1))

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        if self.flicking:
            parts.mark_motions(canvas, self.match.state.scene, self.pixel)
        super().mark_pieces(canvas, pointed)
        if self.hint and self.acting is not None and not self.aim:
            hints.mark_hint(canvas, self, self.hint)
        if self.aim and self.flicking:
            if self.aim.hand and isinstance(self.hint, Flick) and self.hint.car == self.aim.car:
                hints.mark_handhold(canvas, self, self.hint)
            if self.aim.tension:
                hints.mark_timing(canvas, self, self.aim)
            if self.aiming_aid and self.aim.tension:
                hints.mark_slide(canvas, self, self.aim)
            draw_aim(canvas, self.aim, self.pieces[self.aim.car], self.pixel)

    def explain(self, point: Point) -> tuple[str, str] | None:
        if self.aim or (self.flicking and self.car_near(point, self.match.flickable())):
            return None
        rails = (banner for banner in self.track.layout.map.banners if banner.rail)
        if any(rail.outline().distance(point) < RAIL_REACH for rail in rails):
            return tr("Rail"), tr("Touching it is no crash and no foul. Ride it round the bend!")
        return super().explain(point)

    def take_block(self) -> None:
        self.aim = None
        super().take_block()

    def on_press(self, point: Point) -> bool:
        if self.carried or not self.flicking:
            return super().on_press(point)
        self.aim = None
        car = self.car_near(point, self.match.flickable())
        if not (car and self.pieces[car].covers(point)) and self.grab_block(point):
            return True
        if car:
            self.notice = None
            self.aim = Aim(car, self.pieces[car].angle, hand=point, grabbed=point)
        elif any(self.pieces[other].covers(point) for other in self.match.cars):
            self.notice = (self.match.wrong_car(), palette.BAD)
        return car is not None

    def on_drag(self, point: Point) -> None:
        if self.aim and self.aim.hand:
            car = self.pieces[self.aim.car]
            self._hold(self.aim.pulled(car.at, point, self.reach, self.pixel))
        super().on_drag(point)

    def on_release(self, point: Point) -> None:
        if self.aim and self.aim.hand:
            self.on_drag(point)
            self._shoot(self.aim)
        else:
            super().on_release(point)

    def on_key(self, key: str, shift: bool) -> bool:
        if self.carried or not self.flicking:
            return super().on_key(key, shift)
        if key == "escape" and self.aim:
            self.aim = None
        elif key == "c":
            self._hold(self._next_aim())
        elif key in TURN_KEYS or key in POWER_KEYS:
            share = FINE_SHARE if shift else 1
            turn, tension = TURN_KEYS.get(key, 0) * share, POWER_KEYS.get(key, 0) * share
            self._hold(self.aim.nudged(turn, tension) if self.aim else self._next_aim())
        elif key in ("space", "enter") and self.aim:
            self._shoot(self.aim)
        else:
            return super().on_key(key, shift)
        return True

    def _hold(self, aim: Aim) -> None:
        self.aim, self.notice = aim, None
        if aim.tension:
            self.pieces[aim.car].angle = aim.angle

    def _next_aim(self) -> Aim:
        cars = self.match.flickable()
        car = cars[(cars.index(self.aim.car) + 1) % len(cars)] if self.aim else cars[0]
        angle = geometry.bearing(self.pieces[car].at, self.goal(car))
        return Aim(car, round(angle / FIRST_ANGLE_STEP) * FIRST_ANGLE_STEP % 360, FIRST_TENSION)

    def _shoot(self, aim: Aim) -> None:
        self.aim = None
        if aim.tension:
            self.submit(Flick(aim.car, round(aim.angle, 2), aim.power))

    def advice(self, action: Action) -> str:
        return hints.advice_for(self.track, action)

    def describe(self, event: Event) -> str | None:
        return log.sentence(self, event)

    def animate(self, event: Event) -> Animation:
        match event:
            case events.BlockPlaced(seat, at, angle):
                yield from self.set_down(seat, new_block(self.track, at, angle))
            case events.BlockRemoved():
                yield from self.lift(BLOCK, 0.15)
            case events.CarFlicked():
                if not self.seats[event.seat].is_person:
                    yield from self._wind_up(event)
                yield from play_flick(self, event)
            case events.CarMoved(car, to):
                yield from animation.glide(self.pieces[car], to, 0.25, hop=0.3)
            case events.CarDisqualified(_, car, reason):
                words = self.describe(event) or reason
                self.sound("fail", 0.7)
                yield from animation.together(self.lift(car, 0.7), self.announce(words))

    def _wind_up(self, flick: events.CarFlicked) -> Animation:
        """A bot draws the string too, so that people see what is coming."""
        piece, aim = self.pieces[flick.car], Aim.of(flick.car, flick.angle, flick.power)
        piece.angle = flick.angle
        for share in animation.over(0.55):
            tension = aim.tension * animation.eased(min(1, share * 1.4))
            draw_aim(self.effects, replace(aim, tension=tension), piece, self.pixel)
            yield

    def set_down(self, seat: int, node: Node) -> Animation:
        self.pieces[node.name] = piece = piece_of(node, self.track.layout)
        self.sound("card", 0.5)
        if not self.seats[seat].is_person:
            yield from animation.drop_in(piece)

    def lift(self, name: str, seconds: float) -> Animation:
        if piece := self.pieces.get(name):
            opacity = piece.opacity
            for share in animation.over(seconds):
                piece.scale, piece.opacity = 1 + share / 2, opacity * (1 - share)
                yield
            del self.pieces[name]

    def announce(self, sentence: str, colour: str = palette.BAD) -> Animation:
        """Show a sentence, and wait until it can have been read."""
        self.notice = (sentence, colour)
        yield from animation.pause(READING_SECONDS)
