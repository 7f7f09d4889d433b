"""Where a background picture lies, and the changes that move and scale it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.content.library import Library
from game.content.pictures.carried import carried_file
from game.content.pictures.faults import BadPicture
from game.content.pictures.reading import read_picture, version_of
from game.editor.board.surfaces import RouteSurface
from game.editor.draft import Draft
from game.editor.text.changes import Put, Steps
from game.engine.geometry import Point, Rect
from game.engine.layouts import Layout
from game.engine.layouts.path import PathLayout
from game.engine.layouts.table import TableLayout
from game.engine.outline import rotated
from game.formats import limits

SMALLEST, LARGEST = 0.02, 50
MOST = limits.TABLE_MILLIMETRES


@dataclass(frozen=True)
class Placing:
    middle: Point
    size: tuple[float, float]
    """At a scale of 1."""
    scale: float
    angle: float

    @property
    def box(self) -> Rect:
        return Rect.around(self.middle, self.size[0] * self.scale, self.size[1] * self.scale)

    def corners(self) -> list[Point]:
        (x, y), (_, _, width, height) = self.middle, self.box
        ends = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        turned = (rotated((a * width / 2, b * height / 2), self.angle) for a, b in ends)
        return [(x + across, y + up) for across, up in turned]

    def scaled(self, factor: float, fixed: Point) -> "Placing":
        scale = min(max(SMALLEST, self.scale * factor), LARGEST)
        x, y = (f + (m - f) * scale / self.scale for m, f in zip(self.middle, fixed, strict=True))
        return replace(self, middle=(x, y), scale=scale)

    def written(self, layout: Layout[Any]) -> dict[str, Any]:
        pairs = zip(self.middle, layout.bounds.centre, strict=True)
        offset = [min(max(-MOST, round(own - centre)), MOST) for own, centre in pairs]
        return {"offset": offset, "scale": round(self.scale, 3)}


def area_of(layout: Layout[Any]) -> Rect:
    """What a background covers."""
    return layout.top if isinstance(layout, TableLayout) else layout.bounds


def proportions_of(image: str, library: Library) -> tuple[float, float]:
    path = carried_file(image) or library.picture(image)
    return _size_of(path, version_of(path)) if isinstance(path, Path) else (1, 1)


@lru_cache(maxsize=16)
def _size_of(path: Path, version: tuple[int, ...]) -> tuple[float, float]:
    try:
        picture = read_picture(path)
    except BadPicture:
        return 1, 1
    return picture.width, picture.height


def fitted(size: tuple[float, float], area: Rect, angle: float, *, fill: bool) -> list[int]:
    """The size at which a picture lies within an area, or fills it."""
    across, up = size[::-1] if round(angle / 90) % 2 else size
    scale = (max if fill else min)(area.width / across, area.height / up)
    scale = min(scale, MOST / max(size))
    return [max(1, round(side * scale)) for side in size]


def placing_of(layout: Layout[Any], library: Library) -> Placing | None:
    if (background := layout.dressing.background) is None:
        return None
    (x, y), (right, up) = layout.bounds.centre, background.offset
    shape = background.size or proportions_of(background.image, library)
    width, height = background.size or fitted(shape, area_of(layout), 0, fill=True)
    return Placing((x + right, y + up), (width, height), background.scale, background.angle)


def kept_under_road(before: Draft, after: Draft) -> list[Put]:
    """A road is scaled to its squares, and its board fits round it. What was traced must follow."""
    old, new = before.layout, after.layout
    if not (isinstance(old, PathLayout) and isinstance(new, PathLayout)):
        return []
    background, route = old.dressing.background, RouteSurface(new)
    is_same = background and background.size and background == new.dressing.background
    placing = placing_of(old, before.loader.library) if is_same else None
    if placing is None or old.bounds == new.bounds or not route.is_written:
        return []
    placing = placing.scaled(route.scale / RouteSurface(old).scale, (0, 0))
    return changes_to(path_in(after), placing.written(new), after)


def path_in(draft: Draft) -> Steps:
    """The track's background wins over the map's."""
    on_map = draft.value(("background",)) is None and draft.value(("map", "background"))
    return ("map", "background") if on_map else ("background",)


def changes_to(path: Steps, values: dict[str, Any], draft: Draft) -> list[Put]:
    """No key is added only to say what is so anyway."""
    usual = {"offset": [0, 0], "scale": 1, "angle": 0, "opacity": 1, "trace": False}
    return [
        Put((*path, key), value)
        for key, value in values.items()
        if draft.value((*path, key)) is not None or value != usual.get(key)
    ]
