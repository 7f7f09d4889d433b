"""The drivers of a race: their cards, and what damage does to their cars."""

from abc import ABC

from game.rulesets.crash_cup.flicking import CupMatch
from game.rulesets.crash_cup.model import events
from game.rulesets.crash_cup.model.pieces import show_side
from game.rulesets.crash_cup.model.state import DriverCard, RaceState
from game.rulesets.crash_cup.race.course import Course


class Drivers(CupMatch[RaceState], ABC):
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
        card.disqualified, card.passed = True, 0
        self.state.scene[card.car].at = None
        self.turn_over(seat, defective=False)
        self.emit(events.CarDisqualified(seat, card.car, reason))
