"""Paints the squares of a road, its forks and its bridges."""

from collections.abc import Iterator

from game.art import palette
from game.art.boards.path.edging import EDGINGS, verges
from game.art.boards.path.paving import PAVINGS, Slab
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect, bearing, towards, turn_between
from game.engine.layouts.path import ROAD_WIDTH, START_LENGTH, PathLayout
from game.engine.layouts.path_forks import JUNCTION
from game.engine.layouts.path_road import Line, Road
from game.formats.kinds.themes import RoadLooks

SIGN = 40
SEE_THROUGH = 0.55


def paint_roads(canvas: Canvas, layout: PathLayout, looks: RoadLooks, *, see_through: bool) -> None:
    """With `see_through`, the picture below shows through the squares."""
    main, *forks = layout.roads
    opacity = SEE_THROUGH if see_through else 1
    if not see_through:
        _verges(canvas, layout, looks)
    for road in layout.roads:
        _underpasses(canvas, road, palette.faded(palette.darker(looks.squares[0], 0.15), opacity))
    if see_through:
        canvas.lines(verges(layout.roads, ROAD_WIDTH / 2 + 2), stroke=palette.WHITE, width=2.5)
    elif looks.edging in EDGINGS:
        EDGINGS[looks.edging](canvas, list(verges(layout.roads)), looks.edging_colours)
    for road in layout.roads:
        for crossing in road.underpasses:
            upper = crossing.upper or road
            _bridge(canvas, upper, crossing.over * upper.length, crossing.span / 2, looks)
    start, edge = palette.faded(looks.start, opacity), palette.INK if see_through else looks.verge
    canvas.polygon(layout.outline(0, START_LENGTH), fill=start, stroke=edge, width=1.5)
    for road in (*forks, main):
        _squares(canvas, layout, road, looks, opacity)
    for road in forks:
        _arrow(canvas, road, JUNCTION - 2)
        _arrow(canvas, road, road.length - JUNCTION + 2)


def _verges(canvas: Canvas, layout: PathLayout, looks: RoadLooks) -> None:
    shoulder = palette.faded(palette.darker(looks.ground.colour, 0.3), 0.45)
    for road in layout.roads:
        canvas.line(road.points, stroke=shoulder, width=ROAD_WIDTH + 15, roughness=1.2)
    for road in layout.roads:
        canvas.line(road.points, stroke=looks.verge, width=ROAD_WIDTH + 7)


def _squares(
    canvas: Canvas, layout: PathLayout, road: Road, looks: RoadLooks, opacity: float
) -> None:
    on_fork, finish, numbers = road is not layout.roads[0], layout.map.squares, Canvas()
    for square in road.squares:
        run_off = square > finish and not on_fork
        colours = looks.fork if on_fork else looks.run_off if run_off else looks.squares
        fill = colours[square % len(colours)]
        pale = palette.ink_on(fill) == palette.INK
        line = palette.darker(fill, 0.36 if pale else 0.5) if opacity == 1 else palette.INK
        outline = layout.outline_of(square)
        canvas.polygon(outline, fill=palette.faded(fill, opacity), stroke=line, width=1.4)
        ink = palette.darker(fill, 0.58) if pale else palette.lighter(fill, 0.78)
        halo = None if opacity == 1 else palette.WHITE if pale else palette.INK
        number = f"+{square - finish}" if run_off else str(square)
        numbers.label(number, layout.point(square), 14 if on_fork else 16, ink, outline=halo)
    if looks.paving in PAVINGS and opacity == 1:
        PAVINGS[looks.paving](canvas, [Slab(road, *road.span(at)) for at in road.squares])
    canvas.strokes += numbers.strokes


def _underpasses(canvas: Canvas, road: Road, colour: str) -> None:
    for crossing in road.underpasses:
        middle, half = crossing.under * road.length, crossing.span / 2
        # It may have to make up for a stretch that was too short for a square.
        canvas.polygon(road.outline(middle - half - 24, middle + half + 24), fill=colour)


def _bridge(canvas: Canvas, upper: Line, middle: float, half: float, looks: RoadLooks) -> None:
    """Its shadow, and a parapet on each side. The upper road's squares are its deck."""
    start, end = middle - half, middle + half
    canvas.polygon(upper.outline(start + 4, end - 4, ROAD_WIDTH + 30), fill="#241a14aa", blur=5)
    canvas.polygon(upper.outline(start - 6, end + 6, ROAD_WIDTH + 7), fill=looks.verge)
    for side in (-1, 1):
        aside = side * (ROAD_WIDTH / 2 + 5)
        wings = (upper.along(at, aside + side * 6)[0] for at in (start - 9, end + 9))
        wall = [next(wings), *upper.stretch(start, end, aside), next(wings)]
        canvas.line(wall, stroke=palette.INK, width=11)
        canvas.line(wall, stroke=looks.bridge, width=8)
        joints = [
            [upper.along(start + (end - start) * step / 7, aside + across)[0] for across in (-4, 4)]
            for step in range(8)
        ]
        canvas.lines(joints, stroke=palette.darker(looks.bridge, 0.35), width=1)
        for post in (wall[0], wall[-1]):
            canvas.circle(
                post, 6, fill=palette.lighter(looks.bridge, 0.4), stroke=palette.INK, width=1.5
            )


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
