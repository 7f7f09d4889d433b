"""Pictures that change nothing in play. A map and a track have the same keys for them."""

from typing import Annotated, Any

from pydantic import Field

from game.formats import limits
from game.formats.kinds.tokens import Position
from game.formats.model import Degrees, Id, Length, Model, Pair, Size, Spot

Nudge = Annotated[float, Field(ge=-200, le=200)]


class Scenery(Model):
    """A picture that changes nothing in play."""

    image: Id
    at: Position
    """A square, a point or a hex, as the layout has it."""
    size: Length | None = None
    """Its longer side: in squares, in hexes, or on a table in millimetres."""
    angle: Degrees = 0
    nudge: Annotated[tuple[Nudge, Nudge], Pair] = (0, 0)
    """How far right and down from the middle of `at`, in the units of `size`."""
    mirrored: bool = False
    """Its left and right are swapped, before it is turned."""


class Background(Model):
    """A picture that covers the board, under the course and the tokens."""

    image: Id
    offset: Spot = (0, 0)
    """How far right and up from the middle of the board, in millimetres."""
    scale: Annotated[float, Field(ge=0.01, le=100)] = 1
    """At 1 it just covers the board, or has its `size`."""
    size: Size | None = None
    """Width and height in millimetres, which may stretch it."""
    angle: Degrees = 0
    opacity: Annotated[float, Field(ge=0, le=1)] = 1
    """Below 1, the theme's ground shows through."""
    trace: bool = False
    """Show it only in the editor, to draw over."""


class Dressed(Model):
    theme: Any = None
    """A theme's id, a path relative to this file, or the theme itself. A track's wins."""
    dressed: bool | None = None
    """Whether the theme scatters its own scenery. It does unless a background is kept."""
    scenery: list[Scenery] = Field(default_factory=list, max_length=limits.SCENERY)
    """Pictures that change nothing in play, painted in order: the map's, then the track's."""
    background: Background | None = None
    """A picture under the course. A track's wins."""
