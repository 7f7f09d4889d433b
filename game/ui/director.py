"""Runs a match at a human pace: bots think, events are acted out, people get their turn."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any

from game.art import palette
from game.engine.actions import Action
from game.engine.match import IllegalAction, Match
from game.play.recording import Recording
from game.play.seats import bot_action, bot_chance
from game.ui.playback import Playback
from game.words import tr

# A bot that answers within this never shows as thinking.
PATIENCE = 0.004
MOST_STEPS_A_FRAME = 20
HINT_LEVEL = "hard"


class Director(Playback):
    def __init__(self, recording: Recording, on_change: Callable[[], None] = lambda: None) -> None:
        super().__init__(recording)
        self.on_change = on_change
        """Called whenever the recording has changed, before that is shown."""
        self.covered = False
        """Whether `turn` is a person who has yet to say that the others look away."""
        self.held = False
        """While true, nobody gets a turn."""
        self._thought: Future[Action] | None = None
        self._hint: Future[Action] | None = None
        if len(recording.steps) == 1:
            self._act_out(0, recording.events_of(0))
        else:
            self.jump_to(len(recording.steps))

    @property
    def match(self) -> Match[Any]:
        return self.recording.match

    @property
    def bots_turn(self) -> bool:
        """Whether what is being shown involves no person."""
        seat = self.view.spotlight(self.turn) if self.animating else self.turn
        return seat is not None and not self.seats[seat].is_person

    def headline(self) -> tuple[int | None, str]:
        if self.view.acting is not None:
            return self.turn, self.view.prompt(self.view.acting)
        if self.over or self.animating:
            return super().headline()
        if self.held:
            return None, ""
        return self.turn, tr("is getting ready…") if self.covered else tr("is thinking…")

    def update(self, seconds: float) -> bool:
        """True if anything may have changed."""
        changed = self.animating
        if self._hint and wait([self._hint], PATIENCE).done:
            self.view.hint, self._hint, changed = self._hint.result(), None, True
        for _ in range(MOST_STEPS_A_FRAME):
            if self._animate(seconds):
                break
            if self._thought:
                if not wait([self._thought], PATIENCE).done:
                    break
                thought, self._thought = self._thought, None
                self._take(thought.result())
            elif self.over or self.held or self.covered or self.view.acting is not None:
                break
            else:
                self._next_turn()
            changed = True
        return changed

    def uncover(self) -> None:
        self.covered, self.view.acting = False, self.turn

    def submit(self, action: Action) -> None:
        if self.view.acting is None:
            return
        try:
            self._take(action)
        except IllegalAction as refusal:
            self.view.notice = (str(refusal), palette.BAD)

    def ask_for_hint(self) -> None:
        if self.view.acting is not None and self._hint is None:
            self._hint = self._ask(self.view.acting, HINT_LEVEL)

    def rewind(self, moment: int) -> None:
        self.recording.rewind(moment)
        self.on_change()
        self.start_over()

    def start_over(self) -> None:
        """Drop whatever was under way, and go on from the match as it stands."""
        self._thought = self._hint = None
        self.covered = False
        self.jump_to(len(self.recording.steps))

    def _take(self, action: Action) -> None:
        assert self.turn is not None
        events = self.recording.act(self.turn, action)
        self._hint = None
        self._act_out(len(self.recording.steps) - 1, events)
        self.on_change()

    def _next_turn(self) -> None:
        # In a simultaneous choice bots go first, so that nobody waits for them afterwards.
        seat = self.turn = min(self.match.deciding(), key=lambda s: self.seats[s].is_person)
        if not self.seats[seat].is_person:
            self._thought = self._ask(seat, self.seats[seat].player)
        elif self.view.is_secret(seat) and sum(other.is_person for other in self.seats) > 1:
            self.covered = True
        else:
            self.uncover()

    def _ask(self, seat: int, level: str) -> Future[Action]:
        answer: Future[Action] = Future()
        match = self.match.copy()
        # Chance depends on the step alone, so that saving, loading and undo change nothing.
        chance = bot_chance(self.recording.seed + len(self.recording.steps))

        def think() -> None:
            try:
                answer.set_result(bot_action(match, seat, level, chance))
            except Exception as error:
                answer.set_exception(error)

        # A daemon, so that the window can close while a bot thinks.
        Thread(target=think, daemon=True).start()
        return answer
