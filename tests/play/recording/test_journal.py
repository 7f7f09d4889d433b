import gzip
import json

import pytest

from game.api import Chance
from game.formats import limits
from game.formats.stored import Unreadable
from game.play.recording.match_file import read_match
from game.play.recording.saves import Autosave
from game.play.recording.writing import write_match
from tests.play.recording.test_recording import FIXTURES, begin, classic, random_step, reopened
from tests.support import first_track_of


def played(steps, track=None):
    """An autosave, and its bytes after each step."""
    autosave, chance = Autosave(begin(track or first_track_of("joyride"))), Chance(1)
    versions = []
    for _ in range(steps):
        autosave.recording.act(*random_step(autosave.recording.match, chance))
        autosave.write()
        versions.append(autosave.path.read_bytes())
    return autosave, versions


def test_an_autosave_only_grows_at_its_end():
    _, versions = played(20)
    assert all(map(bytes.startswith, versions[1:], versions))


def test_a_last_step_that_is_cut_off_anywhere_loses_that_step_alone():
    autosave, (*_, before, whole) = played(6, classic())
    cuts = [whole[:end] for end in range(len(before) + 1, len(whole))]
    for spoilt in [*cuts, before + bytes(40), cuts[20] + bytes(len(whole) - len(cuts[20]))]:
        autosave.path.write_bytes(spoilt)
        assert read_match(autosave.path).cut_off
        assert reopened(autosave.path).match.state == autosave.recording.match_at(6).state


def test_a_whole_save_that_is_cut_short_loses_only_its_last_step(home):
    autosave, _ = played(6)
    write_match(autosave.recording, path := home / "game")
    path.write_bytes(path.read_bytes()[:-10])
    assert reopened(path).match.state == autosave.recording.match_at(6).state


def test_damage_before_the_end_is_reported_and_not_taken_for_a_shorter_match():
    autosave, versions = played(6)
    spoilt = bytearray(versions[-1])
    spoilt[len(versions[2]) - 6] ^= 1
    autosave.path.write_bytes(spoilt)
    with pytest.raises(Unreadable, match="damaged"):
        read_match(autosave.path)


def test_an_undo_is_saved_even_if_other_steps_come_before_the_next_write():
    autosave, _ = played(8)
    recording = autosave.recording
    recording.rewind(5)
    autosave.write()
    assert reopened(autosave.path).match.state == recording.match.state
    recording.rewind(3)
    for seed in range(4):
        recording.act(*random_step(recording.match, Chance(seed)))
    autosave.write()
    assert reopened(autosave.path).match.state == recording.match.state


def test_an_autosave_that_was_deleted_is_written_anew():
    autosave, _ = played(3)
    autosave.path.unlink()
    autosave.write()
    assert len(read_match(autosave.path).steps) == 4


def test_whatever_is_written_opens_however_far_past_the_limits(monkeypatch, home):
    monkeypatch.setattr(limits, "SAVE_BYTES", 1000)
    monkeypatch.setattr(limits, "SAVE_VALUES", 100)
    autosave, _ = played(10, classic())
    recording = autosave.recording
    recording.match.state.scene.props["dull"] = [[]] * 200_000
    recording.act(*random_step(recording.match, Chance(1)))
    autosave.write()
    write_match(recording, home / "whole")
    for path in (autosave.path, home / "whole"):
        assert reopened(path).match.state == recording.match.state


def test_a_long_save_of_format_1_is_no_longer_too_large(monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", 1000)
    assert reopened(FIXTURES / "format-1/crash-cup-race-replay.hairpin").match.finished


def test_a_save_of_format_1_that_was_unpacked_and_indented_opens(home):
    data = json.loads(gzip.decompress((FIXTURES / "format-1/joyride-save.hairpin").read_bytes()))
    (home / "game").write_text(json.dumps(data, indent=2))
    assert len(reopened(home / "game").steps) == len(data["steps"])


def test_a_joyride_replay_of_format_1_is_followed_event_by_event():
    replay = reopened(FIXTURES / "format-1/joyride-replay.hairpin")
    steps = map(replay.events_with_states, range(len(replay.steps)))
    moves = [(e, match) for step in steps for e, match in step if e.type == "car_moved"]
    assert len(moves) > 100
    assert all(match.pose(event.seat).front == event.front for event, match in moves)
