"""The places on a board that a playtest counts things at."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from game.engine.geometry import between
from game.engine.layouts import Layout
from game.engine.scene.nodes import Position
from game.words import tr

CELL = 10  # millimetres
MOST_CELLS_ACROSS = 130


class Spots:
    """Squares and hexes are spots as they are. A table is cut into small cells."""

    def __init__(self, layout: Layout[Any]) -> None:
        self.layout = layout
        bounds = layout.bounds
        probe = (bounds.centre[0] + 0.123, bounds.centre[1] + 0.123)
        self.cell: int | None = None
        if layout.position_at(probe) == probe:
            longer = max(bounds.width, bounds.height)
            self.cell = CELL * math.ceil(longer / MOST_CELLS_ACROSS / CELL)

    def of(self, at: Any) -> Position:
        """None if this is no position, as a field of an unknown event may well not be."""
        at = tuple(at) if isinstance(at, list) else at
        try:
            x, y = self.layout.point(at)
            hash(at)
            if self.cell:
                return (round(x / self.cell) * self.cell, round(y / self.cell) * self.cell)
        except (TypeError, ValueError, LookupError):
            return None
        return at

    def along(self, path: Sequence[Any]) -> Iterator[Position]:
        """Every spot on a path, some of them several times running."""
        if not self.cell:
            yield from map(self.of, path)
            return
        for start, end in pairwise(path):
            steps = math.ceil(2 * math.dist(start, end) / self.cell)
            yield from (self.of(between(start, end, step / steps)) for step in range(steps))
        yield from map(self.of, path[-1:])


def named(at: Position) -> str:
    """As a track's file would have it."""
    if isinstance(at, int):
        return tr("square {square}", square=at)
    return f"[{', '.join(f'{n:g}' for n in at)}]" if isinstance(at, tuple) else str(at)
