"""Tries flicks out. A bot knows how much a flick may wobble, but not how this one will."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from statistics import NormalDist, fmean
from typing import Any, NamedTuple

from game.api import Chance, Node, Point, geometry
from game.api.crash_cup.actions import Flick, PlaceBlock
from game.api.table import Shot, Tabletop
from game.rulesets.crash_cup.bots.budget import LONGEST_TRIAL, Budget
from game.rulesets.crash_cup.flicking import CupMatch
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.model.pieces import BLOCK, body_of, new_block, outline_of

Worth = Callable[[Shot, CarColour], float]
# How far a car slides before it meets a drift block that a bot has put in its way.
RUN_UP = 55.0
NUDGE = 6.0  # degrees
# The work of judging one mark of a trail, and of laying out a table for each thing on it.
JUDGING, LAYING_OUT = 4.0, 100.0
# Trials are costly if a decision can afford fewer than this many.
COSTLY_TRIALS = 80


@dataclass(frozen=True)
class Effort:
    """What a level spends on a decision, counted in trial flicks."""

    ideas: int
    """Flicks tried once, with no wobble."""
    finalists: int
    """The best of them, which are tried again."""
    wobbles: int
    """How often each finalist is tried."""
    blocks: int
    """Places tried for the drift block."""
    unsteadiness: float = 0
    """Degrees of error of its own, on top of the wobble."""
    nudges: int = 0
    """Rounds of small changes to the best flick's angle and power."""
    foresight: float = 0
    """In a race, how much a clear run for the next flick counts, beside the way gained."""
    work: float = 60_000
    """The most that its trials may cost in one decision. Only moving parts use it up."""


class Plan(NamedTuple):
    worth: float
    flick: Flick


def worth_of(plan: Plan) -> float:
    return plan.worth


class Trials:
    """Flicks from one position. On a table that is costly to run, it makes do with fewer."""

    def __init__(
        self, match: CupMatch[Any], worth: Worth, effort: Effort, budget: Budget, *more: Node
    ) -> None:
        self.track, self.worth, self.effort, self.budget = match.track, worth, effort, budget
        budget.pay(LAYING_OUT * (len(match.state.scene.nodes) + len(self.track.layout.map.banners)))
        self.table: Tabletop = match.tabletop(*more)
        self._wobble = match.wobble
        self._costs: list[float] = []

    def shot(self, flick: Flick, angle_error: float = 0, power_error: float = 0) -> Shot:
        power = min(1, max(0, flick.power + power_error))
        distance = power * self.track.rules.full_slide
        angle = flick.angle + angle_error
        return self.table.flick(flick.car, angle, distance, most_work=LONGEST_TRIAL)

    def once(self, flick: Flick, angle_error: float = 0, power_error: float = 0) -> float:
        shot = self.shot(flick, angle_error, power_error)
        self._costs.append(shot.work + JUDGING * len(shot.trails[flick.car]))
        self.budget.pay(self._costs[-1])
        return self.worth(shot, flick.car)

    def expected(self, flick: Flick) -> float:
        """Its mean worth with the wobble. Minus infinity if the budget runs out first."""
        angle, power = self._wobble(flick.power)
        count = self._wobbles()
        errors = takewhile(lambda _: not self.budget.spent, _errors(count))
        worths = [self.once(flick, angle * a, power * p) for a, p in errors]
        return sum(worths) / len(worths) if len(worths) == count else -math.inf

    def _wobbles(self) -> int:
        """Where trials are costly, a rough idea of several flicks beats a good one of a single."""
        if not self.track.options.wobble:
            return 1
        costly = self._costs and fmean(self._costs) * COSTLY_TRIALS > self.effort.work
        return min(self.effort.wobbles, 3) if costly else self.effort.wobbles

    def best(self, ideas: Iterable[Flick], enough: float = math.inf) -> Plan:
        """The best flick. Give the likeliest ideas first: it stops at one worth `enough`."""
        tried: list[Plan] = []
        best, finalists = Plan(-math.inf, Flick("red", 0, 0)), self.effort.finalists
        kept_for_finalists, fallback = self.budget.left / 2, None
        for _, flick in zip(range(self.effort.ideas), ideas, strict=False):
            if fallback and self.budget.left < kept_for_finalists:
                break
            worth = self.once(flick)
            fallback = max(fallback or Plan(worth, flick), Plan(worth, flick), key=worth_of)
            if worth < enough:
                tried.append(Plan(worth, flick))
                continue
            if (worth := self.expected(flick)) > best.worth:
                best = Plan(worth, flick)
            finalists -= 1
            if worth >= enough or not finalists:
                tried.clear()
                break
        tried.sort(key=lambda plan: -plan.worth)
        for hope, flick in tried[:finalists]:
            if hope > best.worth and (worth := self.expected(flick)) > best.worth:
                best = Plan(worth, flick)
        return fallback if fallback and best.worth == -math.inf else best

    def polished(self, plan: Plan) -> Plan:
        """The plan, after each nudge that improves it. The nudges get finer."""
        for step in (NUDGE / (1 + index) for index in range(self.effort.nudges)):
            for turn, stretch in ((step, 0), (0, step / 30)):
                car, angle, power = plan.flick.car, plan.flick.angle, plan.flick.power
                for sign in (1, -1):
                    flick = Flick(car, angle + sign * turn, min(1, power * (1 + sign * stretch)))
                    if (worth := self.expected(flick)) > plan.worth:
                        plan = Plan(worth, flick)
                        break
        return plan


