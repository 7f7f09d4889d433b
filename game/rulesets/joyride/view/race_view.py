"""Joyride's part of the match screen: it lays out the tray, marks the board and takes input."""

import math
from collections.abc import Sequence
from functools import partial

from game.api import Action, Canvas, Event, Hud, Point, Rect, palette, tr
from game.api.hex import HEX_WIDTH
from game.api.joyride.actions import Pass
from game.rulesets.joyride.hazards.beast import beast_platform
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.state import car_node
from game.rulesets.joyride.view.advice import advice_for
from game.rulesets.joyride.view.animations import AnimatedView
from game.rulesets.joyride.view.board import marks
from game.rulesets.joyride.view.board.forecast_marks import (
    ForecastMarks,
    explain_ending,
    steer_handle,
)
from game.rulesets.joyride.view.board.picking_marks import draw_picker, mark_spot, mark_spots
from game.rulesets.joyride.view.board.terrain import explain_hex
from game.rulesets.joyride.view.dashboard import controls, questions, seat_card
from game.rulesets.joyride.view.dashboard.equipment import draw_equipment
from game.rulesets.joyride.view.deciding.decision import Decision
from game.rulesets.joyride.view.deciding.picking import ARROWS, Picker, Spot
from game.rulesets.joyride.view.deciding.plan import LEFT_TO_RIGHT, Plan, Planner
from game.rulesets.joyride.view.log import sentence_for

EQUIPMENT_SHARE = 0.25


