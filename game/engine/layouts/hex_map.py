"""The file of a hex map."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from game.formats.maps import MapFile
from game.formats.model import Model, Pair, folded
from game.formats.tokens import Side
from game.words import suggestion

MOST_ACROSS = 100
MOST_EDGES = 5_000

Terrain = Literal["road", "barrier", "crater", "closed"]
Coordinate = Annotated[int, Field(ge=-10_000, le=10_000)]
HexSpot = Annotated[tuple[Coordinate, Coordinate], Pair]


class Ground(Model):
    """What a character of `rows` stands for."""

    terrain: Terrain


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
