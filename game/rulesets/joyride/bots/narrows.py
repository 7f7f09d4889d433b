"""Roads under three hexes wide, and how to line up for one with nothing but real throws."""

from itertools import product

from game.api.hex import within
from game.rulesets.joyride.bots.pose_costs import GEAR_WORTH, SMASH_COST
from game.rulesets.joyride.bots.straight_moves import PILE_UP, SMASH, Road, Stop, stop_after
from game.rulesets.joyride.model.board import Board
from game.rulesets.joyride.model.content import Rules
from game.rulesets.joyride.model.state import REVERSE
from game.rulesets.joyride.movement.collisions import smash_damage
from game.rulesets.joyride.movement.routes import DAMAGE_COST, NO_WAY, routes_of

FORECOURT = 5
"""How many hexes from a narrow road a slow car takes care."""
TURN_COST = 4.0
REVERSING = 6.0
"""More, for a turn in reverse. It is as quick as first gear, but leads to no higher one."""
NARROW_STEP = 30.0
"""Beyond a forecourt, for each step of narrow road before the gate. Backing out must not pay."""
FURTHEST = 200
SETTLED, MOST_SWEEPS = 0.1, 60


def narrow_cells(board: Board) -> frozenset[int]:
    """The road that no ring of seven hexes covers, less mere corners and bays."""
    routes = routes_of(board)
    through, tight = routes.through, {routes.cell(at) for at in board.openable}

    def ring(cell: int) -> list[int]:
        return through[cell * 6 : cell * 6 + 6]

    for cell in list(tight):
        near = ring(cell)
        if all(near[n] >= 0 and through[near[n] * 6 + (n + 2) % 6] >= 0 for n in range(6)):
            tight.difference_update((cell, *near))
    inner = {cell for cell in tight if _is_inner(ring(cell), tight)}
    return frozenset(cell for cell in tight if not inner.isdisjoint((cell, *ring(cell))))


def _is_inner(ring: list[int], tight: set[int]) -> bool:
    """Whether a hex has barriers on two sides, or no wide road beside it."""
    openings = sum(ring[n] >= 0 > ring[n - 1] for n in range(6))
    return openings > 1 or tight.issuperset(near for near in ring if near >= 0)


class Crawl:
    """The true cost of going on from each pose near a narrow road, in first gear and reverse.

    The routes count on steps of exactly one hex. In the open that is near enough, but here a car
    that trusts them can rock between two poses for ever.
    """

    def __init__(self, board: Board) -> None:
        self.routes = routes = routes_of(board)
        middles = (routes.pose(cell * 6).back for cell in board.derived(narrow_cells))
        near = {at for middle in middles for at in within(middle, FORECOURT)}
        self.poses = routes.touching(near)
        self._rules: Rules = board.track.rules
        self._die = self._rules.die
        self._costs: dict[int, dict[int, float]] = {}
        self._guesses: dict[tuple[int, int], float] = {}

    def of_stop(self, stage: int, stop: Stop, gear: int) -> float:
        """In place of the outlook's."""
        cost = self.cost(stage, self._broken_through(stop)) + REVERSING * (gear == REVERSE)
        if stop.crash == SMASH:
            cost += DAMAGE_COST * smash_damage(self._rules, gear)
        return cost if stop.crash else cost - GEAR_WORTH * gear

    def cost(self, stage: int, stop: Stop) -> float:
        """Of a move that began in this stage, and of all that follows."""
        to_go = self.routes.field(stop.stage)[stop.pose]
        if stop.stage != stage:
            return _toll(stop) + to_go
        known = self._of_stage(stage).get(stop.pose)
        return _toll(stop) + (self._guess(stage, stop.pose) if known is None else known)

    def _broken_through(self, stop: Stop) -> Stop:
        """To hit a fragile barrier is as good as to be on it, since it will be gone."""
        routes = self.routes
        ahead = routes.beside[stop.pose] * 6 + stop.pose % 6
        if stop.crash == PILE_UP and routes.through[ahead] in routes.fragile:
            return stop._replace(pose=ahead, cost=max(0.0, stop.cost) + TURN_COST)
        return stop

    def _guess(self, stage: int, pose: int) -> float:
        if (stage, pose) not in self._guesses:
            routes, narrow = self.routes, self.routes.board.derived(narrow_cells)
            steps, before = 0, pose
            for after in routes.line(pose, stage, FURTHEST):
                if routes.stage_after(stage, before, after) > stage:
                    break
                steps, before = steps + (after // 6 in narrow), after
            self._guesses[stage, pose] = routes.field(stage)[pose] + NARROW_STEP * steps
        return self._guesses[stage, pose]

    def _of_stage(self, stage: int) -> dict[int, float]:
        """By value iteration, from the gate outwards."""
        if stage in self._costs:
            return self._costs[stage]
        to_go, road = self.routes.field(stage), Road(self.routes, 3 * max(self._die))
        poses = sorted((p for p in self.poses if to_go[p] < NO_WAY), key=lambda p: (to_go[p], p))
        costs = self._costs[stage] = {
            pose: self._guess(stage, pose) + 2 * NARROW_STEP for pose in poses
        }
        moves = {pose: self._moves(road, stage, pose) for pose in poses}
        read, faces = costs.__getitem__, len(self._die)
        for _ in range(MOST_SWEEPS):
            change = 0.0
            for pose, own in moves.items():
                cost = min([fixed + sum(map(read, ends)) for fixed, ends in own]) / faces
                change, costs[pose] = max(change, abs(cost - costs[pose])), cost
            if change < SETTLED:
                break
        return costs

    def _moves(self, road: Road, stage: int, pose: int) -> list[tuple[float, list[int]]]:
        """For each, summed over the die's faces: what is sure, and the poses still to be costed."""
        costs, moves = self._costs[stage], []
        for sixths, backwards in product((0, -1, 1), (False, True)):
            if run := road.run(pose, stage, sixths, backwards):
                stops = [self._broken_through(stop_after(run, face, 1)) for face in self._die]
                near = [stop for stop in stops if stop.stage == stage and stop.pose in costs]
                sure = sum(
                    _toll(stop) if stop in near else self.cost(stage, stop) for stop in stops
                )
                sure += (TURN_COST + REVERSING * backwards) * len(stops)
                moves.append((sure, [stop.pose for stop in near]))
        return moves


def _toll(stop: Stop) -> float:
    return max(0.0, stop.cost) + SMASH_COST * (stop.crash == SMASH)
