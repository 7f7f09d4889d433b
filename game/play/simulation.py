"""Bots play many games with no window."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Protocol, Self, TypeVar

from game.engine.rules.chance import Chance
from game.engine.rules.events import Event
from game.engine.rules.match import Match, Start
from game.engine.rules.track import Track
from game.play.jobs import spread
from game.play.recording.folders import SUFFIX
from game.play.recording.recording import Recording
from game.play.recording.writing import write_match
from game.play.seats import bot_action, bot_chance, fitting_counts, seat_players

# Enough batches for a smooth progress bar, and few enough that handing them out costs nothing.
BATCHES = 100

Batch = list[tuple[int, int]]  # each game's number and seed


@dataclass
class Tally:
    wins: list[int]
    games: int = 0
    finished: int = 0
    decisions: int = 0
    seconds: float = 0
    events: Counter[str] = field(default_factory=Counter)

    def watch(self) -> "Watch | None":
        """A tally that counts more says here how it follows each game."""
        return None

    def add(self, other: Self) -> None:
        self.wins = [ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)]
        self.games += other.games
        self.finished += other.finished
        self.decisions += other.decisions
        self.events += other.events


T = TypeVar("T", bound=Tally)


@dataclass(frozen=True)
class Outcome:
    match: Match[Any]
    events: list[Event]
    decisions: int


class Follower(Protocol):
    def follow(self, events: Sequence[Event]) -> None:
        """What came of the start, or of one action."""

    def finish(self) -> None: ...


Watch = Callable[[Match[Any]], Follower]
"""Gives a follower for a match that has just begun."""


def full_field(track: Track) -> list[str]:
    """As many `normal` bots as the track takes."""
    return ["normal"] * max(fitting_counts(track) or track.players)


def play_bots(
    track: Track,
    players: Sequence[str],
    seed: int,
    record: Path | None = None,
    watch: Watch | None = None,
    on_round: Callable[[int], None] | None = None,
) -> Outcome:
    """One game, to its end or the track's round limit, and written to `record` if that is given."""
    start = Start(list(track.racers)[: len(players)], seed)
    recording = None
    if record:
        recording = Recording.begin(track, seat_players(track, players), start)
        match, events = recording.match, recording.events_of(0)
    else:
        match, events = track.ruleset.match.start(track, start, recording=watch is not None)
    if follower := watch and watch(match):
        follower.follow(events)
    act = (recording or match).act
    chance, limit, decisions = bot_chance(seed), track.options.round_limit, 0
    state = match.state
    while not state.winners and state.round <= limit:
        seat, round = match.deciding()[0], state.round
        latest = act(seat, bot_action(match, seat, players[seat], chance))
        if on_round and state.round != round:
            on_round(round)
        if follower:
            follower.follow(latest)
        events += latest
        decisions += 1
    if follower:
        follower.finish()
    if recording and record:
        write_match(recording, record)
    return Outcome(match, events, decisions)


@dataclass(frozen=True)
class Simulation:
    load: Callable[[], Track]
    """Called once in each process, so it must be picklable."""
    players: Sequence[str]
    record: Path | None = None
    rotate: bool = False
    """Whether the players move on one seat after each game. Wins are then counted by player."""
    on_round: Callable[[int], None] | None = None
    """Hears the number of each round that ends. Only for one job."""

    def run(self, games: int, seed: int, jobs: int, on_progress: Callable[[int], None]) -> Tally:
        return self.fill(Tally([0] * len(self.players)), games, seed, jobs, on_progress)

    def fill(
        self, total: T, games: int, seed: int, jobs: int, on_progress: Callable[[int], None]
    ) -> T:
        """Each game's seed comes from `seed` alone, so `jobs` cannot change the result."""
        seeds = Chance(seed)
        numbered = [(number, seeds.bits() >> 11) for number in range(1, games + 1)]
        size = -(-games // BATCHES)
        batches = [numbered[first : first + size] for first in range(0, games, size)]
        first, last = float("inf"), 0.0
        play = partial(self.play, type(total))
        with closing(spread(self.load, play, batches, min(jobs, len(batches)))) as results:
            for tally, began, ended in results:
                total.add(tally)
                first, last = min(first, began), max(last, ended)
                on_progress(tally.games)
        total.seconds = last - first
        return total

    def play(self, kind: type[T], track: Track, batch: Batch) -> tuple[T, float, float]:
        """The batch's tally, and when it began and ended."""
        tally, began = kind([0] * len(self.players)), time.time()
        for number, seed in batch:
            path = self.record and self.record / f"game-{number:04}{SUFFIX}"
            shift = (1 - number) % len(self.players) if self.rotate else 0
            players = [*self.players[shift:], *self.players[:shift]]
            outcome = play_bots(track, players, seed, path, tally.watch(), self.on_round)
            tally.games += 1
            tally.finished += outcome.match.finished
            tally.decisions += outcome.decisions
            tally.events.update([event.type for event in outcome.events])
            for seat in outcome.match.state.winners:
                tally.wins[(seat + shift) % len(players)] += 1
        return tally, began, time.time()
