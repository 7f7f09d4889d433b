"""Trackpads, screens of other densities, and files that are dropped on the window."""

import shutil

import pytest
from PIL import ImageChops

from game.mods.finding import mods_folder
from game.play.simulation import play_bots
from tests.support import EXAMPLES, ROOT, on_linux, shipped_track

ROAD = EXAMPLES / "grand-prix/short-road.yaml"
WINTER = ROOT / "examples/mods/winter"


def test_a_swipe_on_a_trackpad_turns_one_page_and_a_brush_of_it_none(driver):
    menu = driver.menu().app.screen.browser
    for steps in (-0.1, -0.3, 0.2, -0.1):
        driver.scroll(steps)
    assert menu.page == 0
    for steps in (-0.2, -0.6, -1.4, -3.0, -2.1, -0.7, -0.3):
        driver.scroll(steps)
        driver.tick(0.016)
    assert menu.page == 1
    for _ in range(6):
        driver.tick()
    driver.scroll(1)
    assert menu.page == 0


def test_a_trackpad_zooms_a_board_smoothly(driver):
    camera = driver.play("grand-prix/classic").match_screen.camera
    driver.move(camera.box.centre)
    before = camera.zoom
    driver.scroll(0.25)
    quarter = camera.zoom / before
    driver.scroll(0.75)
    assert quarter > 1
    assert camera.zoom == pytest.approx(before * quarter**4)


@on_linux
def test_pieces_stay_in_place_after_a_move_to_a_denser_screen(driver):
    """As on macOS, the window keeps its size in points, and so is told of no resize."""
    window, before = driver.window, driver.play("joyride/fragile-freeway").screenshot()

    def move_to(scale):
        window._dpi = 96 * scale
        window.push_handlers(on_resize=lambda *size: True)
        driver.resize(int(1280 * scale), int(720 * scale))
        window.pop_handlers()
        driver._send("_on_internal_scale", scale, window._dpi)

    try:
        move_to(1.5)
        assert (window.get_size(), window.get_framebuffer_size()) == ((1280, 720), (1920, 1080))
        after = driver.screenshot().resize(before.size)
    finally:
        move_to(1)
    unlike = ImageChops.difference(before.reduce(8), after.reduce(8))
    assert max(high for _, high in unlike.getextrema()) < 60


@on_linux
@pytest.mark.parametrize("kind", ["text/uri-list", "XdndActionCopy"])
def test_x11_drags_that_pyglet_crashes_on_are_taken_if_they_are_files(window, kind):
    from pyglet.window.xlib import xlib

    atoms, event = window._xdnd_atoms, xlib.XEvent()
    event.xclient.type, event.xclient.display = xlib.ClientMessage, window._x_display
    event.xclient.data.l[:] = [window._window, 5 << 24, 0, atoms[kind], 0]
    event.xclient.message_type = atoms["XdndEnter"]
    window.dispatch_platform_event(event)
    assert bool(window._xdnd_format) == (kind == "text/uri-list")
    if not window._xdnd_format:
        event.xclient.message_type = atoms["XdndDrop"]
        window.dispatch_platform_event(event)


def test_a_dropped_track_is_set_up_to_play(driver):
    driver.play("grand-prix/classic").drop(ROAD)
    assert [type(screen).__name__ for screen in driver.app.screens] == ["Menu", "SetUp"]
    assert driver.click("start").match.track.path == ROAD


def test_a_dropped_track_with_faults_lists_them(driver, tmp_path):
    (path := tmp_path / "BAD.YAML").write_text(ROAD.read_text() + "lapz: 2\n")
    assert "lapz" in " ".join(driver.menu().drop(path).texts)
    assert driver.click("edit").screen == "Editor"


def test_a_dropped_replay_is_shown(driver, tmp_path):
    path = tmp_path / "race.hairpin"
    play_bots(shipped_track("grand-prix/classic"), ["random", "random"], 1, path)
    assert driver.menu().drop(path).screen == "ReplayScreen"


@pytest.mark.parametrize("form", ["zip", "folder", "manifest"])
def test_a_dropped_mod_is_installed_only_after_a_yes(driver, tmp_path, form):
    path = {"folder": WINTER, "manifest": WINTER / "mod.yaml"}.get(form)
    path = path or shutil.make_archive(tmp_path / "winter", "zip", WINTER)
    driver.menu().drop(path).key("enter").key("escape")
    assert not mods_folder().exists()
    assert driver.drop(path).click("install").screen == "ModsScreen"
    assert "winter/lake-loop" in driver.app.loader.library.files("tracks")


@pytest.mark.parametrize("name", ["a.png", "a.hairpin", "a.yaml", "a.zip"])
def test_any_other_dropped_file_gets_a_message(driver, tmp_path, name):
    (tmp_path / name).write_bytes(b"\x89PNG\0")
    driver.menu().drop(tmp_path / name)
    if name == "a.zip":
        driver.click("install")
    assert driver.screen == "Reading"
    assert name in " ".join(driver.texts)


def test_a_drop_on_the_editor_asks_about_unsaved_work(driver):
    app = driver.menu().app
    app.editor.open_editor(app, ROAD)
    app.screen.bench.set(("name",), "Changed")
    assert driver.drop(ROAD).click("stay").screen == "Editor"
    assert driver.drop(ROAD).click("discard").screen == "SetUp"
