"""Runs a match at a human pace: bots think, events are acted out, people get their turn."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any

from game.art import palette
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.match import IllegalAction, Match, Start
from game.engine.track import Track
from game.play.seats import Seat, bot_action, bot_chance
from game.view.animation import Animation, advance

# A bot that answers within this never shows as thinking.
PATIENCE = 0.01
MOST_STEPS_A_FRAME = 20
SKIPPED_FRAME = 0.25
LOG_LENGTH = 60


class Director:
    def __init__(self, track: Track, seats: Sequence[Seat], seed: int) -> None:
        self.track, self.seats = track, seats
        start = Start([seat.racer_id for seat in seats], seed)
        self.match: Match[Any]
        self.match, opening = track.ruleset.match.start(track, start, recording=True)
        self.view = track.ruleset.view(self.match, seats, self.submit)
        prepared = track.ruleset.match(track, track.ruleset.match.prepare(track, start))
        self.view.show(prepared)
        self.log: deque[str] = deque(maxlen=LOG_LENGTH)
        self.turn: int | None = None
        """The seat that is deciding, or whose action is being shown."""
        self.covered = False
        """Whether `turn` is a person who has yet to say that the others look away."""
        self._bots = bot_chance(seed)
        self._thought: Future[Action] | None = None
        self._animation: Animation | None = self._act_out(opening)

    @property
    def animating(self) -> bool:
        return self._animation is not None

    @property
    def over(self) -> bool:
        return self.match.finished and not self.animating

    def update(self, seconds: float) -> bool:
        """True if anything may have changed."""
        changed = False
        for _ in range(MOST_STEPS_A_FRAME):
            if self._animation:
                self.view.effects.strokes.clear()
                if advance(self._animation, seconds):
                    return True
                self._animation = None
            elif self._thought:
                if not wait([self._thought], PATIENCE).done:
                    break
                action, self._thought = self._thought.result(), None
                self._take(action)
            elif self.over or self.covered or self.view.acting is not None:
                break
            else:
                self._next_turn()
            changed = True
        return changed

    def skip(self) -> None:
        """Finish showing the action under way."""
        while self._animation and advance(self._animation, SKIPPED_FRAME):
            pass
        self.view.effects.strokes.clear()

    def uncover(self) -> None:
        self.covered, self.view.acting = False, self.turn

    def submit(self, action: Action) -> None:
        if self.view.acting is None:
            return
        try:
            self._take(action)
        except IllegalAction as refusal:
            self.view.notice = (str(refusal), palette.BAD)

    def _take(self, action: Action) -> None:
        assert self.turn is not None
        events = self.match.act(self.turn, action)
        self.view.acting = self.view.notice = None
        self._animation = self._act_out(events)

    def _act_out(self, events: Sequence[Event]) -> Animation:
        for event in events:
            sentence = self.view.describe(event)
            yield from self.view.animate(event)
            if sentence:
                self.log.append(sentence)
        self.view.show(self.match.copy())

    def _next_turn(self) -> None:
        # In a simultaneous choice bots go first, so that nobody waits for them afterwards.
        seat = self.turn = min(self.match.deciding(), key=lambda s: self.seats[s].is_person)
        if not self.seats[seat].is_person:
            self._thought = Future()
            # A daemon, so that the window can close while a bot thinks.
            Thread(target=self._think, args=(seat, self._thought), daemon=True).start()
        elif self.view.is_secret(seat) and sum(other.is_person for other in self.seats) > 1:
            self.covered = True
        else:
            self.uncover()

    def _think(self, seat: int, thought: Future[Action]) -> None:
        try:
            thought.set_result(bot_action(self.match, seat, self.seats[seat].player, self._bots))
        except Exception as error:
            thought.set_exception(error)
