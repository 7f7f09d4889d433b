"""The other half of the dashboard: items, abilities and the slots that damage takes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.api import Action, Hud, Rect, palette, tr
from game.api.joyride.actions import Slot, UseAbility, UseItem
from game.rulesets.joyride.model.content import Ability, Item
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.view.dashboard.dice import draw_die
from game.rulesets.joyride.view.dashboard.tips import explained

ITEM_KEYS, ABILITY_KEYS = "zx", "asdw"
PLAIN_ABILITY = "joyride/ui/ability"
SLOT_IMAGES = {"lock": "joyride/ui/lock", "item": "joyride/item", "gear": "joyride/ui/gear"}


class DamageSlot(NamedTuple):
    kind: Slot
    lost: bool
    gear: int | None = None


def slots_of(race: Race, seat: int) -> list[DamageSlot]:
    board, top = race.rules.dashboard, race.rules.top_gear
    gears = range(max(2, top - board.gear + 1), top + 1)
    return [
        *(DamageSlot("lock", n >= race.lock_slots(seat)) for n in range(board.lock)),
        *(DamageSlot("item", n >= race.item_slots(seat)) for n in range(board.item)),
        *(DamageSlot("gear", gear > race.top_gear(seat), gear) for gear in gears),
    ]


def image_of(item: Item) -> str:
    return item.image or "joyride/item"


def tip_of(thing: Item | Ability) -> tuple[str, str]:
    return tr(thing.name), tr(thing.description)


def draw_ability(hud: Hud, race: Race, ability: Ability, box: Rect, opacity: float = 1) -> None:
    own = ability.has_own_script
    picture = ability.image or (PLAIN_ABILITY if own else ability.call(race, "picture"))
    if isinstance(picture, str):
        hud.picture(picture, box, opacity=opacity)
    elif opacity > 0.5:
        draw_die(hud, box.inset(box.width / 8), picture, angle=-12)
    else:
        hud.label(str(picture), box.centre, box.width * 0.7, palette.EDGE)


def _why_idle(race: Race, seat: int, thing: Item | Ability) -> str:
    """Why a mod's item or ability cannot be taken up, in a turn in which others can."""
    if not thing.has_own_script or not race.is_placed(seat):
        return ""
    nothing = tr("{name} has nothing to aim at now.", name=thing.name)
    return tr(thing.refusal(race, seat) or ("" if thing.targets(race, seat) else nothing))


def draw_slot(hud: Hud, slot: DamageSlot, box: Rect) -> None:
    hud.picture(SLOT_IMAGES[slot.kind], box, opacity=0.3 if slot.lost else 1)
    if slot.lost:
        hud.picture("joyride/ui/broken", box)
    elif slot.gear:
        size = min(box.width, box.height) * 0.52
        hub = Rect.around(box.centre, size * 0.6, size * 1.3)  # which it may not outgrow
        hud.text(str(slot.gear), hub, size, bold=True, align="centre")


def draw_equipment(
    hud: Hud,
    race: Race,
    seat: int,
    box: Rect,
    legal: Sequence[Action],
    take_up: Callable[[Sequence[Action]], None],
) -> None:
    """A click on an item or an ability calls `take_up` with its legal uses."""
    upper, lower = box.inset(0, -2).split_y(-25, 9)
    car, abilities, pockets = race.car(seat), race.abilities(seat), race.rules.dashboard.item
    cells = upper.columns(pockets + len(abilities), 4, 50)

    def button(id: str, cell: Rect, tip: tuple[str, str], uses: list[Action], key: str) -> Rect:
        click = partial(take_up, uses) if uses else None
        pointed = explained(hud, id, cell, tip, click, key or None)
        if uses:
            hud.box(cell.moved(0, 3), fill=palette.darker(palette.CARD, 0.3), rounding=9)
            fill = palette.lighter(palette.CARD, 0.6 * pointed)
            hud.box(
                cell, fill=fill, stroke=palette.darker(palette.CARD, 0.3), width=1.5, rounding=9
            )
        else:
            hud.box(cell, fill=palette.faded(palette.EDGE, 0.3), rounding=9)
        picture, letter = cell.inset(3, 2).split_y(-14)
        hud.text(key.upper() if uses else "", letter, 11, palette.SOFT_INK, align="centre")
        return picture if uses else cell.inset(3)

    for index, cell in enumerate(cells[:pockets]):
        if index < len(car.items):
            held, key = car.items[index], ITEM_KEYS[index : index + 1]
            item = race.rules.items[held]
            uses: list[Action] = [a for a in legal if isinstance(a, UseItem) and a.item == held]
            title, sentence = tip_of(item)
            if legal and not uses and hud.pointed == f"item-{index}":
                sentence = f"{sentence} {_why_idle(race, seat, item)}".strip()
            hud.picture(image_of(item), button(f"item-{index}", cell, (title, sentence), uses, key))
            continue
        slot = DamageSlot("item", index >= race.item_slots(seat))
        explained(hud, f"item-{index}", cell, _slot_tip(slot))
        hud.box(cell.inset(1), stroke=palette.EDGE, width=1.5, dash=(4, 4), rounding=9)
        image = "joyride/ui/broken" if slot.lost else "joyride/item"
        hud.picture(image, cell.inset(8), opacity=0.6 if slot.lost else 0.2)
    for index, (name, ability) in enumerate(abilities.items()):
        uses = [a for a in legal if isinstance(a, UseAbility) and a.ability == name]
        spent, (title, sentence) = name in car.spent, tip_of(ability)
        state = tr("Used up, until a lap recharges it.") if spent else tr("One use, before a move.")
        if legal and not (uses or spent) and hud.pointed == f"ability-{name}":
            state = _why_idle(race, seat, ability) or state
        tip, key = (title, f"{sentence} {state}"), ABILITY_KEYS[index : index + 1]
        picture = button(f"ability-{name}", cells[pockets + index], tip, uses, key)
        draw_ability(hud, race, ability, picture, 0.2 if spent else 1)
    slots = slots_of(race, seat)
    for index, cell in enumerate(lower.columns(len(slots), 1, 26)):
        explained(hud, f"slot-{index}", cell, _slot_tip(slots[index]))
        draw_slot(hud, slots[index], cell)


def _slot_tip(slot: DamageSlot) -> tuple[str, str]:
    title, sentence = {
        "lock": (tr("Lock slot"), tr("Each lets you lock one die.")),
        "item": (tr("Item slot"), tr("Each holds one item. Some checkpoints give one.")),
        "gear": (tr("Gear {gear}", gear=slot.gear), tr("Gears are lost from the top down.")),
    }[slot.kind]
    state = tr("Damage has taken this slot.") if slot.lost else tr("Each damage takes one slot.")
    return title, f"{sentence} {state}"
