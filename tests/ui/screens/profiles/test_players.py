from dataclasses import replace

from game.engine.rules.chance import Chance
from game.play.cup import CupRun
from game.play.seats import bot_action
from game.player.profiles.store import Profiles
from game.player.settings import load_settings, store_settings
from game.ui.screens.match.cup_race import next_race
from game.ui.screens.setup.quick import play_now, usual_seats
from tests.support import EXAMPLES

SHORT_ROAD = EXAMPLES / "grand-prix/short-road.yaml"


def stored():
    return Profiles(load_settings)


def finish(driver):
    """Returns the winner's seat."""
    screen, chance = driver.match_screen, Chance(1)
    while deciding := screen.host.deciding:
        screen.host.act(deciding[0], bot_action(driver.match, deciding[0], "easy", chance))
    screen.client.jump_to(screen.host.moment)
    while driver.screen != "Results":
        driver.tick()
    return screen.host.seats[driver.match.state.winners[0]]


def two_people(driver, track):
    store_settings(names=["Ada", "Ben"])
    app = driver.play(None).app
    return usual_seats(app, app.loader.track(track), ["human", "human"])


def test_a_race_is_counted_once_and_brings_a_record_and_trophies(driver):
    seats = two_people(driver, SHORT_ROAD)
    play_now(driver.app, track := driver.app.loader.track(SHORT_ROAD), 1, seats)
    winner, rounds = finish(driver), driver.match.state.round
    assert {f"New record for {winner.name}", f"Won in {rounds} rounds"} <= set(driver.texts)
    driver.click("board").click("results").click("menu")
    records = {id: profile.records[track.id] for id, profile in stored().all.items()}
    won = records.pop(winner.profile)
    assert (won.races, won.wins, won.fewest_rounds) == (1, 1, rounds)
    assert [(lost.races, lost.wins, lost.fewest_rounds) for lost in records.values()] == [
        (1, 0, None)
    ]
    driver.click("players").click(f"profile-{winner.profile}")
    shelf = {trophy.name for trophy in driver.app.screen._trophies if trophy.won}
    assert {"Off we go", "First win", "Grand Prix winner"} <= shelf
    assert {"Short Road", f"{rounds} rounds"} <= set(driver.click("tab-records").texts)


def test_a_days_race_is_kept_by_its_date(driver):
    app = driver.play(None).app
    play_now(app, replace(app.loader.track(SHORT_ROAD), id="daily/2026-05-31"), 1)
    finish(driver)
    profile = stored().current
    assert (profile.days["2026-05-31"].rounds, profile.records) == (driver.match.state.round, {})


def test_a_cup_keeps_faces_rotates_the_start_and_gives_its_winner_a_trophy(driver):
    seats = two_people(driver, "grand-prix/classic")
    seats[1] = usual_seats(driver.app, driver.app.loader.track("grand-prix/classic"))[1]
    looks = [(seat.name, seat.racer.portrait, seat.racer.colour) for seat in seats]
    cup = CupRun(name="Mine", remaining=["crash-cup/rumble-rage"], points=[5])
    for results in ([], [[1, 2]], [[1, 2]] * 2):
        race = next_race(driver.app, cup.model_copy(update={"results": results}), seats)
        assert race.host.recording.match.starting_order()[0] == len(results) % 2
        assert [(s.name, s.racer.portrait, s.racer.colour) for s in race.host.seats] == looks
    last = cup.model_copy(update={"remaining": [str(SHORT_ROAD)], "results": results})
    next_race(driver.app, last, seats).open()
    finish(driver)
    assert {"Ada wins the cup!", "New trophy for Ada", "Mine"} <= set(driver.click("cup").texts)
    assert stored().current.cups == {"Mine": 1}


def test_a_player_is_added_dressed_and_removed(driver):
    driver.play(None).click("players").click("new-player").type("Mia").key("enter")
    driver.click("face-dragon").click("help-pictures")
    mia = stored().current
    assert (mia.name, mia.face, mia.help.pictures) == ("Mia", "faces/dragon", True)
    driver.click("remove-player").click("remove")
    assert [profile.title for profile in stored().all.values()] == ["Fox"]
    assert "remove-player" not in driver.controls


def test_a_damaged_profile_is_named_on_the_screen(driver, home):
    (home / "profiles").mkdir()
    (home / "profiles/ada.json").write_text("{")
    said = " ".join(driver.play(None).click("players").click("troubles").texts)
    assert "ada.json: This file is damaged" in said
