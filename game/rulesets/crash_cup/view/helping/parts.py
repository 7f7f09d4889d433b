"""Shows a person who is aiming how each part of the table will move."""

import math
from collections.abc import Sequence

from game.api import Canvas, Node, Point, Scene, geometry, palette
from game.api.table import Outline, Part
from game.rulesets.crash_cup.model.pieces import body_of, is_solid, outline_of
from game.rulesets.crash_cup.view import marks

ARC_STEP = 6
# How much of its circle the arrow of a motor spans, in degrees.
MOTOR_ARROW = 50
DRIVEN, FREE = palette.GOLD, palette.WHITE


def mark_ranges(canvas: Canvas, scene: Scene, pixel: float) -> None:
    """Under the pieces: the ground that each hinged or driven part can sweep."""
    for node in scene:
        if (part := Part.of(node)) and part.pivot:
            rim = _tip_path(node, part, 0)
            fill = palette.faded(DRIVEN if part.motor else FREE, 0.28)
            edge, dash = palette.faded(palette.INK, 0.35), (3 * pixel, 4 * pixel)
            sector = [part.pivot, *rim] if part.limits else rim
            canvas.polygon(sector, fill=fill, stroke=edge, width=pixel, dash=dash)


def mark_motions(canvas: Canvas, scene: Scene, pixel: float) -> None:
    """Over the pieces: gold arrows for what moves by itself, white ones for what a car can move."""
    for node in scene:
        if node.at is None:
            continue
        body = body_of(node)
        if part := Part.of(node):
            _mark_part(canvas, node, part, pixel)
        elif body.spin and body.mass:
            radius = outline_of(node).reach + 3 * pixel
            _arrow(canvas, _arc(node.at, radius, node.angle + 55, 70), FREE, pixel, both=True)
        if body.sensor:
            _mark_area(canvas, node, pixel)


def mark_arrivals(canvas: Canvas, scene: Scene, times: dict[str, float], pixel: float) -> None:
    """The ghost of each of these driven parts, and of what it carries, that far into the flick."""
    for node in filter(is_solid, scene):
        for name in scene.lineage(node.name):
            if name in times and (part := Part.of(scene[name])):
                ghost = Outline.of(body_of(node), *part.pose(part.after(times[name]), node))
                fill, dash = palette.faded(palette.WHITE, 0.7), (3 * pixel, 3 * pixel)
                if ghost.edges:
                    corners = ghost.points()
                    canvas.polygon(corners, fill=fill, stroke=palette.INK, width=pixel, dash=dash)
                elif math.dist(ghost.at, node.at) > pixel:
                    at, radius = ghost.at, ghost.radius
                    canvas.circle(at, radius, fill=fill, stroke=palette.INK, width=pixel, dash=dash)


def _mark_part(canvas: Canvas, node: Node, part: Part, pixel: float) -> None:
    colour = DRIVEN if part.motor else FREE
    if part.pivot is None:
        beside = body_of(node).extent[1] / 2 + 6 * pixel
        ends = (part.pose(travel)[0] for travel in part.limits or ())
        line = [geometry.towards(end, part.angle + 90, beside) for end in ends]
        _arrow(canvas, line, colour, pixel, both=True)
    elif part.limits:
        _arrow(canvas, _tip_path(node, part, 4 * pixel), colour, pixel, both=True)
    else:
        radius, angle = _tip_of(node, part.pivot)
        sweep = math.copysign(MOTOR_ARROW, part.motor)
        for start in (angle, angle + 180):
            line = _arc(part.pivot, radius + 5 * pixel, start + sweep / 3, sweep)
            _arrow(canvas, line, colour, pixel, both=not part.motor)


def _mark_area(canvas: Canvas, node: Node, pixel: float) -> None:
    body = body_of(node)
    length, width = body.extent
    if body.launch:
        # A flight begins where the car's middle enters the ramp.
        take_off = geometry.towards(node.at, node.angle, -length / 2)
        landing = geometry.towards(take_off, node.angle, body.launch)
        hop = [
            geometry.towards(
                geometry.between(take_off, landing, step / 16),
                node.angle + 90,
                math.sin(math.pi * step / 16) * width / 3,
            )
            for step in range(17)
        ]
        _arrow(canvas, hop, DRIVEN, pixel)
    if body.push:
        ends = [geometry.towards(node.at, node.angle, way * length * 0.4) for way in (-1, 1)]
        line = [geometry.towards(end, node.angle + 90, width / 2) for end in ends]
        _arrow(canvas, line if body.push > 0 else line[::-1], DRIVEN, pixel)
    if body.pull:
        for angle in range(0, 360, 90):
            line = [geometry.towards(node.at, angle, min(length, width) * s) for s in (0.46, 0.26)]
            _arrow(canvas, line if body.pull > 0 else line[::-1], DRIVEN, pixel)


def _tip_of(node: Node, pivot: Point) -> tuple[float, float]:
    """How far its furthest point is from the pivot, and in which direction."""
    outline = outline_of(node)
    distances = [(math.dist(pivot, corner), corner) for corner in outline.points()]
    reach = max(distances)[0]
    tips = [corner for distance, corner in distances if distance > reach - 1][:2]
    tip = geometry.between(tips[0], tips[-1], 0.5)
    return reach + outline.radius, geometry.bearing(pivot, tip)


def _tip_path(node: Node, part: Part, beyond: float) -> list[Point]:
    assert part.pivot
    radius, angle = _tip_of(node, part.pivot)
    turns = (travel - part.travel for travel in part.sweep(ARC_STEP))
    return [geometry.towards(part.pivot, angle + turn, radius + beyond) for turn in turns]


def _arc(centre: Point, radius: float, start: float, sweep: float) -> list[Point]:
    return [geometry.towards(centre, start + sweep * step / 10, radius) for step in range(11)]


def _arrow(
    canvas: Canvas, line: Sequence[Point], colour: str, pixel: float, both: bool = False
) -> None:
    ends = [(line[-2], line[-1]), (line[1], line[0])][: 1 + both]
    heads = [marks.chevron(tip, geometry.bearing(before, tip), 6 * pixel) for before, tip in ends]
    canvas.lines([line, *heads], stroke=palette.faded(palette.INK, 0.8), width=3.8 * pixel)
    canvas.lines([line, *heads], stroke=colour, width=2 * pixel)
