"""Finding a barrier that lava would turn into a shorter way."""

from typing import NamedTuple

from game.api.hex import Hex
from game.rulesets.joyride.hazards.eruption import crater_of
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.movement.routes import DAMAGE_COST, NO_WAY, Routes, routes_of

THICKEST = 4
LEAST_GAIN = -2.0
"""Below nothing, since a car that trails may as well have another way to choose from."""


class Shortcut(NamedTuple):
    solid: list[Hex]
    approach: set[Hex]
    """The way to it, which is best kept clear of lava."""


def shortcut_for(match: JoyrideMatch, seat: int) -> Shortcut | None:
    """The straight crossing that would save this car most, if any would."""
    routes, car, gates = routes_of(match.board), match.car(seat), match.course.gates
    last_lap = car.laps + 1 >= (match.track.laps or 1)
    fixed = {routes.cell(at) for at in (*match.course.posts, *crater_of(match.track))}
    crossings = _crossings(routes, fixed)
    most, best = LEAST_GAIN, None
    for stage in range(car.checkpoints if last_lap else 0, len(gates)):
        to_go = routes.field(stage)
        start = min(routes.touching(gates[stage - 1].hexes), key=to_go.__getitem__)
        so_far = routes.costs_from(start)
        for before, cells, after, cost in crossings:
            if (gain := to_go[start] - so_far[before] - cost - to_go[after]) > most:
                solid = [routes.pose(cell * 6).back for cell in cells]
                most, best = gain, Shortcut(solid, _way_to(routes, so_far, before))
    return best


def _way_to(routes: Routes, so_far: list[float], pose: int) -> set[Hex]:
    hexes: set[Hex] = set()
    while 0 < so_far[pose] < NO_WAY:
        hexes.update(routes.pose(pose).hexes)
        pose = min(routes.ways_back[pose], key=lambda way: so_far[way[0]] + way[1])[0]
    return hexes


def _crossings(routes: Routes, fixed: set[int]) -> list[tuple[int, list[int], int, float]]:
    """The pose before, the solid hexes, the pose after, and the cost if they were lava."""
    beside, toll, found = routes.beside, routes.toll, []
    for before in filter(routes.holds, range(len(beside))):
        side = before % 6
        if toll[cell := beside[beside[before] * 6 + side]] < NO_WAY:
            continue
        cells: list[int] = []
        while cell >= 0 and toll[cell] >= NO_WAY and cell not in fixed and len(cells) < THICKEST:
            cells.append(cell)
            cell = beside[cell * 6 + side]
        if cells and cell >= 0 and routes.holds(after := cell * 6 + side):
            cost = len(cells) * (1 + DAMAGE_COST) + 2 + toll[cell] + toll[beside[after]]
            found.append((before, cells, after, cost))
    return found
