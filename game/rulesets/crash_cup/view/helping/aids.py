"""What is foreseen for a person who aims: the slide, the parts' timing, and a hand to copy."""

import math
from dataclasses import replace
from itertools import dropwhile
from typing import Any

from game.api import Canvas, MatchView, animation, geometry, palette
from game.api.table import Part, Shot, Tabletop
from game.rulesets.crash_cup.bots.guide import likeliest_car
from game.rulesets.crash_cup.model.pieces import outline_of
from game.rulesets.crash_cup.view.aiming.aim import Aim
from game.rulesets.crash_cup.view.aiming.aim_marks import draw_aim, draw_hand
from game.rulesets.crash_cup.view.aiming.pulling import PullView
from game.rulesets.crash_cup.view.helping import parts

SAMPLE_SECONDS = 0.02
PREVIEW_WORK = 8000
# One showing of the pull, and how far beyond its guide the car would then slide.
HAND_SECONDS, BEYOND = 2.6, 50
# The share of a showing at which it begins, and with reduced motion stays: the string is drawn.
HAND_AT_REST = 0.6


def mark_hand(canvas: Canvas, view: PullView[Any], hinted: Aim | None) -> None:
    """A hand presses on a car, draws the string back and lets go, over and over."""
    aim = hinted or _plain_aim(view)
    car, share = view.pieces[aim.car], (HAND_AT_REST + view.waited / HAND_SECONDS) % 1
    drawn = replace(aim, tension=aim.tension * animation.eased(min(1, max(0, share * 2.5 - 0.4))))
    lean = view.lean(aim.car)
    if not hinted:
        draw_aim(canvas, drawn, car, view.pixel)
    at = drawn.handhold(car.at, view.pixel, lean) if drawn.tension else car.at
    colour = view.seats[view.match.state.seat].racer.colour
    draw_hand(canvas, at, colour, view.pixel, min(1, 12 * share, 8 * (1 - share)))


def _plain_aim(view: PullView[Any]) -> Aim:
    """Straight at its guide."""
    cars, car = view.match.cars, view.chosen or likeliest_car(view.match)
    power = min(1, (math.dist(cars[car], view.guide(car)) + BEYOND) / view.track.rules.full_slide)
    return Aim.of(car, geometry.bearing(cars[car], view.guide(car)), power)


def mark_timing(canvas: Canvas, view: MatchView[Any], aim: Aim) -> None:
    """Where each driven part will be when the car, with no wobble, first comes near it."""
    scene = view.match.state.scene
    driven = [(node, part) for node in scene if (part := Part.of(node)) and part.motor]
    if not driven:
        return
    path, times = _foreseen(view, aim).paths(SAMPLE_SECONDS)[aim.car], {}
    for node, part in driven:
        middle = part.pivot or node.at
        reach = outline_of(node).reach + math.dist(middle, node.at) + view.pieces[aim.car].size[0]
        near = (index for index, at in enumerate(path) if math.dist(at, middle) < reach)
        if (index := next(near, None)) is not None:
            times[node.name] = index * SAMPLE_SECONDS
    parts.mark_arrivals(canvas, scene, times, view.pixel)


def _foreseen(view: MatchView[Any], aim: Aim) -> Shot:
    """It is asked for at each frame of a pull, so a very long flick is cut short."""
    table: Tabletop = view.match.tabletop()
    distance = aim.power * view.track.rules.full_slide
    return table.flick(aim.car, aim.angle, distance, most_work=PREVIEW_WORK)


def mark_slide(canvas: Canvas, view: MatchView[Any], aim: Aim) -> None:
    """Where the car would slide with no wobble, up to the first thing that it would hit."""
    car, pixel = view.pieces[aim.car], view.pixel
    shot = _foreseen(view, aim)
    first_hit = next((c.time for c in shot.contacts if c.kind != "sensor"), shot.seconds)
    way = [car.at, *(m.at for m in shot.trails.get(aim.car, ()) if m.time <= first_hit)]
    ink, radius = palette.faded(palette.INK, 0.7), car.size[0] / 2
    line = [geometry.towards(car.at, aim.angle, radius)]
    line += dropwhile(lambda at: math.dist(at, car.at) <= radius, way)
    for colour, width in ((palette.WHITE, 4), (ink, 2)):
        canvas.line(line, stroke=colour, width=width * pixel, dash=(4 * pixel, 6 * pixel))
    canvas.circle(
        way[-1], radius, fill=palette.faded(car.look.colour, 0.3), stroke=ink, width=2 * pixel
    )
