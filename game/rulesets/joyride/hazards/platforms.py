"""The beast's platforms: walled-off areas that do not touch the board's edge."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from game.api.hex import SIDES, Hex, neighbours, opposite
from game.rulesets.joyride.model.board import Board


@dataclass(frozen=True)
class Platform:
    hexes: frozenset[Hex]

    @cached_property
    def perch(self) -> Hex:
        """The hex nearest its middle, where the beast sits."""
        column = sum(at[0] for at in self.hexes) / len(self.hexes)
        row = sum(at[1] for at in self.hexes) / len(self.hexes)
        return min(sorted(self.hexes), key=lambda at: (at[0] - column) ** 2 + (at[1] - row) ** 2)

    @cached_property
    def reach(self) -> frozenset[Hex]:
        """The hexes next to it, which a beast on it attacks."""
        return frozenset(near for at in self.hexes for near in neighbours(at)) - self.hexes

    def surroundings(self, most: int) -> set[Hex]:
        """Every hex no more than this far from it."""
        found, ring = set(self.hexes), set(self.hexes)
        for _ in range(most):
            ring = {near for at in ring for near in neighbours(at)} - found
            found |= ring
        return found


def platforms_of(board: Board) -> tuple[Platform, ...]:
    return board.derived(_platforms)


def platform_at(board: Board, at: Hex) -> Platform | None:
    return next((platform for platform in platforms_of(board) if at in platform.hexes), None)


def nearby_platforms(board: Board, platform: Platform) -> list[Platform]:
    """Those that the beast can leap to, less any that are part of this one."""
    known = board.derived(_nearby)
    if platform not in known:
        leap = platform.surroundings(board.track.rules.beast_leap)
        others = (other for other in platforms_of(board) if other.hexes.isdisjoint(platform.hexes))
        known[platform] = [other for other in others if not other.hexes.isdisjoint(leap)]
    return list(known[platform])


def _nearby(board: Board) -> dict[Platform, list[Platform]]:
    return {}


def _platforms(board: Board) -> tuple[Platform, ...]:
    walled = {at for at, _ in board.walls}

    def roads_from(at: Hex) -> Iterable[Hex]:
        if at not in walled:
            return neighbours(at)
        return [
            near
            for side, near in zip(SIDES, neighbours(at), strict=True)
            if (at, side) not in board.walls or (near, opposite(side)) in board.jumps
        ]

    gates = [at for gate in board.course.gates for at in gate.hexes if at in board.open]
    road = _spread(gates, board.open, roads_from)
    left = board.layout.terrains.keys() - road - board.covered
    found = []
    for at in board.layout.terrains:
        if at in left:
            area = _spread([at], left, neighbours)
            left -= area
            if not any(map(board.layout.on_rim, area)):
                found.append(Platform(frozenset(area)))
    return tuple(found)


def _spread(
    seeds: Iterable[Hex], through: Collection[Hex], next_to: Callable[[Hex], Iterable[Hex]]
) -> set[Hex]:
    found = set(seeds)
    frontier = list(found)
    while frontier:
        for near in next_to(frontier.pop()):
            if near in through and near not in found:
                found.add(near)
                frontier.append(near)
    return found
