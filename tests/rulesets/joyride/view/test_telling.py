"""Positions, causes, hints' reasons, and the presses that a turn needs."""

from dataclasses import replace

import pytest

from game.api import Help
from game.api.hex import centre_of
from game.api.joyride import actions, events
from game.play.host.host import Host, new_recording
from game.play.seats import bot_action, bot_chance, seat_players
from game.rulesets.joyride.view.board.forecast_marks import steer_handles
from game.rulesets.joyride.view.words.causes import Causes
from game.view.client import Client
from tests.rulesets.joyride.view.test_dashboard import set_down
from tests.rulesets.joyride.yard import race
from tests.support import new_match, shipped_track

FAST = {"at": [12, 14], "dice": [1, 1, 2]}


def verbs(driver):
    return [next(iter(step.action)) for step in driver.match_screen.host.recording.steps[1:]]


def test_the_badge_shows_the_position_and_not_the_initiative(driver):
    set_down(driver, {"at": [14, 14], "dice": [1, 1]}, {"at": [4, 3], "facing": "w", "laps": 1})
    assert driver.view.seat_order()[0] == 0
    for control, title in (("0-position", "Position: 2nd"), ("0-order", "Driving now")):
        driver.point_at(f"card-{control}")
        assert driver.app.hud.explanation[0] == title


def test_an_arrow_gives_way_to_a_car_and_to_a_token():
    usual = steer_handles(race("{at: [8, 8], facing: e}"), 0)
    match = race(
        "{at: [8, 8], facing: e}",
        other="{at: [8, 6], facing: nw}",
        tokens="{type: oil-slick, at: [8, 10]}",
    )
    assert (usual["left"], usual["right"]) == (centre_of((8, 6)), centre_of((8, 10)))
    moved = steer_handles(match, 0)
    taken = {*map(centre_of, match.cars_by_hex()), centre_of((8, 10))}
    assert len(moved) == 3
    assert taken.isdisjoint(moved.values())


def test_damage_is_shared_out_in_one_prompt_and_undone_in_one(driver):
    set_down(driver, {"at": [14, 14], "dice": [1, 1], "damage": 3})
    driver.key("1").key("3").key("escape").click("answer-1").click("answer-0")
    assert verbs(driver) == []
    driver.click("answer-0").settle()
    assert driver.match.car(0).lost == ["item", "lock", "lock"]
    assert driver.view.decision.kind == "lock"
    assert driver.key("u").settle().match.car(0).damage == 3


def test_damage_that_takes_every_slot_needs_no_press(driver):
    set_down(driver, {"at": [14, 14], "dice": [1, 1], "damage": 9})
    assert (len(driver.match.car(0).lost), driver.view.decision.kind) == (9, "roll")


def test_one_press_drives_and_rolls_unless_there_is_a_second_steer(driver):
    set_down(driver, FAST).key("3").key("enter").settle()
    assert verbs(driver) == ["lock", "roll"]
    set_down(driver, FAST).key("3").key("down").key("enter").settle()
    assert (verbs(driver), driver.view.acting) == (["lock"], 0)


@pytest.mark.parametrize(("item", "asked"), [("rocket", False), ("mine", True)])
def test_a_turn_ends_by_itself_when_no_item_could_do_anything(driver, item, asked):
    set_down(driver, {"at": [12, 14], "dice": [1], "items": [item]}).key("enter").settle()
    assert ("end-turn" in driver.controls, driver.view.acting) == (asked, int(not asked))


def test_the_log_says_who_or_what_set_off_a_mine():
    match = new_match(shipped_track("joyride/abomination-alley"), 2)
    at = (5, 5)
    gone = events.TokenRemoved("mine-1", "mine", at, "exploded")
    blast, hurt = events.Exploded(at, (at,)), events.CarDamaged(1, 2, "explosion")
    entered = events.TokenEntered("mine-1", 1, "car-1", at)
    shoved = [events.CarShunted(1, 0, at), events.CarMoved(1, "car-1", at, at, "pushed")]

    def cause(*before):
        return Causes(match, [*before, gone, blast], ["Ann", "Bo"].__getitem__).of(hurt)

    assert cause(events.BeastAttacked("beast", (at,), ())) == "The Hippaboon set off the Mine."
    assert cause(entered) == "Bo drove on to the Mine."
    assert cause(*shoved, entered) == "Ann pushed Bo on to the Mine."
    assert cause(blast) == "Another blast set off the Mine."


def test_a_hints_odds_are_those_of_the_dice(driver):
    set_down(driver, {"at": [20, 14], "dice": [1, 2]}).view.hint = actions.Roll(2)
    driver.app.refresh()
    reason = driver.match_screen.client.hint_reason
    assert reason.odds == pytest.approx(6 / 9)  # a 5 or a 6 hits the barrier
    assert {"67%", "no crash", reason.words} <= set(driver.texts)
    assert driver.match.track.layout.position_at(reason.targets[0]) in ((23, 14), (24, 14))


def test_every_decision_has_a_reason_and_a_prompt_in_pictures_for_the_seat_that_asks():
    track, chance, kinds = shipped_track("joyride/revenge-of-the-mutant"), bot_chance(1), set()
    child, parent = seat_players(track, ["human"] * 2)
    host = Host(new_recording(track, [replace(child, help=Help(pictures=True)), parent], 2))
    client = Client(host)
    while host.moment < 70:
        while client.view.acting is None:
            client.update(1)
        view = client.view
        view.hint = bot_action(host.recording.match, view.acting, "easy", chance)
        kinds.add(view.decision.kind)
        assert client.hint_reason.words
        assert bool(client.pictures) == (view.acting == 0)
        client.submit(view.hint)
    assert kinds >= {"grid", "lock", "roll", "damage", "beast", "drip"}
