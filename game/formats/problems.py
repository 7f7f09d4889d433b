"""Located errors and warnings, collected so that one never hides another."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.words import printable


class Place(NamedTuple):
    """A file, and a line and column that count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    severity: Literal["error", "warning"]
    message: str
    lacks: str | None = field(default=None, compare=False)
    """The key, token type or terrain whose absence is the fault. The editor offers its tool."""

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.severity}: {self.message}")


class Problems:
    """Messages say what is wrong and then, after a semicolon, what would be right."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found = set(found)

    def error(self, place: Place, message: str, *, lacks: str | None = None) -> None:
        self._found.add(Problem(place, "error", message, lacks))

    def warning(self, place: Place, message: str, *, lacks: str | None = None) -> None:
        self._found.add(Problem(place, "warning", message, lacks))

    def extend(self, others: Iterable[Problem]) -> None:
        self._found.update(others)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if problem.severity == "error"]

    def raise_errors(self) -> None:
        if self.errors:
            raise ContentError(self)

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))

    def __len__(self) -> int:
        return len(self._found)


class BadInput(Exception):
    """Something that the user can mend. Its message is shown with no traceback."""


class ContentError(BadInput):
    """One or more files have errors."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))
