"""Writes a recording as a match file: whole, or a step at a time."""

from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from game.content.writing import append_to_file, write_file
from game.engine.rules.match import Match
from game.formats.stored import compact, pack
from game.play.recording.match_file import MATCH_FILES
from game.play.recording.recording import Recording
from game.words import ENGLISH, speaking

QUICK, TIGHT = 1, 9


def write_match(recording: Recording, path: Path, level: int = TIGHT) -> int:
    """Returns the file's size. The last step is a part of its own, as if it had been appended."""
    *earlier, last = recording.steps.lines()
    head, ending = _head(recording), [last, _standing(recording.match)]
    if earlier:
        before = _standing(recording.match_at(len(earlier)))
        data = _part([head, *earlier, before], level) + _part(ending, level)
    else:
        data = _part([head, *ending], level)
    write_file(path, data)
    return len(data)


class Journal:
    """A match file that keeps up with its recording."""

    def __init__(self, recording: Recording, path: Path) -> None:
        self.recording, self.path = recording, path
        self._head: object = None
        self._size = self._steps = self._rewinds = 0

    def write(self) -> None:
        """Raises `BadInput`, and then adds what it missed the next time."""
        recording = self.recording
        head = (recording.track, tuple(recording.seats), recording.cup, recording.invitation)
        if head != self._head or not self._append():
            self._size = write_match(recording, self.path, QUICK)
        self._head, self._steps, self._rewinds = head, len(recording.steps), len(recording.rewinds)

    def _append(self) -> bool:
        recording = self.recording
        kept = min([self._steps, *recording.rewinds[self._rewinds :]])
        lines = [_line({"keep": kept})] if kept < self._steps else []
        lines += recording.steps.lines(kept)
        data = _part([*lines, _standing(recording.match)], QUICK) if lines else b""
        if appended := append_to_file(self.path, self._size, data):
            self._size += len(data)
        return appended


def _line(value: object) -> bytes:
    return compact(value).encode()


def _part(lines: list[bytes], level: int) -> bytes:
    return pack(b"\n".join([*lines, b""]), level)


def _standing(match: Match[Any]) -> bytes:
    with speaking(ENGLISH):
        summary = to_jsonable_python(match.summary())
    return _line({"winners": match.state.winners, "summary": summary})


def _head(recording: Recording) -> bytes:
    seats = [
        {"player": s.player, "racer": s.racer_id, "name": s.nickname or s.racer.name}
        | {"nickname": s.nickname}
        | ({"help": vars(s.help)} if s.help else {})
        | {key: value for key, value in (("face", s.face), ("profile", s.profile)) if value}
        for s in recording.seats
    ]
    return _line(
        {
            **MATCH_FILES.header(),
            "title": recording.track.name,
            "seats": seats,
            "seed": recording.seed,
            "cup": to_jsonable_python(recording.cup),
            **({"invitation": recording.invitation} if recording.invitation else {}),
            "track": recording.frozen_track,
            "prepared": recording.prepared,
        }
    )
