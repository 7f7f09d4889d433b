import shutil

from game.player.settings import load_settings
from game.ui.screens.menu.tracks.catalogue import Card
from game.ui.screens.menu.tracks.filters import Filters


def tracks(driver):
    return [id.removeprefix("track-") for id in driver.controls if id.startswith("track-")]


def first_launch(driver):
    driver.play(None).app.screen.welcome_newcomer()
    return driver


def test_the_first_launch_offers_play_and_new_here_and_no_later_one_does(driver, home):
    shutil.rmtree(home / "cache")
    assert {"Play", "New here?"} <= set(first_launch(driver).texts)
    assert not tracks(driver)
    assert driver.click("learn").screen == "Lessons"
    first_launch(driver).key("enter").key("enter")
    assert [seat.player for seat in driver.match_screen.host.seats] == ["human", "easy"]
    assert first_launch(driver).screen == "Menu"


def test_the_first_frame_reads_no_profile(driver):
    driver.play(None).draw()
    assert driver.app._profiles is None
    driver.tick(0)
    assert "Fox" in driver.texts


def test_typing_searches_and_enter_opens_the_first_find(driver):
    driver.menu().click("shelf-Grand Prix").type("FRAGILE freex").key("backspace")
    assert tracks(driver) == ["joyride/fragile-freeway"]
    assert driver.key("enter").app.screen.track.name == "Fragile Freeway"
    driver.click("back").type("zzz")
    assert "No track fits. Change the search or the filters." in driver.texts
    assert len(tracks(driver.key("escape"))) == 8


def test_a_search_ignores_accents_and_puts_names_before_descriptions():
    cards = [Card("a", "Dunes", description="Past the café."), Card("b", "Café Corner")]
    found = Filters(search="cafe").apply([*cards, Card("c", "Moor")], load_settings())
    assert [card.id for card in found] == ["b", "a"]


def test_filters_combine(driver):
    driver.menu().click("filter-players").click("choice-5")
    driver.click("filter-difficulty").click("choice-low")
    cards = driver.app.screen.catalogue.cards
    fitting = [card.id for card in cards if 5 in card.players and card.difficulty == "Low"]
    assert tracks(driver) == fitting != []
    assert tracks(driver.click("shelf-Joyride")) == []
    assert tracks(driver.click("clear-filters"))[0].startswith("joyride/")


def test_favourites_and_recent_tracks_are_remembered(driver):
    first, second, third, *_ = tracks(driver.menu())
    driver.click(f"star-{first}").click(f"star-{third}").click(f"star-{first}")
    for track in (first, second):
        driver.menu().click(f"track-{track}").click("start")
    assert tracks(driver.menu().click("shelf-favourites")) == [third]
    assert tracks(driver.click("shelf-recent")) == [second, first]


def test_a_save_shows_its_round(driver):
    driver.play("grand-prix/classic").click("card-2").settle()
    assert any(" · Round 2 · " in text for text in driver.menu().click("saved").texts)


def test_the_menu_turns_to_a_track_that_has_just_been_made(driver):
    driver.menu().click("shelf-Grand Prix").click("new-track").click("new-joyride").key("enter")
    menu = driver.key("escape").app.screen
    driver.tick(1)
    while not menu.catalogue.ready:
        driver.tick(0)
    assert "my-joyride" in tracks(driver)
