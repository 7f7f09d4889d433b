"""What the dashboard and the board tell a player, from cars set down where a test needs them."""

import random

import pytest

from game.api import Canvas, Hud, Rect, animation
from game.api.hex import centre_of
from game.api.joyride import actions, events
from game.engine.rules.chance import Chance
from game.engine.rules.match import Start
from game.play.host.host import Host
from game.play.recording.recording import Recording
from game.play.seats import seat_players
from game.rulesets.joyride.model.track import Setup
from game.rulesets.joyride.view.board.forecast_marks import ForecastMarks, steer_handles
from game.ui.screens.match.match_screen import MatchScreen
from tests.rulesets.joyride.view.test_window import Keyboard, Mouse, asked, race_until
from tests.support import EXAMPLES, shipped_track

FAR_AWAY = {"at": [4, 3], "facing": "w", "dice": [1, 1]}


def set_down(driver, car, rival=FAR_AWAY):
    """Two people on the Paddock Loop, whose east barrier is column 25. Seat 0 starts."""
    track = shipped_track(str(EXAMPLES / "joyride" / "paddock-loop.yaml"))
    seats = seat_players(track, ["human", "human"])
    setup = Setup.model_validate({"cars": [{"facing": "e", **car}, rival]})
    start = Start([seat.racer_id for seat in seats], 1, setup, draw_lots=False)
    driver.app.recall_settings()
    driver.app.screens, driver.app.pointer = [], None
    driver.app.push(MatchScreen.resuming(driver.app, Recording.begin(track, seats, start)))
    return driver.settle()


def board_words(driver):
    board = driver.app.screen.board(driver.app.area)
    return [s.text for s in board.under.strokes + board.over.strokes if hasattr(s, "text")]


def chances(driver):
    return [int(words) for words in board_words(driver) if words.isdigit()]


def test_the_board_shows_each_end_of_a_roll_with_its_chance(driver):
    set_down(driver, {"at": [14, 14], "dice": [1, 2]})
    assert chances(driver) == [11, 22, 33, 22, 11]


def test_pointing_at_a_gear_previews_it_without_choosing_it(driver):
    set_down(driver, {"at": [14, 14], "dice": [1, 2]}).point_at("gear-1")
    assert chances(driver) == [33, 33, 33]
    assert "Roll 2 dice" in driver.texts


def test_a_key_wins_over_a_pointer_that_rests_on_a_control(driver):
    set_down(driver, {"at": [14, 14], "dice": [1, 2]}).point_at("gear-1")
    driver.tick()
    driver.key("up")
    assert len(chances(driver)) == 7


def test_the_chance_of_a_smash_shows_on_the_board_and_under_the_gear(driver):
    set_down(driver, {"at": [20, 14], "dice": [1, 2]})
    assert chances(driver) == [11, 22, 33]
    assert "Smash 33%" in board_words(driver)
    assert "33%" in driver.texts


def test_a_lock_is_previewed_with_the_roll_that_follows_it(driver):
    set_down(driver, {"at": [20, 14], "dice": [1, 3]}).click("die-1")
    assert chances(driver) == [33]
    assert "Smash 67% unless you steer again" in board_words(driver)


def test_a_crash_after_a_lock_counts_in_full_only_in_a_gear_that_cannot_steer_again(driver):
    planner = (
        set_down(driver, {"at": [20, 14], "dice": [1, 3]}).click("die-1").view.decision.planner
    )
    assert planner.forecast(planner.plan).crash_chance < 0.6
    assert "Smash 100%" in board_words(driver.click("gear-3"))


def test_the_prompt_warns_of_a_likely_crash_until_the_plan_is_safer(driver):
    warning = "Careful, a crash is likely! Try another steer or another gear."
    assert warning in set_down(driver, {"at": [21, 14], "dice": [1, 2]}).texts
    assert warning not in driver.click("gear-1").texts


def test_the_warning_offers_no_steer_once_it_is_too_late_for_one(driver):
    set_down(driver, {"at": [20, 14], "dice": [1, 1, 1, 1]})
    driver.key("1").key("2").key("3").key("b").settle()
    assert "Careful, a crash is likely! Try another gear." in driver.texts


def test_pointing_at_a_chance_or_at_an_arrow_beside_the_car_explains_it(driver):
    set_down(driver, {"at": [14, 14], "dice": [1, 2]}).point_board(centre_of((18, 14)))
    assert {"Chance: 33%", "Roll 4 and you stop here."} <= set(driver.texts)
    driver.point_board(steer_handles(driver.match, 0)["left"])
    assert "Steer left" in driver.texts


def test_the_gear_chosen_with_a_lock_is_kept_for_the_roll(driver):
    set_down(driver, {"at": [14, 14], "dice": [1, 3]})
    driver.click("die-0").click("gear-3").click("drive-only").settle()
    assert driver.match.pose(0).front == (15, 14)
    assert "Roll 2 dice" in driver.texts


