"""The decisions that offer no real choice, and so need no press."""

from collections.abc import Sequence

from game.api import Action, Event
from game.api.joyride import events
from game.api.joyride.actions import AssignDamage, Pass, UseItem
from game.rulesets.joyride import preview
from game.rulesets.joyride.hazards.beast import beast_platform
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.view.deciding.damage import DamagePlan

# Trying more targets than this would stall a frame, so the player is asked.
MOST_TRIED = 40


def only_choice(match: JoyrideMatch, seat: int, legal: Sequence[Action]) -> Action | None:
    """What to do, if every other action would come to the same or to nothing."""
    kind = match.asking.kind
    if kind == "damage" and DamagePlan(match, seat).takes_every_slot:
        return next(action for action in legal if isinstance(action, AssignDamage))
    uses = [action for action in legal if isinstance(action, UseItem)]
    if kind == "end" and len(uses) <= MOST_TRIED:
        return None if any(_does_something(match, seat, use) for use in uses) else Pass()
    return None


def _does_something(match: JoyrideMatch, seat: int, use: UseItem) -> bool:
    if match.rules.items[use.item].has_own_script or match.signals.handlers:
        return True
    lair = beast_platform(match)

    def matters(event: Event) -> bool:
        if isinstance(event, events.Exploded):  # which may startle the beast
            return lair is not None and not lair.hexes.isdisjoint(event.hexes)
        own_damage = isinstance(event, events.CarDamaged) and event.seat == seat
        return not (own_damage or isinstance(event, events.ItemUsed))

    return any(map(matters, preview.use_outcome(match, seat, use).events))
