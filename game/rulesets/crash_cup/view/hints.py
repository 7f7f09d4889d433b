"""Help for a person who asks for it: a hint in words and on the table, and the aiming aid."""

import math
from itertools import dropwhile
from typing import Any

from game.api import Action, Canvas, MatchView, Node, Track, geometry, palette, piece_of, tr
from game.api.crash_cup import actions
from game.api.table import Part, Shot, Tabletop
from game.rulesets.crash_cup.model.pieces import new_block, new_car, new_power_up, outline_of
from game.rulesets.crash_cup.view import parts
from game.rulesets.crash_cup.view.aim import Aim, draw_aim
from game.rulesets.crash_cup.view.chip_aiming import draw_target, place_of
from game.rulesets.crash_cup.view.driver_card import chip_name

GENTLE, FIRM = 0.12, 0.35
GHOST_OPACITY = 0.55
SAMPLE_SECONDS = 0.02
PREVIEW_WORK = 8000


def advice_for(track: Track, action: Action) -> str:
    match action:
        case actions.Flick(car, _, power) if power < GENTLE:
            return tr("Flick {car} along the arrow, gently", car=car)
        case actions.Flick(car, _, power) if power < FIRM:
            return tr("Flick {car} along the arrow, firmly", car=car)
        case actions.Flick(car):
            return tr("Flick {car} along the arrow, hard", car=car)
        case actions.PlaceBlock():
            return tr("Put the drift block where it is shown")
        case actions.RemoveBlock():
            return tr("Put the drift block away")
        case actions.Spread():
            return tr("Spread the cars as shown")
        case actions.PlaceCar():
            return tr("Put your car where it is shown")
        case actions.PlacePowerUp():
            return tr("Put the power-up where it is shown")
        case actions.PlayChip(chip):
            return tr("Play {chip}", chip=chip_name(track, chip))
        case actions.Bank():
            return tr("Bank your points")
    return tr("Roll the dice")


def mark_hint(canvas: Canvas, view: MatchView[Any], hint: Action) -> None:
    """The string drawn back as far as it should be, or the ghosts of pieces to put down."""
    if isinstance(hint, actions.Flick):
        car = view.pieces[hint.car]
        aim = Aim.of(hint.car, hint.angle, hint.power).held(car.at, view.reach, view.pixel)
        draw_aim(canvas, aim, car, view.pixel)
    if isinstance(hint, actions.PlayChip) and hint.target:
        at = place_of(hint.target, view.pieces, view.match.card.car)
        draw_target(canvas, at, view.pixel, chosen=True)
    for node in _placed_by(view, hint):
        ghost = piece_of(node, view.track.layout)
        ghost.opacity, pixel = GHOST_OPACITY, view.pixel
        radius, dash = max(ghost.size) / 2 + 6 * pixel, (4 * pixel, 5 * pixel)
        canvas.circle(ghost.at, radius, stroke=palette.INK, width=2 * pixel, dash=dash)
        ghost.paint(canvas)


def mark_handhold(canvas: Canvas, view: MatchView[Any], hint: actions.Flick) -> None:
    """Where the hint's pull ends, for a person who is pulling the string to match it."""
    car, pixel = view.pieces[hint.car], view.pixel
    if hand := Aim.of(hint.car, hint.angle, hint.power).held(car.at, view.reach, pixel).hand:
        glow = palette.faded(palette.GOLD, 0.6)
        canvas.circle(hand, 12 * pixel, fill=glow, stroke=palette.INK, width=2 * pixel)


def _placed_by(view: MatchView[Any], action: Action) -> list[Node]:
    match action:
        case actions.PlaceBlock(at, angle):
            return [new_block(view.track, at, angle)]
        case actions.PlacePowerUp(at):
            return [new_power_up(view.track, at)]
        case actions.PlaceCar(at):
            return [new_car(view.track, view.match.card.car, at)]
        case actions.Spread(cars):
            return [new_car(view.track, colour, at) for colour, at in cars.items()]
    return []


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
    canvas.line(line, stroke=ink, width=2 * pixel, dash=(4 * pixel, 6 * pixel))
    canvas.circle(
        way[-1], radius, fill=palette.faded(car.look.colour, 0.3), stroke=ink, width=2 * pixel
    )
