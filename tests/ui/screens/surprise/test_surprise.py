import time
from datetime import date, timedelta

from game.authoring.generate import daily
from game.ui.screens.surprise.surprise_me import SurpriseMe
from game.ui.screens.surprise.todays_race import TodaysRace
from tests.support import problems_of, shipped


def waited(driver):
    while driver.app.screen.making.busy:
        driver.tick()
        time.sleep(0.02)
    driver.tick()
    return driver.app.screen.making


def short_road(driver):
    driver.play(None).app.push(SurpriseMe(driver.app))
    return driver.click("ruleset-grand-prix").click("length-short")


def grand_prix_day():
    days = (date(2027, 3, 1) + timedelta(day) for day in range(5))
    return next(day for day in days if daily.wishes_of(day, shipped()).ruleset == "grand-prix")


def test_a_surprise_is_kept_once_when_it_is_played_or_edited(driver, home):
    making = waited(short_road(driver).click("with-mud"))
    assert making.track.name in driver.texts
    assert not (home / "tracks").exists()
    driver.click("play")
    assert driver.screen == "SetUp"
    driver.click("back").click("edit")
    assert driver.screen == "Editor"
    (kept,) = (home / "tracks").iterdir()
    assert "type: mud" in kept.read_text()
    assert problems_of(kept.read_text()) == []


def test_a_surprise_can_be_cancelled_and_another_asked_for(driver):
    short_road(driver).click("cancel")
    assert "Cancelled" in driver.texts
    assert "play" not in driver.controls
    assert waited(driver.click("another")).track.ruleset.id == "grand-prix"


def test_todays_race_is_the_same_whatever_the_player_has_changed(driver, home):
    day = grand_prix_day()
    plain = daily.make_track(day, shipped(), lambda share: None)
    for kept in (home / "cache").glob("daily/*"):
        kept.unlink()
    (home / "tokens").mkdir()
    (home / "tokens/mine.yaml").write_text(
        "format: 1\nkind: tokens\ngame: grand-prix\ntypes: {mud: {traits: {blocks: false}}}"
    )
    driver.play(None).app.push(TodaysRace(driver.app, day))
    assert waited(driver).text == plain


def test_a_profile_keeps_its_result_in_todays_race(driver):
    day = grand_prix_day()
    daily.make_track(day, shipped(), lambda share: None)
    driver.play(None).app.push(TodaysRace(driver.app, day))
    assert driver.texts.count("Not raced") == 7
    driver.app.change_settings(speed=16)
    driver.click("play").settle()
    while driver.screen != "Results":
        driver.view.submit(driver.match.legal_actions(0)[0])
        driver.settle()
    assert driver.app.profiles.current.days[str(day)].rounds == driver.match.state.round
    driver.play(None).app.push(TodaysRace(driver.app, day))
    assert driver.texts.count("Not raced") == 6
