"""What makes a Crash Cup track unplayable."""

import math

from game.api import Place, Point, Problems, Track, geometry
from game.api.table import Banner, Outline, TooCrowded
from game.rulesets.crash_cup.arena.floor import Arena
from game.rulesets.crash_cup.checks.parts import written
from game.rulesets.crash_cup.checks.pieces import check_pieces
from game.rulesets.crash_cup.model.content import COLOURS, GateLine
from game.rulesets.crash_cup.model.pieces import banner_outlines, mover_of, new_car, outline_of
from game.rulesets.crash_cup.model.room import Room
from game.rulesets.crash_cup.race.course import Course

# A start line must face at least this many degrees away from its own direction.
LEAST_SLANT = 10


def check_rumble_rage(track: Track, problems: Problems) -> None:
    _check_arena(track, problems, must_close=True)


def check_drift_derby(track: Track, problems: Problems) -> None:
    _check_arena(track, problems, must_close=False)


def check_race(track: Track, problems: Problems) -> None:
    if not (check_pieces(track, problems) and _check_lines(track, problems)):
        return
    if _too_crowded(track, Course, problems):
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
    if not course.cut_off:
        _check_power_ups(track, course, problems)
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


def _check_power_ups(track: Track, course: Course, problems: Problems) -> None:
    scene = track.scene()
    for token, node in zip(track.tokens, scene, strict=True):
        still = node.trait("power_up") and node.at and not mover_of(scene, node)
        if still and not course.reaches(outline_of(node)):
            problems.warning(
                token.placement.place("at"),
                f'no car can reach this "{node.type}", as it is walled off; move it to the road',
            )


def _too_crowded(track: Track, survey: type[Arena | Course], problems: Problems) -> bool:
    try:
        track.derived(survey)
    except TooCrowded:
        problems.error(
            track.layout.map.place("banners"),
            "banners and fixed tokens come within a car's width of each other in more places than "
            f"the limit of {TooCrowded.limit}; use fewer, or spread them out",
        )
        return True
    return False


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
    if not check_pieces(track, problems) or _too_crowded(track, Arena, problems):
        return
    arena, centre = track.derived(Arena), track.file.centre
    if not arena.closed:
        report = problems.error if must_close else problems.warning
        report(*_opening(track, arena), lacks=None if track.layout.map.banners else "banners")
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
            if not Outline(end, 0).first_within(others, 2 * arena.radius):
                loose.append((banner, key, end))
    if not loose:
        message = "the arena is open, so cars would slide off the table; ring it with banners"
        return track.layout.map.place("banners"), message
    box = geometry.Rect.enclosing([p for o in track.derived(banner_outlines) for p in o.points()])
    banner, key, end = max(loose, key=lambda found: math.dist(found[2], box.centre))
    ends = [other for owner, _, other in loose if owner is not banner]
    message = f"the arena is open at {written(end)}, so cars would slide out"
    if not ends:
        return banner.place(key), f"{message}; join this end to another banner"
    nearest = min(ends, key=lambda other: math.dist(end, other))
    return banner.place(key), f"{message}; close the gap from here to {written(nearest)}"
