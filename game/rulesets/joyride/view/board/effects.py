"""Sparks, blasts and other passing sights. Each is the same whenever it is shown."""

import math
from collections.abc import Iterable, Sequence

from game.api import Animation, Canvas, Point, Rect, animation, geometry, palette
from game.api.hex import HEX_WIDTH, Hex, centre_of, corners_of

FIRE, EMBER, SMOKE = "#ff7a1f", "#ffd84a", "#6d625c"
SPLINTERS = ("#c98a4b", "#e7b877", "#8a5a2e")
# Successive turns by this angle scatter things evenly, with no need of chance.
GOLDEN_ANGLE = 137.5
# The picture of a fired item points this far above the right.
PICTURE_TILT = 40


def _scattered(at: Point, index: int, reach: float) -> Point:
    return geometry.towards(at, index * GOLDEN_ANGLE, reach * (0.5 + index * 0.37 % 0.5))


def sparks(canvas: Canvas, at: Point, strength: float, seconds: float = 0.45) -> Animation:
    reach = HEX_WIDTH * (1 + strength)
    for share in animation.over(seconds):
        out, fade = math.sqrt(share), 1 - share**3
        size = HEX_WIDTH * (0.7 + strength) * min(1, 0.4 + share * 3)
        canvas.picture("joyride/ui/crash", Rect.around(at, size, size), opacity=fade)
        streaks = [
            [_scattered(at, index, reach * out * 0.7), _scattered(at, index, reach * out)]
            for index in range(round(7 + 9 * strength))
        ]
        canvas.lines(streaks, stroke=palette.faded(palette.ACCENT, fade), width=3.4)
        canvas.lines(streaks, stroke=palette.faded(EMBER, fade), width=1.6)
        yield


def shards(
    canvas: Canvas, at: Point, colours: Sequence[str], reach: float, seconds: float, count: int = 14
) -> Animation:
    """Splinters or confetti."""
    for share in animation.over(seconds):
        for index in range(count):
            middle = _scattered(at, index, reach * math.sqrt(share))
            spin = index * 50 + share * 400
            ends = [geometry.towards(middle, spin, length) for length in (-3, 3)]
            colour = palette.faded(colours[index % len(colours)], 1 - share**4)
            canvas.line(ends, stroke=colour, width=3.2)
        yield


def blast(canvas: Canvas, at: Hex, hexes: Sequence[Hex]) -> Animation:
    middle = centre_of(at)
    reach = max((math.dist(middle, centre_of(near)) for near in hexes), default=0) + HEX_WIDTH / 2
    for share in animation.over(0.5):
        out, fade = math.sqrt(share), 1 - share**5
        canvas.area(map(corners_of, hexes), fill=palette.faded(FIRE, 0.6 * fade))
        for index in range(9):
            colour = palette.faded(palette.mixed(FIRE, SMOKE, share**3), fade)
            canvas.circle(_scattered(middle, index, reach * out), reach * 0.36 * out, fill=colour)
        core = palette.faded("#fff6c8", fade)
        canvas.circle(
            middle, reach * 0.8 * out * fade, fill=core, fade_to=palette.faded(EMBER, fade)
        )
        canvas.circle(middle, reach * 1.3 * out, stroke=palette.faded(palette.WHITE, fade), width=2)
        yield


def ripple(canvas: Canvas, at: Point, colour: str, reach: float, seconds: float = 0.3) -> Animation:
    for share in animation.over(seconds):
        glow, rim = palette.faded(colour, 0.5 * (1 - share)), palette.faded(colour, 1 - share**2)
        canvas.circle(at, reach * math.sqrt(share), fill=glow, stroke=rim, width=3)
        yield


def claws(canvas: Canvas, hexes: Iterable[Hex], struck: Sequence[Point]) -> Animation:
    """The beast's reach flashes, and each car in it is raked."""
    outlines = [corners_of(at, 0.94) for at in hexes]
    for share in animation.over(0.6 if struck else 0.35):
        canvas.area(outlines, fill=palette.faded(palette.BAD, 0.6 * math.sin(share * math.pi)))
        length = 34 * min(1, share * 3)
        for x, y in struck:
            tops = [(x + 10 + gap, y + 14) for gap in (-8, 0, 8)]
            rakes = [[top, geometry.towards(top, 235, length)] for top in tops]
            canvas.lines(rakes, stroke=palette.INK, width=4.5)
            canvas.lines(rakes, stroke=palette.WHITE, width=2.2)
        yield


def flight(canvas: Canvas, image: str, start: Point, end: Point, *, lobbed: bool) -> Animation:
    """An item on its way: in an arc if it is `lobbed`, or else straight, with a trail."""
    distance, angle = math.dist(start, end), geometry.bearing(start, end)
    for share in animation.over(min(0.55, 0.15 + distance / 600)):
        x, y = at = geometry.between(start, end, share)
        lift = 4 * share * (1 - share) if lobbed else 0
        size = HEX_WIDTH * (1.1 + 0.6 * lift)
        if lobbed:
            canvas.circle(at, 6, fill=palette.SHADOW)
        else:
            tail = geometry.towards(at, angle, -min(distance * share, 70))
            canvas.line([tail, at], stroke=palette.faded(palette.WHITE, 0.6), width=7)
            canvas.line([geometry.between(tail, at, 0.55), at], stroke=FIRE, width=4)
        box = Rect.around((x, y + lift * min(30, distance / 4)), size, size)
        canvas.picture(image, box, 0 if lobbed else angle - PICTURE_TILT)
        yield
