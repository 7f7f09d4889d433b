"""A match and its whole past, for undo, saves and replays."""

import gzip
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, Self

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from game.content.frozen import freeze, thaw
from game.content.loader import Loader
from game.content.writing import write_file
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.faults import ScriptFault
from game.engine.match import Match, Start
from game.engine.track import Track
from game.play.cup import CupRun
from game.play.deltas import delta, patched
from game.play.match_file import MATCH_FILES, MatchFile, Step
from game.play.seats import Seat
from game.play.stored import compact, damaged

_adapter: Any = cache(TypeAdapter)


class Recording:
    """Moment 0 is the prepared state, and moment N the state after N steps."""

    def __init__(self, track: Track, seats: Sequence[Seat], start: Start) -> None:
        self.track, self.seats, self.seed = track, list(seats), start.seed
        self.cup: CupRun | None = None
        self.steps: list[Step] = []
        self._frozen: dict[str, Any] | None = None
        self._encoded: list[str] = []
        prepared = track.ruleset.match.prepare(track, start)
        self._adapter = _adapter(type(prepared))
        self._states = [self._adapter.dump_python(prepared, mode="json")]

    @classmethod
    def begin(cls, track: Track, seats: Sequence[Seat], start: Start) -> Self:
        recording = cls(track, seats, start)
        recording.match, events = track.ruleset.match.start(track, start, recording=True)
        recording._add(None, None, events)
        return recording

    @classmethod
    def restore(cls, file: MatchFile, path: Path, loader: Loader) -> Self:
        """The file's ruleset must be registered. Raises `Unreadable` if the file is damaged."""
        try:
            track = thaw(file.track, loader)
            seats = [Seat(s.player, s.racer, track.racers[s.racer], s.nickname) for s in file.seats]
            recording = cls(track, seats, Start([seat.racer for seat in file.seats], file.seed))
            recording._take_over(file)
        except ScriptFault:
            raise
        except Exception as error:
            # The ruleset's own code reads these values, and may fail on them in any way.
            raise damaged(path, type(error).__name__) from error
        return recording

    def _take_over(self, file: MatchFile) -> None:
        self.cup, self.steps, self._frozen = file.cup, list(file.steps), file.track
        self._states = [file.prepared]
        for step in self.steps:
            self._states.append(patched(self._states[-1], step.changes))
        self.match = self.match_at(len(self.steps))
        seats = self.match.seats
        sound = (
            self._states[-1] == file.state
            and len(seats) == len(self.seats)
            and all(step.seat in seats for step in self.steps[1:])
            and all(seat in seats for seat in (*file.winners, *self.match.deciding()))
            and self.match.state.winners == file.winners
            and (self.match.finished or self.match.legal_actions(self.match.deciding()[0]))
        )
        if not sound:
            raise ValueError("its parts do not agree")

    def act(self, seat: int, action: Action) -> list[Event]:
        """If the rules or a script fail halfway, the match is put back as it was."""
        before = self.match.copy()
        try:
            events = self.match.act(seat, action)
        except BaseException:
            self.match.state = before.state
            raise
        self._add(seat, action, events)
        return events

    def _add(self, seat: int | None, action: Action | None, events: Sequence[Event]) -> None:
        old, new = self._states[-1], self._adapter.dump_python(self.match.state, mode="json")
        step = Step.model_construct(
            seat=seat,
            action=action and action.to_json(),
            events=[event.to_json() for event in events],
            changes=delta(old, new),
            final=old["chance"] != new["chance"] or any(event.reveals for event in events),
        )
        self.steps.append(step)
        self._states.append(patched(old, step.changes))

    def go_on_with(self, track: Track) -> None:
        """Switch to the same track with other scripts."""
        self.match, self.track, self._frozen = self.match.on(track), track, None

    def match_at(self, moment: int) -> Match[Any]:
        state = self._adapter.validate_json(compact(self._states[moment]))
        return self.track.ruleset.match(self.track, state, recording=True)

    def events_of(self, step: int) -> list[Event]:
        """Events of a kind that only absent code knows are left out."""
        kinds = _event_kinds(self.track.ruleset.match)
        return [
            _adapter(kinds[event["type"]]).validate_python(event)
            for event in self.steps[step].events
            if event.get("type") in kinds
        ]

    def undo_moment(self, *, past_chance: bool) -> int | None:
        """The moment before a person's last action, unless a roll or a reveal came since."""
        for moment in range(len(self.steps) - 1, 0, -1):
            step = self.steps[moment]
            if step.final and not past_chance:
                break
            if self.seats[step.seat or 0].is_person:
                return moment
        return None

    def rewind(self, moment: int) -> None:
        del self.steps[moment:], self._encoded[moment:], self._states[moment + 1 :]
        self.match.state = self.match_at(moment).state

    def save(self, path: Path, *, tight: bool = True) -> None:
        """Each step is encoded only once, since a match is saved after every action."""
        self._encoded += [compact(dict(step)) for step in self.steps[len(self._encoded) :]]
        seats = [
            {"player": s.player, "racer": s.racer_id, "name": s.name, "nickname": s.nickname}
            for s in self.seats
        ]
        rest = {
            **MATCH_FILES.header(),
            "title": self.track.name,
            "seats": seats,
            "seed": self.seed,
            "cup": to_jsonable_python(self.cup),
            "winners": self.match.state.winners,
            "summary": to_jsonable_python(self.match.summary()),
            "track": self._frozen or self.track.derived(freeze),
            "prepared": self._states[0],
            "state": self._states[-1],
        }
        text = f'{compact(rest)[:-1]},"steps":[{",".join(self._encoded)}]}}'
        write_file(path, gzip.compress(text.encode(), 9 if tight else 1, mtime=0))


def _event_kinds(match: type[Match[Any]]) -> dict[str, type[Event]]:
    """Two rulesets may name an event alike; the class nearest to this one's rules wins."""

    def nearness(kind: type[Event]) -> int:
        parts = zip(kind.__module__.split("."), match.__module__.split("."), strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], parts)))

    return {kind.type: kind for kind in sorted(_descendants(Event), key=nearness)}


def _descendants(kind: type[Event]) -> Iterator[type[Event]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)
