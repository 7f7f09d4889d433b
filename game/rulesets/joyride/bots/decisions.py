"""A bot's answer to each choice."""

import math
from typing import TypeVar

from game.api import Action, Chance
from game.api.joyride import actions
from game.rulesets.joyride.bots.abilities import best_trick
from game.rulesets.joyride.bots.planner import Planner, Skill
from game.rulesets.joyride.bots.targeting import Mischief
from game.rulesets.joyride.bots.traffic_jams import way_out_of_jam
from game.rulesets.joyride.hazards.beast import beast_platform
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.movement.routes import routes_of

A = TypeVar("A", bound=Action)
WORTH_A_SHOT = 0.9


def decide(skill: Skill, match: JoyrideMatch, seat: int, chance: Chance) -> Action:
    kind, mischief = match.asking.kind, Mischief(match, seat)
    match kind:
        case "lock" | "roll":
            return _drive(skill, match, seat, chance)
        case "end" | "room":
            worth, item = mischief.best_item()
            return (
                item if item and worth >= (WORTH_A_SHOT if kind == "end" else 0) else actions.Pass()
            )
        case "grid":
            return _best_grid_place(match, seat)
        case "damage":
            slots = _options(match, seat, actions.AssignDamage)
            return min(slots, key=lambda slot: _worth_of_slot(match, seat, slot))
        case "keep":
            sets = _options(match, seat, actions.KeepDice)
            return max(sets, key=lambda kept: (len(set(kept.dice)), sum(kept.dice)))
        case "lava" | "drip" if skill.ruthless:
            return mischief.best_lava(_options(match, seat, actions.PlaceLava))
        case "beast" | "forced-move" if skill.ruthless:
            leap = max(_options(match, seat, actions.MoveBeast), key=mischief.leap_worth)
            staying = mischief.platform_worth(beast_platform(match))
            return (
                actions.Pass() if kind == "beast" and staying > mischief.leap_worth(leap) else leap
            )
    return match.random_action(seat, chance)


def _drive(skill: Skill, match: JoyrideMatch, seat: int, chance: Chance) -> Action:
    # What is left on the road is best dropped after moving, clear of the car's own way.
    if any(not match.rules.items[item].leaves for item in match.car(seat).items):
        worth, item = Mischief(match, seat).best_item()
        if item and worth >= WORTH_A_SHOT and not match.rules.items[item.item].leaves:
            return item
    planner = Planner(match, seat, skill, chance)
    plan = planner.best(planner.now)
    return best_trick(planner, plan) or way_out_of_jam(planner, plan.action)


def _options(match: JoyrideMatch, seat: int, kind: type[A]) -> list[A]:
    return [action for action in match.legal_actions(seat) if isinstance(action, kind)]


def _best_grid_place(match: JoyrideMatch, seat: int) -> Action:
    """By where the opening move may end, so that a place that faces a wall comes last."""
    routes, rules = routes_of(match.board), match.rules
    opening = range(rules.start_gear * min(rules.die), rules.start_gear * max(rules.die) + 1)

    def cost_of(place: actions.TakeGrid) -> tuple[int, float]:
        pose = Pose.with_front(place.at, match.course.facing)
        crashes = sum(not match.board.holds(pose.ahead(steps)) for steps in opening)
        return crashes, routes.field(0)[routes.index(pose)]

    return min(_options(match, seat, actions.TakeGrid), key=cost_of)


def _worth_of_slot(match: JoyrideMatch, seat: int, action: actions.AssignDamage) -> float:
    """The fewer of a kind are left, the more each is worth."""
    if action.slot == "lock":
        return 9 / math.pow(match.lock_slots(seat), 1.4)
    if action.slot == "item":
        return 3 / match.item_slots(seat) + (3 if action.item else 0)
    in_use = match.car(seat).gear == match.top_gear(seat)
    return 9 / math.pow(match.gear_slots(seat), 1.6) + (2 if in_use else 0)
