"""The move that a person is putting together, and what would come of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.api.joyride.actions import Lock, Roll, Steer
from game.rulesets.joyride import preview
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.movement import moves
from game.rulesets.joyride.movement.driving import steers_for
from game.rulesets.joyride.preview import Outcome

LEFT_TO_RIGHT: tuple[Steer, ...] = ("left", "straight", "right")
LIKELY = 0.6


@dataclass(frozen=True)
class Plan:
    gear: int
    steer: Steer = "straight"
    locks: frozenset[int] = frozenset()
    """Indexes of the dice to lock."""


@dataclass(frozen=True)
class Forecast:
    locked: Outcome | None
    rolls: tuple[Outcome, ...]
    """After a locked move, these go straight on from its end."""
    safer_steered: float | None = None
    """The chance of a crash with the best steer between the two moves, if that is lower."""

    @property
    def first_ends(self) -> Sequence[Outcome]:
        """Of the locked move, or with none of the roll."""
        return (self.locked,) if self.locked else self.rolls

    @property
    def crash_chance(self) -> float:
        if self.locked and self.locked.crash:
            return 1
        return _crash_chance(self.rolls) if self.safer_steered is None else self.safer_steered


def _crash_chance(rolls: Sequence[Outcome]) -> float:
    return sum(outcome.chance for outcome in rolls if outcome.crash)


class Planner:
    """For a seat in its Lock or Roll phase. Every plan that it hands out is legal."""

    def __init__(self, match: JoyrideMatch, seat: int, gear: int | None = None) -> None:
        self.match, self.seat, self.car = match, seat, match.car(seat)
        self.locking = match.asking.kind == "lock"
        self.known_dice: Sequence[int] = ()
        """The next to be thrown, where a challenge lays them open."""
        self._forecasts: dict[Plan, Forecast] = {}
        self.plan = self._made_legal(Plan(self.car.gear if gear is None else gear))

    def locked(self, plan: Plan) -> tuple[int, ...]:
        """The faces that are locked already, or will be."""
        chosen = sorted(self.car.dice[index] for index in plan.locks)
        return tuple(chosen or moves.turn_of(self.match).locked)

    def thrown(self, plan: Plan) -> int:
        return moves.dice_thrown(plan.gear, len(self.locked(plan)))

    def gears(self, plan: Plan) -> range:
        return moves.gears_for(self.match, self.seat, len(self.locked(plan)))

    def may_steer(self, plan: Plan) -> bool:
        return bool(plan.locks) or self.may_steer_before_roll(plan)

    def may_steer_before_roll(self, plan: Plan) -> bool:
        return moves.may_steer_before_roll(self.match, plan.gear, len(self.locked(plan)))

    def with_gear(self, gear: int) -> Plan | None:
        """Like `with_steer` and `with_die`: the plan changed so, or None if it cannot be."""
        if gear not in self.gears(self.plan):
            return None
        return self._made_legal(replace(self.plan, gear=gear))

    def with_steer(self, steer: Steer) -> Plan | None:
        plan = replace(self.plan, steer=steer)
        return plan if self._made_legal(plan) == plan else None

    def with_die(self, index: int) -> Plan | None:
        locks = self.plan.locks ^ {index}
        most = moves.most_locks(self.match, self.seat) if self.locking else 0
        if index >= len(self.car.dice) or len(locks) > most:
            return None
        return self._made_legal(replace(self.plan, locks=locks))

    def for_key(self, key: str) -> Plan | None:
        if turn := {"left": -1, "right": 1}.get(key):
            index = LEFT_TO_RIGHT.index(self.plan.steer) + turn
            return self.with_steer(LEFT_TO_RIGHT[index]) if 0 <= index <= 2 else None
        return self.with_gear(self.plan.gear + (1 if key == "up" else -1))

    def plan_for(self, action: Lock | Roll) -> Plan:
        if isinstance(action, Roll):
            return self._made_legal(Plan(action.gear, action.steer))
        locks: set[int] = set()
        for face in action.dice:
            locks.add(next(i for i, f in enumerate(self.car.dice) if f == face and i not in locks))
        # A lock names no gear. The safest to roll on in is set, and of those the nearest.
        plan = Plan(self.car.gear, action.steer, frozenset(locks))
        gears = (g for g in self.gears(plan) if not moves.brake_damage(self.match, self.seat, g))
        plans = [self._made_legal(replace(plan, gear=gear)) for gear in gears]
        plans.sort(key=lambda each: abs(each.gear - plan.gear))
        return min(plans, key=lambda each: self.forecast(each).crash_chance)

    @property
    def as_it_goes(self) -> Plan:
        """Straight on in the same gear, with nothing locked."""
        return self._made_legal(Plan(self.car.gear))

    def is_whole_turn(self, plan: Plan) -> bool:
        """Whether the roll after this lock is settled too, since there is no second steer."""
        return bool(plan.locks) and not self.may_steer_before_roll(plan)

    def action(self, plan: Plan) -> Lock | Roll:
        return Lock(self.locked(plan), plan.steer) if plan.locks else Roll(plan.gear, plan.steer)

    def forecast(self, plan: Plan) -> Forecast:
        if plan not in self._forecasts:
            self._forecasts[plan] = self._work_out(plan)
        return self._forecasts[plan]

    @property
    def is_reckless(self) -> bool:
        """Whether the plan is likely to crash, though another steer or gear is not."""
        if self.forecast(self.plan).crash_chance < LIKELY:
            return False
        others = (*map(self.with_steer, LEFT_TO_RIGHT), *map(self.with_gear, self.gears(self.plan)))
        return any(self.forecast(plan).crash_chance < LIKELY for plan in others if plan)

    def _work_out(self, plan: Plan) -> Forecast:
        match, seat, action = self.match, self.seat, self.action(plan)
        if isinstance(action, Roll):
            return Forecast(
                None, tuple(preview.roll_outcomes(match, seat, action, self.known_dice))
            )
        locked = preview.locked_outcome(match, seat, action)
        after = preview.after_lock(match, seat, action)
        if locked.crash or after.finished or not self.thrown(plan):
            return Forecast(locked, ())
        rolls = tuple(preview.roll_outcomes(after, seat, Roll(plan.gear), self.known_dice))
        safest = straight = _crash_chance(rolls)
        if straight and self.may_steer_before_roll(plan):
            for way in set(steers_for(after, seat)) - {"straight"}:
                steered = preview.roll_outcomes(after, seat, Roll(plan.gear, way), self.known_dice)
                safest = min(safest, _crash_chance(steered))
        return Forecast(locked, rolls, safest if safest < straight else None)

    def _made_legal(self, plan: Plan) -> Plan:
        plan = replace(plan, gear=min(self.gears(plan), key=lambda gear: abs(gear - plan.gear)))
        if self.may_steer(plan) and plan.steer in steers_for(self.match, self.seat):
            return plan
        return replace(plan, steer="straight")
