"""A hint, in words and on the table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.api import Action, Canvas, MatchView, Node, Point, Track, palette, piece_of, tr
from game.api.crash_cup import actions
from game.rulesets.crash_cup.model.pieces import new_block, new_car, new_power_up
from game.rulesets.crash_cup.view.aiming.aim import Aim
from game.rulesets.crash_cup.view.aiming.aim_marks import draw_aim
from game.rulesets.crash_cup.view.aiming.chip_aiming import draw_target, place_of
from game.rulesets.crash_cup.view.aiming.pulling import PullView
from game.rulesets.crash_cup.view.dashboard.driver_card import chip_name

GENTLE, FIRM = 0.12, 0.35
GHOST_OPACITY = 0.8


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


def mark_hint(canvas: Canvas, view: PullView[Any], hint: Action) -> None:
    """The string drawn back as far as it should be, or the ghosts of pieces to put down."""
    if isinstance(hint, actions.Flick):
        car = view.pieces[hint.car]
        aim = Aim.of(hint.car, hint.angle, hint.power)
        hand = aim.handhold(car.at, view.pixel, view.lean(hint.car))
        draw_aim(canvas, replace(aim, hand=hand), car, view.pixel)
    if isinstance(hint, actions.PlayChip) and hint.target:
        at = place_of(hint.target, view.pieces, view.match.card.car)
        draw_target(canvas, at, view.pixel, chosen=True)
    for node in _placed_by(view, hint):
        ghost = piece_of(node, view.track.layout)
        ghost.opacity, pixel = GHOST_OPACITY, view.pixel
        radius, dash = max(ghost.size) / 2 + 6 * pixel, (4 * pixel, 5 * pixel)
        canvas.circle(ghost.at, radius, stroke=palette.INK, width=2 * pixel, dash=dash)
        ghost.paint(canvas)


def mark_way(canvas: Canvas, way: Sequence[Point], pixel: float) -> None:
    """Where the hinted flick would go with no wobble."""
    for colour, width in ((palette.faded(palette.INK, 0.7), 5), (palette.GOLD, 3)):
        canvas.line(way, stroke=colour, width=width * pixel, dash=(7 * pixel, 8 * pixel))


def mark_handhold(canvas: Canvas, view: PullView[Any], hinted: Aim, anchor: Point | None) -> None:
    """Where the hint's pull ends, for a person who is pulling the string to match it."""
    pixel, glow = view.pixel, palette.faded(palette.GOLD, 0.6)
    hand = hinted.handhold(anchor or view.pieces[hinted.car].at, pixel, view.lean(hinted.car))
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
