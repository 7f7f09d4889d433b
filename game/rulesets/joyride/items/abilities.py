"""A car's abilities, each used before one of its moves."""

from collections.abc import Iterator

from game.api.joyride import events
from game.api.joyride.actions import UseAbility
from game.rulesets.joyride.model.content import Ability
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.steps import Driving
from game.rulesets.joyride.model.supply import can_draw, has_room, take_item
from game.rulesets.joyride.movement.driving import steer, steers_for
from game.rulesets.joyride.movement.moves import most_locks, throw, turn_of


def ability_uses(race: Race, seat: int, *, before_lock: bool) -> Iterator[UseAbility]:
    for key, ability in race.abilities(seat).items():
        if key in race.car(seat).spent:
            continue
        if ability.effect == "steer":
            yield from (UseAbility(key, way) for way in steers_for(race, seat)[1:])
        elif _would_work(race, seat, ability, before_lock):
            yield UseAbility(key)


def use_ability(race: Race, seat: int, action: UseAbility) -> None:
    car, turn, ability = race.car(seat), turn_of(race), race.abilities(seat)[action.ability]
    car.spent.append(action.ability)
    race.emit(events.AbilityUsed(seat, action.ability))
    match ability.effect:
        case "steer":
            steer(race, seat, action.steer)
        case "shift":
            turn.free_shift = ability.amount
        case "rethrow":
            dice = throw(race, len(car.dice))
            car.dice = sorted(dice)
            race.emit(events.DiceRolled(seat, dice))
        case "set-dice":
            car.dice = [ability.amount] * len(car.dice)
        case "boost":
            race.push(Driving(seat, ability.amount))
        case "hop":
            turn.hop = True
        case "shield":
            car.shielded = True
        case "repair":
            race.emit(events.SlotRepaired(seat, car.lost.pop()))
        case "draw":
            take_item(race, seat)


def _would_work(race: Race, seat: int, ability: Ability, before_lock: bool) -> bool:
    match ability.effect:
        case "rethrow" | "set-dice":
            return before_lock and most_locks(race, seat) > 0
        case "repair":
            return bool(race.car(seat).lost)
        case "draw":
            return has_room(race, seat) and can_draw(race)
    return True
