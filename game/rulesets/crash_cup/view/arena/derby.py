"""Drift Derby in the window."""

from collections.abc import Sequence

from game.api import (
    Action,
    Animation,
    Canvas,
    Chance,
    Event,
    Hud,
    Pictogram,
    Point,
    Rect,
    animation,
    palette,
    piece_of,
    tr,
)
from game.api.crash_cup import events
from game.api.crash_cup.actions import Spread
from game.rulesets.crash_cup.arena.drift_derby import DriftDerby
from game.rulesets.crash_cup.bots.guide import likeliest_car
from game.rulesets.crash_cup.model.content import COLOURS, CarColour
from game.rulesets.crash_cup.model.pieces import new_car
from game.rulesets.crash_cup.model.room import spots_around
from game.rulesets.crash_cup.view import marks
from game.rulesets.crash_cup.view.acting.flick_animation import crossing_times
from game.rulesets.crash_cup.view.aiming.placing import Carried
from game.rulesets.crash_cup.view.arena.points import PointsView
from game.rulesets.crash_cup.view.helping import pictograms


class DerbyView(PointsView[DriftDerby]):
    """While a person spreads the cars, the pieces hold the plan, until they press Ready."""

    _scatters = 0

    @property
    def spreading(self) -> bool:
        return self.acting is not None and self.match.state.phase == "spread"

    @property
    def plan(self) -> dict[CarColour, Point]:
        return {colour: self.pieces[colour].at for colour in COLOURS if colour in self.pieces}

    def show(self, match: DriftDerby) -> None:
        super().show(match)
        if match.state.phase == "spread" and self.seats[match.state.seat].is_person:
            self._lay_out(self._tidied())

    def climax(self, flick: events.CarFlicked) -> float | None:
        one, other = (self.match.cars[post] for post in self.match.dice)
        return min(crossing_times(flick, one, other), default=None)

    def _tidied(self) -> dict[CarColour, Point]:
        """The cars as near to where they lie as the rules allow, and those that were out."""
        match, cars = self.match, dict[CarColour, Point]()
        for colour in dict.fromkeys([*match.cars, *COLOURS]):
            spots = spots_around(match.cars.get(colour, match.arena.centre), 200)
            free = (at for at in spots if not match.spot_refusal(colour, {**cars, colour: at}))
            if (spot := next(free, None)) is None:
                return dict(match.arena.circle)
            cars[colour] = spot
        return cars

    def _lay_out(self, cars: dict[CarColour, Point]) -> None:
        for colour, at in cars.items():
            if colour not in self.pieces:
                self.pieces[colour] = piece_of(new_car(self.track, colour, at), self.track.layout)
            self.pieces[colour].at = at

    def scatter(self) -> None:
        self._scatters += 1
        self.carried = self.notice = None
        self._lay_out(
            self.match.scattered(Chance(hash((self._scatters, *self.plan.values())))).cars
        )

    def _carried_colour(self) -> CarColour | None:
        return next((c for c in COLOURS if self.carried and self.carried.name == c), None)

    def placing(self, carried: Carried) -> Action:
        if colour := self._carried_colour():
            return Spread({**self.plan, colour: carried.piece.at})
        return super().placing(carried)

    def why_not(self, carried: Carried) -> str | None:
        if colour := self._carried_colour():
            return self.match.spot_refusal(colour, {**self.plan, colour: carried.piece.at})
        return super().why_not(carried)

    def put_down(self, carried: Carried) -> None:
        if self.spreading:
            self.pieces[carried.name].at = carried.piece.at
            self.let_go()
        else:
            super().put_down(carried)

    def on_press(self, point: Point) -> bool:
        if self.spreading and not self.carried and (car := self.car_near(point, self.plan)):
            self._pick_up_car(car, point)
        return super().on_press(point)

    def on_key(self, key: str, shift: bool) -> bool:
        if self.spreading and key == "c":
            cars, held = list(self.plan), self._carried_colour()
            if self.carried:
                self.try_to_put_down(self.carried)
            self._pick_up_car(cars[(cars.index(held) + 1) % len(cars)] if held else cars[0])
            return True
        if self.spreading and key == "escape" and self.carried:
            self.let_go()
            return True
        return super().on_key(key, shift)

    def _pick_up_car(self, car: CarColour, grabbed_at: Point | None = None) -> None:
        node = new_car(self.track, car, self.pieces[car].at)
        node.angle = self.pieces[car].angle
        self.pick_up(node, grabbed_at)

    def prompt(self, seat: int) -> str:
        if self.match.state.phase == "spread":
            return tr("Drag the cars wherever you like, or scatter them. Then press Ready.")
        return super().prompt(seat)

    def task(self) -> str:
        one, other = self.match.dice
        return tr(
            "Pull back a glowing car and send it between {one} and {other}.",
            one=one,
            other=other,
        )

    def task_in_pictures(self) -> Sequence[Pictogram]:
        car = self.aim.car if self.aim else self.chosen or likeliest_car(self.match)
        gate = pictograms.gate(*map(self.car_look, self.match.dice))
        return [pictograms.pull(self.car_look(car)), pictograms.THEN, gate]

    def picture_prompt(self, seat: int) -> Sequence[Pictogram]:
        if self.match.state.phase != "spread":
            return super().picture_prompt(seat)
        cars = [self.car_look(colour) for colour in COLOURS[:3]]
        return [
            pictograms.hand(self.seats[seat].racer.colour),
            *cars,
            pictograms.THEN,
            "icons/play",
        ]

    def draw_controls(self, hud: Hud, box: Rect) -> None:
        if not self.spreading:
            super().draw_controls(hud, box)
            return
        upper, lower = box.rows(2, 8)
        hud.button(
            "ready", tr("Ready"), upper, lambda: self.submit(Spread(self.plan)), primary=True
        )
        hud.button("scatter", tr("Scatter"), lower, self.scatter, key="s")

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        if out := [colour for colour in COLOURS if colour not in self.pieces]:
            pen, box = box.split_x(28 * ((len(out) + 1) // 2) + 8, 12)
            title, cars = pen.split_y(18)
            hud.text(tr("Out"), title, 14, palette.BAD, bold=True, align="centre")
            for index, colour in enumerate(out):
                place = cars.columns((len(out) + 1) // 2)[index // 2].rows(2, 2)[index % 2]
                hud.picture(self.car_look(colour), place)
        super().draw_tray(hud, box)

    def mark_board(self, canvas: Canvas, pointed: str | None) -> None:
        state = self.match.state
        if self.spreading:
            for colour in self.plan:
                if colour != self._carried_colour():
                    marks.halo(canvas, self.pieces[colour], self.pixel)
        elif state.phase == "flick" and state.dice:
            one, other = (state.scene[colour].at for colour in state.dice)
            marks.gate(canvas, one, other, self.pixel)
            for post in (one, other):
                radius = self.match.arena.radius + 4 * self.pixel
                canvas.circle(
                    post, radius, fill=palette.WHITE, stroke=palette.GOOD, width=3 * self.pixel
                )
        super().mark_board(canvas, pointed)

    def animate(self, event: Event) -> Animation:
        if isinstance(event, events.CarsSpread):
            self._lay_out({car: at for car, at in event.cars.items() if car not in self.pieces})
            moved = {car: at for car, at in event.cars.items() if self.pieces[car].at != at}
            glides = (animation.glide(self.pieces[c], at, 0.5, hop=0.4) for c, at in moved.items())
            yield from animation.together(*glides)
        yield from super().animate(event)
