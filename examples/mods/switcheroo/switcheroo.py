"""An ability that is aimed at a rival."""

from game.api.hex import Hex, distance
from game.api.joyride import AbilityScript


class Switcheroo(AbilityScript):
    reach: int = 6

    def targets(self, seat: int) -> list[Hex]:
        front = self.race.car(seat).front
        rivals = self.race.rivals(seat)
        return [car.front for car in rivals if distance(front, car.front) <= self.reach]

    def use(self, seat: int, target: Hex) -> None:
        rival = next(car for car in self.race.rivals(seat) if car.front == target)
        self.race.swap(seat, rival.seat)
