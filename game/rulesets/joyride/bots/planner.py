"""The best way to drive the rest of a turn, with the dice and the cars as they are."""

from dataclasses import dataclass
from typing import NamedTuple

from game.api import Chance
from game.api.hex import covered
from game.api.joyride.actions import STEERS, Lock, Roll
from game.rulesets.joyride.bots.narrows import Crawl
from game.rulesets.joyride.bots.pose_costs import outlook_of
from game.rulesets.joyride.bots.right_of_way import giving_way, passage_of
from game.rulesets.joyride.bots.straight_moves import Road, Stop, stop_after
from game.rulesets.joyride.hazards.beast import beast_platform
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.dashboard import sets_of, slots_to_lose
from game.rulesets.joyride.model.state import REVERSE
from game.rulesets.joyride.model.supply import has_room
from game.rulesets.joyride.movement import moves
from game.rulesets.joyride.movement.routes import DAMAGE_COST, routes_of
from game.rulesets.joyride.outlook import ITEM_WORTH
from game.rulesets.joyride.preview import chances_of_totals

PIP_WORTH = 0.1
"""High dice that are locked can be locked again next turn."""
WON = -100.0


@dataclass(frozen=True)
class Skill:
    depth: int
    """How many turns it looks beyond this one."""
    blur: float
    """How many hexes it may misjudge a plan by."""
    ruthless: bool
    """Whether it uses abilities, and aims lava and the beast."""


BEST = Skill(depth=2, blur=0.0, ruthless=True)


class Situation(NamedTuple):
    pose: int
    stage: int
    dice: tuple[int, ...]
    """Those that can still be locked."""
    locked: int
    free_shift: int
    hop: bool


@dataclass(frozen=True)
class Plan:
    cost: float
    action: Lock | Roll


class Planner:
    def __init__(self, match: JoyrideMatch, seat: int, skill: Skill, chance: Chance) -> None:
        self.match, self.seat, self.skill, self.chance = match, seat, skill, chance
        self.car, self.top = match.car(seat), match.top_gear(seat)
        self.routes = routes = routes_of(match.board)
        self.outlook = outlook_of(match.board)
        self.road = _road(match, seat, self.outlook.road.longest)
        platform = beast_platform(match)
        can_be_hurt = any(slots_to_lose(match, seat)) or self.car.gear > 1
        fears = can_be_hurt and not self.car.shielded
        reach = platform.reach & match.board.open if platform and fears else ()
        self.danger = {routes.cell(at) for at in reach}
        last_lap = self.car.laps + 1 >= (match.track.laps or 1)
        self.winning_stage = len(match.course.gates) if last_lap else len(routes.stages)
        turn = moves.turn_of(match)
        dice = tuple(self.car.dice) if match.asking.kind == "lock" else ()
        pose = routes.index(match.pose(seat))
        self.now = Situation(
            pose, self.car.checkpoints, dice, len(turn.locked), turn.free_shift, turn.hop
        )
        passage = passage_of(match, seat)
        self.blocking = giving_way(match, passage) if passage else {}
        is_slow = self.car.gear <= match.rules.nimble_gear
        crawl = match.board.derived(Crawl) if passage and is_slow else None
        self.crawl = crawl if crawl and pose in crawl.poses else None
        self._rolls: dict[Situation, Plan] = {}

    def best(self, now: Situation) -> Plan:
        best = self._best_roll(now._replace(dice=()))
        most = min(len(now.dice), moves.most_locks(self.match, self.seat))
        for count in range(1, most + 1):
            by_total = {sum(dice): dice for dice in sets_of(list(now.dice), count)}
            for way, sixths in STEERS.items():
                run = self.road.run(now.pose, now.stage, sixths, hop=now.hop)
                for total, dice in by_total.items() if run else ():
                    stop = stop_after(run, total, self.car.gear)
                    cost = self.after(stop, Situation(0, 0, (), count, now.free_shift, False))
                    cost += self._blur() - PIP_WORTH * (total - self.outlook.pip * count)
                    if cost < best.cost:
                        best = Plan(cost, Lock(dice, way))
        return best

    def after(self, stop: Stop, then: Situation) -> float:
        """The cost of getting to a stop, and of driving on from it."""
        if stop.crash or stop.stage >= self.winning_stage:
            return self._ending(stop, self.car.gear)
        then = then._replace(pose=stop.pose, stage=stop.stage)
        return stop.cost + (self.best(then) if then.dice else self._best_roll(then)).cost

    def boosted(self, distance: int) -> float:
        """The cost of driving straight on at once, and of going on from there."""
        run = self.road.run(self.now.pose, self.now.stage, 0)
        return self.after(stop_after(run, distance, self.car.gear), self.now)

    def _best_roll(self, now: Situation) -> Plan:
        if (known := self._rolls.get(now)) is not None:
            return known
        match, was, plans = self.match, self.car.gear, []
        lowest = max(now.locked, was - max(now.free_shift, moves.HARD_BRAKE))
        for gear in range(lowest, min(self.top, was + now.free_shift) + 1):
            totals = chances_of_totals(tuple(match.rules.die), moves.dice_thrown(gear, now.locked))
            brake = DAMAGE_COST * match.rules.hard_brake_damage * (was - gear > now.free_shift)
            may_steer = moves.may_steer_before_roll(match, gear, now.locked)
            for way, sixths in STEERS.items():
                if sixths and not may_steer:
                    continue
                if run := self.road.run(now.pose, now.stage, sixths, gear == REVERSE, now.hop):
                    cost = sum(p * self._ending(stop_after(run, n, gear), gear) for n, p in totals)
                    plans.append((cost + brake, gear, way))
        cost, gear, way = min(plans)
        plan = self._rolls[now] = Plan(cost + self._blur(), Roll(gear, way))
        return plan

    def _ending(self, stop: Stop, gear: int) -> float:
        if stop.stage >= self.winning_stage:
            return WON
        if self.crawl:
            cost = self.crawl.of_stop(self.now.stage, stop, gear)
        else:
            cost = self.outlook.of_stop(stop, gear, self.top, self.skill.depth)
        if self.blocking:
            cost += self.blocking.get(stop.pose, 0.0)
        danger = self.danger
        if danger and (stop.pose // 6 in danger or self.routes.beside[stop.pose] in danger):
            cost += DAMAGE_COST * self.match.rules.beast_damage
        return cost

    def _blur(self) -> float:
        return self.chance.uniform(0, self.skill.blur) if self.skill.blur else 0.0


def _road(match: JoyrideMatch, seat: int, longest: int) -> Road:
    routes, slicks = routes_of(match.board), set()
    tolls: dict[int, float] = {}
    for token in match.tokens():
        toll = token.trait("slows", 0) + DAMAGE_COST * token.trait("explodes", False)
        toll -= ITEM_WORTH * (token.trait("gives_item", False) and has_room(match, seat))
        for cell in map(routes.cell, covered(token.at, token.side)):
            tolls[cell] = tolls.get(cell, 0) + toll
            if token.trait("slides"):
                slicks.add(cell)
    cars = {at: match.pose(other) for at, other in match.cars_by_hex(but=seat).items()}
    return Road(routes, longest * (2 if slicks else 1), frozenset(slicks), tolls, cars)
