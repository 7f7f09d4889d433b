"""Six-car flicks a second: judged, and in bare pymunk. Both set up a fresh table for each."""

import math
import time
from collections.abc import Callable

import pymunk

from benchmarks.turns import in_turns
from game.cli.arguments import open_loader
from game.engine.geometry import bearing, towards
from game.engine.physics.tuning import AT_REST, GRIP
from game.engine.rules.chance import Chance
from game.engine.rules.match import Start
from game.rulesets.crash_cup.arena.points import Dice
from game.rulesets.crash_cup.arena.rumble_rage import RumbleRage
from game.rulesets.crash_cup.model.actions import Flick
from game.rulesets.crash_cup.model.pieces import body_of

POSITIONS, FLICKS_EACH = 10, 20
STEP = 1 / 240

Trial = tuple[RumbleRage, Dice, list[Flick]]


def measure() -> tuple[float, float]:
    trials = positions()
    return in_turns(lambda: rate(judged, trials), lambda: rate(bare_pymunk, trials))


def positions() -> list[Trial]:
    """From a random game of Rumble Rage, each with flicks of any power roughly at the target."""
    track, chance = open_loader().track("crash-cup/rumble-rage"), Chance(1)
    match, _ = RumbleRage.start(track, Start(list(track.racers)[:2], seed=1))
    trials: list[Trial] = []
    while len(trials) < POSITIONS:
        if match.state.phase == "flick" and not match.block:
            car, target = match.dice
            aim = bearing(match.cars[car], match.cars[target])
            flicks = [
                Flick(car, aim + chance.gauss(10), chance.uniform(0.1, 1))
                for _ in range(FLICKS_EACH)
            ]
            trials.append((match.copy(), match.dice, flicks))
        match.act(match.state.seat, match.random_action(match.state.seat, chance))
    return trials


def rate(run: Callable[[RumbleRage, Dice, list[Flick]], None], trials: list[Trial]) -> float:
    began = time.process_time()
    for trial in trials:
        run(*trial)
    return POSITIONS * FLICKS_EACH / (time.process_time() - began)


def judged(match: RumbleRage, dice: Dice, flicks: list[Flick]) -> None:
    arena = match.arena.box
    for flick in flicks:
        table = match.tabletop()
        shot = table.flick(flick.car, flick.angle, flick.power * match.track.rules.full_slide)
        match.judge(shot, flick.car, dice)
        assert all(arena.contains(shot.end(car)) for car in shot.trails), "a car was lost"


def bare_pymunk(match: RumbleRage, dice: Dice, flicks: list[Flick]) -> None:
    """Joints do the braking, as pymunk advises, so a step runs no Python. Nothing is judged."""
    banners, full_slide = match.track.layout.map.banners, match.track.rules.full_slide
    cars = [(colour, at, body_of(match.state.scene[colour])) for colour, at in match.cars.items()]
    for flick in flicks:
        space, bodies = pymunk.Space(), {}
        for banner in banners:
            wall = pymunk.Segment(space.static_body, banner.start, banner.end, 0)
            wall.elasticity = banner.bounce
            space.add(wall)
        for colour, at, car in cars:
            body = bodies[colour] = pymunk.Body(car.mass, math.inf)
            body.position = at
            disc = pymunk.Circle(body, car.diameter / 2)
            disc.elasticity = car.bounce
            brake = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
            brake.max_bias, brake.max_force = 0, GRIP * car.friction * car.mass
            space.add(body, disc, brake)
        speed = math.sqrt(2 * GRIP * flick.power * full_slide)
        bodies[flick.car].velocity = towards((0, 0), flick.angle, speed)
        while any(body.velocity.length > AT_REST for body in bodies.values()):
            for _ in range(8):  # asking whether all is at rest costs more than a step
                space.step(STEP)
