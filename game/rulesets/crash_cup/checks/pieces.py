"""What makes a Crash Cup track's cars, drift block or tokens unusable."""

from game.api import Body, Node, Place, Point, Problems, Track
from game.api.table import Outline
from game.rulesets.crash_cup.checks.chips import check_chips
from game.rulesets.crash_cup.model.content import COLOURS
from game.rulesets.crash_cup.model.pieces import (
    BLOCK,
    banner_outlines,
    body_of,
    is_solid,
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


def written(at: Point) -> str:
    return f"[{at[0]:g}, {at[1]:g}]"


def _body_fault(name: str, body: Body | None, role: str | None) -> str | None:
    """`role` is the trait by which the rules know the piece."""
    if role == "car" and not (body and body.mass and not body.sensor):
        return f'"{name}" cannot be flicked; give it a body with a mass, and no sensor'
    if role == "car" and body and body.shape != "disc":
        return f'"{name}" must be round, as a car turns while it slides; give it "shape: disc"'
    if role == "power_up" and not (body and body.sensor):
        return f'cars must pass over "{name}"; give it a body with "sensor: true"'
    if role == "drift_block" and not (body and not body.mass and not body.sensor):
        return f'"{name}" must stand firm; give it a body with no mass and no sensor'
    if body and (body.diameter if body.shape == "disc" else min(body.size)) < LEAST_MILLIMETRES:
        return f'"{name}" is too small; make it at least {LEAST_MILLIMETRES} mm across'
    if body and 0 < body.mass < LEAST_MASS:
        return f'"{name}" is too light; give it a mass of at least {LEAST_MASS}, or 0 to fix it'
    return None


def _check_tokens(track: Track, problems: Problems) -> None:
    banners = track.derived(banner_outlines)
    bodies: dict[Outline, Node] = {}
    for token in track.tokens:
        node, place = token.node(), token.placement.place
        role = "power_up" if node.trait("power_up") else None
        if node.trait("car") or node.trait("drift_block") or node.trait("chip"):
            problems.error(place("type"), f'"{node.type}" is handed out by the rules; remove it')
        elif node.name in (*COLOURS, BLOCK):
            message = f'the name "{node.name}" belongs to one of the game\'s pieces; use another'
            problems.error(place("name"), message)
        elif fault := _body_fault(node.type, node.template.body, role):
            problems.error(place("body"), fault)
        elif is_solid(node) or role:
            outline = outline_of(node)
            _check_banners(node, outline, banners, place("at"), problems)
            if other := outline.first_within(bodies, -SLACK):
                overlapped = f'the "{bodies[other].type}" at {written(other.at)}'
                message = f'this "{node.type}" overlaps {overlapped}; move them apart'
                problems.error(place("at"), message)
            bodies[outline] = node


def _check_banners(
    node: Node, outline: Outline, banners: list[Outline], place: Place, problems: Problems
) -> None:
    """A fixed token may cover a banner's end, as a corner post does."""
    fixed, rest = is_solid(node) and not body_of(node).mass, iter(banners)
    while banner := outline.first_within(rest, -SLACK):
        if not (fixed and any(outline.distance(end) <= 0 for end in banner.points())):
            problems.error(place, f'this "{node.type}" overlaps a banner; move it clear')
            return
