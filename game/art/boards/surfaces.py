"""Paints a stretch of land or floor: a colour, a pattern over it, blotches and small marks."""

import math
from collections.abc import Callable, Iterator

from game.art.boards.textures import TEXTURES, dots, luck
from game.art.canvas import Canvas, Shape
from game.art.palette import darker, faded, lighter, mixed
from game.engine.geometry import Point, Rect, towards
from game.engine.rules.chance import Chance
from game.formats.kinds.themes import Pattern, Surface

# Textures are drawn for spots this far apart.
SPACING = 23
MOST_MARKS = 3000
MOST_ACROSS = 60
PLANK = 115
MOST_PLANKS = 24


def painted_surface(surface: Surface, box: Rect, scale: float) -> Canvas:
    """It runs past the box, for the caller to clip. `scale` enlarges the texture's marks."""
    canvas, colour = Canvas(), surface.colour
    canvas.box(box.inset(-1), fill=colour)
    if surface.pattern in PATTERNS:
        PATTERNS[surface.pattern](canvas, box, colour, surface.accent or darker(colour, 0.06))
    chance = Chance(11)
    for _ in range(min(300, int(box.width * box.height / 16000)) if surface.patches else 0):
        at = chance.uniform(box.x, box.right), chance.uniform(box.y, box.bottom)
        width, tint = chance.uniform(50, 130), chance.choice(surface.patches)
        canvas.oval(Rect.around(at, width, width / 2), fill=tint, roughness=3)
    if surface.texture in TEXTURES:
        step = max(SPACING * scale, math.sqrt(box.width * box.height / MOST_MARKS))
        spots = [
            (x / scale + luck((x, y), 7, -5, 5), y / scale + luck((x, y), 8, -5, 5))
            for cell, _, row in _cells(box, step, math.inf)
            for x, y in [(cell.x + row % 2 * step / 2, cell.centre[1])]
        ]
        TEXTURES[surface.texture](marks := Canvas(), spots, colour)
        canvas.strokes += [_enlarged(one, scale) for one in marks.strokes if isinstance(one, Shape)]
    return canvas


def _enlarged(shape: Shape, scale: float) -> Shape:
    contours = tuple(tuple((x * scale, y * scale) for x, y in line) for line in shape.contours)
    style = shape.style._replace(width=shape.style.width * scale)
    return Shape(shape.kind, Rect(*(side * scale for side in shape.box)), contours, style)


def _cells(box: Rect, side: float, most: float = MOST_ACROSS) -> Iterator[tuple[Rect, int, int]]:
    """Squares that cover a box evenly from its middle, each with its column and row."""
    side = max(side, box.width / most, box.height / most)
    columns, rows = (math.ceil(length / side) for length in box[2:])
    whole = Rect.around(box.centre, columns * side, rows * side)
    for row in range(rows):
        for column in range(columns):
            yield Rect(whole.x + column * side, whole.y + row * side, side, side), column, row


