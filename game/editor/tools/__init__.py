"""The palette's tools, made from the layout, the ruleset's track model and the game's tokens."""

from game.editor.board.things import FORKS
from game.editor.tools.erasing import Erase
from game.editor.tools.hexes import EdgeMaker, brushes_for
from game.editor.tools.links import LinkMaker, is_link
from game.editor.tools.panning import Pan
from game.editor.tools.picking import Select
from game.editor.tools.placing import LineMaker, Maker, TokenMaker, first_parts
from game.editor.tools.road import Bend, DrawFork, DrawRoad
from game.editor.tools.table.lane import CourseKeys, DrawLane
from game.editor.tools.table.outline import DrawOutline
from game.editor.tools.table.rails import RailMaker
from game.editor.tools.table.walls import DrawArc, DrawPolyline
from game.editor.tools.tool import Tool
from game.editor.workbench import Workbench
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.table import TableLayout
from game.formats.kinds.bodies import Body
from game.formats.kinds.tokens import TokenType
from game.words import tr


def tools_for(bench: Workbench) -> dict[str, dict[str, list[Tool]]]:
    """By the shelf and the heading that they stand under. Those with neither are always shown."""
    things = bench.things
    of_map: list[Tool] = [Bend(bench), DrawRoad(bench)] if things.route else []
    course: list[Tool] = []
    tokens: dict[str, list[Tool]] = {tr("Tokens"): [], tr("Moving parts"): [], tr("Prefabs"): []}
    if isinstance(things.layout, TableLayout):
        keys = CourseKeys.of(things)
        of_map.append(DrawLane(bench, keys) if keys else DrawOutline(bench, ("map", "banners")))
    if isinstance(things.layout, HexLayout):
        of_map += brushes_for(bench, things.layout)
    for path, field in things.places():
        if path == ("tokens",):
            for type_id, kind in things.types.templates.items():
                if kind.placeable:
                    placer = LinkMaker if things.route and is_link(kind) else TokenMaker
                    tokens[_heading_of(kind)].append(placer(bench, field, type_id))
        elif path == FORKS and things.route:
            of_map.append(DrawFork(bench, field))
        elif not field.is_scenery and None not in first_parts(field).values():
            on_edge = field.is_edge and isinstance(things.layout, HexLayout)
            maker = LineMaker if field.is_line else EdgeMaker if on_edge else Maker
            (of_map if path[0] == "map" else course).append(maker(bench, path, field))
            if field.is_line and {"through", "rail"} <= field.parts.keys():
                of_map.append(RailMaker(bench, path, field))
                of_map += [DrawArc(bench, path, field), DrawPolyline(bench, path, field)]
    shelves: dict[str, dict[str, list[Tool]]] = {
        "": {"": [Select(bench), Erase(bench), Pan(bench)]},
        "course": {tr("Map"): of_map, tr("Course"): course},
        "tokens": tokens,
    }
    return {
        shelf: {heading: tools for heading, tools in sections.items() if tools}
        for shelf, sections in shelves.items()
    }


def _heading_of(kind: TokenType) -> str:
    if kind.children:
        return tr("Prefabs")
    body = kind.body or Body()
    moves = body.hinge or body.slide or body.motor or body.spin
    return tr("Moving parts") if moves or body.push or body.pull or body.launch else tr("Tokens")
