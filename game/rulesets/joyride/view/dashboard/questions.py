"""Choices that are made from a row of cards: damage, dice to keep, room, a recharge."""

from collections.abc import Callable, Sequence
from functools import partial

from game.api import Action, Hud, Rect, palette, tr
from game.api.joyride import actions
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.view.dashboard import equipment
from game.rulesets.joyride.view.dashboard.dice import draw_die
from game.rulesets.joyride.view.dashboard.equipment import DamageSlot
from game.rulesets.joyride.view.dashboard.tips import explained
from game.rulesets.joyride.view.log import item_name

KINDS = ("damage", "keep", "room", "recharge")


def draw_question(
    hud: Hud,
    race: Race,
    seat: int,
    box: Rect,
    legal: Sequence[Action],
    submit: Callable[[Action], None],
) -> None:
    answers = [action for action in legal if not isinstance(action, actions.UseItem)]
    cells = box.inset(0, -1).columns(len(answers), 8, 200)
    for index, (action, cell) in enumerate(zip(answers, cells, strict=True)):
        tip = words_for(race, seat, action)
        pointed = explained(
            hud, f"answer-{index}", cell, tip, partial(submit, action), str(index + 1)
        )
        edge = palette.darker(palette.CARD, 0.3)
        hud.box(cell.moved(0, 3), fill=edge, rounding=10)
        fill = palette.lighter(palette.CARD, 0.6 * pointed)
        hud.box(cell, fill=fill, stroke=edge, width=1.5, rounding=10)
        hud.text(str(index + 1), Rect(cell.x + 7, cell.y + 3, 20, 18), 12, palette.SOFT_INK)
        picture, name = cell.inset(6, 4).split_y(-30, 0)
        _draw_picture(hud, race, seat, action, picture)
        hud.text(tip[0], name, 15, bold=True, align="centre")


def words_for(race: Race, seat: int, action: Action) -> tuple[str, str]:
    match action:
        case actions.AssignDamage(slot="lock"):
            most = race.lock_slots(seat) - 1
            return tr("Lose a lock"), tr("The most dice you can lock will be {count}.", count=most)
        case actions.AssignDamage(slot="gear"):
            top = race.top_gear(seat)
            sentence = tr("Your highest gear will be {gear}.", gear=top - 1)
            return tr("Lose gear {gear}", gear=top), sentence
        case actions.AssignDamage(item=item):
            most = race.item_slots(seat) - 1
            sentence = tr("The most items you can hold will be {count}.", count=most)
            if item is None:
                return tr("Lose an item slot"), sentence
            return tr("Lose slot and {item}", item=item_name(race.track, item)), sentence
        case actions.KeepDice(dice):
            return tr("Keep the {dice}", dice=" + ".join(map(str, dice))), tr(
                "These are the dice that you can lock next."
            )
        case actions.Discard(item):
            title, sentence = equipment.tip_of(race.rules.items[item])
            return tr("Throw away {item}", item=title), sentence
        case actions.Recharge(ability):
            return equipment.tip_of(race.abilities(seat)[ability])
    return tr("Leave the new item"), tr("Keep what you hold.")


def _draw_picture(hud: Hud, race: Race, seat: int, action: Action, box: Rect) -> None:
    square = Rect.around(box.centre, box.height, box.height)
    match action:
        case actions.AssignDamage(item=str(item)) | actions.Discard(item):
            hud.picture(equipment.image_of(race.rules.items[item]), square)
        case actions.AssignDamage(slot=slot):
            gear = race.top_gear(seat) if slot == "gear" else None
            equipment.draw_slot(hud, DamageSlot(slot, False, gear), square)
        case actions.KeepDice(dice):
            for face, cell in zip(dice, box.columns(len(dice), 4, 34), strict=True):
                draw_die(hud, cell, face)
        case actions.Recharge(ability):
            equipment.draw_ability(hud, race, race.abilities(seat)[ability], square)
        case _:
            hud.picture("joyride/item", square)
