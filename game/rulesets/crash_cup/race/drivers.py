"""The drivers of a race: their cards, and what damage does to their cars."""

from abc import ABC
from collections.abc import Sequence
from itertools import pairwise

from game.api import Point, tr
from game.api.crash_cup import BeforeDamage, events
from game.api.crash_cup.before import Cause
from game.rulesets.crash_cup.flicking import CupMatch
from game.rulesets.crash_cup.model.chips import chip_type
from game.rulesets.crash_cup.model.pieces import show_side
from game.rulesets.crash_cup.model.state import DriverCard, RaceState
from game.rulesets.crash_cup.race.course import Course


class Drivers(CupMatch[RaceState], ABC):
    lifts: list[tuple[int, list[Point]]] | None = None
    """Only while a flick is unjudged: the moves that scripts made, whose gates count after it."""

    @property
    def course(self) -> Course:
        return self.track.derived(Course)

    @property
    def card(self) -> DriverCard:
        """The driver card of the seat whose turn it is."""
        return self.state.cards[self.state.seat]

    @property
    def laps(self) -> int:
        return self.track.laps or 1

    def chip_name(self, chip: str) -> str:
        return str(chip_type(self.track, chip).name)

    def ram_refusal(self) -> str | None:
        return self._already_played("karambolage") if self.state.turn.karambolage else None

    def blitz_refusal(self) -> str | None:
        return self._already_played("double-blitz") if self.state.turn.blitz else None

    def repair_refusal(self, seat: int) -> str | None:
        return None if self.state.cards[seat].defective else tr("Your car needs no repair.")

    def _already_played(self, chip: str) -> str:
        return tr("{chip} is in play already.", chip=self.chip_name(chip))

    def drive(self, seat: int, path: Sequence[Point]) -> None:
        """Count the gates and laps along a way that the seat's car has gone."""
        card = self.state.cards[seat]
        lines = [self.track.file.start, *self.track.file.gates]
        went_by = False
        for stride in pairwise(path):
            if card.disqualified:
                return
            before = card.passed
            card.passed, laps = self.course.follow(before, stride)
            if card.passed != before or laps:
                card.missed_gate = False
                racing_on = card.laps + laps < self.laps and (laps or card.passed > before)
                went_by = bool(racing_on) and self.course.goes_on_by(card.passed, *stride)
            elif self.course.goes_by(before, *stride):
                went_by = True
            for index in range(before, card.passed + laps * len(lines)):
                self.cross(lines[index % len(lines)], card.car, seat)
            for _ in range(laps):
                card.laps += 1
                self.emit(events.LapCompleted(seat, card.laps))
        if path and (went_by or card.missed_gate) and self.course.faces(card.passed, path[-1]):
            card.missed_gate = False
        elif went_by and not (card.missed_gate or card.disqualified):
            card.missed_gate = True
            self.emit(events.GateMissed(seat, card.car, card.passed % len(lines)))

    def may_harm(self, seat: int, cause: Cause) -> bool:
        """False if a script prevents it."""
        card = self.state.cards[seat]
        return self.propose(BeforeDamage(seat, card.car, cause, card.defective or cause == "ram"))

    def turn_over(self, seat: int, *, defective: bool) -> None:
        card = self.state.cards[seat]
        card.defective = defective
        show_side(self.track, self.state.scene[card.car], defective=defective)

    def damage(self, seat: int, reason_if_out: str) -> None:
        card = self.state.cards[seat]
        if card.defective:
            self.disqualify(seat, reason_if_out)
        else:
            self.turn_over(seat, defective=True)
            self.emit(events.CarDamaged(seat, card.car))

    def disqualify(self, seat: int, reason: str) -> None:
        card = self.state.cards[seat]
        card.disqualified, card.passed, card.missed_gate = True, 0, False
        self.state.scene[card.car].at = None
        self.turn_over(seat, defective=False)
        self.emit(events.CarDisqualified(seat, card.car, reason))
