"""What has happened in a match, in words. Earlier steps are retold only when they are read."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from game.engine.rules.events import Event
from game.play.host.secrecy import Feed

# Nobody waits longer than this for their turn, but a seat that is out of the game never has one.
MOST_STEPS_SUMMED_UP = 60

Place = tuple[int, int]
"""Of a line: its step, and its number in that."""


class LogEntry(NamedTuple):
    text: str
    cause: str = ""
    """A second sentence, on who or what brought it about."""
    done_to: Collection[int] = ()
    """The seats that it befell. Unless it was in their own turn, they are told at their next."""


class Turn(NamedTuple):
    round: int
    seat: int | None
    """None for what belongs to the round as a whole."""


class Line(NamedTuple):
    turn: Turn
    entry: LogEntry


class Told(NamedTuple):
    """One step."""

    actor: int | None
    viewer: int | None
    events: Sequence[Event]
    lines: list[Line]


class Log:
    def __init__(self, feed: Callable[[], Feed], retell: Callable[[int], Told]) -> None:
        self._feed, self._retell = feed, retell
        self._told: dict[int, Told] = {}
        self.steps = 0
        """How many have been shown, or begun."""

    def begin(self, step: int, told: Told) -> None:
        """Its lines are added as they are shown."""
        self.steps, self._told[step] = step + 1, told

    def start_over(self, steps: int) -> None:
        self.steps, self._told = steps, {}

    def _step(self, step: int) -> Told:
        """As the present viewer may know it, who at one screen may not be the last."""
        feed, told = self._feed(), self._told.get(step)
        if told is None or told.viewer != feed.viewer:
            same = told if told and told.events == feed.events(step) else self._retell(step)
            told = self._told[step] = same._replace(viewer=feed.viewer)
        return told

    def lines_of(self, step: int) -> list[Line]:
        return self._step(step).lines

    def back(self, last: Place | None = None) -> Iterator[tuple[Place, Line]]:
        """From this line, or from the latest, to the first."""
        last = last or (self.steps, 0)
        for step in reversed(range(min(last[0] + 1, self.steps))):
            numbered = reversed(list(enumerate(self.lines_of(step))))
            yield from (((step, n), line) for n, line in numbered if (step, n) <= last)

    def on(self, first: Place = (0, 0)) -> Iterator[tuple[Place, Line]]:
        for step in range(first[0], self.steps):
            numbered = enumerate(self.lines_of(step))
            yield from (((step, n), line) for n, line in numbered if (step, n) >= first)

    def __iter__(self) -> Iterator[str]:
        return (line.entry.text for _, line in self.on())

    @property
    def latest(self) -> str:
        return next((line.entry.text for _, line in self.back()), "")

    def done_to(self, seat: int) -> list[LogEntry]:
        """Since the seat last acted, the earliest first."""
        first = max(0, self.steps - MOST_STEPS_SUMMED_UP)
        own = (n for n in reversed(range(first, self.steps)) if self._step(n).actor == seat)
        lines = (line for n in range(next(own, first), self.steps) for line in self.lines_of(n))
        return [entry for turn, entry in lines if seat in entry.done_to and turn.seat != seat]
