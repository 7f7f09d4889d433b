from array import array
from itertools import pairwise
from pathlib import Path

import pytest

from game.content import sounds
from game.formats import limits
from tests.mods.samples import loaded

SOUNDS = sorted((Path(__file__).parent / "sounds").iterdir())


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: path.name)
def test_an_ordinary_sound_is_decoded_to_its_tone(path):
    left = array("h", sounds.samples_of(path))[:: sounds.CHANNELS]
    least = max(left) / 4
    loud = [index for index, sample in enumerate(left) if abs(sample) > least]
    rises = sum(left[a] < 0 < left[b] for a, b in pairwise(loud))
    assert rises * sounds.RATE / (loud[-1] - loud[0]) == pytest.approx(440, rel=0.1)


def test_the_window_plays_each_kind(driver):
    speaker = driver.window._speaker
    for path in SOUNDS:
        speaker.play(path, 0)
        assert speaker._sounds[path].get_length() > 0.04


def test_a_mods_mp3_replaces_a_shipped_sound(make_mod):
    mod = make_mod("a", {"content/sounds/Card.MP3": ""})
    assert loaded(mod).library.files("sounds")["card"].is_relative_to(mod)


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("card.wav", b"RIFF\0\0\0\0WAVE", "error: this sound cannot be played"),
        ("card.mp3", b"", "error: this sound"),
        ("card.ogg", b"OggS" + bytes(24) + b"OpusHead", "it is Opus"),
        ("card.m4a", b"", "warning: this file is ignored; save it as WAV"),
    ],
)
def test_check_reports_a_sound_that_cannot_be_played(make_mod, run, name, data, words):
    mod = make_mod("a", {f"content/sounds/{name}": ""})
    (mod / "content/sounds" / name).write_bytes(data)
    (line,) = run("check", mod).out.splitlines()
    assert f"{name}:1:1: " in line
    assert words in line


def test_check_takes_a_sound_by_itself_and_limits_its_length(run, monkeypatch):
    assert run("check", SOUNDS[0]).out == "1 file is fine.\n"
    monkeypatch.setattr(limits, "SOUND_SECONDS", 0)
    assert "shorten it" in run("check", SOUNDS[0]).out
