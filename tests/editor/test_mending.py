"""Faulty tracks open, show where they are wrong, and can be mended; settings come from models."""

import random
import re
from dataclasses import replace
from typing import Literal

import pytest
from pydantic import Field
from pyglet.window import mouse

from game.content.folders import shipped_folder
from game.editor.text.changes import Add, Put
from game.engine.layouts.hex_map import HexSpot
from game.engine.rules.ruleset import RULESETS
from game.formats.model import Model

JOYRIDE = (shipped_folder() / "starters/joyride.yaml").read_text()


def opened(author, tmp_path, text):
    path = tmp_path / "track.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return author.open(path)


def test_problem_is_pinned_to_its_thing_and_goes_when_mended(author):
    author.start("grand-prix")
    author.use("token-glass").tap(6).use("select")
    things = author.editor.bench.things
    assert list(things.spots.values()) == [things.layout.point(6)]
    assert author.says("1 thing to mend")
    author.click("problem-0").click("delete")
    assert author.says("Ready to race")


def test_stray_character_is_pinned_to_its_hex_and_painted_over(author, tmp_path):
    opened(author, tmp_path, JOYRIDE.replace("     # . . .", "     # . . ?", 1))
    things = author.editor.bench.things
    assert list(things.spots.values()) == [things.layout.point((3, 1))]
    author.use("ground-.").tap((3, 1))
    assert author.text == JOYRIDE


def test_misspelt_and_lost_tokens_can_be_selected_and_mended(author, tmp_path):
    opened(
        author, tmp_path, JOYRIDE.replace("type: item", "type: itme").replace("[19, 5]", "[99, 5]")
    )
    author.tap((13, 3)).fill_in("set-type", "item")
    author.click("problem-0").fill_in("set-at", "19, 5")
    assert author.text == JOYRIDE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        (b"\x81\x8d\xff", "not text"),
        ("name: [oops", "broken YAML"),
        ("format: 1\nkind: map\nlayout: path\nsquares: 3\n", "starts a track on it"),
        (JOYRIDE.replace("ruleset: joyride", "ruleset: joyrid"), 'did you mean "joyride"'),
        (JOYRIDE.replace("ruleset: joyride", "ruleset: grand-prix"), "not played on"),
    ],
)
def test_file_with_no_board_opens_and_says_why(author, tmp_path, text, cause):
    path = opened(author, tmp_path, text)
    before = path.read_bytes()
    assert author.says(cause)
    author.click_at((600, 400))
    for key in ("enter", "d", "delete", "pagedown", "f3", "ctrl+s", "escape"):
        author.key(key).tick()
        if author.screen == "Reading":  # Enter asked for a test drive
            author.click("close")
    assert (author.screen, path.read_bytes()) == ("Desk", before)


def test_settings_are_typed_and_chosen(author):
    author.start("grand-prix")
    author.fill_in("set-name", 'No: "1" #é')
    author.fill_in("set-players", "2, 4")
    author.click("tab-options").click("set-obstacles").click("tab-map")
    author.fill_in("set-squares", "1,5")
    assert author.says("Type a whole number")
    author.key("ctrl+a")
    author.type("40")
    track = author.editor.document.draft.playable
    assert (track.name, track.players) == ('No: "1" #é', [2, 4])
    assert (track.options.obstacles, track.layout.map.squares) == ("random", 40)
    assert "squares: 40  # before the finish line" in author.text


def test_change_that_would_leave_no_board_is_refused(author):
    author.start("rumble-rage")
    before = author.text
    author.click("tab-map").fill_in("set-size", "900")
    author.move((600, 300))
    assert author.text == before
    assert author.says("Not changed")


def test_palette_offers_the_tracks_own_token_types_but_not_cars(author, tmp_path):
    text = (shipped_folder() / "starters/rumble-rage.yaml").read_text()
    opened(author, tmp_path, text + "token_types:\n  jelly: {extends: bumper, name: Jelly}\n")
    assert "tool-token-red-car" not in author.controls
    assert author.use("token-jelly").tap((200, 200)).value("tokens", 1, "type") == "jelly"


class Pit(Model):
    at: HexSpot
    depth: int = Field(ge=2, le=5)


