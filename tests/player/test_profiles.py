import json
import shutil
import sys
from pathlib import Path
from subprocess import PIPE, Popen
from textwrap import dedent

import pytest

from game.engine.rules.help import Help
from game.player.profiles.profile import PROFILE_FILES
from game.player.profiles.store import Profiles
from game.player.settings import SETTINGS_FILES, Settings
from tests.support import ROOT

FIXTURES = Path(__file__).parent / "fixtures"


def opened(**settings):
    return Profiles(lambda: Settings(**settings))


@pytest.mark.parametrize("version", range(1, PROFILE_FILES.format + 1))
def test_profiles_of_every_format_open_whole(version):
    stored = json.loads((path := FIXTURES / f"format-{version}/profile.json").read_text("utf-8"))
    del stored["format"], stored["kind"]
    assert PROFILE_FILES.read(path).model_dump(mode="json").items() >= stored.items()


def test_released_names_and_the_aiming_aid_carry_over():
    released = SETTINGS_FILES.read(FIXTURES / "../../play/fixtures/format-1/settings.json")
    released = released.model_copy(update={"aiming_aid": True})
    Profiles(lambda: released).record_lesson("joyride")
    kept = opened().all.values()
    assert [profile.name for profile in kept] == [name for name in released.names if name]
    assert {profile.help for profile in kept} == {Help(aiming_aid=True)}


def test_only_the_best_stars_and_the_best_result_of_a_day_are_kept():
    profiles = opened()
    assert [profiles.record_stars("a", stars) for stars in (2, 1, 2, 3)] == [1, 0, 0, 1]
    results = (2, 9), (2, 10), (1, 12), (2, 5), (1, 11)
    assert [profiles.record_day("2026-05-31", *each) for each in results] == [1, 0, 1, 0, 1]
    kept = opened().current
    assert (kept.stars, kept.days["2026-05-31"].rounds) == ({"a": 3}, 11)


def another_copy(script):
    """A process with its `profiles` open. It runs the script once it is sent a line."""
    opening = """
from game.player.profiles.store import Profiles
from game.player.settings import Settings
profiles = Profiles(Settings)
print(flush=True)
input()
"""
    command = [sys.executable, "-c", opening + dedent(script)]
    return Popen(command, cwd=ROOT, stdin=PIPE, stdout=PIPE, text=True)


def test_two_copies_lose_none_of_each_others_changes():
    learning = """
        for number in range(30):
            profiles.record_lesson(f"%s-{number}")
        assert not profiles.troubles
    """
    with another_copy(learning % "a") as one, another_copy(learning % "b") as other:
        assert [copy.stdout.readline() for copy in (one, other)] == ["\n", "\n"]
        for copy in (one, other):
            print(file=copy.stdin, flush=True)
    assert (one.returncode, other.returncode) == (0, 0)
    assert [len(profile.lessons) for profile in opened().all.values()] == [60]


def test_a_copy_that_dies_in_the_middle_of_a_change_keeps_nobody_waiting(monkeypatch):
    monkeypatch.setattr("game.content.writing.LOCK_SECONDS", 0)
    stuck = "profiles.change(profiles.current_id, lambda _: (print('in', flush=True), input()))"
    profiles = opened()
    with another_copy(stuck) as copy:
        print(file=copy.stdin, flush=True)
        assert [copy.stdout.readline() for _ in range(2)] == ["\n", "in\n"]
        profiles.record_lesson("first")
        assert ["locked" in trouble for trouble in profiles.troubles] == [True]
        copy.kill()
    profiles.record_lesson("second")
    assert (profiles.troubles, opened().current.lessons) == ([], ["first", "second"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"format": 1, "kind": "profile", "na', "damaged"),
        ('{"format": 1, "kind": "profile", "stars": {"a": 7}}', "damaged (stars.a)"),
        ('{"format": 99, "kind": "profile"}', "newer Hairpin"),
    ],
)
def test_a_file_that_cannot_be_read_is_reported_and_kept(home, text, said):
    running = opened()
    running.record_lesson("first")
    (path := home / "profiles/player-1.json").write_text(text)
    for profiles in (running, opened()):
        profiles.record_lesson("second")
        assert [said in trouble and path.name in trouble for trouble in profiles.troubles] == [True]
    assert path.read_text() == text
    assert opened().current.lessons == ["second"]


def test_what_cannot_be_stored_holds_and_is_stored_later(home):
    (home / "profiles").write_text("in the way")
    profiles = opened()
    profiles.record_stars("a", 2)
    assert profiles.current.stars == {"a": 2}
    assert "not being saved" in profiles.troubles[0]
    (home / "profiles").unlink()
    profiles.record_stars("b", 1)
    assert (opened().current.stars, profiles.troubles) == ({"a": 2, "b": 1}, [])


def test_keys_of_a_later_hairpin_survive_a_change(home):
    (home / "profiles").mkdir()
    path = Path(shutil.copy(FIXTURES / "format-1/profile.json", home / "profiles"))
    path.write_text(json.dumps({**json.loads(path.read_text("utf-8")), "hat": "red"}))
    opened().record_lesson("joyride")
    assert json.loads(path.read_text())["hat"] == "red"


def test_a_removed_profile_does_not_come_back_through_another_copy():
    ours = opened()
    added = ours.add("Ada")
    theirs = opened(players=[added])
    ours.remove(added)
    theirs.record_lesson("joyride")
    assert list(opened().all) == ["player-1"]
