import json
from dataclasses import replace

import pytest

from game.authoring.checker import check_file
from game.content.folders import shipped_folder
from game.content.frozen import freeze, thaw
from game.content.library import Library, ModFolder
from game.content.loader import Loader
from game.content.themes import themes_for
from game.engine.layouts import LAYOUTS
from game.engine.layouts.path import PathLayout, PathMap
from game.engine.rules.ruleset import RULESETS
from tests.art.boards.painting import BOARDS, board, halves, picture_of, text_of
from tests.support import problems_of, shipped, shipped_track

PINK = "format: 1\nkind: theme\nname: Pink\nextends: desert\npath: {verge: pink}\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def road(path, keys):
    return write(path, text_of("path", f"format: 1\nkind: track\nname: Mine\n{keys}"))


def loader_of(folder, mods=()):
    shipped()
    return Loader(Library([shipped_folder(), folder], mods))


def through_a_save(track):
    return thaw(json.loads(json.dumps(freeze(track))))


def test_a_tracks_theme_wins_over_its_maps_which_wins_over_the_default():
    keys = [("", ""), ("", "theme: Winter"), ("theme: desert", "theme: winter")]
    ids = [board("path", *each).layout.dressing.theme_id for each in keys]
    assert ids == ["countryside", "winter", "desert"]


@pytest.mark.parametrize(
    ("layout", "line", "problem"),
    [
        ("path", "theme: dessert", '1:8: error: unknown theme "dessert"; did you mean "desert"?'),
        (
            "path",
            "theme: workshop",
            '1:8: error: the theme "workshop" is not for a "path" map',
        ),
        ("path", "theme: [desert]", '1:8: error: "theme" cannot be a list'),
        ("path", "theme: {name: Bare}", "1:8: error: this theme paints no layout"),
        ("path", "theme: {extends: wintr}", '1:18: error: unknown theme "wintr"; did you mean'),
        ("path", "theme: {extends: city, path: {paving: asfalt}}", 'did you mean "asphalt"?'),
        ("path", "scenery: [{image: trophy, at: 99}]", "1:31: error: square 99 is off the board"),
        ("table", "scenery: [{image: trophy, at: [900, 0]}]", "1:31: error: [900, 0] is off the"),
        ("hex", "scenery: [{image: trophy, at: [0, 13]}]", "1:31: error: [0, 13] is off the board"),
        ("hex", "scenery: [{image: trofy, at: [0, 0]}]", '1:19: error: unknown image "trofy"'),
        ("table", "background: {image: ./none.png}", '1:21: error: unknown image "./none.png"'),
        ("table", "background: {image: trophy, opasity: 1}", 'did you mean "opacity"?'),
    ],
)
def test_a_fault_in_the_looks_is_located_and_told_once(layout, line, problem):
    [found] = problems_of(text_of(layout, line))
    assert problem in found


def test_every_shipped_theme_is_sound_and_has_names_and_all_its_pictures():
    library = shipped().library
    themes = {id: one for layout in BOARDS for id, one in themes_for(layout, library).items()}
    assert themes.keys() == library.files("themes").keys()
    for id, theme in themes.items():
        assert not check_file(library.files("themes")[id], shipped())
        assert len(theme.names) >= 8


def test_a_theme_changes_only_what_it_writes_in_the_one_that_it_extends(tmp_path):
    write(tmp_path / "themes/pink.yaml", PINK)
    themes = themes_for("path", loader_of(tmp_path).library)
    assert themes["pink"].path == themes["desert"].path.model_copy(update={"verge": "#ef7fb0"})


def test_themes_that_extend_each_other_are_refused(tmp_path):
    write(tmp_path / "themes/a.yaml", PINK.replace("desert", "b"))
    write(tmp_path / "themes/b.yaml", PINK.replace("desert", "a"))
    [problem] = loader_of(tmp_path).entry(road(tmp_path / "t.yaml", "theme: a")).problems
    assert "leads back to this theme" in problem.message


def test_a_mods_theme_goes_by_its_short_name_inside_the_mod_and_finds_the_mods_art(tmp_path):
    mod = tmp_path / "mine"
    write(mod / "content/themes/pink.yaml", PINK + "scenery: [{image: flag}]")
    (mod / "content/art").mkdir()
    halves(mod / "content/art/flag.png", "red", "blue")
    road(mod / "content/tracks/t.yaml", "theme: pink")
    loader = loader_of(tmp_path / "home", [ModFolder("mine", mod.resolve())])
    dressing = loader.track("mine/t").layout.dressing
    assert (dressing.theme_id, dressing.theme.scenery[0].image) == ("mine/pink", "mine/flag")


def test_a_theme_beside_a_track_is_watched_for_changes(tmp_path):
    theme, loader = write(tmp_path / "pink.yaml", PINK), loader_of(tmp_path / "home")
    loader.track(road(tmp_path / "t.yaml", "theme: ./pink.yaml"))
    assert str(theme) in dict(loader.library.stamp())


def test_a_save_looks_the_same_when_its_theme_and_its_pictures_have_gone(tmp_path):
    theme = write(tmp_path / "themes/pink.yaml", PINK)
    halves(drawing := tmp_path / "drawing.png", "red", "green", (30, 22))
    keys = "theme: pink\ndressed: true\nbackground: {image: ./drawing.png, scale: 0.5}\n"
    keys += "scenery: [{image: trophy, at: 3, nudge: [0, -1]}]"
    track = loader_of(tmp_path).track(road(tmp_path / "t.yaml", keys))
    before, save = picture_of(track), json.dumps(freeze(track))
    theme.unlink()
    drawing.unlink()
    assert picture_of(thaw(json.loads(save))) == before


def test_a_save_carries_no_picture_that_was_only_traced(tmp_path):
    halves(tmp_path / "private.png", "red", "blue")
    path = road(tmp_path / "t.yaml", "background: {image: ./private.png, trace: true}")
    assert "pictures" not in freeze(loader_of(tmp_path).track(path))


def test_an_older_save_keeps_the_scenery_in_its_map_and_takes_the_default_theme():
    track = shipped_track("joyride/fragile-freeway")
    old = json.loads(json.dumps(freeze(track)))
    old["map"]["scenery"] = old.pop("dressing")["scenery"]
    assert picture_of(thaw(old)) == picture_of(track) == picture_of(through_a_save(track))


def test_keys_that_a_mods_map_and_track_declare_themselves_keep_their_own_meaning(monkeypatch):
    shipped()
    base = RULESETS["grand-prix"]

    class QuizMap(PathMap):
        scenery: str = ""
        dressed: int = 0

    class QuizRoad(PathLayout):
        map_model = QuizMap

    class Quiz(base.track):
        theme: str = ""
        background: str = ""

    monkeypatch.setitem(LAYOUTS, "path", QuizRoad)
    monkeypatch.setitem(RULESETS, "grand-prix", replace(base, track=Quiz, layout=QuizRoad))
    made = board("path", "theme: history\nbackground: Rome", "scenery: hills, dressed: 7")
    for track in (made, through_a_save(made)):
        own = track.file.theme, track.file.background, track.layout.map.scenery
        assert (*own, track.layout.map.dressed) == ("history", "Rome", "hills", 7)
        assert track.layout.dressing.theme_id == "countryside"
        assert picture_of(track, 0.2).getbbox()
