import shutil
from pathlib import Path

import pytest
from PIL import ImageChops

from game.play.recording.folders import AUTOSAVES, REPLAYS, stored_in
from game.play.simulation import play_bots
from game.player.settings import load_settings, store_settings
from tests.support import EXAMPLES, shipped_track

CLASSIC = "track-grand-prix/classic"
SHORT_ROAD = EXAMPLES / "grand-prix/short-road.yaml"
# Each screen, the controls that lead to it from the menu, and the control that leaves it.
ROUTES = [
    ("SetUp", [CLASSIC], "back"),
    ("Reading", [CLASSIC, "rules"], "close"),
    ("AskText", [CLASSIC, "name-0"], "cancel"),
    ("Editor", [CLASSIC, "edit"], "back"),
    ("MatchScreen", [CLASSIC, "start"], "pause"),
    ("Pause", [CLASSIC, "start", "pause"], "menu"),
    ("Cover", [CLASSIC, "seat-1-human", "start"], "ready"),
    ("SeatHelp", [CLASSIC, "help-0"], "close"),
    ("SeatHelp", [CLASSIC, "start", "pause", "help"], "close"),
    ("Dropdown", ["filter-players"], "choice-2"),
    ("Challenges", ["challenges"], "back"),
    ("Players", ["players"], "back"),
    ("Lessons", ["learn"], "close"),
    ("LessonScreen", ["learn", "lesson-grand-prix"], "pause"),
    ("Cups", ["cups"], "close"),
    ("CupSetUp", ["cups", "cup-family-cup"], "back"),
    ("SavedGames", ["saved"], "close"),
    ("AskChoice", ["saved", "replays", "delete-0"], "keep"),
    ("ReplayScreen", ["saved", "replays", "watch-0"], "close"),
    ("NewTrack", ["new-track"], "cancel"),
    ("ModsScreen", ["mods"], "close"),
    ("SettingsScreen", ["settings"], "close"),
]


def press_by_keyboard(driver, control):
    for _ in range(len(driver.controls) + 1):
        if driver.key("tab").app.focus == control:
            return driver.key("enter")
    raise AssertionError(f"Tab never reached {control} among {driver.controls}")


def play_on(driver):
    """Follow the hints until the match is over."""
    while driver.settle().screen != "Results":
        driver.key("h")
        while driver.view.hint is None:
            driver.tick()
        driver.key("h")


def add_track(home, name="short-road", source=SHORT_ROAD):
    (home / "tracks").mkdir(exist_ok=True)
    return shutil.copy(source, home / f"tracks/{name}.yaml")


@pytest.fixture
def replay(home):
    path = home / REPLAYS / "race.hairpin"
    play_bots(shipped_track("grand-prix/classic"), ["normal", "random"], 1, path)
    return path


@pytest.mark.parametrize(
    "press", [lambda d, c: d.click(c), press_by_keyboard], ids=["mouse", "keys"]
)
def test_every_screen_is_reached_and_left(driver, press, replay):
    for screen, way_in, way_out in ROUTES:
        store_settings(players=[])  # or whoever played on the last route would be seated
        driver.menu()
        for control in way_in:
            press(driver, control).settle()
        assert driver.screen == screen
        driver.draw()
        assert press(driver, way_out).screen != screen


def test_arrow_keys_move_to_the_control_that_lies_that_way(driver):
    driver.menu().click("settings").key("tab")
    assert driver.app.focus == "language-en"
    assert driver.key("down").app.focus.startswith("text_size")
    driver.app.focus = "text_size-1"
    assert driver.key("right").key("right").key("left").app.focus == "text_size-1.15"


def test_a_new_file_appears_in_the_open_menu_and_a_bad_one_shows_its_error(driver, home):
    driver.menu()
    add_track(home)
    (home / "tracks/bad.yaml").write_text("format: 1\nkind: track\nname: Bad\nruleset: chess")
    while "shelf-To mend" not in driver.controls or not driver.app.screen.catalogue.ready:
        driver.tick()
    assert "track-short-road" in driver.type("short road").controls
    driver.key("escape")
    driver.click("shelf-To mend").click("track-bad")
    assert any('bad.yaml:4:10: error: unknown ruleset "chess"' in text for text in driver.texts)


