"""The turn that Rumble Rage and Drift Derby share: roll, flick, then carry on or bank."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.api import Action, Chance, Event, Point, Start, Track, geometry, tr
from game.api.crash_cup import BeforeFlick, BeforeScore, events
from game.api.crash_cup.actions import Bank, Flick, Roll
from game.api.table import Shot
from game.rulesets.crash_cup.arena.face import ArenaFace
from game.rulesets.crash_cup.arena.floor import Arena
from game.rulesets.crash_cup.face import as_scripts_allow
from game.rulesets.crash_cup.flicking import CupMatch, opening
from game.rulesets.crash_cup.model.content import COLOURS, ArenaSetup, CarColour
from game.rulesets.crash_cup.model.pieces import new_car
from game.rulesets.crash_cup.model.state import ArenaState
from game.rulesets.crash_cup.statistics import arena_statistics

Dice = tuple[CarColour, CarColour]


@dataclass(frozen=True)
class Success:
    drifted: bool
    """The car bounced off the drift block on its way."""


@dataclass(frozen=True)
class Miss:
    reason: str


@dataclass(frozen=True)
class Crash:
    """The flicked car is out, but the turn goes on."""

    reason: str


Verdict = Success | Miss | Crash


class ArenaMatch(CupMatch[ArenaState]):
    before_signals = (BeforeFlick, BeforeScore)

    @abstractmethod
    def roll(self) -> None:
        """Throw the dice until they stand, and go on to the flick."""

    @abstractmethod
    def judge(self, shot: Shot, car: CarColour, dice: Dice) -> Verdict:
        """Changes nothing and takes positions from the shot alone, so bots can judge trials too."""

    @abstractmethod
    def ready_table(self) -> None:
        """What comes between two players' turns."""

    @classmethod
    def prepare(cls, track: Track, start: Start) -> ArenaState:
        setup = start.setup or ArenaSetup()
        scores = list(setup.scores or [0] * len(start.racers))
        state = ArenaState(**opening(track, start), phase="roll", scores=scores)
        arena = track.derived(Arena)
        cars = setup.cars or arena.circle
        if track.options.random_spread and not setup.cars:
            cars = arena.scatter_among(state.scene, state.chance)
        for colour in COLOURS:
            if colour in cars:
                car = state.scene.add(new_car(track, colour, cars[colour]))
                car.angle = geometry.bearing(cars[colour], arena.centre)
        return state

    def begin(self) -> None:
        super().begin()
        self.emit(events.TurnStarted(self.state.seat))

    def face(self) -> ArenaFace:
        return ArenaFace(self)

    @property
    def arena(self) -> Arena:
        return self.track.derived(Arena)

    @property
    def goal(self) -> int:
        """The score that wins."""
        return self.state.play_off or int(self.track.rules.winning_score)

    @property
    def first_there_wins(self) -> bool:
        """So it is in a play-off too. That offsets what later players gain by knowing the score."""
        return bool(self.state.play_off or not self.track.options.equal_turns)

    @property
    def dice(self) -> Dice:
        """The throw that the present flick is for."""
        assert self.state.dice is not None
        return self.state.dice

    def legal_actions(self, seat: int) -> Sequence[Action]:
        if self.state.phase == "flick":
            return self.flick_examples()
        return [Roll(), Bank()] if self.state.phase == "roll_or_bank" else [Roll()]

    def random_action(self, seat: int, chance: Chance) -> Action:
        if self.state.phase == "flick":
            return self.random_flick(chance)
        return super().random_action(seat, chance)

    def refusal(self, seat: int, action: Action) -> str | None:
        if self.state.phase == "flick":
            return self.flick_refusal(action)
        if action in self.legal_actions(seat):
            return None
        if isinstance(action, Bank):
            return tr("You can bank only straight after a successful flick.")
        if self.state.phase == "roll_or_bank":
            return tr("Roll again or bank your points first.")
        return tr("Roll the dice first.")

    def apply(self, seat: int, action: Action) -> None:
        if isinstance(action, Roll):
            self.roll()
        elif isinstance(action, Bank):
            self.bank()
        elif isinstance(action, Flick):
            self.apply_flick(seat, as_scripts_allow(self, seat, action))
        else:
            self.apply_flick(seat, action)
        self.carry_on()

    def carry_on(self) -> None:
        """A script may have given somebody the winning points."""
        state = self.state
        best = max((state.seat, *state.order), key=state.scores.__getitem__)
        if not state.winners and self.first_there_wins and state.scores[best] >= self.goal:
            self.declare_winners(best)

    def sits_out(self, seat: int) -> bool:
        return seat in self.state.beaten

    def end_round(self) -> None:
        state, best = self.state, max(self.state.scores)
        level = [seat for seat in state.order if state.scores[seat] == best]
        if best < self.goal:
            return
        if len(level) == 1:
            self.declare_winners(*level)
            return
        state.play_off = best + self.track.rules.play_off_points
        state.beaten = [seat for seat in self.seats if seat not in level]
        self.emit(events.PlayOffBegun(tuple(level), self.goal))

    def throw(self) -> Dice:
        return self.state.chance.roll(COLOURS), self.state.chance.roll(COLOURS)

    def points_for(self, success: Success) -> int:
        rules = self.track.rules
        bonus = rules.drift_points if success.drifted and self.track.options.expert else 0
        return int(rules.success_points + bonus)

    def in_play(self, at: Point) -> bool:
        return self.arena.contains(at)

    def settle(self, car: CarColour, shot: Shot) -> None:
        state = self.state
        verdict = self.judge(shot, car, self.dice)
        for colour in COLOURS:
            if colour in shot.stopped and colour != car:
                self.disqualify(colour, tr("The {car} car fell off the table.", car=colour))
        match verdict:
            case Success():
                score = BeforeScore(state.seat, car, self.points_for(verdict))
                drifted = score.points > self.track.rules.success_points
                points = score.points if self.propose(score) else 0
                state.at_risk += points
                self.emit(events.FlickSucceeded(state.seat, points, state.at_risk, drifted))
                state.phase = "roll_or_bank"
                self.bank_if_won()
            case Miss(reason):
                self.emit(events.FlickFailed(state.seat, reason, state.at_risk))
                self.end_turn()
            case Crash(reason):
                self.disqualify(car, reason)
                state.phase = "roll"

    def disqualify(self, car: CarColour, reason: str) -> None:
        self.state.scene[car].at = None
        self.emit(events.CarDisqualified(self.state.seat, car, reason))

    def bank_if_won(self) -> None:
        if self.state.scores[self.state.seat] + self.state.at_risk >= self.goal:
            self.bank()

    def bank(self) -> None:
        state = self.state
        points, state.at_risk = state.at_risk, 0
        state.scores[state.seat] += points
        if points:
            self.emit(events.PointsBanked(state.seat, points, state.scores[state.seat]))
        home = [seat for seat in self.seats if state.scores[seat] >= self.goal]
        if state.seat in home and self.first_there_wins:
            self.declare_winners(state.seat)
            return
        if home == [state.seat]:
            self.begin_last_round(state.seat)
        self.end_turn()

    def end_turn(self) -> None:
        self.state.at_risk, self.state.dice = 0, None
        self.next_seat()
        if not self.finished:
            self.ready_table()
            self.emit(events.TurnStarted(self.state.seat))

    def statistics(self, events: Sequence[Event]) -> dict[str, list[int]]:
        return arena_statistics(events, self.seats)

    def progress(self, seat: int) -> float:
        return self.state.scores[seat]

    def summary(self) -> dict[str, Any]:
        state = self.state
        return {
            "scores": list(state.scores),
            "at_risk": state.at_risk,
            "seat": state.seat,
            "cars": self.car_summary(),
            "phase": state.phase,
            "dice": list(state.dice or ()),
        }
