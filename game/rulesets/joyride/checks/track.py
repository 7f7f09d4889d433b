"""What makes a track unplayable, each at its place in the file."""

from game.api import Problems, Token, Track, suggestion, tr
from game.api.hex import (
    SIDES,
    Hex,
    covered,
    distance,
    hexes_between,
    neighbour,
    opposite,
    side_towards,
)
from game.rulesets.joyride.hazards.eruption import crater_of
from game.rulesets.joyride.hazards.lair import best_lair
from game.rulesets.joyride.hazards.platforms import platform_at
from game.rulesets.joyride.model.board import first_board
from game.rulesets.joyride.model.course import course_of, grid_places
from game.rulesets.joyride.model.state import CAR, car_node
from game.rulesets.joyride.model.track import TEAM_SEATS, Posts, has_beast
from game.rulesets.joyride.movement.reach import Regions
from game.rulesets.joyride.movement.routes import routes_of
from game.rulesets.joyride.turn.preparation import lava_tiles_of

MOST_JUMPS = 500


def check_track(track: Track, problems: Problems) -> None:
    if not track.layout.terrains:
        return
    file = track.file
    if (jumps := len(track.layout.jumps)) > MOST_JUMPS:
        message = f"the map has {jumps} jumps; the limit is {MOST_JUMPS}"
        problems.error(track.layout.map.place("jumps"), message)
        return
    posts = [_check_posts(track, each, problems) for each in (file.start, *file.checkpoints)]
    gates_are_sound = all(posts) and _check_facing(track, problems)
    if not file.checkpoints:
        message = "with no checkpoint, backing off the start line and on again is a lap"
        advice = 'add "checkpoints" round the course'
        problems.warning(file.place("start"), f"{message}; {advice}", lacks="checkpoints")
    tokens_are_sound = _check_tokens(track, problems)
    _check_items(track, problems)
    _check_options(track, problems)
    _check_beast(track, problems)
    if gates_are_sound and _check_grid(track, problems) and tokens_are_sound:
        _check_course(track, problems)


def check_players(track: Track, count: int) -> str | None:
    if track.options.teams and count != TEAM_SEATS:
        return tr("Teams need four players, not {count}", count=count)
    if track.options.eruption and not crater_of(track):
        return tr("An eruption needs a map with a crater")
    return None


def _check_posts(track: Track, posts: Posts, problems: Problems) -> bool:
    start, end, sound = posts.from_, posts.to, True
    for key, at in (("from", start), ("to", end)):
        if reason := track.layout.off_board(at):
            problems.error(posts.place(key), reason)
            sound = False
    if not sound:
        return False
    between = hexes_between(start, end)
    if distance(start, end) < 2:
        message = "these posts leave no gate between them; put them at least two hexes apart"
        problems.error(posts.place("to"), message)
    elif between is None:
        in_line = (neighbour(start, side, distance(start, end)) for side in SIDES)
        nearest = min(in_line, key=lambda at: (at not in track.layout, distance(at, end)))
        message = f"the posts {list(start)} and {list(end)} are not in line"
        hint = f'put them on one straight line of hexes, as with "to: {list(nearest)}"'
        problems.error(posts.place("to"), f"{message}; {hint}")
    return bool(between)


def _check_facing(track: Track, problems: Problems) -> bool:
    start = track.file.start
    along = side_towards(start.from_, start.to)
    if along not in (start.facing, opposite(start.facing)):
        return True
    across = ", ".join(side for side in SIDES if along not in (side, opposite(side)))
    message = f'"{start.facing}" runs along the start line; face across it, with one of {across}'
    problems.error(start.place("facing"), message)
    return False


def _check_tokens(track: Track, problems: Problems) -> bool:
    faults, car_names = (
        len(problems),
        [car_node(seat) for seat in range(max(track.ruleset.players))],
    )
    taken: dict[Hex, str] = dict.fromkeys(course_of(track).posts, "a post")
    for token in track.tokens:
        placed, traits = token.placement, token.template.traits
        if traits.get("hexes", 1) == 2 and placed.side is None:
            message = (
                f'"{placed.type}" covers two hexes; add the "side" of the second, as "side: e"'
            )
            problems.error(placed.place(), message)
        elif traits.get("hexes", 1) == 1 and placed.side is not None:
            advice = 'turn it with "angle: 120"' if token.template.children else 'remove "side"'
            problems.error(placed.place("side"), f'"{placed.type}" covers one hex; {advice}')
        if placed.type == CAR or placed.name in car_names:
            key = "type" if placed.type == CAR else "name"
            problems.error(placed.place(key), f"this {key} is kept for the cars; use another")
        only_groups = token.template.children and not traits
        if traits.get("beast") or only_groups:
            continue
        for key, at in zip(("at", "side"), covered(token.at, placed.side), strict=False):
            if fault := _fault_under(track, token, at, taken):
                problems.error(placed.place(key), fault)
                break
            taken[at] = f'the "{placed.type}" on line {placed.place().line}'
    return len(problems) == faults


