"""Whether a disc can slide from one point to another, however roundabout the way."""

import copy
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple, Self

from game.engine.geometry import Point, between, nearest_on_segment
from game.engine.outline import Outline, crossing
from game.engine.physics.sweep import first_touch
from game.engine.rules.chance import Chance

Side = tuple[Point, Point]
# How close the disc's middle may come to a line.
HAIR = 1e-6


class TooCrowded(Exception):
    """The obstacles are linked in more than `limit` places, which would take too long."""

    limit = 5000


class _Post(NamedTuple):
    """A side of an obstacle, and how far the disc's middle must keep from it."""

    side: Side
    reach: float


class _Link(NamedTuple):
    """The way from one post's start to another's, through ground that the disc cannot cross."""

    first: int
    second: int
    points: tuple[Point, ...]


class Fences:
    """Obstacles too close for the disc to pass between are linked, and a ring of links is a fence.

    Each fence has a random code. The codes of the fences round a point name its region.
    The disc's middle may not cross `lines`, though the rest of it may.
    """

    def __init__(self, obstacles: Iterable[Outline], radius: float, lines: Iterable[Side] = ()):
        self._obstacles, self._radius = list(obstacles), radius
        self._posts: list[_Post] = []
        self._boxes: list[tuple[float, float, float, float]] = []
        self._forest: list[_Link] = []
        """Links that join all that is joined, and make no ring."""
        self._rails: list[tuple[float, float, float, float, int]] = []
        """The fences' straight pieces: least and greatest y, x at the least, slope and code."""
        self._add(self._posts_of(self._obstacles, lines), TooCrowded.limit)

    def with_lines(self, lines: Iterable[Side], obstacles: Iterable[Outline] = ()) -> Self:
        """Much quicker than starting again. `openings` does not see the added obstacles."""
        twin = copy.copy(self)
        twin._posts, twin._boxes, twin._rails = [*self._posts], [*self._boxes], [*self._rails]
        twin._add(self._posts_of(obstacles, lines))
        return twin

    def region(self, point: Point) -> int:
        """The same number for points with a way between them; 0 for one that nothing encloses."""
        (x, y), region = point, 0
        # A ray from the point crosses a fence that encloses it an odd number of times.
        for low, high, foot, slope, code in self._rails:
            if low <= y < high and x < foot + slope * (y - low):
                region ^= code
        return region

    def part(self, start: Point, end: Point) -> bool:
        """Whether there is no way from `start` to `end`."""
        return self.region(start) != self.region(end)

    def openings(self, start: Point, end: Point) -> list[Point]:
        """The middle of each part of a line on which the disc fits, the widest first."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        first, last = Outline(start, self._radius), Outline(end, self._radius)
        blocked = [(1.0, 1.0)]
        for obstacle in self._obstacles:
            enters = 0 if first.within(obstacle, 0) else first_touch(first, obstacle, dx, dy)
            if enters < 1:
                back = 0 if last.within(obstacle, 0) else first_touch(last, obstacle, -dx, -dy)
                blocked.append((enters, max(enters, 1 - back)))
        free, reached = [], 0.0
        for enters, leaves in sorted(blocked):
            if enters > reached:
                free.append((enters - reached, between(start, end, (reached + enters) / 2)))
            reached = max(reached, leaves)
        return [middle for _, middle in sorted(free, reverse=True)]

    def _posts_of(self, obstacles: Iterable[Outline], lines: Iterable[Side]) -> list[_Post]:
        posts = [_Post(side, o.radius + self._radius) for o in obstacles for side in o.sides()]
        return [*posts, *(_Post(line, HAIR) for line in lines)]

    def _add(self, posts: list[_Post], most_links: float = math.inf) -> None:
        codes = Chance(len(self._posts))
        links = [*self._forest]
        for post in posts:
            links += self._plant(post)
            if len(links) > most_links:
                raise TooCrowded
        branches = _spanning_forest(links)
        self._forest = [link for _, link in branches]
        # Any other link closes a fence, which runs on from both its ends through the forest.
        in_forest, passing = set(map(id, self._forest)), [0] * len(self._posts)
        for link in links:
            if id(link) not in in_forest:
                self._lay(link, code := codes.bits())
                passing[link.first] ^= code
                passing[link.second] ^= code
        for child, link in reversed(branches):
            if code := passing[child]:
                self._lay(link, code)
                passing[link.first + link.second - child] ^= code

    def _plant(self, post: _Post) -> Iterator[_Link]:
        """Adds a post, and yields its links to the earlier ones."""
        ((ax, ay), (bx, by)), reach = post
        left, right = min(ax, bx) - reach, max(ax, bx) + reach
        low, high = min(ay, by) - reach, max(ay, by) + reach
        for index, (x0, x1, y0, y1) in enumerate(self._boxes):
            if x0 < right and left < x1 and y0 < high and low < y1:
                other = self._posts[index]
                if bridge := _bridge(other.side, post.side, other.reach + reach):
                    yield _Link(index, len(self._posts), (other.side[0], *bridge, post.side[0]))
        self._posts.append(post)
        self._boxes.append((left, right, low, high))

    def _lay(self, link: _Link, code: int) -> None:
        for start, end in pairwise(link.points):
            if start[1] != end[1]:
                (ax, ay), (bx, by) = (start, end) if start[1] < end[1] else (end, start)
                self._rails.append((ay, by, ax, (bx - ax) / (by - ay), code))


def _spanning_forest(links: list[_Link]) -> list[tuple[int, _Link]]:
    """Each post but a tree's root, with its link towards the root. Parents come first."""
    links_of: defaultdict[int, list[_Link]] = defaultdict(list)
    for link in links:
        links_of[link.first].append(link)
        links_of[link.second].append(link)
    branches, seen = [], set()
    for root in links_of:
        tree = [] if root in seen else [root]
        seen.add(root)
        for post in tree:
            for link in links_of[post]:
                if (other := link.first + link.second - post) not in seen:
                    seen.add(other)
                    tree.append(other)
                    branches.append((other, link))
    return branches


def _bridge(one: Side, other: Side, room: float) -> Side | None:
    """The closest points of two sides, if they are less than `room` apart."""
    if (share := crossing(*one, *other)) is not None:
        return (between(*one, share),) * 2
    if _clear_of_line(one, other, room) or _clear_of_line(other, one, room):
        return None
    bridges = [(end, nearest_on_segment(end, *other)) for end in one]
    bridges += [(nearest_on_segment(end, *one), end) for end in other]
    shortest = min(bridges, key=lambda bridge: math.dist(*bridge))
    return shortest if math.dist(*shortest) < room else None


def _clear_of_line(side: Side, line: Side, room: float) -> bool:
    """Whether the side keeps more than `room` from the endless line. A quick first test."""
    ((ax, ay), (bx, by)), ((px, py), (qx, qy)) = line, side
    dx, dy = bx - ax, by - ay
    p, q = dx * (py - ay) - dy * (px - ax), dx * (qy - ay) - dy * (qx - ax)
    room *= math.hypot(dx, dy)
    return (p > room and q > room) or (p < -room and q < -room)
