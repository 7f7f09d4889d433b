"""All of a car's damage, shared out among its slots before any of it is done."""

from game.api.joyride.actions import AssignDamage
from game.rulesets.joyride import preview
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model import dashboard


class DamagePlan:
    def __init__(self, match: JoyrideMatch, seat: int) -> None:
        self.before, self.seat, self.total = match, seat, match.car(seat).damage
        self.clear()

    def clear(self) -> None:
        self.picks: list[AssignDamage] = []
        self.after = preview.trial_of(self.before)
        """The race with the picks made."""

    @property
    def options(self) -> list[AssignDamage]:
        left = self.after.car(self.seat).damage
        return list(dashboard.slots_to_lose(self.after, self.seat)) if left else []

    @property
    def takes_every_slot(self) -> bool:
        race, seat = self.before, self.seat
        return self.total >= race.lock_slots(seat) + race.item_slots(seat) + race.gear_slots(seat)

    def pick(self, slot: AssignDamage) -> None:
        """Any that then offer no choice are picked with it."""
        self.picks.append(slot)
        dashboard.lose_slot(self.after, self.seat, slot)
        if len(options := self.options) == 1:
            self.pick(options[0])
