"""Shows a choice that is made on the board: its places there, and its buttons in the tray."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.api import Action, Canvas, Hud, Rect, palette, tr, tr_count
from game.api.joyride.actions import MoveBeast, Pass
from game.rulesets.joyride.hazards.beast import beast_node
from game.rulesets.joyride.hazards.platforms import Platform
from game.rulesets.joyride.view.board.forecast_marks import ForecastMarks
from game.rulesets.joyride.view.board.marks import mark_reach, mark_region
from game.rulesets.joyride.view.dashboard.equipment import tip_of
from game.rulesets.joyride.view.deciding.decision import Decision
from game.rulesets.joyride.view.deciding.picking import Picker, Spot

GRID, AREA = "#27b544", "#2a6fe8"


def mark_spots(canvas: Canvas, decision: Decision, picker: Picker, shown: Spot) -> None:
    if isinstance(shown.action, MoveBeast | Pass):
        mark_reach(canvas, picker.match, Platform(shown.hexes), bold=True)
    if isinstance(shown.action, MoveBeast) and (beast := beast_node(picker.match)):
        way = [picker.match.track.layout.point(beast.at), shown.at]
        canvas.line(way, stroke=palette.INK, width=2.5, dash=(2, 7))
    if decision.kind in ("grid", "beast", "forced-move"):
        for spot in picker.spots:
            if not isinstance(spot.action, Pass):
                mark_region(canvas, spot.hexes, GRID if decision.kind == "grid" else AREA, 0.45)
    elif len(picker.spots) > 1:
        hexes = {at for spot in picker.spots for at in spot.hexes}
        mark_region(canvas, hexes, AREA, 0.16 if len(hexes) > 150 else 0.3)


def mark_spot(forecasts: ForecastMarks, picker: Picker, spot: Spot) -> None:
    canvas = forecasts.canvas
    if outcome := picker.outcome(spot):
        forecasts.use(outcome)
    if spot.ghost:
        replace(spot.ghost, opacity=0.8).paint(canvas)
    if len(picker.spots) > 1:
        mark_region(canvas, spot.hexes, palette.INK, 0, 4.6)
        mark_region(canvas, spot.hexes, palette.WHITE, 0, 2.4)


def draw_picker(
    hud: Hud,
    decision: Decision,
    picker: Picker,
    box: Rect,
    submit: Callable[[Action], None],
    cycle: Callable[[int], None],
) -> None:
    words, buttons = box.split_x(-370, 12)
    title, sentence = _about(decision)
    heading, body = words.inset(4, -2).split_y(26)
    hud.text(title, heading, 18, bold=True)
    hud.text(sentence, body, 15, palette.SOFT_INK, top=True)
    steps, confirm = buttons.inset(0, 14).split_x(-150, 10)
    steps, cancel = steps.split_x(-100, 10)
    if decision.in_hand:
        hud.button("put-back", tr("Put back"), cancel, decision.put_back, size=16)
    else:
        steps = steps.moved(cancel.right - steps.right, 0)
    if len(picker.spots) > 1:
        before, after = steps.columns(2, 6)
        hud.button("previous", "‹ Q", before, partial(cycle, -1), key="q", size=16)
        hud.button("next", "E ›", after, partial(cycle, 1), key="e", size=16)
    take = partial(submit, picker.chosen.action)
    hud.button("confirm", decision.confirmation, confirm, take, primary=True, key="space")


def _about(decision: Decision) -> tuple[str, str]:
    if decision.in_hand:
        return tip_of(decision.in_hand)
    if decision.kind == "grid":
        return tr("The grid"), tr("When every car has its place, each rolls straight ahead.")
    if decision.kind in ("lava", "drip"):
        tiles = decision.match.state.lava_tiles
        title = tr_count("Lava: the last tile", "Lava: {count} tiles left", tiles)
        return title, tr("A tile covers two hexes, and each damages a car that enters it.")
    beast = beast_node(decision.match)
    sentence = tr("After each round it damages all in its reach: the red hexes round its platform.")
    return beast.title if beast else "", sentence
