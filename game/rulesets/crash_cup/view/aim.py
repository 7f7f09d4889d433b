"""A flick being lined up, by pulling the string or with the keys."""

import math
from dataclasses import dataclass, replace

from game.api import Canvas, Hud, Piece, Point, Rect, geometry, palette, tr
from game.rulesets.crash_cup.model.content import CarColour

# In units of the HUD, so that a pull feels the same on every table and at every zoom.
SLACK = 12
LONGEST_PULL = 170
SHORTEST_PULL = 24
EDGE_MARGIN = 6
# Most flicks are gentle, so most of the pull is spent on low power.
POWER_CURVE = 1.8
LEAST_POWER = 0.01
AIM_LINE = 85
"""Millimetres. It is short so that a long shot must be judged by eye."""


@dataclass(frozen=True)
class Aim:
    car: CarColour
    angle: float = 0
    tension: float = 0
    """How far the string is drawn, from 0 to 1. At 0 nothing is flicked."""
    hand: Point | None = None
    """Where the pointer holds the string. None when the keys aim."""
    grabbed: Point | None = None
    """Where it took hold, until it has moved: a click beside the car must not flick it."""

    @classmethod
    def of(cls, car: CarColour, angle: float, power: float) -> "Aim":
        share = max(1e-4, power - LEAST_POWER) / (1 - LEAST_POWER)
        return cls(car, angle, math.pow(share, 1 / POWER_CURVE))

    @property
    def power(self) -> float:
        return round(LEAST_POWER + (1 - LEAST_POWER) * math.pow(self.tension, POWER_CURVE), 4)

    def pulled(self, car: Point, hand: Point, reach: Rect, pixel: float) -> "Aim":
        slack = SLACK * pixel
        if self.grabbed and math.dist(self.grabbed, hand) < slack:
            return self
        angle = geometry.bearing(hand, car) % 360
        stretch = (math.dist(car, hand) - slack) / (full_pull(car, angle, reach, pixel) - slack)
        return Aim(self.car, angle, min(1, max(0, stretch)), hand)

    def held(self, car: Point, reach: Rect, pixel: float) -> "Aim":
        """With the hand where a pull would have to end to give this aim."""
        slack = SLACK * pixel
        pull = slack + self.tension * (full_pull(car, self.angle, reach, pixel) - slack)
        return replace(self, hand=geometry.towards(car, self.angle, -pull))

    def nudged(self, turn: float = 0, tension: float = 0) -> "Aim":
        tension = min(1, max(0.01, self.tension + tension))
        return replace(self, angle=(self.angle + turn) % 360, tension=tension)


def full_pull(car: Point, angle: float, reach: Rect, pixel: float) -> float:
    """The pull that gives full power. It shrinks where the pointer would run out of room."""
    across, up = geometry.towards((0, 0), angle + 180, 1)
    room, reach = LONGEST_PULL * pixel, reach.inset(EDGE_MARGIN * pixel)
    if abs(across) > 1e-6:
        room = min(room, ((reach.right if across > 0 else reach.x) - car[0]) / across)
    if abs(up) > 1e-6:
        room = min(room, ((reach.bottom if up > 0 else reach.y) - car[1]) / up)
    return max(room, SHORTEST_PULL * pixel)


def tension_colour(tension: float) -> str:
    if tension < 0.5:
        return palette.mixed(palette.GOOD, palette.GOLD, tension * 2)
    return palette.mixed(palette.GOLD, palette.BAD, tension * 2 - 1)


def draw_aim(canvas: Canvas, aim: Aim, car: Piece, pixel: float) -> None:
    radius = car.size[0] / 2
    _draw_string(canvas, aim, car.at, radius, pixel)
    if not aim.tension:
        return
    start = geometry.towards(car.at, aim.angle, radius + 4 * pixel)
    tip = geometry.towards(car.at, aim.angle, radius + AIM_LINE)
    barbs = [geometry.towards(tip, aim.angle + side, 10 * pixel) for side in (150, -150)]
    for colour, width in ((palette.INK, 5), (palette.WHITE, 2.5)):
        canvas.lines([[start, tip], [barbs[0], tip, barbs[1]]], stroke=colour, width=width * pixel)
    ring = radius + 9 * pixel
    gauge = arc(car.at, ring, aim.angle + 180, 150 * aim.tension)
    canvas.line(gauge, stroke=palette.INK, width=7 * pixel)
    canvas.line(gauge, stroke=tension_colour(aim.tension), width=4.5 * pixel)


def draw_gauge(hud: Hud, box: Rect, aim: Aim | None) -> None:
    box = box.inset(0, 4)
    hud.box(box, fill=palette.faded(palette.EDGE, 0.4), rounding=8)
    if aim is None or not aim.tension:
        hud.text(tr("Power"), box, 15, palette.SOFT_INK, align="centre")
        return
    hud.box(box.split_x(box.width * aim.tension)[0], fill=tension_colour(aim.tension), rounding=8)
    hud.box(box, stroke=palette.INK, width=1.5, rounding=8)
    words = tr("Power {percent}%", percent=round(aim.power * 100))
    hud.label(words, box.centre, 15, outline=palette.WHITE)


def _draw_string(canvas: Canvas, aim: Aim, at: Point, radius: float, pixel: float) -> None:
    """A loop round the back of the car, its two ends drawn back to the hand."""
    hand = aim.hand or geometry.towards(
        at, aim.angle + 180, radius + (8 + 70 * aim.tension) * pixel
    )
    ends = [geometry.towards(at, aim.angle + side, radius + 16 * pixel) for side in (80, -80)]
    strands = [[ends[0], hand, ends[1]]]
    if not aim.tension:
        strands = [[ends[0], *arc(at, radius + 2 * pixel, aim.angle + 180, -60), ends[1]]]
    canvas.lines(strands, stroke=palette.INK, width=4 * pixel)
    canvas.lines(strands, stroke=palette.PAPER, width=2 * pixel)
    canvas.lines(strands, stroke=palette.ACCENT, width=2 * pixel, dash=(2 * pixel, 6 * pixel))
    for end in ends:
        canvas.circle(end, 4 * pixel, fill=palette.WOOD, stroke=palette.INK, width=1.5 * pixel)
    if aim.tension:
        colour = tension_colour(aim.tension)
        canvas.circle(hand, 6 * pixel, fill=colour, stroke=palette.INK, width=1.5 * pixel)


def arc(centre: Point, radius: float, middle: float, sweep: float) -> list[Point]:
    return [geometry.towards(centre, middle + sweep * i / 12, radius) for i in range(-12, 13)]
