"""Paints a road through the countryside."""

import math

from game.art import palette
from game.art.boards.path_roads import paint_roads, paint_signposts, signposts
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect, towards
from game.engine.layouts.path import ROAD_WIDTH, START_LENGTH, PathLayout
from game.engine.rules.chance import Chance

GRASS = "#9ccb6b"
# Each image, its size, and the share of the free spots that it is tried on. Large things go first.
SCENERY = (
    ("farm", 84, 0.018),
    ("windmill", 72, 0.012),
    ("pond", 74, 0.012),
    ("field", 76, 0.025),
    ("tree", 52, 0.25),
    ("poplar", 44, 0.12),
    ("sheep", 28, 0.035),
    ("haystack", 28, 0.015),
    ("bush", 26, 0.06),
    ("flowers", 18, 0.12),
)
MOST_SPOTS = 2500


def paint(canvas: Canvas, layout: PathLayout) -> None:
    chance = Chance(layout.last)
    _meadow(canvas, layout.bounds, chance)
    paint_roads(canvas, layout)
    _scenery(canvas, layout, chance)
    paint_signposts(canvas, layout)
    _chequered(canvas, layout, START_LENGTH)
    finish = layout.distance_to(layout.map.squares + 0.5)
    _chequered(canvas, layout, finish)
    verges = [layout.along(finish, side * (ROAD_WIDTH / 2 + 6))[0] for side in (-1, 1)]
    x, y = max(verges, key=lambda point: point[1])
    canvas.picture("countryside/flag", Rect(x - 6, y - 6, 36, 36))
    x, y = layout.along(layout.length - 8)[0]
    canvas.picture(
        "trophy", Rect.around(towards((x, y), layout.along(layout.length)[1], 40), 50, 50)
    )


def _meadow(canvas: Canvas, bounds: Rect, chance: Chance) -> None:
    canvas.box(bounds, fill=palette.PAPER, rounding=18)
    inner = bounds.inset(6)
    canvas.box(inner, fill="#a9d477", fade_to=GRASS, stroke="#6f9c48", width=1.5, rounding=13)
    for _ in range(min(300, int(inner.width * inner.height / 16000))):
        width = chance.uniform(50, 130)
        tint = chance.choice(("#c4e28c66", "#7fb55555"))
        box = Rect.around(
            _anywhere(inner.inset(width / 2 + 4, width / 4 + 4), chance), width, width / 2
        )
        canvas.oval(box, fill=tint, roughness=3)
    tufts = [
        _anywhere(inner.inset(10), chance)
        for _ in range(min(2000, int(inner.width * inner.height / 2200)))
    ]
    blades = [
        [(x - 3, y + 4), (x - 1, y), (x, y + 6), (x + 1, y), (x + 3.5, y + 4)] for x, y in tufts
    ]
    canvas.lines(blades, stroke="#76ab4c", width=1)


def _anywhere(box: Rect, chance: Chance) -> Point:
    return (chance.uniform(box.x, box.right), chance.uniform(box.y, box.bottom))


def _chequered(canvas: Canvas, layout: PathLayout, distance: float) -> None:
    side = ROAD_WIDTH / 10
    for row in (-1, 0):
        for column in range(-5, 5):
            corners = [
                layout.along(distance + (row + ahead) * side, (column + left) * side)[0]
                for ahead, left in ((0, 0), (1, 0), (1, 1), (0, 1))
            ]
            canvas.polygon(corners, fill=palette.INK if (row + column) % 2 else palette.WHITE)


def _scenery(canvas: Canvas, layout: PathLayout, chance: Chance) -> None:
    bounds = layout.bounds
    count = min(MOST_SPOTS, int(bounds.width * bounds.height / 350))
    steps = range(-2, int(layout.length / 25) + 3)
    road = [layout.along(step * 25)[0] for step in steps]
    # Obstacles such as a river reach beyond the road.
    road += [
        layout.along(layout.distance_to(token_at), side * 26)[0]
        for token_at in _map_squares(layout)
        for side in (-1, 1)
    ]
    road += [point for fork in layout.roads[1:] for point in fork.samples[::2]]
    road += signposts(layout)
    for lower in layout.roads:
        for crossing in lower.underpasses:
            upper, half = crossing.upper or lower, crossing.span / 2
            middle = crossing.over * upper.length
            road += upper.outline(middle - half, middle + half, 30)[::3]
    spots = [_anywhere(bounds, chance) for _ in range(count)]
    clearance = {spot: min(math.dist(spot, at) for at in road) - ROAD_WIDTH / 2 for spot in spots}
    planted: list[tuple[Point, float, str]] = []
    for image, size, share in SCENERY:
        wanted = max(1, round(count * share / 14))
        for spot in spots:
            fits = clearance[spot] > size / 2 + 2 and bounds.inset(size / 2 + 7).contains(spot)
            if fits and all(
                math.dist(spot, at) > (size + other) * 0.46 for at, other, _ in planted
            ):
                planted.append((spot, size, image))
                if not (wanted := wanted - 1):
                    break
    for at, width, image in sorted(planted, key=lambda plant: -plant[0][1]):
        canvas.picture(f"countryside/{image}", Rect.around(at, width, width))


def _map_squares(layout: PathLayout) -> list[int]:
    return [int(token.at) for token in layout.map.tokens if str(token.at).isdigit()]
