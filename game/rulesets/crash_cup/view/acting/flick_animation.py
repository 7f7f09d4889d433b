"""Plays a flick from its recorded paths."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from game.api import Animation, Canvas, MatchView, Node, Piece, Point, animation, geometry, palette
from game.api.crash_cup.events import FRAME_SECONDS, CarFlicked
from game.api.table import Contact, Part, crossing
from game.rulesets.crash_cup.model.content import COLOURS
from game.rulesets.crash_cup.model.pieces import body_of
from game.rulesets.crash_cup.view.acting.trails import Trail

SPARK_SECONDS = 0.25
STREAK_SECONDS = 0.12
# Seconds of the flick, round its climax, that are shown in slow motion.
SLOW_BEFORE, SLOW_AFTER = 0.3, 0.2
# How much larger a car looks at the top of a jump.
SOARING = 0.7


def crossing_times(flick: CarFlicked, one: Point, other: Point) -> list[float]:
    """When the flicked car went over the line between two points, in seconds."""
    strides = enumerate(pairwise(flick.paths.get(flick.car, ())))
    shares = ((frame, crossing(*stride, one, other)) for frame, stride in strides)
    return [(frame + share) * FRAME_SECONDS for frame, share in shares if share is not None]


def play_flick(view: MatchView[Any], trail: Trail, climax: float | None = None) -> Animation:
    """Time slows down round the `climax`, which is in seconds since the flick."""
    scene, flick = view.match.state.scene, trail.flick
    # In the order of the pieces, so that a parent moves before its children.
    paths = {name: flick.paths[name] for name in view.pieces if name in flick.paths}
    loose = {name for name in paths if name in scene and _is_loose(scene[name])}
    seconds = (max(map(len, paths.values()), default=1) - 1) * FRAME_SECONDS
    knocks = [contact for contact in flick.contacts if contact.kind in ("body", "banner", "rail")]
    falls = {contact.mover: contact.time for contact in flick.contacts if contact.kind == "edge"}

    def gone(time: float) -> float:
        return min(1, max(0, time / (seconds or 1)))

    def place(name: str, time: float) -> Point:
        return animation.point_along(paths[name], gone(time))

    way, whole = flick.paths.get(flick.car, ()), view.action_points
    view.sound("flick", min(1, 0.4 + flick.power))
    unheard, laid = deque(knocks), 0
    for now in _clock(seconds + SPARK_SECONDS):
        while unheard and unheard[0].time <= now:
            knock = unheard.popleft()
            view.sound("hit" if knock.kind == "body" else "wall", min(1, 0.2 + knock.force))
        if climax is not None:
            start, end = climax - SLOW_BEFORE, min(seconds, climax + SLOW_AFTER)
            view.slow_motion = start < now < end
            close_up = [place(flick.car, time) for time in (start, climax, end)]
            view.action_points = close_up if view.slow_motion else whole
        # From the path itself, so that a slow or skipped frame cuts no corner.
        for at in way[laid : int(now / FRAME_SECONDS) + 1]:
            trail.extend(at)
            laid += 1
        for name in paths:
            piece, at = view.pieces[name], place(name, now)
            just_before = place(name, now - FRAME_SECONDS)
            if name in COLOURS and math.dist(just_before, at) > 0.5:
                piece.angle = geometry.bearing(just_before, at)
            piece.at = at
            if name in flick.angles:
                piece.angle = _value_along(flick.angles[name], gone(now))
            if name in flick.heights:
                _fly(view, piece, _value_along(flick.heights[name], gone(now)))
            if name in falls:
                fallen = min(1, max(0, (now - falls[name]) / SPARK_SECONDS))
                piece.scale, piece.opacity = 1 - fallen / 2, 1 - fallen
            streak = [place(name, now - STREAK_SECONDS * step / 6) for step in range(7)]
            behind = [spot for spot in streak if math.dist(spot, at) > piece.size[0] * 0.6]
            if behind and name in loose:
                colour = palette.faded(piece.look.colour, 0.3)
                view.effects.line(behind, stroke=colour, width=piece.size[0] * 0.35)
        for contact in knocks:
            if 0 <= (age := (now - contact.time) / SPARK_SECONDS) < 1:
                _draw_sparks(view.effects, contact, age, view.pixel)
        view.follow = view.pieces[flick.car].at
        yield


def _is_loose(node: Node) -> bool:
    return bool(body_of(node).mass) and Part.of(node) is None


def _value_along(values: Sequence[float], share: float) -> float:
    step = share * (len(values) - 1)
    before, after = values[math.floor(step)], values[math.ceil(step)]
    return before + (after - before) * (step % 1)


def _fly(view: MatchView[Any], piece: Piece, height: float) -> None:
    """It swells, and its shadow falls away from it."""
    if height and piece.scale == 1:
        view.sound("jump", 0.8)
    piece.scale = 1 + SOARING * height
    if height:
        radius = max(piece.size) / 2
        shadow = geometry.towards(piece.at, -70, radius * 2.4 * height)
        view.effects.circle(shadow, radius, fill=palette.SHADOW, blur=1 + 3 * height)
        piece.paint(view.effects)


def _clock(seconds: float) -> Iterator[float]:
    return (share * seconds for share in animation.over(seconds))


def _draw_sparks(canvas: Canvas, contact: Contact, age: float, pixel: float) -> None:
    reach = (14 + 18 * math.sqrt(min(1, contact.force))) * pixel * (0.4 + 0.6 * age)
    rays = [
        [
            geometry.towards(contact.at, contact.time * 997 + 45 * ray, reach * share)
            for share in (0.3 + 0.5 * age, 1 - 0.25 * (ray % 2) * (1 - age))
        ]
        for ray in range(8)
    ]
    canvas.lines(rays, stroke=palette.faded(palette.ACCENT, 1.4 - age), width=4 * pixel)
    canvas.lines(rays, stroke=palette.faded(palette.GOLD, 1.6 - age), width=2 * pixel)