def test_the_menu_remembers_its_cards_but_not_past_an_edit(driver, home):
    path = add_track(home)
    driver.menu().tick()
    assert driver.play(None).app.screen.catalogue.ready
    path.write_text(path.read_text().replace("Short Road", "Long Road"))
    assert "Long Road" in driver.menu().type("long road").texts
    (home / "cache/cards.json").write_text("{broken")
    assert "Long Road" in driver.menu().type("long road").texts


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080), (900, 1000)])
def test_a_click_hits_what_is_drawn_under_it_at_any_size(driver, size):
    driver.menu().click(CLASSIC).resize(*size)
    picture, (x, y) = driver.screenshot(), driver.centre_of("start")
    scale = size[0] / driver.app.area.width
    assert picture.size == size
    assert picture.getpixel(((x - 100) * scale, y * scale)) == (0xE2, 0x55, 0x3D)
    driver.click_at((x - 100, y))
    assert driver.screen == "MatchScreen"


def test_repainting_only_what_changed_gives_the_same_picture(driver):
    driver.play("grand-prix/classic")
    first = driver.screenshot()
    for control in ("card-1", "card-6", "pause", "hint"):
        driver.point_at(control)
        driver.draw()
    driver.app.move(None)
    unchanged = ImageChops.difference(first, driver.screenshot()).convert("L").histogram()[0]
    # Skia smooths a curve a little otherwise where a clip cuts it; a stale mark is far larger.
    assert 1280 * 720 - unchanged < 100


def test_an_idle_window_draws_nothing(driver):
    driver.play("grand-prix/classic").draw()
    for _ in range(30):
        driver.tick()
    assert not driver.app.stale


def test_the_screen_always_says_who_acts_and_what_is_going_on(driver):
    driver.play("grand-prix/classic")
    assert {"Henry", "Choose a card. Point at one to see where it leads."} <= set(driver.texts)
    driver.click("card-1").tick()
    assert "Watch, or press the board to skip ahead." in driver.texts
    driver.click_board(driver.view.pieces["car-0"].at)
    assert not driver.match_screen.client.animating


def test_pointing_at_a_piece_explains_it(driver):
    driver.play("grand-prix/classic").point_board(driver.view.pieces["river"].at)
    assert "River" in driver.texts


def test_continue_brings_back_the_match_as_it_was_left(driver):
    driver.play("grand-prix/classic").click("card-3").settle().click("card-5").settle()
    state, log = driver.match.state, list(driver.match_screen.client.log)
    driver.menu().click("continue").settle()
    assert (driver.match.state, list(driver.match_screen.client.log)) == (state, log)
    play_on(driver)
    assert (len(stored_in(AUTOSAVES)), len(stored_in(REPLAYS))) == (0, 1)


def test_a_match_left_before_its_first_action_can_be_continued(driver):
    state = driver.play("grand-prix/classic", ["human"] * 2).click("ready").match.state
    assert driver.key("escape").click("menu").click("continue").match.state == state


def test_a_named_save_stays_as_it_was_when_play_goes_on(driver, home):
    driver.play("grand-prix/classic").key("escape").click("save").type("Γιάννης 1").key("enter")
    saved = (home / "saves/Γιάννης 1.hairpin").read_bytes()
    driver.menu().click("saved").click("resume-0").settle().click("card-2").settle()
    assert driver.match.state.round == 2
    assert (home / "saves/Γιάννης 1.hairpin").read_bytes() == saved


def test_a_damaged_autosave_gets_a_message(driver, home):
    (home / AUTOSAVES).mkdir()
    (home / AUTOSAVES / "game.hairpin").write_bytes(b"\x1f\x8b half")
    assert any("damaged" in text for text in driver.menu().click("continue").texts)


def test_a_match_goes_on_and_says_so_when_it_cannot_be_saved(driver, home):
    (home / AUTOSAVES).write_text("a file where the folder should be")
    driver.play("grand-prix/classic").click("card-2").settle()
    assert driver.match.state.round == 2
    assert any(text.startswith("This game is not being saved") for text in driver.texts)


