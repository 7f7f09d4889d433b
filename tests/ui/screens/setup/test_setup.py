from game.engine.rules.help import Help
from game.player.settings import store_settings
from game.ui.screens.setup.track_setup import SetUp

RUMBLE = "crash-cup/rumble-rage"


def set_up(driver, track):
    driver.play(None).app.push(SetUp(driver.app, driver.app.loader.track(track)))
    return driver


def test_one_click_seats_a_player_with_their_face_and_help_and_they_stay_seated(driver):
    store_settings(names=["Ada", "Ben"])
    set_up(driver, RUMBLE).click("profile-player-2").click("help-1").click("help-less_wobble")
    driver.click("close").click("start")
    seats = set_up(driver, "joyride/fragile-freeway").app.screen.table.seats
    assert [(seat.name, seat.racer.portrait, seat.help) for seat in seats] == [
        ("Ada", "faces/fox", Help()),
        ("Ben", "faces/panda", Help(less_wobble=True)),
    ]
    driver.click("profile-player-2")
    assert (seats[1].name, seats[1].player, seats[1].help) == ("Blue Streak", "normal", Help())
    assert seats[1].racer.portrait == "joyride/drivers/speedster"


def test_a_swapped_car_does_not_take_the_face_with_it(driver):
    person, bot = set_up(driver, RUMBLE).click("racer-0-on").app.screen.table.seats
    assert person.racer.portrait == "faces/fox"
    assert bot.racer == driver.app.screen.track.racers[bot.racer_id]


def test_abilities_and_options_are_explained_and_house_rules_marked(driver):
    texts = set(set_up(driver, "joyride/fragile-freeway").texts)
    assert {"Afterburner", "Drive 3 hexes straight on.", "House rule"} <= texts
    assert "For four: the first and third players race the second and fourth." in texts
    assert "Eruption" not in texts


def test_an_option_that_goes_out_of_use_is_switched_off(driver):
    set_up(driver, "joyride/fragile-freeway").click("add_beast-on").click("beast_drips_lava-on")
    assert "beast_drips_lava-on" not in driver.click("add_beast-off").controls
    assert not driver.app.screen.track.options.beast_drips_lava


def test_help_can_be_changed_in_the_middle_of_a_match(driver):
    set_up(driver, RUMBLE).click("start").click("pause").click("help").click("help-hand")
    assert driver.view.seats[0].help == driver.app.profiles.current.help == Help(hand=True)
    driver.click("close").click("settings").click("aiming_aid-true").click("close")
    assert driver.view.seats[0].help == Help(aiming_aid=True, hand=True)
    driver.click("help").click("help-aiming_aid")
    assert not driver.app.settings.aiming_aid
