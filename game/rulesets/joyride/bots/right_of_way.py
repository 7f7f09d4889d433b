"""Who goes first on a road that is too narrow to pass on: the car that is harder to move aside.

Every bot works it out alike from the board, and giving way only makes a car easier to move aside.
So they agree, and go on agreeing, with nothing to remember.
"""

from collections.abc import Collection
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from game.rulesets.joyride.bots.narrows import narrow_cells
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.movement.routes import Routes, routes_of

APPROACH = 14
"""How many steps before a narrow road a driver begins to mind who else is coming."""
LONGEST = 60
RUN_OUT = 5
"""How many steps beyond the narrow road are kept clear too."""
IN_THE_WAY = 30.0
HURRY = 3.0
"""The weight of getting out of the way, against that of getting on."""
NO_ROOM = 1000.0


class Passage(NamedTuple):
    """A car's way from where it stands to just beyond the next narrow road."""

    seat: int
    pose: int
    cells: list[int]
    """The hexes, in the order in which it comes to them."""
    is_inside: bool


def giving_way(match: JoyrideMatch, own: Passage) -> dict[int, float]:
    """The cost of stopping in each pose that blocks a car with the right of way. Often none."""
    routes = routes_of(match.board)
    others = (passage_of(match, other) for other in match.seats if other != own.seat)
    first = [other for other in others if other and _goes_first(routes, other, own)]
    return {pose: IN_THE_WAY + HURRY * cost for pose, cost in _ways_aside(routes, first).items()}


def passage_of(match: JoyrideMatch, seat: int) -> Passage | None:
    routes, narrow = routes_of(match.board), match.board.derived(narrow_cells)
    if not narrow:
        return None
    car, start = match.car(seat), routes.index(match.pose(seat))
    cells: dict[int, None] = {}
    inside: list[int] = []
    for step, pose in enumerate((start, *routes.line(start, car.checkpoints, LONGEST))):
        if step > (inside[-1] + RUN_OUT if inside else APPROACH):
            break
        if on_narrow := narrow.intersection(_cells(routes, pose)):
            if inside and inside[-1] < step - 1 and on_narrow <= cells.keys():
                break  # It has turned round and come back, which is another passage.
            inside.append(step)
        cells.update(dict.fromkeys(_cells(routes, pose)))
    if not inside:
        return None
    return Passage(seat, start, list(cells), not inside[0])


def _opposed(routes: Routes, one: Passage, other: Passage) -> bool:
    """Whether they need the same narrow road, and come to what they share from its two ends."""
    narrow = routes.board.derived(narrow_cells)
    shared = [cell for cell in one.cells if cell in other.cells]
    if not (tight := [index for index, cell in enumerate(shared) if cell in narrow]):
        return False
    stretch = shared[max(0, tight[0] - 1) : tight[-1] + 2]
    return other.cells.index(stretch[0]) > other.cells.index(stretch[-1])


def _goes_first(routes: Routes, one: Passage, other: Passage) -> bool:
    """Cars move one at a time, so those that are still outside need no order: one gets in first."""

    def claim(own: Passage, against: Passage) -> tuple[float, int]:
        return _ways_aside(routes, [against]).get(own.pose, 0.0), -own.seat

    if not one.is_inside or not _opposed(routes, one, other):
        return False
    return not other.is_inside or claim(one, other) > claim(other, one)


def _ways_aside(routes: Routes, passages: Collection[Passage]) -> dict[int, float]:
    """For each pose on these cars' ways, the cost of driving off them, though not through a car."""
    cells = {cell for passage in passages for cell in passage.cells}
    cars = {cell for passage in passages for cell in _cells(routes, passage.pose)}
    backs = {pose for cell in cells for pose in range(cell * 6, cell * 6 + 6) if routes.holds(pose)}
    costs = dict.fromkeys(backs | set(map(routes.turned_round, backs)), NO_ROOM)
    free = {pose for pose in costs if cars.isdisjoint(_cells(routes, pose))}
    queue = [(c, pose) for pose in free for to, c in routes.ways[pose] if to not in costs]
    heapify(queue)
    while queue:
        cost, pose = heappop(queue)
        if cost < costs[pose]:
            costs[pose] = cost
            for before, step in routes.ways_back[pose]:
                if before in free:
                    heappush(queue, (cost + step, before))
    return costs


def _cells(routes: Routes, pose: int) -> tuple[int, int]:
    return pose // 6, routes.beside[pose]
