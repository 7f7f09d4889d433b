"""How good it is to end a turn in some pose and gear, on an empty road. Lower is better."""

from dataclasses import replace
from functools import lru_cache

from game.rulesets.joyride.bots.straight_moves import SMASH, Road, Stop, stop_after
from game.rulesets.joyride.model.board import Board
from game.rulesets.joyride.model.content import Rules
from game.rulesets.joyride.movement.collisions import smash_damage
from game.rulesets.joyride.movement.routes import DAMAGE_COST, NO_WAY, STEER_COST, routes_of

SMASH_COST = 3.0
"""Over its damage and its gears. It keeps a bot from steering by bumping into walls."""
GEAR_WORTH = 1.5
HASTE = 0.15
"""The weight of progress made now, so that a bot never puts off what it could do next turn."""
OUTLOOKS_KEPT = 3
MOST_REMEMBERED = 60_000
"""Moves, by one outlook. Past this it starts afresh, which costs time and changes no value."""


class Outlook:
    """Later turns' dice are not known, so locking is modelled as a narrower spread of totals."""

    def __init__(self, board: Board) -> None:
        self.rules: Rules = board.track.rules
        self.routes = routes = routes_of(board)
        slicks = (token for token in board.track.tokens if token.template.traits.get("slides"))
        cells = frozenset(routes.cell(token.at) for token in slicks)
        self.road = Road(routes, self.rules.top_gear * max(self.rules.die), cells)
        self.pip = sum(self.rules.die) / len(self.rules.die)
        self._turns: dict[tuple[int, int, int, int, int], float] = {}
        self._moves: dict[tuple[int, int, int, int, int, int], float] = {}

    def forget_if_full(self) -> None:
        if len(self._moves) > MOST_REMEMBERED:
            self._moves, self._turns, self.road = {}, {}, replace(self.road)

    def of_stop(self, stop: Stop, gear: int, top: int, depth: int) -> float:
        """`depth` is how many more turns to look through."""
        pose, stage, cost, crash, _ = stop
        if crash == SMASH:
            cost += SMASH_COST + DAMAGE_COST * smash_damage(self.rules, gear)
            gear = min(gear, 1)
        elif crash and gear > 1:
            gear -= 1
        to_go = self.routes.field(stage)[pose]
        if not depth or to_go >= NO_WAY:
            return cost + to_go - GEAR_WORTH * gear
        key = pose, stage, gear, top, depth
        if (value := self._turns.get(key)) is None:
            value = self._turns[key] = self._turn(*key) + HASTE * to_go
        return cost + value

    def _turn(self, pose: int, stage: int, gear: int, top: int, depth: int) -> float:
        road, to_go, nimble = self.road, self.routes.field(stage), self.rules.nimble_gear
        best = self._move(pose, stage, 0, max(1, gear - 1), top, depth)
        for sixths in (0, -1, 1):
            run = road.run(pose, stage, sixths)
            if not run or (sixths and to_go[run[0].pose] > to_go[pose] + 2 * STEER_COST + 2):
                continue
            for shifted in range(max(1, gear - 1), min(top, gear + 1) + 1):
                best = min(best, self._move(pose, stage, sixths, shifted, top, depth))
            if 0 < gear <= nimble + 1 and nimble > 1:
                best = min(best, self._two_steers(run, gear, top, depth))
        if gear <= 1:
            runs = (road.run(pose, stage, sixths, True) for sixths in (0, -1, 1))
            best = min(best, *(self._one_die(run, 0, top, depth) for run in runs if run))
        return best

    def _two_steers(self, run: list[Stop], gear: int, top: int, depth: int) -> float:
        """Lock one die, steer again and throw one. It is luck whether the best die is there."""
        values = []
        for face in set(self.rules.die):
            stop = stop_after(run, face, gear)
            if stop.crash:
                values.append(self.of_stop(stop, gear, top, depth - 1))
            else:
                ways = (self._move(stop.pose, stop.stage, n, -2, top, depth) for n in (-1, 1))
                values.append(stop.cost + min(ways))
        values.sort()
        return values[0] / 2 + values[len(values) // 2] / 3 + values[-1] / 6

    def _move(self, pose: int, stage: int, sixths: int, gear: int, top: int, depth: int) -> float:
        """A steer and a whole turn's distance. Gear -2 is the second move of a turn in gear 2."""
        key = pose, stage, sixths, gear, top, depth
        if (value := self._moves.get(key)) is not None:
            return value
        run = self.road.run(pose, stage, sixths)
        if not run:
            value = 2 * NO_WAY
        elif gear <= 1:
            value = self._one_die(run, abs(gear), top, depth)
        else:
            middle = round(self.pip * gear)
            a, b, c, d, e = (
                self.of_stop(stop_after(run, max(1, middle + off), gear), gear, top, depth - 1)
                for off in (-2, -1, 0, 1, 2)
            )
            spread = (a + 2 * b + 3 * c + 2 * d + e) / 9
            value = (spread + min(a + 2 * b + c, b + 2 * c + d, c + 2 * d + e) / 2) / 3
        self._moves[key] = value
        return value

    def _one_die(self, run: list[Stop], gear: int, top: int, depth: int) -> float:
        die = self.rules.die
        stops = (stop_after(run, face, gear) for face in die)
        return sum(self.of_stop(stop, gear, top, depth - 1) for stop in stops) / len(die)


def outlook_of(board: Board) -> Outlook:
    outlook = _kept_outlook(board)
    outlook.forget_if_full()
    return outlook


_kept_outlook = lru_cache(OUTLOOKS_KEPT)(Outlook)
