"""How a finished match went: who was ahead when, and a few figures for each seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.play.cup import places
from game.play.recording.recording import Recording
from game.play.recording.steps import round_set_by
from game.words import tr

COMEBACK, LED_THROUGHOUT, BEAT_HARD_BOT = "comeback", "led-throughout", "beat-hard-bot"
# A match of fewer rounds is told turn by turn.
FEWEST_ROUNDS = 5
MOST_STAGES, FEWEST_FIGURES = 24, 3


@dataclass(frozen=True)
class Stage:
    round: int
    places: Sequence[int]
    """Each seat's, from 1. Equals share theirs."""

    @property
    def leaders(self) -> set[int]:
        return {seat for seat, place in enumerate(self.places) if place == 1}


@dataclass(frozen=True)
class Story:
    stages: Sequence[Stage]
    """How it stood at the end of each round, or of each turn. The last is the result."""
    statistics: dict[str, Sequence[int]]
    """By title, a number for each seat."""

    @property
    def lead_changes(self) -> int:
        """A lead that is only shared has not changed hands."""
        alone = [stage.leaders for stage in self.stages if len(stage.leaders) == 1]
        return sum(before != after for before, after in pairwise(alone))

    def led_throughout(self, seat: int) -> bool:
        earlier = self.stages[:-1]
        was_ahead = any(stage.leaders == {seat} for stage in earlier)
        return was_ahead and all(seat in stage.leaders for stage in self.stages)

    def came_from_last(self, seat: int) -> bool:
        """Whether it won, after being behind everyone in the second half."""
        late = self.stages[len(self.stages) // 2 :]
        was_last = any(stage.places[seat] == len(stage.places) > 1 for stage in late)
        return was_last and seat in self.stages[-1].leaders


def story_of(recording: Recording) -> Story:
    """It runs no rule again, and needs of a ruleset only `progress` and `statistics`."""
    stages = [
        Stage(round, places(recording.match_at(moment))) for moment, round in _ends(recording)
    ]
    events = [event for step in range(len(recording.steps)) for event in recording.events_of(step)]
    statistics = dict(recording.match.statistics(events))
    if len(statistics) < FEWEST_FIGURES:
        actors = [step.seat for step in recording.steps]
        statistics[tr("Decisions")] = list(map(actors.count, recording.match.seats))
    return Story(stages, statistics)


def feats_of(recording: Recording, story: Story, seat: int) -> list[str]:
    winners = recording.match.state.winners
    beaten = [each.player for index, each in enumerate(recording.seats) if index not in winners]
    feats = {
        COMEBACK: story.came_from_last(seat),
        LED_THROUGHOUT: story.led_throughout(seat),
        BEAT_HARD_BOT: "hard" in beaten,
    }
    return [feat for feat, done in feats.items() if done and seat in winners]


def _ends(recording: Recording) -> list[tuple[int, int]]:
    """The moments to tell of, each with the round that was being played."""
    steps, round = list(recording.steps), recording.prepared["round"]
    of_rounds, of_turns = [], []
    for moment, (step, following) in enumerate(pairwise(steps), 1):
        after = round_set_by(step) or round
        if step.seat is not None and after != round:
            of_rounds.append((moment, round))
        if step.seat is not None and (after != round or step.seat != following.seat):
            of_turns.append((moment, round))
        round = after
    ends = of_rounds if len(of_rounds) + 1 >= FEWEST_ROUNDS else of_turns
    every = len(ends) // MOST_STAGES + 1
    return [*ends[every - 1 :: every], (len(steps), round)]
