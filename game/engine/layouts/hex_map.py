"""The file of a hex map."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from game.formats.maps import MapFile
from game.formats.model import Colour, Degrees, Id, Model, Name, Pair, folded
from game.formats.tokens import Side
from game.words import suggestion

MOST_ACROSS = 100
MOST_EDGES = 5_000
MOST_SCENERY = 2_000

Terrain = Literal["road", "barrier", "crater", "closed"]
Texture = Literal["none", "gravel", "paving", "grass", "bushes", "waves"]
Border = Literal["none", "kerb", "fence", "hedge", "rocks", "surf"]
Nudge = Annotated[float, Field(ge=-2, le=2)]
Coordinate = Annotated[int, Field(ge=-10_000, le=10_000)]
HexSpot = Annotated[tuple[Coordinate, Coordinate], Pair]


class Scatter(Model):
    """Small pictures strewn over a ground, the same way every time."""

    images: list[Id] = Field(min_length=1, max_length=20)
    share: Annotated[float, Field(ge=0, le=1)] = 0.2
    """Of the ground's hexes, the share that get one."""
    size: Annotated[float, Field(gt=0, le=3)] = 0.6
    """In hexes."""


class Ground(Model):
    """What a character of `rows` stands for. Only `terrain` changes play."""

    terrain: Terrain
    name: Name | None = None
    """What the editor calls its brush."""
    colour: Colour | None = None
    """By default, that of its terrain, as are `texture` and `border`."""
    texture: Texture | None = None
    border: Border | None = None
    """What runs round it. Roads have none."""
    scatter: Scatter | None = None


class Scenery(Model):
    """A picture that changes nothing in play."""

    image: Id
    at: HexSpot
    size: Annotated[float, Field(gt=0, le=MOST_ACROSS)] = 1
    """Its longer side, in hexes."""
    angle: Degrees = 0
    nudge: Annotated[tuple[Nudge, Nudge], Pair] = (0, 0)
    """How far right and down from the middle of `at`, in hexes."""


def _spelt_out(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if folded(value) not in get_args(Terrain):
        raise ValueError(f'unknown terrain "{value}"; {suggestion(value, get_args(Terrain))}')
    return {"terrain": folded(value)}


class HexSide(Model):
    at: HexSpot
    side: Side


class HexMap(MapFile):
    rows: str
    """A block of text, one character for each hex. Spaces are ignored."""
    legend: dict[
        str, Annotated[Ground, BeforeValidator(_spelt_out, json_schema_input_type=Terrain | Ground)]
    ] = Field(default_factory=dict)
    """What more characters stand for. By default "." is road and "#" is barrier."""
    walls: list[HexSide] = Field(default_factory=list, max_length=MOST_EDGES)
    """Barriers on the edge between two hexes."""
    jumps: list[HexSide] = Field(default_factory=list, max_length=MOST_EDGES)
    """Edges that can be crossed one way only: out of `at`, through `side`."""
    scenery: list[Scenery] = Field(default_factory=list, max_length=MOST_SCENERY)
    """Painted in order. What is at a road hex lies flat, under the grid."""
