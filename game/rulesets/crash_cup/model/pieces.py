"""The cars, the drift block and the power-ups as nodes, found by their traits."""

from collections.abc import Hashable, Iterable
from functools import cache
from typing import Any

from game.api import Body, Node, Point, Scene, Track, tr
from game.api.table import LiveBody, Outline, Part, Tabletop
from game.rulesets.crash_cup.model.content import COLOURS, CarColour

BLOCK = "drift-block"
"""The name of the drift block's node, which is in the scene only while it is on the table."""


def type_with(track: Track, trait: str, value: object = True) -> str | None:
    """The first token type that has this trait."""
    return track.derived(_types_by_trait).get((trait, value))


def _types_by_trait(track: Track) -> dict[tuple[str, object], str]:
    return {
        (trait, value): name
        for name, kind in reversed(track.token_types.items())
        for trait, value in kind.traits.items()
        if isinstance(value, Hashable)
    }


def new_car(track: Track, colour: CarColour, at: Point | None = None) -> Node:
    return track.node(str(type_with(track, "car", colour)), at, name=colour)


def new_block(track: Track, at: Point, angle: float) -> Node:
    return track.node(str(type_with(track, "drift_block")), at, name=BLOCK, angle=angle)


def new_power_up(track: Track, at: Point) -> Node:
    return track.node(str(type_with(track, "power_up")), at)


def noun_for(node: Node) -> str:
    """For the middle of a sentence. A translation keeps its own capitals."""
    translated = tr(node.title)
    return node.title.lower() if translated == node.title else translated


def show_side(track: Track, car: Node, *, defective: bool) -> None:
    template = track.token_types[car.type]
    if defective and (image := car.trait("defective_image")):
        look = template.look.model_copy(update={"image": image})
        template = template.model_copy(update={"look": look})
    car.template = template


def cars_on_table(scene: Scene) -> dict[CarColour, Point]:
    nodes = scene.nodes
    return {c: nodes[c].at for c in COLOURS if c in nodes and nodes[c].at is not None}


def body_of(node: Node) -> Body:
    return node.template.body or _no_body()


@cache
def _no_body() -> Body:
    return Body(sensor=True)


def is_solid(node: Node) -> bool:
    return node.at is not None and not body_of(node).sensor and LiveBody(node).is_on


def outline_of(node: Node, at: Point | None = None) -> Outline:
    return Outline.of(body_of(node), at or node.at, node.angle)


def car_radius(track: Track) -> float:
    return max(outline_of(new_car(track, colour, (0, 0))).reach for colour in COLOURS)


def banner_outlines(track: Track) -> list[Outline]:
    return list(track.layout.banner_outlines)


def mover_of(scene: Scene, node: Node) -> Node | None:
    """The node itself if it can move, or else the nearest one above it that can."""
    lineage = map(scene.nodes.get, scene.lineage(node.name))
    return next((each for each in lineage if each and body_of(each).moves), None)


def is_carried(scene: Scene, node: Node) -> bool:
    return bool(node.parent and mover_of(scene, scene[node.parent]))


def fixed_outlines(track: Track) -> list[Outline]:
    """The banners, the tokens that nothing can move, and the hubs of those that only turn."""
    scene = track.scene()
    fixed = (node for node in scene if is_solid(node) and not mover_of(scene, node))
    outlines = [*track.derived(banner_outlines), *map(outline_of, fixed)]
    for node in filter(is_solid, scene):
        part, carried = Part.of(node), is_carried(scene, node)
        if (
            part
            and part.pivot
            and not carried
            and (hub := -outline_of(node).distance(part.pivot)) > 0
        ):
            outlines.append(Outline(part.pivot, hub))
    return outlines


def tabletop(
    track: Track, nodes: Iterable[Node], *, crashes: bool = False, **more: Any
) -> Tabletop:
    """The physics of these nodes. With `crashes`, a car stops dead at a banner."""
    nodes = list(nodes)
    as_banners = {node.name for node in nodes if node.trait("crashes")}
    fragile = COLOURS if crashes else ()
    return Tabletop(track.layout, nodes, as_banners=as_banners, fragile=fragile, **more)
