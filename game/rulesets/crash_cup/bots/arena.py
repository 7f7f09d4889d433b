"""The bots of Rumble Rage and Drift Derby."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import combinations, islice

from game.api import Action, Chance, Node, Point, geometry
from game.api.crash_cup.actions import Bank, Flick, PlaceBlock, Roll, Spread
from game.api.table import Shot
from game.rulesets.crash_cup.arena.drift_derby import DriftDerby
from game.rulesets.crash_cup.arena.points import ArenaMatch, Crash, Dice, Success
from game.rulesets.crash_cup.bots.aiming import (
    Effort,
    Trials,
    angle_onto,
    best_block,
    cushion,
    flick_at,
    shaken,
    worth_of,
)
from game.rulesets.crash_cup.bots.budget import Budget
from game.rulesets.crash_cup.model.content import COLOURS, CarColour

EFFORTS = {
    "easy": Effort(ideas=2, finalists=1, wobbles=1, blocks=0, unsteadiness=12),
    "normal": Effort(ideas=10, finalists=2, wobbles=3, blocks=2, unsteadiness=6),
    "hard": Effort(ideas=24, finalists=3, wobbles=7, blocks=4, work=100_000),
}
# For each level, how many throws of the dice it tries out before it decides to carry on.
THROWS_WEIGHED = {"easy": 0, "normal": 3, "hard": 6}
GLANCE = Effort(ideas=4, finalists=1, wobbles=3, blocks=0)
# Losing the car keeps the points at risk, so it is better than a miss.
CRASH_WORTH = 0.3
# The drift block must promise this much more than a plain flick.
BLOCK_MARGIN = 0.1
# A spreading of the cars is on a ring with one of these shares of the arena's half width.
RINGS = (0.5, 0.42, 0.58)


def decide(level: str, match: ArenaMatch, seat: int, chance: Chance) -> Action:
    phase = match.state.phase
    if phase == "flick":
        return _flick_or_block(match, EFFORTS[level], chance)
    if phase == "roll_or_bank":
        return Roll() if _worth_carrying_on(match, THROWS_WEIGHED[level], chance) else Bank()
    if isinstance(match, DriftDerby) and phase == "spread":
        return match.scattered(chance) if level == "easy" else _ring(match, chance)
    return Roll()


def _trials(match: ArenaMatch, dice: Dice, effort: Effort, budget: Budget, *more: Node) -> Trials:
    plain = match.points_for(Success(drifted=False))
    stake = match.state.at_risk

    def worth(shot: Shot, car: CarColour) -> float:
        """1 for a plain success, 0 for a miss."""
        verdict = match.judge(shot, car, dice)
        if isinstance(verdict, Success):
            return (stake + match.points_for(verdict)) / (stake + plain)
        return CRASH_WORTH if isinstance(verdict, Crash) else 0

    return Trials(match, worth, effort, budget, *more)


def goals_of(match: ArenaMatch, dice: Dice) -> list[tuple[CarColour, Point]]:
    """Each car that may be flicked and the point to send it to, the most promising first."""
    cars = match.cars
    one, other = cars[dice[0]], cars[dice[1]]
    if not isinstance(match, DriftDerby):
        return [(dice[0], other), (dice[1], one)]
    middle, along = geometry.between(one, other, 0.5), geometry.bearing(one, other)

    def view_of_gate(car: CarColour) -> float:
        slant = math.radians(geometry.bearing(cars[car], middle) - along)
        opening = math.dist(one, other) * abs(math.sin(slant)) - 4 * match.arena.radius
        return opening / (math.dist(cars[car], middle) + 100)

    others = [car for car in cars if car not in dice]
    return [(car, middle) for car in sorted(others, key=view_of_gate, reverse=True)]


def _ideas(match: ArenaMatch, dice: Dice, chance: Chance) -> Iterator[Flick]:
    cars, goals = match.cars, goals_of(match, dice)
    beyond = (70, 130) if isinstance(match, DriftDerby) else (10, 70)
    for aside in (0, 14, -14, 24, -24):
        for extra in beyond[: 1 if aside else 2]:
            for car, goal in goals:
                distance = math.dist(cars[car], goal)
                angle = geometry.bearing(cars[car], goal) + math.degrees(aside / max(distance, 1))
                yield flick_at(match, car, angle, distance * 1.05 + extra)
    while True:
        car, goal = chance.choice(goals)
        distance = math.dist(cars[car], goal) * chance.uniform(1, 2.5) + 50
        yield flick_at(match, car, chance.uniform(0, 360), distance)


def _off_the_block(match: ArenaMatch, block: Node) -> Iterator[Flick]:
    """Flicks at the block, by the car that is nearest to it."""
    cars = match.cars
    car, goal = min(goals_of(match, match.dice), key=lambda g: math.dist(cars[g[0]], block.at))
    way = math.dist(cars[car], block.at) + math.dist(block.at, goal)
    extra = 60 if isinstance(match, DriftDerby) else 0
    for stretch in (1.15, 1.45, 1.8):
        angle = angle_onto(match.state.scene[car], block)
        yield flick_at(match, car, angle, (way + extra) * stretch)


def _flick_or_block(match: ArenaMatch, effort: Effort, chance: Chance) -> Action:
    budget = Budget(effort.work)
    trials = _trials(match, match.dice, effort, budget.part(0.7))
    plan = trials.best(_ideas(match, match.dice, chance), enough=1)
    if match.block:
        trials.budget = budget
        plan = max(trials.best(_off_the_block(match, match.block)), plan, key=worth_of)
    elif plan.worth < 1 - BLOCK_MARGIN or match.track.options.expert:
        places, wanted = islice(_block_places(match), effort.blocks), plan.worth + BLOCK_MARGIN
        trials_with = partial(_trials, match, match.dice, effort, budget)
        ideas = partial(_off_the_block, match)
        if place := best_block(match, places, trials_with, ideas, wanted, budget):
            return place
    return shaken(plan.flick, effort, chance)


def _block_places(match: ArenaMatch) -> Iterator[PlaceBlock]:
    for swerve in (55, 80, 35):
        for car, goal in goals_of(match, match.dice)[:2]:
            for side in (1, -1):
                angle = geometry.bearing(match.cars[car], goal) + side * swerve
                if place := cushion(match, car, angle, goal):
                    yield place


def _worth_carrying_on(match: ArenaMatch, throws: int, chance: Chance) -> bool:
    """Carry on while the likely gain outweighs the likely loss."""
    state, points = match.state, match.points_for(Success(drifted=False))
    if max(state.scores) >= match.goal:
        return True  # the last round, in which less than the goal is worth nothing
    if not throws:
        return state.at_risk < 2 * points
    success = odds_of_another(match, throws, chance)
    # Banking also hands the dice to a rival, which costs most when one is about to win.
    goal = match.goal
    rivals = (score for seat, score in enumerate(state.scores) if seat != state.seat)
    rival = max(rivals, default=0)
    urgency = 1 + 2 * (rival / goal) ** 3
    return bool(success * points * urgency > (1 - success) * state.at_risk)


def odds_of_another(match: ArenaMatch, throws: int, chance: Chance) -> float:
    """How likely the next throw and flick are to score, from trying this many throws."""
    pairs = list(combinations(match.cars, 2))
    chance.shuffle(pairs)
    budget = Budget(GLANCE.work)
    odds = [
        _trials(match, dice, GLANCE, budget).best(_ideas(match, dice, chance), enough=1).worth
        for dice in pairs[:throws]
        if goals_of(match, dice) and not budget.spent
    ]
    # A few trials never show a certainty, so one imagined coin toss is counted among them.
    return (sum(odds) + 0.5 * 0.5) / (len(odds) + 0.5)


def _ring(match: DriftDerby, chance: Chance) -> Spread:
    """A wide ring: every gate is then roomy, with a car facing it and space behind it."""
    arena = match.arena
    half = min(arena.box.width, arena.box.height) / 2
    turn = chance.uniform(0, 60)
    for share in RINGS:
        for twist in range(0, 60, 10):
            angles = (turn + twist + 60 * index for index in range(len(COLOURS)))
            spots = (geometry.towards(arena.centre, angle, half * share) for angle in angles)
            spread = Spread(dict(zip(COLOURS, spots, strict=True)))
            if not match.refusal(match.state.seat, spread):
                return spread
    return match.scattered(chance)
