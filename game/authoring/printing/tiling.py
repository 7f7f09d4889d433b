"""How a board is shared out over overlapping pages. All is in millimetres."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from string import ascii_uppercase

from game.engine.geometry import Rect
from game.formats.problems import BadInput

PAPERS = {"a4": (210.0, 297.0), "a3": (297.0, 420.0), "letter": (215.9, 279.4)}
MARGIN = 10.0
OVERLAP = 8.0
MOST_PAGES = 300


@dataclass(frozen=True)
class Tiling:
    bounds: Rect
    page: tuple[float, float]
    scale: float = 1
    """Below 1, the board is shrunk onto one page."""

    @property
    def window(self) -> Rect:
        """The part of a page that can show board."""
        return Rect(0, 0, *self.page).inset(MARGIN)

    @property
    def columns(self) -> int:
        return _pages_along(self.bounds.width * self.scale, self.window.width)

    @property
    def rows(self) -> int:
        return _pages_along(self.bounds.height * self.scale, self.window.height)

    @property
    def count(self) -> int:
        return self.rows * self.columns

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Each page's row and column, in reading order."""
        return product(range(self.rows), range(self.columns))

    def part(self, row: int, column: int) -> Rect:
        """What a page shows, from the board's top left and with y down."""
        width, height = self.window.width / self.scale, self.window.height / self.scale
        x, y = column * (width - OVERLAP), row * (height - OVERLAP)
        return Rect(x, y, min(width, self.bounds.width - x), min(height, self.bounds.height - y))

    def source(self, row: int, column: int) -> Rect:
        """The same part, as the layout measures it."""
        part = self.part(row, column)
        return part._replace(x=self.bounds.x + part.x, y=self.bounds.bottom - part.bottom)


def page_name(row: int, column: int) -> str:
    repeats, letter = divmod(row, len(ascii_uppercase))
    return f"{ascii_uppercase[letter] * (repeats + 1)}{column + 1}"


def tiling_of(bounds: Rect, paper: str) -> Tiling:
    """Upright or sideways, whichever takes fewer pages."""
    width, height = PAPERS[paper]
    ways = (Tiling(bounds, (width, height)), Tiling(bounds, (height, width)))
    tiling = min(ways, key=lambda way: way.count)
    if tiling.count > MOST_PAGES:
        raise BadInput(
            f"error: at true size this board needs {tiling.count:,} pages, and the limit is "
            f"{MOST_PAGES}; use larger --paper, or add --fit"
        )
    return tiling


def one_page(bounds: Rect, paper: str) -> Tiling:
    """Upright or sideways, whichever shows it larger. The scale is a whole percentage."""

    def fitted(page: tuple[float, float]) -> Tiling:
        window = Tiling(bounds, page).window
        scale = min(1, window.width / bounds.width, window.height / bounds.height)
        return Tiling(bounds, page, math.floor(100 * scale) / 100 or 0.99 * scale)

    width, height = PAPERS[paper]
    return max(fitted((width, height)), fitted((height, width)), key=lambda way: way.scale)


def _pages_along(length: float, window: float) -> int:
    return max(1, math.ceil((length - OVERLAP) / (window - OVERLAP) - 1e-9))
