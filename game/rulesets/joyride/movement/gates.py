"""Checkpoints and laps."""

from game.api.joyride import events
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.state import car_node
from game.rulesets.joyride.model.steps import Choice
from game.rulesets.joyride.model.supply import offer_item


def pass_gates(race: Race, seat: int, before: Pose, after: Pose) -> None:
    state, car = race.state, race.car(seat)
    while state.first_home is None and (gate := race.next_gate(seat)).taken_by(before, after):
        lines = [*race.track.file.checkpoints, race.track.file.start]
        line = lines[car.checkpoints]
        if race.options.eruption:
            state.after_move.append(Choice("lava", seat))
        if gate is race.course.start:
            _complete_lap(race, seat)
            race.cross(line, car_node(seat), seat)
            before = after
            continue
        car.checkpoints += 1
        race.emit(events.CheckpointTaken(seat, car.checkpoints - 1))
        race.cross(line, car_node(seat), seat)
        if gate.item:
            offer_item(race, seat)


def recharge(race: Race, seat: int, ability: str) -> None:
    race.car(seat).spent.remove(ability)
    race.emit(events.AbilityRecharged(seat, ability))


def _complete_lap(race: Race, seat: int) -> None:
    car = race.car(seat)
    cars_before = sum(other.laps > car.laps for other in race.state.cars)
    car.laps += 1
    car.checkpoints = 0
    race.emit(events.LapCompleted(seat, car.laps))
    if car.laps >= (race.track.laps or 1):
        race.state.first_home = seat
    elif cars_before >= len(car.spent):
        for ability in list(car.spent):
            recharge(race, seat, ability)
    else:
        race.state.after_move += [Choice("recharge", seat)] * cars_before
