"""What Windows refuses or reads otherwise."""

import errno
import shlex
import sys
import time
from pathlib import Path

import pytest

from game.content.portable import quoted, unreserved
from game.content.writing import write_file
from game.formats.problems import BadInput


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
