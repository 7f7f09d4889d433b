"""Grows or shrinks a table or a hex map at one side. Everything keeps its place on it."""

from typing import Literal

from game.content.pictures.faults import BadPicture
from game.content.pictures.reading import read_picture
from game.editor.arranging.motions import Motion, carried
from game.editor.board.things import Thing, Things
from game.editor.text.changes import Change, Put, changed
from game.editor.text.rows import grown
from game.editor.workbench import Workbench
from game.engine.geometry import Point
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import HEX_WIDTH, ROW_HEIGHT
from game.engine.layouts.hex_map import MOST_ACROSS
from game.engine.layouts.table import TableLayout
from game.words import tr

Side = Literal["left", "right", "top", "bottom"]
TABLE_STEP = 100


def can_grow(things: Things) -> bool:
    return isinstance(things.layout, HexLayout | TableLayout)


def step_at(things: Things, side: Side) -> int:
    """Millimetres, or hexes. Rows come in pairs at the top, or each would change its stagger."""
    return TABLE_STEP if isinstance(things.layout, TableLayout) else 2 if side == "top" else 1


def size_of(things: Things) -> Point:
    layout = things.layout
    return (layout.columns, layout.rows) if isinstance(layout, HexLayout) else layout.map.size


def grow(bench: Workbench, side: Side, more: float) -> None:
    """By millimetres or hexes. Below 0, it shrinks, unless that would cut something off."""
    things, on_hexes = bench.things, isinstance(bench.things.layout, HexLayout)
    wider, higher = (more, 0.0) if side in ("left", "right") else (0.0, more)
    width, height = size_of(things)[0] + wider, size_of(things)[1] + higher
    across, up = (wider * HEX_WIDTH, higher * ROW_HEIGHT) if on_hexes else (wider, higher)
    # A table is measured from its bottom left, and hexes are counted from the top left.
    rise = -up * (side == "top") if on_hexes else up * (side == "bottom")
    motion = Motion((across * (side == "left"), rise))

    def is_on_it(point: Point) -> bool:
        if on_hexes:
            column, row = motion.hex(things.layout.nearest(point))
            return 0 <= column < width and 0 <= row < height
        x, y = motion.point(things.layout.nearest(point))
        return 0 <= x <= width and 0 <= y <= height

    if on_hexes and not (min(width, height) >= 2 and max(width, height) <= MOST_ACROSS):
        bench.notice = tr("A map has from 2 to {most} hexes each way.", most=MOST_ACROSS)
        return
    if lost := [t for t in things.all if not all(map(is_on_it, _anchors(t)))]:
        bench.notice = tr("That would cut off: {thing}. Move it first.", thing=lost[0].title)
        return
    changes = _background_kept(things, side, across, up)
    for thing in things.all if any(motion.shift) else ():
        changes.append(Put(thing.path, carried(things, thing, motion, by_anchor=True)))

    def edit(text: str) -> str:
        if on_hexes:
            return grown(changed(text, changes), side, int(more))
        return changed(text, [Put(("map", "size"), (width, height)), *changes])

    bench.rewrite(edit, None, on_map=True)


def _anchors(thing: Thing) -> list[Point]:
    return (
        thing.line if thing.field.is_line else list(map(thing.surface.point, thing.grips.values()))
    )


def _background_kept(things: Things, side: Side, wider: float, higher: float) -> list[Change]:
    """A background hangs from the board's middle, and takes its size from the board's."""
    layout, background = things.layout, things.layout.dressing.background
    if background is None:
        return []
    path = ("background",) if things.draft.value(("background",)) else ("map", "background")
    way, (x, y) = 1 if side in ("left", "bottom") else -1, background.offset
    offset = (round(x + way * wider / 2, 1), round(y + way * higher / 2, 1))
    changes: list[Change] = [Put((*path, "offset"), offset)]
    source = things.draft.loader.library.picture(background.image)
    if background.size or source is None:
        return changes
    try:
        picture = read_picture(source)
    except BadPicture:
        return changes
    board = layout.top if isinstance(layout, TableLayout) else layout.bounds
    before = max(board.width / picture.width, board.height / picture.height)
    after = max((board.width + wider) / picture.width, (board.height + higher) / picture.height)
    scale = round(background.scale * before / after, 4) if after > 0 else background.scale
    return changes if scale == background.scale else [*changes, Put((*path, "scale"), scale)]
