"""Plays a flick from its recorded paths."""

import math
from collections import deque
from collections.abc import Iterator
from typing import Any

from game.api import Animation, Canvas, MatchView, Point, animation, geometry, palette
from game.api.table import Contact
from game.rulesets.crash_cup.model.content import COLOURS
from game.rulesets.crash_cup.model.events import FRAME_SECONDS, CarFlicked

SPARK_SECONDS = 0.25
STREAK_SECONDS = 0.12


def play_flick(view: MatchView[Any], flick: CarFlicked) -> Animation:
    paths = {name: path for name, path in flick.paths.items() if name in view.pieces}
    seconds = (max(map(len, paths.values()), default=1) - 1) * FRAME_SECONDS
    knocks = [contact for contact in flick.contacts if contact.kind in ("body", "banner")]
    falls = {contact.mover: contact.time for contact in flick.contacts if contact.kind == "edge"}

    def place(name: str, time: float) -> Point:
        return animation.point_along(paths[name], min(1, max(0, time / (seconds or 1))))

    view.sound("flick", min(1, 0.4 + flick.power))
    unheard = deque(knocks)
    for now in _clock(seconds + SPARK_SECONDS):
        while unheard and unheard[0].time <= now:
            knock = unheard.popleft()
            view.sound("hit" if knock.kind == "body" else "wall", min(1, 0.2 + knock.force))
        for name in paths:
            piece, at = view.pieces[name], place(name, now)
            if name in COLOURS and math.dist(piece.at, at) > 0.3:
                piece.angle = geometry.bearing(piece.at, at)
            piece.at = at
            if name in falls:
                fallen = min(1, max(0, (now - falls[name]) / SPARK_SECONDS))
                piece.scale, piece.opacity = 1 - fallen / 2, 1 - fallen
            streak = [place(name, now - STREAK_SECONDS * step / 6) for step in range(7)]
            if behind := [spot for spot in streak if math.dist(spot, at) > piece.size[0] * 0.6]:
                colour = palette.faded(piece.look.colour, 0.3)
                view.effects.line(behind, stroke=colour, width=piece.size[0] * 0.35)
        for contact in knocks:
            if 0 <= (age := (now - contact.time) / SPARK_SECONDS) < 1:
                _draw_sparks(view.effects, contact, age, view.pixel)
        view.follow = view.pieces[flick.car].at
        yield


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
