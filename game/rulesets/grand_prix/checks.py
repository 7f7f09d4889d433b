"""What makes a Grand Prix track, or a scenario's set-up, unplayable."""

from itertools import pairwise

from game.api import Problems, Token, Track, listed, suggestion
from game.rulesets.grand_prix.content import Setup
from game.rulesets.grand_prix.obstacles import obstacles_in, open_squares, room_on
from game.rulesets.grand_prix.roads import racing_squares, ways_from
from game.rulesets.grand_prix.squares import destination, has_effect


def check_track(track: Track, problems: Problems) -> None:
    road, highest = track.layout.map, max(track.rules.cards)
    if road.run_off < highest:
        message = f"a car that plays {highest} could drive past the run-off"
        problems.error(road.place("run_off"), f"{message}; make it at least {highest} squares")
    on_road: list[Token] = []
    special: list[Token] = []
    racing = set(racing_squares(track.layout))
    for token in track.tokens:
        blocks = token.template.traits.get("blocks")
        if not blocks and not has_effect(token.template):
            continue
        if token.at in racing:
            (on_road if blocks else special).append(token)
        else:
            where = "the run-off" if token.at else "the start"
            what = "an obstacle" if blocks else token.placement.type
            message = f"{what} cannot lie on {where}; use a square from 1 to {road.squares}"
            problems.error(token.placement.place("at"), message)
    _check_gaps(track, sorted(on_road, key=lambda token: token.at), problems)
    _check_movable(track, [token.at for token in on_road], problems)
    obstacles = {token.at: token for token in on_road}
    for token in special:
        _check_special(track, token, obstacles, problems)
    _check_way_through(track, obstacles, special, problems)
    if len(set(track.rules.cards)) == 1 and not problems.errors:
        problems.warning(
            track.rules.place("cards"),
            f"with no card but {highest}, nobody has a choice, and the cars may push each other "
            "back for ever; add a different card",
        )


def _check_special(
    track: Track, token: Token, obstacles: dict[int, Token], problems: Problems
) -> None:
    name, traits, place = token.placement.type, token.template.traits, token.placement.place
    if token.at in obstacles:
        message = f"no car can stop on {name}, as square {token.at} holds an obstacle"
        problems.error(place("at"), f"{message}; move one of them")
    for effect in (traits, *traits.get("deck", ())):
        to = effect.get("leads_to")
        if to is not None and (reason := track.layout.off_board(to)):
            problems.error(place("traits", "leads_to"), f"{name} leads nowhere: {reason}")
    end, key = (
        destination(track.layout, token.at, traits),
        "leads_to" if "leads_to" in traits else "leads_by",
    )
    rise = track.layout.progress(end) - track.layout.progress(token.at)
    if end != token.at and end in obstacles:
        message = f"{name} leads to square {end}, which holds an obstacle"
        problems.error(place("traits", key), f'{message}; give it another "{key}"')
    elif traits.get("leads_to") == token.at:
        problems.error(place("traits", key), f"{name} leads to its own square; choose another")
    elif (link := traits.get("link")) == ("ladder" if rise < 0 else "slide") and rise:
        way, other = ("back", "slide-down") if rise < 0 else ("on", "ladder-up")
        message = f"this {link} leads {way}, to square {end}"
        problems.warning(place("traits", key), f'{message}; use "{other}", or another square')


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


def _check_way_through(
    track: Track, obstacles: dict[int, Token], special: list[Token], problems: Problems
) -> None:
    """House rules can leave a wall of obstacles, or of slides, that no card gets past."""
    layout, cards = track.layout, sorted(set(track.rules.cards))
    tokens = {token.at: token for token in special} | obstacles
    leads: dict[int, set[int]] = {square: set() for square in obstacles}
    for token in special:
        traits = token.template.traits
        end = destination(layout, token.at, traits)
        deck = traits.get("deck", ()) if end == token.at else ()
        ends = {destination(layout, end, card) for card in deck} or {end}
        leads.setdefault(token.at, {token.at if end in obstacles else end for end in ends})
    reached, unseen = {0}, [0]
    while unseen:
        square = unseen.pop()
        if layout.progress(square) > layout.map.squares:
            return
        ends = {end for card in cards for end in ways_from(layout, square, card)}
        new = {to for end in ends for to in leads.get(end, [end])} - reached
        reached |= new
        unseen += sorted(new, key=layout.progress)
    furthest = max(reached, key=layout.progress)
    wall = tokens[next(iter(ways_from(layout, furthest, cards[0])))]
    what = "an obstacle" if wall.at in obstacles else wall.placement.type
    message = f"no car can get past square {furthest} with cards {listed(cards)}"
    problems.error(wall.placement.place("at"), f"{message}; remove {what}")


def check_setup(track: Track, setup: Setup, players: int, problems: Problems) -> None:
    if setup.squares is None:
        return
    if len(setup.squares) != players:
        message = f"there are {players} players; give a square for each"
        problems.error(setup.place("squares"), message)
    last, obstacles = track.layout.map.squares, obstacles_in(track.scene())
    for seat, square in enumerate(setup.squares):
        place = setup.place("squares", seat)
        if not 0 <= track.layout.progress(square) <= last:
            problems.error(place, f"a car cannot start on square {square}; use 0 to {last}")
        elif square in obstacles:
            problems.error(place, f"square {square} holds an obstacle; choose a free square")
        elif square and square in setup.squares[:seat]:
            problems.error(place, f"square {square} already holds a car; choose a free square")
