"""Each key of a body or a banner, against the result that a textbook gives."""

import math

import pytest

from game.api import Scene
from game.api.table import Part, Tabletop
from tests.engine.physics.tables import SQUARE, flick, node, outline, table

approx = pytest.approx
GRIP = 1500
DOOR = {"shape": "box", "size": (120, 10), "hinge": (-60, 0), "mass": 1, "bounce": 0}
ARM = {"shape": "box", "size": (160, 12), "motor": 90}
PAD = {"shape": "box", "size": (100, 60), "sensor": True}


def speed(distance):
    return math.sqrt(2 * GRIP * distance)


def turn(shot, name):
    return shot.turns[name][-1][1] - shot.turns[name][0][1]


def car(x=1000, y=1000):
    return node("car", (x, y))


def test_a_polygon_reflects_a_car_off_its_slanted_side():
    wedge = node("w", (1200, 1000), shape="polygon", points=[(-50, -50), (50, -50), (50, 50)])
    shot = flick([car(), wedge], 500)
    run, kept = 200 - 15 * math.sqrt(2), 0.92 * 0.8
    vx, vy = (1 - kept) / 2, (1 + kept) / 2
    left = (500 - run) * math.hypot(vx, vy)
    assert shot.end("car") == approx((1000 + run + left * vx, 1000 + left * vy), abs=0.2)


@pytest.mark.parametrize("order", [1, -1])
def test_a_car_goes_into_the_hollow_of_a_concave_polygon(order):
    cup = [(-50, 50), (50, 50), (50, -50), (-50, -50), (-50, -30), (30, -30), (30, 30), (-50, 30)]
    shot = flick([car(), node("cup", (1200, 1000), shape="polygon", points=cup[::order])], 300)
    assert shot.end("car") == approx((1215 - 85 * (0.92 * 0.8) ** 2, 1000), abs=0.2)


def test_a_box_with_spin_turns_as_the_blow_off_its_centre_says():
    box = node("box", (1200, 1000), shape="box", size=(20, 100), mass=2, bounce=1, spin=True)
    shot = flick([car(y=1030), box], 275)
    gyration = (19.5**2 + 99.5**2) / 12
    impulse = 1.92 * speed(100) / (1 + 1 / 2 + 30**2 / (2 * gyration))
    spin = impulse * 30 / (2 * gyration)
    assert shot.contacts[0].force == approx(impulse / 2100, rel=0.01)
    assert turn(shot, "box") == approx(
        -math.degrees(spin**2 * math.sqrt(gyration) / (2 * GRIP)), rel=0.02
    )
    assert shot.end("box") == approx((1200 + (impulse / 2) ** 2 / (2 * GRIP), 1000), abs=1)


def test_a_box_with_spin_that_is_struck_in_its_middle_does_not_turn():
    box = node("box", (1200, 1000), shape="box", size=(20, 100), mass=2, spin=True)
    shot = flick([car(), box], 400)
    assert shot.end("box")[0] > 1250
    assert shot.angles(1).get("box", [0])[-1] == 0


def test_a_disc_with_spin_is_turned_by_a_glancing_blow():
    shot = flick([car(y=1025), node("disc", (1200, 1000), diameter=50, mass=1, spin=True)], 500)
    assert turn(shot, "disc") < -10


def test_a_hinged_door_swings_about_its_pin_as_far_as_the_blow_says():
    door = node("door", (1200, 1060), 90, **{**DOOR, "bounce": 1})
    shot = flick([car(y=1100), door], 180 + 30)
    moment = (119.5**2 + 9.5**2) / 12 + 60**2
    spin = 1.92 * speed(30) / (1 + 100**2 / moment) * 100 / moment
    swung = math.degrees(spin**2 * math.sqrt(moment) / (2 * GRIP))
    assert len(shot.contacts) == 1
    assert turn(shot, "door") == approx(-swung, rel=0.02)
    assert all(math.dist(m.at, (1200, 1000)) == approx(60, abs=0.01) for m in shot.trails["door"])


