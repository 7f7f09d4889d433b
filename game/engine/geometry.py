"""Points in the plane. Angles are degrees, counter-clockwise from +x."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    """A box by its least corner: the top left on a screen, the bottom left on a board."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Rect":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def enclosing(cls, points: Sequence[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The greater y, which is the lower edge on a screen."""
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return (self.x + self.width / 2, self.y + self.height / 2)

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def inset(self, x: float, y: float | None = None) -> "Rect":
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width, self.height)

    def split_x(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """A left and a right part. A negative `width` measures the right one."""
        left = width if width >= 0 else self.width + width - gap
        rest = Rect(self.x + left + gap, self.y, self.width - left - gap, self.height)
        return self._replace(width=left), rest

    def split_y(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """An upper and a lower part. A negative `height` measures the lower one."""
        top = height if height >= 0 else self.height + height - gap
        rest = Rect(self.x, self.y + top + gap, self.width, self.height - top - gap)
        return self._replace(height=top), rest

    def columns(self, count: int, gap: float = 0, widest: float = math.inf) -> list["Rect"]:
        """Equal columns, centred if `widest` leaves room over."""
        width = min(widest, (self.width - gap * (count - 1)) / max(count, 1))
        x = self.centre[0] - (count * (width + gap) - gap) / 2
        return [Rect(x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float = math.inf) -> list["Rect"]:
        """Equal rows, from the top."""
        height = min(tallest, (self.height - gap * (count - 1)) / max(count, 1))
        return [Rect(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]


def towards(start: Point, angle: float, distance: float) -> Point:
    radians = math.radians(angle)
    return (start[0] + math.cos(radians) * distance, start[1] + math.sin(radians) * distance)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one angle to another, from -180 to 180."""
    return (end - start + 180) % 360 - 180


def between(start: Point, end: Point, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def nearest_on_segment(point: Point, start: Point, end: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * dx + (point[1] - start[1]) * dy
    return between(start, end, min(1, max(0, along / (dx * dx + dy * dy or 1))))


def smoothed(points: Sequence[Point], passes: int = 4) -> list[Point]:
    """A line with its corners cut round (Chaikin's method). Its ends stay."""
    line = list(points)
    for _ in range(passes):
        cuts = [between(a, b, share) for a, b in pairwise(line) for share in (0.25, 0.75)]
        line = [line[0], *cuts, line[-1]]
    return line
