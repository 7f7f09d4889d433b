"""Keeps Tiled's objects as tokens or scenery, where their class names one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import Any

from game.authoring.tiled.document import Reader, quoted
from game.authoring.tiled.grid import Frame, board_point
from game.authoring.tiled.layers import object_layers
from game.authoring.tiled.model import MapObject, TiledMap
from game.authoring.tiled.templates import Templates
from game.content.loader import Loader
from game.content.themes import themes_for
from game.engine.geometry import Point, towards
from game.engine.layouts import hex_grid
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import HEX_WIDTH
from game.engine.outline import rotated
from game.engine.rules.ruleset import RULESETS
from game.formats import limits
from game.formats.kinds.tokens import TokenType
from game.formats.model import folded
from game.formats.spellings import meant, plain
from game.words import suggestion

MOST_WARNINGS = 20
FLIPPED_ACROSS, FLIPPED_DOWN = 0x80000000, 0x40000000


@dataclass(frozen=True)
class LeftOut:
    id: int
    name: str
    label: str
    """Its class in Tiled."""
    why: str


@dataclass
class Kept:
    tokens: list[dict[str, Any]] = field(default_factory=list)
    scenery: list[dict[str, Any]] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)


class Objects:
    def __init__(self, source: TiledMap, frame: Frame, layout: HexLayout, loader: Loader) -> None:
        self.source, self.frame, self.layout, self.loader = source, frame, layout, loader
        self.kept = Kept()

    @cached_property
    def types(self) -> dict[str, TokenType]:
        games = {r.game.id: r.game for r in RULESETS.values() if issubclass(r.layout, HexLayout)}
        return {
            id: kind
            for game in games.values()
            for id, kind in self.loader.token_types(game).templates.items()
            if kind.placeable
        }

    @cached_property
    def pictures(self) -> dict[str, str]:
        """By id. Scenery goes by its last name too; of two such, the later one has it."""
        art = self.loader.library.files("art")
        themes = themes_for(self.layout.theme_section, self.loader.library).values()
        scenery = [one.image for theme in themes for one in theme.scenery]
        scenery += (id for id in art if "scenery/" in id)
        return {id.rpartition("/")[2]: id for id in scenery} | {id: id for id in art}

    def read(self, classes: dict[int, str], layers: Sequence[str], reader: Reader) -> Kept:
        """`classes` are those of tiles, which an object that shows a tile inherits."""
        templates = Templates(classes, reader)
        for layer, offset in object_layers(self.source, layers, reader):
            for each in map(templates.whole, layer.objects):
                if why := self._keep(each, offset):
                    self.kept.left_out.append(LeftOut(each.id, each.name, each.label, why))
                    if len(self.kept.left_out) <= MOST_WARNINGS:
                        name = f" {quoted(each.name)}" if each.name else ""
                        reader.warn(f"object {each.id}{name} is left out: {why}", each.line)
        if (more := len(self.kept.left_out) - MOST_WARNINGS) > 0:
            reader.warn(f"{more:,} more objects are left out; --json lists all")
        return self.kept

    def _keep(self, each: MapObject, offset: Point) -> str | None:
        """Or say why not."""
        source, label, name = self.source, each.label, plain(each.label)
        if not each.visible:
            return "it is hidden; show it"
        if each.template and not label:
            return f"its template {quoted(each.template)} is missing or damaged; put it back"
        if not label:
            return "it has no class; give it a token type or a picture's id as its class"
        type = name if name in self.types else meant(label, self.types)
        image = self.pictures.get(folded(label)) or self.pictures.get(name)
        if not (type or image):
            is_named = len(self.kept.left_out) < MOST_WARNINGS  # a suggestion takes a while
            hint = suggestion(name, [*self.types, *self.pictures]) if is_named else ""
            hint = hint if hint.startswith("did") else suggestion("", self.types)
            return f"its class {quoted(label)} names no token type and no scenery; {hint}"
        if not (source.tilewidth and source.tileheight):
            return "the map gives no size of tile; save it again from Tiled"
        middle = board_point(_middle_of(each, offset), source, self.frame)
        if self.layout.position_at(middle) is None:
            return "it lies off the map; move it onto a tile"
        pitch = source.tilewidth if source.staggeraxis == "y" else source.tileheight
        hexes = max(each.width, each.height) / pitch
        kept, most = (
            (self.kept.tokens, limits.TOKENS) if type else (self.kept.scenery, limits.SCENERY)
        )
        if len(kept) >= most:
            return f"the limit is {most:,} {'tokens' if type else 'pieces of scenery'}"
        if type:
            kept.append(self._token(type, each, middle, hexes))
        else:
            side = min(max(0.1, hexes or 1), 100) * HEX_WIDTH
            kept.append({**self.layout.scenery_at(str(image), middle, side), **_pose_of(each)})
        return None

    def _token(self, type: str, each: MapObject, middle: Point, hexes: float) -> dict[str, Any]:
        at = self.layout.position_at(middle)
        if self.types[type].traits.get("hexes") != 2:
            return {"type": type, "at": at}
        turned = 90 * (self.source.staggeraxis == "x") + 90 * (each.height > 1.5 * each.width)
        side = hex_grid.turned("e", round((each.rotation + turned) / 60))
        if hexes > 1.3:  # it is drawn over both of its hexes
            first = towards(middle, hex_grid.angle_of(side), -HEX_WIDTH / 2)
            at = self.layout.position_at(first) or at
        return {"type": type, "at": at, "side": side}


def _pose_of(each: MapObject) -> dict[str, Any]:
    """To flip top to bottom is to mirror, and to turn by half."""
    across, down = bool(each.gid & FLIPPED_ACROSS), bool(each.gid & FLIPPED_DOWN)
    pose = {"angle": round(180 * down - each.rotation) % 360, "mirrored": across != down}
    return {key: value for key, value in pose.items() if value}


def _middle_of(each: MapObject, offset: Point) -> Point:
    """In Tiled's pixels. An object turns about its top left or, if it shows a tile, bottom left."""
    inside = (each.width / 2, -each.height / 2 if each.gid else each.height / 2)
    if corners := each.polygon or each.polyline:
        inside = (fmean(corner.x for corner in corners), fmean(corner.y for corner in corners))
    across, down = rotated(inside, each.rotation)
    return each.x + offset[0] + across, each.y + offset[1] + down
