"""Shows how a body moves, and how it moves others: joints, sweeps and areas."""

import math
from collections.abc import Sequence
from typing import Any

from game.art import palette
from game.art.canvas import Canvas
from game.editor.drawing import marks
from game.engine.geometry import Point, bearing, towards
from game.engine.outline import Outline
from game.engine.physics.parts import Part
from game.engine.scene.nodes import Node
from game.formats.kinds.bodies import Body

MOVING, AREA = "#ff8a00", "#00b7ff"


def draw_outline(canvas: Canvas, body: Body, at: Point, angle: float, **style: Any) -> None:
    if body.shape == "disc":
        canvas.circle(at, body.diameter / 2, **style)
    else:
        canvas.polygon(Outline.of(body, at, angle).points(), **style)


def carriers(nodes: Sequence[Node]) -> dict[str, Node]:
    """For each node that a flick can move, the node whose body takes it along. Parents first."""
    found: dict[str, Node] = {}
    for node in nodes:
        if node.parent in found:
            found[node.name] = found[node.parent]
        elif node.template.body and node.template.body.moves:
            found[node.name] = node
    return found


def draw_motion(canvas: Canvas, nodes: Sequence[Node], pixel: float) -> None:
    carried = carriers(nodes)
    for node in nodes:
        if (body := node.template.body) is None:
            continue
        if body.sensor:
            _draw_area(canvas, node, body, pixel)
        if carried.get(node.name) is node and (part := Part.of(node)):
            riders = [
                (n, b) for n in nodes if carried.get(n.name) is node and (b := n.template.body)
            ]
            _draw_limits(canvas, part, riders, pixel)
            if part.pivot:
                _draw_hinge(canvas, part, part.pivot, riders, pixel)
            else:
                _draw_slider(canvas, part, pixel)
            if body.spring and not body.motor:
                _draw_spring(canvas, part.pivot or part.at, pixel)
        elif carried.get(node.name) is node and body.spin:
            turn = [towards(node.at, angle, 7 * pixel) for angle in range(0, 300, 20)]
            marks.arrow(canvas, turn, MOVING, pixel, size=0.6)


def _draw_limits(canvas: Canvas, part: Part, riders: list[tuple[Node, Body]], pixel: float) -> None:
    style: Any = {"stroke": MOVING, "width": 1.5 * pixel, "dash": (4 * pixel, 4 * pixel)}
    for travel in part.limits or ():
        for node, body in riders:
            draw_outline(canvas, body, *part.pose(travel, node), **style)


def _draw_hinge(
    canvas: Canvas, part: Part, pivot: Point, riders: list[tuple[Node, Body]], pixel: float
) -> None:
    outlines = [Outline.of(body, node.at, node.angle) for node, body in riders]
    reach = max(math.dist(pivot, at) + each.radius for each in outlines for at in each.points())
    middle = max((each.at for each in outlines), key=lambda at: math.dist(pivot, at))
    pointing = bearing(pivot, middle) if math.dist(pivot, middle) > 1e-6 else part.angle
    rim = [towards(pivot, pointing + travel - part.travel, reach) for travel in part.sweep(5)]
    swept = [pivot, *rim] if part.limits else rim
    canvas.polygon(swept, fill=palette.faded(MOVING, 0.14), stroke=MOVING, width=1.5 * pixel)
    if part.motor:
        centre = pointing + sum(part.limits) / 2 - part.travel if part.limits else 90
        way, out = math.copysign(1, part.motor), reach + 7 * pixel
        bow = [towards(pivot, centre + way * turn, out) for turn in range(-20, 21, 5)]
        marks.arrow(canvas, bow, MOVING, pixel)
        _figure(canvas, f"{abs(part.motor):g}°/s", towards(pivot, centre, out + 20 * pixel), pixel)
    marks.dot(canvas, pivot, palette.WHITE, 5.5, pixel)
    canvas.circle(pivot, 2 * pixel, fill=palette.INK)


def _draw_slider(canvas: Canvas, part: Part, pixel: float) -> None:
    ends = [part.pose(travel)[0] for travel in part.limits or ()]
    marks.edged(canvas, ends, MOVING, 2, pixel)
    for end in ends:
        stop = [towards(end, part.angle + turn, 7 * pixel) for turn in (90, -90)]
        marks.edged(canvas, stop, MOVING, 2, pixel)
    if part.motor:
        ahead = towards(part.at, part.angle, math.copysign(26 * pixel, part.motor))
        marks.arrow(canvas, [part.at, ahead], MOVING, pixel)
        beside = towards(part.at, part.angle + 90, 28 * pixel)
        _figure(canvas, f"{abs(part.motor):g} mm/s", beside, pixel)


def _draw_spring(canvas: Canvas, at: Point, pixel: float) -> None:
    coil = [towards(at, 24 * step, (6 + step * 0.25) * pixel) for step in range(32)]
    canvas.line(coil, stroke=palette.INK, width=1.3 * pixel)


def _draw_area(canvas: Canvas, node: Node, body: Body, pixel: float) -> None:
    length, width = body.extent
    if body.push:
        reach = math.copysign(length * 0.35, body.push)
        shaft = [towards(node.at, node.angle, way * reach) for way in (-1, 1)]
        marks.arrow(canvas, shaft, AREA, pixel)
    if body.pull:
        for angle in range(45, 405, 90):
            shaft = [towards(node.at, angle, min(length, width) * out) for out in (0.46, 0.24)]
            marks.arrow(canvas, shaft if body.pull > 0 else shaft[::-1], AREA, pixel)
    if body.launch:
        take_off = towards(node.at, node.angle, -length / 2)
        landing = towards(take_off, node.angle, body.launch)
        dash = (6 * pixel, 5 * pixel)
        canvas.line([take_off, landing], stroke=palette.INK, width=2 * pixel, dash=dash)
        marks.dot(canvas, landing, AREA, 6, pixel)
        _figure(canvas, f"{body.launch:g} mm", (landing[0], landing[1] + 16 * pixel), pixel)
    if body.push or body.pull:
        outline = Outline.of(body, node.at, node.angle)
        below = (node.at[0], min(y for _, y in outline.points()) - outline.radius - 10 * pixel)
        _figure(canvas, f"{body.push or body.pull:g} mm/s²", below, pixel)


def _figure(canvas: Canvas, words: str, at: Point, pixel: float) -> None:
    canvas.label(words, at, 12 * pixel, palette.INK, outline=palette.WHITE)