def test_a_door_stops_at_the_limit_of_its_swing_and_then_holds_like_a_wall():
    scene = Scene(
        {"car": car(y=1080), "door": node("door", (1200, 1060), 90, **DOOR, swing=(-20, 0))}
    )
    shot = flick(scene, 600)
    assert min(angle for _, angle in shot.turns["door"]) == approx(70)
    shot.lay_out(scene)
    assert Part.of(scene["door"]).travel == approx(-20)
    scene["car"].at = (1100, 1060)
    again = flick(scene, 300, angle=-20)
    assert again.end("car")[0] < 1210
    assert again.angles(1).get("door", [70])[-1] == approx(70, abs=0.1)


def test_a_spring_is_a_damped_oscillator_that_ends_at_home():
    door = node("door", (1200, 1060), 90, **DOOR, spring=1)
    door.props["travel"] = 40
    shot = flick([car(), door], 1, angle=180)
    decay, swing = 0.7 * math.tau, math.tau * math.sqrt(1 - 0.7**2)
    for time, angle in shot.turns["door"]:
        wave = math.cos(swing * time) + decay / swing * math.sin(swing * time)
        assert angle == approx(50 + 40 * math.exp(-decay * time) * wave, abs=0.5)
    assert shot.travels["door"][0] == approx(0, abs=0.2)


def test_a_door_swings_through_the_banner_that_it_hangs_on():
    banner = {"from": (1200, 800), "to": (1200, 1000)}
    shot = flick([car(y=1090), node("door", (1200, 1060), 90, **DOOR)], 400, banners=[banner])
    assert turn(shot, "door") < -45
    assert {contact.kind for contact in shot.contacts} == {"body"}


@pytest.mark.parametrize(("limit", "slid"), [(500, 100 * 0.96**2), (40, 40)])
def test_a_slider_moves_only_along_its_angle_and_within_its_limits(limit, slid):
    body = {"shape": "box", "size": (20, 100), "mass": 1, "bounce": 1, "slide": (0, limit)}
    shot = flick([car(y=1030), node("slider", (1200, 1000), **body)], 275)
    assert shot.end("slider") == approx((1200 + slid, 1000), abs=0.2)
    assert "slider" not in shot.turns


@pytest.mark.parametrize("motor", [90, -720])
def test_a_motor_turns_for_as_long_as_the_flick_runs(motor):
    shot = flick([car(), node("arm", (2000, 2000), **{**ARM, "motor": motor})], 750)
    assert shot.seconds == approx(1)
    assert turn(shot, "arm") == approx(motor)
    assert shot.end("car") == approx((1750, 1000))


def test_a_motor_turns_about_its_hinge():
    shot = flick([car(), node("arm", (2080, 2000), **ARM, hinge=(-80, 0))], 750)
    assert shot.end("arm") == approx((2000, 2080))


@pytest.mark.parametrize("limits", [{"swing": (0, 60)}, {"slide": (0, 60)}])
def test_a_motor_goes_to_and_fro_between_its_limits_and_on_from_where_it_stopped(limits):
    scene = Scene({"car": car(), "arm": node("arm", (2000, 3000), **ARM, **limits)})
    for travel in (30, 60, 30):
        assert Part.of(scene["arm"]).after(1) == approx(travel)
        flick(scene, 750).lay_out(scene)
        assert Part.of(scene["arm"]).travel == approx(travel)


def test_a_motor_strikes_a_resting_car_with_the_speed_of_its_arm():
    shot = flick([car(), node("arm", (2000, 2000), **ARM), node("b", (2060, 2040))], 750)
    hit = shot.contacts[0]
    arm_speed = math.radians(90) * math.sqrt(60**2 + 40**2 - 21**2)
    assert (hit.mover, hit.other) == ("b", "arm")
    assert hit.force * 2100 == approx((1 + 0.92 * 0.8) * arm_speed, rel=0.02)
    assert turn(shot, "arm") == approx(90 * shot.seconds)


