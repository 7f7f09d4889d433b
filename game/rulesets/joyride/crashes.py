"""Smashes and Pile-Ups."""

from game.api.hex import Hex
from game.rulesets.joyride import events
from game.rulesets.joyride.beast import disturb
from game.rulesets.joyride.blasts import harm
from game.rulesets.joyride.content import Rules
from game.rulesets.joyride.dashboard import damage, drop_gear
from game.rulesets.joyride.race import Race
from game.rulesets.joyride.steps import Choice, Driving, Step


def smash_damage(rules: Rules, gear: int) -> int:
    return rules.smash_damage[min(gear, len(rules.smash_damage) - 1)]


def hit_barrier(race: Race, seat: int, at: Hex, *, by_wall: bool) -> None:
    """`by_wall` if a wall or a jump stopped the car short of what is on that hex."""
    if at in race.board.fragile and not by_wall:
        pile_up(race, seat, at)
        return
    race.emit(events.CarSmashed(seat, at))
    damage(race, seat, smash_damage(race.rules, race.car(seat).gear), "smash")
    _stop(race, seat, at, 1)


def pile_up(race: Race, seat: int, at: Hex, *, by_wall: bool = False) -> None:
    """`at` is what was in the way, of this car or of one that it pushed."""
    race.emit(events.CarPiledUp(seat, at))
    _stop(race, seat, at, race.car(seat).gear - 1)
    if not by_wall and (fragile := race.board.fragile.get(at)):
        harm(race, race.state.scene[fragile])


def _stop(race: Race, seat: int, at: Hex, gear: int) -> None:
    drop_gear(race, seat, gear)
    race.state.pending[:] = [step for step in race.state.pending if not _is_driving(step, seat)]
    disturb(race, [at])


def _is_driving(step: Step, seat: int) -> bool:
    """Whether a step is part of what a crash ends."""
    in_turn = isinstance(step, Choice) and step.kind in ("lock", "roll", "end")
    return step.seat == seat and (in_turn or isinstance(step, Driving))
