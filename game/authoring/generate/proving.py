"""One try: a proposal is written out, checked as any file is, and raced."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.authoring.generate.track_text import text_of
from game.authoring.generate.wishes import Wishes, brief_for, ruleset_for
from game.authoring.playtest.figures import Figures, figures_of
from game.authoring.playtest.races import Races
from game.content.loader import Loader
from game.engine.rules.generating import Trial, chance_for
from game.engine.rules.track import Track
from game.formats.problems import Problems
from game.formats.reader import read_text
from game.play.simulation import Simulation, full_field

# The path of a track that has no file yet.
UNWRITTEN = Path("generated.yaml")


@dataclass(frozen=True)
class Candidate:
    name: str
    shape: str
    text: str
    rounds: float
    touched: float
    """The share of the types asked for that a car touched. Cars came near the rest."""
    merit: float


@dataclass(frozen=True)
class Rejection:
    cause: str
    raced: bool = False


class Prover:
    def __init__(self, open_loader: Callable[[], Loader], wishes: Wishes) -> None:
        self.loader = open_loader()
        self.on_games: Callable[[float], None] = lambda games: None
        """Hears how many games of this trial are done. One that is under way counts in part."""
        self.ruleset, self.generator = ruleset_for(wishes, self.loader)
        self.brief = brief_for(wishes, self.ruleset, self.loader)

    def attempt(self, number: int) -> Candidate | Rejection:
        """It depends on the brief and the number alone, whichever process makes it."""
        chance = chance_for(self.brief.seed, number)
        proposal = self.generator.propose(self.brief, chance.fork())
        if proposal is None:
            return Rejection("the generator found no room for all that was asked")
        text, problems = text_of(proposal, self.brief, self.ruleset), Problems()
        track = track_in(text, self.loader, problems)
        if track is None or problems:
            return Rejection(f"check said: {next(iter(problems)).message.partition(';')[0]}")
        track.require_trust()
        if absent := [id for id in self.brief.tokens if not _nodes_of(id, track)]:
            return Rejection(f'the generator placed no "{absent[0]}"')
        figures = self._race(track, chance.bits())
        if figures.length is None or figures.finished < figures.games:
            return Rejection("bots did not finish a game", raced=True)
        merit = self._merit(track, figures, figures.length.mean)
        if isinstance(merit, str):
            return Rejection(merit, raced=True)
        return Candidate(track.name, proposal.shape, text, figures.length.mean, *merit)

    def _race(self, track: Track, seed: int) -> Figures:
        """A game that never ends costs the most, so the first of them ends the trial."""
        players, seeds = full_field(track), chance_for(seed, "games")
        races, (least, most) = Races([0] * len(players)), self._rounds

        def on_round(round: int) -> None:
            self.on_games(races.games + 1 - math.exp(-3 * round / (least + most)))

        simulation = Simulation(lambda: track, players, on_round=on_round)
        while races.finished == races.games < self.generator.games:
            simulation.fill(races, 1, seeds.bits(), 1, lambda _: self.on_games(races.games))
            rounds = sum(races.seen.rounds.elements())
            if rounds > most * self.generator.games or 2 * rounds < least * races.games:
                break
        return figures_of(track, players, seed, races, races.seen)

    @property
    def _rounds(self) -> tuple[float, float]:
        return self.generator.rounds.get(self.brief.length, (0, float("inf")))

    def _merit(self, track: Track, figures: Figures, rounds: float) -> tuple[float, float] | str:
        """A candidate's `touched` and `merit`, or why it will not do."""
        least, most = self._rounds
        if not least <= rounds <= most or figures.games < self.generator.games:
            how = "long" if rounds > most else "short"
            return f"games were too {how} for a {self.brief.length} track"
        uses, touched = {use.node: use for use in figures.tokens}, 0
        for id in self.brief.tokens:
            of_type = [uses[name] for name in _nodes_of(id, track) if name in uses]
            if not any(use.mattered for use in of_type):
                return f'no car came near the "{id}"'
            touched += any(use.games_touched for use in of_type)
        shares = {name: use.games_touched / figures.games for name, use in uses.items()}
        events = Counter({kind: count / figures.games for kind, count in figures.events.items()})
        trial = Trial(track, figures.games, rounds, events, shares)
        own = self.generator.merit(trial) if self.generator.merit else 0
        if own is None:
            return "its races were dull or unfair"
        busy = [use.mattered + bool(use.games_touched) for use in uses.values()] or [2]
        asked = len(self.brief.tokens)
        return touched / asked if asked else 1, own + sum(busy) / len(busy) / 2


def track_in(text: str, loader: Loader, problems: Problems) -> Track | None:
    tree = read_text(text, str(UNWRITTEN), problems)
    return None if tree is None else loader.resolve(tree, UNWRITTEN, problems)


def _nodes_of(token_type: str, track: Track) -> list[str]:
    """Those of this type, with their children."""
    found: list[str] = []
    for node in track.scene():
        if node.type == token_type or node.parent in found:
            found.append(node.name)
    return found
