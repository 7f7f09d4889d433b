"""Placing lava: from the crater, or dripped by the beast."""

from collections.abc import Set

from game.api import Side, Track
from game.api.hex import Edge, Hex, covered, neighbour, neighbours
from game.api.joyride import events
from game.rulesets.joyride.hazards.beast import beast_platform, reshaping
from game.rulesets.joyride.hazards.explosions import harm, remove_token
from game.rulesets.joyride.model.race import Race

TILE_SIDES: tuple[Side, ...] = ("e", "se", "sw")
"""Each place for a tile is named once, from its upper or left hex."""


def crater_of(track: Track) -> frozenset[Hex]:
    return track.derived(_crater)


def eruption_places(race: Race) -> list[Edge]:
    """Next to the crater's barriers or to lava; not on a car, a post, lava or the crater."""
    if not race.state.lava_tiles:
        return []
    board = race.board
    sources = race.track.derived(_crater_with_barriers) - board.covered
    sources |= board.covered & board.damages.keys()
    barred = {*race.cars_by_hex(), *board.course.posts, *board.covered, *crater_of(race.track)}
    shore = {at for source in sources for at in neighbours(source)} - barred
    around = {at for near in shore for at in neighbours(near)} - barred
    free = (shore | around) & board.layout.terrains.keys()
    return [place for place in _pairs(free) if not shore.isdisjoint(covered(*place))]


def drip_places(race: Race) -> list[Edge]:
    """Both hexes touch the beast's platform, and both are empty."""
    platform = beast_platform(race)
    if platform is None or not race.state.lava_tiles:
        return []
    tokens = {at for token in race.tokens() for at in covered(token.at, token.side)}
    return _pairs((platform.reach & race.board.open) - tokens - race.cars_by_hex().keys())


def place_lava(race: Race, seat: int, place: Edge, *, dripped: bool) -> None:
    at, side = place
    under = race.tokens_on(covered(at, side))
    race.state.lava_tiles -= 1
    with reshaping(race):
        tile = race.state.scene.add(race.track.node(race.rules.lava_token, at, side=side))
    race.emit(events.LavaPlaced(seat, tile.name, tile.type, at, side, dripped))
    for token in under:
        if token.trait("beast") or token.trait("fuse") or token.name not in race.state.scene:
            continue
        if not token.trait("blocks"):
            harm(race, token)
        buried = race.board.covered.issuperset(covered(token.at, token.side))
        if buried and token.name in race.state.scene:
            remove_token(race, token, "covered")


def _pairs(free: Set[Hex]) -> list[Edge]:
    return [(at, side) for at in sorted(free) for side in TILE_SIDES if neighbour(at, side) in free]


def _crater(track: Track) -> frozenset[Hex]:
    return frozenset(at for at, terrain in track.layout.terrains.items() if terrain == "crater")


def _crater_with_barriers(track: Track) -> frozenset[Hex]:
    """A crater's own edges are barriers, and a map may draw a ring of barrier hexes round it."""
    crater = crater_of(track)
    ring = (near for at in crater for near in neighbours(at))
    return crater | {at for at in ring if track.layout.terrain(at) == "barrier"}
