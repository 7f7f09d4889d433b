import math

from game.art.canvas import Text
from tests.editor.author import Author
from tests.rulesets.grand_prix.roads import FORK, road
from tests.rulesets.grand_prix.test_forks import EIGHT

LONG_WAY = {"from": 1, "to": 4, "squares": 6, "name": "Lane"}


def marks(driver):
    strokes = driver.match_screen.board(driver.app.area).over.strokes
    return [stroke.text for stroke in strokes if isinstance(stroke, Text)]


def test_pointing_at_a_card_shows_every_way_and_what_waits_there(driver):
    driver.play(road(("ladder-up", 3), ("miss-a-turn", 102), forks=[LONG_WAY]))
    driver.point_at("card-3")
    assert {"On to 8!", "Miss a turn!"} <= set(marks(driver))


def test_a_way_is_chosen_by_its_button_its_key_or_its_square(driver):
    track = road(forks=[LONG_WAY])
    for choose in (
        lambda: driver.click("way-101"),
        lambda: driver.key("2"),
        lambda: driver.click_board(track.layout.point(101)),
    ):
        driver.play(track, ["human", "human"]).click("ready").click("card-2").settle()
        driver.click("ready").click("card-1").settle().click("ready").settle()
        assert driver.screen != "Cover"
        choose().settle()
        assert driver.match.squares == [101, 1]
        assert "Henry chose: Lane" in driver.match_screen.playback.log


def test_a_whole_game_on_a_lively_road_shows_each_car_on_its_square(driver):
    tokens = ("ladder-up", 3), ("slide-down", 17), ("miss-a-turn", 6), ("event-square", 2)
    track = road(*tokens, ("mud", 4), forks=[FORK], route=EIGHT, squares=40)
    driver.play(track, ["human", "random", "random", "random"])
    while driver.screen != "Results":
        for seat, square in enumerate(driver.match.squares):
            at = driver.view.pieces[f"car-{seat}"].at
            assert square == 0 or math.dist(at, track.layout.point(square)) < 1
        driver.click(next(id for id in driver.controls if id.startswith(("card-", "way-"))))
        driver.settle()
    assert driver.match.finished


def test_a_fork_and_a_ladder_are_drawn_in_the_editor(driver):
    author = Author(driver)
    author.start("grand-prix")
    layout = author.editor.bench.things.layout
    (x, y), (far_x, _) = layout.point(2), layout.point(7)
    bends = [author.to_screen((x + (far_x - x) * step / 10, y - 105)) for step in range(11)]
    author.use("map-forks").sweep(author.spot(2), *bends, author.spot(7))
    fork = author.value("map", "forks", 0)
    assert (fork["from"], fork["to"], fork["first"], bool(fork["route"])) == (2, 7, 101, True)
    author.use("token-ladder-up").stroke(102, 18).stroke(102, 19)
    assert author.value("tokens")[3:] == [
        {"type": "ladder-up", "at": 102, "traits": {"leads_to": 19}}
    ]
    assert author.problems == []
    author.use("draw").sweep(*((320 + 6 * step, 330) for step in range(100)))
    assert "route" not in author.value("map", "forks", 0)
