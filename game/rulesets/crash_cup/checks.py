"""What makes a Crash Cup track unplayable."""

import math
from itertools import combinations

from game.api import Node, Place, Point, Problems, Track, geometry
from game.api.table import Banner, Outline
from game.rulesets.crash_cup.arena import Arena
from game.rulesets.crash_cup.course import Course
from game.rulesets.crash_cup.model import COLOURS, GateLine
from game.rulesets.crash_cup.pieces import (
    BLOCK,
    banner_outlines,
    body_of,
    is_solid,
    new_car,
    outline_of,
    type_with,
)
from game.rulesets.crash_cup.room import SLACK, Room

# A start line must face at least this many degrees away from its own direction.
LEAST_SLANT = 10


def check_rumble_rage(track: Track, problems: Problems) -> None:
    _check_arena(track, problems, must_close=True)


def check_drift_derby(track: Track, problems: Problems) -> None:
    _check_arena(track, problems, must_close=False)


def check_race(track: Track, problems: Problems) -> None:
    if not (_check_pieces(track, problems) and _check_lines(track, problems)):
        return
    course, file = track.derived(Course), track.file
    for index in course.cut_off:
        last = (index - 1) % len(course.gates)
        problems.error(
            file.place("gates", index - 1) if index else file.place("start"),
            f"there is no way round: a car cannot drive from {_gate_name(last)} through "
            f"{_gate_name(index)}; leave it a lane more than {2 * course.radius:g} mm wide, "
            "and check the gates' order and facing",
        )
    placed, wanted = list(track.scene()), max(track.ruleset.players)
    cars = [new_car(track, colour) for colour in COLOURS[:wanted]]
    spots = course.start_spots()
    for count, car in enumerate(cars):
        car.at = next(filter(Room(track, placed, car).is_free, spots), None)
        if car.at is None:
            problems.error(
                file.place("start"),
                f"the starting area has room for only {count} of {wanted} cars; "
                'lengthen the line, raise "depth" or clear what stands there',
            )
            break
        placed.append(car)


def _gate_name(index: int) -> str:
    return f"gate {index}" if index else "the start line"


def _check_lines(track: Track, problems: Problems) -> bool:
    sound = True
    for line in (track.file.start, *track.file.gates):
        faults = [(key, track.layout.off_board(end)) for key, end in _ends(line)]
        if line.start == line.end:
            faults.append(("to", 'this line has no length; move "from" or "to"'))
        elif line.facing is not None:
            along = geometry.bearing(line.start, line.end)
            if abs(abs(geometry.turn_between(along, line.facing)) - 90) > 90 - LEAST_SLANT:
                across = f"{(along + 90) % 360:.0f} or {(along - 90) % 360:.0f}"
                faults.append(
                    ("facing", f"this faces along the line, not through it; use {across}")
                )
        for key, fault in faults:
            if fault:
                problems.error(line.place(key), fault)
                sound = False
    return sound


def _ends(line: Banner | GateLine) -> tuple[tuple[str, Point], ...]:
    return (("from", line.start), ("to", line.end))


def _check_arena(track: Track, problems: Problems, *, must_close: bool) -> None:
    if not _check_pieces(track, problems):
        return
    arena, centre = track.derived(Arena), track.file.centre
    if not arena.closed:
        report = problems.error if must_close else problems.warning
        report(*_opening(track, arena))
    if centre and not arena.contains(centre):
        problems.error(track.file.place("centre"), "this is outside the arena; move it inside")
    elif len(arena.circle) < len(COLOURS):
        message = f"the arena has room for only {len(arena.circle)} of {len(COLOURS)} cars"
        problems.error(track.layout.map.place("banners"), f"{message}; make it bigger or emptier")


