"""What holds for every flick among moving parts."""

import math
from statistics import quantiles

import pytest

from game.api import Chance, geometry
from game.api.table import Fences, Tabletop
from game.engine.physics.moving.stage import Stage
from game.engine.physics.moving.world import World
from tests.engine.physics.random_tables import PASSIVE, POWERED, overlaps, random_table
from tests.engine.physics.tables import SQUARE, flick, node, table


def cars_of(scene):
    return [piece for piece in scene if piece.name.startswith("car") and piece.at]


@pytest.mark.parametrize("seed", range(25))
def test_no_car_is_lost_or_left_inside_anything(seed):
    (layout, scene), chance = random_table(seed, PASSIVE + POWERED), Chance(seed)
    ring = Fences(layout.banner_outlines, 1)
    for _ in range(4):
        car = chance.choice(cars_of(scene))
        shot = Tabletop(layout, scene).flick(car.name, chance.uniform(0, 360), 1500)
        shot.lay_out(scene)
        assert not shot.stopped
        assert all(ring.region(each.at) for each in cars_of(scene))
        assert overlaps(layout, scene) == []


@pytest.mark.parametrize("seed", range(10))
def test_a_jump_leaves_nothing_inside_anything(seed):
    (layout, scene), chance = random_table(seed, (*PASSIVE, *["ramp"] * 6), 12), Chance(seed)
    for _ in range(4):
        shot = Tabletop(layout, scene).flick(cars_of(scene)[0].name, chance.uniform(0, 360), 700)
        shot.lay_out(scene)
        for name in shot.stopped:
            scene[name].at = None
        assert overlaps(layout, scene) == []


def energy(world):
    return sum(
        rig.group.mass * (rig.vx**2 + rig.vy**2) + rig.group.moment * rig.spin**2
        for rig in world.rigs.values()
    )


@pytest.mark.parametrize("seed", range(25))
def test_no_energy_comes_from_nowhere(seed):
    (layout, scene), chance = random_table(seed, PASSIVE, 12), Chance(seed)
    for car in cars_of(scene):
        world = World(Stage(layout, scene), ())
        world.flick(car.name, chance.uniform(0, 360), 1500)
        first = least = energy(world)
        while world.step():
            assert energy(world) <= least + 0.01 * first
            least = min(least, energy(world))
        world.finish().lay_out(scene)


@pytest.mark.parametrize("seed", range(15))
def test_a_car_is_stopped_at_the_surface_of_whatever_it_meets(seed):
    kinds = ("tumbler", "star", "windmill", "wiper", "piston", "rock", "gate")
    (layout, scene), chance = random_table(seed, kinds, 3), Chance(seed)
    world, met = World(Stage(layout, scene), ()), set()
    world.flick("car0", chance.uniform(0, 360), 1500)
    while world.step() and not world._space.passing:
        for touch in world._space._touches:
            if touch[:2] not in met and "car" in touch.first.name + touch.second.name:
                assert touch.overlap < 1
            met.add(touch[:2])
    assert met


def test_a_flick_is_the_same_each_time():
    layout, scene = random_table(3, PASSIVE + POWERED, 12)
    top = Tabletop(layout, scene)
    first = top.flick("car0", 40, 1500)
    top.flick("car1", 170, 900)
    assert top.flick("car0", 40, 1500) == first == Tabletop(layout, scene).flick("car0", 40, 1500)


def test_the_world_agrees_with_the_strides_of_a_plain_table():
    """Strides are inexact while two things move, and each later impact magnifies that."""
    chance, layout, alone, shared = Chance(1), table(SQUARE), [], []
    nodes = [node(f"car{i}", (200 + 130 * i, 250 + 90 * (i % 3))) for i in range(4)]
    nodes += [node("post", (400, 550), diameter=50, bounce=1.3)]
    nodes += [node("block", (220, 560), 30, shape="box", size=(70, 20))]
    nodes += [node("patch", (560, 560), diameter=140, sensor=True, friction=0.3)]
    out_of_reach = node("top", (30, 30), shape="box", mass=1, spin=True)
    strides, world = Tabletop(layout, nodes), Tabletop(layout, [*nodes, out_of_reach])
    for index in range(200):
        car, target = nodes[index % 4], nodes[(index + 1 + chance.below(6)) % 7]
        angle = geometry.bearing(car.at, target.at) + chance.gauss(10)
        throw = (car.name, angle, chance.uniform(0, 1000))
        one, other = strides.flick(*throw), world.flick(*throw)
        ends = [{**shot.stood, **{n: shot.end(n) for n in shot.trails}} for shot in (one, other)]
        error = max(math.dist(ends[0][name], ends[1][name]) for name in ends[0])
        if len(one.trails) == 1:
            assert [(c.kind, c.other) for c in one.contacts] == [
                (c.kind, c.other) for c in other.contacts
            ]
        (alone if len(one.trails) == 1 else shared).append(error)
    assert min(len(alone), len(shared)) > 40
    assert max(alone) < 1
    assert quantiles(shared, n=10)[-1] < 1


@pytest.mark.parametrize("most_work", [5000, 50_000])
@pytest.mark.parametrize("spin", [False, True], ids=["strides", "world"])
def test_a_flick_stops_when_its_work_is_spent(spin, most_work):
    spots = [(1040 + 31 * (i % 12), 850 + 31 * (i // 12)) for i in range(144)]
    body = {"diameter": 30, "mass": 0.05, "bounce": 2, "friction": 0.05, "spin": spin}
    nodes = [node("car", (1000, 1000)), *(node(str(at), at, **body) for at in spots)]
    shot = Tabletop(table(size=(4000, 4000)), nodes).flick("car", 5, 1500, most_work)
    assert most_work < shot.work < most_work * 1.2 + 5000


def test_a_table_with_no_car_of_that_name_says_so():
    with pytest.raises(KeyError, match="car"):
        flick([node("box", (100, 100), mass=1, spin=True)], 100)
