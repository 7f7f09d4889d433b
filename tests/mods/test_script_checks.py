"""Scripts of a whole game, loops that never end, and handlers that can never fire."""

import re
from pathlib import Path

import pytest

from game.content.frozen import freeze, thaw
from game.engine.faults import ScriptFault
from game.formats.problems import BadInput, Problems
from game.play.recording.match_file import read_match
from tests.mods.samples import (
    COUNTER,
    beach,
    document,
    loaded,
    messages,
    play_cards,
    road,
    scripted,
)
from tests.support import new_match

LOOPS = {
    "plain": "while True: pass",
    "catching": "while True: quietly()",
    "bare except": "while True:\n            try: sum(range(999))\n            except: pass",
    "sleeping": "while True: __import__('time').sleep(0.01)",
}
QUIETLY = "\n\ndef quietly():\n    try: sum(range(999))\n    except BaseException: pass\n"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("game.engine.scripts.time_limit.SECONDS", 0.05)


def game_scripts(*scripts):
    patch = document("patch", target="games/grand-prix", add={"scripts": list(scripts)})
    track = road(tokens=[{"type": "mud", "at": 3}])
    return {"count.py": COUNTER, "content/patches/a.yaml": patch, "content/tracks/road.yaml": track}


def test_scripts_of_a_game_run_on_its_tracks_each_with_its_own_state(make_mod):
    files = game_scripts("count.py", {"script": "count.py", "properties": {"step": 5}})
    loader = loaded(make_mod("a", files), trust=True)
    play_cards(match := new_match(thaw(freeze(loader.track("a/road")), loader), 2), 3, 1)
    assert list(match.state.scene.props.values()) == [{"hits": 1}, {"hits": 5}]
    assert list(loader.track("grand-prix/classic").scripts) == ["a/count.py"]
    assert not loader.track("crash-cup/rumble-rage").scripts


@pytest.mark.parametrize(
    ("entry", "said"), [("lost.py", 'no Python file "lost.py"'), ({}, '"script" is missing')]
)
def test_a_faulty_script_of_a_game_is_an_error_in_the_patch(make_mod, entry, said):
    assert re.search(
        f"a.yaml:4:.*{said}", messages(loaded(make_mod("a", game_scripts(entry))), "a")
    )


def test_a_script_of_a_game_does_not_run_without_trust(make_mod, tripwire):
    files = game_scripts("count.py") | {"count.py": tripwire.code + COUNTER}
    with pytest.raises(BadInput, match='the mod "a" is new or changed'):
        play_cards(new_match(loaded(make_mod("a", files)).track("grand-prix/classic"), 2), 1, 2)
    assert not tripwire.ran


@pytest.mark.parametrize("loop", LOOPS)
def test_an_endless_loop_is_stopped_with_its_file_and_line(make_mod, impatient, loop):
    code = COUNTER.replace("self.hits += self.step", LOOPS[loop]) + QUIETLY
    match = new_match(loaded(make_mod("a", scripted(code)), trust=True).track("a/road"), 2)
    with pytest.raises(ScriptFault, match=r"rock.py:1\d:1.*a loop that never ends"):
        play_cards(match, 3, 1)


def test_after_an_endless_loop_the_window_saves_the_match_and_plays_on(driver, make_mod, impatient):
    code = COUNTER.replace("self.hits += self.step", LOOPS["plain"])
    driver.play(
        loaded(make_mod("a", scripted(code)), trust=True).track("a/road"), ["human", "random"]
    )
    driver.key("3")
    driver.settle()
    assert "rock.py:10:1" in " ".join(driver.texts)
    assert len(read_match(driver.match_screen.host.autosave.path).steps) == 2
    driver.click("switch-off")
    driver.settle()
    driver.key("3")
    assert driver.settle().match.state.round == 2


@pytest.mark.parametrize(
    ("handler", "said"),
    [
        ('@on("car_moved")', "never comes from this one; add anywhere=True"),
        ('@on("beast_moved")', "never comes from this one"),
        ('@on("token_removed")', "never comes from this one"),
        ('@on("car_blocked")', 'Joyride never emits "car_blocked"'),
        ('@on("before_damag")', 'did you mean "before_damage"'),
        ('@on("car_moved", anywhere=True)', None),
        ('@on("before_damage")', None),
        ('@on("token_entered")', None),
        ('@on("token_entered")\n    @on("car_blocked")', None),
    ],
)
def test_a_handler_that_can_never_fire_is_a_warning(make_mod, handler, said):
    track = beach(token_types={"pad": {"script": "a.py"}}, tokens=[{"type": "pad", "at": [20, 20]}])
    files = {"a.py": COUNTER.replace('@on("car_blocked")', handler), "content/tracks/b.yaml": track}
    loaded(make_mod("a", files), trust=True).track("a/b", warnings := Problems())
    assert [said in str(each) and "a.py:8:1" in str(each) for each in warnings] == [True] * bool(
        said
    )


@pytest.mark.parametrize("sensor", [True, False])
@pytest.mark.parametrize("signal", ["body_hit", "area_entered", "area_left"])
def test_only_a_sensor_is_entered_and_only_a_solid_is_hit(make_mod, signal, sensor):
    pad = {"script": "a.py", "body": {"sensor": sensor}}
    track = document(
        "track",
        name="T",
        ruleset="rumble-rage",
        map="square-arena",
        token_types={"pad": pad},
        tokens=[{"type": "pad", "at": [200, 200]}],
    )
    files = {"a.py": COUNTER.replace("car_blocked", signal), "content/tracks/t.yaml": track}
    loaded(make_mod("a", files), trust=True).track("a/t", warnings := Problems())
    assert any("never comes" in str(each) for each in warnings) == (
        sensor == (signal == "body_hit")
    )


def test_a_property_with_no_type_is_told_how_to_get_one(make_mod):
    code = "from game.api import Script\n\nclass Pad(Script):\n    hits = 0\n"
    with pytest.raises(BadInput, match='"hits" needs a type, as in "hits: int = 0"'):
        loaded(make_mod("a", scripted(code)), trust=True).track("a/road")


def test_a_shipped_track_that_waits_for_a_mod_says_how_to_play_without_it():
    example = Path(__file__).parents[2] / "examples" / "mods" / "homing-missile"
    with pytest.raises(BadInput, match="hairpin mods disable homing-missile"):
        loaded(example).track("joyride/fragile-freeway").require_trust()


def test_a_handler_that_takes_no_event_is_a_warning(make_mod):
    mod = make_mod("a", scripted(COUNTER.replace("self, event", "self")))
    loaded(mod, trust=True).track("a/road", warnings := Problems())
    assert "give it (self, event)" in str(*warnings)


def test_a_script_for_another_game_is_an_error(make_mod):
    code = "from game.api.joyride import *\n\nclass Pad(JoyrideScript): pass\n"
    with pytest.raises(BadInput, match="is a script for joyride, not for Grand Prix"):
        loaded(make_mod("a", scripted(code)), trust=True).track("a/road")
