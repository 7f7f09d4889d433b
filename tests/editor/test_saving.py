"""Saving keeps what the author wrote, and nothing is lost without a warning."""

import errno
import os

import pytest

from game.content.folders import shipped_folder
from game.content.loader import Loader
from game.editor.document import Document
from game.mods.loading import load_mods
from tests.support import shipped

SHIPPED = [
    *shipped().library.files("tracks").values(),
    *shipped().library.files("starters").values(),
]
MOAT = shipped_folder() / "tracks/joyride/magma-moat.yaml"


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_opening_and_saving_a_shipped_file_changes_no_byte(path, home):
    document = Document(path, shipped())
    assert document.draft.playable
    document.save_copy()
    assert document.path.is_relative_to(home / "tracks")
    assert document.save()
    assert document.path.read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    ("codec", "end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("utf-8-sig", " \r\n")]
)
def test_moving_one_token_changes_one_line(author, tmp_path, codec, end):
    text = (shipped_folder() / "starters/grand-prix.yaml").read_text().replace("\n", end)
    path = tmp_path / "Étape.yml"
    path.write_bytes(text.encode(codec))
    author.open(path)
    author.stroke(14, 16).key("ctrl+s")
    assert path.read_bytes() == text.replace("river, at: 14", "river, at: 16").encode(codec)


def test_undo_and_redo_retrace_every_step(author):
    author.start("grand-prix")
    texts = [author.text]
    for square in (8, 11):
        texts.append(author.use("token-tacks").tap(square).text)
    author.key("ctrl+z").click("undo")
    assert author.text == texts[0]
    assert "undo" not in author.controls
    author.key("ctrl+z", shift=True)
    assert author.text == texts[1]
    author.key("ctrl+y")
    assert author.text == texts[2]


def test_shipped_track_and_its_shared_map_are_never_changed(author, home):
    files = [MOAT, shipped_folder() / "maps/volcano-island.yaml"]
    before = [file.read_bytes() for file in files]
    author.open(MOAT)
    author.use("ground-~").tap((10, 2))
    assert author.says("This map is shared")
    author.click("cancel")
    assert author.text.encode() == before[0]
    author.tap((10, 2)).click("copy")
    author.wait_a_second()
    assert not author.says("Reloaded")
    author.click("save")
    assert [file.read_bytes() for file in files] == before
    copy = Loader().track("my-magma-moat")
    assert (copy.map_id, copy.layout.terrain((10, 2))) == (None, "barrier")
    assert "# only the terrains change play" in copy.path.read_text()


@pytest.mark.parametrize(
    ("answer", "screen", "tokens"),
    [("save", "Desk", 4), ("discard", "Desk", 3), ("stay", "Editor", 3)],
)
def test_leaving_with_unsaved_work_asks_first(author, answer, screen, tokens):
    path = author.start("grand-prix")
    author.use("token-tacks").tap(8).click("back").click(answer)
    assert (author.screen, len(Loader().track(path).tokens)) == (screen, tokens)


def test_closing_the_window_asks_once_even_in_a_test_drive(author, monkeypatch):
    closed = []
    monkeypatch.setattr(author.window, "close", lambda: closed.append("unasked"))
    monkeypatch.setattr(author.app, "close", lambda: closed.append("asked"))
    author.start("grand-prix")
    author.use("token-tacks").tap(8).key("f5")
    author.window.on_close()
    author.window.on_close()
    author.click("discard")
    assert (closed, author.screen) == (["asked"], "Drive")


def test_failed_save_keeps_the_old_file_and_the_work(author, monkeypatch):
    path = author.start("grand-prix")
    before = path.read_bytes()

    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    author.use("token-tacks").tap(8).click("back").click("save")
    assert author.says("No space left")
    author.click("close")
    assert (path.read_bytes(), author.screen) == (before, "Editor")
    assert author.says("not saved")


@pytest.mark.parametrize("noticed_by", ["saving", "waiting"])
def test_file_changed_from_outside_is_not_overwritten_unasked(author, noticed_by):
    path = author.start("grand-prix")
    theirs = author.text + "# from outside\n"
    mine = author.use("token-tacks").tap(8).text
    path.write_text(theirs)
    author.key("ctrl+s") if noticed_by == "saving" else author.wait_a_second()
    assert author.says("The file has changed")
    assert path.read_text() == theirs
    author.click("theirs")
    assert author.text == theirs
    author.key("ctrl+z")
    assert author.text == mine


def test_work_that_is_kept_against_an_outside_change_can_be_saved(author):
    path = author.start("grand-prix")
    mine = author.use("token-tacks").tap(8).text
    path.write_text("# from outside\n")
    author.wait_a_second()
    author.click("mine").wait_a_second()
    author.key("ctrl+s")
    assert path.read_text() == mine


def test_deleted_file_can_be_saved_again(author):
    path = author.start("grand-prix")
    before = path.read_bytes()
    path.unlink()
    author.wait_a_second()
    assert author.says("cannot read it")
    author.click("save")
    assert path.read_bytes() == before


def test_unsaved_work_is_rescued_to_a_spare_file(author, home):
    author.start("grand-prix")
    mine = author.use("token-tacks").tap(8).text
    assert "rescued-my-road.yaml" in author.editor.rescue()
    assert (home / "tracks/rescued-my-road.yaml").read_text() == mine


@pytest.mark.parametrize("answer", ["copy", "in-mod"])
def test_track_of_a_mod_is_saved_where_its_author_says(author, home, answer):
    files = {
        "mod.yaml": "kind: mod\nid: farm\nname: Farm\nversion: 1.0.0",
        "content/maps/lane.yaml": "kind: map\nlayout: path\nsquares: 20",
        "content/tracks/hay.yaml": "kind: track\nname: Hay\nruleset: grand-prix\nmap: lane\n"
        "tokens: [{type: mud, at: 3, look: {image: bale}}]",
    }
    mod = home / "mods/farm"
    for name, text in files.items():
        (mod / name).parent.mkdir(parents=True, exist_ok=True)
        (mod / name).write_text(f"format: 1\n{text}\n")
    (mod / "content/art").mkdir()
    (mod / "content/art/bale.svg").write_bytes((shipped_folder() / "art/trophy.svg").read_bytes())
    author.app.use(load_mods())
    author.open(mod / "content/tracks/hay.yaml")
    assert author.editor.bench.things.all[0].piece.look.image == "farm/bale"
    author.stroke(3, 6).key("ctrl+s").click(answer)
    saved = load_mods().track("my-hay" if answer == "copy" else "farm/hay")
    assert (saved.map_id, saved.tokens[0].template.look.image) == ("farm/lane", "farm/bale")
    assert saved.tokens[0].at == 6
    assert load_mods().track("farm/hay").tokens[0].at == (3 if answer == "copy" else 6)
