"""Using items and abilities. What each can aim at, and what it does, is up to its script."""

from collections.abc import Iterator
from typing import Any

from game.api.hex import Hex
from game.api.joyride import events
from game.api.joyride.actions import UseAbility, UseItem
from game.rulesets.joyride.model.content import Ability, Item
from game.rulesets.joyride.model.race import Race


def targets(race: Race, seat: int, thing: Item | Ability) -> list[Any]:
    return [] if thing.refusal(race, seat) else thing.targets(race, seat)


def item_uses(race: Race, seat: int) -> Iterator[UseItem]:
    for key in dict.fromkeys(race.car(seat).items):
        yield from (UseItem(key, at) for at in targets(race, seat, race.rules.items[key]))


def ability_uses(race: Race, seat: int) -> Iterator[UseAbility]:
    for key, ability in race.abilities(seat).items():
        for target in () if key in race.car(seat).spent else targets(race, seat, ability):
            is_steer = target in ("left", "right")
            yield UseAbility(key, target) if is_steer else UseAbility(key, at=target)


def target_of(action: UseAbility) -> Any:
    return action.at if action.steer == "straight" else action.steer


def flight(race: Race, seat: int, action: UseItem) -> tuple[Hex, Hex]:
    """Where an item sets out, and where it takes effect."""
    item, front = race.rules.items[action.item], race.pose(seat).front
    if item.has_own_script:
        return front, action.at or front
    ends: tuple[Hex, Hex] = item.call(race, "flight", seat, action.at)
    return ends


def use_item(race: Race, seat: int, action: UseItem) -> None:
    item = race.rules.items[action.item]
    race.car(seat).items.remove(action.item)
    race.emit(events.ItemUsed(seat, action.item, *flight(race, seat, action)))
    item.use(race, seat, action.at)
    if item.has_own_script:  # a built-in one may stay on the board, so it sees to this itself
        race.state.used.append(action.item)


def use_ability(race: Race, seat: int, action: UseAbility) -> None:
    race.car(seat).spent.append(action.ability)
    race.emit(events.AbilityUsed(seat, action.ability))
    race.abilities(seat)[action.ability].use(race, seat, target_of(action))
