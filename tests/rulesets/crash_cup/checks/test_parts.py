import re
from itertools import pairwise

import pytest

from tests.support import problems_of

RING = pairwise([[100, 100], [700, 100], [700, 700], [100, 700], [100, 100]])
BANNERS = ", ".join(f"{{from: {start}, to: {end}}}" for start, end in RING)
ARENA = f"ruleset: rumble-rage\nmap: {{layout: table, size: [800, 800], banners: [{BANNERS}]}}\n"
ARM = "{shape: box, size: [160, 12], motor: 90}"
FLIPPER = "{shape: box, size: [100, 12], motor: 90, hinge: [-44, 0], swing: [%s]}"


def found(text):
    parts = (re.split(r":\s?", problem, maxsplit=4) for problem in problems_of(text))
    return [(kind, int(line), message) for _, line, _, kind, message in parts]


def tokens(*lines):
    """The first is on line 4."""
    return ARENA + "tokens:\n" + "".join(f"  - {line}\n" for line in lines)


def thing(at, body, angle=0):
    return f"{{type: tyre-stack, at: {list(at)}, angle: {angle}, body: {body}}}"


@pytest.mark.parametrize(
    ("points", "words"),
    [
        ("[[0, 0], [40, 40], [40, 0], [0, 40]]", "crosses itself"),
        ("[[0, 0], [40, 0], [20, 0], [20, 30]]", "crosses itself"),
        ("[[0, 0], [20, 20], [40, 40]]", "no area"),
        ("[[0, 0], [90, 0], [40, 0.1]]", "too small"),
        ("[]", 'needs "points"'),
    ],
)
def test_a_polygon_must_be_simple(points, words):
    problems = found(tokens(thing((250, 250), f"{{shape: polygon, points: {points}}}")))
    assert [(kind, line) for kind, line, _ in problems] == [("error", 4)]
    assert words in problems[0][2]


def test_a_polygon_may_repeat_its_first_point_and_have_points_in_line():
    points = "[[0, 0], [20, 0], [40, 0], [40, 40], [0, 0]]"
    assert found(tokens(thing((250, 250), f"{{shape: polygon, points: {points}}}"))) == []


@pytest.mark.parametrize(
    ("through", "words"),
    [("[400, 400]", "in line"), ("[600, 400]", "in line"), ("[300, 400]", "in line"),
     ("[600, 405]", "leaves the table")],
)  # fmt: skip
def test_an_arc_needs_a_point_to_one_side(through, words):
    banner = f"{{from: [300, 400], to: [500, 400],\n    through: {through}}}"
    text = f"ruleset: drift-derby\nmap: {{layout: table, size: [800, 800], banners: [{banner}]}}"
    assert [line for kind, line, message in found(text) if words in message] == [3]


def test_two_arcs_close_an_arena():
    arcs = [f"{{from: [100, 400], through: [400, {y}], to: [700, 400]}}" for y in (100, 700)]
    layout = f"{{layout: table, size: [800, 800], banners: [{', '.join(arcs)}]}}"
    assert found(f"ruleset: rumble-rage\nmap: {layout}") == []


@pytest.mark.parametrize(
    ("lines", "through"),
    [
        ([thing((400, 170), ARM)], "the banner from"),
        ([thing((300, 300), ARM), thing((300, 390), "{}")], 'the "tyre-stack" at [300, 390]'),
        ([thing((300, 300), ARM), thing((300, 370), "{mass: 1, hinge: [0, 0]}")], 'the "tyre'),
        ([thing((400, 144), FLIPPER % "-100, 0", 90)], "the banner from"),
        ([thing((400, 200), "{motor: 50, slide: [-90, 0]}", 90)], "the banner from"),
    ],
)
def test_a_motor_may_not_sweep_through_something_fixed(lines, through):
    ((kind, line, message),) = found(tokens(*lines))
    assert (kind, line) == ("error", 4)
    assert f"drives it through {through}" in message


@pytest.mark.parametrize(
    "lines",
    [
        [thing((400, 185), ARM)],
        [thing((300, 300), ARM), thing((300, 300), "{}")],
        [thing((300, 300), ARM), "{type: crate, at: [300, 360]}"],
        [thing((400, 144), FLIPPER % "-50, 50", 90)],
        [thing((400, 144), "{shape: box, size: [100, 12], mass: 1, hinge: [-44, 0]}", 90)],
        [thing((400, 200), "{motor: 50, slide: [-70, 100]}", 90)],
    ],
)
def test_a_part_may_stand_on_a_post_hang_on_a_banner_and_sweep_loose_things(lines):
    assert found(tokens(*lines)) == []


