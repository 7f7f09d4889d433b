"""What makes a Crash Cup track's cars, drift block or tokens unusable."""

import math

from game.api import Body, Node, Place, Problems, Scene, Track
from game.api.table import Outline, Part
from game.rulesets.crash_cup.checks.chips import check_chips
from game.rulesets.crash_cup.checks.parts import check_motors, idle_keys, is_at_pin, written
from game.rulesets.crash_cup.model.content import COLOURS
from game.rulesets.crash_cup.model.pieces import (
    BLOCK,
    banner_outlines,
    body_of,
    is_solid,
    mover_of,
    outline_of,
    type_with,
)
from game.rulesets.crash_cup.model.room import SLACK

MOST_TOKENS = 200
# Smaller or lighter bodies than these are lost in the rounding of the physics.
LEAST_MILLIMETRES, LEAST_MASS = 1, 0.01


def check_pieces(track: Track, problems: Problems) -> bool:
    """False if they are so unusable that nothing more can be checked."""
    if len(track.tokens) > MOST_TOKENS:
        message = f"this table has {len(track.tokens)} tokens; the limit is {MOST_TOKENS}"
        problems.error(track.tokens[MOST_TOKENS].placement.place(), message)
        return False
    _check_tokens(track, problems)
    needed: list[tuple[str, object]] = [("car", colour) for colour in COLOURS]
    needed += [("drift_block", True), ("power_up", True)]
    sound = check_chips(track, problems)
    for trait, value in needed:
        fault: str | None
        if name := type_with(track, trait, value):
            fault = _body_fault(name, track.token_types[name].body, trait)
        else:
            fault = f'no token type has the trait "{trait}: {str(value).lower()}"; give it to one'
        if fault:
            problems.error(track.file.place("token_types", name or ""), fault)
            sound = False
    return sound


def _body_fault(name: str, body: Body | None, role: str | None) -> str | None:
    """`role` is the trait by which the rules know the piece."""
    if role == "car" and not (body and body.mass and not body.sensor):
        return f'"{name}" cannot be flicked; give it a body with a mass, and no sensor'
    if role == "car" and body and body.shape != "disc":
        return f'"{name}" must be round, as a car turns while it slides; give it "shape: disc"'
    if role in ("car", "drift_block") and body and (body.hinge or body.slide or body.motor):
        return f'"{name}" is placed by the players; remove its "hinge", "slide" or "motor"'
    if role == "power_up" and not (body and body.sensor):
        return f'cars must pass over "{name}"; give it a body with "sensor: true"'
    if role == "drift_block" and not (body and not body.mass and not body.sensor):
        return f'"{name}" must stand firm; give it a body with no mass and no sensor'
    if body and _width(body) < LEAST_MILLIMETRES:
        return f'"{name}" is too small; make it at least {LEAST_MILLIMETRES} mm across'
    if body and 0 < body.mass < LEAST_MASS:
        return f'"{name}" is too light; give it a mass of at least {LEAST_MASS}, or 0 to fix it'
    return None


def _width(body: Body) -> float:
    """Of a polygon, four times its area over its perimeter: a square's side, a disc's diameter."""
    if body.shape != "polygon":
        return min(body.extent)
    sides = Outline.of(body, (0, 0)).sides()
    area = abs(sum(ax * by - ay * bx for (ax, ay), (bx, by) in sides)) / 2
    return 4 * area / sum(math.dist(*side) for side in sides)


def _check_tokens(track: Track, problems: Problems) -> None:
    banners, scene = track.derived(banner_outlines), track.scene()
    bodies: dict[Outline, Node] = {}
    for token, node in zip(track.tokens, scene, strict=True):
        place, role = token.placement.place, "power_up" if node.trait("power_up") else None
        for key, remedy in idle_keys(body_of(node)):
            problems.warning(place("body", key), f'"{key}" does nothing on "{node.type}"; {remedy}')
        if node.trait("car") or node.trait("drift_block") or node.trait("chip"):
            problems.error(place("type"), f'"{node.type}" is handed out by the rules; remove it')
        elif node.name in (*COLOURS, BLOCK):
            message = f'the name "{node.name}" belongs to one of the game\'s pieces; use another'
            problems.error(place("name"), message)
        elif fault := _body_fault(node.type, node.template.body, role):
            problems.error(place("body"), fault)
        elif is_solid(node) or role:
            outline = outline_of(node)
            _check_banners(scene, node, banners, place("at"), problems)
            rest = iter(bodies)
            while other := outline.first_within(rest, -SLACK):
                if not _may_overlap(scene, node, bodies[other]):
                    overlapped = f'the "{bodies[other].type}" at {written(other.at)}'
                    message = f'this "{node.type}" overlaps {overlapped}; move them apart'
                    problems.error(place("at"), message)
                    break
            bodies[outline] = node
    check_motors(track, scene, problems)


def _may_overlap(scene: Scene, one: Node, other: Node) -> bool:
    """Nodes that never collide may: those of one prefab but for loose ones, and a part's post."""
    if not (is_solid(one) and is_solid(other)):
        return False
    movers = mover_of(scene, one), mover_of(scene, other)
    for mover, its_mover, fixed in ((*movers, other), (*movers[::-1], one)):
        if mover and not its_mover and is_at_pin(mover, outline_of(fixed)):
            return True
    lineages = [[*scene.lineage(node.name)] for node in (one, other)]
    shared = [scene[name] for name in lineages[0] if name in lineages[1]]
    if not shared or mover_of(scene, shared[0]):
        return bool(shared)
    parts = [mover and Part.of(mover) for mover in movers]
    if all(movers):
        return all(part and part.motor for part in parts)
    return any(parts) or not any(movers)


def _check_banners(
    scene: Scene, node: Node, banners: list[Outline], place: Place, problems: Problems
) -> None:
    """A fixed token may cover a banner's end, as a corner post does; a part may hang on one."""
    outline, mover, rest = outline_of(node), mover_of(scene, node), iter(banners)
    if mover and body_of(mover).motor:
        return  # its whole sweep is checked
    while banner := outline.first_within(rest, -SLACK):
        ends = banner.points()[0], banner.points()[-1]
        if mover:
            allowed = is_at_pin(mover, banner)
        else:
            allowed = is_solid(node) and any(outline.distance(end) <= SLACK for end in ends)
        if not allowed:
            problems.error(place, f'this "{node.type}" overlaps a banner; move it clear')
            return
