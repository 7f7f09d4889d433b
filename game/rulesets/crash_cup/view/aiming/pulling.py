"""Lining up a flick with the pointer or the keys."""

import math
from abc import abstractmethod
from collections.abc import Iterable

from game.api import Point, geometry, palette, tr
from game.api.crash_cup.actions import Flick
from game.rulesets.crash_cup.bots.guide import guide_for
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.view.aiming.aim import Aim
from game.rulesets.crash_cup.view.aiming.drift_block import BlockView
from game.rulesets.crash_cup.view.aiming.placing import FORGIVENESS, M

TURN_KEYS = {"left": 3, "right": -3}
POWER_KEYS = {"up": 0.03, "down": -0.03}
FINE_SHARE = 1 / 6
FIRST_TENSION = 0.35
# Without the aiming aid the keys start only roughly on target, or they would do the aiming.
FIRST_ANGLE_STEP = 30
# A pointer this near the window's edge has run out of room, in units of the HUD.
EDGE_MARGIN = 10


class PullView(BlockView[M]):
    aim: Aim | None = None
    chosen: CarColour | None = None
    """A car that was clicked. It can be pulled from anywhere, so the window's edge is no limit."""
    _guides: dict[CarColour, Point]

    @abstractmethod
    def goal(self, car: CarColour) -> Point:
        """Where this car should go."""

    def show(self, match: M) -> None:
        super().show(match)
        self.aim, self.chosen, self._guides = None, None, {}

    def guide(self, car: CarColour) -> Point:
        """Where a helper would point this car."""
        if car not in self._guides:
            self._guides[car] = guide_for(self.match, car)
        return self._guides[car]

    def lean(self, car: CarColour) -> float | None:
        """The angle that the aiming aid draws a pull towards."""
        if not self.acting_help.aiming_aid:
            return None
        return geometry.bearing(self.pieces[car].at, self.guide(car))

    def flick_prompt(self, task: str) -> str:
        """How to go on with what is in hand, or else the `task`."""
        aim = self.aim
        if self.held_block:
            return tr("Put the drift block on a free spot. Turn it with the wheel, or Q and E.")
        if aim is None:
            return (
                tr("Press on the car or anywhere else, pull back and let go.")
                if self.chosen
                else task
            )
        if aim.hand is None and len(self.match.flickable()) > 1:
            return tr("Left and Right aim. Up and Down set the power. C swaps cars. Space flicks!")
        if aim.hand is None:
            return tr("Left and Right aim. Up and Down set the power. Space flicks!")
        if 0 < aim.tension < 1 and not self.reach.inset(EDGE_MARGIN * self.pixel).contains(
            aim.hand
        ):
            return tr("No room for more? Slide back and let go. Then pull from anywhere.")
        if aim.tension:
            return tr("Let go to flick! Or slide back to the car to stop.")
        return tr("Keep holding, and pull back, away from where the car should go.")

    def car_near(self, point: Point | None, cars: Iterable[CarColour]) -> CarColour | None:
        def gap(car: CarColour) -> float:
            piece = self.pieces[car]
            return math.dist(piece.at, point) - piece.size[0] / 2 if point else math.inf

        near = [car for car in cars if gap(car) <= FORGIVENESS * self.pixel]
        return min(near, key=gap, default=None)

    def take_block(self) -> None:
        self.aim = self.chosen = None
        super().take_block()

    def on_press(self, point: Point) -> bool:
        if self.carried or not self.flicking:
            return super().on_press(point)
        chosen, self.aim, self.chosen = self.chosen, None, None
        near = self.car_near(point, self.match.flickable())
        if not (near and self.pieces[near].covers(point)) and self.grab_block(point):
            return True
        if car := near or chosen:
            self.notice, anchor = None, None if near else point
            self.aim = Aim(car, self.pieces[car].angle, hand=point, grabbed=point, anchor=anchor)
        elif any(self.pieces[other].covers(point) for other in self.match.cars):
            self.notice = (self.match.wrong_car(), palette.BAD)
        return car is not None

    def on_drag(self, point: Point) -> None:
        if (aim := self.aim) and aim.hand:
            self._hold(aim.pulled(self.pieces[aim.car].at, point, self.pixel, self.lean(aim.car)))
        super().on_drag(point)

    def on_release(self, point: Point) -> None:
        if self.aim and self.aim.hand:
            self.on_drag(point)
            if not (self.aim.tension or self.aim.anchor):
                self.chosen = self.aim.car
            self._shoot(self.aim)
        else:
            super().on_release(point)

    def on_key(self, key: str, shift: bool) -> bool:
        if self.carried or not self.flicking:
            return super().on_key(key, shift)
        if key == "escape" and (self.aim or self.chosen):
            self.aim = self.chosen = None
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
        self.aim, self.chosen, self.notice = aim, None, None
        if aim.tension:
            self.pieces[aim.car].angle = aim.angle

    def _next_aim(self) -> Aim:
        cars = self.match.flickable()
        car = cars[(cars.index(self.aim.car) + 1) % len(cars)] if self.aim else cars[0]
        car = self.chosen or car
        if (angle := self.lean(car)) is None:
            exact = geometry.bearing(self.pieces[car].at, self.goal(car))
            angle = round(exact / FIRST_ANGLE_STEP) * FIRST_ANGLE_STEP
        return Aim(car, angle % 360, FIRST_TENSION)

    def _shoot(self, aim: Aim) -> None:
        self.aim = None
        if aim.tension:
            self.submit(Flick(aim.car, round(aim.angle, 2), aim.power))
