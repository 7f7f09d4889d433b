"""How likely a flick is to come off, found by trying it with the flicker's own wobble."""

from statistics import NormalDist
from typing import Any

from game.api.crash_cup.actions import Flick
from game.api.table import Shot
from game.rulesets.crash_cup.arena.points import ArenaMatch, Success
from game.rulesets.crash_cup.bots.aiming import Effort, Trials
from game.rulesets.crash_cup.bots.budget import LONGEST_TRIAL, Budget
from game.rulesets.crash_cup.flicking import CupMatch
from game.rulesets.crash_cup.model.content import CarColour

TRIALS, FEWEST_TRIALS, WORK = 100, 12, 150_000
# Steps that spread any number of trials evenly over a square (the R2 sequence).
STEPS = (0.7548776662, 0.5698402910)


def comes_off(match: CupMatch[Any], shot: Shot, car: CarColour) -> bool:
    """In an arena it scores. In a race the car does not crash."""
    if isinstance(match, ArenaMatch):
        return isinstance(match.judge(shot, car, match.dice), Success)
    return car not in shot.stopped


def as_aimed(match: CupMatch[Any], flick: Flick) -> Shot:
    distance = flick.power * match.track.rules.full_slide
    return match.tabletop().flick(flick.car, flick.angle, distance, most_work=10 * LONGEST_TRIAL)


def odds_of(match: CupMatch[Any], flick: Flick) -> float:
    effort, budget = Effort(ideas=1, finalists=1, wobbles=1, blocks=0), Budget(WORK)
    trials = Trials(match, lambda shot, car: comes_off(match, shot, car), effort, budget)
    spreads, results = match.wobble(flick.power), list[float]()
    if not any(spreads):
        return float(trials.once(flick))
    while len(results) < (FEWEST_TRIALS if budget.spent else TRIALS):
        shares = ((0.5 + step * len(results)) % 1 for step in STEPS)
        errors = (s * NormalDist().inv_cdf(x) for s, x in zip(spreads, shares, strict=True))
        results.append(trials.once(flick, *errors))
    # Trials never show a certainty.
    return (sum(results) + 0.5) / (len(results) + 1)
