"""Paints a map's grounds as merged areas: roads first, then all that stands between them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from game.art.boards.hex.borders import BORDERS
from game.art.boards.hex.finishes import finish_of
from game.art.boards.hex.landmarks import landmarks_on
from game.art.boards.hex.outlines import Loop, clumps, outlines, softened
from game.art.boards.textures import TEXTURES, luck, shifted, strewn
from game.art.canvas import Canvas
from game.art.palette import INK, darker, faded
from game.engine.geometry import Point, Rect
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import HEX_WIDTH, Hex, centre_of, hex_at, neighbours
from game.engine.layouts.hex_map import Ground
from game.formats.kinds.themes import Finish

# Grounds run on past the board's edge, so that their outlines there are out of sight.
OVERHANG = 3
# Stands for what lies past a road at the board's edge. No legend can have a space.
BEYOND = " "
# One that no texture uses, or every picture would stand on a mark.
SCATTER_THROW = 9
LARGE_PICTURE = 2 * HEX_WIDTH


class Grounds:
    """Of a whole map, or of the hexes in a `part` of it."""

    def __init__(self, canvas: Canvas, layout: HexLayout, part: Rect | None = None) -> None:
        self.canvas = canvas
        self.legend = {**layout.legend, BEYOND: Ground(terrain="closed")}
        self.finishes: dict[str, Finish] = {
            key: finish_of(layout, one) for key, one in self.legend.items()
        }
        self.characters = _overhung(layout, part)
        self.roads = {at for at in self.characters if layout.terrain(at) == "road"}
        self.solids = self.characters.keys() - self.roads
        self.bounds = layout.bounds
        placed = map(layout.scenery_box, layout.dressing.scenery)
        self._landmarks = landmarks_on(layout, self.finishes, self.characters)
        self._cleared = [*(one.box for one in self._landmarks), *placed]
        used = set(layout.characters.values())
        roads = (key for key, ground in self.legend.items() if ground.terrain == "road")
        self._lowest_road = next((key for key in roads if key in used), None)

    def paint_roads(self) -> None:
        """In the legend's order. Each runs on under what comes later, so no gap can show."""
        later = set(self.characters)
        patches = self._by_character(self.roads)
        if self._lowest_road:
            self.canvas.box(self.bounds, fill=self.finishes[self._lowest_road].colour)
        for character, hexes in patches.items():
            colour = self.finishes[character].colour
            if character != self._lowest_road:
                under = later.intersection(near for at in hexes for near in neighbours(at))
                loops = [softened(loop) for loop in outlines(hexes | under, 3)]
                self.canvas.area(loops, fill=colour, stroke=faded(colour, 0.45), width=7)
            later -= hexes
        for character, hexes in patches.items():
            self._texture(character, hexes)
            self._scatter(character, hexes)

    def road_colours(self, pictures: Iterable[Rect]) -> dict[Hex, str | None]:
        """None under a picture that is too large for hexes to be counted round it."""
        large = [box for box in pictures if box.width > LARGE_PICTURE]

        def colour(at: Hex) -> str | None:
            covered = any(box.contains(centre_of(at)) for box in large)
            return None if covered else self.finishes[self.characters[at]].colour

        return {at: colour(at) for at in self.roads}

    def coats(self, known: Mapping[Hex, str]) -> list[tuple[set[Hex], str]]:
        """Each clump of solid hexes, with the ground that meets the road most.

        A part of a map cannot tell which that is, so it goes by what is `known` from the whole.
        """
        coats = []
        for clump in clumps(self.solids):
            hexes = sorted(clump)
            votes = [known[at] for at in hexes if at in known]
            if not votes:
                shore = [at for at in hexes if not self.roads.isdisjoint(neighbours(at))]
                votes = [self.characters[at] for at in shore or hexes]
            coats.append((clump, Counter(votes).most_common(1)[0][0]))
        return coats

    def paint_solids(self, coats: list[tuple[set[Hex], str]]) -> None:
        """Each clump is made of its coat, with its other grounds on that."""
        for clump, outer in coats:
            # Or slivers of a thicket would show in the sea, wherever a road meets the edge.
            self.characters |= {at: outer for at in clump if self.characters[at] == BEYOND}
            patches = self._by_character(clump)
            finish = self.finishes[outer]
            loops = outlines(clump, 2 if finish.border == "surf" else 1)
            if finish.border != "surf":
                self.canvas.area([shifted(loop, 2, -4) for loop in loops], fill=faded(INK, 0.22))
            self.canvas.area(loops, fill=finish.colour, stroke=darker(finish.colour, 0.5))
            self._texture(outer, patches.get(outer, ()))
            for character, hexes in patches.items():
                if character != outer:
                    patch = [softened(loop) for loop in outlines(hexes, 2)]
                    self.canvas.area(patch, fill=self.finishes[character].colour)
                    self._texture(character, hexes)
                    self._border(character, patch)
            self._border(outer, loops)
        for character, hexes in self._by_character(self.solids).items():
            self._scatter(character, hexes)
        for image, box in self._landmarks:
            self.canvas.picture(image, box)

    def _by_character(self, hexes: Collection[Hex]) -> dict[str, set[Hex]]:
        patches: dict[str, set[Hex]] = {character: set() for character in self.legend}
        for at in hexes:
            patches[self.characters[at]].add(at)
        return {character: patch for character, patch in patches.items() if patch}

    def _in_sight(self, hexes: Collection[Hex]) -> list[Point]:
        """From the top down, so that what is nearer is painted later."""
        sight = self.bounds.inset(-HEX_WIDTH / 2)
        spots = (centre_of(at) for at in sorted(hexes, key=lambda at: at[::-1]))
        return [spot for spot in spots if sight.contains(spot)]

    def _texture(self, character: str, hexes: Collection[Hex]) -> None:
        if (finish := self.finishes[character]).texture in TEXTURES:
            TEXTURES[finish.texture](self.canvas, self._in_sight(hexes), finish.colour)

    def _border(self, character: str, loops: list[Loop]) -> None:
        if (finish := self.finishes[character]).border in BORDERS:
            BORDERS[finish.border](self.canvas, loops, finish.colour)

    def _has_room(self, spot: Point, size: float) -> bool:
        whole = self.bounds.inset(size * 0.4).contains(spot)
        return whole and not any(box.contains(spot) for box in self._cleared)

    def _scatter(self, character: str, hexes: Collection[Hex]) -> None:
        if scatter := self.finishes[character].scatter:
            by_theme = scatter is not self.legend[character].scatter
            for spot in strewn(self._in_sight(hexes), scatter.share, 3, SCATTER_THROW):
                size = scatter.size * HEX_WIDTH * luck(spot, 0, 0.8, 1.15)
                if by_theme and not self._has_room(spot, size):
                    continue
                image = scatter.images[int(luck(spot, 1) * 1000) % len(scatter.images)]
                lean = luck(spot, 2, -25, 25) / (5 if by_theme else 1)
                self.canvas.picture(image, Rect.around(spot, size, size), lean)


def _overhung(layout: HexLayout, part: Rect | None) -> dict[Hex, str]:
    """The board's characters, and more all round it: the rim's own, or a thicket past a road."""
    left, top, right, foot = -OVERHANG, -OVERHANG, layout.columns + OVERHANG, layout.rows + OVERHANG
    if part:
        first, last = hex_at((part.x, part.bottom)), hex_at((part.right, part.y))
        left, top = max(left, first[0]), max(top, first[1])
        right, foot = min(right, last[0] + 1), min(foot, last[1] + 1)
    characters = {}
    for row in range(top, foot):
        for column in range(left, right):
            near = (min(max(column, 0), layout.columns - 1), min(max(row, 0), layout.rows - 1))
            runs_on = near == (column, row) or layout.terrain(near) != "road"
            characters[column, row] = layout.characters.get(near, BEYOND) if runs_on else BEYOND
    return characters
