"""An item that flies to a rival, over anything in its way."""

from game.api import tr
from game.api.hex import Hex, distance
from game.api.joyride import ItemScript


class HomingMissile(ItemScript):
    reach: int = 8

    def targets(self, seat: int) -> list[Hex]:
        front = self.race.car(seat).front
        rivals = self.race.rivals(seat)
        return [car.front for car in rivals if distance(front, car.front) <= self.reach]

    def refusal(self, seat: int) -> str | None:
        return None if self.targets(seat) else tr("No rival is near enough.")

    def use(self, seat: int, target: Hex) -> None:
        self.race.explode(target)