def test_an_unexpected_error_saves_the_match_and_names_the_log(driver, home, monkeypatch):
    driver.play("grand-prix/classic")
    monkeypatch.setattr(driver.window, "forgiving", True)
    driver.match._play_round = lambda cards: 1 / 0
    said = " ".join(driver.click("card-2").texts)
    (log,), (save,) = (home / "logs").iterdir(), stored_in(AUTOSAVES)
    assert str(log) in said
    assert str(save) in said
    assert "ZeroDivisionError" in log.read_text()
    assert driver.click("close").click("continue").settle().match.deciding() == (0,)


def test_undo_stops_at_a_reveal_unless_practising(driver):
    driver.play("grand-prix/classic").click("card-6").settle()
    assert "undo" not in driver.controls
    driver.key("escape").click("settings").click("practice-true").key("escape").key("escape")
    driver.click("undo").settle()
    assert (driver.match.squares, "card-6" in driver.controls) == ([0, 0], True)


def test_a_replay_pauses_steps_scrubs_and_changes_speed(driver, replay):
    driver.menu().click("saved").click("replays").click("watch-0")
    screen = driver.app.screen
    replayer = screen.replayer
    while replayer.moment < 4:
        driver.tick()
    driver.key("space")
    for _ in range(50):
        driver.tick()
    assert replayer.moment == 4
    driver.key("right").key("right").key("left")
    assert replayer.moment == 5
    driver.click_at((screen.slider.right, screen.slider.centre[1]))
    assert "has won!" in driver.texts
    assert driver.key("home").click("speed").app.screen.speed == 2
    assert screen.view.match.squares == [0, 0]


def test_a_cup_runs_to_its_podium_and_can_be_continued_between_races(driver, home):
    add_track(home)
    (home / "cups").mkdir()
    cup = "format: 1\nkind: cup\nname: Mine\ntracks: [short-road, short-road]\npoints: [10, 1]"
    (home / "cups/mine.yaml").write_text(cup + "\norder: 1")
    driver.menu().click("cups").click("cup-mine").click("start")
    play_on(driver)
    assert {"10 points (+10)", "1 point (+1)"} < set(driver.click("cup").texts)
    driver.menu().click("continue")
    play_on(driver)
    winner = driver.match.state.winners[0]
    driver.click("cup").draw()
    assert sum(map(driver.app.screen.cup.total, (0, 1))) == 22
    assert f"{driver.view.name(winner)} wins the cup!" in driver.texts
    assert driver.key("escape").screen == "Menu"
    assert "continue" not in driver.controls


def test_settings_and_names_are_remembered(driver):
    driver.menu().click("settings")
    for control in (
        "text_size-1.3",
        "volume-0",
        "speed-2",
        "reduced_motion-true",
        "aiming_aid-true",
    ):
        driver.click(control)
    driver.key("escape").click(CLASSIC).click("name-0").type("Žofie!").key("backspace").key("enter")
    stored = load_settings()
    assert (stored.text_size, stored.volume, stored.speed) == (1.3, 0, 2)
    assert stored.reduced_motion
    assert stored.aiming_aid
    assert "Žofie" in driver.menu().click(CLASSIC).click("start").settle().texts


def test_with_reduced_motion_a_car_is_never_between_squares(driver):
    driver.menu().click("settings").click("reduced_motion-true").play("grand-prix/classic")
    places = {driver.view.pieces["car-0"].at}
    driver.click("card-6")
    while driver.view.acting is None:
        driver.tick(0.02)
        places.add(driver.view.pieces["car-0"].at)
    assert len(places) == 2


def test_with_no_audio_device_the_game_plays_on_in_silence(driver, monkeypatch):
    tried = []

    def broken(sound, volume):
        tried.append(Path(sound.file_name).stem)
        raise RuntimeError("no audio device")

    monkeypatch.setattr("arcade.Sound.play", broken)
    monkeypatch.setattr(driver.window._speaker, "_sounds", {})
    driver.play("grand-prix/classic").click("card-6").settle()
    assert "card" in tried
    assert driver.match.state.round == 2