def test_tools_and_settings_come_from_any_rulesets_model(author, tmp_path, monkeypatch):
    class Rally(RULESETS["joyride"].track):
        pits: list[Pit] = Field(default_factory=list)
        flag: HexSpot | None = None
        weather: Literal["sun", "snow"] = "sun"

    monkeypatch.setitem(RULESETS, "rally", replace(RULESETS["joyride"], id="rally", track=Rally))
    opened(author, tmp_path, JOYRIDE.replace("ruleset: joyride", "ruleset: rally"))
    author.click("set-weather")
    author.use("flag").tap((2, 2)).use("pits").tap((4, 4)).click("set-depth-more")
    file = author.editor.document.draft.playable.file
    assert (file.weather, file.flag, file.pits) == ("snow", (2, 2), [Pit(at=(4, 4), depth=3)])


KEYS = ["up", "left", "right", "enter", "space", "q", "e", "a", "d", "delete", "pagedown", "ctrl+z"]
KEYS += ["ctrl+a", "ctrl+c", "ctrl+v", "ctrl+d", "m", "f", "p"]
LEAVING = ("back", "drive", "save", "help")


def fiddle(author, dice, steps):
    def somewhere():
        return dice.uniform(250, 1010), dice.uniform(60, 660)

    for _ in range(steps):
        roll = dice.random()
        if author.screen != "Editor":
            author.type(dice.choice(["3", "x", "-1", "4, 5", "{", "1e99"]))
            if author.screen != "Editor":
                author.key("escape")
        elif roll < 0.35:
            author.click(dice.choice([id for id in author.controls if id not in LEAVING]))
        elif roll < 0.6:
            author.sweep(somewhere(), *(somewhere() for _ in range(dice.randrange(3))))
        elif roll < 0.65:
            author.click_at(somewhere(), mouse.RIGHT)
        else:
            author.key(dice.choice(KEYS))
        author.tick()


@pytest.mark.parametrize("ruleset", ["grand-prix", "crash-cup-race", "joyride"])
def test_any_fiddling_can_be_undone(author, ruleset):
    author.start(ruleset)
    before, document = author.text, author.editor.document
    fiddle(author, random.Random(1), 70)
    assert document.draft.layout
    assert document.past[0] == before


@pytest.mark.parametrize("button", ["drive", "playtest", "share"])
def test_a_refusal_leads_to_the_cure_and_not_to_the_file(author, button):
    author.start("grand-prix")
    author.use("token-glass").tap(6).use("select").click(button)
    assert author.says("Not ready to race yet")
    assert not author.says(".yaml:")
    assert author.click("mend").click("delete").says("Ready to race")


def test_a_fork_is_picked_and_marked_along_its_own_road(author):
    author.start("grand-prix")
    author.use("map-forks").stroke(2, 19).use("select").tap(101)
    fork, layout = author.editor.bench.selection, author.editor.bench.things.layout
    assert fork.line == [layout.point(at) for at in (2, *next(iter(layout.forks)), 19)]


def placed(type, at, **more):
    return Add(("tokens",), {"type": type, "at": at, **more})


COMMON_FAULTS = {
    "grand-prix": [
        (placed("ladder-up", 8, traits={"leads_to": 14}), "holds an obstacle. With the", "Ladder"),
        (Put(("background",), {"image": "./x.jpg"}), 'The picture "./x.jpg" is not', "Picture"),
        (Put(("theme",), "playroom"), "Choose another on the Theme page", "Theme"),
    ],
    "crash-cup-race": [
        (Put(("gates",), []), "There are no gates yet. Use the Gate tool.", "Gate"),
        (placed("toy-tent", [550, 580]), "This Big top overlaps a banner", "Select it"),
        (Put(("start", "depth"), 5), "or clear what stands there", "Select it"),
    ],
    "rumble-rage": [(Put(("map", "banners"), []), "The arena is open", "Outline")],
    "joyride": [(placed("oil-slick", [13, 3]), " at [13, 3]; move one of them", "Select it")],
}


@pytest.mark.parametrize("ruleset", COMMON_FAULTS)
def test_common_faults_are_told_in_the_editors_own_words(author, ruleset):
    author.start(ruleset)
    editor = author.editor
    for change, words, button in COMMON_FAULTS[ruleset]:
        editor.bench.change([change], None)
        editor.stage.catch_up()
        remedy = editor.problems.remedies.of(editor.document.draft.problems.errors[0])
        assert words in remedy.words
        assert not re.search(r"on line|leads_to|toy-|oil-slick", remedy.words)
        assert remedy.label.startswith(button)
        remedy.act()
        author.tick()
        editor.document.undo()
