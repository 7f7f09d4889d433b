"""Compares the ways round a Joyride track: with and without its barriers, lava and beast."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from joyride_routes import Figure, Lap, NoWay, changed_board, shortest_lap

from game.api import Track
from game.api.hex import SIDES, Edge, Hex, covered, distance, neighbour, neighbours, side_towards
from game.rulesets.joyride.hazards.eruption import crater_of
from game.rulesets.joyride.hazards.platforms import Platform, platform_at, platforms_of
from game.rulesets.joyride.model.board import first_board

LAST_STRETCH = 12


class Breach(NamedTuple):
    """Lava tiles, from the crater outwards, whose last opens a closed area."""

    tiles: list[Edge]
    lap: Lap


def plain_lap(track: Track) -> Lap:
    """It breaks nothing and touches no lava."""
    board = first_board(track)
    return shortest_lap(board, board.damages)


def opened_lap(track: Track) -> Lap:
    """With every fragile barrier gone."""
    return shortest_lap(changed_board(track, without=set(first_board(track).fragile.values())))


def wide_lap(track: Track) -> Lap:
    """Out of reach of the beast's first platform."""
    return shortest_lap(first_board(track), lair(track).reach)


def lair(track: Track) -> Platform:
    platform = platform_at(first_board(track), track.scene().with_trait("beast")[0].at)
    assert platform is not None
    return platform


def splitting_barriers(track: Track) -> list[str]:
    """The fragile barriers of which any one, broken, splits a platform."""
    board = first_board(track)
    return [
        name
        for name in sorted(set(board.fragile.values()))
        if len(platforms_of(changed_board(track, without=[name]))) > len(platforms_of(board))
    ]


def tiles_to_reach(track: Track, lap: Lap) -> int:
    """The fewest lava tiles that reach from the crater to this lap."""
    gap = min(distance(pose.front, at) for pose in lap.poses for at in crater_of(track))
    return (gap + 1) // 2


@cache
def best_breach(track: Track) -> Breach | None:
    """Of the places where one tile bridges a closed area, the one that most shortens the lap."""
    board, terrain = first_board(track), track.layout.terrain
    bridges = [
        (at, side)
        for at in track.layout.terrains
        for side in SIDES[:3]
        if [terrain(neighbour(at, side, steps)) for steps in (-1, 0, 1, 2)]
        == ["road", "closed", "closed", "road"]
        and board.course.posts.isdisjoint(covered(at, side))
    ]
    laps = {tile: shortest_lap(changed_board(track, lava=[tile])) for tile in bridges}
    plain = plain_lap(track).length
    found = [Breach(_flow_to(track, t, lap), lap) for t, lap in laps.items() if lap.length < plain]
    return min(found, key=lambda breach: (breach.lap.length, len(breach.tiles)), default=None)


def route_figures(track: Track) -> Iterator[Figure]:
    """Those that bear on this track's tokens and options."""
    board, scene, plain = first_board(track), track.scene(), plain_lap(track)
    yield "Plain lap", _described(plain)
    if board.fragile:
        yield "Lap with the fragile barriers gone", _described(opened_lap(track))
    if board.damages:
        hot, items = shortest_lap(board), [node.at for node in scene.with_trait("gives_item")]
        yield "Lap through lava", _described(hot)
        yield "Lava hexes / items on it", f"{hot.touching(board.damages)} / {hot.touching(items)}"
        yield "Items on the plain lap", str(plain.touching(items))
    if track.layout.jumps and not track.options.jumps:
        yield "Plain lap if the jumps were there", _described(plain_lap(track.changed(jumps=True)))
    if scene.with_trait("beast"):
        yield from _beast_figures(track, plain)
    if track.options.eruption:
        yield "Tiles from the crater to the plain lap", str(tiles_to_reach(track, plain))
        if breach := best_breach(track):
            tiles = len(breach.tiles)
            yield f"Lap through a closed area, after {tiles} tiles", _described(breach.lap)


def _beast_figures(track: Track, plain: Lap) -> Iterator[Figure]:
    home, platforms = lair(track), platforms_of(first_board(track))
    others = max((len(other.hexes) for other in platforms if other != home), default=0)
    yield "Hexes in the beast's platform / the largest other", f"{len(home.hexes)} / {others}"
    ending = Lap(plain.poses[-LAST_STRETCH + 1 :])
    reached = f"{plain.touching(home.reach)} / {ending.touching(home.reach)}"
    yield f"Hexes in its reach: of the plain lap / of its last {LAST_STRETCH}", reached
    try:
        yield "Lap out of its reach", _described(wide_lap(track))
    except NoWay:
        yield "Lap out of its reach", "none"
    if splitters := splitting_barriers(track):
        yield "Fragile barriers that split a platform on their own", str(len(splitters))


def _flow_to(track: Track, last: Edge, lap: Lap) -> list[Edge]:
    """A shortest chain of tiles from the crater to this one, off the lap where it can be."""
    crater, posts = crater_of(track), first_board(track).course.posts
    barred = {*crater, *posts, *covered(*last)}

    def nearness(at: Hex) -> tuple[int, int]:
        return min(distance(at, source) for source in crater), lap.touching([at])

    def step_in(start: Hex) -> Hex:
        step = min((at for at in neighbours(start) if at not in barred), key=nearness)
        barred.add(step)
        return step

    tiles, head = [last], min(covered(*last), key=nearness)
    while nearness(head)[0] > 1:
        tail = step_in(head)
        head = step_in(tail)
        tiles.insert(0, (head, side_towards(head, tail) or "e"))
    return tiles


def _described(lap: Lap) -> str:
    return f"{lap.length} hexes, {len(lap.steers)} steers"
