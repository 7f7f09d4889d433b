"""The one file format of saves and replays: lines of JSON, in parts that are packed with gzip.

The first line holds the resolved track, the seats and the prepared state. Each other line is a
step, an undo, or how the match stands. A part ends with the last of those, so a part that was cut
off loses nothing before it. A file is shown and resumed without running any rule again.
"""

from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from game.engine.rules.help import NO_HELP, Help
from game.engine.rules.named_bots import BOT_ID
from game.formats.model import Id
from game.formats.stored import StoredKind, damaged, parse, unpack
from game.play.cup import CupRun
from game.play.recording.deltas import patched
from game.play.recording.steps import Step, Steps, read_step, round_set_by


class _Line(BaseModel):
    model_config = ConfigDict(defer_build=True)


class StoredSeat(_Line):
    player: Annotated[
        str, Field(pattern=f"^(human|guest|random|easy|normal|hard|[^/]{{1,200}}/{BOT_ID})$")
    ]
    racer: str
    name: Annotated[str, Field(max_length=200)]
    nickname: Annotated[str, Field(max_length=200)] = ""
    help: Help = NO_HELP
    face: Id | Literal[""] = ""
    profile: Annotated[str, Field(max_length=200)] = ""


class Standing(_Line):
    winners: list[int]
    summary: dict[str, Any]


class Undo(_Line):
    keep: Annotated[int, Field(ge=1)]
    """How many steps are left."""


class Head(_Line):
    title: str
    track: dict[str, Any]
    seats: Annotated[list[StoredSeat], Field(min_length=1, max_length=16)]
    seed: int
    cup: CupRun | None = None
    invitation: Annotated[str, Field(pattern=r"^[0-9a-f]{0,32}$")] = ""
    prepared: dict[str, Any]
    steps: list[Step] = Field(default_factory=list)
    """Those that are in this very line, as all are in format 1."""
    standing: Standing | None = None


def _into_lines(data: dict[str, Any]) -> dict[str, Any]:
    changes = (step["changes"] for step in data["steps"])
    if reduce(patched, changes, data["prepared"]) != data["state"]:
        raise ValueError("its parts do not agree")
    return {**data, "standing": {"winners": data["winners"], "summary": data["summary"]}}


MATCH_FILES = StoredKind("match", Head, [_into_lines])


@dataclass(frozen=True)
class MatchFile:
    head: Head
    steps: Steps
    winners: list[int]
    summary: dict[str, Any]
    cut_off: bool
    """Whether a last step was lost."""

    @property
    def round(self) -> int:
        return next(filter(None, map(round_set_by, reversed(self.steps))), 1)

    def result(self) -> dict[str, Any]:
        """As `scenario` prints it."""
        return {
            "finished": bool(self.winners),
            "winners": self.winners,
            "summary": self.summary,
            "events": [event for step in self.steps for event in step.events],
        }


def read_match(path: Path) -> MatchFile:
    """Raises `Unreadable`."""
    text, cut_off = unpack(path)
    first, *lines = text.split(b"\n")
    try:
        data = from_json(first)
    except ValueError:  # one value may be spread over many lines
        data, lines = parse(text, path, infinities=True), []
    head = MATCH_FILES.adopt(data, path)
    steps, standing, head.steps = Steps(head.steps), head.standing, []
    unconfirmed: list[bytes | Undo] = []
    for number, line in enumerate(lines, 2):
        try:
            if line.startswith(b'{"winners"'):
                standing = Standing.model_validate_json(line)
                for each in unconfirmed:
                    steps.cut_to(each.keep) if isinstance(each, Undo) else steps.append(each)
                unconfirmed.clear()
            elif line.startswith(b'{"keep"'):
                unconfirmed.append(Undo.model_validate_json(line))
            elif line.strip() and read_step(line):
                unconfirmed.append(line)
        except ValidationError:
            if number <= len(lines):
                raise damaged(path, f"line {number}") from None
            cut_off = True
    if standing is None or not steps:
        raise damaged(path, "steps")
    return MatchFile(head, steps, standing.winners, standing.summary, cut_off or bool(unconfirmed))
