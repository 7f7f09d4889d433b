"""The HABA Grand Prix: flick your own car round a course."""

import math
from collections.abc import Sequence
from itertools import islice
from typing import Any

from game.api import Action, Chance, Event, Point, Start, Track, geometry, tr
from game.api.crash_cup import BeforeDamage, BeforeFlick, events
from game.api.crash_cup.actions import Flick, PlaceCar, PlacePowerUp, PlayChip
from game.api.table import Shot
from game.rulesets.crash_cup.face import as_scripts_allow
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.model.pieces import new_power_up
from game.rulesets.crash_cup.model.state import RaceState, RaceTurn
from game.rulesets.crash_cup.race import chips
from game.rulesets.crash_cup.race.aftermath import settle_flick
from game.rulesets.crash_cup.race.face import RaceFace
from game.rulesets.crash_cup.race.placing import Placing
from game.rulesets.crash_cup.race.preparation import prepare_race
from game.rulesets.crash_cup.statistics import race_statistics

EXAMPLES = 3
RANDOM_TRIES = 20
# In a row. It stops a script that makes everybody miss every turn.
MOST_MISSED = 50


class Race(Placing):
    crashes = True
    before_signals = (BeforeFlick, BeforeDamage)

    @classmethod
    def prepare(cls, track: Track, start: Start) -> RaceState:
        return prepare_race(track, start)

    def begin(self) -> None:
        super().begin()
        self._go_on_preparing()

    def face(self) -> RaceFace:
        return RaceFace(self)

    def flickable(self) -> Sequence[CarColour]:
        return (self.card.car,)

    def wrong_car(self) -> str:
        return tr("Flick your own car, the {car} one.", car=self.card.car)

    def playable_chips(self) -> list[str]:
        held, seat = dict.fromkeys(self.card.chips), self.state.seat
        return [chip for chip in held if not chips.hindrance(self, seat, chip)]

    def ways_to_play(self, chip: str) -> list[PlayChip]:
        return [PlayChip(chip, target) for target in chips.targets(self, self.state.seat, chip)]

    def legal_actions(self, seat: int) -> Sequence[Action]:
        if self.state.phase == "power_up":
            return [PlacePowerUp(at) for at in islice(self._free_power_up_spots(), EXAMPLES)]
        if self.state.phase == "start":
            return [PlaceCar(at) for at in islice(self.free_start_spots(), EXAMPLES)]
        plays = (play for chip in self.playable_chips() for play in self.ways_to_play(chip))
        return [*self.flick_examples(), *plays]

    def random_action(self, seat: int, chance: Chance) -> Action:
        if self.state.phase == "flick":
            if (playable := self.playable_chips()) and chance.below(2):
                ways = self.ways_to_play(chance.choice(playable))
                return chance.choice(ways) if ways[1:] else ways[0]
            return self.random_flick(chance)
        starting = self.state.phase == "start"
        box = geometry.Rect.enclosing(self.course.start_area) if starting else self.track.layout.top
        for _ in range(RANDOM_TRIES):
            at = (chance.uniform(box.x, box.right), chance.uniform(box.y, box.bottom))
            action = PlaceCar(at) if starting else PlacePowerUp(at)
            if not self.refusal(seat, action):
                return action
        return super().random_action(seat, chance)

    def refusal(self, seat: int, action: Action) -> str | None:
        match self.state.phase, action:
            case "power_up", PlacePowerUp(at):
                return self._power_up_refusal(at)
            case "power_up", _:
                return tr("Place a power-up first.")
            case "start", PlaceCar(at):
                return self._start_refusal(at)
            case "start", _:
                return tr("Put your car in the starting area first.")
            case _, PlayChip():
                return chips.refusal(self, seat, action)
        return self.flick_refusal(action)

    def apply(self, seat: int, action: Action) -> None:
        match action:
            case PlacePowerUp((x, y)):
                node = self.state.scene.add(new_power_up(self.track, (x, y)))
                self.emit(events.PowerUpPlaced(seat, node.name, (x, y)))
                self.state.power_ups_left -= 1
                self.next_seat()
                self.state.round = 1
                self._go_on_preparing()
            case PlaceCar((x, y)):
                self._place_car((x, y))
            case PlayChip():
                chips.play(self, seat, action)
            case Flick():
                flick = as_scripts_allow(self, seat, action)
                if flick.car in self.cars:
                    self.lifts = []
                    self.apply_flick(seat, flick)
                    self.lifts = None
            case _:
                self.apply_flick(seat, action)
        self.carry_on()

    def carry_on(self) -> None:
        """A script or a chip may have finished the race, or taken the car that was to flick."""
        if self.finished or self._declare_winner():
            return
        if self.state.phase == "flick" and self.card.car not in self.cars:
            self._lift_block(self.state.seat)
            self.next_seat()
            self._begin_turn()

    def _declare_winner(self) -> bool:
        state = self.state
        home = [s for s in (state.seat, *state.order) if state.cards[s].laps >= self.laps]
        if not self.track.options.equal_turns:
            if home:
                self.declare_winners(home[0])
            return bool(home)
        first = not any(map(self.sits_out, self.seats))
        for card in (state.cards[seat] for seat in home if not self.sits_out(seat)):
            at = self.cars.get(card.car)
            card.over_the_line = max(0, self.course.gates[0].beyond(at)) if at else 0
        if home and first:
            self.begin_last_round(home[0])
        return False

    def sits_out(self, seat: int) -> bool:
        return self.state.cards[seat].over_the_line is not None

    def end_round(self) -> None:
        cards = self.state.cards
        home = list(filter(self.sits_out, self.state.order))
        home.sort(key=lambda seat: -(cards[seat].over_the_line or 0))
        if home[1:]:
            self.emit(events.PhotoFinish(tuple(home)))
        if home:
            self.declare_winners(home[0])

    def _go_on_preparing(self) -> None:
        state = self.state
        if state.power_ups_left and next(self._free_power_up_spots(), None):
            state.phase = "power_up"
        else:
            state.power_ups_left, state.seat = 0, state.order[0]
            self._begin_turn()

    def _begin_turn(self) -> None:
        state = self.state
        for _ in range(MOST_MISSED):
            if self.finished:
                return
            if not self.card.oil_stain:
                break
            if self.card.stain:
                chips.shuffle_in(self, self.card.stain)
            self.card.oil_stain, self.card.stain = False, "oil-stain"
            self.emit(events.TurnMissed(state.seat))
            self.next_seat()
        state.turn = RaceTurn()
        self.emit(events.TurnStarted(state.seat))
        if self.card.car in self.cars:
            self._ready_to_flick()
        elif next(self.free_start_spots(), None):
            state.phase = "start"
        else:
            self._place_car(self._beside_full_start_area())

    def _place_car(self, at: Point) -> None:
        car = self.state.scene[self.card.car]
        car.at, car.angle = at, self.course.gates[0].angle
        self.card.disqualified = False
        self.turn_over(self.state.seat, defective=False)
        self.emit(events.CarPlaced(self.state.seat, self.card.car, at))
        self._ready_to_flick()

    def _ready_to_flick(self) -> None:
        car, clearance = self.state.scene[self.card.car], self.track.rules.clearance
        room, at = self.room_for(car), car.at
        if (
            at
            and room.near_banner(at, clearance)
            and (
                spot := room.nearest_free(
                    at, clearance, lambda to: self.course.same_stretch(at, to), reach=2 * clearance
                )
            )
        ):
            car.at = spot
            self.emit(events.CarMoved(car.name, spot))
        self.state.phase = "flick"

    def in_play(self, at: Point) -> bool:
        return self.course.contains(at)

    def settle(self, car: CarColour, shot: Shot) -> None:
        state = self.state
        state.turn.flicked = True
        state.turn.flicks_left -= 1
        settle_flick(self, shot)
        if self._declare_winner():
            return
        if state.turn.flicks_left > 0 and not (self.card.disqualified or self.sits_out(state.seat)):
            self._ready_to_flick()
        else:
            self.next_seat()
            self._begin_turn()

    def move_node(self, name: str, at: Point) -> bool:
        """A car is never lifted past a gate, which would put its lap out of step."""
        car = self.state.scene[name]
        if car.trait("car") and car.at and not self.course.same_stretch(car.at, at):
            return False
        return super().move_node(name, at)

    def hide_from(self, seat: int) -> None:
        self.state.pile.sort()
        self.state.chance.shuffle(self.state.pile)

    def statistics(self, events: Sequence[Event]) -> dict[str, list[int]]:
        return race_statistics(events, self.seats)

    def progress(self, seat: int) -> float:
        card = self.state.cards[seat]
        if card.over_the_line is not None:
            return card.laps + card.over_the_line / (card.over_the_line + 1000)
        if (at := self.state.scene[card.car].at) is None:
            return card.laps
        gate = self.course.next_gate(card.passed)
        nearness = 1 / (2 + math.dist(at, gate.middle) / 100)
        return card.laps + (card.passed + nearness) / (len(self.course.gates) + 1)

    def summary(self) -> dict[str, Any]:
        state, cards = self.state, self.state.cards
        power_ups = state.scene.with_trait("power_up")
        return {
            "seat": state.seat,
            "phase": state.phase,
            "cars": self.car_summary(),
            "laps": [card.laps for card in cards],
            "passed": [card.passed for card in cards],
            "chips": [list(card.chips) for card in cards],
            "defective": [card.car for card in cards if card.defective],
            "disqualified": [card.car for card in cards if card.disqualified],
            "oil_stains": [card.car for card in cards if card.oil_stain],
            "pile": len(state.pile),
            "power_ups": [[round(n.at[0], 2), round(n.at[1], 2)] for n in power_ups],
        }
