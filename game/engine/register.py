"""Tables of rulesets and layouts that fill themselves when they are first used.

Importing the games takes a good part of start-up, and the menu can open without them.
"""

from collections.abc import Callable, Iterator, MutableMapping
from typing import TypeVar

T = TypeVar("T")
_fillers: list[Callable[[], None]] = []


def fill_when_needed(filler: Callable[[], None]) -> None:
    _fillers.append(filler)


class Register(MutableMapping[str, T]):
    def __init__(self) -> None:
        self._entries: dict[str, T] = {}

    @property
    def _filled(self) -> dict[str, T]:
        while _fillers:
            _fillers.pop()()
        return self._entries

    def __getitem__(self, name: str) -> T:
        return self._filled[name]

    def __setitem__(self, name: str, entry: T) -> None:
        self._filled[name] = entry

    def __delitem__(self, name: str) -> None:
        del self._filled[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._filled)

    def __len__(self) -> int:
        return len(self._filled)