def _opening(track: Track, arena: Arena) -> tuple[Place, str]:
    """Points at a loose end of the outermost banners, and names the nearest other one."""
    loose: list[tuple[Banner, str, Point]] = []
    for banner, own in zip(track.layout.map.banners, arena.obstacles, strict=False):
        for key, end in _ends(banner):
            others = (other for other in arena.obstacles if other is not own)
            if all(other.distance(end) >= 2 * arena.radius for other in others):
                loose.append((banner, key, end))
    if not loose:
        message = "the arena is open, so cars would slide off the table; ring it with banners"
        return track.layout.map.place("banners"), message
    box = geometry.Rect.enclosing([p for o in track.derived(banner_outlines) for p in o.points()])
    banner, key, end = max(loose, key=lambda found: math.dist(found[2], box.centre))
    ends = [other for owner, _, other in loose if owner is not banner]
    message = f"the arena is open at {_spot(end)}, so cars would slide out"
    if not ends:
        return banner.place(key), f"{message}; join this end to another banner"
    nearest = min(ends, key=lambda other: math.dist(end, other))
    return banner.place(key), f"{message}; close the gap from here to {_spot(nearest)}"


def _spot(at: Point) -> str:
    return f"[{at[0]:g}, {at[1]:g}]"


def _check_pieces(track: Track, problems: Problems) -> bool:
    """False if the game's own pieces are unusable, so that nothing more can be checked."""
    _check_tokens(track, problems)
    needed: list[tuple[str, object]] = [("car", colour) for colour in COLOURS]
    needed += [("drift_block", True), ("power_up", True)]
    needed += [("chip", chip) for chip in track.rules.chips]
    sound = True
    for trait, value in needed:
        name = type_with(track, trait, value)
        place = track.file.place("token_types", name or "")
        body = track.token_types[name].body if name else None
        if name is None:
            fault = f'no token type has the trait "{trait}: {str(value).lower()}"; give it to one'
        elif trait == "car" and not (body and body.mass and not body.sensor):
            fault = f'"{name}" cannot be flicked; give it a body with a mass, and no sensor'
        elif trait == "power_up" and not (body and body.sensor):
            fault = f'cars must pass over "{name}"; give it a body with "sensor: true"'
        elif trait == "drift_block" and not (body and not body.mass and not body.sensor):
            fault = f'"{name}" must stand firm; give it a body with no mass and no sensor'
        else:
            continue
        problems.error(place, fault)
        sound = False
    return sound


def _check_tokens(track: Track, problems: Problems) -> None:
    banners = track.derived(banner_outlines)
    bodies: list[tuple[Node, Outline, Place]] = []
    for token in track.tokens:
        node, place = token.node(), token.placement.place
        if node.trait("car") or node.trait("drift_block") or node.trait("chip"):
            problems.error(place("type"), f'"{node.type}" is handed out by the rules; remove it')
        elif node.name in (*COLOURS, BLOCK):
            message = f'the name "{node.name}" belongs to one of the game\'s pieces; use another'
            problems.error(place("name"), message)
        elif is_solid(node) or node.trait("power_up"):
            outline = outline_of(node)
            bodies.append((node, outline, place("at")))
            if any(outline.within(banner, -SLACK) for banner in banners):
                # A fixed piece may well be meant as a part of the wall.
                fixed = is_solid(node) and not body_of(node).mass
                if not (fixed and _caps_a_banner(outline, banners)):
                    message = f'this "{node.type}" overlaps a banner; move it clear'
                    problems.error(place("at"), message)
    for (first, one, _), (second, other, at) in combinations(bodies, 2):
        if one.within(other, -SLACK):
            message = f'this "{second.type}" overlaps the "{first.type}" at {_spot(first.at)}'
            problems.error(at, f"{message}; move them apart")


def _caps_a_banner(outline: Outline, banners: list[Outline]) -> bool:
    """Whether it covers an end of every banner that it overlaps, as a corner post does."""
    overlapped = (banner for banner in banners if outline.within(banner, -SLACK))
    return all(any(outline.distance(end) <= 0 for end in b.points()) for b in overlapped)
