"""What the three views share: showing a flick as it is aimed, and acting it out."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from game.api import (
    Action,
    Animation,
    Canvas,
    Event,
    HintReason,
    Hud,
    LogEntry,
    MatchWon,
    Node,
    Point,
    Rect,
    animation,
    palette,
    piece_of,
    tr,
)
from game.api.crash_cup import events
from game.api.crash_cup.actions import Flick
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.model.pieces import BLOCK, new_block
from game.rulesets.crash_cup.view import marks
from game.rulesets.crash_cup.view.acting.finish import celebrate
from game.rulesets.crash_cup.view.acting.flick_animation import play_flick
from game.rulesets.crash_cup.view.acting.trails import Trail
from game.rulesets.crash_cup.view.aiming.aim import FULL_PULL, Aim
from game.rulesets.crash_cup.view.aiming.aim_marks import draw_aim, draw_cone, draw_gauge
from game.rulesets.crash_cup.view.aiming.placing import M
from game.rulesets.crash_cup.view.aiming.pulling import PullView
from game.rulesets.crash_cup.view.helping import aids, hints, parts, reasons
from game.rulesets.crash_cup.view.words import causes, log

READING_SECONDS = 1.6
RAIL_REACH = 6
DICE_PHASES = ("roll", "roll_or_bank")
OLD_TRAIL = 0.4


class FlickView(PullView[M]):
    camera_margin = FULL_PULL
    trails: Sequence[Trail] = ()
    """The last of each car that has one, the latest last."""
    _acted_out = False
    _hinted_way: Sequence[Point] = ()

    @abstractmethod
    def climax(self, flick: events.CarFlicked) -> float | None:
        """How many seconds into a flick it does what it was for, if it does."""

    def show(self, match: M) -> None:
        if not self._acted_out and match.cars != self.match.cars:
            self.trails = ()  # a leap to another moment
        super().show(match)
        self._acted_out, self._hinted_way = False, ()
        if self.seats[match.state.seat].is_person and match.state.phase not in DICE_PHASES:
            # The last notice was about another turn, and would lie over the cars.
            self.notice = None
        if match.state.phase == "flick" and not match.finished:
            self.follow = match.cars.get(match.flickable()[0])

    def moves_while_waiting(self) -> bool:
        return self.flicking and self.acting_help.hand and not (self.aim or self.carried)

    def seat_order(self) -> Sequence[int]:
        return list(self.match.state.order)

    def spotlight(self, acted: int | None) -> int:
        return int(self.match.state.seat)

    def draw_flick_controls(self, hud: Hud, box: Rect) -> None:
        gauge, button = box.rows(2, 8)
        draw_gauge(hud, gauge, self.aim)
        if "drift_block" not in self.barred:
            self.draw_block_button(hud, button)

    def mark_board(self, canvas: Canvas, pointed: str | None) -> None:
        self._mark_trails(canvas)
        if not self.flicking:
            return
        parts.mark_ranges(canvas, self.match.state.scene, self.pixel)
        if self.hint and not self.aim:
            hints.mark_way(canvas, self._hinted_way, self.pixel)
        cars, held = self.match.flickable(), self.aim.car if self.aim else self.chosen
        for car in [held] if held else cars:
            ready = not self.aim and not self.carried and car == self.car_near(self.pointer, cars)
            marks.halo(canvas, self.pieces[car], self.pixel * (1.4 if ready else 1))

    def _mark_trails(self, canvas: Canvas) -> None:
        """The latest shows where it was aimed, and so does a person's own when their turn comes."""
        own = [trail for trail in self.trails if trail.flick.seat == self.acting]
        told = None if self.is_busy() else next(reversed(own or self.trails), None)
        for trail in self.trails:
            trail.draw(canvas, 1 if trail is told else OLD_TRAIL)
        if told:
            told.draw_aim(canvas, self.pixel)

    def is_busy(self) -> bool:
        """Whether the table has more pressing marks than the last flick's wobble."""
        return bool(self.aim or self.hint)

    def _hinted_aim(self) -> Aim | None:
        hint = self.hint
        return Aim.of(hint.car, hint.angle, hint.power) if isinstance(hint, Flick) else None

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        aim, hinted = self.aim, self._hinted_aim()
        if self.flicking:
            if shown := aim or hinted:
                wobble = self.match.wobble(shown.power)[0]
                draw_cone(canvas, shown, self.pieces[shown.car], wobble, self.pixel)
            parts.mark_motions(canvas, self.match.state.scene, self.pixel)
        super().mark_pieces(canvas, pointed)
        if self.hint and self.acting is not None and not aim:
            hints.mark_hint(canvas, self, self.hint)
        if not self.flicking:
            return
        if aim:
            if aim.hand and hinted and hinted.car == aim.car:
                hints.mark_handhold(canvas, self, hinted, aim.anchor)
            if aim.tension:
                aids.mark_timing(canvas, self, aim)
            if self.acting_help.aiming_aid and aim.tension:
                aids.mark_slide(canvas, self, aim)
            draw_aim(canvas, aim, self.pieces[aim.car], self.pixel)
        elif self.acting_help.hand and not self.carried:
            aids.mark_hand(canvas, self, hinted)
        elif self.chosen and not hinted:
            car = self.pieces[self.chosen]
            draw_aim(canvas, Aim(self.chosen, car.angle), car, self.pixel)

    def explain(self, point: Point) -> tuple[str, str] | None:
        if self.aim or (self.flicking and self.car_near(point, self.match.flickable())):
            return None
        rails = (banner for banner in self.track.layout.map.banners if banner.rail)
        if any(rail.outline().distance(point) < RAIL_REACH for rail in rails):
            return tr("Rail"), tr("Touching it is no crash and no foul. Ride it round the bend!")
        return super().explain(point)

    def advice(self, action: Action) -> str:
        return hints.advice_for(self.track, action)

    def hint_reason(self, action: Action) -> HintReason | None:
        plan = reasons.plan_for(self.match, action)
        self._hinted_way = plan.way if plan else ()
        return reasons.reason_for(self.match, action, plan)

    def describe(self, event: Event) -> str | None:
        return log.sentence(self, event)

    def log_entry(self, event: Event) -> LogEntry | None:
        if (sentence := self.describe(event)) is None:
            return None
        return LogEntry(sentence, causes.cause_of(self, event), causes.befallen(self, event))

    def log_turn(self, event: Event, acted: int | None) -> int | None:
        if isinstance(event, events.OrderDrawn | events.PlayOffBegun | events.PhotoFinish):
            return None
        if isinstance(event, events.TurnMissed | events.CarsSpread | events.CarPlaced):
            return event.seat
        return super().log_turn(event, acted)

    def animate(self, event: Event) -> Animation:
        self._acted_out = True
        match event:
            case events.BlockPlaced(seat, at, angle):
                yield from self.set_down(seat, new_block(self.track, at, angle))
            case events.BlockRemoved():
                yield from self.lift(BLOCK, 0.15)
            case events.CarFlicked():
                yield from self._act_out(event)
            case events.CarMoved(car, to):
                yield from animation.glide(self.pieces[car], to, 0.25, hop=0.3)
            case events.CarDisqualified(_, car, reason):
                words = self.describe(event) or reason
                self.sound("fail", 0.7)
                yield from animation.together(self.lift(car, 0.7), self.announce(words))
            case events.LastRoundBegun() | events.PlayOffBegun() | events.PhotoFinish():
                yield from self.announce(self.describe(event) or "", palette.INK)
            case MatchWon(winners):
                hero, self.trails = self.winning_car(winners[0]), ()
                yield from celebrate(self, winners[0], hero)
        for coming in self.events_ahead[:1]:
            if isinstance(coming, events.TurnMissed | events.CarsSpread):
                self._pass_turn(coming.seat)

    def _pass_turn(self, seat: int) -> None:
        """Within one action, so that what follows is told under its own seat and round."""
        state = self.match.state
        state.round += state.order.index(seat) <= state.order.index(state.seat)
        state.seat = seat

    def winning_car(self, seat: int) -> CarColour | None:
        flicks = (trail.flick for trail in self.trails)
        return next((flick.car for flick in flicks if flick.seat == seat), None)

    def _act_out(self, flick: events.CarFlicked) -> Animation:
        piece = self.pieces[flick.car]
        self.action_points = [piece.at, *(at for way in flick.paths.values() for at in way[::-6])]
        trail = Trail(flick, piece.look.colour, [piece.at])
        self.trails = [*(old for old in self.trails if old.flick.car != flick.car), trail]
        if not self.seats[flick.seat].is_person:
            yield from self._wind_up(flick)
        climax = self.climax(flick) if self.about_to_win else None
        yield from play_flick(self, trail, climax)

    def _wind_up(self, flick: events.CarFlicked) -> Animation:
        """A bot draws the string too, so that people see what is coming."""
        piece, aim = (
            self.pieces[flick.car],
            Aim.of(flick.car, *flick.aimed or (flick.angle, flick.power)),
        )
        piece.angle = aim.angle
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
