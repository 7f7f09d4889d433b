import math
from itertools import combinations, pairwise

import pytest

from game.api import Chance, geometry
from game.api.table import Outline, Tabletop
from tests.engine.physics.tables import SQUARE, node, outline, table

WEDGE = [(100, 100), (780, 130), (100, 330)]


@pytest.mark.parametrize("distance", [0, 0.15, 1.5, 15, 150, 450, 1000, 1500])
def test_a_flick_slides_its_distance_on_an_empty_table(distance):
    top = Tabletop(table(size=(4000, 4000)), [node("car", (2000, 2000))])
    wanted = geometry.towards((2000, 2000), 33, distance)
    assert top.flick("car", 33, distance).end("car") == pytest.approx(wanted)


@pytest.mark.parametrize("corners", [SQUARE, WEDGE], ids=["square", "wedge"])
def test_full_power_flicks_lose_no_car_corners_included(corners):
    layout, chance = table(corners), Chance(1)
    walls = [Outline.line(banner.start, banner.end) for banner in layout.map.banners]
    floor = Outline((0, 0), 0, corners)
    cars = [node(str(i), (130 + 40 * (i % 3), 150 + 40 * (i // 3))) for i in range(6)]
    for flick in range(2000 if corners is SQUARE else 400):
        car = chance.choice(cars)
        at_a_corner = geometry.bearing(car.at, chance.choice(corners))
        angle = at_a_corner if flick % 2 else chance.uniform(0, 360)
        shot = Tabletop(layout, cars).flick(car.name, angle, 1500)
        for moved in (car for car in cars if car.name in shot.trails):
            moved.at = shot.end(moved.name)
            assert floor.distance(moved.at) < 0
            assert min(wall.distance(moved.at) for wall in walls) > 14.99
        assert min(math.dist(a.at, b.at) for a, b in combinations(cars, 2)) > 29.99


def test_loose_boxes_and_discs_never_end_inside_each_other_or_a_banner():
    layout, chance = table([(100, 100), (400, 100), (400, 400), (100, 400)]), Chance(2)
    walls = [Outline.line(banner.start, banner.end) for banner in layout.map.banners]
    box = {"shape": "box", "size": (50, 30), "mass": 0.5}
    pieces = [node("car", (150, 150)), node("post", (250, 250), diameter=40, bounce=1.3)]
    pieces += [node("a", (330, 170), 20, **box), node("b", (170, 330), 0, **box)]
    pieces += [node("c", (330, 330), 0, **box)]
    for _ in range(200):
        shot = Tabletop(layout, pieces).flick("car", chance.uniform(0, 360), 1500)
        for piece in pieces:
            piece.at = shot.end(piece.name) if piece.name in shot.trails else piece.at
        shapes = [outline(piece) for piece in pieces]
        assert min(a.gap(b) for a, b in combinations(shapes, 2)) > -0.01
        assert min(a.gap(wall) for a in shapes for wall in walls) > -0.01


def test_a_rally_between_two_bumpers_ends():
    bumpers = [node(str(x), (x, 400), diameter=50, bounce=2) for x in (300, 500)]
    shot = Tabletop(table(), [node("car", (400, 400)), *bumpers]).flick("car", 0, 1500)
    assert len(shot.contacts) > 20
    assert shot.seconds < 10


def test_a_banner_is_a_thin_line_that_keeps_part_of_the_speed():
    shot = Tabletop(table(SQUARE), [node("car", (585, 400))]).flick("car", 0, 300)
    assert shot.end("car") == pytest.approx((685 - 200 * (0.92 * 0.75) ** 2, 400))
    (contact,) = shot.contacts
    assert (contact.kind, contact.mover, contact.other) == ("banner", "car", None)
    assert contact.at == pytest.approx((700, 400), abs=0.1)


def test_contacts_are_in_order_with_their_time_place_and_force():
    cars = [node(name, (x, 400)) for name, x in (("a", 200), ("b", 300), ("c", 400))]
    first, second = Tabletop(table(), cars).flick("a", 0, 400).contacts[:2]
    assert [(c.mover, c.other) for c in (first, second)] == [("a", "b"), ("b", "c")]
    assert 0 < first.time < second.time
    assert first.at == pytest.approx((285, 400), abs=0.1)
    assert 1 > first.force > second.force > 0


@pytest.mark.parametrize("shape", [{"diameter": 100}, {"shape": "box", "size": (100, 60)}])
@pytest.mark.parametrize(("friction", "slide"), [(3, 300), (0.2, 580), (1, 500)])
def test_a_patch_changes_the_grip_while_the_car_is_on_it(shape, friction, slide):
    patch = node("patch", (250, 400), sensor=True, friction=friction, **shape)
    shot = Tabletop(table(), [node("car", (100, 400)), patch]).flick("car", 0, 500)
    assert shot.end("car") == pytest.approx((100 + slide, 400), abs=1.1)
    assert [(c.kind, c.other) for c in shot.contacts] == [("sensor", "patch")]


def test_a_car_that_starts_on_a_sensor_does_not_enter_it():
    nodes = [node("car", (100, 400)), node("pad", (110, 400), sensor=True)]
    assert Tabletop(table(), nodes).flick("car", 0, 200).contacts == []


def test_a_car_falls_off_when_its_middle_passes_the_edge():
    shot = Tabletop(table(), [node("car", (700, 400))]).flick("car", 0, 500)
    assert shot.stopped["car"].kind == "edge"
    assert shot.end("car") == pytest.approx((800, 400))


def test_paths_are_evenly_timed_and_slow_down_to_the_resting_place():
    cars = [node("a", (200, 400)), node("b", (400, 410)), node("idle", (200, 200))]
    shot = Tabletop(table(), cars).flick("a", 0, 400)
    paths = shot.paths(1 / 60)
    assert set(paths) == {"a", "b"}
    assert len(paths["a"]) == len(paths["b"]) == math.ceil(shot.seconds * 60) + 1
    for name, path in paths.items():
        assert path[-1] == pytest.approx(shot.end(name), abs=0.06)
    assert paths["b"][0] == paths["b"][5] == (400, 410)
    steps = [math.dist(a, b) for a, b in pairwise(paths["a"][:10])]
    assert steps == sorted(steps, reverse=True)
    assert steps[-1] < 0.9 * steps[0]
    assert min(map(math.dist, paths["a"], paths["b"])) > 29.8


def test_every_flick_starts_from_the_same_position():
    top = Tabletop(table(SQUARE), [node("a", (200, 400)), node("b", (400, 410))])
    first = top.flick("a", 0, 1500)
    top.flick("b", 170, 900)
    again = top.flick("a", 0, 1500)
    assert [again.end(name) for name in "ab"] == [pytest.approx(first.end(name)) for name in "ab"]


def test_grazing_a_box_that_has_no_bounce_costs_little():
    crate = node("crate", (315, 185), 345, shape="box", size=(44, 44), mass=3, bounce=0, friction=2)
    top = Tabletop(table(), [node("car", (380, 210)), crate])
    assert max(top.flick("car", 170 + turn / 4, 700).work for turn in range(240)) < 20_000
