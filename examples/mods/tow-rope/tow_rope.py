import math

from game.api.crash_cup import ChipScript


class TowRope(ChipScript):
    reach: float = 400

    def targets(self, seat: int) -> list[str]:
        race, own = self.race, self.race.car_of(seat)
        rivals = [d for d in race.drivers if d.seat != seat and d.laps == race.drivers[seat].laps]
        cars = [race.car_of(rival.seat) for rival in rivals]
        return [c.colour for c in cars if c and own and math.dist(c.at, own.at) <= self.reach]

    def use(self, seat: int, target: str) -> None:
        if own := self.race.car_of(seat):
            self.race.swap(own.colour, target)
