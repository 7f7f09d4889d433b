"""What would come of a move. Nothing here changes the race.

Choices on the way, such as making room for an item, are left out.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from game.api import Event
from game.api.joyride import events
from game.api.joyride.actions import Lock, Roll, UseAbility, UseItem
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.movement import moves
from game.rulesets.joyride.turn.equipment import use_ability, use_item


@dataclass(frozen=True)
class Outcome:
    total: int
    """Of the dice."""
    chance: float
    pose: Pose
    path: tuple[Pose, ...]
    """After each steer, step, landing and swing."""
    crash: Literal["smash", "pile-up"] | None
    damage: int
    gear: int
    gates: int
    """How many it takes."""
    events: tuple[Event, ...]
    """Less those that would give away a hidden item or a die."""


@cache
def chances_of_totals(die: tuple[int, ...], count: int) -> tuple[tuple[int, float], ...]:
    """Each total that this many dice can show, lowest first, with its chance."""
    ways = Counter({0: 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for total, number in before.items():
            for face in die:
                ways[total + face] += number
    return tuple((total, ways[total] / len(die) ** count) for total in sorted(ways))


def locked_outcome(match: JoyrideMatch, seat: int, action: Lock) -> Outcome:
    """Where a legal lock ends."""
    trial = trial_of(match)
    moves.lock(trial, seat, action)
    return _outcome(trial, seat, sum(action.dice), 1.0)


def roll_outcomes(
    match: JoyrideMatch, seat: int, action: Roll, known: Sequence[int] = ()
) -> list[Outcome]:
    """One for each total that a legal roll can show, lowest first. `known` dice come first."""
    count = moves.dice_thrown(action.gear, len(moves.turn_of(match).locked))
    outcomes = []
    for rest, chance in chances_of_totals(tuple(match.rules.die), max(0, count - len(known))):
        trial, total = trial_of(match), sum(known[:count]) + rest
        moves.roll(trial, seat, action, [total] if count else [])
        outcomes.append(_outcome(trial, seat, total, chance))
    return outcomes


def use_outcome(match: JoyrideMatch, seat: int, action: UseItem | UseAbility) -> Outcome:
    """What a legal use of an item or an ability does."""
    return _outcome(after_use(match, seat, action), seat, 0, 1.0)


def after_use(match: JoyrideMatch, seat: int, action: UseItem | UseAbility) -> JoyrideMatch:
    """A copy in which it has had its effect. It can take no actions."""
    trial = trial_of(match)
    if isinstance(action, UseItem):
        use_item(trial, seat, action)
    else:
        use_ability(trial, seat, action)
    trial.run_on(asking=False)
    return trial


def after_lock(match: JoyrideMatch, seat: int, action: Lock) -> JoyrideMatch:
    """A copy in which a legal lock has been driven, to give to `moves.rolls` and `roll_outcomes`.

    It can take no actions. If the lock crashes or wins there will be no roll.
    """
    trial = trial_of(match)
    moves.lock(trial, seat, action)
    trial.run_on(asking=False)
    return trial


def trial_of(match: JoyrideMatch) -> JoyrideMatch:
    trial = match.copy()
    trial.state.chance.forced.clear()
    trial.hide_from(0)
    trial.state.pending.clear()
    trial.state.after_move.clear()
    trial.state.slid.clear()
    return trial


def _outcome(trial: JoyrideMatch, seat: int, total: int, chance: float) -> Outcome:
    trial.run_on(asking=False)
    secrets = (events.ItemGained, events.DiceRolled)
    seen = tuple(event for event in trial.happened if not isinstance(event, secrets))
    own = [event for event in seen if getattr(event, "seat", None) == seat]
    return Outcome(
        total,
        chance,
        trial.pose(seat),
        tuple(Pose.between(e.back, e.front) for e in own if isinstance(e, events.CarMoved)),
        _crash_in(own),
        sum(event.amount for event in own if isinstance(event, events.CarDamaged)),
        trial.car(seat).gear,
        sum(isinstance(event, events.CheckpointTaken | events.LapCompleted) for event in own),
        seen,
    )


def _crash_in(own: Sequence[Event]) -> Literal["smash", "pile-up"] | None:
    kinds = {type(event) for event in own}
    if events.CarSmashed in kinds:
        return "smash"
    return "pile-up" if events.CarPiledUp in kinds else None
