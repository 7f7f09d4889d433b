"""What is wrong with a table's hinges, sliders, motors and forces."""

import math
from collections.abc import Iterator, Sequence

from game.api import Body, Node, Point, Problems, Scene, Track, geometry
from game.api.table import Outline, Part
from game.rulesets.crash_cup.model.pieces import body_of, is_carried, is_solid, mover_of, outline_of
from game.rulesets.crash_cup.model.room import SLACK

# A motor with limits is tried at poses this many millimetres apart, but at no more than these.
SWEEP_STEP, MOST_POSES = 3, 90
# A banner that a part hangs on may meet it this many half widths from its pin.
HUB_WIDTHS = 4


def written(at: Point) -> str:
    return f"[{round(at[0], 2):g}, {round(at[1], 2):g}]"


def idle_keys(body: Body) -> Iterator[tuple[str, str]]:
    """Keys that do nothing as the body stands, each with what it lacks."""
    for key in ("push", "pull", "launch"):
        if getattr(body, key) and not body.sensor:
            yield key, 'add "sensor: true"'
    for key in ("hinge", "slide"):
        if getattr(body, key) and not body.moves:
            yield key, 'add a "motor"' if body.sensor else 'add a "mass" or a "motor"'
    if body.spin and not (body.mass and not body.sensor):
        yield "spin", 'add a "mass", and no sensor'
    if body.points and body.shape != "polygon":
        yield "points", 'add "shape: polygon"'
    # With both, one may be inherited from a type of the other shape.
    measures = body.model_fields_set & {"size", "diameter"}
    if body.shape == "disc" and measures == {"size"}:
        yield "size", 'add "shape: box", or give a "diameter"'
    if body.shape == "box" and measures == {"diameter"}:
        yield "diameter", 'give a box a "size"'
    if body.hinge and body.slide:
        yield "hinge", 'a slider does not turn, so remove this or "slide"'
    if body.swing and (body.slide or not (body.hinge or body.motor)):
        yield "swing", 'add a "hinge" or a "motor", and no "slide"'
    if body.spring and (body.motor or not (body.hinge or body.slide)):
        yield "spring", 'add a "hinge" or a "slide", and no "motor"'


def is_at_pin(node: Node, other: Outline) -> bool:
    """Whether a part hangs on the other thing, and so may overlap it."""
    part = Part.of(node)
    if part is None or part.pivot is None:
        return False
    return other.distance(part.pivot) < max(0, -outline_of(node).distance(part.pivot)) + 1


def check_motors(track: Track, scene: Scene, problems: Problems) -> None:
    solids = [(node, mover_of(scene, node)) for node in scene if is_solid(node)]
    fixed = [(node, outline_of(node)) for node, mover in solids if mover is None]
    fixed += [
        (node, Outline(part.pivot, 0))
        for node, _ in solids
        if (part := Part.of(node)) and part.pivot and not part.motor and not is_carried(scene, node)
    ]
    for token, motor in zip(track.tokens, scene, strict=True):
        part = Part.of(motor)
        if not (part and part.motor) or is_carried(scene, motor):
            continue
        riders = [node for node, _ in solids if motor.name in scene.lineage(node.name)]
        things = [
            (f'the "{node.type}" at {written(node.at)}', outline)
            for node, outline in fixed
            if not _is_its_stand(scene, motor, riders, node, outline)
        ]
        for banner, outline in zip(
            track.layout.map.banners, track.layout.banner_outlines, strict=True
        ):
            name = f"the banner from {written(banner.start)} to {written(banner.end)}"
            things += [(name, piece) for piece in _beyond_hub(motor, part, outline)]
        if thing := _first_swept(part, riders, things):
            problems.error(
                token.placement.place("at"),
                f'the motor of this "{motor.type}" drives it through {thing}; '
                f'move them apart, or limit its "{"swing" if part.pivot else "slide"}"',
            )


def _is_its_stand(
    scene: Scene, motor: Node, riders: list[Node], node: Node, outline: Outline
) -> bool:
    """What is at its pin; and of its own prefab, what it lies on from the start."""
    if is_at_pin(motor, outline):
        return True
    family = [*scene.lineage(motor.name)][-1] == [*scene.lineage(node.name)][-1]
    return family and any(outline.within(outline_of(rider), 0) for rider in riders)


def _beyond_hub(motor: Node, part: Part, banner: Outline) -> Iterator[Outline]:
    if not (part.pivot and part.limits and is_at_pin(motor, banner)):
        yield banner
        return
    hub = HUB_WIDTHS * max(1, -outline_of(motor).distance(part.pivot))
    for start, end in banner.sides():
        nearest = geometry.nearest_on_segment(part.pivot, start, end)
        cut = math.sqrt(max(0, hub**2 - math.dist(part.pivot, nearest) ** 2))
        for far in (start, end):
            if math.dist(nearest, far) > cut:
                share = cut / math.dist(nearest, far)
                yield Outline.line(geometry.between(nearest, far, share), far)


def _first_swept(
    part: Part, riders: list[Node], things: Sequence[tuple[str, Outline]]
) -> str | None:
    for rider in riders:
        if part.pivot:
            near, far = _span(outline_of(rider), part.pivot)
            in_reach = [
                (name, outline)
                for name, outline in things
                if outline.distance(part.pivot) < far - SLACK
                and _span(outline, part.pivot)[1] > near + SLACK
            ]
            if in_reach and not part.limits:
                return in_reach[0][0]
            step = math.degrees(SWEEP_STEP / far)
        else:
            in_reach, step = list(things), SWEEP_STEP
        if in_reach and part.limits:
            names = {outline: name for name, outline in in_reach}
            for travel in part.sweep(max(step, (part.limits[1] - part.limits[0]) / MOST_POSES)):
                posed = Outline.of(body_of(rider), *part.pose(travel, rider))
                if met := posed.first_within(names, -SLACK):
                    return names[met]
    return None


def _span(outline: Outline, centre: Point) -> tuple[float, float]:
    """How near to a point it comes, and how far from it it reaches."""
    furthest = max(math.dist(point, centre) for point in outline.points())
    return outline.distance(centre), furthest + outline.radius
