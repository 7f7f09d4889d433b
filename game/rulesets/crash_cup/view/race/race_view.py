"""The HABA Grand Prix in the window."""

import math
from collections.abc import Sequence
from functools import partial

from game.api import (
    Action,
    Animation,
    Canvas,
    Event,
    Hud,
    Pictogram,
    Point,
    Rect,
    animation,
    geometry,
    palette,
    tr,
    tr_count,
)
from game.api.crash_cup import events
from game.api.crash_cup.actions import PlaceCar, PlacePowerUp
from game.rulesets.crash_cup.model.chips import chip_type
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.model.pieces import new_car, new_power_up
from game.rulesets.crash_cup.race.match import Race
from game.rulesets.crash_cup.view import marks
from game.rulesets.crash_cup.view.acting.flick_animation import crossing_times
from game.rulesets.crash_cup.view.aiming.placing import Carried
from game.rulesets.crash_cup.view.dashboard import driver_card
from game.rulesets.crash_cup.view.helping import pictograms
from game.rulesets.crash_cup.view.race import gates
from game.rulesets.crash_cup.view.race.chips import ChipView

NEW_POWER_UP = "new power-up"
CHIP_SECONDS = 2.0
# The camera shows the gates up to the first that is this many millimetres on.
SEEN_AHEAD = 400


