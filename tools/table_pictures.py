"""Draws the picture of each key in docs/formats-table.md, by flicking a car at its YAML there."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from game.art import palette
from game.art.canvas import Canvas
from game.art.raster import Painter, Sheet
from game.cli.arguments import open_loader
from game.engine.geometry import Point, Rect, towards
from game.engine.layouts.table import TableLayout, TableMap
from game.engine.outline import Outline
from game.engine.physics.parts import Part
from game.engine.physics.shot import Shot
from game.engine.physics.tabletop import Tabletop
from game.engine.scene.nodes import Node, Scene
from game.formats.kinds.bodies import Body
from game.formats.kinds.tokens import TokenType
from game.formats.problems import Problems
from game.formats.reader import read_text

DOCS = Path(__file__).resolve().parent.parent / "docs"
ROW = re.compile(r"\(images/table-(\w+)\.png\).*<br>`(\{.*\})` \|")
TABLE, SCALE = Rect(0, 0, 440, 240), 0.75
PAPER, RED, WOOD, BLUE = "#f4ecd8", "#e2483d", "#d9a45b", "#3a7bd5"
CAR = Body(diameter=30, mass=1, bounce=0.92)


class Flick(NamedTuple):
    car: Point
    distance: float
    body: Point = (220, 120)
    angle: float = 0
    wall: bool = False


FLICKS = {
    "polygon": Flick((40, 70), 360, (260, 80)),
    "spin": Flick((40, 148), 330),
    "hinge": Flick((40, 135), 195, (200, 110), 90),
    "swing": Flick((40, 110), 400, (200, 110), 90),
    "spring": Flick((40, 130), 520, (200, 110), 90),
    "slide": Flick((40, 150), 420, (200, 120)),
    "motor": Flick((40, 150), 330, (260, 120), 60),
    "push": Flick((40, 70), 330, (180, 90), 90),
    "pull": Flick((30, 55), 370),
    "launch": Flick((30, 120), 380, (130, 120), wall=True),
    "through": Flick((60, 95), 520),
    "rail": Flick((60, 46), 680),
}


def drawn(flick: Flick, written: Any) -> Canvas:
    banners = [{"from": (215, 40), "to": (215, 200)}] if flick.wall else []
    nodes = [Node("car", "car", TokenType(body=CAR), flick.car)]
    if "from" in written:
        banners.append(written)
    else:
        kind = TokenType(body=Body.model_validate(written))
        nodes.insert(0, Node("thing", "thing", kind, flick.body, flick.angle))
    layout = TableLayout(
        TableMap.model_validate({"layout": "table", "size": TABLE[2:], "banners": banners})
    )
    scene, canvas = Scene({node.name: node for node in nodes}), Canvas()
    shot = Tabletop(layout, scene).flick("car", 0, flick.distance)
    canvas.box(TABLE, fill=PAPER, rounding=10)
    for banner in layout.map.banners:
        canvas.line(banner.points(), stroke=BLUE if banner.rail else palette.INK, width=4)
    for node in scene:
        if node.name in shot.trails:
            _shape(canvas, node, stroke=palette.INK + "90", width=1.5, dash=(5, 4))
            _afterimages(canvas, node, shot)
    shot.lay_out(scene)
    for node in scene:
        if node.name == "car":
            _path(canvas, shot)
        _body(canvas, node)
    return canvas


def _shape(canvas: Canvas, node: Node, **style: Any) -> None:
    outline = Outline.of(node.template.body or CAR, node.at, node.angle)
    if outline.edges:
        canvas.polygon(outline.points(), **style)
    else:
        canvas.circle(outline.at, outline.radius, **style)


def _afterimages(canvas: Canvas, node: Node, shot: Shot) -> None:
    if node.name != "car":
        path, angles = shot.paths(1 / 20)[node.name], shot.angles(1 / 20).get(node.name)
        for at, angle in zip(path, angles or [node.angle] * len(path), strict=True):
            _shape(canvas, Node("", "", node.template, at, angle), fill=WOOD + "28")


def _path(canvas: Canvas, shot: Shot) -> None:
    path = shot.paths(1 / 120)["car"]
    canvas.line(path, stroke=RED, width=2.5)
    for at, height in list(zip(path, shot.heights(1 / 120).get("car", ()), strict=False))[::4]:
        if height:
            canvas.circle(at, 15 * (1 + height / 2), fill=RED + "30")


def _body(canvas: Canvas, node: Node) -> None:
    body = node.template.body or CAR
    if not body.sensor:
        fill = RED if node.name == "car" else WOOD
        _shape(canvas, node, fill=fill, stroke=palette.INK, width=2)
    else:
        _shape(canvas, node, fill=BLUE + "30", stroke=BLUE, width=1.5)
        rim = [(towards(node.at, a, 45), a + 180) for a in range(0, 360, 60)]
        for tip, angle in rim if body.pull else [(towards(node.at, node.angle, 6), node.angle)]:
            wings = towards(tip, angle + 140, 16), towards(tip, angle - 140, 16)
            canvas.line([wings[0], tip, wings[1]], stroke=BLUE, width=3)
    if (part := Part.of(node)) and part.pivot:
        canvas.circle(part.pivot, 4, fill=palette.INK)


def main() -> None:
    painter = Painter(open_loader().library)
    for key, text in ROW.findall((DOCS / "formats-table.md").read_text("utf-8")):
        sheet = Sheet(painter, round(TABLE.width * SCALE), round(TABLE.height * SCALE))
        sheet.replay(drawn(FLICKS[key], read_text(text, key, Problems())), TABLE)
        sheet.image().save(DOCS / "images" / f"table-{key}.png", optimize=True)


if __name__ == "__main__":
    main()
