"""What Windows refuses or reads otherwise."""

import errno
import shlex
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from game.content.portable import quoted, unreserved
from game.content.writing import write_file
from game.editor.starters import new_track
from game.engine.rules.match import Start
from game.formats.problems import BadInput
from game.mods.starter import new_mod
from game.play.recording.recording import Recording
from game.play.recording.saves import save_as
from game.play.seats import seat_players
from tests.support import shipped, shipped_track


@pytest.mark.parametrize(
    ("name", "usable"),
    [
        ("con", "con-1"),
        ("NUL", "NUL-1"),
        ("Aux.v2", "Aux-1.v2"),
        ("com1", "com1-1"),
        ("prn .x", "prn-1 .x"),
        ("contest", "contest"),
        ("con brio", "con brio"),
        ("falcon", "falcon"),
    ],
)
def test_names_that_windows_reserves_are_changed_and_no_others(name, usable):
    assert unreserved(name) == usable


@pytest.mark.parametrize(
    ("argument", "typed"),
    [
        (r"C:\Users\Zoë\a.yaml", r"C:\Users\Zoë\a.yaml"),
        (r"C:\My Tracks\Bob's.yaml", '"C:\\My Tracks\\Bob\'s.yaml"'),
        ("a&b", '"a&b"'),
        ("My Mod\\", '"My Mod\\\\"'),
    ],
)
def test_a_printed_command_suits_the_shell_of_its_system(argument, typed, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(quoted(argument)) == [argument]
    monkeypatch.setattr(sys, "platform", "win32")
    assert quoted(argument) == typed


def test_no_track_mod_or_save_is_given_a_reserved_name():
    track = shipped_track("grand-prix/classic")
    seats = seat_players(track, ["human", "easy"])
    recording = Recording.begin(track, seats, Start([seat.racer_id for seat in seats], 1))
    made = [new_track(shipped(), track.path, "Con"), new_mod("AUX"), save_as(recording, "nul")]
    assert [path.name for path in made] == ["con-1.yaml", "aux-1", "nul-1.hairpin"]


def test_a_schema_whose_path_has_a_space_is_named_by_its_uri(tmp_path):
    """An editor reads "%20" in a plain path as it stands. The user's folder has a space."""
    track = shipped_track("grand-prix/classic")
    path = new_track(shipped(), track.path, None, tmp_path / "elsewhere.yaml")
    uri = urlsplit(path.read_text("utf-8").split()[2].removeprefix("$schema="))
    assert uri.scheme == "file"
    assert Path(url2pathname(uri.path)).is_file()


def hold_files(monkeypatch, tries):
    """As a virus scanner does on Windows."""
    replace, refusals = Path.replace, iter(range(tries))

    def refuse(source, target):
        if next(refusals, None) is None:
            return replace(source, target)
        error = PermissionError(errno.EACCES, "Access is denied")
        error.winerror = 5
        raise error

    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)


def test_a_file_that_another_program_holds_for_a_moment_is_still_saved(home, monkeypatch):
    (home / "a").write_text("old")
    hold_files(monkeypatch, 3)
    write_file(home / "a", b"new")
    assert [path.read_text() for path in home.iterdir()] == ["new"]


def test_a_file_that_stays_held_is_kept_and_the_cause_is_named(home, monkeypatch):
    (home / "a").write_text("old")
    hold_files(monkeypatch, 1000)
    with pytest.raises(BadInput, match="another program has it open"):
        write_file(home / "a", b"new")
    assert [path.read_text() for path in home.iterdir()] == ["old"]
