"""The physical shape of a token on a table, and how it moves."""

from itertools import combinations
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.formats.model import Angle, Length, Millimetres, Model, Pair, Size, Spot

MOST_POINTS = 64
XY = tuple[float, float]


def _side(a: XY, b: XY, point: XY) -> float:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def _meet(a: XY, b: XY, c: XY, d: XY) -> bool:
    """Whether two sides cross or touch."""
    if any(max(a[i], b[i]) < min(c[i], d[i]) or max(c[i], d[i]) < min(a[i], b[i]) for i in (0, 1)):
        return False
    return _side(a, b, c) * _side(a, b, d) <= 0 and _side(c, d, a) * _side(c, d, b) <= 0


def _simple(points: tuple[XY, ...]) -> tuple[XY, ...]:
    """A point that is written twice in a row, or again at the end, counts once."""
    if not points:
        return points
    points = tuple(a for a, b in zip(points, points[1:] + points[:1], strict=True) if a != b)
    if len(points) < 3 or not any(_side(points[0], points[1], point) for point in points):
        raise ValueError("this polygon has no area; give it three points that are not in line")
    sides = list(zip(points, points[1:] + points[:1], strict=True))
    for one, other in combinations(sides, 2):
        neighbours = sides.index(other) - sides.index(one) in (1, len(sides) - 1)
        if not neighbours and _meet(*one, *other):
            a, b, c, d = (f"[{x:g}, {y:g}]" for x, y in (*one, *other))
            raise ValueError(
                f"this polygon crosses itself: the side from {a} to {b} meets the side from "
                f"{c} to {d}; list the points in order round the outline"
            )
    return points


def _around_zero(limits: XY) -> XY:
    least, most = sorted(limits)
    if not least <= 0 <= most or least == most:
        raise ValueError(
            "these limits count from where the token is placed, so they must differ and have 0 "
            "between them; write them like [-45, 90] or [0, 90]"
        )
    return (least, most)


Turn = Annotated[float, Field(ge=-360, le=360), Angle]
Acceleration = Annotated[float, Field(ge=-50_000, le=50_000)]


class Body(Model):
    """A physical shape on a table. Its own frame is `[ahead, left]` in millimetres."""

    shape: Literal["disc", "box", "polygon"] = "disc"
    diameter: Length = 30
    """Of a disc, in millimetres."""
    size: Size = (70, 20)
    """Of a box: its length along its angle, and its width."""
    points: Annotated[tuple[Spot, ...], Field(max_length=MOST_POINTS), AfterValidator(_simple)] = ()
    """Of a polygon: its corners in order, in its own frame."""
    mass: Annotated[float, Field(ge=0, le=1000)] = 0
    """0 fixes it to the table. A car weighs 1."""
    bounce: Annotated[float, Field(ge=0, le=2)] = 0.8
    """The share of speed kept in a bounce. Above 1 it kicks."""
    friction: Annotated[float, Field(ge=0.05, le=50)] = 1
    """How hard it brakes, as a multiple of the table's grip. A sensor brakes what is on it."""
    sensor: bool = False
    """Things pass over it instead of hitting it."""
    spin: bool = False
    """With a mass, it turns when it is struck off centre."""
    hinge: Spot | None = None
    """With a mass or a motor, it swings about this point of its own frame, which is pinned."""
    swing: Annotated[tuple[Turn, Turn], Pair, AfterValidator(_around_zero)] | None = None
    """How far a hinge or a motor turns, in degrees from its placed angle: [least, most]."""
    slide: Annotated[tuple[Millimetres, Millimetres], Pair, AfterValidator(_around_zero)] | None = (
        None
    )
    """With a mass or a motor, it moves only along its angle, this far: [back, ahead]."""
    spring: Annotated[float, Field(ge=0, le=10)] = 0
    """Draws a hinge or a slider back to where it was placed. At 1, that takes half a second."""
    motor: Annotated[float, Field(ge=-3600, le=3600)] = 0
    """While a flick runs, it turns at this many degrees a second, or slides at this many mm/s."""
    push: Acceleration = 0
    """A sensor speeds up what is on it, along its angle, in mm/s². The table's grip is 1500."""
    pull: Acceleration = 0
    """A sensor draws what is on it towards its middle, in mm/s². Below 0 it repels."""
    launch: Annotated[Millimetres, Field(ge=0)] = 0
    """What enters this sensor along its angle touches nothing for this many millimetres."""

    @model_validator(mode="after")
    def _has_its_outline(self) -> Self:
        if self.shape == "polygon" and not self.points:
            raise ValueError('a polygon needs "points", such as [[0, 0], [60, 0], [0, 40]]')
        return self

    @property
    def extent(self) -> XY:
        """The length and width of the least box about its own middle that holds it."""
        if self.shape == "polygon":
            xs, ys = zip(*self.points, strict=True)
            return (2 * max(map(abs, xs)), 2 * max(map(abs, ys)))
        return self.size if self.shape == "box" else (self.diameter, self.diameter)

    @property
    def moves(self) -> bool:
        """Whether a flick can move it."""
        return bool(self.motor or (self.mass and not self.sensor))
