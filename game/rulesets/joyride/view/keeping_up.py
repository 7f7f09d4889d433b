"""Changes the shown copy of a match as each event passes, so that the dashboard keeps up."""

from game.api import Event
from game.rulesets.joyride import events
from game.rulesets.joyride.pose import Pose
from game.rulesets.joyride.race import Race
from game.rulesets.joyride.state import Car, Turn


def keep_up(race: Race, event: Event) -> None:
    state, scene = race.state, race.state.scene
    match event:
        case events.RoundStarted():
            state.round, state.initiative, state.turn = event.round, list(event.initiative), None
        case events.TurnStarted(seat=seat):
            state.turn = Turn(seat)
        case events.DiceLocked(seat=seat, dice=dice):
            state.turn = Turn(seat, list(dice))
        case events.DiceRolled(seat=seat, dice=dice):
            locked = state.turn.locked if state.turn and state.turn.seat == seat else []
            race.car(seat).dice = [*locked, *dice]
        case events.CarMoved(node=name, back=back, front=front):
            scene[name].at, scene[name].side = Pose.between(back, front)
        case events.ControlPassed(seat=seat):
            state.control = seat
        case events.TokenPlaced() | events.LavaPlaced():
            scene.add(race.track.node(event.token, event.at, name=event.node, side=event.side))
        case events.BeastMoved(node=name, to=to):
            scene[name].at = to
        case events.TokenRemoved() | events.BarrierBroken() | events.BeastRemoved():
            if event.node in scene:
                scene.remove(event.node)
        case _ if (seat_of := getattr(event, "seat", None)) is not None:
            _keep_car_up(race.car(seat_of), event)


def _keep_car_up(car: Car, event: Event) -> None:
    match event:
        case events.GearShifted(gear=gear):
            car.gear = gear
        case events.DiceDiscarded(kept=kept):
            car.dice = list(kept)
        case events.CarDazzled():
            car.dice = []
        case events.CarDamaged(amount=amount):
            car.damage += amount
        case events.SlotLost(slot=slot, item=lost):
            car.damage = max(0, car.damage - 1)
            car.lost.append(slot)
            if lost in car.items:
                car.items.remove(lost)
        case events.SlotRepaired() if car.lost:
            car.lost.pop()
        case events.ItemGained(item=item):
            car.items.append(item)
        case events.ItemUsed(item=item) | events.ItemDiscarded(item=item) if item in car.items:
            car.items.remove(item)
        case events.AbilityUsed(ability=ability):
            car.spent.append(ability)
        case events.AbilityRecharged(ability=ability) if ability in car.spent:
            car.spent.remove(ability)
        case events.CheckpointTaken(checkpoint=index):
            car.checkpoints = index + 1
        case events.LapCompleted(lap=lap):
            car.laps, car.checkpoints = lap, 0
