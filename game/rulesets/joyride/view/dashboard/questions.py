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
from game.rulesets.joyride.view.deciding.damage import DamagePlan
from game.rulesets.joyride.view.words.log import item_name

KINDS = ("keep", "room", "recharge")
MOST_BURSTS = 6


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
        _draw_card(hud, race, seat, action, index, cell, partial(submit, action))


def draw_damage(
    hud: Hud,
    plan: DamagePlan,
    box: Rect,
    legal: Sequence[Action],
    pick: Callable[[actions.AssignDamage], None],
) -> None:
    """The cards keep their places while the damage is shared out among them."""
    if plan.total > 1:
        tally, box = box.split_x(124, 10)
        bursts, again = tally.inset(0, -2).split_y(-28, 5)
        shown = min(plan.total, MOST_BURSTS)
        for index, cell in enumerate(bursts.columns(shown, 0, 42)):
            placed = index >= plan.total - len(plan.picks)
            hud.picture("joyride/ui/crash", cell, opacity=0.2 if placed else 1)
        clear = plan.clear if plan.picks else None
        hud.button("damage-again", tr("Start again"), again, clear, size=14)
    slots = [action for action in legal if isinstance(action, actions.AssignDamage)]
    cells = box.inset(0, -1).columns(len(slots), 8, 200)
    for index, (slot, cell) in enumerate(zip(slots, cells, strict=True)):
        click = partial(pick, slot) if slot in plan.options else None
        race = plan.after if click else plan.before
        _draw_card(hud, race, plan.seat, slot, index, cell, click)
        if count := plan.picks.count(slot):
            mark = Rect(cell.right - 42, cell.y + 5, 36, 22)
            hud.box(mark, fill=palette.BAD, rounding=11)
            hud.text(f"−{count}", mark, 15, palette.WHITE, bold=True, align="centre")


def _draw_card(
    hud: Hud,
    race: Race,
    seat: int,
    action: Action,
    index: int,
    cell: Rect,
    click: Callable[[], None] | None,
) -> None:
    tip = words_for(race, seat, action)
    pointed = explained(hud, f"answer-{index}", cell, tip, click, str(index + 1))
    if click:
        edge = palette.darker(palette.CARD, 0.3)
        hud.box(cell.moved(0, 3), fill=edge, rounding=10)
        fill = palette.lighter(palette.CARD, 0.6 * pointed)
        hud.box(cell, fill=fill, stroke=edge, width=1.5, rounding=10)
        hud.text(str(index + 1), Rect(cell.x + 7, cell.y + 3, 20, 18), 12, palette.SOFT_INK)
    else:
        hud.box(cell, fill=palette.faded(palette.EDGE, 0.3), rounding=10)
    picture, name = cell.inset(6, 4).split_y(-30, 0)
    _draw_picture(hud, race, seat, action, picture)
    hud.text(
        tip[0], name, 15, palette.INK if click else palette.SOFT_INK, bold=True, align="centre"
    )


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
