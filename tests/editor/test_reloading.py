"""What a text editor saves shows within a second of the window's time; and the test drive."""

import pytest

from game.editor.drawing.x_ray import SOLID

TRACK = """\
format: 1
kind: track
name: R
ruleset: grand-prix
map: road.yaml
tokens:
  - {type: mud, at: 3}
"""
MAP = "format: 1\nkind: map\nlayout: path\nsquares: 12\n"
TOKENS = "format: 1\nkind: tokens\ngame: grand-prix\ntypes:\n  mud: {name: Custard}\n"


@pytest.fixture
def track(author, tmp_path):
    (tmp_path / "road.yaml").write_text(MAP)
    (tmp_path / "track.yaml").write_text(TRACK)
    return author.open(tmp_path / "track.yaml")


def shown(author):
    return (
        author.match.track if author.screen == "Drive" else author.editor.bench.things.draft.track
    )


@pytest.mark.parametrize("driving", [False, True])
def test_track_map_and_tokens_reload(author, track, home, driving):
    if driving:
        author.key("f5")
    track.write_text(TRACK.replace("at: 3", "at: 5"))
    author.wait_a_second()
    assert shown(author).tokens[0].at == 5
    track.with_name("road.yaml").write_text(MAP.replace("12", "100"))
    author.wait_a_second()
    assert shown(author).layout.map.squares == 100
    (home / "tokens").mkdir()
    (home / "tokens/mine.yaml").write_text(TOKENS)
    author.wait_a_second()
    assert shown(author).tokens[0].template.name == "Custard"
    assert author.screen == ("Drive" if driving else "Editor")


@pytest.mark.parametrize("driving", [False, True])
@pytest.mark.parametrize("name", ["track.yaml", "road.yaml"])
def test_broken_save_shows_its_error_over_the_last_good_version(author, track, driving, name):
    if driving:
        author.key("f5")
    file = track.with_name(name)
    good = file.read_text()
    file.write_text(good + "description: [oops\n")
    author.wait_a_second()
    assert author.says("broken YAML")
    assert shown(author).tokens[0].at == 3
    assert author.app.screen.board(author.app.area).pieces
    file.write_text(good)
    author.wait_a_second()
    assert not author.says("broken YAML")


def test_one_key_drives_unsaved_work_and_returns_to_it(author, track, home):
    mine = author.use("token-glass").tap(7).text
    author.key("f5").wait_a_second()
    assert [token.at for token in author.match.track.tokens] == [3, 7]
    author.key("f5")
    assert (author.screen, author.text, track.read_text()) == ("Editor", mine, TRACK)
    assert not list(home.rglob("*.json"))


def test_finished_and_paused_drives_lead_back_to_the_editor(author, track):
    author.key("f5").click("pause").click("editor")
    assert author.screen == "Editor"
    author.key("f5", shift=True)
    for _ in range(5000):
        if author.screen != "Drive":
            break
        author.tick()
    assert author.says("win")
    author.click("editor")
    assert author.screen == "Editor"


def test_track_with_errors_is_not_driven(author, track):
    author.use("token-glass").tap(4).key("f5")
    assert author.screen == "Reading"
    assert author.says("too close")


@pytest.mark.parametrize("driving", [False, True])
def test_one_key_shows_coordinates_and_collision_shapes(author, driving):
    def seen():
        board = author.app.screen.board(author.app.area)
        labels = [stroke.text for stroke in board.backdrop.strokes if hasattr(stroke, "text")]
        shapes = [s for s in board.over.strokes if hasattr(s, "style") and s.style.stroke == SOLID]
        return "800" in labels, any(s.box == (675, 475, 50, 50) for s in shapes)

    author.start("rumble-rage")
    if driving:
        author.key("f5").tick()
    assert seen() == (False, False)
    author.key("f3").draw()
    assert seen() == (True, True)


def test_script_runs_in_a_test_drive_only_once_it_is_trusted(author, track):
    ran = track.with_name("ran")
    code = (
        f"from game.api import Script\nopen({str(ran)!r}, 'w').close()\nclass Mine(Script): ...\n"
    )
    track.with_name("mine.py").write_text(code)
    track.write_text(TRACK + "script: mine.py\n")
    author.wait_a_second()
    author.key("f5").click("not-now")
    assert (author.screen, ran.exists()) == ("Editor", False)
    author.key("f5").click("trust").wait_a_second()
    assert (author.screen, ran.exists()) == ("Drive", True)
    assert not author.match.track.waiting
