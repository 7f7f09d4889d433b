"""What scripts can do in a race."""

from collections.abc import Sequence

from game.api import Outcome, Point, tr
from game.api.crash_cup import Driver, events
from game.rulesets.crash_cup.face import CupFace
from game.rulesets.crash_cup.race import chips
from game.rulesets.crash_cup.race.drivers import Drivers

MOST_FLICKS = 10


class RaceFace(CupFace[Drivers]):
    @property
    def drivers(self) -> Sequence[Driver]:
        return [
            Driver(
                seat,
                car=card.car,
                laps=card.laps,
                passed=card.passed,
                defective=card.defective,
                misses_turn=card.oil_stain,
                chips=tuple(card.chips),
            )
            for seat, card in enumerate(self._match.state.cards)
        ]

    def move(self, car: str, to: Point) -> Outcome:
        before, race = self.cars.get(car), self._match
        if (outcome := super().move(car, to)) and before and before.seat is not None:
            if race.lifts is None:
                race.drive(before.seat, [before.at, to])
            else:
                race.lifts.append((before.seat, [before.at, to]))
        return outcome

    def swap(self, car: str, other: str) -> Outcome:
        if self._match.lifts is not None:
            return Outcome(tr("Cars cannot swap until the flick has been judged."))
        if len({card.laps for card in self._match.state.cards if card.car in (car, other)}) > 1:
            return Outcome(tr("Only cars on the same lap can swap."))
        return super().swap(car, other)

    def _swapped(self, car: str, other: str) -> None:
        one, two = (card for card in self._match.state.cards if card.car in (car, other))
        one.passed, two.passed = two.passed, one.passed
        one.missed_gate, two.missed_gate = two.missed_gate, one.missed_gate

    def add_points(self, seat: int, points: int) -> Outcome:
        return Outcome(tr("A race has no points."))

    def damage(self, seat: int) -> Outcome:
        race = self._match
        if reason := self._no_seat(seat) or self._absent(race.state.cards[seat].car):
            return Outcome(reason)
        if not race.may_harm(seat, "script"):
            return Outcome(tr("A script has prevented it."))
        car = race.state.cards[seat].car
        race.damage(seat, tr("The {car} car was defective, and was damaged again.", car=car))
        return Outcome()

    def repair(self, seat: int) -> Outcome:
        if reason := self._no_seat(seat) or self._match.repair_refusal(seat):
            return Outcome(reason)
        self._match.turn_over(seat, defective=False)
        self._match.emit(events.CarRepaired(seat, self._match.state.cards[seat].car))
        return Outcome()

    def skip_turn(self, seat: int) -> Outcome:
        if reason := self._no_seat(seat):
            return Outcome(reason)
        card = self._match.state.cards[seat]
        if card.oil_stain:
            return Outcome(tr("The {car} car misses its next turn already.", car=card.car))
        card.oil_stain, card.stain = True, None
        return Outcome()

    def give_chip(self, seat: int, chip: str) -> Outcome:
        race = self._match
        if reason := self._no_seat(seat) or chips.draw_refusal(race, seat):
            return Outcome(reason)
        if chip not in race.state.pile:
            return Outcome(tr('There is no "{chip}" chip in the pile.', chip=chip))
        race.state.pile.remove(chip)
        chips.receive(race, seat, chip)
        return Outcome()

    def set_flicks(self, count: int) -> Outcome:
        if reason := self._match.blitz_refusal():
            return Outcome(reason)
        if not 1 <= count <= MOST_FLICKS:
            return Outcome(tr("A turn can have 1 to {most} flicks left.", most=MOST_FLICKS))
        turn = self._match.state.turn
        turn.blitz, turn.flicks_left = True, int(count)
        return Outcome()

    def ram(self) -> Outcome:
        if reason := self._match.ram_refusal():
            return Outcome(reason)
        self._match.state.turn.karambolage = True
        return Outcome()
