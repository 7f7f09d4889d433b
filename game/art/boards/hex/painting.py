"""A hex map's picture: grounds, scenery, a grid on the roads, and walls."""

from collections.abc import Iterable

from game.art.boards.hex.borders import STONE
from game.art.boards.hex.finishes import finish_of, looks_of
from game.art.boards.hex.grid import paint_grid, shade_solids
from game.art.boards.hex.grounds import Grounds
from game.art.boards.hex.landmarks import LANDMARK_REACH
from game.art.boards.scenery import paint_background, paint_scenery
from game.art.boards.textures import dots
from game.art.canvas import Canvas
from game.art.palette import INK, lighter
from game.content.themes import shipped_library
from game.engine.geometry import Rect
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import (
    HEX_WIDTH,
    Edge,
    Hex,
    centre_of,
    edge_ends,
)

# How far from a hex its ground can change an outline, a border or a texture.
REACH = 2.5 * HEX_WIDTH


class Painting:
    """It can follow changes to the map's hexes by painting only around them."""

    def __init__(self, layout: HexLayout, *, tracing: bool = False) -> None:
        self._layout, self._tracing = layout, tracing
        self._coats: dict[Hex, str] = {}
        self.canvas = self._painted(None)

    def patch(self, layout: HexLayout) -> tuple[Canvas, Rect] | None:
        """The new map, right within a box that holds all that has changed.

        None unless hexes have changed, and nothing else has.
        """
        old, rest = self._layout, {"rows"}
        if (layout.bounds, layout.dressing) != (old.bounds, old.dressing) or (
            layout.map.model_dump(exclude=rest) != old.map.model_dump(exclude=rest)
        ):
            return None
        before = old.characters
        changed = {at for at, character in layout.characters.items() if before[at] != character}
        if not changed:
            return None
        self._layout = layout
        for at in changed:
            self._coats.pop(at, None)
        finishes = {mark: finish_of(layout, ground) for mark, ground in layout.legend.items()}
        scatters = (finish.scatter for finish in finishes.values())
        reach = max([REACH, *(HEX_WIDTH * (1 + one.size) for one in scatters if one)])
        marks = {each[at] for at in changed for each in (before, layout.characters)}
        far = LANDMARK_REACH if any(finishes[mark].landmarks for mark in marks) else 0
        # Scenery lies under solid grounds or over them, by the hex that it stands on.
        moved = [layout.scenery_box(one) for one in layout.dressing.scenery if one.at in changed]
        turned = (box.inset(-box.width / 4) for box in moved)
        corners = [corner for box in turned for corner in (box[:2], (box.right, box.bottom))]
        box = Rect.enclosing([*map(centre_of, changed), *corners]).inset(-max(reach, far))
        return self._painted(box.inset(-reach - HEX_WIDTH)), box

    def has_drifted(self) -> bool:
        """Whether patches have missed a change far away: a clump has a new coat all round."""
        coats = Grounds(Canvas(), self._layout).coats({})
        return self._coats != {at: coat for clump, coat in coats for at in clump}

    def _painted(self, part: Rect | None) -> Canvas:
        layout, board, canvas = self._layout, Canvas(), Canvas()
        grounds, scenery = Grounds(board, layout, part), layout.dressing.scenery
        coats = grounds.coats(self._coats)
        self._coats |= {at: self._coats.get(at, coat) for clump, coat in coats for at in clump}
        grounds.paint_roads()
        flat = [one for one in scenery if layout.terrain(one.at) == "road"]
        if background := layout.dressing.shown(self._tracing):
            grounds.paint_solids(coats)
            paint_background(board, background, layout.bounds)
            paint_scenery(board, layout, flat)
            paint_grid(board, dict.fromkeys(grounds.roads))
            craters = {at for at in grounds.solids if layout.terrain(at) == "crater"}
            shade_solids(board, grounds.solids, craters)
        else:
            paint_scenery(board, layout, flat)
            # Hairpin's own flat scenery is pale. An author's may be of any colour.
            unknown = (one for one in flat if one.image not in shipped_library().files("art"))
            paint_grid(board, grounds.road_colours(map(layout.scenery_box, unknown)))
            grounds.paint_solids(coats)
        paint_scenery(board, layout, (one for one in scenery if layout.terrain(one.at) != "road"))
        walls = (wall for wall in layout.map.walls if wall.at in grounds.characters)
        _paint_walls(board, ((wall.at, wall.side) for wall in walls), looks_of(layout).walls)
        canvas.inset(board, layout.bounds, layout.bounds, rounding=10)
        canvas.box(layout.bounds.inset(1), stroke=INK, width=2, rounding=9)
        return canvas


def _paint_walls(canvas: Canvas, edges: Iterable[Edge], colour: str) -> None:
    walls = [edge_ends(*edge) for edge in edges]
    canvas.lines(walls, stroke=INK, width=5.4, shadow=1.2)
    canvas.lines(walls, stroke=colour, width=3.6)
    pillars = [end for ends in walls for end in ends]
    dots(canvas, pillars, 6.8, INK)
    dots(canvas, pillars, 5, lighter(STONE, 0.5))
