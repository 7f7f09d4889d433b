"""The file of a hex map."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game.formats.kinds.maps import MapFile
from game.formats.kinds.themes import Border, Preset, Scatter, Texture
from game.formats.kinds.tokens import Side
from game.formats.model import Colour, Model, Name, Pair, folded
from game.words import suggestion

MOST_ACROSS = 100
MOST_EDGES = 5_000

Terrain = Literal["road", "barrier", "crater", "closed"]
Coordinate = Annotated[int, Field(ge=-10_000, le=10_000)]
HexSpot = Annotated[tuple[Coordinate, Coordinate], Pair]
PRESETS: dict[Preset, Terrain] = {
    "road": "road",
    "trail": "road",
    "verge": "road",
    "barrier": "barrier",
    "woods": "barrier",
    "water": "barrier",
    "rock": "barrier",
    "closed": "closed",
    "crater": "crater",
}


class Ground(Model):
    """What a character of `rows` stands for. Only `terrain` changes play."""

    terrain: Terrain
    preset: Preset | None = None
    """Which of the theme's grounds it looks like. By default, that of its terrain."""
    name: Name | None = None
    """What the editor calls its brush."""
    colour: Colour | None = None
    """By default, that of its preset, as are `texture` and `border`."""
    texture: Texture | None = None
    border: Border | None = None
    """What runs round it. Roads have none."""
    scatter: Scatter | None = None


def _spelt_out(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if (word := folded(value)) not in PRESETS:
        raise ValueError(f'unknown terrain "{value}"; {suggestion(value, PRESETS)}')
    return {"terrain": PRESETS[word], "preset": None if PRESETS[word] == word else word}


class HexSide(Model):
    at: HexSpot
    side: Side


class HexMap(MapFile):
    rows: str
    """A block of text, one character for each hex. Spaces are ignored."""
    legend: dict[
        str, Annotated[Ground, BeforeValidator(_spelt_out, json_schema_input_type=Preset | Ground)]
    ] = Field(default_factory=dict)
    """What more characters stand for. By default "." is road and "#" is barrier."""
    walls: list[HexSide] = Field(default_factory=list, max_length=MOST_EDGES)
    """Barriers on the edge between two hexes."""
    jumps: list[HexSide] = Field(default_factory=list, max_length=MOST_EDGES)
    """Edges that can be crossed one way only: out of `at`, through `side`."""
