"""What Rumble Rage and Drift Derby share: the dice, the points bar, and carrying on or banking."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.api import (
    Animation,
    Canvas,
    Event,
    Hud,
    Look,
    Pictogram,
    Point,
    Rect,
    animation,
    palette,
    tr,
    tr_count,
)
from game.api.crash_cup import events
from game.api.crash_cup.actions import Bank, Roll
from game.rulesets.crash_cup.arena.points import ArenaMatch
from game.rulesets.crash_cup.bots.guide import guide_for
from game.rulesets.crash_cup.model.content import COLOURS, CarColour
from game.rulesets.crash_cup.model.pieces import new_car
from game.rulesets.crash_cup.view import marks
from game.rulesets.crash_cup.view.dashboard.dice import draw_die, tumble
from game.rulesets.crash_cup.view.dashboard.points_bar import TROPHY, draw_points_bar
from game.rulesets.crash_cup.view.flicking import FlickView
from game.rulesets.crash_cup.view.helping import pictograms

A = TypeVar("A", bound=ArenaMatch)
DIE_SIDE = 52
ARENA_MARGIN = 24


class PointsView(FlickView[A]):
    tray_height = 96

    def show(self, match: A) -> None:
        super().show(match)
        if match.arena.closed:
            # Without the bare table round the banners, the cars are as large as can be.
            self.frame = match.arena.box.inset(-ARENA_MARGIN)

    @abstractmethod
    def task(self) -> str:
        """What the dice ask for, and how to flick."""

    @abstractmethod
    def task_in_pictures(self) -> Sequence[Pictogram]: ...

    def goal(self, car: CarColour) -> Point:
        return guide_for(self.match, car)

    def decision_points(self, seat: int) -> Sequence[Point]:
        """Every car may be in the way, and each says how likely the next throw is to suit."""
        if self.match.state.phase == "spread" or self.carried:
            return ()
        block = self.match.block
        return [*self.match.cars.values(), *([block.at] if block else [])]

    def picture_prompt(self, seat: int) -> Sequence[Pictogram]:
        phase, colour = self.match.state.phase, self.seats[seat].racer.colour
        if phase == "flick":
            return self.task_in_pictures()
        if phase == "roll_or_bank" and "bank" not in self.barred:
            return [pictograms.dice, pictograms.either, Look(image=TROPHY, colour=colour)]
        return [pictograms.hand(colour), pictograms.dice]

    def prompt(self, seat: int) -> str:
        state = self.match.state
        if state.phase == "flick":
            return self.flick_prompt(self.task())
        if state.phase == "roll_or_bank":
            return tr_count(
                "Bank your point to keep it, or roll again for more. A miss loses it!",
                "Bank your {count} points to keep them, or roll again for more. A miss loses them!",
                state.at_risk,
            )
        return tr("Roll the dice.")

    def status(self, seat: int) -> str:
        state = self.match.state
        score = state.scores[seat]
        if seat == state.seat and state.at_risk:
            return tr_count(
                "{count} point, {more} more at risk",
                "{count} points, {more} more at risk",
                score,
                more=state.at_risk,
            )
        return tr_count("{count} point", "{count} points", score)

    def heading(self) -> str:
        return tr("First to {goal}", goal=self.match.goal) if self.played_to_win else ""

    def car_look(self, colour: CarColour) -> Look:
        return new_car(self.track, colour).template.look

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        if self.flicking and not (self.aim or self.carried or self.hint):
            one, other = (self.pieces[car] for car in self.match.dice)
            marks.pin(canvas, self, one, other.at)
            marks.pin(canvas, self, other, one.at)
        super().mark_pieces(canvas, pointed)

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        state = self.match.state
        dice, rest = box.split_x(2 * DIE_SIDE + 14, 16)
        bar, controls = rest.split_x(-190, 20)
        for index, place in enumerate(dice.columns(2)):
            face = self.car_look(state.dice[index]) if state.dice else None
            draw_die(hud, face, place.centre, DIE_SIDE)
        if self.played_to_win:
            racers, goal = [seat.racer for seat in self.seats], self.match.goal
            draw_points_bar(hud, bar, goal, racers, state.scores, state.seat, state.at_risk)
        if self.acting is not None:
            self.draw_controls(hud, controls)

    def draw_controls(self, hud: Hud, box: Rect) -> None:
        state, roll = self.match.state, partial(self.submit, Roll())
        if state.phase == "flick":
            self.draw_flick_controls(hud, box)
        elif state.phase == "roll":
            hud.button("roll", tr("Roll the dice"), box.inset(0, 10), roll, primary=True, key="r")
        else:
            upper, lower = box.rows(2, 8)
            keep = tr_count("Bank {count} point", "Bank {count} points", state.at_risk)
            hud.button("roll", tr("Roll again"), upper, roll, primary=True, key="r")
            if "bank" not in self.barred:
                hud.button(
                    "bank", keep, lower, partial(self.submit, Bank()), selected=True, key="k"
                )

    def animate(self, event: Event) -> Animation:
        state, middle = self.match.state, self.match.arena.centre
        if self.action_points or (cars := list(self.match.cars.values())):
            middle = Rect.enclosing(self.action_points or cars).centre  # where the camera looks
        match event:
            case events.DiceRolled(_, colours):
                state.dice, state.phase = None, "roll"
                thrown, faces = ([self.car_look(c) for c in cs] for cs in (colours, COLOURS))
                self.sound("dice")
                self.trails, self.action_points = (), list(self.match.cars.values())
                yield from tumble(self.effects, thrown, faces, middle, DIE_SIDE * self.pixel)
                state.dice = colours
            case events.PointsDoubled(_, at_risk):
                state.at_risk = at_risk
                self.sound("pickup")
                yield from self.call_out(tr("Double points!"), middle, seconds=1)
            case events.CarFlicked() | events.CarsSpread():
                self.trails = ()
            case events.PlayOffBegun(_, goal):
                state.play_off = goal
            case events.FlickSucceeded(_, points, at_risk, drifted):
                state.at_risk, state.phase = at_risk, "roll_or_bank"
                cheer = tr("Drift! +{points}", points=points) if drifted else f"+{points}"
                car = self.pieces.get(self.trails[-1].flick.car) if self.trails else None
                self.sound("pickup", 0.7)
                yield from self.call_out(cheer, car.at if car else middle)
            case events.FlickFailed():
                state.at_risk = 0
                self.sound("fail", 0.7)
                yield from self.announce(self.describe(event) or event.reason)
            case events.CarMissing(_, reason):
                yield from self.announce(reason, palette.INK)
            case events.ScoreChanged(seat, points, score):
                state.scores[seat] = score
                self.sound("score" if points > 0 else "fail", 0.7)
                yield from self.call_out(f"{points:+}", middle)
            case events.PointsBanked(seat, points):
                self.sound("score")
                for _ in range(points):
                    state.scores[seat] += 1
                    state.at_risk = max(0, state.at_risk - 1)
                    yield from animation.pause(min(0.2, 1 / points))
        yield from super().animate(event)
