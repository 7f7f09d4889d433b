"""Finds room on the table for a piece."""

import math
from collections.abc import Callable, Iterable, Iterator

from game.api import Node, Point, Track, geometry
from game.api.table import Outline
from game.rulesets.crash_cup.pieces import BLOCK, banner_outlines, is_solid, outline_of

# Forgives the rounding of a position that is meant to be exactly at a limit.
SLACK = 1e-3
SEARCH_STEP = 5.0


class Room:
    """The table as one piece finds it. A power-up is in the way of all but a car."""

    def __init__(self, track: Track, nodes: Iterable[Node], piece: Node) -> None:
        self.piece = piece
        self.top = track.layout.top
        self.banners = track.derived(banner_outlines)
        self.others: list[tuple[Node, Outline]] = []
        for node in nodes:
            power_up = node.trait("power_up") and node.at and not piece.trait("car")
            itself = node is piece or node.name == piece.name == BLOCK
            if not itself and (is_solid(node) or power_up):
                self.others.append((node, outline_of(node)))
        crashing = [outline for node, outline in self.others if node.trait("crashes")]
        self.banners = [*self.banners, *crashing]

    def on_table(self, at: Point) -> bool:
        """Whether the whole piece would be on the table. False for a point that is no number."""
        outline = outline_of(self.piece, at)
        top = self.top.inset(outline.radius - SLACK)
        return all(top.contains(corner) for corner in outline.points())

    def near_banner(self, at: Point, clearance: float = 0) -> bool:
        outline = outline_of(self.piece, at)
        return any(outline.within(banner, clearance - SLACK) for banner in self.banners)

    def in_the_way(self, at: Point, from_cars: float = 0) -> Node | None:
        outline = outline_of(self.piece, at)
        for node, other in self.others:
            if outline.within(other, (from_cars if node.trait("car") else 0) - SLACK):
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
        for _ in range(8):
            moved = False
            for banner in self.banners:
                short = clearance - outline_of(self.piece, at).gap(banner)
                if short > SLACK:
                    at = geometry.towards(at, geometry.bearing(banner.nearest(at), at), short)
                    moved = True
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
