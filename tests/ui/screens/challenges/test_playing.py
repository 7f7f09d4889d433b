import pytest

from game.player.profiles.store import Profiles
from tests.rulesets.crash_cup.view.mouse_play import flick, perform

STONES = "grand-prix/stepping-stones"


def open_challenge(driver, id):
    driver.play(None).click("challenges").click(f"game-{id.partition('/')[0]}")
    return driver.click(f"challenge-{id}").settle().app.screen.referee


def play_cards(driver, *cards):
    for card in cards:
        driver.click(f"card-{card}").settle()
    driver.tick()


def drive(driver, action):
    """One of Joyride's locks or rolls, by its controls."""
    if action.verb == "lock":
        dice = list(driver.match.car(0).dice)
        for face in action.dice:
            driver.click(f"die-{(index := dice.index(face))}")
            dice[index] = None
        driver.click("gear-2")  # in which the roll is a decision of its own
    else:
        driver.click(f"gear-{action.gear}")
    if action.steer != "straight":
        driver.click(f"steer-{action.steer}")
    driver.click("go")


def test_stars_are_kept_in_the_profile_and_a_worse_try_takes_none_away(driver):
    referee = open_challenge(driver, STONES)
    assert {"Reach the finish line", "Never get blocked", "0/9"} <= set(driver.texts)
    play_cards(driver, *(action.card for action in referee.challenge.solution))
    assert "Perfect! You have every star." in driver.texts
    driver.click("again").settle()
    play_cards(driver, 1, 3, 5, 2, 6, 4)
    assert "For another star: Stop on square 13" in driver.texts
    assert Profiles(lambda: driver.app.settings).current.stars == {STONES: 3}
    assert driver.key("enter").app.screen.id == "grand-prix/fork-in-the-road"
    assert "3 / 30" in driver.key("l").texts


def test_a_won_challenge_is_no_race_in_the_records(driver):
    referee = open_challenge(driver, STONES)
    play_cards(driver, *(action.card for action in referee.challenge.solution))
    profile = Profiles(lambda: driver.app.settings).current
    assert driver.match.state.winners
    assert (profile.records, profile.feats) == ({}, [])


@pytest.mark.parametrize(
    "id",
    [
        "rumble-rage/bank-shot",
        "drift-derby/emergency-brake",
        "crash-cup-race/photo-finish",
        "joyride/hot-shove",
    ],
)
def test_a_solution_can_be_played_with_the_mouse(driver, id):
    referee = open_challenge(driver, id)
    for action in referee.challenge.solution:
        (drive if id.startswith("joyride") else perform)(driver, action)
        driver.settle()
    assert referee.attempt.stars == 3


def test_a_miss_says_why_and_one_key_starts_again_even_in_mid_flick(driver):
    referee = open_challenge(driver, "rumble-rage/bank-shot")
    stood = driver.view.pieces["red"].at
    flick(driver, "red", 180, 0.1)
    assert "The red car never reached blue." in driver.settle().texts
    flick(driver.key("t").settle(), "red", 90, 0.9)
    driver.tick()
    assert referee.animating
    driver.key("t").tick()
    assert (driver.view.pieces["red"].at, driver.view.acting) == (stood, 0)
    assert referee.last_try[0][0] == stood
    assert "block" not in driver.controls


def test_after_three_tries_the_solution_can_be_watched_but_earns_nothing(driver):
    referee = open_challenge(driver, "grand-prix/bumper-cars")
    for _ in range(3):
        assert "show-me" not in driver.controls
        driver.click("card-1").click("retry").settle()
    driver.click("show-me")
    while not referee.attempt.over:
        driver.tick(1)
    driver.tick()
    assert referee.attempt.stars == 3
    assert driver.app.profiles.current.stars == {}
    assert "card-1" in driver.key("enter").settle().controls


def test_starting_again_drops_the_roll_that_was_to_follow_a_lock(driver):
    referee = open_challenge(driver, "joyride/leap-of-faith")
    driver.click("die-0").click("gear-3").click("go").tick()
    driver.key("t").settle().tick()
    assert not referee.has_begun


def test_a_rivals_win_ends_it_and_is_named(driver):
    open_challenge(driver, "crash-cup-race/photo-finish")
    flick(driver, "red", 180, 0.05)
    assert "Larry Leadfoot won the game." in driver.settle().texts


def test_a_broken_file_is_listed_and_shows_its_problems(driver, home):
    (home / "challenges").mkdir()
    (home / "challenges/odd.yaml").write_text("format: 1\nkind: challenge\nname: [\n")
    driver.play(None).click("challenges").click("game-").click("challenge-odd")
    assert driver.screen == "Reading"
    assert any("odd.yaml" in text for text in driver.texts)


def test_a_challenge_names_no_goal_and_no_key_but_its_own(driver):
    open_challenge(driver, "rumble-rage/glancing-blow")
    driver.point_at("log-size")
    assert "Larger log" in driver.texts
    assert not {"First to 10", "10"} & set(driver.texts)
    assert not any("order of play" in text for text in driver.texts)
