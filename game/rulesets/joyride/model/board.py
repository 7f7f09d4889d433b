"""The barriers and open ground that the map, the posts and the tokens make between them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from game.api import Scene, Side, Track
from game.api.hex import Edge, Hex, HexLayout, covered, neighbour, opposite, turned
from game.rulesets.joyride.model.course import course_of
from game.rulesets.joyride.model.pose import Pose, side_between

T = TypeVar("T")
BOARDS_KEPT = 8
"""For all tracks together. Each holds its routes, which take megabytes."""


class Tile(NamedTuple):
    """A token that changes the lie of the land."""

    name: str
    at: Hex
    side: Side | None
    blocks: bool
    fragile: bool
    covers: bool
    damages: int


class Board:
    """It never changes: when a barrier breaks or lava falls, the race has another board."""

    def __init__(self, track: Track, tiles: tuple[Tile, ...]) -> None:
        self.track = track
        self.tiles = tiles
        self.layout: HexLayout = track.layout
        self.course = course_of(track)
        under = [(at, tile) for tile in tiles for at in covered(tile.at, tile.side)]
        self.covered = {at for at, tile in under if tile.covers}
        self.damages = {at: tile.damages for at, tile in under if tile.damages}
        blocked = {at: tile for at, tile in under if tile.blocks and at not in self.covered}
        ground = {at for at, terrain in self.layout.terrains.items() if terrain == "road"}
        ground = (ground | self.covered) - self.course.posts
        self.open = ground - blocked.keys()
        """The hexes on which a car can stand."""
        self.fragile = {at: tile.name for at, tile in blocked.items() if tile.fragile}
        """The name of the fragile barrier on each hex that has one."""
        self.openable = self.open | (ground & self.fragile.keys())
        """What would be open with every fragile barrier gone."""
        self.jumps = {
            edge
            for edge in self.layout.jumps
            if track.options.jumps and edge[0] not in self.covered
        }
        self.walls: set[Edge] = {
            (at, side)
            for at, side in self.layout.walls
            if at not in self.covered and neighbour(at, side) not in self.covered
        }
        """The edges that cannot be crossed this way: walls, and jumps from below."""
        self.walls |= {(neighbour(at, side), opposite(side)) for at, side in self.jumps}
        self._uneven = self.walls | self.jumps
        self._steers: dict[Pose, dict[int, Hex]] = {}
        self._derived: dict[object, Any] = {}

    def derived(self, build: Callable[["Board"], T]) -> T:
        """`build(self)`, worked out once."""
        if build not in self._derived:
            self._derived[build] = build(self)
        result: T = self._derived[build]
        return result

    def is_level(self, at: Hex, near: Hex) -> bool:
        """Whether there is neither wall nor jump between two neighbours."""
        return (at, side_between(at, near)) not in self._uneven

    def holds(self, pose: Pose) -> bool:
        """Whether a car can stand like this, if only halfway off a jump."""
        if pose.back not in self.open or pose.front not in self.open:
            return False
        return pose not in self.walls or (pose.front, opposite(pose.facing)) in self.jumps

    def crossed_end(self, pose: Pose) -> Hex | None:
        """The end that is over, if the car is halfway off a jump."""
        if pose in self.jumps:
            return pose.front
        return pose.back if (pose.front, opposite(pose.facing)) in self.jumps else None

    def lets_steer(self, pose: Pose, sixths: int) -> bool:
        return sixths in self.steers(pose)

    def steers_across_jump(self, pose: Pose, sixths: int) -> bool:
        """Up it or down it."""
        edges = (pose.steered(sixths), (pose.front, turned(pose.facing, 2 * sixths)))
        back = [(neighbour(at, side), opposite(side)) for at, side in edges]
        return not self.jumps.isdisjoint((*edges, *back))

    def steers(self, pose: Pose) -> dict[int, Hex]:
        """Each way that no barrier blocks, as 1 or -1 sixths, with the hex for the front."""
        if (found := self._steers.get(pose)) is None:
            found = self._steers[pose] = {}
            for sixths in (-1, 1):
                after, sweep = pose.steered(sixths), (pose.front, turned(pose.facing, 2 * sixths))
                if after.front in self.open and self._uneven.isdisjoint((after, sweep)):
                    found[sixths] = after.front
        return found


def board_of(track: Track, scene: Scene) -> Board:
    tiles, first = _tiles_in(scene), first_board(track)
    return first if tiles == first.tiles else _changed_board(track, tiles)


def _tiles_in(scene: Scene) -> tuple[Tile, ...]:
    tiles = []
    for node in scene.nodes.values():
        traits = node.template.traits
        if ("blocks" in traits or "covers" in traits or "damages" in traits) and node.at:
            blocks, fragile = traits.get("blocks", False), traits.get("fragile", False)
            covers, damages = traits.get("covers", False), traits.get("damages", 0)
            tiles.append(Tile(node.name, node.at, node.side, blocks, fragile, covers, damages))
    return tuple(tiles)


def first_board(track: Track) -> Board:
    """The board before anything has happened."""
    return track.derived(_first_board)


def _first_board(track: Track) -> Board:
    return Board(track, _tiles_in(track.scene()))


_changed_board = lru_cache(BOARDS_KEPT)(Board)