def test_a_motor_that_pins_a_car_rides_over_it_and_leaves_it_inside():
    arm, pinned = node("arm", (400, 190), -60, **{**ARM, "motor": -90}), node("b", (390, 116))
    scene = Scene({n.name: n for n in (node("car", (150, 600)), arm, pinned)})
    shot = Tabletop(table(SQUARE), scene).flick("car", 0, 400)
    shot.lay_out(scene)
    assert turn(shot, "arm") == approx(-90 * shot.seconds)
    assert pinned.at[1] > 114.99
    assert outline(pinned).gap(outline(arm)) > -0.001


def test_a_child_is_carried_by_a_motor_and_strikes_what_is_in_its_way():
    hub = node("hub", (2000, 2000), diameter=20, motor=90)
    ball = node("hub/ball", (2100, 2000), parent="hub", diameter=20)
    shot = flick([car(), hub, ball, node("b", (2070, 2070))], 750)
    assert (shot.contacts[0].mover, shot.contacts[0].other) == ("b", "hub/ball")


def test_a_motor_on_a_motor_adds_their_turns():
    hub = node("hub", (2000, 2000), diameter=20, motor=90)
    shot = flick([car(), hub, node("cup", (2100, 2000), parent="hub", diameter=20, motor=45)], 750)
    assert shot.end("cup") == approx((2000, 2100))
    assert turn(shot, "cup") == approx(135)


@pytest.mark.parametrize("push", [1500, 6000, -3000])
def test_a_push_does_work_over_the_length_of_its_pad(push):
    shot = flick([car(), node("pad", (1200, 1000), **PAD, push=push)], 600)
    assert shot.end("car") == approx((1600 + 99.5 * push / GRIP, 1000), abs=0.2)


@pytest.mark.parametrize(("push", "end"), [(1500, 2000), (3000, 2000 + 2 * 49.75)])
def test_a_resting_car_is_carried_off_only_by_more_than_the_grip(push, end):
    shot = flick([car(), node("b", (2000, 2000)), node("pad", (2000, 2000), **PAD, push=push)], 1)
    assert (shot.end("b")[0] if "b" in shot.trails else 2000) == approx(end, abs=0.2)


@pytest.mark.parametrize("pull", [1000, -1000])
def test_a_pull_does_work_on_the_way_to_its_middle(pull):
    magnet = node("magnet", (1600, 1000), diameter=800, sensor=True, pull=pull)
    assert flick([car(), magnet], 300).end("car") == approx(
        (1200 + 100 * GRIP / (GRIP - pull), 1000), abs=0.5
    )


@pytest.mark.parametrize("pull", [2000, -2000])
def test_a_pull_bends_a_path_as_small_steps_of_newtons_law_do(pull):
    x, y, vx, vy, step = 1000, 1000, speed(700), 0, 2e-5
    while (now := math.hypot(vx, vy)) > 1:
        far = math.hypot(1300 - x, 1080 - y)
        share = pull / far if far < 150 else 0
        vx += ((1300 - x) * share - GRIP * vx / now) * step
        vy += ((1080 - y) * share - GRIP * vy / now) * step
        x, y = x + vx * step, y + vy * step
    shot = flick([car(), node("m", (1300, 1080), diameter=300, sensor=True, pull=pull)], 700)
    assert abs(y - 1000) > 50
    assert shot.end("car") == approx((x, y), abs=1.5)


def test_a_launched_car_touches_nothing_for_its_length_and_brakes_as_usual():
    ramp = node("ramp", (1150, 1000), **PAD, launch=200)
    under = [node("b", (1230, 1000)), node("glue", (1230, 1000), sensor=True, friction=50)]
    wall = {"from": (1270, 900), "to": (1270, 1100)}
    shot = flick([car(), ramp, *under], 500, banners=[wall], fragile=["car"])
    assert shot.end("car") == approx((1500, 1000))
    assert [contact.other for contact in shot.contacts] == ["ramp"]
    times = [(speed(500) - speed(left)) / GRIP for left in (399.75, 199.75)]
    assert shot.flights["car"] == [approx(times, abs=1e-3)]
    heights = shot.heights(1 / 60)["car"]
    assert (heights[0], max(heights), heights[-1]) == approx((0, 1, 0), abs=0.02)


