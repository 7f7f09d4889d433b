"""Tries proposals in a fixed order until enough have passed, and keeps the best."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial

from game.authoring.generate.proving import Candidate, Prover, Rejection
from game.authoring.generate.wishes import Wishes, brief_for, ruleset_for
from game.content.loader import Loader
from game.engine.rules.generating import ImpossibleBrief
from game.play.jobs import spread

# Trials, for each candidate that is wanted, before settling for fewer and before giving up.
PATIENCE, LAST_PATIENCE = 2, 12


def generate(
    wishes: Wishes,
    open_loader: Callable[[], Loader],
    jobs: int = 1,
    on_progress: Callable[[float], None] = lambda share: None,
) -> Candidate:
    """Raises `ImpossibleBrief`. With several jobs, `open_loader` must be picklable."""
    loader = open_loader()
    ruleset, generator = ruleset_for(wishes, loader)
    brief_for(wishes, ruleset, loader)  # refuses before any process starts
    passed: list[Candidate] = []
    causes: Counter[str] = Counter()
    raced, wanted = 0, generator.candidates
    prepare = partial(Prover, open_loader if jobs > 1 else lambda: loader, wishes)
    with closing(spread(prepare, Prover.attempt, range(generator.tries), jobs)) as results:
        for result in results:
            if isinstance(result, Rejection):
                # What failed in a race got furthest, and so says the most.
                causes[result.cause] += generator.tries if result.raced else 1
                raced += result.raced
            else:
                passed.append(result)
                raced += 1
            all_touched = any(candidate.merit[0] == 1 for candidate in passed)
            if len(passed) >= wanted and all_touched:
                break
            if raced >= wanted * (PATIENCE if all_touched else LAST_PATIENCE):
                break
            if len(passed) >= wanted * PATIENCE:
                break
            on_progress(min(0.95, max(len(passed) / wanted, raced / (raced + wanted))))
    if not passed:
        cause = next(iter(causes.most_common(1)), ("nothing was proposed",))[0]
        advice = "ask for fewer token types, or " if wishes.tokens else ""
        raise ImpossibleBrief(
            f"no {wishes.length} {ruleset.name} track met the brief, mostly because {cause}; "
            f"{advice}try another length or seed"
        )
    return max(passed, key=lambda candidate: candidate.merit)
