"""A move, one hex at a time, and its collisions with other cars."""

from dataclasses import replace

from game.api import Side
from game.api.hex import Hex, neighbour
from game.rulesets.joyride import events
from game.rulesets.joyride.actions import STEERS, Steer
from game.rulesets.joyride.crashes import hit_barrier, pile_up
from game.rulesets.joyride.dashboard import damage
from game.rulesets.joyride.entering import move_car
from game.rulesets.joyride.jumps import fly
from game.rulesets.joyride.race import Race
from game.rulesets.joyride.shoves import knock, straight_step
from game.rulesets.joyride.steps import Driving


def steers_for(race: Race, seat: int) -> list[Steer]:
    """Straight, and each way that leads into no barrier and no car."""
    fronts, cars = race.board.steers(race.pose(seat)), race.cars_by_hex(but=seat)
    return [way for way, n in STEERS.items() if not n or (n in fronts and fronts[n] not in cars)]


def steer(race: Race, seat: int, way: Steer) -> None:
    if STEERS[way]:
        move_car(race, seat, race.pose(seat).steered(STEERS[way]), "steered")


def drive(race: Race, move: Driving) -> None:
    """Go one hex, and leave the rest of the move pending."""
    if not move.left:
        return
    seat, board, pose = move.seat, race.board, race.pose(move.seat)
    end, way = pose.leading(move.backwards)
    if move.airborne or (end, way) in board.jumps:
        fly(race, move)
        return
    step = straight_step(board, pose, move.backwards)
    if step.blocked_at is not None:
        hit_barrier(race, seat, step.blocked_at, by_wall=step.by_wall)
        return
    at = neighbour(end, way)
    struck = race.cars_by_hex(but=seat).get(at)
    if struck is None:
        race.push(Driving(seat, move.left - 1, move.backwards))
    elif not _collide(race, move, struck, at, way):
        return
    if struck is None or race.pose(seat) == pose:  # a script may have moved it meanwhile
        move_car(race, seat, step.poses[0], "reversed" if move.backwards else "driven")


def _collide(race: Race, move: Driving, struck: int, at: Hex, way: Side) -> bool:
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
