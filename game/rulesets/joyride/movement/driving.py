"""A move, one hex at a time."""

from game.api.hex import neighbour
from game.api.joyride.actions import STEERS, Steer
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.steps import Driving
from game.rulesets.joyride.movement.collisions import hit_barrier, hit_car
from game.rulesets.joyride.movement.entering import move_car
from game.rulesets.joyride.movement.geometry import straight_step
from game.rulesets.joyride.movement.jumps import fly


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
    elif not hit_car(race, move, struck, at, way):
        return
    if struck is None or race.pose(seat) == pose:  # a script may have moved it meanwhile
        move_car(race, seat, step.poses[0], "reversed" if move.backwards else "driven")
