from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from game.api import Chance
from game.api.joyride.actions import Discard, Lock, Roll, UseItem
from game.rulesets.joyride.preview import after_lock, locked_outcome, roll_outcomes, use_outcome
from tests.rulesets.joyride.yard import race
from tests.support import new_match, shipped_track

WALL = "{type: barrier, at: [10, 6], side: se}"


def test_lots_decide_the_first_initiative():
    track = shipped_track("joyride/abomination-alley")
    matches = [new_match(track, 4, seed) for seed in range(20)]
    assert {match.state.initiative[0] for match in matches} == {0, 1, 2, 3}
    assert all(match.state.control == match.state.initiative[0] for match in matches)
    assert new_match(track, 4, 3, draw_lots=False).state.initiative == [0, 1, 2, 3]


def test_the_box_has_four_cars_with_three_abilities_and_seven_items():
    track = shipped_track("joyride/abomination-alley")
    assert [len(racer.abilities) for racer in track.racers.values()] == [3] * 4
    assert [item.count for item in track.rules.items.values()] == [4] * 7
    assert track.options.round_limit == 100


def test_a_view_hides_the_order_of_the_supply():
    match = race("{at: [5, 6], facing: e}")
    twin = match.copy()
    twin.state.supply.reverse()
    assert match.state.supply != twin.state.supply
    assert match.view(0, Chance(1)).state == twin.view(0, Chance(1)).state


def test_a_move_can_be_saved_halfway():
    match = race(
        "{at: [5, 6], facing: e, items: [mine, nitro]}",
        tokens="{type: item, at: [7, 6]}",
        actions="{roll: 2}",
        dice="3, 3",
    )
    adapter = TypeAdapter(type(match.state))
    restored = type(match)(match.track, adapter.validate_json(adapter.dump_json(match.state)))
    assert restored.pose(0).front == (7, 6)
    restored.act(0, Discard("mine"))
    assert restored.pose(0).front == (11, 6)


def test_a_signal_can_teleport_a_car_in_the_middle_of_its_move():
    match = race(
        "{at: [5, 6], facing: e}", tokens="{type: item, at: [7, 6], name: portal}", dice="2, 2"
    )
    match.signals.connect("token_entered", lambda m, e: m.move_node(e.car, (12, 4)), "portal")
    match.act(0, Roll(2))
    assert match.pose(0).front == (14, 4)


@pytest.mark.parametrize("front", [(10, 6), (3, 10), (0, 3), (30, 3)])
def test_a_car_is_not_put_where_there_is_no_room(front):
    match = race("{at: [5, 6], facing: e}", tokens=WALL)
    assert not match.put_car(0, front, "e")
    assert match.pose(0).front == (5, 6)


def test_a_script_moves_a_token_only_to_where_it_can_stand():
    tokens = "{type: barrier, at: [10, 8], side: e}, {type: hippaboon, at: [4, 5]}"
    match = race("{at: [5, 7], facing: e}", on="pens", tokens=tokens)
    assert not any(match.move_node("barrier", at) for at in [(3, 7), (7, 5), (19, 8)])
    assert not match.move_node("hippaboon", (7, 7))
    assert match.move_node("barrier", (11, 8))
    assert match.move_node("hippaboon", (12, 8))


def test_a_script_that_fills_the_way_makes_no_cars_overlap():
    match = race(
        "{at: [6, 6], facing: e, gear: 1}",
        other="{at: [8, 6], facing: e}",
        tokens="{type: item, at: [9, 6]}",
        dice="1",
    )
    match.signals.connect("token_entered", lambda m, e: m.move_node(e.car, (8, 6)))
    match.act(0, Roll(1))
    assert len(match.cars_by_hex()) == 4


def test_the_car_further_along_stands_higher():
    assert race("{at: [5, 9], facing: ne}", other="{at: [9, 4], facing: ne}").standings() == [1, 0]


def test_a_preview_of_a_roll_gives_each_end_with_its_chance_and_crash():
    match = race("{at: [5, 6], facing: e}", tokens=WALL)
    before = match.copy()
    ends = [(o.pose.front, round(o.chance * 9), o.crash) for o in roll_outcomes(match, 0, Roll(2))]
    assert ends == [
        ((7, 6), 1, None),
        ((8, 6), 2, None),
        ((9, 6), 3, None),
        ((9, 6), 2, "smash"),
        ((9, 6), 1, "smash"),
    ]
    assert match.state == before.state


def test_a_preview_of_a_lock_is_what_then_happens():
    match = race(
        "{at: [5, 6], facing: e, dice: [2, 3]}",
        other="{at: [6, 8], facing: e}",
        tokens="{type: lava, at: [4, 7], side: w}",
    )
    action = Lock((2, 3), "right")
    outcome, ahead = locked_outcome(match, 0, action), after_lock(match, 0, action)
    events = match.act(0, action)
    assert (outcome.pose, outcome.damage) == (match.pose(0), 1)
    assert list(outcome.events) == events
    assert roll_outcomes(ahead, 0, Roll(3)) == roll_outcomes(match, 0, Roll(3))


def test_a_preview_gives_away_no_item():
    match = race("{at: [5, 6], facing: e, items: [nitro]}", tokens="{type: item, at: [7, 6]}")
    twin = type(match)(match.track, replace(match.copy().state, supply=match.state.supply[::-1]))
    outcome = use_outcome(match, 0, UseItem("nitro"))
    assert outcome == use_outcome(twin, 0, UseItem("nitro"))
    assert "item_gained" not in [event.type for event in outcome.events]
