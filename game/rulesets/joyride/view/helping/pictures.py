"""The prompts in pictures. They show the very things to press, as the dashboard draws them."""

from functools import partial

from game.api import Hud, Look, Pictogram, Rect, geometry, palette
from game.rulesets.joyride.hazards.beast import beast_node
from game.rulesets.joyride.model.content import Item
from game.rulesets.joyride.model.state import car_node
from game.rulesets.joyride.view.board.picking_marks import AREA, GRID
from game.rulesets.joyride.view.dashboard.dice import draw_die
from game.rulesets.joyride.view.dashboard.equipment import PLAIN_ABILITY, draw_ability, image_of
from game.rulesets.joyride.view.deciding.decision import Decision

TAP, THEN, CRASH = "icons/tap", "icons/then", "joyride/ui/crash"


def pictures_for(decision: Decision) -> list[Pictogram]:
    match, seat, planner = decision.match, decision.seat, decision.planner
    if (thing := decision.in_hand) and (picker := decision.picker):
        held: Pictogram = (
            image_of(thing)
            if isinstance(thing, Item)
            else lambda hud, box: draw_ability(hud, match, thing, box)
        )
        return [TAP, partial(_hex, AREA) if picker.spots[1:] else _red_button, THEN, held]
    if planner:
        steering = [_steering] if planner.may_steer(planner.plan) else []
        if planner.is_reckless:
            return [CRASH, THEN, TAP, *steering, _gear]
        return [TAP, *steering, _gear, THEN, _red_button]
    match decision.kind:
        case "grid":
            return [TAP, partial(_hex, GRID), THEN, match.state.scene[car_node(seat)].template.look]
        case "lava" | "drip":
            lava = match.track.node(match.rules.lava_token).template.look
            return [TAP, partial(_hex, AREA), THEN, lava]
        case "beast" | "forced-move" if beast := beast_node(match):
            return [TAP, partial(_hex, AREA), THEN, beast.template.look]
        case "damage":
            slots = ("joyride/ui/lock", "joyride/item", "joyride/ui/gear")
            return [CRASH, THEN, TAP, *(partial(_crossed_out, slot) for slot in slots)]
        case "keep":
            return [TAP, partial(_die, 2), partial(_die, 3)]
        case "room":
            return [TAP, partial(_crossed_out, "joyride/item"), THEN, "joyride/item"]
        case "recharge":
            return ["joyride/ui/flag", THEN, TAP, PLAIN_ABILITY]
    held_items = (image_of(match.rules.items[item]) for item in match.car(seat).items[:2])
    return [TAP, *held_items, THEN, _red_button]


def _die(face: int, hud: Hud, box: Rect) -> None:
    draw_die(hud, box.inset(box.width / 8), face)


def _red_button(hud: Hud, box: Rect) -> None:
    face = box.inset(0, box.height / 9)
    hud.box(face.moved(0, 3), fill=palette.darker(palette.ACCENT, 0.3), rounding=9)
    hud.box(face, fill=palette.ACCENT, rounding=9)
    hud.picture(Look(image="icons/play", colour=palette.WHITE), face.inset(box.width / 6))


def _steering(hud: Hud, box: Rect) -> None:
    for way, half in zip(("left", "right"), box.inset(-2, 0).columns(2), strict=True):
        hud.picture(Look(image=f"joyride/ui/arrow-{way}", colour=palette.GOLD), half.inset(-3))


def _gear(hud: Hud, box: Rect) -> None:
    keys = box.inset(0, box.height / 7).columns(2, 2)
    for number, key in enumerate(keys, 1):
        fill = palette.GOLD if number == 2 else palette.CARD
        hud.box(key, fill=fill, stroke=palette.darker(fill, 0.5), width=1.5, rounding=6)
        hud.label(str(number), key.centre, box.height * 0.4)


def _hex(colour: str, hud: Hud, box: Rect) -> None:
    corners = [geometry.towards(box.centre, 30 + 60 * n, box.height * 0.46) for n in range(6)]
    hud.polygon(corners, fill=palette.faded(colour, 0.5), stroke=colour, width=3)


def _crossed_out(image: str, hud: Hud, box: Rect) -> None:
    hud.picture(image, box.inset(3))
    hud.picture("joyride/ui/broken", box.inset(box.width / 6).moved(box.width / 6, box.width / 6))
