"""Owns a match: its recording, bots, hints, undo and autosave. It needs no window."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from typing import NamedTuple

from game.engine.rules.actions import Action
from game.engine.rules.chance import Chance
from game.engine.rules.match import IllegalAction
from game.engine.rules.track import Track
from game.formats.problems import BadInput
from game.play.bots.thinking import Thinker, think_here
from game.play.host.secrecy import Feed
from game.play.recording.recording import Recording
from game.play.recording.saves import Autosave
from game.play.seats import HUMAN, bot_chance
from game.words import tr, translated

HINT_LEVEL = "hard"


class Thought(NamedTuple):
    seat: int
    moment: int
    answer: Future[Action]


class Host:
    """Any deciding seat may act at any time. Clients follow at their own pace, through a `Feed`.

    Nothing happens by itself: whoever sets the pace calls `run_bot`.
    """

    def __init__(
        self, recording: Recording, thinker: Thinker = think_here, autosave: Autosave | None = None
    ) -> None:
        self.recording, self.autosave, self._thinker = recording, autosave, thinker
        self.seats = recording.seats
        self.revision = 0
        """Counts up whenever the past has changed, so that clients must start over."""
        self.save_failure: str | None = None
        """Why the match is not being saved. That does not stop it."""
        self.listeners: list[Callable[[], None]] = []
        """Called after each change, once it is saved."""
        self._thought: Thought | None = None
        self._hints: dict[int, Future[Action]] = {}

    @property
    def track(self) -> Track:
        return self.recording.track

    @property
    def moment(self) -> int:
        return len(self.recording.steps)

    @property
    def finished(self) -> bool:
        return self.recording.match.finished

    @property
    def deciding(self) -> Sequence[int]:
        match = self.recording.match
        return () if match.state.winners else match.deciding()

    @property
    def next_bot(self) -> int | None:
        """The seat of the bot that is to act, if any is."""
        for seat in self.deciding:
            if self.seats[seat].player != HUMAN:
                return seat
        return None

    def feed(self, viewer: int | None) -> Feed:
        """What a seat, or with None a spectator, may know."""
        return Feed(self.recording, viewer)

    def act(self, seat: int, action: Action) -> None:
        """Raises `IllegalAction`, with its reason in the caller's language."""
        try:
            self.recording.act(seat, action)
        except IllegalAction as refusal:
            reason = seat in self.deciding and self.recording.match.refusal(seat, action)
            raise IllegalAction(reason or translated(refusal.args[0])) from None
        if self._thought or self._hints:
            self._drop_thoughts(acted=seat)
        self._changed()

    def think(self) -> None:
        """Set the next bot thinking, while clients still show the last step."""
        if self._thought is None and (seat := self.next_bot) is not None:
            self._thought = Thought(seat, self.moment, self._ask(seat, self.seats[seat].player))

    def run_bot(self, patience: float | None = 0) -> bool:
        """Let the next bot act, if it decides within these seconds. True if it did."""
        seat = self.next_bot
        if self._thought is None and seat is not None and self.seats[seat].player == "random":
            self.act(seat, self.recording.match.random_action(seat, self._chance()))
            return True
        self.think()
        if self._thought is None or not wait([self._thought.answer], patience).done:
            return False
        (seat, moment, answer), self._thought = self._thought, None
        # Another seat may have acted meanwhile, and taken what this one wanted.
        if moment != self.moment and self.recording.match.refusal(seat, answer.result()):
            return False
        self.act(seat, answer.result())
        return True

    def hint(self, seat: int) -> Future[Action]:
        """What a good bot would do in a deciding seat. It is cancelled if the moment passes."""
        if seat not in self._hints:
            self._hints[seat] = self._ask(seat, HINT_LEVEL)
        return self._hints[seat]

    def wait(self, seconds: float) -> None:
        """Until every bot and hint that was asked for has its answer."""
        wait([*self._hints.values(), *([self._thought.answer] if self._thought else [])], seconds)

    def undo_moment(self, *, past_chance: bool) -> int | None:
        return self.recording.undo_moment(past_chance=past_chance)

    def rewind(self, moment: int) -> None:
        self.recording.rewind(moment)
        self.start_over()
        self._changed()

    def go_on_with(self, track: Track) -> None:
        """Switch to the same track with other scripts."""
        self.recording.go_on_with(track)
        self.start_over()

    def start_over(self) -> None:
        """Drop whatever was under way, and go on from the match as it stands."""
        self.stop_thinking()
        self.revision += 1

    def stop_thinking(self) -> None:
        self._drop_thoughts(acted=None)

    def save(self) -> None:
        try:
            if self.autosave:
                self.autosave.write()
            self.save_failure = None
        except BadInput as error:
            cause = str(error).removeprefix("error: ")
            self.save_failure = tr("This game is not being saved: {cause}", cause=cause)

    def _changed(self) -> None:
        if self.autosave:
            self.save()
        for listener in self.listeners:
            listener()

    def _drop_thoughts(self, acted: int | None) -> None:
        """Those of seats that choose at the same time as the one that acted still hold."""
        holding: set[int] = set()
        if acted is not None and not self.recording.steps[-1].final:
            holding = set(self.deciding) - {acted}
        if self._thought and self._thought.seat not in holding:
            self._thought.answer.cancel()
            self._thought = None
        for seat in self._hints.keys() - holding:
            self._hints.pop(seat).cancel()

    def _ask(self, seat: int, level: str) -> Future[Action]:
        return self._thinker(self.recording.match, seat, level, self._chance())

    def _chance(self) -> Chance:
        """It depends on the step alone, so that saving, loading and undo change nothing."""
        return bot_chance(self.recording.seed + self.moment)
