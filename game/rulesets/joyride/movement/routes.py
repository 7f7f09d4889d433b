"""Every way that a lone car can get from pose to pose, in flat tables of integers.

A hex is `row * columns + column`, and a pose is six times its back's hex plus its side's index.
The costs are in hexes of straight driving. They guide bots and standings; no rule depends on them.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush

from game.api import Track
from game.api.hex import SIDES, Hex, neighbours
from game.rulesets.joyride.model.board import Board
from game.rulesets.joyride.model.course import Gate
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.movement.geometry import swing_over_jump

NO_WAY = 1e6
STEER_COST = 3.0
STANDING_STEER_COST = 9.0
CRAMPED_COST = 6.0
"""For steering to face a barrier that is so near that a die may hit it."""
REVERSE_COST = 6.0
DAMAGE_COST = 5.0
BREAK_COST = 6.0
RUN_UP = 3
LONGEST_FLIGHT = 9
GATES_AHEAD = 2
"""How many gates of the next lap shape the way to the start line."""

Way = tuple[int, float]
Ways = Sequence[Sequence[Way]]


class Routes:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.columns = board.layout.columns
        self.beside: list[int] = board.track.derived(_beside)
        """For a hex and a side, the next hex, or -1 off the board."""
        self.toll = [NO_WAY] * (len(self.beside) // 6 + 1)
        """The cost of entering each hex, over that of the step. The last is off the board."""
        for at in board.openable:
            self.toll[self.cell(at)] = 0.0
        for at, damages in board.damages.items():
            if at in board.open:
                self.toll[self.cell(at)] = damages * DAMAGE_COST
        self.fragile = {self.cell(at) for at in board.openable - board.open}
        for cell in self.fragile:
            self.toll[cell] = BREAK_COST
        self.walls = {self.index(Pose(*edge)) for edge in board.walls if edge[0] in board.layout}
        self.jumps = {self.index(Pose(*edge)) for edge in board.jumps if edge[0] in board.layout}
        toll = self.toll
        self.through = [cell if toll[cell] < NO_WAY else -1 for cell in self.beside]
        """As `beside`, but -1 also where an unbreakable barrier is in the way."""
        for edge in self.walls:
            self.through[edge] = -1
        rules = board.track.rules
        self._longest_flight = min(LONGEST_FLIGHT, rules.top_gear * max(rules.die))
        self._fields: dict[int, list[float]] = {}
        self._best_steps: dict[tuple[int, int], tuple[int, int] | None] = {}

    def cell(self, at: Hex) -> int:
        return at[1] * self.columns + at[0]

    def index(self, pose: Pose) -> int:
        return self.cell(pose.back) * 6 + SIDES.index(pose.facing)

    def pose(self, index: int) -> Pose:
        row, column = divmod(index // 6, self.columns)
        return Pose((column, row), SIDES[index % 6])

    def turned_round(self, index: int) -> int:
        """The pose on the same two hexes that faces the other way."""
        return self.beside[index] * 6 + (index + 3) % 6

    def holds(self, index: int) -> bool:
        if self.toll[index // 6] >= NO_WAY or self.toll[self.beside[index]] >= NO_WAY:
            return False
        return index not in self.walls or self.turned_round(index) in self.jumps

    def steered(self, index: int, sixths: int) -> int:
        """-1 if a barrier is in the way."""
        after = index - index % 6 + (index + sixths) % 6
        sweep = self.beside[index] * 6 + (index + 2 * sixths) % 6
        if (
            self.through[after] < 0
            or self.through[sweep] < 0
            or self.through[after] in self.fragile
        ):
            return -1
        return -1 if after in self.jumps or sweep in self.jumps else after

    def ways_from(self, index: int) -> tuple[Way, ...]:
        """The poses that one step, steer or flight leads to, each with the cost."""
        if not self.holds(index):
            return ()
        beside, through, toll, jumps = self.beside, self.through, self.toll, self.jumps
        side, found = index % 6, self._forwards(index)
        behind = index - side + (side + 3) % 6
        if behind in jumps:
            found += self._flights(index, -1)
        elif through[behind] >= 0 and index not in jumps:
            found.append((through[behind] * 6 + side, REVERSE_COST + toll[through[behind]]))
        for sixths in (-1, 1):
            if (after := self.steered(index, sixths)) >= 0:
                cost = toll[beside[after]] + (0 if self._has_run_up(after) else CRAMPED_COST)
                found.append((after, STANDING_STEER_COST + cost))
                for to, more in self._forwards(after):
                    found.append((to, STEER_COST + cost + more))
        if jumps and (index in jumps or self.turned_round(index) in jumps):
            swing = swing_over_jump(self.board, (), self.pose(index))
            if swing and swing.blocked_at is None:
                found.append((self.index(swing.poses[-1]), STEER_COST))
        return tuple(found)

    @cached_property
    def ways_back(self) -> Ways:
        """For each pose, those that lead to it."""
        # Tuples and shared numbers keep it small, and out of the garbage collector's way.
        back: list[tuple[Way, ...]] = [()] * len(self.beside)
        costs: dict[float, float] = {}
        for index in range(len(back)):
            for to, cost in self.ways_from(index):
                back[to] += ((index, costs.setdefault(cost, cost)),)
        return back

    @cached_property
    def ways(self) -> Ways:
        return [self.ways_from(index) for index in range(len(self.beside))]

    def touching(self, hexes: Iterable[Hex]) -> set[int]:
        cells = [self.cell(at) for at in hexes if at in self.board.layout]
        backs = {cell * 6 + side for cell in cells for side in range(6)}
        backs = {index for index in backs if self.holds(index)}
        return backs | {self.turned_round(index) for index in backs}

    def crossings(self, gate: Gate) -> list[tuple[int, int, float]]:
        """Each pose from which the gate is taken, the pose that takes it, and the cost between."""
        on = self.touching(gate.hexes)
        if gate.behind is None:
            return [(index, index, 0.0) for index in on]
        behind = self.touching(gate.behind) - on
        return [(at, to, cost) for at in behind for to, cost in self.ways_from(at) if to in on]

    def costs_from(self, index: int) -> list[float]:
        return _cheapest([(0.0, index)], self.ways)

    @cached_property
    def stages(self) -> tuple[Gate, ...]:
        """The gates of a lap, and the first few of the next."""
        gates = self.board.course.gates
        return gates + gates[:GATES_AHEAD]

    def field(self, stage: int) -> list[float]:
        """For each pose, the cost of driving through this stage's gate and all that follow."""
        if stage not in self._fields:
            last = stage == len(self.stages) - 1
            beyond = [0.0] * len(self.beside) if last else self.field(stage + 1)
            crossings = self.crossings(self.stages[stage])
            # A dead end beyond a gate leads only to a rescue, which is a long way round.
            detour = max((beyond[to] for _, to, _ in crossings if beyond[to] < NO_WAY), default=0)
            seeds = [(cost + min(beyond[to], detour + 20), at) for at, to, cost in crossings]
            self._fields[stage] = _cheapest(seeds, self.ways_back)
        return self._fields[stage]

    @cached_property
    def _thresholds(self) -> list[tuple[set[int], set[int] | None]]:
        """For each stage but the last, the poses on its gate, and any that must come before."""
        found = []
        for gate in self.stages[:-1]:
            on = self.touching(gate.hexes)
            found.append((on, None if gate.behind is None else self.touching(gate.behind) - on))
        return [*found, (set(), None)]

    def stage_after(self, stage: int, before: int, after: int) -> int:
        on, behind = self._thresholds[stage]
        if after in on and (behind is None or before in behind):
            return self.stage_after(stage + 1, after, after)
        return stage

    def line(self, index: int, stage: int, steps: int) -> Iterator[int]:
        """The cheapest way on from a pose, less the pose itself."""
        known, now = self._best_steps, (index, stage)
        for _ in range(steps):
            if now not in known:
                known[now] = self._best_step(*now)
            if (after := known[now]) is None:
                return
            now = after
            yield now[0]

    def best_line(self, index: int, stage: int, steps: int) -> list[Pose]:
        poses = self.board.track.derived(_poses)
        return [poses[each] for each in self.line(index, stage, steps)]

    def _best_step(self, index: int, stage: int) -> tuple[int, int] | None:
        ways = [(to, c, self.stage_after(stage, index, to)) for to, c in self.ways_from(index)]
        if not ways or stage >= len(self.stages) - 1:
            return None
        to, _, after = min(ways, key=lambda way: way[1] + self.field(way[2])[way[0]])
        return to, after

    def _has_run_up(self, index: int) -> bool:
        cell, side, left = self.beside[index], index % 6, RUN_UP
        while left and cell >= 0:
            cell, left = self.through[cell * 6 + side], left - 1
        return cell >= 0

    def _forwards(self, index: int) -> list[Way]:
        ahead = self.beside[index] * 6 + index % 6
        if ahead in self.jumps:
            return self._flights(index, 1)
        if (cell := self.through[ahead]) >= 0 and self.through[index] >= 0:
            return [(ahead, 1 + self.toll[cell])]
        return []

    def _flights(self, index: int, sign: int) -> list[Way]:
        side, cell, found = index % 6, index // 6, []
        for steps in range(1, self._longest_flight + 1):
            if (cell := self.beside[cell * 6 + (side if sign > 0 else (side + 3) % 6)]) < 0:
                break
            if self.holds(to := cell * 6 + side):
                tolls = self.toll[cell] + self.toll[self.beside[to]]
                found.append((to, tolls + steps * (1.2 if sign > 0 else REVERSE_COST)))
        return found if sign > 0 else found[:3]


def routes_of(board: Board) -> Routes:
    return board.derived(Routes)


def _beside(track: Track) -> list[int]:
    cells = {at: cell for cell, at in enumerate(track.layout.terrains)}
    return [cells.get(near, -1) for at in cells for near in neighbours(at)]


def _poses(track: Track) -> list[Pose]:
    return [Pose(at, side) for at in track.layout.terrains for side in SIDES]


def _cheapest(seeds: list[tuple[float, int]], ways: Ways) -> list[float]:
    """Dijkstra's search. Poses of one cost wait together, which keeps the heap small."""
    costs = [NO_WAY] * len(ways)
    waiting: dict[float, list[int]] = {}
    for cost, index in seeds:
        costs[index] = min(cost, costs[index])
        waiting.setdefault(cost, []).append(index)
    queue = sorted(waiting)
    while queue:
        cost = heappop(queue)
        for index in waiting.pop(cost):
            for near, step in ways[index] if cost <= costs[index] else ():
                if (total := cost + step) < costs[near]:
                    costs[near] = total
                    if total in waiting:
                        waiting[total].append(near)
                    else:
                        waiting[total] = [near]
                        heappush(queue, total)
    return costs
