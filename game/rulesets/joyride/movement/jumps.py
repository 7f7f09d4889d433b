"""Flights, landings, and cars left halfway off a jump."""

from collections.abc import Container
from itertools import pairwise

from game.api.hex import Hex
from game.api.joyride import events
from game.rulesets.joyride.model.board import Board
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.state import car_node
from game.rulesets.joyride.model.steps import Driving
from game.rulesets.joyride.movement.collisions import hit_barrier, land_on_barrier, pile_up
from game.rulesets.joyride.movement.entering import move_car
from game.rulesets.joyride.movement.gates import pass_gates
from game.rulesets.joyride.movement.geometry import swing_over_jump


def fly(race: Race, move: Driving) -> None:
    """Fly the rest of a move, and back up from a spot that is taken."""
    seat, board, cars = move.seat, race.board, race.cars_by_hex(but=move.seat)
    sign = -1 if move.backwards else 1
    path = [race.pose(seat).ahead(sign * steps) for steps in range(move.left + 1)]
    spot = path[-1]
    race.emit(events.CarJumped(seat, car_node(seat), spot.back, spot.front, move.left))
    while len(path) > 1 and not _is_free(board, cars, path[-1]):
        path.pop()
    race.push(Driving(seat, 0, move.backwards))  # for oil under the landing to add to
    for before, after in pairwise(path[:-1]):
        pass_gates(race, seat, before, after)
    ends = spot.hexes if move.backwards else spot.hexes[::-1]
    move_car(race, seat, path[-1], "landed", came=path[-2:][0])
    if path[-1] == spot:
        return
    if barrier := next((at for at in ends if at not in board.open), None):
        land_on_barrier(race, seat, barrier, board)
    elif not board.holds(spot):
        hit_barrier(race, seat, ends[0], by_wall=True)
    else:
        pile_up(race, seat, next(at for at in ends if at in cars))


def swing_off_jump(race: Race, seat: int, *, again: bool) -> None:
    """A swing that is blocked is a Pile-Up, and is tried `again`, for free, at each Start."""
    board = race.board
    swing = board.jumps and swing_over_jump(board, race.cars_by_hex(but=seat), race.pose(seat))
    if not swing:
        return
    if swing.blocked_at is None:
        for pose in swing.poses:
            move_car(race, seat, pose, "swung")
    elif not again:
        pile_up(race, seat, swing.blocked_at, by_wall=swing.by_wall)


def _is_free(board: Board, cars: Container[Hex], pose: Pose) -> bool:
    return board.holds(pose) and pose.back not in cars and pose.front not in cars
