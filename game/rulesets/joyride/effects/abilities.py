"""Each built-in ability, whole: when it works, what it does, its picture and its worth to a bot."""

from collections.abc import Iterable
from typing import Any, ClassVar, cast

from game.api import built_in, tr
from game.api.joyride import AbilityScript, events
from game.api.joyride.actions import STEERS, Roll, Steer
from game.rulesets.joyride.bots.planner import Plan, Planner
from game.rulesets.joyride.bots.traffic_jams import outcomes_of
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.supply import can_draw, has_room
from game.rulesets.joyride.movement.driving import steer, steers_for
from game.rulesets.joyride.movement.moves import most_locks, throw, turn_of
from game.rulesets.joyride.movement.routes import DAMAGE_COST

TRIAL_THROWS = 3


class BuiltIn(AbilityScript):
    icon: ClassVar[str]

    @property
    def joyride(self) -> JoyrideMatch:
        return cast(JoyrideMatch, self.match)

    def works(self, seat: int) -> bool:
        return True

    def refusal(self, seat: int) -> str | None:
        if self.works(seat):
            return None
        return tr("{ability} would do nothing now.", ability=self.entry.name)

    def picture(self) -> str | int:
        """An image, or the face of a die."""
        return f"joyride/ui/ability-{self.icon}"

    def gain(self, planner: Planner, plan: Plan, target: Any) -> float:
        """To a bot, in hexes, over driving its plan."""
        return DAMAGE_COST


@built_in("joyride/steer")
class ExtraSteer(BuiltIn):
    icon = "steer"

    def targets(self, seat: int) -> Iterable[Any]:
        return steers_for(self.joyride, seat)[1:]

    def use(self, seat: int, target: Steer) -> None:
        steer(self.joyride, seat, target)

    def gain(self, planner: Planner, plan: Plan, target: Steer) -> float:
        now = planner.now
        stop = planner.road.steered(now.pose, now.stage, STEERS[target])
        return plan.cost - planner.after(stop, now) if stop else 0.0


@built_in("joyride/shift")
class FreeShift(BuiltIn):
    icon = "shift"

    def use(self, seat: int, target: None) -> None:
        turn_of(self.joyride).free_shift = self.entry.amount

    def gain(self, planner: Planner, plan: Plan, target: None) -> float:
        return plan.cost - planner.best(planner.now._replace(free_shift=self.entry.amount)).cost


class _BeforeLock(BuiltIn):
    def works(self, seat: int) -> bool:
        return self.joyride.asking.kind == "lock" and most_locks(self.joyride, seat) > 0


@built_in("joyride/rethrow")
class Rethrow(_BeforeLock):
    icon = "rethrow"

    def use(self, seat: int, target: None) -> None:
        car = self.joyride.car(seat)
        dice = throw(self.joyride, len(car.dice))
        car.dice = sorted(dice)
        self.match.emit(events.DiceRolled(seat, dice))

    def gain(self, planner: Planner, plan: Plan, target: None) -> float:
        now, die, chance = planner.now, self.joyride.rules.die, planner.chance
        throws = (tuple(chance.choice(die) for _ in now.dice) for _ in range(TRIAL_THROWS))
        costs = [planner.best(now._replace(dice=dice)).cost for dice in throws]
        return (plan.cost - sum(costs) / len(costs)) * 2  # it is seldom worth more than this


@built_in("joyride/set-dice")
class SetDice(_BeforeLock):
    def picture(self) -> int:
        return int(self.entry.amount)

    def use(self, seat: int, target: None) -> None:
        car = self.joyride.car(seat)
        car.dice = [self.entry.amount] * len(car.dice)

    def gain(self, planner: Planner, plan: Plan, target: None) -> float:
        dice = (self.entry.amount,) * len(planner.now.dice)
        return plan.cost - planner.best(planner.now._replace(dice=dice)).cost


@built_in("joyride/boost")
class Boost(BuiltIn):
    icon = "boost"

    def use(self, seat: int, target: None) -> None:
        self.race.move_on(seat, self.entry.amount)

    def gain(self, planner: Planner, plan: Plan, target: None) -> float:
        return plan.cost - planner.boosted(self.entry.amount)


@built_in("joyride/hop")
class Hop(BuiltIn):
    icon = "hop"

    def use(self, seat: int, target: None) -> None:
        turn_of(self.joyride).hop = True

    def gain(self, planner: Planner, plan: Plan, target: None) -> float:
        return plan.cost - planner.best(planner.now._replace(hop=True)).cost


@built_in("joyride/shield")
class Shield(BuiltIn):
    icon = "shield"

    def use(self, seat: int, target: None) -> None:
        self.joyride.car(seat).shielded = True

    def gain(self, planner: Planner, plan: Plan, target: None) -> float:
        total = 0.0
        for outcome in outcomes_of(self.joyride, planner.seat, plan.action):
            mauled = any(planner.routes.cell(at) in planner.danger for at in outcome.pose.hexes)
            total += outcome.chance * (outcome.damage + (mauled and isinstance(plan.action, Roll)))
        return DAMAGE_COST * total


@built_in("joyride/repair")
class Repair(BuiltIn):
    icon = "repair"

    def works(self, seat: int) -> bool:
        return bool(self.joyride.car(seat).lost)

    def use(self, seat: int, target: None) -> None:
        self.race.repair(seat)


@built_in("joyride/draw")
class Draw(BuiltIn):
    icon = "draw"

    def works(self, seat: int) -> bool:
        return has_room(self.joyride, seat) and can_draw(self.joyride)

    def use(self, seat: int, target: None) -> None:
        self.race.give_item(seat)
