"""When an ability, or an item that drives the car, is worth using."""

from itertools import groupby

from game.api import Action
from game.api.joyride.actions import UseItem
from game.rulesets.joyride.bots.planner import Plan, Planner
from game.rulesets.joyride.bots.trials import tried
from game.rulesets.joyride.turn.equipment import ability_uses, target_of

SAVED_FOR = 3.5
"""The gain, in hexes, that is worth waiting for."""
LAST_CHANCE = 0.5


def best_trick(planner: Planner, plan: Plan) -> Action | None:
    match, seat = planner.match, planner.seat
    gains: list[tuple[float, Action]] = []
    for item in dict.fromkeys(planner.car.items):
        if (known := match.rules.items[item]).boost and known.aiming in ("behind", "fire"):
            gains.append((plan.cost - planner.boosted(known.boost), UseItem(item)))
    uses = ability_uses(match, seat) if planner.skill.ruthless else ()
    for key, own in groupby(uses, lambda use: use.ability):
        if (ability := match.abilities(seat)[key]).has_own_script:
            gains += tried(match, seat, list(own))
        else:
            gains += [(ability.call(match, "gain", planner, plan, target_of(u)), u) for u in own]
    gain, trick = max(gains, key=lambda pair: pair[0], default=(0.0, None))
    on_last_stretch = planner.now.stage + 1 == planner.winning_stage
    return trick if gain > (LAST_CHANCE if on_last_stretch else SAVED_FOR) else None
