"""Collisions: with a barrier, with another car, and the Smashes and Pile-Ups that follow."""

from collections.abc import Container
from dataclasses import replace

from game.api import Side
from game.api.hex import Hex, opposite, turned, turns_between
from game.api.joyride import events
from game.rulesets.joyride.hazards.beast import disturb
from game.rulesets.joyride.hazards.explosions import harm
from game.rulesets.joyride.model.board import Board
from game.rulesets.joyride.model.content import Rules
from game.rulesets.joyride.model.dashboard import damage, drop_gear
from game.rulesets.joyride.model.pose import Pose, side_between
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.steps import Choice, Driving, Step
from game.rulesets.joyride.movement.entering import move_car
from game.rulesets.joyride.movement.geometry import Displacement, straight_step, swing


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


def land_on_barrier(race: Race, seat: int, at: Hex, board: Board) -> None:
    # A mine under the landing may have blown a fragile barrier away since `board` was read.
    if at in board.fragile:
        pile_up(race, seat, at)
    else:
        hit_barrier(race, seat, at, by_wall=False)


def hit_car(race: Race, move: Driving, struck: int, at: Hex, way: Side) -> bool:
    """Whether the struck car made way."""
    seat, pose = move.seat, race.pose(struck)
    push = knock(race.board, race.cars_by_hex(but=struck), pose, at, way)
    if push is None:
        race.emit(events.CarHitHeadOn(struck, seat, at))
        for each in (seat, struck):
            damage(race, each, race.rules.head_on_damage, "head-on")
        pile_up(race, seat, at)
        return False
    shunt = pose.facing == way
    if not shunt:
        race.emit(events.CarSideSwiped(struck, seat, at))
    elif move.pushing != struck:
        race.emit(events.CarShunted(struck, seat, at))
    if push.blocked_at is not None:
        pile_up(race, seat, push.blocked_at, by_wall=push.by_wall)
        return False
    race.push(replace(move, left=move.left - 1, pushing=struck if shunt else None))
    move_car(race, struck, push.poses[0], "pushed" if shunt else "swiped")
    return True


def knock(
    board: Board, cars: Container[Hex], pose: Pose, end: Hex, way: Side
) -> Displacement | None:
    """Where a car goes when `end` is struck by one going this way. None if they meet head-on."""
    if pose.facing == opposite(way):
        return None
    if pose.facing == way:
        step = straight_step(board, pose, False)
        front = step.poses[0].front
        return step._replace(blocked_at=front) if front in cars else step
    # The struck end goes to the hex that is further along the attacker's way.
    outwards = side_between(pose.other_end(end), end)
    sixths = min((1, -1), key=lambda n: abs(turns_between(turned(outwards, n), way)))
    return swing(board, cars, pose, end, sixths)


def pile_up(race: Race, seat: int, at: Hex, *, by_wall: bool = False) -> None:
    """`at` is what was in the way, of this car or of one that it pushed."""
    race.emit(events.CarPiledUp(seat, at))
    _stop(race, seat, at, race.car(seat).gear - 1)
    if not by_wall and (fragile := race.board.fragile.get(at)):
        harm(race, race.state.scene[fragile])


def _stop(race: Race, seat: int, at: Hex, gear: int) -> None:
    drop_gear(race, seat, gear)
    end_driving(race, seat)
    disturb(race, [at])


def is_driving(race: Race, seat: int) -> bool:
    return any(_is_driving(step, seat) for step in race.state.pending)


def end_driving(race: Race, seat: int) -> None:
    race.state.pending[:] = [step for step in race.state.pending if not _is_driving(step, seat)]


def _is_driving(step: Step, seat: int) -> bool:
    """Whether a step is part of what a crash ends."""
    in_turn = isinstance(step, Choice) and step.kind in ("lock", "roll", "end")
    return step.seat == seat and (in_turn or isinstance(step, Driving))