@pytest.mark.parametrize(("ahead", "errors"), [(70, 0), (95, 1)])
def test_what_a_motor_carries_may_overlap_it_and_is_swept_with_it(ahead, errors):
    kind = f"{{body: {ARM}, children: [{{type: tyre-stack, at: [{ahead}, 0]}}]}}"
    text = tokens("{type: mill, at: [400, 200]}") + f"token_types: {{mill: {kind}}}"
    assert ["drives it through" in message for *_, message in found(text)] == [True] * errors


@pytest.mark.parametrize(
    ("body", "idle"),
    [
        ("size: [80, 10]", ["size"]),
        ("shape: box, diameter: 40", ["diameter"]),
        ("shape: box, size: [80, 10]", []),
    ],
)
def test_the_measure_of_another_shape_is_pointed_out(body, idle):
    text = tokens("{type: own, at: [250, 250]}") + f"token_types: {{own: {{body: {{{body}}}}}}}"
    assert [message.split('"')[1] for *_, message in found(text)] == idle


@pytest.mark.parametrize(
    "key", ["push: 9", "pull: 9", "launch: 9", "hinge: [0, 0]", "slide: [0, 9]", "spin: true",
            "swing: [0, 9]", "spring: 1", "points: [[0, 0], [9, 0], [0, 9]]"],
)  # fmt: skip
def test_a_key_that_does_nothing_is_pointed_out(key):
    ((kind, line, message),) = found(tokens(thing((250, 250), f"{{{key}}}")))
    assert (kind, line) == ("warning", 4)
    assert message.startswith(f'"{key.split(":")[0]}" does nothing')


def oval(banners="", things=""):
    """Driven counter-clockwise. Its lower lane runs from y 0 to 150, and is crossed at x 700."""
    return f"""\
ruleset: crash-cup-race
start: {{from: [400, 0], to: [400, 150], facing: 0}}
gates:
  - {{from: [900, 150], to: [1200, 150], facing: 90}}
  - {{from: [200, 150], to: [0, 150], facing: 270}}
tokens: [{things}]
map:
  layout: table
  size: [1200, 400]
  banners: [{{from: [200, 150], to: [900, 150]}}, {banners}]
"""


WALL = "{from: [700, 0], to: [700, 150]}"
RAMP = "{shape: box, size: [40, 60], sensor: true, launch: %d}"
DOOR = "{shape: box, size: [130, 10], mass: 1, hinge: [-60, 0], swing: [%s]}"
WAYS = {
    "a rail": ("{from: [700, 0], through: [740, 75], to: [700, 150], rail: true}", "", False),
    "an arc that leaves a lane": ("{from: [630, 9], through: [700, 110], to: [770, 9]}", "", True),
    "an arc that leaves none": ("{from: [630, 9], through: [700, 125], to: [770, 9]}", "", False),
    "a jump over a wall": (WALL, thing((620, 75), RAMP % 200), True),
    "a jump that falls short": (WALL, thing((620, 75), RAMP % 80), False),
    "a jump the wrong way": (WALL, thing((780, 75), RAMP % 200, 180), False),
    "a gate that opens": ("", thing((700, 75), DOOR % "-90, 0", 90), True),
    "a gate that opens the other way": ("", thing((700, 75), DOOR % "0, 90", 90), False),
    "a gate that hardly opens": ("", thing((700, 75), DOOR % "-5, 5", 90), False),
    "a windmill": ("", thing((700, 75), "{shape: box, size: [140, 12], motor: 90}", 90), True),
    "a wheel that fills the lane": ("", thing((700, 75), "{diameter: 120, motor: 90}"), False),
}


@pytest.mark.parametrize("case", WAYS)
def test_the_proof_of_a_way_round_knows(case):
    banners, things, passable = WAYS[case]
    messages = [message[:21] for *_, message in found(oval(banners, things))]
    assert messages == ([] if passable else ["there is no way round"])


PEN = (
    "{from: [500, 300], through: [550, 350], to: [600, 300]}, "
    "{from: [500, 300], through: [550, 250], to: [600, 300]}"
)


@pytest.mark.parametrize(
    ("ramp", "warned"), [("", True), (thing((700, 300), RAMP % 170, 180), False)]
)
def test_a_power_up_that_no_car_can_reach_gets_a_warning(ramp, warned):
    problems = found(oval(PEN, "{type: power-up, at: [550, 300]}, " + ramp))
    assert [(k, line, m[:16]) for k, line, m in problems] == [
        ("warning", 6, "no car can reach")
    ] * warned