def test_no_more_dice_can_be_locked_than_there_are_lock_slots(driver):
    set_down(driver, {"at": [14, 14], "dice": [1, 2, 3], "lost": ["lock"] * 3}).click("die-2")
    assert [id for id in driver.controls if id.startswith("die-")] == ["die-2"]


def test_a_click_on_an_arrow_beside_the_car_steers(driver):
    set_down(driver, {"at": [20, 14], "dice": [1, 1]})
    driver.click_board(steer_handles(driver.match, 0)["left"]).click("go")
    assert driver.match.pose(0).facing == "ne"


def test_an_item_shows_whom_it_would_hit_and_can_be_put_back(driver):
    rival = {"at": [20, 14], "facing": "e", "dice": [1, 1]}
    set_down(driver, {"at": [14, 14], "dice": [1, 1], "items": ["rocket"]}, rival).key("z")
    assert "Hit!" in board_words(driver)
    driver.key("escape")
    assert (driver.screen, driver.match.car(0).items) == ("MatchScreen", ["rocket"])
    assert "go" in driver.controls


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
@pytest.mark.parametrize("item", shipped_track("joyride/magma-moat").rules.items)
def test_every_item_can_be_aimed_and_used(driver, hands, item):
    set_down(driver, {"at": [14, 14], "dice": [1, 1], "items": [item]})
    uses = [action for action in driver.view.decision.legal if isinstance(action, actions.UseItem)]
    hands(driver).do(uses[len(uses) // 3])
    assert driver.match.car(0).items == []


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_damage_and_surplus_dice_are_chosen_from_cards(driver, hands):
    set_down(driver, {"at": [14, 14], "dice": [1, 1, 2, 3, 3], "damage": 1})
    hands(driver).do(actions.AssignDamage("gear"))
    hands(driver).do(actions.KeepDice((1, 2, 3, 3)))
    assert (driver.match.car(0).lost, driver.match.car(0).dice) == (["gear"], [1, 2, 3, 3])


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_a_full_car_can_make_room_for_a_new_item(driver, hands):
    set_down(driver, {"at": [12, 3], "dice": [1, 1], "items": ["mine", "nitro"]})
    hands(driver).do(actions.Lock((1,)))
    hands(driver).do(actions.Discard("nitro"))
    assert driver.match.state.used == ["nitro"]
    assert len(driver.match.car(0).items) == 2


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_a_lap_lets_a_car_choose_an_ability_to_recharge(driver, hands):
    car = {"at": [9, 14], "dice": [1, 1], "checkpoints": 2, "spent": ["afterburner", "floor-it"]}
    set_down(driver, car, {**FAR_AWAY, "laps": 1})
    hands(driver).do(actions.Lock((1,)))
    hands(driver).do(actions.Recharge("floor-it"))
    assert driver.match.car(0).spent == ["afterburner"]


def test_a_crash_into_the_beasts_platform_lets_the_player_move_it(driver):
    track = shipped_track("joyride/abomination-alley")
    driver.play(track, ["human", "human"])
    race_until(driver, Mouse(driver), asked(driver, "forced-move"), level="random")
    assert "Let it stay" not in driver.texts
    leap = driver.view.decision.legal[-1]
    Mouse(driver).do(leap)
    assert driver.match.summary()["beast"] == list(leap.to)


def test_lava_damage_is_logged_by_name(driver):
    set_down(driver, {"at": [11, 6], "dice": [1, 1]})
    Mouse(driver).do(actions.Lock((1,)))
    assert "Firecracker takes 1 damage: Lava." in driver.texts


def test_a_hint_sets_the_controls_so_that_the_board_shows_it(driver):
    set_down(driver, {"at": [20, 14], "dice": [1, 3]})
    driver.view.hint = actions.Lock((3,), "left")
    driver.app.refresh()
    assert any("Lock the 3 and steer left" in text for text in driver.texts)
    driver.key("enter")
    assert (driver.match.pose(0).facing, driver.match.state.turn.locked) == ("ne", [3])


def test_every_part_of_the_dashboard_explains_itself(driver):
    set_down(driver, {"at": [14, 14], "dice": [1, 2], "items": ["mine"], "lost": ["lock"]})
    parts = ("die-", "steer-", "gear-", "item-", "ability-", "slot-", "card-")
    ids = [control.id for control in driver.app.hud.controls if control.id.startswith(parts)]
    assert sum(id.startswith("slot-") for id in ids) == 9
    for id in ids:
        driver.point_at(id)
        assert all(driver.app.hud.explanation), id


@pytest.mark.parametrize(
    ("at", "title"),
    [
        ((20, 9), "Checkpoint 1"),
        ((18, 9), "Post"),
        ((0, 0), "Barrier"),
        ((12, 6), "Lava"),
        ((15, 10), "The beast's platform"),
        ((9, 6), "In the beast's reach"),
        ((14, 14), "Firecracker"),
    ],
)
def test_pointing_at_the_board_explains_what_is_there(driver, at, title):
    set_down(driver, {"at": [14, 14], "dice": [1, 2]}).point_board(centre_of(at))
    assert driver.app.hud.explanation[0] == title


def test_the_next_gate_is_named_on_the_board(driver):
    set_down(driver, {"at": [14, 3], "dice": [1, 2], "checkpoints": 1})
    assert "Next: Checkpoint 2" in board_words(driver)


def test_reduced_motion_does_not_stop_at_each_hex(driver):
    set_down(driver, {"at": [12, 14], "dice": [3, 3, 3, 3, 3]})
    driver.app.change_settings(reduced_motion=True)
    driver.key("1").key("2").key("3").key("b")
    for _ in range(15):
        driver.tick()
    assert driver.view.acting == 0
    assert driver.match.pose(0).front == (21, 14)


def test_random_clicks_and_keys_raise_no_error_and_play_on(driver):
    driver.play(shipped_track("joyride/revenge-of-the-mutant"), ["human"] * 3)
    dice, keys = random.Random(4), ["left", "right", "up", "down", "enter", *"123zxasdqeu"]
    for _ in range(500):
        if (choice := dice.random()) < 0.6:
            driver.key(dice.choice(keys))
        elif choice < 0.9:
            driver.click_at((dice.uniform(10, 985), dice.uniform(75, 710)))
        else:
            driver.right_click()
        driver.tick(0.1)
        driver.match_screen.client.skip()
    assert driver.match.state.round > 1


def draw_all(view):
    hud = Hud()
    view.draw_tray(hud, Rect(0, 0, 950, 82))
    for seat in view.seat_order():
        view.draw_seat(hud, seat, Rect(0, 0, 190, 44))
    view.mark_board(Canvas(), None)
    view.mark_pieces(Canvas(), None)
    return hud


def in_sight(match):
    cars = [(c.gear, c.items, c.lost, c.spent, c.laps, c.checkpoints) for c in match.state.cars]
    return cars, {node.name: (node.at, node.side) for node in match.state.scene}


@pytest.mark.parametrize("track_id", ["wonder-zoo-classic", "revenge-of-the-mutant"])
def test_animations_leave_everything_where_the_rules_put_it(track_id):
    track = shipped_track(f"joyride/{track_id}")
    seats, chance = seat_players(track, ["random"] * 4), Chance(3)
    host = Host(Recording.begin(track, seats, Start([seat.racer_id for seat in seats], 2)))
    match, feed = host.recording.match, host.feed(None)
    view = track.ruleset.view(feed.match_at(1), seats, None)
    view.show(view.match)
    for _ in range(300):
        [seat] = match.deciding()
        action = match.random_action(seat, chance)
        assert view.advice(action)
        assert view.prompt(seat)
        host.act(seat, action)
        for event, after in feed.update(host.moment - 1).events:
            view.describe(event)
            frames = view.animate(event)
            while animation.advance(frames, 0.2):
                view.effects.strokes.clear()
            view.match = after
            draw_all(view)
            if isinstance(event, events.GearShifted):
                assert view.match.car(event.seat).gear == event.gear
            if isinstance(event, events.CarMoved):
                assert view.match.pose(event.seat).front == event.front
        assert in_sight(view.match)[1] == in_sight(match)[1]
        ended = dict(view.pieces)
        view.show(match.copy())
        assert ended.keys() == view.pieces.keys()
        assert all(ended[name].at == pytest.approx(view.pieces[name].at) for name in ended)
        assert not any(control.on_click for control in draw_all(view).controls)


def tag_of(driver, words):
    board = driver.app.screen.board(driver.app.area)
    strokes = board.under.strokes + board.over.strokes
    return next(s.box for s in strokes if getattr(s, "text", "").startswith(words))


def test_a_crashs_tag_leaves_the_arrows_beside_the_car_in_sight(driver):
    set_down(driver, {"at": [23, 14], "dice": [1, 2]})
    handles = [steer_handles(driver.match, 0)[way] for way in ("left", "right")]
    assert not any(map(tag_of(driver, "Smash").inset(-6).contains, handles))


def test_the_next_gates_tag_leaves_the_beast_in_sight(driver):
    driver.play("joyride/revenge-of-the-mutant", ["human", "human"])
    race_until(driver, Mouse(driver), asked(driver, "lock"))
    [beast] = driver.match.state.scene.with_trait("beast")
    assert not tag_of(driver, "Next").inset(-20).contains(centre_of(beast.at))


def test_a_crashs_tag_never_lies_on_the_next_gates(driver):
    gate = tag_of(set_down(driver, {"at": [14, 14], "dice": [1, 2]}), "Next")
    marks = ForecastMarks(Canvas(), driver.match, 0, driver.view.pixel)
    marks.tags.append(gate)
    marks._tag("Smash 33%", gate.centre, "#ff0000")
    assert not gate.inset(-2).contains(marks.tags[-1].centre)
