"""Proposes tracks for the three games. It knows token types only by their bodies."""

from functools import partial

from game.api import Brief, Chance, Generator, Proposal, Trial

# A share of flicks that score, or that crash, which makes for a good game.
SCORING, CRASHING = 0.7, 0.08
HOPELESS, BRUTAL = 0.35, 0.2


def _propose_arena(game: str, brief: Brief, chance: Chance) -> Proposal | None:
    from game.rulesets.crash_cup.generator import arena  # not at every launch

    return arena.propose(game, brief, chance)


def _propose_race(brief: Brief, chance: Chance) -> Proposal | None:
    from game.rulesets.crash_cup.generator import race

    return race.propose(brief, chance)


def _arena_merit(trial: Trial) -> float | None:
    scoring = trial.events["flick_succeeded"] / trial.events["car_flicked"]
    return None if scoring < HOPELESS else 1 - 2 * abs(scoring - SCORING)


def _race_merit(trial: Trial) -> float | None:
    crashing = trial.events["car_crashed"] / trial.events["car_flicked"]
    return None if crashing > BRUTAL else 1 - 3 * abs(crashing - CRASHING)


# A game takes seconds, and its dozens of flicks say enough.
_generator = partial(Generator, candidates=2, games=1)
RUMBLE_RAGE = _generator(
    propose=partial(_propose_arena, "Rumble Rage"),
    rounds={"short": (1, 8), "medium": (3, 13), "long": (10, 32)},
    merit=_arena_merit,
)
DRIFT_DERBY = _generator(
    propose=partial(_propose_arena, "Drift Derby"),
    rounds={"short": (1, 3), "medium": (3, 6), "long": (6, 18)},
    merit=_arena_merit,
)
RACE = _generator(
    propose=_propose_race,
    rounds={"short": (3, 16), "medium": (8, 32), "long": (14, 56)},
    merit=_race_merit,
)
