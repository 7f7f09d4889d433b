"""The steps of a match: who did what, what came of it, and how the state changed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

from game.engine.rules.actions import Action
from game.engine.rules.events import Event
from game.formats.stored import compact
from game.play.recording.sentences import sentences_in
from game.play.recording.states import adapter_of

MOST_REMEMBERED = 4096
_UNCHANGING = {int, str, bool, type(None)}
_remembered: dict[int, tuple[object, tuple[Any, dict[str, Any]]]] = {}


@dataclass(slots=True)
class Step:
    seat: int | None = None
    """None in the first step, which is what happened before anyone acted."""
    action: Any = None
    events: list[dict[str, Any]] = field(kw_only=True)
    changes: list[list[Any]] = field(kw_only=True)
    final: bool = False
    """Whether it threw dice or showed something hidden, so that undo stops at it."""
    marks: list[int] = field(default_factory=list)
    """For each event, how many of the changes came before it. Empty if that was not recorded."""
    sentences: dict[int, dict[str, Any]] = field(default_factory=dict)
    """By an event's index, then by its field."""

    def line(self) -> bytes:
        values = {key: getattr(self, key) for key in self.__dataclass_fields__}
        kept = {k: v for k, v in values.items() if v or k not in ("final", "marks", "sentences")}
        return compact(kept).encode()


class Steps(Sequence[Step]):
    """Those that have been written or read stay as text, which takes a tenth of the memory."""

    def __init__(self, steps: Iterable[Step | bytes] = ()) -> None:
        self._steps = list(steps)
        self.append = self._steps.append

    def __len__(self) -> int:
        return len(self._steps)

    @overload
    def __getitem__(self, index: int) -> Step: ...

    @overload
    def __getitem__(self, index: slice) -> "Steps": ...

    def __getitem__(self, index: int | slice) -> "Step | Steps":
        if isinstance(index, slice):
            return Steps(self._steps[index])
        step = self._steps[index]
        return step if isinstance(step, Step) else read_step(step)

    def lines(self, first: int = 0) -> list[bytes]:
        lines = [s if isinstance(s, bytes) else s.line() for s in self._steps[first:]]
        self._steps[first:] = lines
        return lines

    def cut_to(self, length: int) -> None:
        del self._steps[length:]


def read_step(line: bytes) -> Step:
    step: Step = adapter_of(Step).validate_json(line)
    return step


def round_set_by(step: Step) -> int | None:
    """The round that it began, if it began one."""
    rounds = (change[-1] for change in reversed(step.changes) if change[:1] == [["round"]])
    return next((number for number in rounds if isinstance(number, int)), None)


def as_json(value: Event | Action) -> tuple[Any, dict[str, Any]]:
    """With its sentences. Rules may use one small event many times, and it is written once."""
    if known := _remembered.get(id(value)):
        return known[1]
    written = value.to_json(), sentences_in(value)
    if vars(value) and _UNCHANGING.issuperset(map(type, vars(value).values())):
        if len(_remembered) >= MOST_REMEMBERED:
            _remembered.clear()
        _remembered[id(value)] = value, written  # kept alive, so that its id stays its own
    return written
