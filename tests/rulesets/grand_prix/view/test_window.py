from game.art.canvas import Text
from tests.support import shipped_track


def cards(driver):
    return [control for control in driver.controls if control.startswith("card-")]


def test_a_whole_game_is_played_with_the_mouse_from_the_menu_to_a_rematch(driver):
    driver.menu().click("track-grand-prix/classic").click("add-seat")
    driver.click("obstacles-by players").click("start").settle()
    while driver.match.state.unplaced:
        square = driver.match.placeable()[3]
        driver.click_board(driver.match.track.layout.point(square)).settle()
        assert square in driver.match.obstacles
    while driver.screen != "Results":
        driver.click(cards(driver)[-1]).settle()
    driver.draw()
    assert f"{driver.view.name(driver.match.state.winners[0])} wins!" in driver.texts
    driver.click("rematch").settle()
    assert driver.match.squares == [0, 0, 0]


def test_a_whole_game_is_played_by_keyboard(driver):
    driver.play(shipped_track("grand-prix/classic").changed(obstacles="players"))
    while driver.match.state.unplaced:
        driver.key("right").key("right").key("enter").settle()
    while driver.screen != "Results":
        driver.key(str(driver.match.state.hands[0][0])).settle()
    assert driver.match.finished


def test_pointing_at_a_card_shows_where_it_leads(driver):
    driver.play("examples/grand-prix/short-road.yaml")

    def marks(card):
        driver.point_at(f"card-{card}")
        strokes = driver.match_screen.board(driver.app.area).over.strokes
        return {stroke.text: stroke.box.centre for stroke in strokes if isinstance(stroke, Text)}

    layout = driver.match.track.layout
    assert layout.position_at(marks(5)["5"]) == 5
    assert "Blocked: you stay put" in marks(3)
    assert "Blocked: you stay put" not in marks(4)


def test_a_cover_hides_each_hand_from_the_other_people(driver):
    driver.play("grand-prix/classic", ["human", "normal", "human"])
    for seat in (0, 2, 0):
        assert driver.screen == "Cover"
        assert f"Over to {driver.view.name(seat)}" in driver.texts
        assert "6" not in driver.texts
        driver.click("ready").settle()
        assert "6" in driver.texts
        driver.click(cards(driver)[0]).settle()
        if seat == 2:
            driver.click("ready").settle()  # everyone may look again


def test_used_cards_lie_face_down_unless_the_aid_is_on(driver):
    for aid in (False, True):
        driver.play(shipped_track("grand-prix/classic").changed(show_used_cards=aid))
        driver.click("card-4").settle()
        assert ("4" in driver.texts) == aid


def test_a_refused_obstacle_says_why(driver):
    driver.play(shipped_track("grand-prix/classic").changed(obstacles="players"))
    driver.click_board(driver.match.track.layout.point(12)).settle()
    assert "That is too close to another obstacle." in driver.texts
