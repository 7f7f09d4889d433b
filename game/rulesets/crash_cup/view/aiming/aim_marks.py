"""Draws an aim: the string, the arrow, the cone of its wobble and the power bar."""

from game.api import Canvas, Hud, Look, Piece, Point, Rect, geometry, palette, tr
from game.rulesets.crash_cup.view.aiming.aim import Aim
from game.rulesets.crash_cup.view.marks import arc

AIM_LINE = 85
"""Millimetres. It is short so that a long shot must be judged by eye."""
CONE_LENGTH = 230
CONE_SPREAD = 2.6
"""In standard deviations: 99 flicks in 100 stay inside."""
CONE_BANDS = 5
HAND, HAND_SIDE = "crash-cup/hand", 52
# Where the fingertip is in the hand's picture, as shares of its side from its middle.
FINGERTIP = (-0.1, 0.42)


def power_colour(power: float) -> str:
    if power < 0.3:
        return palette.mixed(palette.GOOD, palette.GOLD, power / 0.3)
    return palette.mixed(palette.GOLD, palette.BAD, (power - 0.3) / 0.7)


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


def draw_cone(canvas: Canvas, aim: Aim, car: Piece, wobble: float, pixel: float) -> None:
    """Where the car's middle may set off to. `wobble` is the angle's standard deviation."""
    if not (wobble and aim.tension):
        return
    spread, colour = min(80, CONE_SPREAD * wobble), power_colour(aim.power)
    nose = arc(car.at, car.size[0] / 2, aim.angle, -spread)
    # Wedges of falling length lie over each other, so that it fades with the distance.
    for band in range(CONE_BANDS):
        rim = arc(car.at, CONE_LENGTH * (1 - band / (CONE_BANDS + 3)), aim.angle, spread)
        canvas.polygon([*nose, *rim], fill=palette.faded(colour, 0.13))
    edges = [
        [end, geometry.towards(car.at, aim.angle + side, CONE_LENGTH)]
        for end, side in ((nose[0], spread), (nose[-1], -spread))
    ]
    canvas.lines(edges, stroke=palette.faded(palette.WHITE, 0.7), width=3 * pixel)
    canvas.lines(edges, stroke=palette.faded(palette.INK, 0.7), width=1.2 * pixel)


def draw_gauge(hud: Hud, box: Rect, aim: Aim | None) -> None:
    box = box.inset(0, 4)
    hud.box(box, fill=palette.faded(palette.EDGE, 0.4), rounding=5)
    if aim is None or not aim.tension:
        hud.text(tr("Power"), box, 15, palette.SOFT_INK, align="centre")
        return
    hud.box(box._replace(width=box.width * aim.power), fill=power_colour(aim.power), rounding=5)
    ticks = [[(c.x, c.bottom - 5), (c.x, c.bottom)] for c in box.columns(4)[1:]]
    hud.lines(ticks, stroke=palette.SOFT_INK, width=1.5)
    hud.box(box, stroke=palette.INK, width=1.5, rounding=5)
    words = tr("Power {percent}%", percent=round(aim.power * 100))
    hud.label(words, box.centre, 15, outline=palette.WHITE)


def draw_hand(canvas: Canvas, at: Point, colour: str, pixel: float, opacity: float = 1) -> None:
    """A pointing hand, with its fingertip on `at`."""
    side = HAND_SIDE * pixel
    middle = (at[0] - FINGERTIP[0] * side, at[1] - FINGERTIP[1] * side)
    canvas.picture(Look(image=HAND, colour=colour), Rect.around(middle, side, side), 0, opacity)


def _draw_string(canvas: Canvas, aim: Aim, at: Point, radius: float, pixel: float) -> None:
    """A loop round the back of the car, its two ends drawn back to the hand."""
    hand = aim.hand if aim.hand and not aim.anchor else aim.handhold(at, pixel)
    ends = [geometry.towards(at, aim.angle + side, radius + 16 * pixel) for side in (80, -80)]
    strands = [[ends[0], hand, ends[1]]]
    if not aim.tension:
        strands = [[ends[0], *arc(at, radius + 2 * pixel, aim.angle + 180, -60), ends[1]]]
    if aim.anchor and aim.hand:
        strands.append([aim.anchor, aim.hand])
        ends.append(aim.anchor)
    canvas.lines(strands, stroke=palette.INK, width=4 * pixel)
    canvas.lines(strands, stroke=palette.PAPER, width=2 * pixel)
    canvas.lines(strands, stroke=palette.ACCENT, width=2 * pixel, dash=(2 * pixel, 6 * pixel))
    for end in ends:
        canvas.circle(end, 4 * pixel, fill=palette.WOOD, stroke=palette.INK, width=1.5 * pixel)
    if aim.tension:
        for knot in dict.fromkeys((hand, aim.hand or hand)):
            colour = power_colour(aim.power)
            canvas.circle(knot, 7 * pixel, fill=colour, stroke=palette.INK, width=1.5 * pixel)
