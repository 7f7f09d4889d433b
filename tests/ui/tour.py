"""Walks through all that the window shows. Each part yields whenever there is something to read."""

from functools import partial

from game.art.canvas import Text
from game.engine.rules.chance import Chance
from game.mods.installing import install
from game.play.recording.folders import REPLAYS
from game.play.seats import bot_action
from game.play.simulation import play_bots
from game.player.settings import store_settings
from game.ui.screens.menu.welcome import Welcome
from tests.editor.author import Author
from tests.mods.samples import COUNTER, manifest
from tests.support import EFFORT, SHIPPED_RULESETS, shipped_track
from tests.ui.screens.test_screens import ROUTES

TRACKS = [
    "grand-prix/classic",
    "crash-cup/rumble-rage",
    "crash-cup/scrapyard-slalom",
    "crash-cup/haba-grand-prix",
    "joyride/revenge-of-the-mutant",
]
MOST_DECISIONS = 6 * EFFORT


def texts_on(driver):
    app = driver.app
    canvases = [app.hud]
    if board := app.visible[0].board(app.area):
        canvases += [board.under, board.over]
    return [stroke for canvas in canvases for stroke in canvas.strokes if isinstance(stroke, Text)]


def pointing_at_controls(driver):
    yield
    for control in [c for c in driver.app.hud.controls if not c.id.endswith(("-less", "-more"))]:
        driver.move(control.box.centre)
        yield


def screens(driver, home):
    track = shipped_track("grand-prix/classic")
    play_bots(track, ["normal", "random"], 1, home / REPLAYS / "1.hairpin")
    for _, way_in, _ in ROUTES:
        store_settings(players=[])
        driver.menu()
        yield
        for control in way_in:
            driver.click(control).settle()
        yield


def home_screens(driver, home):
    driver.menu().app.push(Welcome(driver.app, bool))
    yield
    yield driver.tick(0)
    driver.menu().draw()
    yield driver.tick(0)
    for control in (
        "shelf-favourites",
        "shelf-recent",
        "filter-difficulty",
        "choice-low",
        "players",
    ):
        yield driver.click(control)
    yield from pointing_at_controls(driver)
    for control in ("tab-records", "tab-lessons", "new-player", "accept", "remove-player"):
        yield driver.click(control)


def tracks(driver, home):
    driver.menu()
    for shelf in [control for control in driver.controls if control.startswith("shelf-")][1:-2]:
        driver.click(shelf)
        for track in [control for control in driver.controls if control.startswith("track-")]:
            yield driver.click(track)
            while "add-seat" in driver.controls:
                yield driver.click("add-seat")
            yield driver.click("rules")
            driver.click("close").click("back")


def cup(driver, home):
    (home / "cups").mkdir()
    file = "format: 1\nkind: cup\nname: Wild Cup\ntracks: [grand-prix/classic, grand-prix/classic]"
    (home / "cups/mine.yaml").write_text(file + "\norder: 1")
    store_settings(speed=4)
    driver.menu().click("cups").click("cup-mine").click("seat-0-easy").click("start")
    while driver.settle().screen != "Results":
        driver.tick()
    yield
    yield driver.click("cup")
    driver.click("next-race")
    while driver.settle().screen != "Results":
        driver.tick()
    yield driver.click("cup")
    yield driver.menu().click("saved").click("replays")


def mods(driver, home):
    (mod := home / "source").mkdir()
    (mod / "mod.yaml").write_text(manifest("x", name="Hairpin", author="Hairpin"))
    (mod / "counter.py").write_text(COUNTER)
    install(mod)
    for way in (["trust-x"], ["about-x", "remove"], ["switch-x", "new-mod"], ["install"]):
        yield driver.menu().click("mods")
        for control in way:
            yield driver.click(control)


def match(track_id, driver, home):
    """A person follows the hints, against as many bots as the track holds."""
    track = shipped_track(track_id)
    driver.play(track, ["human"] + ["random"] * (max(track.players) - 1))
    view, chance = driver.view, Chance(1)
    for piece in {piece.look.image: piece for piece in view.pieces.values()}.values():
        yield driver.point_board(piece.at)
    for decision in range(MOST_DECISIONS):
        if view.acting is None:
            break
        yield from pointing_at_controls(driver) if decision == 1 else [None]
        view.hint = action = bot_action(driver.match, view.acting, "easy", chance)
        yield driver.app.refresh()
        view.submit(action)
        while view.acting is None and driver.screen == "MatchScreen":
            yield driver.tick(0.6)


def lessons(driver, home):
    store_settings(speed=4)
    for ruleset in SHIPPED_RULESETS:
        yield driver.menu().click("learn").click(f"lesson-{ruleset}").settle()
        while "finish" not in driver.controls:
            if "next" not in driver.controls:
                while "follow-hint" not in driver.controls:
                    driver.click("hint").tick()
                yield
            yield driver.click("next" if "next" in driver.controls else "follow-hint").settle()


def editor(driver, home):
    author = Author(driver)
    for ruleset in ("grand-prix", "crash-cup-race", "joyride"):
        author.start(ruleset)
        yield from pointing_at_controls(author)
        for tab in ("options", "map"):
            yield author.click(f"tab-{tab}")
        for thing in {thing.field.key: thing for thing in author.editor.bench.things.all}.values():
            author.editor.bench.selected = thing.path
            yield author.app.refresh()
        yield author.key("f1")
        yield author.key("escape").key("f5").settle()
        yield author.click("pause")


PARTS = {
    part.__name__: part for part in (screens, home_screens, tracks, cup, mods, lessons, editor)
}
PARTS |= {track: partial(match, track) for track in TRACKS}
