"""Six-car flicks a second: judged, and in bare pymunk. Both set up a fresh table for each."""

import math
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pymunk

from benchmarks.turns import in_turns
from game.api.crash_cup.actions import Flick
from game.cli.arguments import open_loader
from game.engine.geometry import bearing, towards
from game.engine.physics.parts import Part
from game.engine.physics.tuning import AT_REST, GRIP
from game.engine.rules.chance import Chance
from game.engine.rules.match import Start
from game.engine.rules.track import Track
from game.engine.scene.nodes import Node
from game.rulesets.crash_cup.arena.points import Dice
from game.rulesets.crash_cup.arena.rumble_rage import RumbleRage
from game.rulesets.crash_cup.model.pieces import body_of

POSITIONS, FLICKS_EACH = 10, 20
STEP = 1 / 240
# Among moving parts a step is this long, or less, so that nothing moves further than this.
PARTS_STEP, PARTS_MILLIMETRES = 1 / 120, 3
WITH_PARTS = """
ruleset: rumble-rage
map: square-arena
token_types:
  arm: {body: {shape: box, size: [160, 12], motor: 90}}
  door: {body: {shape: box, size: [110, 10], mass: 0.5, hinge: [-50, 0]}}
tokens: [{type: arm, at: [260, 530]}, {type: door, at: [560, 260]}]
"""

Trial = tuple[RumbleRage, Dice, list[Flick]]


def measure() -> tuple[float, float]:
    trials = positions(open_loader().track("crash-cup/rumble-rage"))
    return in_turns(lambda: rate(judged, trials), lambda: rate(bare_pymunk, trials))


def among_parts() -> tuple[float, float]:
    trials = positions(written_track(WITH_PARTS))
    return in_turns(lambda: rate(judged, trials), lambda: rate(bare_world, trials))


def written_track(text: str) -> Track:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "track.yaml")
        file.write_text(f"format: 1\nkind: track\nname: Measured\n{text}", encoding="utf-8")
        return open_loader().track(str(file))


def positions(track: Track) -> list[Trial]:
    """From a random game of Rumble Rage, each with flicks of any power roughly at the target."""
    chance = Chance(1)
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
    for flick in flicks:
        space, bodies = _flicked_space(match, flick)
        while any(body.velocity.length > AT_REST for body in bodies):
            for _ in range(8):  # asking whether all is at rest costs more than a step
                space.step(STEP)


def bare_world(match: RumbleRage, dice: Dice, flicks: list[Flick]) -> None:
    """The same, with the motor as a kinematic body and the door on a pivot."""
    parts = [node for node in match.state.scene if Part.of(node)]
    for flick in flicks:
        space, cars = _flicked_space(match, flick)
        doors = [body for node in parts if (body := _add_part(space, node)).mass < math.inf]
        while (
            speed := max(
                *(car.velocity.length for car in cars),
                *(abs(door.angular_velocity) * 100 for door in doors),
            )
        ) > AT_REST:
            step = min(PARTS_STEP, PARTS_MILLIMETRES / speed)
            for _ in range(8):
                space.step(step)


def _flicked_space(match: RumbleRage, flick: Flick) -> tuple[pymunk.Space, list[pymunk.Body]]:
    space, bodies = pymunk.Space(), {}
    for banner in match.track.layout.map.banners:
        wall = pymunk.Segment(space.static_body, banner.start, banner.end, 0)
        wall.elasticity = banner.bounce
        space.add(wall)
    for colour, at in match.cars.items():
        car = body_of(match.state.scene[colour])
        body = bodies[colour] = pymunk.Body(car.mass, math.inf)
        body.position = at
        disc = pymunk.Circle(body, car.diameter / 2)
        disc.elasticity = car.bounce
        brake = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
        brake.max_bias, brake.max_force = 0, GRIP * car.friction * car.mass
        space.add(body, disc, brake)
    speed = math.sqrt(2 * GRIP * flick.power * match.track.rules.full_slide)
    bodies[flick.car].velocity = towards((0, 0), flick.angle, speed)
    return space, list(bodies.values())


def _add_part(space: pymunk.Space, node: Node) -> pymunk.Body:
    part = body_of(node)
    if part.motor:
        body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        body.angular_velocity = math.radians(part.motor)
    else:
        body = pymunk.Body(part.mass, pymunk.moment_for_box(part.mass, part.size))
    body.position, body.angle = node.at, math.radians(node.angle)
    box = pymunk.Poly.create_box(body, part.size)
    box.elasticity = part.bounce
    space.add(body, box)
    if part.hinge:
        brake = pymunk.GearJoint(space.static_body, body, 0, 1)
        gyration = math.sqrt(body.moment / part.mass + math.hypot(*part.hinge) ** 2)
        brake.max_bias, brake.max_force = 0, GRIP * part.mass * gyration
        pin = pymunk.PivotJoint(space.static_body, body, body.local_to_world(part.hinge))
        space.add(pin, brake)
    return body
