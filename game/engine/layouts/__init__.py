"""Layouts give meaning to a token's `at`, and place it on the board in millimetres, y up."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeVar

from game.engine.geometry import Point, Rect
from game.engine.layouts.dressing import Dressing
from game.engine.register import Register
from game.engine.scene.frames import Frame
from game.engine.scene.nodes import Node, Position
from game.formats.kinds.maps import MapFile
from game.formats.kinds.scenery import Scenery
from game.formats.model import Model
from game.formats.problems import Place, Problems

M = TypeVar("M", bound=MapFile)
# Millimetres, where scenery is measured in those.
USUAL_SCENERY = 60


class Layout(ABC, Generic[M]):
    name: ClassVar[str]
    map_model: ClassVar[type[MapFile]]
    position_model: ClassVar[type[Model]]
    """A model whose one field, `at`, has the type of this layout's positions."""
    token_size: ClassVar[float]
    """How wide a token is drawn when neither its look nor its body says."""
    child_frame: ClassVar[type[Frame]] = Frame
    """What a child's `at` means."""
    default_theme: ClassVar[str | None] = None
    """With none, it takes no theme."""
    theme_section: ClassVar[str] = ""
    """The key of a theme that paints it."""
    scenery_unit: ClassVar[float] = 1
    """The millimetres in one unit of scenery's `size` and `nudge`."""
    scenery_scale: ClassVar[float] = 1
    """How much larger a theme's scenery is drawn here than beside a road."""
    dressing: Dressing = Dressing()
    """Its theme, scenery and background. The loader sets it."""

    def __init__(self, map_file: M) -> None:
        """Must cope with any map that fits the model; `check` reports what is wrong with it."""
        self.map = map_file

    @property
    @abstractmethod
    def bounds(self) -> Rect:
        """All that is drawn."""

    @abstractmethod
    def point(self, at: Position) -> Point:
        """The middle of a position."""

    @abstractmethod
    def position_at(self, point: Point) -> Position:
        """The position under a point, or None."""

    @abstractmethod
    def off_board(self, at: Position) -> str | None:
        """Why this position is not on the board and what would be, or None if it is."""

    def check(self, problems: Problems) -> None:
        """Report faults of the map itself."""

    def images(self) -> Iterable[tuple[str, Place]]:
        """The ids of the images that the map names, for the loader to check."""
        return ()

    def scenery_box(self, scenery: Scenery) -> Rect:
        """The square that a piece of scenery is fitted in, before it is turned."""
        unit, (right, down) = self.scenery_unit, scenery.nudge
        side = scenery.size * unit if scenery.size else unit if unit > 1 else USUAL_SCENERY
        return Rect.around(self.point(scenery.at), side, side).moved(right * unit, -down * unit)

    def scenery_at(self, image: str, point: Point, side: float) -> dict[str, Any]:
        """The entry of `scenery` for a picture around a point, `side` millimetres across."""
        at, unit = self.nearest(point), self.scenery_unit
        x, y = self.point(at)
        digits = 2 if unit > 1 else None
        nudge = [round((point[0] - x) / unit, digits), round((y - point[1]) / unit, digits)]
        at = list(at) if isinstance(at, tuple) else at
        entry = {"image": image, "at": at, "size": round(side / unit, digits)}
        return {**entry, "nudge": nudge} if any(nudge) else entry

    def nearest(self, point: Point) -> Position:
        """Like `position_at`, for any point."""
        return self.position_at(point)

    def pose(self, node: Node) -> tuple[Point, float]:
        """Where a node's middle is drawn, and at what angle."""
        return self.point(node.at), node.angle

    def size_of(self, node: Node) -> tuple[float, float]:
        look, body = node.template.look, node.template.body
        if look.size:
            return look.size
        if body:
            return body.extent
        return (self.token_size, self.token_size)


LAYOUTS: Register[type[Layout[Any]]] = Register()
