import pytest

from game.api import IllegalAction
from game.api.joyride.actions import (
    AssignDamage,
    Lock,
    MoveBeast,
    Pass,
    PlaceLava,
    Roll,
    UseAbility,
    UseItem,
)
from tests.rulesets.joyride.yard import race

BARRIER = "{type: barrier, at: [4, 5], side: e}"


def car(keys=""):
    return f"{{at: [5, 6], facing: e, {keys}}}"


def refused(match, action, reason):
    with pytest.raises(IllegalAction, match=reason):
        match.act(match.deciding()[0], action)


@pytest.mark.parametrize(
    ("keys", "action", "reason"),
    [
        ("dice: [1, 2]", Lock((3,)), "only the dice that you have"),
        ("dice: [1, 1, 1, 1, 1]", Lock((1,) * 5), "only 4 dice"),
        ("dice: [1, 1], lost: [lock, lock, lock]", Lock((1, 1)), "only one die"),
        ("dice: [1, 1]", Lock((), "left"), "no move yet"),
        ("gear: 0, dice: [1]", Lock((1,)), "reverse cannot lock"),
        ("gear: 2", Roll(4), "one gear up"),
        ("gear: 4", Roll(1), "one or two down"),
        ("gear: 5", Roll(6), "highest gear is 5"),
        ("gear: 4, lost: [gear]", Roll(5), "highest gear is 4"),
        ("gear: 2", UseItem("rocket"), "You have no"),
        ("items: [mine]", UseItem("mine", (7, 6)), "behind your car"),
        ("items: [delivery-drone]", UseItem("delivery-drone", (11, 6)), "within 5"),
        ("items: [rocket]", UseItem("rocket", (7, 6)), "aims itself"),
        ("spent: [afterburner]", UseAbility("afterburner"), "used up"),
        ("gear: 2", UseAbility("toolbox"), "abilities are"),
        ("items: [mine, mine], damage: 1", AssignDamage("item"), "which item"),
        ("lost: [gear, gear, gear], damage: 1", AssignDamage("gear"), "no such slot"),
        ("gear: 2", Pass(), 'Choose "roll" or "ability"'),
    ],
)
def test_a_refusal_gives_its_reason(keys, action, reason):
    refused(race(car(keys)), action, reason)


def test_no_gear_below_the_locked_dice():
    match = race(car("dice: [1, 1, 1]"), actions="{lock: [1, 1, 1]}")
    refused(match, Roll(2), "lower than the number of your locked dice")


def test_no_second_steer_above_gear_2():
    match = race(car("dice: [1, 1, 1]"), actions="{lock: [1]}")
    refused(match, Roll(3, "left"), "Only in gear 2 or lower")
    assert match.refusal(0, Roll(2, "left")) is None


def test_no_steer_without_a_move():
    match = race(car("dice: [1, 1]"), actions="{lock: [1, 1]}")
    refused(match, Roll(2, "left"), "no second move")


def test_no_steering_into_a_barrier_or_a_car():
    match = race(car(), other="{at: [4, 7], facing: w}", tokens=BARRIER)
    refused(match, Roll(2, "left"), "into a barrier or a car")
    refused(match, Roll(2, "right"), "into a barrier or a car")


def test_no_steering_over_a_jump():
    refused(race("{at: [9, 6], facing: e}", on="volcano"), Roll(2, "right"), "across a jump")


@pytest.mark.parametrize(
    ("at", "side"),
    [((3, 7), "e"), ((10, 4), "e"), ((9, 3), "e"), ((18, 1), "e"), ((16, 2), "e"), ((19, 2), "e")],
    ids=["touching nothing", "on the crater", "on a car", "on a post", "on lava", "off the board"],
)
def test_an_eruption_refuses_a_tile(at, side):
    match = race(
        "{at: [5, 2], facing: ne, gear: 1}",
        other="{at: [9, 3], facing: e}",
        on="volcano",
        tokens="{type: lava, at: [17, 2], side: e}",
        options="eruption: true",
        actions="{roll: 1}",
        dice="1",
    )
    refused(match, PlaceLava(at, side), "Lava must touch")


def after_a_round(options=""):
    return race(
        "{at: [4, 4], facing: e, gear: 1}",
        on="pens",
        tokens="{type: hippaboon, at: [4, 5]}",
        options=options,
        actions="{roll: 1}, {roll: 1}",
        dice="1, 1",
    )


@pytest.mark.parametrize("to", [(15, 5), (18, 5), (5, 5), (7, 7)])
def test_the_beast_leaps_only_to_another_nearby_platform(to):
    refused(after_a_round(), MoveBeast(to), "nearby")


def test_a_platform_seven_hexes_away_is_not_nearby():
    tokens = "{type: barrier, at: [3, 6], side: e}, {type: barrier, at: [11, 6], side: e}"
    match = race(
        "{at: [4, 3], facing: e, gear: 1}",
        tokens=tokens + ", {type: hippaboon, at: [4, 6]}",
        actions="{roll: 1}, {roll: 1}",
    )
    assert match.state.round == 2


@pytest.mark.parametrize(("at", "side"), [((6, 5), "e"), ((5, 4), "e"), ((3, 5), "e")])
def test_dripped_lava_needs_two_empty_hexes_on_the_platform(at, side):
    refused(after_a_round("beast_drips_lava: true"), PlaceLava(at, side), "Both hexes")


def test_a_forced_move_cannot_be_declined():
    match = race(
        "{at: [11, 5], facing: w}",
        on="pens",
        tokens="{type: hippaboon, at: [8, 5]}",
        actions="{roll: 2}",
    )
    refused(match, Pass(), 'Choose "beast"')
