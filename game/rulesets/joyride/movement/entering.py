"""Putting a car somewhere, and what it meets there."""

from dataclasses import replace

from game.api import Node
from game.api.hex import Hex
from game.api.joyride import events
from game.rulesets.joyride.hazards.explosions import detonate
from game.rulesets.joyride.model.dashboard import damage
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.state import car_node
from game.rulesets.joyride.model.steps import Driving, Routine
from game.rulesets.joyride.model.supply import offer_item
from game.rulesets.joyride.movement.gates import pass_gates


def put_car(race: Race, seat: int, pose: Pose, how: events.How) -> None:
    """Set a car down. It takes no gate and meets no token."""
    node = race.state.scene[car_node(seat)]
    node.at, node.side = pose
    race.emit(events.CarMoved(seat, node.name, pose.back, pose.front, how))
    swing = Routine("swing", seat)
    if how != "swung" and race.board.crossed_end(pose) and swing not in race.state.after_move:
        race.state.after_move.insert(0, swing)


def move_car(race: Race, seat: int, pose: Pose, how: events.How, came: Pose | None = None) -> None:
    """Take a car to a free pose. A flight gives the pose that it `came` through last."""
    if race.signals.handlers and not race.has_room_for(seat, pose):
        return  # a script has put something in the way
    before = race.pose(seat)
    put_car(race, seat, pose, how)
    pass_gates(race, seat, came or before, pose)
    # One end moving into the hex that the other leaves is not entering.
    for at in pose.hexes:
        for token in race.tokens_on([at]) if at not in before.hexes else ():
            if token.name in race.state.scene and race.pose(seat) == pose:
                _enter(race, seat, token, at)


def _enter(race: Race, seat: int, token: Node, at: Hex) -> None:
    state = race.state
    race.emit(events.TokenEntered(token.name, seat, car_node(seat), at))
    damage(race, seat, token.trait("damages", 0), "ground")
    if token.trait("slows"):
        lengthen_move(race, seat, -token.trait("slows"))
    if token.trait("slides") and (seat, token.name) not in state.slid:
        state.slid.append((seat, token.name))
        distance = max(1, race.car(seat).gear)
        race.emit(events.CarSlid(seat, distance))
        lengthen_move(race, seat, distance)
    if token.trait("explodes") and token.name in state.scene:
        detonate(race, token)
    if token.trait("gives_item") and token.name in state.scene:
        offer_item(race, seat, token.name)


def lengthen_move(race: Race, seat: int, hexes: int) -> None:
    pending = race.state.pending
    for index in reversed(range(len(pending))):
        if isinstance(step := pending[index], Driving) and step.seat == seat:
            pending[index] = replace(step, left=max(0, step.left + hexes))
            return
    if hexes > 0:
        race.push(Driving(seat, hexes))
