"""Gears, damage and the slots that it takes."""

from collections.abc import Iterator
from itertools import combinations

from game.api.joyride import BeforeDamage, events
from game.api.joyride.actions import AssignDamage, KeepDice
from game.rulesets.joyride.model.race import Race


def set_gear(race: Race, seat: int, gear: int) -> None:
    car = race.car(seat)
    if gear != car.gear:
        was, car.gear = car.gear, gear
        race.emit(events.GearShifted(seat, gear, was))


def drop_gear(race: Race, seat: int, gear: int) -> None:
    """Never below 1. A car in reverse stays in reverse."""
    set_gear(race, seat, min(race.car(seat).gear, max(1, gear)))


def damage(race: Race, seat: int, amount: int, cause: events.Cause) -> bool:
    """Whether the car took any."""
    car = race.car(seat)
    if amount and car.shielded:
        race.emit(events.DamageBlocked(seat))
        return False
    if amount and race.signals.handlers:
        before = BeforeDamage(seat, amount, cause)
        if not (amount := before.amount if race.propose(before) else 0):
            race.emit(events.DamageBlocked(seat))
    if amount:
        car.damage += amount
        race.emit(events.CarDamaged(seat, amount, cause))
    return bool(amount)


def slots_to_lose(race: Race, seat: int) -> Iterator[AssignDamage]:
    car = race.car(seat)
    if race.lock_slots(seat) > 0:
        yield AssignDamage("lock")
    if race.item_slots(seat) > len(car.items):
        yield AssignDamage("item")
    for item in dict.fromkeys(car.items):
        yield AssignDamage("item", item)
    if race.gear_slots(seat) > 0:
        yield AssignDamage("gear")


def lose_slot(race: Race, seat: int, action: AssignDamage) -> None:
    car = race.car(seat)
    car.damage -= 1
    car.lost.append(action.slot)
    if action.item is not None:
        car.items.remove(action.item)
        race.state.used.append(action.item)
    race.emit(events.SlotLost(seat, action.slot, action.item))
    drop_gear(race, seat, race.top_gear(seat))


def stall(race: Race, seat: int) -> None:
    """What damage does to a car with no slot left."""
    race.car(seat).damage = 0
    drop_gear(race, seat, 1)


def sets_of(dice: list[int], count: int) -> list[tuple[int, ...]]:
    """Each different way to pick this many dice."""
    return list(dict.fromkeys(combinations(sorted(dice), count)))


def dice_to_keep(race: Race, seat: int) -> list[KeepDice]:
    car = race.car(seat)
    room = max(1, car.gear)
    return [KeepDice(kept) for kept in sets_of(car.dice, room)] if len(car.dice) > room else []


def keep_dice(race: Race, seat: int, action: KeepDice) -> None:
    race.car(seat).dice = list(action.dice)
    race.emit(events.DiceDiscarded(seat, action.dice))
