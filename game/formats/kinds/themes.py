"""A theme: how boards look. It has a section for each layout that it suits."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.formats.model import Colour, ContentFile, Id, Model, Name
from game.formats.problems import Place

Texture = Literal[
    "none",
    "gravel",
    "paving",
    "grass",
    "bushes",
    "waves",
    "dunes",
    "cracks",
    "snow",
    "craters",
    "stars",
    "sprinkles",
    "flowers",
]
Pattern = Literal[
    "none", "planks", "tiles", "chequers", "gingham", "stripes", "honeycomb", "plates", "rays"
]
Border = Literal["none", "kerb", "fence", "hedge", "rocks", "surf", "tyres", "drifts", "lights"]
Paving = Literal["plain", "asphalt", "cobbles", "planks", "ice", "panels", "sweets"]
Edging = Literal["none", "kerb", "stones", "drifts", "lights", "rope", "icing"]
Walling = Literal["stripes", "chequers", "hazard", "bricks", "tyres", "rope", "neon", "logs"]
Preset = Literal["road", "trail", "verge", "barrier", "woods", "water", "rock", "closed", "crater"]
Colours = Annotated[list[Colour], Field(min_length=1, max_length=12)]
Share = Annotated[float, Field(ge=0, le=1)]


class Ornament(Model):
    """A picture that the theme offers as scenery, and scatters over a bare board."""

    image: Id
    size: Annotated[float, Field(ge=5, le=200)] = 40
    """In millimetres beside a road, whose squares are 50 long. Other layouts scale it to suit."""
    share: Share = 0.05
    """How common it is: 0.25 makes a wood, and 0.01 a landmark. With 0 it is only offered."""
    flat: bool = False
    """It lies flat, so it may be scattered at any angle."""


class Surface(Model):
    colour: Colour
    pattern: Pattern = "none"
    """What is ruled over all of it."""
    accent: Colour | None = None
    """The pattern's second colour."""
    texture: Texture = "none"
    """The small marks that are strewn over it."""
    patches: list[Colour] = Field(default_factory=list, max_length=12)
    """The colours of large soft blotches."""


class RoadLooks(Model):
    ground: Surface
    """The land that the road runs through."""
    squares: Colours
    """The colours that the squares take in turn."""
    fork: Colours
    """The same, on forks."""
    run_off: Colours
    """The same, past the finish line."""
    paving: Paving = "plain"
    """What the squares are made of."""
    verge: Colour
    """The strip along both sides."""
    edging: Edging = "none"
    """What lines the verge."""
    edging_colours: Colours = Field(default_factory=lambda: ["#fffdf6"])
    start: Colour = "#cfc4ae"
    """The place where the cars line up."""
    bridge: Colour = "#c9c6be"
    """The parapets of bridges."""


class TableLooks(Model):
    rim: Colour
    """The table's edge."""
    ground: Surface
    """The table top, outside any ring of banners."""
    floor: Surface
    """Where the cars drive. A map's `surface` replaces its colour."""
    arena_image: Id | None = None
    """Printed over the floor of a table with no gates and no `surface`. Keep it pale."""
    walling: Walling = "stripes"
    """What banners are made of."""
    banners: Colours
    """The colours that banners take in turn, unless they have their own."""
    posts: Colour = "#c98f4e"
    """The blocks at the ends of banners."""
    rails: Colour = "#9fb4c2"
    """Rails that have no colour of their own."""


class Scatter(Model):
    """Small pictures strewn over a ground, the same way every time."""

    images: list[Id] = Field(min_length=1, max_length=20)
    share: Share = 0.2
    """Of the ground's hexes, the share that get one."""
    size: Annotated[float, Field(gt=0, le=3)] = 0.6
    """In hexes."""

    def named(self) -> Iterator[tuple[str, Place]]:
        return ((image, self.place("images", n)) for n, image in enumerate(self.images))


class Finish(Model):
    """How a ground of hexes looks."""

    name: Name | None = None
    """What the editor calls its brush."""
    colour: Colour
    texture: Texture = "none"
    border: Border = "none"
    """What runs round it. Roads have none."""
    scatter: Scatter | None = None
    landmarks: bool = False
    """Whether the theme's large scenery stands on it, where there is room."""


class HexLooks(Model):
    road: Finish
    """The main road."""
    trail: Finish | None = None
    """A second kind of road."""
    verge: Finish | None = None
    """A third kind of road."""
    barrier: Finish
    """The usual barrier."""
    woods: Finish | None = None
    """A barrier that is crowded with scenery."""
    water: Finish | None = None
    """A barrier that is liquid."""
    rock: Finish | None = None
    """A bare barrier."""
    closed: Finish | None = None
    """Ground that nothing enters."""
    crater: Finish | None = None
    """Where lava comes from."""
    walls: Colour = "#b9694c"
    """The walls on hexes' edges."""


class ThemeFile(ContentFile):
    kind: Literal["theme"] = "theme"
    name: Name = "Unnamed theme"
    description: str = ""
    extends: Id | None = None
    """The theme that this one starts from."""
    names: list[Name] = Field(default_factory=list, max_length=100)
    """Words in its spirit, from which generated tracks are named."""
    scenery: list[Ornament] = Field(default_factory=list, max_length=60)
    """What the editor offers, and what dresses a bare board. The first get the best places."""
    path: RoadLooks | None = None
    """How it paints a road."""
    table: TableLooks | None = None
    """How it paints a table."""
    hex: HexLooks | None = None
    """How it paints hexes: a preset for each kind of ground."""

    @property
    def layouts(self) -> list[str]:
        return [name for name in SECTIONS if getattr(self, name)]

    def images(self) -> Iterator[tuple[str, Place]]:
        yield from ((ornament.image, ornament.place("image")) for ornament in self.scenery)
        if self.table and self.table.arena_image:
            yield self.table.arena_image, self.table.place("arena_image")
        for _, finish in self.hex or ():
            if isinstance(finish, Finish) and finish.scatter:
                yield from finish.scatter.named()


SECTIONS = ("path", "table", "hex")
