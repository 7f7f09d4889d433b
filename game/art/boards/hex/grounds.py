"""Paints a map's grounds as merged areas: roads first, then all that stands between them."""

from collections import Counter
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from game.art.boards.hex.borders import BORDERS
from game.art.boards.hex.outlines import Loop, clumps, outlines, softened
from game.art.boards.hex.textures import TEXTURES, shifted, strewn
from game.art.canvas import Canvas
from game.art.palette import INK, darker, faded
from game.engine.geometry import Point, Rect
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import HEX_WIDTH, Hex, centre_of, neighbours
from game.engine.layouts.hex_map import Border, Ground, Terrain, Texture

# Grounds run on past the board's edge, so that their outlines there are out of sight.
OVERHANG = 3
# Stands for what lies past a road at the board's edge. No legend can have a space.
BEYOND = " "


class Finish(NamedTuple):
    colour: str
    texture: Texture
    border: Border


FINISHES: dict[Terrain, Finish] = {
    "road": Finish("#e6d3a6", "gravel", "none"),
    "barrier": Finish("#7db85a", "bushes", "fence"),
    "closed": Finish("#3f8a4e", "bushes", "hedge"),
    "crater": Finish("#f0782a", "waves", "rocks"),
}


class Grounds:
    def __init__(self, canvas: Canvas, layout: HexLayout) -> None:
        self.canvas = canvas
        self.legend = {**layout.legend, BEYOND: Ground(terrain="closed")}
        self.characters = _overhung(layout)
        self.roads = {at for at, terrain in layout.terrains.items() if terrain == "road"}
        self.solids = self.characters.keys() - self.roads
        self.bounds = layout.bounds
        self.dice = Random(0)

    def paint_roads(self) -> None:
        """In the legend's order. Each runs on under what comes later, so no gap can show."""
        later = set(self.characters)
        patches = self._by_character(self.roads)
        for index, (character, hexes) in enumerate(patches.items()):
            colour = self._finish(character).colour
            if index == 0:
                self.canvas.box(self.bounds, fill=colour)
            else:
                under = later.intersection(near for at in hexes for near in neighbours(at))
                loops = [softened(loop) for loop in outlines(hexes | under, 3)]
                self.canvas.area(loops, fill=colour, stroke=faded(colour, 0.45), width=7)
            later -= hexes
        for character, hexes in patches.items():
            self._texture(character, hexes)
            self._scatter(character, hexes)

    def paint_solids(self) -> None:
        """Each clump is made of the ground that meets the road most, with the others on it."""
        for clump in clumps(self.solids):
            patches = self._by_character(clump)
            shore = [at for at in sorted(clump) if not self.roads.isdisjoint(neighbours(at))]
            outer = Counter(self.characters[at] for at in shore or clump).most_common(1)[0][0]
            finish = self._finish(outer)
            loops = outlines(clump, 2 if finish.border == "surf" else 1)
            if finish.border != "surf":
                self.canvas.area([shifted(loop, 2, -4) for loop in loops], fill=faded(INK, 0.22))
            self.canvas.area(loops, fill=finish.colour, stroke=darker(finish.colour, 0.5))
            self._texture(outer, patches[outer])
            for character, hexes in patches.items():
                if character != outer:
                    patch = [softened(loop) for loop in outlines(hexes, 2)]
                    self.canvas.area(patch, fill=self._finish(character).colour)
                    self._texture(character, hexes)
                    self._border(character, patch)
            self._border(outer, loops)
            for character, hexes in patches.items():
                self._scatter(character, hexes)

    def _by_character(self, hexes: Collection[Hex]) -> dict[str, set[Hex]]:
        patches: dict[str, set[Hex]] = {character: set() for character in self.legend}
        for at in hexes:
            patches[self.characters[at]].add(at)
        return {character: patch for character, patch in patches.items() if patch}

    def _finish(self, character: str) -> Finish:
        ground = self.legend[character]
        colour, texture, border = FINISHES[ground.terrain]
        return Finish(ground.colour or colour, ground.texture or texture, ground.border or border)

    def _in_sight(self, hexes: Collection[Hex]) -> list[Point]:
        """From the top down, so that what is nearer is painted later."""
        sight = self.bounds.inset(-HEX_WIDTH / 2)
        spots = (centre_of(at) for at in sorted(hexes, key=lambda at: at[::-1]))
        return [spot for spot in spots if sight.contains(spot)]

    def _texture(self, character: str, hexes: Collection[Hex]) -> None:
        colour, texture, _ = self._finish(character)
        if texture in TEXTURES:
            TEXTURES[texture](self.canvas, self._in_sight(hexes), colour, self.dice)

    def _border(self, character: str, loops: list[Loop]) -> None:
        colour, _, border = self._finish(character)
        if border in BORDERS:
            BORDERS[border](self.canvas, loops, colour, self.dice)

    def _scatter(self, character: str, hexes: Collection[Hex]) -> None:
        if scatter := self.legend[character].scatter:
            for spot in strewn(self._in_sight(hexes), scatter.share, 3, self.dice):
                size = scatter.size * HEX_WIDTH * self.dice.uniform(0.8, 1.15)
                image, angle = self.dice.choice(scatter.images), self.dice.uniform(-25, 25)
                self.canvas.picture(image, Rect.around(spot, size, size), angle)


def _overhung(layout: HexLayout) -> dict[Hex, str]:
    """The board's characters, and more all round it: the rim's own, or a thicket past a road."""
    characters = {}
    for row in range(-OVERHANG, layout.rows + OVERHANG):
        for column in range(-OVERHANG, layout.columns + OVERHANG):
            near = (min(max(column, 0), layout.columns - 1), min(max(row, 0), layout.rows - 1))
            runs_on = near == (column, row) or layout.terrain(near) != "road"
            characters[column, row] = layout.characters.get(near, BEYOND) if runs_on else BEYOND
    return characters