def _fault_under(track: Track, token: Token, at: Hex, taken: dict[Hex, str]) -> str | None:
    traits, name = token.template.traits, f'this "{token.placement.type}"'
    terrain = track.layout.terrain(at)
    if terrain is None:
        return f"the second hex of {name}, {list(at)}, is off the board; use another side"
    if at in taken:
        return f"{name} overlaps {taken[at]} at {list(at)}; move one of them"
    if terrain == "crater" and traits.get("covers"):
        return f"{name} lies on the crater at {list(at)}; move it off"
    if terrain != "road" and not (traits.get("covers") or traits.get("blocks")):
        return f"{name} is on a {terrain} hex at {list(at)}, out of reach; move it to the road"
    return None


def _check_items(track: Track, problems: Problems) -> None:
    rules, types = track.rules, track.token_types
    for index, item in enumerate(track.file.items or ()):
        if item not in rules.items:
            message = f'unknown item "{item}"; {suggestion(item, rules.items)}'
            problems.error(track.file.place("items", index), message)
    wanted = [(rules.lava_token, rules.place("lava_token"))]
    wanted += [(item.leaves, item.place("leaves")) for item in rules.items.values() if item.leaves]
    for name, place in wanted:
        if name not in types:
            problems.error(place, f'unknown token type "{name}"; {suggestion(name, types)}')
        elif types[name].traits.get("beast"):
            problems.error(place, f'"{name}" is a beast, which only a track can place; use another')


def _check_options(track: Track, problems: Problems) -> None:
    options, place = track.options, track.file.place
    if options.eruption and not crater_of(track):
        hint = 'add "legend: {C: crater}" and some C hexes to the map, or remove "eruption"'
        message = f"an eruption needs a crater; {hint}"
        problems.error(place("options", "eruption"), message, lacks="crater")
    if options.beast_drips_lava and not has_beast(track):
        message = 'there is no beast to drip lava; add a "hippaboon" token, or remove this option'
        problems.warning(place("options", "beast_drips_lava"), message, lacks="hippaboon")
    if (options.eruption or options.beast_drips_lava) and not lava_tiles_of(track):
        message = 'no lava tiles are left to place; set "lava_tiles" to 1 or more'
        problems.warning(place("options"), message, lacks="lava_tiles")
    if options.teams and TEAM_SEATS not in track.players:
        message = 'teams need four players; add 4 to "players", or remove "teams"'
        problems.error(place("options", "teams"), message)


def _beasts(track: Track) -> list[Token]:
    return [token for token in track.tokens if token.template.traits.get("beast")]


def _check_beast(track: Track, problems: Problems) -> None:
    beasts = _beasts(track)
    for extra in beasts[1:]:
        problems.error(extra.placement.place(), "a track can have only one beast; remove this one")
    if track.options.add_beast and not beasts and best_lair(track) is None:
        hint = 'wall off an area that does not touch the board\'s edge, or remove "add_beast"'
        problems.error(
            track.file.place("options", "add_beast"), f"the beast has no platform; {hint}"
        )
    if beasts and platform_at(first_board(track), beasts[0].at) is None:
        message = f"the beast at {list(beasts[0].at)} is on no platform"
        hint = "put it on a post or a walled-off area that does not touch the board's edge"
        problems.error(beasts[0].placement.place("at"), f"{message}; {hint}")


def _check_grid(track: Track, problems: Problems) -> bool:
    places, cars = len(grid_places(track)), min(max(track.players), max(track.ruleset.players))
    if places < cars:
        message = f"the start is too small: it has room for {places} of {cars} cars"
        hint = 'widen it, clear the hexes on and behind it, or list fewer "players"'
        problems.error(track.file.place("start"), f"{message}; {hint}")
    return places > 0


def _check_course(track: Track, problems: Problems) -> None:
    """Follow every pose that a car could be in from gate to gate, and into the second lap."""
    routes, file = routes_of(first_board(track)), track.file
    poses = {routes.index(pose) for pose in grid_places(track)}
    regions = Regions(routes)
    gates = list(zip(course_of(track).gates, (*file.checkpoints, file.start), strict=True))
    for index, (gate, posts) in enumerate(gates * min(2, track.laps or 1)):
        reached = regions.reached_from(poses)
        poses = {to for before, to, _ in routes.crossings(gate) if regions.of(before) in reached}
        if not poses:
            problems.error(posts.place(), _unreachable(index, len(gates)))
            return


def _unreachable(index: int, gates: int) -> str:
    lap, gate = divmod(index, gates)
    goal = "the start line from behind" if gate == gates - 1 else f"checkpoint {gate + 1}"
    last = f"checkpoint {gate}" if gate else "the start"
    return (
        f"no car can reach {goal} after {last}{' in lap 2' if lap else ''}; "
        "open a way to it, with room for a two-hex car to turn and no jump against it"
    )
