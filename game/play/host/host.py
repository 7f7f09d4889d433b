"""Owns a match: its recording, bots, hints, undo and autosave. It needs no window."""

import re
import secrets
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, wait
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from game.engine.rules.actions import Action
from game.engine.rules.chance import Chance, is_sealed, sealed_seed
from game.engine.rules.match import IllegalAction, Start
from game.engine.rules.track import Track
from game.formats.problems import BadInput
from game.play.bots.thinking import Thinker, think_here
from game.play.host.secrecy import Feed
from game.play.host.undo import UndoRequest, request_for
from game.play.recording.recording import Recording
from game.play.recording.saves import Autosave
from game.play.seats import GUEST, Seat, bot_chance
from game.words import tr, translated

HINT_LEVEL, STAND_IN_LEVEL = "hard", "normal"
DAILY = "daily/"


class NotSaved(BadInput):
    """An action was taken back, since it could not be saved."""


class Thought(NamedTuple):
    seat: int
    moment: int
    answer: Future[Action]


def new_recording(
    track: Track, seats: Sequence[Seat], seed: int | None = None, order: Sequence[int] = ()
) -> Recording:
    """With guests, the dice cannot be worked out from those that have been seen."""
    if any(seat.player == GUEST for seat in seats):
        seed = sealed_seed(seed)
    racers, help = [seat.racer_id for seat in seats], [seat.help for seat in seats]
    seed = secrets.randbits(52) if seed is None else seed
    return Recording.begin(track, seats, Start(racers, seed, order=order, help=help))


def id_of_day(day: date) -> str:
    """That of the day's race, by which `day_of` knows it again."""
    return f"{DAILY}{day}"


def day_of(track: Track) -> str | None:
    """The date whose race this is, if it is one."""
    found = re.fullmatch(DAILY + r"(\d{4}-\d\d-\d\d)", track.id)
    return found[1] if found else None


def rematch_of(recording: Recording) -> Recording:
    """Everyone keeps their seat, and so their link. Whoever went first now goes last.

    A day's race is the same at every try.
    """
    if day_of(recording.track):
        again = new_recording(recording.track, recording.seats, recording.seed)
    else:
        first, *others = recording.match_at(1).starting_order()
        again = new_recording(recording.track, recording.seats, order=[*others, first])
    again.invitation = recording.invitation
    return again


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
        self.lent: set[int] = set()
        """People's seats that a bot plays for now."""
        self.undo_request: UndoRequest | None = None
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
            if seat in self.lent or not self.seats[seat].is_person:
                return seat
        return None

    @property
    def people(self) -> list[int]:
        """The seats that people are playing themselves."""
        return [n for n, seat in enumerate(self.seats) if seat.is_person and n not in self.lent]

    @property
    def guests(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.player == GUEST]

    def lend(self, seat: int, lent: bool) -> None:
        """Let a bot stand in for a person, or give the seat back."""
        self.lent = self.lent | {seat} if lent else self.lent - {seat}
        if self._thought and self._thought.seat == seat:
            self._thought.answer.cancel()
            self._thought = None
        if lent and self.undo_request:
            self.answer_undo([seat], agreed=True)
        self._tell_listeners()

    def rename(self, seat: int, nickname: str) -> None:
        if nickname != self.seats[seat].nickname:
            self.seats[seat] = replace(self.seats[seat], nickname=nickname)
            self._changed()

    def feed(self, viewer: int | None) -> Feed:
        """What a seat, or with None a spectator, may know."""
        return Feed(self.recording, viewer)

    def act(self, seat: int, action: Action, *, only_if_saved: bool = False) -> None:
        """Raises `IllegalAction`, with its reason in the caller's language, or `NotSaved`."""
        try:
            self.recording.act(seat, action)
        except IllegalAction as refusal:
            reason = seat in self.deciding and self.recording.match.refusal(seat, action)
            raise IllegalAction(reason or translated(refusal.args[0])) from None
        if self.autosave:
            self.save()
        if only_if_saved and self.save_failure:
            self.recording.rewind(self.moment - 1)
            raise NotSaved(tr("That was not done, since the host cannot save the match."))
        if self._thought or self._hints:
            self._drop_thoughts(acted=seat)
        self.undo_request = None
        self._tell_listeners()

    def think(self) -> Future[Action] | None:
        """Set the next bot thinking, while clients still show the last step."""
        if self._thought is None and (seat := self.next_bot) is not None:
            level = STAND_IN_LEVEL if seat in self.lent else self.seats[seat].player
            answer = self._thinker(self.recording.match, seat, level, self._chance())
            self._thought = Thought(seat, self.moment, answer)
        return self._thought.answer if self._thought else None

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
            chance = self._chance()
            if is_sealed(self.recording.seed):
                # With the bots' own stream, a hint could echo a bot's secret choice.
                chance = bot_chance(self.recording.seed + self.moment + (seat + 1 << 32))
            self._hints[seat] = self._thinker(self.recording.match, seat, HINT_LEVEL, chance)
        return self._hints[seat]

    def wait(self, seconds: float) -> None:
        """Until every bot and hint that was asked for has its answer."""
        wait([*self._hints.values(), *([self._thought.answer] if self._thought else [])], seconds)

    def undo_moment(self, *, past_chance: bool) -> int | None:
        return self.recording.undo_moment(past_chance=past_chance)

    def possible_undo(self, asking: Collection[int]) -> UndoRequest | None:
        """What `ask_undo` would ask for, for the people at one screen."""
        if self.finished or self.undo_request:
            return None
        return request_for(self.recording, asking, self.people)

    def ask_undo(self, asking: Collection[int]) -> None:
        """Take back their last action, once everyone whom that affects has agreed."""
        if request := self.possible_undo(asking):
            self.undo_request = request
            self.answer_undo(asking, agreed=True)

    def answer_undo(self, seats: Collection[int], *, agreed: bool) -> None:
        """One refusal ends the request, as does any action. The asker may withdraw it."""
        request = self.undo_request
        if request is None or not {request.seat, *request.waiting} & set(seats):
            return
        request = replace(request, waiting=request.waiting - set(seats))
        self.undo_request = request if agreed else None
        if agreed and not request.waiting:
            self.rewind(request.moment)
        else:
            self._tell_listeners()

    def rewind(self, moment: int) -> None:
        self.recording.rewind(moment)
        self.start_over()
        self._changed()

    def go_on_with(self, track: Track) -> None:
        """Switch to the same track with other scripts."""
        self.recording.go_on_with(track)
        self.start_over()
        self._tell_listeners()

    def start_over(self) -> None:
        """Drop whatever was under way, and go on from the match as it stands."""
        self.stop_thinking()
        self.undo_request = None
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
        self._tell_listeners()

    def _tell_listeners(self) -> None:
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

    def _chance(self) -> Chance:
        """It depends on the step alone, so that saving, loading and undo change nothing."""
        return bot_chance(self.recording.seed + self.moment)
