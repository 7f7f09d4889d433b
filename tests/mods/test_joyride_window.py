"""The window aims and explains a mod's item and ability, and stops for its question."""

from game.api import Start
from game.api.hex import centre_of
from game.play.recording.recording import Recording
from game.play.seats import seat_players
from game.rulesets.joyride.model.track import Setup
from game.ui.screens.match.match_screen import MatchScreen
from tests.mods.samples import MODS, loaded


def set_down(driver, track, cars, dice=()):
    mods = ("homing-missile", "switcheroo", "pit-stop", "giant-crab", "boost-pad")
    loader = loaded(*(MODS / mod for mod in mods), trust=True)
    driver.app.use(loader)
    seats = seat_players(track := loader.track(track), ["human"] * len(cars))
    setup = Setup.model_validate({"cars": [{"facing": "e", **car} for car in cars]})
    start = Start([seat.racer_id for seat in seats], 1, setup, dice, draw_lots=False)
    driver.app.recall_settings()
    driver.app.screens, driver.app.pointer = [], None
    driver.app.push(MatchScreen.resuming(driver.app, Recording.begin(track, seats, start)))
    return driver.settle()


def test_a_new_item_is_taken_up_aimed_with_the_mouse_and_used(driver):
    cars = [{"at": [15, 20], "items": ["homing-missile"]}, {"at": [22, 20]}, {"at": [19, 22]}]
    set_down(driver, "giant-crab/crab-cove", cars).click("item-0")
    driver.tick()
    assert any("Pick a rival within 10 hexes" in text for text in driver.texts)
    driver.click_board(centre_of((22, 20))).settle()
    assert driver.match.summary()["damage"] == [0, 1, 0]


def test_an_item_that_cannot_be_used_says_why(driver):
    cars = [{"at": [15, 20], "items": ["homing-missile"]}, {"at": [15, 2]}]
    set_down(driver, "boost-pad/booster-beach", cars).point_at("item-0")
    driver.tick()
    assert any("No rival is near enough." in text for text in driver.texts)


def test_a_new_ability_works_by_keyboard(driver):
    set_down(driver, "boost-pad/booster-beach", [{"at": [17, 22]}, {"at": [15, 20]}], [1, 1])
    for key in ("space", "w", "space"):
        driver.key(key)
        driver.settle()
    assert driver.match.summary()["fronts"] == [[15, 20], [19, 22]]


def test_a_question_stops_a_move_and_its_answer_can_be_undone(driver):
    cars = [{"at": [10, 20], "lost": ["lock"]}, {"at": [15, 22]}]
    set_down(driver, "pit-stop/pit-lane", cars, [3, 3]).key("space")
    assert driver.settle().match.pose(0).front == (11, 20)
    driver.key("h")
    driver.settle().tick()
    assert "follow-hint" in driver.controls
    driver.click("answer-stop")
    assert driver.settle().match.car(0).lost == []
    driver.click("undo")
    driver.settle().click("answer-go")
    assert driver.settle().match.pose(0).front == (16, 20)
