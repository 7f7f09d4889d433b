"""Getting out of a traffic jam, or past a danger that never goes away."""

from game.api import Chance
from game.api.joyride.actions import Lock, Roll
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.movement import moves
from game.rulesets.joyride.movement.routes import routes_of
from game.rulesets.joyride.preview import Outcome, locked_outcome, roll_outcomes

STANDING_COST = 12.0
WHIM = 10.0


def way_out_of_jam(
    match: JoyrideMatch, seat: int, plan: Lock | Roll, chance: Chance
) -> Lock | Roll:
    """The plan, unless it leads nowhere. Then half the time it is any move that does move, so
    that bots which wait for each other do not wait for ever."""
    if match.car(seat).gear > 1 or chance.below(2) or _gain(match, seat, plan, 0) > 0.5:
        return plan
    options: list[Lock | Roll] = list(moves.rolls(match, seat))
    if match.asking.kind == "lock":
        options += [lock for lock in moves.locks(match, seat) if lock.dice]
    return max(
        options, key=lambda m: _gain(match, seat, m, STANDING_COST) + chance.uniform(0, WHIM)
    )


def outcomes_of(match: JoyrideMatch, seat: int, move: Lock | Roll) -> list[Outcome]:
    if isinstance(move, Lock):
        return [locked_outcome(match, seat, move)]
    return roll_outcomes(match, seat, move)


def _gain(match: JoyrideMatch, seat: int, move: Lock | Roll, standing_cost: float) -> float:
    routes, pose, stage = routes_of(match.board), match.pose(seat), match.car(seat).checkpoints
    gain = routes.field(stage)[routes.index(pose)]
    for end in outcomes_of(match, seat, move):
        field = routes.field(min(stage + end.gates, len(routes.stages) - 1))
        to_go = field[routes.index(end.pose)]
        gain -= end.chance * (to_go + standing_cost * (end.pose == pose))
    return gain
