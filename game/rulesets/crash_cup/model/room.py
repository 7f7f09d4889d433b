"""Finds room on the table for a piece."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from game.api import Node, Point, Track, geometry
from game.api.table import Outline
from game.rulesets.crash_cup.model.pieces import BLOCK, is_solid, outline_of

# Forgives the rounding of a position that is meant to be exactly at a limit.
SLACK = 1e-3
SEARCH_STEP = 5.0


class Room:
    """The table as one piece finds it. A power-up is in the way of all but a car."""

    def __init__(self, track: Track, nodes: Iterable[Node], piece: Node) -> None:
        self.piece = piece
        self.top = track.layout.top
        self.banners: list[Outline] = track.layout.banner_outlines
        self._shape = outline_of(piece, (0, 0))
        self._nodes = list(nodes)
        if crashing := [node for node in self._nodes if node.trait("crashes")]:
            self.banners = [*self.banners, *map(outline_of, filter(self._hinders, crashing))]

    @cached_property
    def others(self) -> list[tuple[Node, Outline]]:
        """What the piece must not overlap, where it stood when this was first asked."""
        return [(node, outline_of(node)) for node in self._nodes if self._hinders(node)]

    def for_piece(self, piece: Node) -> "Room":
        """The same table for another piece of the same kind, with this one standing on it."""
        twin = object.__new__(Room)
        twin.__dict__.update(self.__dict__, piece=piece, _shape=outline_of(piece, (0, 0)))
        others = [*self.others, (self.piece, outline_of(self.piece))]
        twin.others = [other for other in others if other[0] is not piece]
        return twin

    def _hinders(self, node: Node) -> bool:
        if node is self.piece or node.name == self.piece.name == BLOCK or node.at is None:
            return False
        if node.parent and node.name.startswith(f"{self.piece.name}/"):
            return False
        return is_solid(node) or bool(node.trait("power_up") and not self.piece.trait("car"))

    def on_table(self, at: Point) -> bool:
        """Whether the whole piece would be on the table. False for a point that is no number."""
        wide, high = self._shape.wide - SLACK, self._shape.high - SLACK
        return bool(
            wide <= at[0] <= self.top.width - wide and high <= at[1] <= self.top.height - high
        )

    def near_banner(self, at: Point, clearance: float = 0) -> bool:
        return self._shape.moved_to(at).first_within(self.banners, clearance - SLACK) is not None

    def in_the_way(self, at: Point, from_cars: float = 0) -> Node | None:
        outline, (x, y) = self._shape.moved_to(at), at
        reach = outline.reach + from_cars
        for node, other in self.others:
            near = abs(other.x - x) < other.wide + reach and abs(other.y - y) < other.high + reach
            if near and outline.gap(other) < (from_cars if node.trait("car") else 0) - SLACK:
                return node
        return None

    def is_free(self, at: Point, from_banners: float = 0, from_cars: float = 0) -> bool:
        return (
            self.on_table(at)
            and not self.near_banner(at, from_banners)
            and self.in_the_way(at, from_cars) is None
        )

    def pushed_clear(self, at: Point, clearance: float) -> Point:
        """`at`, moved straight away from each banner that it is too near."""
        outline = self._shape.moved_to(at)
        for _ in range(8):
            moved = False
            for banner in self.banners:
                if outline.within(banner, clearance - SLACK):
                    short = clearance - outline.gap(banner)
                    at = geometry.towards(at, geometry.bearing(banner.nearest(at), at), short)
                    outline, moved = outline.moved_to(at), True
            if not moved:
                break
        return at

    def nearest_free(
        self,
        at: Point,
        clearance: float,
        allowed: Callable[[Point], bool],
        reach: float = 200,
        from_cars: float = 0,
    ) -> Point | None:
        """The closest allowed spot that overlaps nothing and is clear of the banners."""
        spots = spots_around(self.pushed_clear(at, clearance), reach)
        return next(
            (s for s in spots if self.is_free(s, clearance, from_cars) and allowed(s)), None
        )


def spots_around(centre: Point, reach: float) -> Iterator[Point]:
    """The centre, then rings around it that grow coarser as they widen."""
    yield centre
    radius = SEARCH_STEP
    while radius <= reach:
        step = max(SEARCH_STEP, radius / 12)
        count = round(math.tau * radius / step)
        for index in range(count):
            yield geometry.towards(centre, 360 * index / count, radius)
        radius += step
