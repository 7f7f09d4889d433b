"""The Lock, Shift and Roll phases, and the opening move."""

from collections.abc import Iterator, Sequence

from game.api.joyride import BeforeMove, events
from game.api.joyride.actions import Lock, Roll, Steer
from game.rulesets.joyride.model.dashboard import damage, set_gear, sets_of
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.state import REVERSE, Turn
from game.rulesets.joyride.model.steps import Driving
from game.rulesets.joyride.movement.driving import steer, steers_for

HARD_BRAKE = 2
"""How many gears down a car can go by taking damage."""


def turn_of(race: Race) -> Turn:
    assert race.state.turn is not None
    return race.state.turn


def most_locks(race: Race, seat: int) -> int:
    car = race.car(seat)
    if car.gear == REVERSE:
        return 0
    return min(len(car.dice), race.lock_slots(seat), race.top_gear(seat))


def locks(race: Race, seat: int) -> Iterator[Lock]:
    """Locking nothing is no move, so it has no steer."""
    yield Lock(())
    steers = steers_for(race, seat)
    for count in range(1, most_locks(race, seat) + 1):
        for dice in sets_of(race.car(seat).dice, count):
            yield from (Lock(dice, way) for way in steers)


def gears_for(race: Race, seat: int, locked: int) -> range:
    gear, free = race.car(seat).gear, turn_of(race).free_shift
    lowest = max(locked, gear - max(free, HARD_BRAKE))
    return range(lowest, min(race.top_gear(seat), gear + free) + 1)


def brake_damage(race: Race, seat: int, gear: int) -> int:
    hard = race.car(seat).gear - gear > turn_of(race).free_shift
    return race.rules.hard_brake_damage if hard else 0


def dice_thrown(gear: int, locked: int) -> int:
    return max(1, gear) - locked


def may_steer_before_roll(race: Race, gear: int, locked: int) -> bool:
    return not locked or locked < gear <= race.rules.nimble_gear


def rolls(race: Race, seat: int) -> Iterator[Roll]:
    locked = len(turn_of(race).locked)
    steers = steers_for(race, seat)
    for gear in gears_for(race, seat, locked):
        ways = steers if may_steer_before_roll(race, gear, locked) else steers[:1]
        yield from (Roll(gear, way) for way in ways)


def throw(race: Race, count: int) -> tuple[int, ...]:
    return tuple(race.state.chance.roll(race.rules.die) for _ in range(count))


def lock(race: Race, seat: int, action: Lock) -> None:
    if action.dice:
        turn_of(race).locked = list(action.dice)
        race.emit(events.DiceLocked(seat, action.dice))
        _set_off(race, seat, sum(action.dice), action.steer, locked=True)


def roll(race: Race, seat: int, action: Roll, thrown: Sequence[int] | None = None) -> None:
    """A preview says what is `thrown`."""
    locked = turn_of(race).locked
    dice = throw(race, dice_thrown(action.gear, len(locked))) if thrown is None else tuple(thrown)
    damage(race, seat, brake_damage(race, seat, action.gear), "brake")
    set_gear(race, seat, action.gear)
    race.car(seat).dice = sorted([*locked, *dice])
    if dice:
        _set_off(race, seat, sum(dice), action.steer, locked=False)
        race.emit(events.DiceRolled(seat, dice))


def opening_move(race: Race, seat: int) -> None:
    race.state.turn = Turn(seat)
    roll(race, seat, Roll(race.car(seat).gear))


def _set_off(race: Race, seat: int, distance: int, way: Steer, *, locked: bool) -> None:
    turn = turn_of(race)
    if race.signals.handlers:
        if not race.propose(move := BeforeMove(seat, distance, locked)):
            return
        # A script may have moved a car, so that the steer is no longer free.
        distance, way = move.distance, way if way in steers_for(race, seat) else "straight"
    race.push(Driving(seat, distance, race.car(seat).gear == REVERSE, turn.hop))
    turn.hop = False
    steer(race, seat, way)
