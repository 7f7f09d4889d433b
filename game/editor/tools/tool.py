"""What every tool can do. Points are on the board."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from game.art.canvas import Canvas
from game.editor.board.hits import thing_under
from game.editor.board.things import Thing
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect


@dataclass(frozen=True)
class Option:
    """A button under the board. With no id it is only words."""

    id: str
    label: str
    act: Callable[[], object] | None = None
    selected: bool = False
    about: str = ""
    apart: bool = False
    """It begins a group."""


class Tool(ABC):
    free: ClassVar[bool] = False
    """Whether the keyboard's cursor moves freely, not from square to square."""
    is_spent = False
    """It has done its one job, and Select takes over."""

    def __init__(self, bench: Workbench, id: str, title: str) -> None:
        self.bench, self.id, self.title = bench, id, title

    @abstractmethod
    def hint(self) -> str:
        """How to use it, in a sentence."""

    @abstractmethod
    def draw_icon(self, canvas: Canvas, box: Rect) -> None: ...

    def thing_at(self, point: Point) -> Thing | None:
        """What a click here would pick up, or a right click remove."""
        return thing_under(self.bench.things, point, self.bench.reach)

    def press(self, point: Point) -> bool:
        """False leaves the drag to pan the board."""
        return True

    def drag(self, point: Point) -> None:
        """The pointer moved after `press`."""

    def release(self, point: Point) -> None:
        """The file changes here, so that a whole drag is one step of undo."""

    def cancel(self) -> bool:
        """Drop what is half done. True if there was anything."""
        return False

    def turn_labels(self) -> tuple[str, str] | None:
        """What Q and E do to the tool itself, if anything."""
        return None

    def turn(self, steps: int) -> None:
        """Q is -1, and E is 1."""

    def options(self) -> list[Option]:
        labels = zip("qe", self.turn_labels() or (), (-1, 1), strict=False)
        return [Option(key, label, partial(self.turn, steps)) for key, label, steps in labels]

    def choices(self, habit: str, labels: dict[str, tuple[str, str]]) -> list[Option]:
        """A button for each value of a habit, given with its label and what it does."""
        habits = self.bench.habits
        first, *rest = (
            Option(
                f"as-{value}",
                label,
                partial(setattr, habits, habit, value),
                getattr(habits, habit) == value,
                about,
            )
            for value, (label, about) in labels.items()
        )
        return [replace(first, apart=True), *rest]

    def switch(self, habit: str, label: str, about: str) -> Option:
        on = getattr(self.bench.habits, habit)
        flip = partial(setattr, self.bench.habits, habit, not on)
        return Option(habit.replace("_", "-"), label, flip, on, about)

    def makes(self, what: str) -> bool:
        """Whether it puts this on the board: a key of the file, a token type or a terrain."""
        return False

    def ghosts(self, point: Point) -> list[Thing]:
        """What would be on the board if the button were let go here."""
        return []

    def mark_ground(self, canvas: Canvas, point: Point) -> None:
        """Draw on the map, under the tokens."""

    def mark(self, canvas: Canvas, point: Point) -> None:
        """Draw over the board."""


class Pen(Tool, ABC):
    """Gathers one freehand stroke."""

    free = True

    def __init__(self, bench: Workbench, id: str, title: str) -> None:
        super().__init__(bench, id, title)
        self._stroke: list[Point] = []

    def press(self, point: Point) -> bool:
        self._stroke = [point]
        return True

    def drag(self, point: Point) -> None:
        if self._stroke and math.dist(self._stroke[-1], point) > self.bench.reach / 2:
            self._stroke.append(point)

    def cancel(self) -> bool:
        stroke, self._stroke = self._stroke, []
        return bool(stroke)
