"""The bots of the HABA Grand Prix. They weigh everything in millimetres of track."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice, takewhile

from game.api import Action, Chance, Node, Point, geometry
from game.api.crash_cup.actions import (
    Flick,
    PlaceBlock,
    PlaceCar,
    PlacePowerUp,
)
from game.api.table import Shot
from game.rulesets.crash_cup.bots.aiming import (
    Effort,
    Plan,
    Trials,
    angle_onto,
    best_block,
    cushion,
    flick_at,
    shaken,
    worth_of,
)
from game.rulesets.crash_cup.bots.budget import Budget
from game.rulesets.crash_cup.bots.chips import CHIP, DAMAGE, RESTART, choices
from game.rulesets.crash_cup.bots.route import Route
from game.rulesets.crash_cup.bots.stunts import stunts
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.race.match import Race

EFFORTS = {
    "easy": Effort(ideas=3, finalists=1, wobbles=1, blocks=0, unsteadiness=6, work=30_000),
    "normal": Effort(ideas=9, finalists=2, wobbles=3, blocks=1, unsteadiness=4),
    "hard": Effort(
        ideas=26, finalists=4, wobbles=7, blocks=2, nudges=3, foresight=0.5, work=100_000
    ),
}
WIN = 1000.0
BLOCK_MARGIN = 20.0
KARAMBOLAGE_MARGIN = 150.0
# How many of the route's cells apart the points are that a bot aims at, and how many it looks at.
AIM_STRIDE, AIM_POINTS = 4, 16
# A plan that gains less than this is compared with a few short flicks.
POOR_GAIN = 40.0


def decide(level: str, race: Race, seat: int, chance: Chance) -> Action:
    if race.state.phase == "power_up":
        return _power_up(race, chance)
    if race.state.phase == "start":
        return _start(race)
    chips = list(choices(race))
    # A chip that shows no gain yet, such as a shield, is played on trust.
    if helpful := [choice for choice in chips if choice.gain >= 0 and not choice.rams]:
        return max(helpful, key=lambda choice: choice.gain).action
    ram = next((choice.action for choice in chips if choice.rams), None)
    effort, budget = EFFORTS[level], Budget(EFFORTS[level].work)
    driver = _Driver(race, effort, race.state.turn.karambolage)
    ram = ram if ram and driver.sees_a_rival() else None
    plan = driver.plan(chance, budget.part(0.5 if ram else 0.9))
    if ram:
        ramming = _Driver(race, effort, ramming=True).plan(chance, budget.part(0.9))
        if ramming.worth > plan.worth + KARAMBOLAGE_MARGIN:
            return ram
    if not race.block and (place := driver.block_better_than(plan, budget)):
        return place
    return shaken(plan.flick, effort, chance)


class _Driver:
    def __init__(self, race: Race, effort: Effort, ramming: bool) -> None:
        self.race, self.card, self.effort, self.ramming = race, race.card, effort, ramming
        self.route = race.track.derived(Route)
        self.at: Point = race.cars[self.card.car]
        self.before = self.route.remaining(self.at, self.card.passed)
        ahead = self.route.ahead(self.at, self.card.passed)
        self.aims = list(islice(ahead, 1, AIM_STRIDE * AIM_POINTS, AIM_STRIDE))
        self.aims = self.aims or [race.course.next_gate(self.card.passed).middle]
        self.in_sight = list(
            takewhile(lambda to: not race.course.walled_off(self.at, to), self.aims)
        )
        self.in_sight = self.in_sight or self.aims[:1]
        self.power_ups = {node.name for node in race.state.scene.with_trait("power_up")}
        pile = race.state.pile
        self.flat_tire_odds = pile.count("flat-tire") / max(1, len(pile))
        # What each rival on the track would lose by starting its lap again.
        self.setbacks = {
            card.car: self.route.lap - self.route.remaining(race.cars[card.car], card.passed)
            for card in race.state.cards
            if ramming and card is not self.card and card.car in race.cars
        }

    def worth(self, shot: Shot, car: CarColour) -> float:
        card, route = self.card, self.route
        passed, laps = self.race.course.follow(card.passed, [m.at for m in shot.trails[car]])
        if card.laps + laps >= self.race.laps:
            return self.before + WIN
        left = route.remaining(shot.end(car), passed)
        if car in shot.stopped:
            left = max(left, route.lap) + RESTART if card.defective else left + DAMAGE
        gain = self.before - left + laps * route.lap
        if self.effort.foresight:
            gain += self.effort.foresight * route.clear_run(shot.end(car), passed)
        if len(card.chips) < self.race.track.rules.chip_limit:
            hit = sum(c.mover == car and c.other in self.power_ups for c in shot.contacts)
            flat_tire = route.lap - left + RESTART if card.defective else DAMAGE
            gain += hit * (CHIP - self.flat_tire_odds * flat_tire)
        if self.ramming:
            setback = sum(lost for rival, lost in self.setbacks.items() if rival in shot.hits(car))
            gain += setback / (len(self.race.seats) - 1) ** 0.5
        return gain

    def sees_a_rival(self) -> bool:
        rivals = (at for car, at in self.race.cars.items() if car != self.card.car)
        return not all(self.race.course.walled_off(self.at, at) for at in rivals)

    def plan(self, chance: Chance, budget: Budget) -> Plan:
        race, car = self.race, self.card.car
        daring = list(stunts(race.course, list(race.state.scene), self.at, self.in_sight))
        trials = Trials(race, self.worth, self.effort, budget.part(0.35 if daring else 0.8))
        plans = [trials.best(self._ideas(chance))]
        if daring:
            trials.budget = budget.part(0.65)
            plans.append(trials.best(flick_at(race, car, *stunt) for stunt in daring))
        trials.budget = budget
        # The longest flicks look best with no wobble, so two plain ones always get a try.
        cautious = (self._towards(aim) for aim in self.in_sight[::-2][:2])
        plans += [Plan(trials.expected(flick), flick) for flick in cautious]
        if self.race.block:
            plans.append(trials.best(self._off_the_block(self.race.block)))
        if max(plans, key=worth_of).worth < POOR_GAIN:
            # Beside a banner's end, every far aim grazes it. Retreating must not look best.
            trials.budget = Budget(self.effort.work / 4)
            plans.append(trials.best(self._short_steps()))
            trials.budget = budget
        return trials.polished(max(plans, key=worth_of))

    def block_better_than(self, plan: Plan, budget: Budget) -> PlaceBlock | None:
        trials_with = partial(Trials, self.race, self.worth, self.effort, budget)
        places = islice(self._block_places(), self.effort.blocks)
        return best_block(
            self.race, places, trials_with, self._off_the_block, plan.worth + BLOCK_MARGIN, budget
        )

    def _towards(self, aim: Point, turn: float = 0, stretch: float = 1) -> Flick:
        angle, distance = geometry.bearing(self.at, aim) + turn, math.dist(self.at, aim) * stretch
        return flick_at(self.race, self.card.car, angle, distance)

    def _ideas(self, chance: Chance) -> Iterator[Flick]:
        for rival in self.setbacks:
            yield self._towards(self.race.cars[rival], stretch=1.15)
        while True:
            aim = chance.choice(self.in_sight[len(self.in_sight) // 2 :])
            turn = chance.gauss(12) if chance.below(3) else chance.uniform(-70, 70)
            yield self._towards(aim, turn, chance.uniform(0.6, 1.5))

    def _short_steps(self) -> Iterator[Flick]:
        """Along the first bit of the way, and to either side of it."""
        aim = self.aims[min(1, len(self.in_sight) - 1)]
        angle = geometry.bearing(self.at, aim)
        for distance in (90, 45, 160):
            for turn in (0, 35, -35):
                yield flick_at(self.race, self.card.car, angle + turn, distance)

    def _block_places(self) -> Iterator[PlaceBlock]:
        """Places at the next corner, to bounce round it."""
        hidden = self.aims[len(self.in_sight) :]
        for further, turn in ((2, 0), (4, 0), (1, 0), (2, 8), (2, -8), (4, 8), (4, -8), (6, 0)):
            if further < len(hidden):
                corner = self.in_sight[-1]
                angle, run_up = geometry.bearing(self.at, corner) + turn, math.dist(self.at, corner)
                goal, run_up = hidden[further], run_up + 25
                if place := cushion(self.race, self.card.car, angle, goal, run_up):
                    yield place

    def _off_the_block(self, block: Node) -> Iterator[Flick]:
        angle = angle_onto(self.race.state.scene[self.card.car], block)
        for onward in (200, 350, 550):
            yield flick_at(self.race, self.card.car, angle, math.dist(self.at, block.at) + onward)


def _start(race: Race) -> PlaceCar:
    route, spots = race.track.derived(Route), islice(race.free_start_spots(), 60)
    return PlaceCar(min(spots, key=lambda at: route.remaining(at, 0)))


def _power_up(race: Race, chance: Chance) -> Action:
    """Somewhere near the racing line."""
    route, line = race.track.derived(Route), race.course.gates[0]
    start = geometry.towards(line.middle, line.angle, route.cell)
    way = list(islice(route.ahead(start, 1), int(route.lap / route.cell)))
    for _ in range(min(len(way), 10)):
        at = geometry.towards(chance.choice(way), chance.uniform(0, 360), chance.uniform(0, 40))
        if not race.refusal(race.state.seat, PlacePowerUp(at)):
            return PlacePowerUp(at)
    return race.random_action(race.state.seat, chance)
