"""What `game.api.joyride.Race` promises to scripts."""

from game.api import Outcome, joyride, suggestion, tr
from game.api.hex import Hex
from game.api.joyride import events
from game.rulesets.joyride.hazards.explosions import explode, remove_token
from game.rulesets.joyride.model import dashboard, supply
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.state import car_node
from game.rulesets.joyride.movement.collisions import end_driving, is_driving
from game.rulesets.joyride.movement.entering import lengthen_move, put_car
from game.rulesets.joyride.movement.gates import pass_gates

MOST = 99


class Face(joyride.Race):
    def __init__(self, race: Race) -> None:
        self._race = race

    @property
    def round(self) -> int:
        return self._race.state.round

    @property
    def turn(self) -> int | None:
        turn = self._race.state.turn
        return turn.seat if turn else None

    @property
    def cars(self) -> list[joyride.Car]:
        return [self.car(seat) for seat in self._race.seats if self._race.is_placed(seat)]

    def car(self, seat: int) -> joyride.Car:
        race = self._race
        if not race.is_placed(self._seat(seat)):
            raise LookupError(f"the car of seat {seat} is not on the grid yet")
        car, pose = race.car(seat), race.pose(seat)
        return joyride.Car(
            seat=seat,
            node=car_node(seat),
            racer=race.state.racers[seat],
            back=pose.back,
            front=pose.front,
            facing=pose.facing,
            gear=car.gear,
            dice=tuple(car.dice),
            items=tuple(car.items),
            damage=car.damage,
            lost=tuple(car.lost),
            spent=tuple(car.spent),
            checkpoints=car.checkpoints,
            laps=car.laps,
            turns_to_skip=car.turns_to_skip,
        )

    def rivals(self, seat: int) -> list[joyride.Car]:
        team = self._race.team_of(self._seat(seat))
        return [car for car in self.cars if car.seat not in team]

    def damage(self, seat: int, amount: int = 1) -> Outcome:
        if dashboard.damage(self._race, self._seat(seat), _count(amount), "script"):
            return Outcome()
        return Outcome(tr("The car takes no damage."))

    def repair(self, seat: int) -> Outcome:
        if not (lost := self._race.car(self._seat(seat)).lost):
            return Outcome(tr("Your car needs no repair."))
        self._race.emit(events.SlotRepaired(seat, lost.pop()))
        return Outcome()

    def move_on(self, seat: int, hexes: int) -> Outcome:
        if driving := self._on_board(seat):
            lengthen_move(self._race, seat, _count(hexes))
        return driving

    def stop(self, seat: int) -> Outcome:
        if not is_driving(self._race, self._seat(seat)):
            return Outcome(tr("The car is not driving."))
        end_driving(self._race, seat)
        return Outcome()

    def explode(self, at: Hex) -> Outcome:
        if (at[0], at[1]) not in self._race.track.layout:
            return Outcome(tr("That hex is off the board."))
        explode(self._race, (at[0], at[1]))
        return Outcome()

    def give_item(self, seat: int, item: str | None = None) -> Outcome:
        race, state = self._race, self._race.state
        if item is not None and item not in race.rules.items:
            raise LookupError(f'unknown item "{item}"; {suggestion(item, race.rules.items)}')
        if not supply.has_room(race, self._seat(seat)):
            return Outcome(tr("The car has no free item slot."))
        if not (supply.can_draw(race) if item is None else item in state.supply + state.used):
            return Outcome(tr("There is no such item left in the supply."))
        if item is not None:
            (state.supply if item in state.supply else state.used).remove(item)
            state.supply.append(item)
        supply.take_item(race, seat)
        return Outcome()

    def remove_token(self, name: str) -> Outcome:
        race, parts = self._race, self._race.parts_of(name)
        if not parts:
            return Outcome(tr("There is no such token on the board."))
        if any(map(race.holds_a_car, parts)):
            return Outcome(tr("A car stands on it."))
        for token in reversed(parts):
            if "item" in token.props:
                race.state.supply.insert(0, token.props.pop("item"))
            remove_token(race, token, "removed")
        if name in race.state.scene:  # a prefab that only grouped them
            race.state.scene.remove(name)
        return Outcome()

    def skip_turn(self, seat: int) -> Outcome:
        self._race.car(self._seat(seat)).turns_to_skip += 1
        return Outcome()

    def swap(self, seat: int, other: int) -> Outcome:
        race = self._race
        if not (placed := self._on_board(seat) and self._on_board(other)):
            return placed
        if seat == other:
            return Outcome(tr("A car cannot swap with itself."))
        poses = {seat: race.pose(other), other: race.pose(seat)}
        # Both stand in their new places before any script hears of either.
        for each, pose in poses.items():
            node = race.state.scene[car_node(each)]
            node.at, node.side = pose
        for each in poses:
            put_car(race, each, race.pose(each), "placed")
        for each in poses:
            pass_gates(race, each, race.pose(each), race.pose(each))
        return Outcome()

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or seat not in self._race.seats:
            raise LookupError(f"there is no seat {seat!r:.60}; use 0 to {self._race.seats[-1]}")
        return seat

    def _on_board(self, seat: int) -> Outcome:
        placed = self._race.is_placed(self._seat(seat))
        return Outcome(None if placed else tr("The car is not on the grid yet."))


def _count(number: int) -> int:
    if type(number) is not int or not 0 <= number <= MOST:
        raise ValueError(f"{number!r:.60} is not a whole number from 0 to {MOST}")
    return number
