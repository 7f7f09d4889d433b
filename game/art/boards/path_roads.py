"""Paints the squares of a road, its forks and its bridges."""

from collections.abc import Iterator

from game.art import palette
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect, bearing, towards, turn_between
from game.engine.layouts.path import ROAD_WIDTH, START_LENGTH, PathLayout
from game.engine.layouts.path_forks import JUNCTION
from game.engine.layouts.path_road import Line, Road

SQUARE_COLOURS = ("#ecd6a4", "#e3c88e")
FORK_COLOURS = ("#e9bd9b", "#dfae88")
RUN_OFF_COLOURS = ("#9a6b43", "#8c5f3a")
VERGE, UNDERPASS, STONE = "#b99a62", "#c9b487", "#c9c6be"
SIGN = 40


def paint_roads(canvas: Canvas, layout: PathLayout) -> None:
    main, *forks = layout.roads
    for road in layout.roads:
        canvas.line(road.points, stroke="#6f9c4888", width=ROAD_WIDTH + 15, roughness=1.2)
    for road in layout.roads:
        canvas.line(road.points, stroke=VERGE, width=ROAD_WIDTH + 7)
    for road in layout.roads:
        _underpasses(canvas, road)
    for road in layout.roads:
        for crossing in road.underpasses:
            upper = crossing.upper or road
            _bridge(canvas, upper, crossing.over * upper.length, crossing.span / 2)
    canvas.polygon(layout.outline(0, START_LENGTH), fill="#cfc4ae", stroke=VERGE, width=1.5)
    for road in (*forks, main):
        for square in road.squares:
            _square(canvas, layout, square, road is not main)
    for road in forks:
        _arrow(canvas, road, JUNCTION - 2)
        _arrow(canvas, road, road.length - JUNCTION + 2)


def _square(canvas: Canvas, layout: PathLayout, square: int, on_fork: bool) -> None:
    run_off = square > layout.map.squares and not on_fork
    fill = (FORK_COLOURS if on_fork else RUN_OFF_COLOURS if run_off else SQUARE_COLOURS)[square % 2]
    canvas.polygon(
        layout.outline_of(square), fill=fill, stroke=palette.darker(fill, 0.3), width=1.4
    )
    number = f"+{square - layout.map.squares}" if run_off else str(square)
    ink = palette.lighter(fill, 0.6) if run_off else palette.darker(fill, 0.42)
    canvas.label(number, layout.point(square), 14 if on_fork else 16, ink)


def _underpasses(canvas: Canvas, road: Road) -> None:
    for crossing in road.underpasses:
        middle, half = crossing.under * road.length, crossing.span / 2
        # It may have to make up for a stretch that was too short for a square.
        canvas.polygon(road.outline(middle - half - 24, middle + half + 24), fill=UNDERPASS)


def _bridge(canvas: Canvas, upper: Line, middle: float, half: float) -> None:
    """Its shadow, and a stone parapet on each side. The upper road's squares are its deck."""
    start, end = middle - half, middle + half
    canvas.polygon(upper.outline(start + 4, end - 4, ROAD_WIDTH + 30), fill="#241a14aa", blur=5)
    canvas.polygon(upper.outline(start - 6, end + 6, ROAD_WIDTH + 7), fill=VERGE)
    for side in (-1, 1):
        aside = side * (ROAD_WIDTH / 2 + 5)
        wings = (upper.along(at, aside + side * 6)[0] for at in (start - 9, end + 9))
        wall = [next(wings), *upper.stretch(start, end, aside), next(wings)]
        canvas.line(wall, stroke=palette.INK, width=11)
        canvas.line(wall, stroke=STONE, width=8)
        joints = [
            [upper.along(start + (end - start) * step / 7, aside + across)[0] for across in (-4, 4)]
            for step in range(8)
        ]
        canvas.lines(joints, stroke=palette.darker(STONE, 0.35), width=1)
        for post in (wall[0], wall[-1]):
            canvas.circle(post, 6, fill=palette.lighter(STONE, 0.4), stroke=palette.INK, width=1.5)


def _arrow(canvas: Canvas, road: Road, distance: float) -> None:
    """A fork is a one-way road."""
    middle, heading = road.along(distance)
    half = ((-10, 3), (0, 3), (0, 8), (10, 0))
    corners = [
        towards(towards(middle, heading, ahead), heading + 90, left)
        for ahead, left in (*half, *((ahead, -left) for ahead, left in half[2::-1]))
    ]
    canvas.polygon(corners, fill=palette.WHITE, stroke=palette.INK, width=1.5)


def signposts(layout: PathLayout) -> Iterator[Point]:
    """Where each fork's stands, in the corner of the turning that has room."""
    for fork, road in zip(layout.forks.values(), layout.roads[1:], strict=True):
        middle, heading = layout.along(layout.distance_to(fork.start))
        side = 90 if turn_between(heading, bearing(middle, road.along(JUNCTION)[0])) > 0 else -90
        corners = (
            towards(towards(middle, heading, ahead), heading + side, ROAD_WIDTH)
            for ahead in (-ROAD_WIDTH, ROAD_WIDTH)
        )
        for corner in corners:
            if not any(list(each.nearby(corner, ROAD_WIDTH * 0.75)) for each in layout.roads):
                yield corner
                break


def paint_signposts(canvas: Canvas, layout: PathLayout) -> None:
    for at in signposts(layout):
        canvas.picture("countryside/signpost", Rect.around(at, SIGN, SIGN))
