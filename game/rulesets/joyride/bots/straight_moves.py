"""A quick model of straight moves, in the integer poses of `routes`. Costs are in hexes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.api.hex import SIDES, Hex
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.movement.collisions import knock
from game.rulesets.joyride.movement.geometry import swing_over_jump
from game.rulesets.joyride.movement.routes import BREAK_COST, DAMAGE_COST, Routes

PILE_UP, SMASH = 1, 2


class Stop(NamedTuple):
    """Where a move of some length ends."""

    pose: int
    stage: int
    cost: float
    crash: int = 0
    slicks: int = 0


@dataclass
class Road:
    """The board with what a driver takes into account on it. Hexes are integers too."""

    routes: Routes
    longest: int
    slicks: frozenset[int] = frozenset()
    tolls: Mapping[int, float] = field(default_factory=dict)
    """Over those of the routes. An item is a negative toll."""
    cars: Mapping[Hex, Pose] = field(default_factory=dict)
    """The others."""

    def __post_init__(self) -> None:
        self._taken = {self.routes.cell(at) for at in self.cars}
        self._runs: dict[tuple[int, int, int, bool, bool], list[Stop]] = {}

    def steered(self, pose: int, stage: int, sixths: int) -> Stop | None:
        routes = self.routes
        if not sixths:
            return Stop(pose, stage, 0.0)
        after = routes.steered(pose, sixths)
        if after < 0 or (front := routes.beside[after]) in self._taken:
            return None
        cost = routes.toll[front] + self.tolls.get(front, 0)
        return Stop(after, routes.stage_after(stage, pose, after), cost, 0, front in self.slicks)

    def run(
        self, pose: int, stage: int, sixths: int, backwards: bool = False, hop: bool = False
    ) -> list[Stop]:
        """A steer and then a stop for each distance from 0; none if the steer is blocked."""
        key = pose, stage, sixths, backwards, hop
        if (stops := self._runs.get(key)) is None:
            start = self.steered(pose, stage, sixths)
            stops = self._runs[key] = self._drive(start, backwards, hop) if start else []
        return stops

    def _drive(self, start: Stop, backwards: bool, hop: bool) -> list[Stop]:
        routes, stops, cars = self.routes, [start], self.cars
        beside, through, taken = routes.beside, routes.through, self._taken
        pose, stage, cost, _, slicks = start
        side = pose % 6
        while len(stops) <= (self.longest // 3 if backwards else self.longest):
            edge = pose - side + (side + 3) % 6 if backwards else beside[pose] * 6 + side
            if hop or edge in routes.jumps:
                return stops + self._fly(stops[-1], -1 if backwards else 1, len(stops))
            cell = through[edge]
            if cell < 0:
                return [*stops, Stop(pose, stage, cost, SMASH, slicks)]
            after = cell * 6 + side if backwards else edge
            if cell in routes.fragile:
                to_go = routes.field(stage)
                gain = min(BREAK_COST, max(0.0, to_go[pose] - 1 - to_go[after]))
                return [*stops, Stop(pose, stage, cost - gain, PILE_UP, slicks)]
            if cell in taken:
                at = routes.pose(edge).front
                cars = {each: car for each, car in cars.items() if car != cars[at]} | {at: cars[at]}
                push = knock(routes.board, cars, cars[at], at, SIDES[edge % 6])
                if push is None or push.blocked_at is not None:
                    return [*stops, Stop(pose, stage, cost + DAMAGE_COST * (not push), PILE_UP)]
                del cars[at]
                cars.update(dict.fromkeys(push.poses[0].hexes, push.poses[0]))
                taken = {routes.cell(each) for each in cars}
            cost += routes.toll[cell] + self.tolls.get(cell, 0)
            slicks += cell in self.slicks
            pose, stage = after, routes.stage_after(stage, pose, after)
            stops.append(Stop(pose, stage, cost, 0, slicks))
        return stops

    def _fly(self, start: Stop, sign: int, driven: int) -> list[Stop]:
        routes, board, stops = self.routes, self.routes.board, []
        take_off, landing, stage, over = routes.pose(start.pose), start, start.stage, start.pose
        for steps in range(1, self.longest - driven + 2):
            spot = take_off.ahead(sign * steps)
            if not board.holds(spot):
                fragile = board.openable.issuperset(spot.hexes) and spot not in board.walls
                stops.append(landing._replace(crash=PILE_UP if fragile else SMASH))
                continue
            stage, over = routes.stage_after(stage, over, routes.index(spot)), routes.index(spot)
            if spot.back in self.cars or spot.front in self.cars:
                stops.append(landing._replace(crash=PILE_UP))
                continue
            swing = swing_over_jump(board, self.cars, spot)
            stuck = swing is not None and swing.blocked_at is not None
            spot = swing.poses[-1] if swing and not stuck else spot
            cells = [routes.cell(at) for at in spot.hexes if at not in take_off.hexes]
            cost = start.cost + sum(routes.toll[c] + self.tolls.get(c, 0) for c in cells)
            landing = Stop(routes.index(spot), stage, cost, PILE_UP if stuck else 0, start.slicks)
            stops.append(landing)
        return stops


def stop_after(run: list[Stop], distance: int, gear: int) -> Stop:
    """Each slick on the way adds the gear to the distance."""
    last = len(run) - 1
    stop, slicks = run[distance if distance < last else last], 0
    while stop.slicks > slicks:
        slicks = stop.slicks
        stop = run[min(last, distance + slicks * max(1, gear))]
    return stop
