"""What the three games share: the order of play, the drift block and the flick itself."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar

from game.api import Action, Chance, Help, Start, Track, geometry, tr
from game.api.crash_cup import events
from game.api.crash_cup.actions import Flick, PlaceBlock, RemoveBlock
from game.api.table import Shot
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.model.pieces import (
    BLOCK,
    new_block,
    noun_for,
)
from game.rulesets.crash_cup.model.state import CupState
from game.rulesets.crash_cup.table_match import TableMatch

S = TypeVar("S", bound=CupState)


def opening(track: Track, start: Start) -> dict[str, Any]:
    """The fields of `CupState`, all but its phase."""
    fields = start.basics(track)
    order = start.seat_order(fields["chance"])
    return {**fields, "order": order, "seat": order[0]}


class CupMatch(TableMatch[S]):
    @abstractmethod
    def flickable(self) -> Sequence[CarColour]:
        """The cars that may be flicked in the `flick` phase."""

    @abstractmethod
    def wrong_car(self) -> str:
        """Which cars may be flicked, as a sentence."""

    @abstractmethod
    def settle(self, car: CarColour, shot: Shot) -> None:
        """Judge a flick. The nodes already lie where they came to rest."""

    @abstractmethod
    def end_round(self) -> None:
        """With equal turns, this is when a winner is declared."""

    @abstractmethod
    def sits_out(self, seat: int) -> bool:
        """Whether its turns are over, though the match is not."""

    def give_help(self, help: Sequence[Help]) -> None:
        self.state.steadied = [seat for seat in self.seats if help[seat].less_wobble]

    def wobble(self, power: float) -> tuple[float, float]:
        """The standard deviations of the coming flick's angle, in degrees, and of its power."""
        wobble, scale = self.track.rules.wobble, self.track.options.wobble
        if self.state.seat in self.state.steadied:
            scale *= wobble.with_help
        return (
            scale * (wobble.angle + wobble.angle_at_full_power * power),
            scale * (wobble.power + wobble.power_at_full_power * power) * power,
        )

    def begin(self) -> None:
        self.emit(events.OrderDrawn(tuple(self.state.order)))
        self._untangle()

    def starting_order(self) -> Sequence[int]:
        return self.state.order

    def deciding(self) -> Sequence[int]:
        return () if self.state.winners else (self.state.seat,)

    def next_seat(self) -> None:
        """The end of a round may be the end of the match."""
        state = self.state
        if waiting := self.yet_to_play():
            state.seat = waiting[0]
            return
        if self.track.options.equal_turns:
            self.end_round()
        if not state.winners:
            state.seat = next(seat for seat in state.order if not self.sits_out(seat))
            state.round += 1

    def yet_to_play(self) -> list[int]:
        """The seats whose turn in this round is still to come."""
        order = self.state.order
        return [s for s in order[order.index(self.state.seat) + 1 :] if not self.sits_out(s)]

    def begin_last_round(self, seat: int) -> None:
        if waiting := self.yet_to_play():
            self.emit(events.LastRoundBegun(seat, tuple(waiting)))

    def flick_examples(self) -> list[Action]:
        cars = self.flickable()
        actions: list[Action] = [Flick(car, angle, 0.2) for car in cars for angle in (0, 120, 240)]
        ring = (geometry.towards(self.cars[cars[0]], angle, 60) for angle in range(0, 360, 90))
        blocks = (PlaceBlock(at) for at in ring)
        if block := next((block for block in blocks if not self.block_refusal(block)), None):
            actions.append(block)
        return [*actions, RemoveBlock()] if self.block else actions

    def random_flick(self, chance: Chance) -> Action:
        """Now and then the drift block; else a flick anywhere."""
        car = chance.choice(self.flickable())
        if chance.below(8) == 0:
            at = geometry.towards(self.cars[car], chance.uniform(0, 360), chance.uniform(50, 200))
            block = PlaceBlock(at, chance.uniform(0, 180))
            if not self.block_refusal(block):
                return RemoveBlock() if self.block else block
        return Flick(car, chance.uniform(0, 360), chance.uniform() ** 2)

    def flick_refusal(self, action: Action) -> str | None:
        """Judges any action in the `flick` phase."""
        match action:
            case Flick(car, angle, power):
                if car not in self.flickable():
                    return self.wrong_car()
                if not 0 <= power <= 1:
                    return tr("A flick's power must be from 0 to 1.")
                return None if math.isfinite(angle) else tr("The angle must be a number.")
            case PlaceBlock():
                return self.block_refusal(action)
            case RemoveBlock():
                return None if self.block else tr("The drift block is not on the table.")
        return tr("Flick a car now.")

    def block_refusal(self, action: PlaceBlock) -> str | None:
        if not math.isfinite(action.angle):
            return tr("The angle must be a number.")
        room = self.room_for(new_block(self.track, action.at, action.angle))
        if not room.on_table(action.at):
            return tr("The drift block must lie on the table.")
        if node := room.in_the_way(action.at):
            return tr("The drift block would lie on the {thing}.", thing=noun_for(node))
        if room.near_banner(action.at):
            return tr("The drift block would lie on a banner.")
        return None

    def apply_flick(self, seat: int, action: Action) -> None:
        """Carries out a flick, or a move of the drift block."""
        match action:
            case PlaceBlock((x, y), angle):
                if self.block:
                    self.state.scene.remove(BLOCK)
                self.state.scene.add(new_block(self.track, (x, y), angle))
                self.emit(events.BlockPlaced(seat, (x, y), angle))
            case RemoveBlock():
                self._lift_block(seat)
            case Flick():
                self._flick(seat, action)

    def _lift_block(self, seat: int) -> None:
        if self.block:
            self.state.scene.remove(BLOCK)
            self.emit(events.BlockRemoved(seat))

    def _flick(self, seat: int, flick: Flick) -> None:
        chance = self.state.chance
        angle_spread, power_spread = self.wobble(flick.power)
        angle = (flick.angle + chance.gauss(angle_spread)) % 360
        power = min(1.0, max(0.0, flick.power + chance.gauss(power_spread)))
        aimed = (flick.angle % 360, flick.power)
        shot = self.run_flick(events.CarFlicked(seat, flick.car, angle, power, aimed=aimed))
        self._lift_block(seat)
        self.settle(flick.car, shot)

    def car_summary(self) -> dict[str, list[float]]:
        return {colour: [round(x, 2), round(y, 2)] for colour, (x, y) in self.cars.items()}
