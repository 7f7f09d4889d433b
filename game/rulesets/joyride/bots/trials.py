"""A mod's item or ability is judged by trying it."""

from collections.abc import Sequence
from typing import TypeVar

from game.api.hex import distance
from game.api.joyride.actions import UseAbility, UseItem
from game.rulesets.joyride import preview
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.movement.routes import DAMAGE_COST
from game.rulesets.joyride.outlook import ABILITY_WORTH, ITEM_WORTH, worth_of

U = TypeVar("U", bound=UseItem | UseAbility)
MOST_TRIED = 24
# It keeps something in its script's state, which can only pay later.
UNSEEN_GAIN = DAMAGE_COST


def tried(match: JoyrideMatch, seat: int, uses: Sequence[U]) -> list[tuple[float, U]]:
    """Some of one thing's uses, each with what it gains in hexes, to itself or over its rivals."""
    if not uses:
        return []
    untouched, team = preview.trial_of(match), match.team_of(seat)
    before = [worth_of(untouched, each) for each in match.seats]
    gains = []
    for use in _promising(match, uses):
        trial = preview.after_use(match, seat, use)
        changes = [worth_of(trial, each) - before[each] for each in match.seats]
        changes[seat] += ITEM_WORTH if isinstance(use, UseItem) else ABILITY_WORTH
        gain = sum(change if each in team else -change for each, change in enumerate(changes))
        unseen = trial.state.scene.props != match.state.scene.props
        gains.append((UNSEEN_GAIN if unseen and abs(gain) < 0.01 else gain, use))
    return gains


def _promising(match: JoyrideMatch, uses: Sequence[U]) -> Sequence[U]:
    """Of many targets, those nearest to a car, and a spread of the rest."""
    if len(uses) <= MOST_TRIED:
        return uses
    cars, half = list(match.cars_by_hex()), MOST_TRIED // 2
    ranked = sorted(uses, key=lambda use: min(distance(use.at or at, at) for at in cars))
    return [*ranked[:half], *ranked[half :: len(ranked) // half]]