@cache
def _errors(count: int) -> list[tuple[float, float]]:
    """Of angle and power. Even steps through the normal distribution stand for many draws."""
    steps = [NormalDist().inv_cdf((index + 0.5) / count) for index in range(count)]
    return list(zip(steps, steps[1::2] + steps[::2], strict=True))


def flick_at(match: CupMatch[Any], car: CarColour, angle: float, distance: float) -> Flick:
    return Flick(car, angle % 360, min(1, max(0, distance / match.track.rules.full_slide)))


def shaken(flick: Flick, effort: Effort, chance: Chance) -> Flick:
    return Flick(flick.car, flick.angle + chance.gauss(effort.unsteadiness), flick.power)


def cushion(
    match: CupMatch[Any], car: CarColour, angle: float, goal: Point, run_up: float = RUN_UP
) -> PlaceBlock | None:
    """Where the drift block turns a car that sets off at `angle` towards `goal`, if it fits."""
    node = match.state.scene[car]
    block = new_block(match.track, node.at, 0)
    corner = geometry.towards(node.at, angle, run_up)
    turn = geometry.turn_between(angle, geometry.bearing(corner, goal))
    # A bounce keeps the speed along the block but only part of the speed into it.
    bounce, bend = body_of(node).bounce * body_of(block).bounce, math.radians(abs(turn))
    low, high = 0.0, min(bend, math.pi / 2)
    for _ in range(12):
        slant = (low + high) / 2
        too_little = slant + math.atan(bounce * math.tan(slant)) < bend
        low, high = (slant, high) if too_little else (low, slant)
    side = math.copysign(1, turn)
    lie = angle + side * math.degrees(low)
    place = PlaceBlock(geometry.towards(corner, lie - side * 90, _standoff(node, block)), lie)
    return None if match.block_refusal(place) else place


def best_block(
    match: CupMatch[Any],
    places: Iterable[PlaceBlock],
    trials_with: Callable[[Node], Trials],
    ideas: Callable[[Node], Iterable[Flick]],
    wanted: float,
    budget: Budget,
) -> PlaceBlock | None:
    """The place for the drift block with the best flick, if that is worth more than `wanted`."""
    chosen = None
    for place in takewhile(lambda _: not budget.spent, places):
        trials = trials_with(block := new_block(match.track, place.at, place.angle))
        worth, flick = trials.best(ideas(block))
        # A flick at a block that lies behind a banner can come off without it.
        if worth > wanted and BLOCK in trials.shot(flick).hits(flick.car):
            wanted, chosen = worth, place
    return chosen


def angle_onto(car: Node, block: Node) -> float:
    """The way to flick a car so that it meets the middle of the block's near side."""
    sides = (geometry.towards(block.at, block.angle + s, _standoff(car, block)) for s in (90, -90))
    return geometry.bearing(car.at, min(sides, key=lambda at: math.dist(at, car.at)))


def _standoff(car: Node, block: Node) -> float:
    body = body_of(block)
    return outline_of(car).reach + (body.size[1] if body.shape == "box" else body.diameter) / 2
