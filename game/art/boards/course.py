"""What a track has put on its map, for the map's painting to make room for."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.art.canvas import Canvas, Shape
from game.engine.geometry import Point, between
from game.engine.rules.track import Track, course_of

Disc = tuple[Point, float]
MOST_STEPS = 400


class Gate(NamedTuple):
    ends: tuple[Point, Point]
    facing: float | None


class Course(NamedTuple):
    taken: tuple[Disc, ...] = ()
    """Where tokens stand, and where the ruleset paints."""
    gates: tuple[Gate, ...] = ()
    """In the order of a lap, the start first."""


NO_COURSE = Course()


def course_on(track: Track, markings: Canvas) -> Course:
    """`markings` is what the track's ruleset paints over the map."""
    layout = track.layout
    nodes = (token.node() for token in track.tokens)
    taken = [(layout.pose(node)[0], max(layout.size_of(node)) / 2) for node in nodes]
    for stroke in markings.strokes:
        if isinstance(stroke, Shape) and stroke.contours:
            taken += discs_along(stroke.contours, max(4, stroke.style.width / 2))
    parts = [part for part, _ in track.derived(course_of) if part.node_type in ("start", "gate")]
    parts.sort(key=lambda part: part.node_type != "start")
    lines = [vars(part) for part in parts if {"start", "end"} <= vars(part).keys()]
    gates = (
        Gate((layout.point(line["start"]), layout.point(line["end"])), line.get("facing"))
        for line in lines
    )
    return Course(tuple(taken), tuple(gates))


def discs_along(lines: Iterable[Sequence[Point]], radius: float, gap: float = 14) -> Iterator[Disc]:
    """Enough discs to stand for thick lines."""
    for line in lines:
        last = line[0]
        yield last, radius
        for start, end in pairwise(line):
            steps = min(MOST_STEPS, max(1, math.ceil(2 * math.dist(start, end) / gap)))
            for step in range(1, steps + 1):
                if math.dist(last, at := between(start, end, step / steps)) > gap * 0.7:
                    yield (last := at), radius
        yield line[-1], radius
