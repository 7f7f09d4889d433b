"""What makes a Grand Prix track, or a scenario's set-up, unplayable."""

from itertools import pairwise

from game.api import Problems, Token, Track, listed, suggestion
from game.rulesets.grand_prix.content import Setup
from game.rulesets.grand_prix.obstacles import obstacles_in, open_squares, room_on


def check_track(track: Track, problems: Problems) -> None:
    road, highest = track.layout.map, max(track.rules.cards)
    if road.run_off < highest:
        message = f"a car that plays {highest} could drive past the run-off"
        problems.error(road.place("run_off"), f"{message}; make it at least {highest} squares")
    on_road = []
    for token in track.tokens:
        if not token.template.traits.get("blocks"):
            continue
        if 1 <= token.at <= road.squares:
            on_road.append(token)
        else:
            where = "the run-off" if token.at else "the start"
            message = f"an obstacle cannot lie on {where}; use a square from 1 to {road.squares}"
            problems.error(token.placement.place("at"), message)
    _check_gaps(track, sorted(on_road, key=lambda token: token.at), problems)
    _check_movable(track, [token.at for token in on_road], problems)
    _check_way_through(track, {token.at: token for token in on_road}, problems)


def _check_gaps(track: Track, obstacles: list[Token], problems: Problems) -> None:
    gap = track.rules.obstacle_gap
    for first, second in pairwise(obstacles):
        if second.at - first.at > gap:
            continue
        free = open_squares(track, (token.at for token in obstacles if token is not second))
        nearest = sorted(free, key=lambda square: (abs(square - second.at), -square))[:1]
        problems.error(
            second.placement.place("at"),
            f"{second.placement.type} on square {second.at} is too close to "
            f"{first.placement.type} on square {first.at}; leave "
            + ("a free square" if gap == 1 else f"{gap} free squares")
            + " between obstacles"
            + (f", as square {nearest[0]} would" if nearest else ""),
        )


def _check_movable(track: Track, taken: list[int], problems: Problems) -> None:
    movable = track.rules.movable_obstacles
    for index, obstacle in enumerate(movable):
        if obstacle not in track.token_types:
            hint = suggestion(obstacle, track.token_types)
            place = track.rules.place("movable_obstacles", index)
            problems.error(place, f'unknown token type "{obstacle}"; {hint}')
    room = room_on(open_squares(track, taken), track.rules.obstacle_gap)
    if track.options.obstacles != "preset" and room < len(movable):
        problems.error(
            track.options.place("obstacles"),
            f"the road has room for only {room} of the {len(movable)} movable obstacles; "
            'add squares, or use "obstacles: preset"',
        )


def _check_way_through(track: Track, obstacles: dict[int, Token], problems: Problems) -> None:
    """House rules can leave a wall of obstacles that no card gets past."""
    cards, last = set(track.rules.cards), track.layout.map.squares
    reached = {0}
    for square in range(last + 1):
        if square in reached:
            reached |= {square + card for card in cards} - obstacles.keys()
    if max(reached) <= last:
        wall = obstacles[max(reached) + min(cards)]
        message = f"no car can get past square {max(reached)} with cards {listed(sorted(cards))}"
        problems.error(wall.placement.place("at"), f"{message}; remove an obstacle")


def check_setup(track: Track, setup: Setup, players: int, problems: Problems) -> None:
    if setup.squares is None:
        return
    if len(setup.squares) != players:
        message = f"there are {players} players; give a square for each"
        problems.error(setup.place("squares"), message)
    last, obstacles = track.layout.map.squares, obstacles_in(track.scene())
    for seat, square in enumerate(setup.squares):
        place = setup.place("squares", seat)
        if not 0 <= square <= last:
            problems.error(place, f"a car cannot start on square {square}; use 0 to {last}")
        elif square in obstacles:
            problems.error(place, f"square {square} holds an obstacle; choose a free square")
        elif square and square in setup.squares[:seat]:
            problems.error(place, f"square {square} already holds a car; choose a free square")
