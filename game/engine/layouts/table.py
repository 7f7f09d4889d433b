"""A flat table with banners on it, measured in millimetres from the bottom left."""

from functools import cached_property
from typing import Annotated, ClassVar

from pydantic import Field

from game.engine.arc import Arc
from game.engine.geometry import Point, Rect
from game.engine.layouts import Layout
from game.engine.outline import Outline
from game.engine.scene.course import CoursePart
from game.engine.scene.frames import PlaneFrame
from game.formats.kinds.maps import MapFile
from game.formats.model import Colour, Model, Spot, TableSize
from game.formats.problems import Problems

MOST_BANNERS = 200
# Room around the table in pictures, for its rim and for a piece that falls off.
MARGIN = 24.0


class Banner(CoursePart):
    """A wall, straight or curved. To the physics it is a line with no thickness."""

    node_type: ClassVar[str] = "banner"
    start: Spot = Field(alias="from")
    end: Spot = Field(alias="to")
    bounce: Annotated[float, Field(ge=0, le=2)] = 0.75
    """The share of speed kept in a bounce."""
    colour: Colour | None = None
    through: Spot | None = None
    """Makes it the arc of a circle through this point."""
    rail: bool = False
    """Touching it is no crash and no foul."""

    def outline(self) -> Outline:
        arc = self.through and Arc.through(self.start, self.through, self.end)
        return arc or Outline.line(self.start, self.end)

    def points(self) -> list[Point]:
        """A line to draw it by, from its start to its end."""
        outline = self.outline()
        return outline.fine_points() if isinstance(outline, Arc) else [self.start, self.end]


class TableMap(MapFile):
    size: TableSize
    """Width and height in millimetres."""
    banners: list[Banner] = Field(default_factory=list, max_length=MOST_BANNERS)
    surface: Colour | None = None
    """The colour of the floor, in place of the theme's."""


class _Spot(Model):
    at: Spot


class TableLayout(Layout[TableMap]):
    name = "table"
    map_model = TableMap
    position_model = _Spot
    child_frame = PlaneFrame
    token_size = 30.0
    default_theme, theme_section, scenery_scale = "playroom", "table", 1.3

    @cached_property
    def banner_names(self) -> list[str]:
        """Of their nodes."""
        return [each.name or f"banner.{n}" for n, each in enumerate(self.map.banners, 1)]

    @cached_property
    def banner_outlines(self) -> list[Outline]:
        return [banner.outline() for banner in self.map.banners]

    @cached_property
    def has_only_plain_banners(self) -> bool:
        return not any(banner.through or banner.rail for banner in self.map.banners)

    @cached_property
    def top(self) -> Rect:
        """The table top. A piece whose middle leaves it falls off."""
        return Rect(0, 0, *self.map.size)

    @property
    def bounds(self) -> Rect:
        return self.top.inset(-MARGIN)

    def point(self, at: Point) -> Point:
        return at

    def nearest(self, point: Point) -> Point:
        width, height = map(int, self.map.size)
        return min(max(round(point[0]), 0), width), min(max(round(point[1]), 0), height)

    def position_at(self, point: Point) -> Point | None:
        return point if self.top.contains(point) else None

    def off_board(self, at: Point) -> str | None:
        if self.top.contains(at):
            return None
        width, height = self.map.size
        return (
            f"[{at[0]:g}, {at[1]:g}] is off the table; "
            f"use x from 0 to {width:g} and y from 0 to {height:g}"
        )

    def check(self, problems: Problems) -> None:
        for banner, outline in zip(self.map.banners, self.banner_outlines, strict=True):
            for key, end in (("from", banner.start), ("to", banner.end)):
                if reason := self.off_board(end):
                    problems.error(banner.place(key), reason)
            if banner.start == banner.end:
                problems.error(banner.place(), 'this banner has no length; move "from" or "to"')
            elif banner.through and (fault := self._arc_fault(banner, outline)):
                problems.error(banner.place("through"), fault)

    def _arc_fault(self, banner: Banner, outline: Outline) -> str | None:
        if not isinstance(outline, Arc):
            return (
                '"from", "through" and "to" are in line, so no arc joins them; '
                'move "through" to one side, or remove it for a straight banner'
            )
        ends_on_table = self.top.contains(banner.start) and self.top.contains(banner.end)
        if ends_on_table and not all(map(self.top.inset(-1).contains, outline.points())):
            return 'this arc leaves the table; move "through" nearer to the middle of its ends'
        return None
