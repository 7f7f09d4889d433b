"""Joyride's part of the match screen: it lays out the tray, marks the board and takes input."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, partial

from game.api import (
    Action,
    Animation,
    Canvas,
    Event,
    HintReason,
    Hud,
    LogEntry,
    Look,
    Pictogram,
    Point,
    Rect,
    palette,
    tr,
)
from game.api.hex import HEX_WIDTH
from game.api.joyride.actions import AssignDamage, Pass, Roll
from game.api.joyride.events import ItemGained
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.state import car_node
from game.rulesets.joyride.view.animations import AnimatedView
from game.rulesets.joyride.view.board import marks
from game.rulesets.joyride.view.board.forecast_marks import (
    ForecastMarks,
    explain_ending,
    steer_handles,
)
from game.rulesets.joyride.view.board.framing import points_to_decide_by
from game.rulesets.joyride.view.board.picking_marks import draw_picker, mark_spot, mark_spots
from game.rulesets.joyride.view.board.terrain import explain_hex
from game.rulesets.joyride.view.dashboard import controls, questions, seat_card
from game.rulesets.joyride.view.dashboard.equipment import draw_equipment
from game.rulesets.joyride.view.deciding.decision import Decision
from game.rulesets.joyride.view.deciding.only_choice import only_choice
from game.rulesets.joyride.view.deciding.picking import ARROWS, Picker, Spot
from game.rulesets.joyride.view.deciding.plan import Plan, Planner
from game.rulesets.joyride.view.helping.advice import advice_for
from game.rulesets.joyride.view.helping.pictures import pictures_for
from game.rulesets.joyride.view.helping.reasons import Reasons
from game.rulesets.joyride.view.words.log import entry_for, sentence_for, turn_for

EQUIPMENT_SHARE = 0.25


class JoyrideView(AnimatedView):
    tray_height = 106
    seat_height = 80
    closest_scale = 1.7
    camera_margin = 50
    _decision: Decision | None = None
    _planned_gear: tuple[tuple[int, int], int] | None = None
    """A round and a seat, and the gear chosen along with its lock, for the roll that follows."""
    _queued: tuple[Action, ...] = ()
    """The rest of what one press chose, which follows once its first action has been shown."""
    _positions: dict[int, int] | None = None
    _pointed: str | None = None
    _resting: tuple[Point | None, str | None] = (None, None)
    """What was pointed at when a choice last changed. It previews nothing until it changes."""
    _last_person: int | None = None
    _waited_for = 0

    @cached_property
    def _standing(self) -> marks.StandingMarks:
        return marks.StandingMarks()

    def show(self, match: JoyrideMatch) -> None:
        if not self._acted_out:
            self._planned_gear, self._queued = None, ()
        super().show(match)
        # Positions change between actions only, or they would flicker during each move.
        self._decision, self._positions, self._settled = None, None, match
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
            gear = gear if same_turn else None
            self._decision = Decision(self.match, self.acting, gear, self.barred)
            if self._decision.planner:
                self._decision.planner.known_dice = self.dice_to_come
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

    def log_entry(self, event: Event) -> LogEntry | None:
        return entry_for(event, self.match, self.name, self.events_before, self.events_ahead)

    def log_turn(self, event: Event, acted: int | None) -> int | None:
        return turn_for(event, self.match)

    def animate(self, event: Event) -> Animation:
        if isinstance(event, ItemGained):  # which its owner may want to use before rolling
            self._queued = ()
        return super().animate(event)

    def follow_up(self, seat: int) -> Action | None:
        legal = self.decision.legal if self.decision else ()
        # The rules may have taken a step by themselves, or a crash have ended the turn.
        queued, self._queued = self._queued, ()
        if queued and queued[0] in legal:
            self._queued = queued[1:]
            return queued[0]
        return None if self.step_by_step else only_choice(self.match, seat, legal)

    def hint_reason(self, action: Action) -> HintReason | None:
        return Reasons(self.decision, self.name).of(action) if self.decision else None

    def picture_prompt(self, seat: int) -> Sequence[Pictogram]:
        return pictures_for(self.decision) if self.decision else ()

    def decision_points(self, seat: int) -> Sequence[Point]:
        return points_to_decide_by(self.decision) if self.decision else ()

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
        if self._positions is None:
            self._positions = seat_card.positions(self._settled)
        seat_card.draw_seat_card(hud, self.match, seat, box, self._positions.get(seat))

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
        elif decision and decision.damage:
            questions.draw_damage(hud, decision.damage, main, decision.legal, self._lose)
        elif decision and decision.kind in questions.KINDS:
            questions.draw_question(hud, self.match, seat, main, decision.legal, self.submit)
        else:
            self._draw_controls(hud, seat, main)
        legal = decision.legal if decision and not decision.picker else ()
        race = decision.damage.after if decision and decision.damage else self.match
        draw_equipment(hud, race, seat, equipment, legal, self._take_up)

    def _draw_controls(self, hud: Hud, seat: int, box: Rect) -> None:
        planner = self.decision.planner if self.decision else None
        dice, steering, gears, go = controls.sections_of(box)
        panel = controls.Controls(hud, self.match, seat, planner, self._adopt)
        panel.dice(dice, self.tumble)
        panel.steering(steering)
        panel.gears(gears)
        if planner:
            self._draw_go(hud, planner, go)
        elif self.decision:
            self._red_button(
                hud, "end-turn", tr("End turn"), go.inset(0, 8), partial(self.submit, Pass())
            )
        else:
            portrait, name = go.split_y(-20, 2)
            hud.badge(self.seats[seat].racer, portrait)
            hud.text(self.name(seat), name, 14, bold=True, align="centre")

    def _draw_go(self, hud: Hud, planner: Planner, box: Rect) -> None:
        # A hint for a lock says nothing of the roll, so that is asked for apart.
        whole = planner.is_whole_turn(planner.plan) and not (self.hint or self.step_by_step)
        button = box.inset(0, 8)
        if whole and self.decision and self.decision.may_equip:
            button, pause = box.inset(0, -2).split_y(-24, 7)
            drive = partial(self._set_off, planner, whole=False)
            if hud.button("drive-only", tr("Pause between (B)"), pause, drive, key="b", size=12):
                sentence = tr(
                    "Drive only the locked dice, to use an item or an ability before you roll."
                )
                hud.explanation = (tr("Pause between (B)"), sentence)
        label = controls.go_label(planner, whole=whole)
        self._red_button(hud, "go", label, button, partial(self._set_off, planner, whole=whole))

    def _red_button(
        self, hud: Hud, id: str, label: str, box: Rect, press: Callable[[], None]
    ) -> None:
        pictures = self.acting_help.pictures
        if (
            hud.button(id, "" if pictures else label, box, press, primary=True, key="space")
            and pictures
        ):
            hud.explanation = (label, "")
        if pictures:
            hud.picture(Look(image="icons/play", colour=palette.WHITE), box.inset(10))

    def mark_board(self, canvas: Canvas, pointed: str | None) -> None:
        match, decision = self.match, self.decision
        cars = set(map(car_node, match.seats))  # The gate's tag would hop about to dodge them.
        tokens = [piece for name, piece in self.pieces.items() if name not in cars]
        sight = None if decision and decision.picker else self.visible
        self._standing.update(match, self._guided, tokens, self.pixel, sight)
        canvas.strokes += self._standing.canvas.strokes
        self.mark_skids(canvas)
        if decision and (car := self.pieces.get(car_node(decision.seat))):
            canvas.circle(car.at, 36, fill="#fffbd0", fade_to=palette.faded(palette.GOLD, 0.3))
        if decision and decision.picker:
            mark_spots(canvas, decision, decision.picker, self._spot(decision.picker))
        elif decision and (planner := decision.planner):
            forecast = planner.forecast(self.previewed(planner, pointed))
            ForecastMarks(canvas, match, decision.seat, self.pixel).trails(forecast)

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        for seat in self.match.seats:
            if self.match.car(seat).shielded and (car := self.pieces.get(car_node(seat))):
                canvas.circle(
                    car.at, HEX_WIDTH * 1.1, fill="#8fd3ff38", stroke="#c9ecff", width=1.5
                )
        if (decision := self.decision) is None:
            return
        forecasts = ForecastMarks(canvas, self.match, decision.seat, self.pixel)
        forecasts.tags, forecasts.sight = list(self._standing.tags), self.visible
        if decision.picker:
            mark_spot(forecasts, decision.picker, self._spot(decision.picker))
        elif planner := decision.planner:
            plan = self.previewed(planner, pointed)
            for way, at in steer_handles(self.match, decision.seat).items():
                if way != plan.steer and planner.with_steer(way):
                    forecasts.handle(way, at)
            forecasts.move(planner.forecast(plan))

    def previewed(self, planner: Planner, pointed: str | None) -> Plan:
        """The plan, as a click would change it."""
        if pointed != self._resting[1] and (plan := controls.plan_behind(planner, pointed)):
            return plan
        return self._steer_at(planner, self._live_pointer) or planner.plan

    @property
    def _live_pointer(self) -> Point | None:
        return None if self.pointer == self._resting[0] else self.pointer

    def _spot(self, picker: Picker) -> Spot:
        return picker.under(self._live_pointer) or picker.chosen

    def _steer_at(self, planner: Planner, point: Point | None) -> Plan | None:
        for way, at in steer_handles(self.match, planner.seat).items() if point else ():
            if point and math.dist(point, at) < HEX_WIDTH * 0.6:
                return planner.with_steer(way)
        return None

    def _rest(self) -> None:
        self._resting = (self.pointer, self._pointed)

    def _adopt(self, plan: Plan | None) -> None:
        if plan and self.decision and self.decision.planner:
            self.decision.planner.plan = plan
        self._rest()

    def _set_off(self, planner: Planner, *, whole: bool) -> None:
        plan = planner.plan
        self._planned_gear = (self.match.state.round, planner.seat), plan.gear
        self._submit_all([planner.action(plan), *[Roll(plan.gear)] * whole])

    def _lose(self, slot: AssignDamage) -> None:
        if self.decision and (plan := self.decision.damage):
            plan.pick(slot)
            if not plan.options:
                picks = plan.picks
                plan.clear()
                self._submit_all(picks)

    def _submit_all(self, chosen: Sequence[Action]) -> None:
        self.submit(chosen[0])
        self._queued = tuple(chosen[1:]) if self.acting is None else ()  # else it was refused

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
        if key == "escape" and (decision.in_hand or (decision.damage and decision.damage.picks)):
            decision.put_back()
        elif key in ARROWS and decision.picker:
            decision.picker.nudge(key)
            self._cycle(0)
        elif key in ARROWS and decision.planner:
            self._adopt(decision.planner.for_key(key))
        else:
            return False
        return True