class RaceView(ChipView):
    tray_height = 96
    seat_height = 84
    _last_person: int | None = None

    def show(self, match: Race) -> None:
        super().show(match)
        state = match.state
        if match.finished or state.phase == "flick" or not self.seats[state.seat].is_person:
            return
        if state.phase == "start":
            middle = Rect.enclosing(match.course.start_area).centre
            at = min(match.free_start_spots(), key=partial(math.dist, middle), default=middle)
            node = new_car(self.track, match.card.car, at)
            node.angle = match.course.gates[0].angle
        else:
            spots = (a.at for a in match.legal_actions(state.seat) if isinstance(a, PlacePowerUp))
            node = new_power_up(self.track, next(spots, self.track.layout.top.centre))
            node.name = NEW_POWER_UP
        self.follow = self.pick_up(node).piece.at

    def placing(self, carried: Carried) -> Action:
        if self.match.state.phase == "start":
            return PlaceCar(carried.piece.at)
        if self.match.state.phase == "power_up":
            return PlacePowerUp(carried.piece.at)
        return super().placing(carried)

    def goal(self, car: CarColour) -> Point:
        return self.match.course.next_gate(self.match.card.passed).middle

    def climax(self, flick: events.CarFlicked) -> float | None:
        line = self.match.course.gates[0]
        return max(crossing_times(flick, line.left, line.right), default=None)

    def winning_car(self, seat: int) -> CarColour:
        return self.match.state.cards[seat].car

    def decision_points(self, seat: int) -> Sequence[Point]:
        """The car, its next gate, and as far round as a good flick goes."""
        course, card = self.match.course, self.match.card
        if self.match.state.phase == "power_up" or self.chip_aim:
            return ()
        if (at := self.match.cars.get(card.car)) is None:
            return [*course.start_area, course.next_gate(1).middle]
        if card.missed_gate:
            gate = course.next_gate(card.passed)
            return [at, gate.left, gate.right, *gates.way_back(self.match)]
        points, way = [at], 0.0
        for passed in range(card.passed, card.passed + len(course.gates)):
            gate = course.next_gate(passed)
            way, at = way + math.dist(at, gate.middle), gate.middle
            points += [geometry.between(gate.left, gate.right, share) for share in (0.2, 0.8)]
            if way > SEEN_AHEAD:
                break
        return points

    def is_busy(self) -> bool:
        return super().is_busy() or (self.flicking and self.match.card.missed_gate)

    def picture_prompt(self, seat: int) -> Sequence[Pictogram]:
        phase, hand = self.match.state.phase, pictograms.hand(self.seats[seat].racer.colour)
        car = driver_card.car_look(self.track, self.match.card)
        if phase == "power_up":
            return [hand, new_power_up(self.track, (0, 0)).template.look]
        if phase == "start":
            return [hand, car, pictograms.THEN, pictograms.start_area]
        return [pictograms.pull(car), pictograms.THEN, pictograms.gate()]

    def prompt(self, seat: int) -> str:
        state, card = self.match.state, self.match.card
        if state.phase == "power_up":
            return tr("Pick a spot on the track for a power-up.")
        if state.phase == "start":
            return tr("Pick a spot in the green starting area for your car.")
        if card.missed_gate:
            task = tr("You missed the red gate. Go back, and drive through it along its arrows.")
        elif state.turn.flicked:
            task = tr("Double Blitz! Flick again: pull your car back and let go.")
        elif state.turn.karambolage:
            task = tr("Karambolage! Hit another car to send it back to the start.")
        elif card.defective:
            task = tr("Pull your car back and let go. Careful: one more crash and it is out!")
        else:
            task = tr("Pull your car back and let go. Drive through the green gate.")
        return self.flick_prompt(task)

    def status(self, seat: int) -> str:
        laps = self.match.laps
        done = min(laps, self.match.state.cards[seat].laps)
        return tr_count("{done} of {count} lap", "{done} of {count} laps", laps, done=done)

    def heading(self) -> str:
        laps, leader = self.match.laps, max(card.laps for card in self.match.state.cards)
        return tr("Lap {lap} of {laps}", lap=min(laps, leader + 1), laps=laps)

    def draw_seat(self, hud: Hud, seat: int, box: Rect) -> None:
        card = self.match.state.cards[seat]
        driver_card.draw_card(hud, box, self.track, self.seats[seat].racer, card)

    def _in_tray(self) -> int:
        """A person's car and chips stay there while bots drive."""
        seat = self.match.state.seat
        if self.seats[seat].is_person:
            self._last_person = seat
        people = (index for index, other in enumerate(self.seats) if other.is_person)
        return next(people, seat) if self._last_person is None else self._last_person

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        state, seat = self.match.state, self._in_tray()
        card = state.cards[seat]
        picture, rest = box.split_x(box.height, 10)
        if state.phase == "power_up":
            hud.picture(new_power_up(self.track, (0, 0)).template.look, picture)
            words = tr_count(
                "{count} power-up is left to place. A car that hits one draws an action chip.",
                "{count} power-ups are left to place. A car that hits one draws an action chip.",
                state.power_ups_left,
            )
            hud.text(words, rest, 18)
            return
        facts, rest = rest.split_x(130, 8)
        chips, controls = rest.split_x(-190, 14)
        look = driver_card.car_look(self.track, card)
        hud.picture(look, picture, opacity=0.4 if card.disqualified else 1)
        title, lap, in_play = facts.rows(3)
        hud.text(
            driver_card.condition(card), title, 18, driver_card.condition_colour(card), bold=True
        )
        laps = self.match.laps
        hud.text(tr("Lap {lap} of {laps}", lap=min(laps, card.laps + 1), laps=laps), lap, 16)
        if state.turn.blitz and seat == state.seat:
            flicks = tr_count("{count} flick left", "{count} flicks left", state.turn.flicks_left)
            hud.text(flicks, in_play, 16, palette.ACCENT, bold=True)
        self.draw_chips(hud, chips, card.chips)
        if self.flicking:
            self.draw_flick_controls(hud, controls)

    def mark_board(self, canvas: Canvas, pointed: str | None) -> None:
        match, pixel = self.match, self.pixel
        if self.acting is not None and match.state.phase == "start":
            glow = palette.faded(palette.GOOD, 0.3)
            canvas.polygon(match.course.start_area, fill=glow, stroke=palette.GOOD, width=3 * pixel)
        elif self.flicking:
            gates.mark_next(canvas, match, pixel)
        super().mark_board(canvas, pointed)

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        state = self.match.state
        worn: list[tuple[CarColour, str]] = [
            (c.car, c.stain or "oil-stain") for c in state.cards if c.oil_stain
        ]
        if state.turn.karambolage:
            worn.append((self.match.card.car, "karambolage"))
        for car, chip in worn:
            if piece := self.pieces.get(car):
                at, side = geometry.towards(piece.at, 45, piece.size[0] * 0.6), 18 * self.pixel
                canvas.picture(chip_type(self.track, chip).look, Rect.around(at, side, side))
        if self.flicking and not (self.aim or self.carried or self.hint or self.chip_aim):
            marks.pin(canvas, self, self.pieces[self.match.card.car])
        super().mark_pieces(canvas, pointed)

    def describe(self, event: Event) -> str | None:
        if isinstance(event, events.CarDisqualified):
            name = self.name(event.seat)
            return tr("{reason} {name} starts the lap again.", reason=event.reason, name=name)
        return super().describe(event)

    def animate(self, event: Event) -> Animation:
        state = self.match.state
        card = state.cards[getattr(event, "seat", state.seat)]
        match event:
            case events.PowerUpPlaced(seat, name, at):
                node = new_power_up(self.track, at)
                node.name = name
                yield from self.set_down(seat, node)
            case events.PowerUpMoved(name, to):
                yield from animation.glide(self.pieces[name], to, 0.35, hop=0.6)
            case events.CarPlaced(seat, car, at):
                card.disqualified = False
                node = new_car(self.track, car, at)
                node.angle = self.match.course.gates[0].angle
                yield from self.set_down(seat, node)
            case events.CarCrashed(_, _, at, reason):
                self.notice = (reason, palette.BAD)
                self.sound("crash", 0.7)
                yield from self.call_out(tr("Crash!"), at, palette.ACCENT, 0.9)
            case events.CarPutBack(_, car, to):
                self.pieces[car].opacity = 1
                yield from animation.glide(self.pieces[car], to, 0.35, hop=0.6)
            case events.CarDamaged() | events.CarRepaired():
                card.defective = isinstance(event, events.CarDamaged)
                yield from self._turn_over(event.seat)
            case events.CarDisqualified():
                card.disqualified = True
            case events.LapCompleted(_, laps):
                card.laps, left = laps, self.match.laps - laps
                cheer = tr_count("Last lap!", "{count} laps to go!", left)
                line = self.match.course.gates[0].middle
                self.sound("score")
                yield from self.call_out(cheer if left > 0 else tr("Finish!"), line, seconds=1)
            case events.GateMissed(_, _, gate):
                card.missed_gate, card.passed = True, gate or len(self.match.course.gates)
                missed = self.match.course.gates[gate]
                self.action_points = [*self.action_points, missed.left, missed.right]
                self.sound("fail", 0.5)
                for _ in self.announce(self.describe(event) or ""):
                    gates.mark_gate(self.effects, self.match.course, gate, self.pixel, missed=True)
                    yield
            case events.ChipDrawn(_, chip):
                yield from self.reveal(chip, CHIP_SECONDS)
            case events.ChipPlayed(seat, chip):
                if chip in card.chips:
                    card.chips.remove(chip)
                yield from self.reveal(chip, 0.6 if self.seats[seat].is_person else CHIP_SECONDS)
            case events.ChipRefused() | events.TurnMissed():
                yield from self.announce(self.describe(event) or "", palette.INK)
        yield from super().animate(event)

    def _turn_over(self, seat: int) -> Animation:
        card = self.match.state.cards[seat]
        if piece := self.pieces.get(card.car):
            for share in animation.over(0.5):
                piece.scale = 1 + math.sin(share * math.pi)
                if share >= 0.5:
                    piece.look = driver_card.car_look(self.track, card)
                yield
