"""A match and its whole past, for undo, saves and replays."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

from game.content.frozen import freeze, thaw
from game.content.loader import Loader
from game.engine.faults import ScriptFault
from game.engine.rules.actions import Action, read_action
from game.engine.rules.events import Event
from game.engine.rules.match import Match, Start
from game.engine.rules.track import Track
from game.formats.problems import BadInput, Problems
from game.formats.stored import damaged
from game.play.cup import CupRun
from game.play.recording.deltas import Delta, patched
from game.play.recording.match_file import MatchFile
from game.play.recording.sentences import with_sentences
from game.play.recording.states import StateReader, StateWatcher, adapter_of, state_json
from game.play.recording.steps import Step, Steps, as_json
from game.play.seats import Seat
from game.words import ENGLISH, SPOKEN, speaking

# Any state is reached from a kept one in fewer steps than this.
STATE_KEPT_EVERY = 64
STEPS_WITH_OBJECTS = 64


class Recording:
    """Moment 0 is the prepared state, and moment N the state after N steps.

    The rules run in English, so that a script hears the same whoever is playing.
    """

    def __init__(self, track: Track, seats: Sequence[Seat], start: Start) -> None:
        self.track, self.seats, self.seed = track, list(seats), start.seed
        self.cup: CupRun | None = None
        self.invitation = ""
        """With guests, the name of the file that holds their links. It is no secret itself."""
        self.steps = Steps()
        self.rewinds: list[int] = []
        """The moment that each undo went back to."""
        self._frozen: dict[str, Any] | None = None
        # A mod's event need not survive JSON whole, so the latest are kept as they were made.
        self._objects: dict[int, Sequence[Event]] = {}
        with speaking(ENGLISH):
            self.match: Match[Any] = track.ruleset.match._just_prepared(track, start, True)
        self.prepared = state_json(self.match.state)
        self._reader = StateReader(type(self.match.state))
        self._kept, self._last = [self.prepared], (0, self.prepared)

    @classmethod
    def begin(cls, track: Track, seats: Sequence[Seat], start: Start) -> Self:
        recording = cls(track, seats, start)
        match = recording.match
        recording._watcher = StateWatcher(match.state)
        recording._add(None, None, *_recorded(match, recording._watcher, match._run_opening))
        return recording

    @classmethod
    def restore(cls, file: MatchFile, path: Path, loader: Loader) -> Self:
        """The file's ruleset must be registered. Raises `Unreadable` if the file is damaged."""
        head = file.head
        try:
            track = thaw(head.track, loader)
            seats = [
                Seat(
                    s.player, s.racer, track.racers[s.racer], s.nickname, s.help, s.face, s.profile
                )
                for s in head.seats
            ]
            recording = cls(track, seats, Start([seat.racer for seat in head.seats], head.seed))
            recording._take_over(file)
        except ScriptFault:
            raise
        except Exception as error:
            # The ruleset's own code reads these values, and may fail on them in any way.
            raise damaged(path, type(error).__name__) from error
        return recording

    def _take_over(self, file: MatchFile) -> None:
        self.cup, self.steps, self._frozen = file.head.cup, file.steps[:], file.head.track
        self.prepared, self.invitation = file.head.prepared, file.head.invitation
        self._kept, self._last = [self.prepared], (0, self.prepared)
        self._go_on(self.match_at(len(self.steps)))
        self.match.summary()  # fails on a node whose position is none of this layout's
        seats = self.match.seats
        sound = (
            len(seats) == len(self.seats)
            and all(step.seat in seats for step in self.steps[1:])
            and all(seat in seats for seat in (*file.winners, *self.match.deciding()))
            and self.match.state.winners == file.winners
            and (self.match.finished or self.match.legal_actions(self.match.deciding()[0]))
        )
        if not sound:
            raise ValueError("its parts do not agree")

    def _go_on(self, match: Match[Any]) -> None:
        self.match, self._watcher = match, StateWatcher(match.state)

    @property
    def frozen_track(self) -> dict[str, Any]:
        return self._frozen or self.track.derived(freeze)

    def act(self, seat: int, action: Action) -> list[Event]:
        """If the rules or a script fail halfway, the match is put back as it was."""
        try:
            events, changes, marks = _recorded(
                self.match, self._watcher, self.match.act, seat, action
            )
            self._add(seat, action, events, changes, marks)
        except BaseException:
            self.rewind(len(self.steps))
            raise
        return events

    def _add(
        self,
        seat: int | None,
        action: Action | None,
        events: list[Event],
        changes: Delta,
        marks: list[int],
    ) -> None:
        step = Step(
            seat, action and as_json(action)[0], False, marks, {}, events=[], changes=changes
        )
        for index, event in enumerate(events):
            written, sentences = as_json(event)
            step.events.append(written)
            step.final |= event.reveals
            if sentences:
                step.sentences[index] = sentences
        for change in changes:
            step.final |= change[0][0] == "chance"
        number = len(self.steps)
        self._objects[number] = tuple(events)
        self._objects.pop(number - STEPS_WITH_OBJECTS, None)
        self.steps.append(step)

    def go_on_with(self, track: Track) -> None:
        """Switch to the same track with other scripts."""
        self.track, self._frozen = track, None
        self._go_on(self.match.on(track))

    def _state_at(self, moment: int) -> Any:
        kept = min(moment // STATE_KEPT_EVERY, len(self._kept) - 1)
        at, state = kept * STATE_KEPT_EVERY, self._kept[kept]
        if at <= self._last[0] <= moment:
            at, state = self._last
        for number in range(at + 1, moment + 1):
            state = patched(state, self.steps[number - 1].changes)
            if number == len(self._kept) * STATE_KEPT_EVERY:
                self._kept.append(state)
        self._last = moment, state
        return state

    def _match_in(self, state: Any) -> Match[Any]:
        match: Match[Any] = self.track.ruleset.match(
            self.track, self._reader.read(state), recording=True
        )
        return match

    def match_at(self, moment: int) -> Match[Any]:
        return self._match_in(self._state_at(moment))

    def events_of(self, step: int) -> list[Event]:
        """In the language that is spoken now. Those that only absent code knows are left out."""
        return [event for event in self._events_of(step) if event is not None]

    def _events_of(self, number: int) -> Iterator[Event | None]:
        step, objects = self.steps[number], self._objects.get(number)
        kinds = self.track.event_kinds
        for index, written in enumerate(step.events):
            event = objects[index] if objects else None
            if event is None and (kind := kinds.get(str(written.get("type")))):
                event = adapter_of(kind).validate_python(written)
            sentences = step.sentences.get(index)
            yield with_sentences(event, sentences) if event is not None and sentences else event

    def events_with_states(self, step: int) -> Iterator[tuple[Event, Match[Any] | None]]:
        """Each event with the match as it then stood, if that is known."""
        changes, marks = self._marked(step)
        state, spans = self._state_at(step) if marks else None, pairwise([0, *marks])
        for event in self._events_of(step):
            if span := next(spans, None):
                state = patched(state, changes[slice(*span)])
            if event is not None:
                yield event, self._match_in(state) if span else None

    def _marked(self, number: int) -> tuple[Delta, list[int]]:
        """Format 1 has no marks. They are found by acting again, if that gives the same events."""
        step = self.steps[number]
        if step.marks or not (step.events and self.match.records_each_event):
            return step.changes, step.marks
        match = self.match_at(number)
        read = read_action(step.action, self.track.ruleset.actions, Problems()) if number else None
        run = (match.act, step.seat, read[1]) if read else (match._run_opening,)
        with suppress(BadInput):
            events, changes, marks = _recorded(match, StateWatcher(match.state), *run)
            if [event.to_json() for event in events] == step.events:
                return changes, marks
        return step.changes, [len(step.changes)] * len(step.events)

    def undo_moment(self, *, past_chance: bool) -> int | None:
        """The moment before a person's last action, unless a roll or a reveal came since."""
        if not any(seat.is_person for seat in self.seats):
            return None
        for moment in range(len(self.steps) - 1, 0, -1):
            step = self.steps[moment]
            if step.final and not past_chance:
                break
            if self.seats[step.seat or 0].is_person:
                return moment
        return None

    def rewind(self, moment: int) -> None:
        self.match.state = self.match_at(moment).state
        self._go_on(self.match)
        if moment < len(self.steps):
            self.rewinds.append(moment)
            self.steps.cut_to(moment)
            del self._kept[moment // STATE_KEPT_EVERY + 1 :]


def _recorded(
    match: Match[Any], watcher: StateWatcher, run: Callable[..., list[Event]], *arguments: Any
) -> tuple[list[Event], Delta, list[int]]:
    """The events of a piece of play, its changes, and how many of those came before each event."""
    changes: Delta = []
    marks: list[int] = []

    def mark() -> None:
        changes.extend(watcher.changes(match.state))
        marks.append(len(changes))

    match._on_event = mark if match.records_each_event else None
    spoken = SPOKEN.set(ENGLISH)
    try:
        events = run(*arguments)
    finally:
        match._on_event = None
        SPOKEN.reset(spoken)
    return events, changes + watcher.changes(match.state), marks
