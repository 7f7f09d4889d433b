"""Tries proposals in a fixed order until enough have passed, and keeps the best."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial

from game.authoring.generate.proving import Candidate, Prover, Rejection
from game.authoring.generate.wishes import Wishes
from game.content.loader import Loader
from game.engine.rules.generating import Generator, ImpossibleBrief
from game.play.jobs import spread

# Trials, for each candidate that is wanted, before settling for fewer and before giving up.
PATIENCE, LAST_PATIENCE = 2, 12


class Search:
    def __init__(self, generator: Generator, on_progress: Callable[[float], None]) -> None:
        self.generator, self.on_progress = generator, on_progress
        self.passed: list[Candidate] = []
        self.causes: Counter[str] = Counter()
        self.trials = 0
        self._games = self._share = 0.0

    def note_games(self, games: float) -> None:
        self._games = games
        self._report()

    def note(self, result: Candidate | Rejection) -> None:
        if isinstance(result, Candidate):
            self.passed.append(result)
        else:
            # What failed in a race got furthest, and so says the most.
            self.causes[result.cause] += self.generator.tries if result.raced else 1
        self.trials += isinstance(result, Candidate) or result.raced
        self._games = 0
        self._report()

    def _report(self) -> None:
        """A trial that fails adds to the work, and the bar then slows rather than go back."""
        done = self.trials + self._games / self.generator.games
        left = max(self.generator.candidates - len(self.passed), 1)
        self._share = max(self._share, done / (self.trials + left + 0.1))
        self.on_progress(self._share)

    @property
    def is_over(self) -> bool:
        wanted = self.generator.candidates
        if any(candidate.touched == 1 for candidate in self.passed):
            return len(self.passed) >= wanted or self.trials >= wanted * PATIENCE
        return len(self.passed) >= wanted * PATIENCE or self.trials >= wanted * LAST_PATIENCE


def generate(
    wishes: Wishes,
    open_loader: Callable[[], Loader],
    jobs: int = 1,
    on_progress: Callable[[float], None] = lambda share: None,
) -> Candidate:
    """Raises `ImpossibleBrief`. With several jobs, `open_loader` must be picklable."""
    prover = Prover(open_loader, wishes)
    search = Search(prover.generator, on_progress)
    prover.on_games = search.note_games
    prepare = partial(Prover, open_loader, wishes) if jobs > 1 else lambda: prover
    with closing(spread(prepare, Prover.attempt, range(prover.generator.tries), jobs)) as results:
        for result in results:
            search.note(result)
            if search.is_over:
                break
    if not search.passed:
        cause = max(search.causes, key=search.causes.__getitem__, default="nothing was proposed")
        advice = "ask for fewer token types, or " if wishes.tokens else ""
        raise ImpossibleBrief(
            f"no {wishes.length} {prover.ruleset.name} track met the brief, mostly because "
            f"{cause}; {advice}try another length or seed"
        )
    return max(search.passed, key=lambda candidate: (candidate.touched, candidate.merit))
