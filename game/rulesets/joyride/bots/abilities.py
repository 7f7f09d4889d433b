"""When an ability, or an item that drives the car, is worth using."""

from game.api import Action
from game.api.joyride.actions import STEERS, Roll, UseAbility, UseItem
from game.rulesets.joyride.bots.planner import Plan, Planner
from game.rulesets.joyride.bots.straight_moves import stop_after
from game.rulesets.joyride.bots.traffic_jams import outcomes_of
from game.rulesets.joyride.items.abilities import ability_uses
from game.rulesets.joyride.movement.routes import DAMAGE_COST

SAVED_FOR = 3.5
"""The gain, in hexes, that is worth waiting for."""
LAST_CHANCE = 0.5
TRIAL_THROWS = 3


def best_trick(planner: Planner, plan: Plan) -> Action | None:
    match, seat = planner.match, planner.seat
    gains: list[tuple[float, Action]] = []
    for item in dict.fromkeys(planner.car.items):
        if (known := match.rules.items[item]).boost and known.aim in ("behind", "fire"):
            gains.append((plan.cost - _boosted(planner, known.boost), UseItem(item)))
    if planner.skill.ruthless:
        uses = ability_uses(match, seat, before_lock=match.asking.kind == "lock")
        gains += [(_gain_of(planner, plan, use), use) for use in uses]
    gain, trick = max(gains, key=lambda pair: pair[0], default=(0.0, None))
    on_last_stretch = planner.now.stage + 1 == planner.winning_stage
    return trick if gain > (LAST_CHANCE if on_last_stretch else SAVED_FOR) else None


def _boosted(planner: Planner, distance: int) -> float:
    now = planner.now
    run = planner.road.run(now.pose, now.stage, 0)
    return planner.after(stop_after(run, distance, planner.car.gear), now)


def _gain_of(planner: Planner, plan: Plan, use: UseAbility) -> float:
    now, ability = planner.now, planner.match.abilities(planner.seat)[use.ability]
    match ability.effect:
        case "steer":
            stop = planner.road.steered(now.pose, now.stage, STEERS[use.steer])
            return plan.cost - planner.after(stop, now) if stop else 0.0
        case "boost":
            return plan.cost - _boosted(planner, ability.amount)
        case "shift":
            return plan.cost - planner.best(now._replace(free_shift=ability.amount)).cost
        case "hop":
            return plan.cost - planner.best(now._replace(hop=True)).cost
        case "set-dice":
            return (
                plan.cost - planner.best(now._replace(dice=(ability.amount,) * len(now.dice))).cost
            )
        case "rethrow":
            die, chance = planner.match.rules.die, planner.chance
            throws = (tuple(chance.choice(die) for _ in now.dice) for _ in range(TRIAL_THROWS))
            costs = [planner.best(now._replace(dice=dice)).cost for dice in throws]
            return (plan.cost - sum(costs) / len(costs)) * 2  # it is seldom worth more than this
        case "shield":
            return DAMAGE_COST * _expected_damage(planner, plan)
        case "repair" | "draw":
            return DAMAGE_COST


def _expected_damage(planner: Planner, plan: Plan) -> float:
    total = 0.0
    for outcome in outcomes_of(planner.match, planner.seat, plan.action):
        mauled = any(planner.routes.cell(at) in planner.danger for at in outcome.pose.hexes)
        total += outcome.chance * (outcome.damage + (mauled and isinstance(plan.action, Roll)))
    return total
