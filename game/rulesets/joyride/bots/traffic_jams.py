"""Getting out of a traffic jam, or past a danger that never goes away."""

from game.api.joyride.actions import Lock, Roll
from game.rulesets.joyride.bots.planner import Planner
from game.rulesets.joyride.bots.straight_moves import Stop
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.movement import moves
from game.rulesets.joyride.preview import Outcome, locked_outcome, roll_outcomes

STANDING_COST = 12.0
WHIM = 10.0


def way_out_of_jam(planner: Planner, plan: Lock | Roll) -> Lock | Roll:
    """The plan, unless it leads nowhere. Then half the time it is any move that does move, so
    that bots which wait for each other do not wait for ever."""
    match, seat, chance = planner.match, planner.seat, planner.chance
    waits_aside = planner.blocking and planner.now.pose not in planner.blocking
    if planner.car.gear > 1 or waits_aside or chance.below(2) or _gain(planner, plan, 0) > 0.5:
        return plan
    options: list[Lock | Roll] = list(moves.rolls(match, seat))
    if match.asking.kind == "lock":
        options += [lock for lock in moves.locks(match, seat) if lock.dice]
    return max(options, key=lambda m: _gain(planner, m, STANDING_COST) + chance.uniform(0, WHIM))


def outcomes_of(match: JoyrideMatch, seat: int, move: Lock | Roll) -> list[Outcome]:
    if isinstance(move, Lock):
        return [locked_outcome(match, seat, move)]
    return roll_outcomes(match, seat, move)


def _gain(planner: Planner, move: Lock | Roll, standing_cost: float) -> float:
    routes, now = planner.routes, planner.now

    def to_go(pose: int, gates: int) -> float:
        stage, crawl = min(now.stage + gates, len(routes.stages) - 1), planner.crawl
        cost = crawl.cost(now.stage, Stop(pose, stage, 0)) if crawl else routes.field(stage)[pose]
        return cost + planner.blocking.get(pose, 0.0)

    gain = to_go(now.pose, 0)
    for end in outcomes_of(planner.match, planner.seat, move):
        pose = routes.index(end.pose)
        gain -= end.chance * (to_go(pose, end.gates) + standing_cost * (pose == now.pose))
    return gain