class JoyrideView(AnimatedView):
    tray_height = 106
    seat_height = 84
    _decision: Decision | None = None
    _planned_gear: tuple[tuple[int, int], int] | None = None
    """A round and a seat, and the gear chosen along with its lock, for the roll that follows."""
    _pointed: str | None = None
    _resting: tuple[Point | None, str | None] = (None, None)
    """What was pointed at when a choice last changed. It previews nothing until it changes."""
    _last_person: int | None = None
    _waited_for = 0
    _tags: tuple[Rect, ...] = ()

    def show(self, match: JoyrideMatch) -> None:
        if not self._acted_out:
            self._planned_gear = None
        super().show(match)
        self._decision = None
        step = match.question or match.step
        self._waited_for = step.seat if step else match.state.initiative[0]
        if step and (car := self.pieces.get(car_node(step.seat))):
            self.follow = car.at

    @property
    def decision(self) -> Decision | None:
        if self.acting is None:
            return None
        if self._decision is None:
            turn, gear = self._planned_gear or (None, None)
            same_turn = turn == (self.match.state.round, self.acting)
            self._decision = Decision(self.match, self.acting, gear if same_turn else None)
            self._last_person = self.acting
            self._rest()
        if self._decision.take_hint(self.hint):
            self._cycle(0)
            self._rest()
        return self._decision

    @property
    def _on_dashboard(self) -> int:
        return next((s for s in (self.acting, self.driver) if s is not None), self._waited_for)

    @property
    def _guided(self) -> int:
        """Whose next gate is marked: a person's, even while bots drive."""
        people = [index for index, seat in enumerate(self.seats) if seat.is_person]
        shown = self._on_dashboard
        if shown in people or not people:
            return shown
        return people[0] if self._last_person is None else self._last_person

    def heading(self) -> str:
        return tr("Round {number}", number=self.match.state.round)

    def seat_order(self) -> Sequence[int]:
        return self.match.state.initiative

    def prompt(self, seat: int) -> str:
        return (self.decision or Decision(self.match, seat, None)).prompt

    def status(self, seat: int) -> str:
        standing = seat_card.standing(self.match, seat)
        return f"{seat_card.team_name(seat)} · {standing}" if self.track.options.teams else standing

    def describe(self, event: Event) -> str | None:
        return sentence_for(event, self.match, self.name)

    def advice(self, action: Action) -> str:
        return advice_for(self.match, action)

    def explain(self, point: Point) -> tuple[str, str] | None:
        at = self.track.layout.position_at(point)
        if at and self.decision and not self.decision.picker and (planner := self.decision.planner):
            if (plan := self._steer_at(planner, point)) and plan != planner.plan:
                return controls.steering_tip(self.match, plan.steer)
            if ending := explain_ending(planner.forecast(planner.plan), at):
                return ending
        return super().explain(point) or (explain_hex(self.match, at) if at else None)

    def draw_seat(self, hud: Hud, seat: int, box: Rect) -> None:
        seat_card.draw_seat_card(hud, self.match, seat, box)

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        self._pointed = hud.pointed
        if self._resting[1] != hud.pointed:
            self._resting = (self._resting[0], None)
        decision, seat = self.decision, self._on_dashboard
        main, equipment = box.split_x(-box.width * EQUIPMENT_SHARE, 22)
        divide = main.right + 11
        hud.line([(divide, box.y), (divide, box.bottom)], stroke=palette.EDGE, width=1.5)
        if decision and decision.picker:
            draw_picker(hud, decision, decision.picker, main, self.submit, self._cycle)
        elif decision and decision.kind in questions.KINDS:
            questions.draw_question(hud, self.match, seat, main, decision.legal, self.submit)
        else:
            self._draw_controls(hud, seat, main)
        legal = decision.legal if decision and not decision.picker else ()
        draw_equipment(hud, self.match, seat, equipment, legal, self._take_up)

    def _draw_controls(self, hud: Hud, seat: int, box: Rect) -> None:
        planner = self.decision.planner if self.decision else None
        dice, steering, gears, go = controls.sections_of(box)
        panel = controls.Controls(hud, self.match, seat, planner, self._adopt)
        panel.dice(dice, self.tumble)
        panel.steering(steering)
        panel.gears(gears)
        button = partial(hud.button, box=go.inset(0, 8), primary=True, key="space", size=18)
        if planner:
            button("go", controls.go_label(planner), on_click=partial(self._set_off, planner))
        elif self.decision:
            button("end-turn", tr("End turn"), on_click=partial(self.submit, Pass()))
        else:
            portrait, name = go.split_y(-20, 2)
            hud.badge(self.seats[seat].racer, portrait)
            hud.text(self.name(seat), name, 14, bold=True, align="centre")

    def mark_board(self, canvas: Canvas, pointed: str | None) -> None:
        match, decision, self._tags = self.match, self.decision, ()
        marks.mark_lava_glow(canvas, match)
        marks.mark_fuses(canvas, match)
        if lair := beast_platform(match):
            marks.mark_reach(canvas, match, lair)
        if not match.finished:
            marks.mark_next_gate(canvas, match, self._guided)
        if not match.finished and not (decision and decision.picker):
            cars = set(map(car_node, match.seats))  # The tag would hop about to dodge them.
            tokens = (piece for name, piece in self.pieces.items() if name not in cars)
            self._tags = (marks.name_next_gate(canvas, match, self._guided, tokens, self.pixel),)
        self.mark_skids(canvas)
        if decision and (car := self.pieces.get(car_node(decision.seat))):
            canvas.circle(car.at, 36, fill="#fffbd0", fade_to=palette.faded(palette.GOLD, 0.3))
        if decision and decision.picker:
            mark_spots(canvas, decision, decision.picker, self._spot(decision.picker))

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        for seat in self.match.seats:
            if self.match.car(seat).shielded and (car := self.pieces.get(car_node(seat))):
                canvas.circle(
                    car.at, HEX_WIDTH * 1.1, fill="#8fd3ff38", stroke="#c9ecff", width=1.5
                )
        if (decision := self.decision) is None:
            return
        forecasts = ForecastMarks(canvas, self.match, decision.seat, self.pixel)
        forecasts.tags += self._tags
        if decision.picker:
            mark_spot(forecasts, decision.picker, self._spot(decision.picker))
        elif planner := decision.planner:
            plan = self.previewed(planner, pointed)
            for way in LEFT_TO_RIGHT:
                if way != plan.steer and planner.with_steer(way):
                    forecasts.handle(way)
            forecasts.move(planner.forecast(plan))

    def previewed(self, planner: Planner, pointed: str | None) -> Plan:
        """The plan, as a click would change it."""
        if pointed != self._resting[1] and (plan := controls.plan_behind(planner, pointed)):
            return plan
        return self._steer_at(planner, self._live_pointer) or planner.plan

    @property
    def _live_pointer(self) -> Point | None:
        if self.follow:  # The board is sliding under a pointer that may be at rest.
            self._resting = (self.pointer, self._resting[1])
        return None if self.pointer == self._resting[0] else self.pointer

    def _spot(self, picker: Picker) -> Spot:
        return picker.under(self._live_pointer) or picker.chosen

    def _steer_at(self, planner: Planner, point: Point | None) -> Plan | None:
        pose = self.match.pose(planner.seat)
        for way in LEFT_TO_RIGHT:
            if point and math.dist(point, steer_handle(pose, way)) < HEX_WIDTH * 0.7:
                return planner.with_steer(way)
        return None

    def _rest(self) -> None:
        self._resting = (self.pointer, self._pointed)

    def _adopt(self, plan: Plan | None) -> None:
        if plan and self.decision and self.decision.planner:
            self.decision.planner.plan = plan
        self._rest()

    def _set_off(self, planner: Planner) -> None:
        self._planned_gear = (self.match.state.round, planner.seat), planner.plan.gear
        self.submit(planner.action(planner.plan))

    def _take_up(self, uses: Sequence[Action]) -> None:
        if self.decision:
            self.decision.pick_from(uses)
            self._rest()

    def _cycle(self, steps: int) -> None:
        if self.decision and (picker := self.decision.picker):
            picker.cycle(steps)
            self.follow = picker.chosen.at
            self._rest()

    def on_click(self, point: Point) -> None:
        decision = self.decision
        if decision and decision.picker:
            if spot := decision.picker.under(point):
                self.submit(spot.action)
        elif decision and decision.planner:
            self._adopt(self._steer_at(decision.planner, point))

    def on_key(self, key: str, shift: bool) -> bool:
        if (decision := self.decision) is None:
            return False
        if key == "escape" and decision.in_hand:
            decision.put_back()
        elif key in ARROWS and decision.picker:
            decision.picker.nudge(key)
            self._cycle(0)
        elif key in ARROWS and decision.planner:
            self._adopt(decision.planner.for_key(key))
        else:
            return False
        return True