@pytest.mark.parametrize(("angle", "wall"), [(0, 1320), (0, 1305), (180, 1250)])
def test_a_banner_counts_after_a_landing_under_one_and_behind_a_ramp_taken_backwards(angle, wall):
    ramp = node("ramp", (1150, 1000), angle, **PAD, launch=200)
    banner = {"from": (wall, 900), "to": (wall, 1100)}
    shot = flick([car(), ramp], 500, banners=[banner], fragile=["car"])
    assert shot.stopped["car"].kind == "banner"


def test_a_car_that_comes_down_on_another_is_left_beside_it():
    shot = flick(
        [car(), node("ramp", (1150, 1000), **PAD, launch=200), node("b", (1255, 1000))], 250
    )
    assert math.dist(shot.end("car"), (1255, 1000)) == approx(30, abs=1.5)
    assert math.dist(shot.end("car"), (1255, 1000)) > 29.999


def test_a_car_that_flies_out_of_play_has_fallen_off_where_it_took_off():
    nodes = [car(), node("ramp", (1150, 1000), **PAD, launch=200)]
    shot = flick(nodes, 500, in_play=lambda at: at[0] < 1250)
    assert shot.stopped["car"].kind == "edge"
    assert shot.end("car") == approx((1100.25, 1000), abs=0.1)


def test_a_car_bounces_off_an_arc_where_the_circle_is():
    arc = {"from": (1000, 800), "through": (1200, 1000), "to": (1000, 1200)}
    shot = flick([car()], 300, banners=[arc])
    assert shot.contacts[0].at == approx((1200, 1000), abs=0.3)
    assert shot.end("car")[0] == approx(1185 - 115 * (0.92 * 0.75) ** 2, abs=0.3)


@pytest.mark.parametrize("radius", [60, 200, 400])
def test_a_car_rides_a_rail_round_a_bend_unharmed_and_keeps_its_speed(radius):
    top = 985 + 2 * radius
    bend = {"from": (2100, 984.9), "through": (2100 + radius, 985 + radius), "to": (2100, top)}
    shot = flick([car(2000)], 1500, banners=[{**bend, "rail": True}], fragile=["car"])
    left = 1400 - math.pi * (radius - 15)
    assert not shot.stopped
    assert {contact.kind for contact in shot.contacts} == {"rail"}
    assert len(shot.contacts) <= 2
    assert shot.end("car") == approx((2100 - left, top - 15), abs=0.03 * 1500)


def test_a_conveyor_that_feeds_a_bumper_comes_to_an_end():
    belt = node("belt", (1000, 1000), shape="box", size=(600, 60), sensor=True, push=50_000)
    shot = flick([car(), belt, node("bumper", (1200, 1000), diameter=50, bounce=2)], 100)
    assert len(shot.contacts) > 10
    assert shot.seconds < 8
    assert shot.end("car")[0] < 1160.001


def test_a_car_that_a_conveyor_holds_against_a_wall_does_not_prolong_the_flick():
    belt = node("belt", (1000, 1000), shape="box", size=(600, 60), sensor=True, push=3000)
    shot = flick([car(), belt], 10, banners=[{"from": (1100, 900), "to": (1100, 1100)}])
    assert shot.seconds < 2
    assert shot.end("car") == approx((1085, 1000), abs=0.5)


def test_a_car_that_a_magnet_holds_does_not_touch_it_anew_in_each_flick():
    field = node("field", (2000, 2000), diameter=300, sensor=True, pull=4000)
    pieces = [car(), field, node("core", (2000, 2000), diameter=40), node("b", (2090, 2000))]
    scene = Scene({piece.name: piece for piece in pieces})
    first = flick(scene, 300)
    first.lay_out(scene)
    assert scene["b"].at == approx((2035, 2000), abs=0.2)
    assert (list(first.hits("b")), flick(scene, 300).contacts) == (["core"], [])


def test_a_car_settles_in_the_middle_of_a_strong_pull():
    shot = flick([car(), node("field", (1020, 1000), diameter=300, sensor=True, pull=20_000)], 1)
    assert shot.seconds < 2
    assert shot.end("car") == approx((1020, 1000), abs=0.5)
