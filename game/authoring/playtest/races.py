"""Plays the very games that `simulate` would, with a watcher beside each."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.authoring.playtest.watcher import Sightings, Watcher
from game.engine.match import Start
from game.engine.track import Track
from game.play.seats import bot_action, bot_chance
from game.play.simulation import Batch, Simulation, Tally


@dataclass
class WatchedTally(Tally):
    seen: Sightings = field(default_factory=Sightings)


@dataclass(frozen=True)
class Races(Simulation):
    seen: Sightings = field(default_factory=Sightings)
    """It fills as `run` goes on."""

    def play(self, track: Track, batch: Batch) -> tuple[Tally, float, float]:
        tally = WatchedTally([0] * len(self.players))
        for _, seed in batch:
            self._play_one(track, seed, tally)
        return tally, 0, 0  # a report holds no times, so that a seed gives one report

    def _play_one(self, track: Track, seed: int, tally: WatchedTally) -> None:
        start = Start(list(track.racers)[: len(self.players)], seed)
        match, events = track.ruleset.match.start(track, start, recording=True)
        watcher, chance = Watcher(match, tally.seen), bot_chance(seed)
        while True:
            watcher.follow(events)
            tally.events.update(event.type for event in events)
            if match.finished or match.state.round > track.options.round_limit:
                break
            seat = match.deciding()[0]
            events = match.act(seat, bot_action(match, seat, self.players[seat], chance))
            tally.decisions += 1
        watcher.finish()
        tally.games += 1
        tally.finished += match.finished
        for seat in match.state.winners:
            tally.wins[seat] += 1

    def _results(self, batches: list[Batch], jobs: int) -> Iterator[tuple[Tally, float, float]]:
        for result in super()._results(batches, jobs):
            assert isinstance(result[0], WatchedTally)
            self.seen.add(result[0].seen)
            yield result
