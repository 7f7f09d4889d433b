"""The parts of Tiled's format that matter here, under the names that its JSON gives them."""

from typing import Annotated, Literal

from pydantic import AliasChoices, BaseModel, Field

from game.authoring.tiled import limits

Coordinate = Annotated[int, Field(ge=-(2**31), le=2**31)]
Count = Annotated[int, Field(ge=0, le=2**32)]
Pixels = Annotated[float, Field(ge=-1e9, le=1e9)]


class Part(BaseModel):
    line: Count = 1
    """Where it stands in an XML file."""


class Chunk(Part):
    x: Coordinate = 0
    y: Coordinate = 0
    width: Count | None = None
    height: Count | None = None
    data: str | Annotated[list[int], Field(fail_fast=True)] | None = None


class Corner(BaseModel):
    x: Pixels = 0
    y: Pixels = 0


class MapObject(Part, Corner):
    id: Count = 0
    name: str = ""
    label: str = Field("", validation_alias=AliasChoices("class", "type"))
    gid: Count = 0
    """The tile that it shows, if any."""
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    """Degrees clockwise."""
    visible: bool = True
    template: str | None = None
    polygon: list[Corner] = Field(default_factory=list, fail_fast=True)
    polyline: list[Corner] = Field(default_factory=list, fail_fast=True)


class Layer(Chunk):
    type: str = "tilelayer"
    name: str = ""
    visible: bool = True
    offsetx: Pixels = 0
    offsety: Pixels = 0
    encoding: str | None = None
    compression: str | None = None
    chunks: list[Chunk] = Field(default_factory=list, fail_fast=True)
    objects: list[MapObject] = Field(default_factory=list, fail_fast=True)
    layers: list["Layer"] = Field(default_factory=list, fail_fast=True)


class TileEntry(Part):
    id: Count
    # Tiled 1.9 alone wrote "class".
    label: str = Field("", validation_alias=AliasChoices("class", "type"))


class Tileset(Part):
    firstgid: Count = 1
    source: str | None = None
    # Before Tiled 1.2, JSON had a mapping here, and no classes worth reading.
    tiles: Annotated[list[TileEntry], Field(fail_fast=True)] | dict[str, object] = []


class Template(Part):
    object: MapObject
    tileset: Tileset | None = None
    """The one that its object's `gid` counts in."""


class TiledMap(Part):
    width: Count = 0
    height: Count = 0
    tilewidth: Count = 0
    tileheight: Count = 0
    hexsidelength: Count = 0
    infinite: bool = False
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    layers: list[Layer] = Field(default_factory=list, fail_fast=True)
    tilesets: list[Tileset] = Field([], max_length=limits.TILESETS, fail_fast=True)