def _corners(box: Rect) -> list[Point]:
    return [box[:2], (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def _planks(canvas: Canvas, box: Rect, colour: str, accent: str) -> None:
    chance, grain = Chance(7), faded(darker(colour, 0.5), 0.17)
    for plank in box.rows(min(MOST_PLANKS, math.ceil(box.height / PLANK))):
        tint = mixed(lighter(colour, 0.3), accent, chance.uniform(0, 0.5))
        canvas.box(plank, fill=tint, stroke=darker(colour, 0.2), width=1)
        canvas.lines([_grain(plank, chance) for _ in range(11)], stroke=grain, width=1.2)
        knot = (plank.x + plank.width * chance.uniform(0.05, 0.95), plank.centre[1])
        for share in (0.04, 0.11, 0.19):
            size = min(plank.height, plank.width / 6) * share
            canvas.oval(Rect.around(knot, size * 2.6, size), stroke=grain, width=1.2)


def _grain(plank: Rect, chance: Chance) -> list[Point]:
    start, length = chance.uniform(0, 0.6), chance.uniform(0.25, 0.7)
    level, phase = chance.uniform(0.08, 0.92), chance.uniform(0, math.tau)
    return [
        (
            plank.x + plank.width * min(1, start + length * step / 20),
            plank.y + plank.height * (level + 0.025 * math.sin(phase + step / 3)),
        )
        for step in range(21)
    ]


def _tiles(canvas: Canvas, box: Rect, colour: str, accent: str) -> None:
    tiles = [cell.inset(1.5) for cell, _, _ in _cells(box, 66)]
    for shade, (low, high) in ((accent, (0, 0.45)), (mixed(colour, accent, 0.5), (0.45, 0.75))):
        some = [_corners(tile) for tile in tiles if low <= luck(tile.centre, 0) < high]
        canvas.area(some, fill=shade, rounding=5)
    canvas.area(map(_corners, tiles), stroke=faded(darker(colour, 0.3), 0.16), rounding=5)


def _chequers(canvas: Canvas, box: Rect, colour: str, accent: str) -> None:
    dark = (_corners(cell) for cell, column, row in _cells(box, 50) if (column + row) % 2)
    canvas.area(dark, fill=accent)


def _gingham(canvas: Canvas, box: Rect, colour: str, accent: str) -> None:
    cells = list(_cells(box, 44))
    upright = [Rect(c.x, box.y, c.width, box.height) for c, n, row in cells if n % 2 and not row]
    level = [Rect(box.x, c.y, box.width, c.height) for c, n, row in cells if row % 2 and not n]
    for bands in (upright, level):
        canvas.area(map(_corners, bands), fill=faded(accent, 0.2))


def _stripes(canvas: Canvas, box: Rect, colour: str, accent: str) -> None:
    lean = box.height / 2
    width = max(46, (box.width + lean) / MOST_ACROSS)
    feet = (box.x - lean + 2 * width * n for n in range(int((box.width + lean) / width / 2) + 1))
    bands = (
        [(x, box.y), (x + width, box.y), (x + width + lean, box.bottom), (x + lean, box.bottom)]
        for x in feet
    )
    canvas.area(bands, fill=accent)


def _honeycomb(canvas: Canvas, box: Rect, colour: str, accent: str) -> None:
    squat, cells = math.sqrt(3) / 2, []
    for cell, _, row in _cells(Rect.around(box.centre, box.width + 150, box.height * 1.3), 58):
        x, y = cell.centre
        middle = x + row % 2 * cell.width / 2, box.centre[1] + (y - box.centre[1]) * squat
        cells.append([towards(middle, 30 + 60 * n, cell.width * 0.53) for n in range(6)])
    canvas.area(cells, fill=faded(accent, 0.5), rounding=4)
    canvas.area([cell for cell in cells if luck(cell[0], 0) < 0.25], fill=accent, rounding=4)


def _plates(canvas: Canvas, box: Rect, colour: str, accent: str) -> None:
    plates = [cell for cell, _, _ in _cells(box, 165, 20)]
    canvas.area((_corners(one) for one in plates if luck(one.centre, 0) < 0.4), fill=accent)
    treads = [
        [towards(cell.centre, 45 + 90 * (column + row), reach) for reach in (-4.5, 4.5)]
        for cell, column, row in _cells(box, 20.625)
    ]
    canvas.lines(treads, stroke=faded(lighter(colour, 0.6), 0.4), width=2.6)
    canvas.area(map(_corners, plates), stroke=darker(colour, 0.2), width=1.6)
    rivets = [corner for plate in plates for corner in _corners(plate.inset(9))]
    dots(canvas, rivets, 6, darker(colour, 0.25))
    dots(canvas, rivets, 3.6, lighter(colour, 0.4))


def _rays(canvas: Canvas, box: Rect, colour: str, accent: str) -> None:
    middle, reach = box.centre, box.width + box.height
    turns = range(0, 360, 20)
    rays = ([middle, towards(middle, at, reach), towards(middle, at + 10, reach)] for at in turns)
    canvas.area(rays, fill=accent)


PATTERNS: dict[Pattern, Callable[[Canvas, Rect, str, str], None]] = {
    "planks": _planks,
    "tiles": _tiles,
    "chequers": _chequers,
    "gingham": _gingham,
    "stripes": _stripes,
    "honeycomb": _honeycomb,
    "plates": _plates,
    "rays": _rays,
}
