"""Scripts hear signals, keep state, fail politely and reload."""

import json
import pickle
import shutil

import pytest
from pydantic import TypeAdapter

from game.art.still import still
from game.content.frozen import awaiting_trust, freeze, missing_code, thaw
from game.engine.faults import ScriptFault
from game.engine.layouts import LAYOUTS
from game.engine.rules.ruleset import RULESETS
from game.formats.problems import BadInput, Problems
from tests.mods.samples import COUNTER, MODS, loaded, messages, play_cards, road, scripted
from tests.support import new_match

FAILING = COUNTER.replace("self.hits += self.step", "{}")


@pytest.fixture
def race(make_mod):
    def race(code, **placement):
        return new_match(
            loaded(make_mod("a", scripted(code, **placement)), trust=True).track("a/road"), 2
        )

    return race


@pytest.fixture
def racetrack(tmp_path):
    """A copy to tamper with."""
    return shutil.copytree(MODS / "racetrack", tmp_path / "racetrack")


def hits(match, name="rock"):
    return match.state.scene[name].props.get("script", {}).get("hits", 0)


def rewrite(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_properties_are_typed_from_yaml_and_are_the_scripts_state(race):
    match = race(COUNTER, properties={"step": "010"})
    play_cards(match, 3, 3)
    assert hits(match) == 20


def test_a_wrong_property_is_an_error_at_its_place(race):
    with pytest.raises(BadInput, match=r'road.yaml:6:\d+: error: unknown key "stpe"; did you mean'):
        race(COUNTER, properties={"stpe": 2})


def test_a_missing_property_is_an_error_at_the_token(race):
    with pytest.raises(BadInput, match=r'road.yaml:6:10: error: "step" is missing'):
        race(COUNTER.replace("step: int = 1", "step: int"))


def test_a_token_hears_only_its_own_signals_unless_it_asks_for_all(make_mod):
    for code, heard in ((COUNTER, 0), (COUNTER.replace('ked")', 'ked", anywhere=True)'), 1)):
        files = scripted(code)
        files["content/tracks/road.yaml"] = road(tokens=[{"type": "rock", "at": n} for n in (3, 5)])
        match = new_match(loaded(make_mod("a", files), trust=True).track("a/road"), 2)
        play_cards(match, 3, 1)
        assert (hits(match), hits(match, "rock-2")) == (1, heard)


def test_a_tracks_script_is_made_ready_and_hears_everything(make_mod):
    code = COUNTER + "\n    def ready(self):\n        self.hits = 100\n"
    track = road(script="rock.py", properties={"step": 5}, tokens=[{"type": "mud", "at": 3}])
    mod = make_mod("a", {"rock.py": code, "content/tracks/road.yaml": track})
    match = new_match(loaded(mod, trust=True).track("a/road"), 2)
    play_cards(match, 3, 1)
    assert match.state.scene.props == {"script": {"hits": 105}}


def test_a_token_that_the_rules_place_has_its_script(make_mod):
    files = scripted(COUNTER.replace("car_blocked", "obstacle_placed"))
    house = {"rules": {"movable_obstacles": ["rock"]}, "options": {"obstacles": "random"}}
    files["content/tracks/road.yaml"] = road(**house)
    assert hits(new_match(loaded(make_mod("a", files), trust=True).track("a/road"), 2)) == 1


def test_a_misspelt_signal_is_a_warning(make_mod):
    warnings, mod = Problems(), make_mod("a", scripted(COUNTER.replace("blocked", "bloked")))
    loaded(mod, trust=True).track("a/road", warnings)
    assert [str(warning) for warning in warnings] == [
        f'{mod / "rock.py"}:8:1: warning: nothing emits "car_bloked"; did you mean "car_blocked"?'
    ]


def test_state_goes_with_copies_and_saves(race):
    match = race(COUNTER)
    play_cards(trial := match.copy(), 3, 1)
    assert (hits(match), hits(trial)) == (0, 1)
    states = TypeAdapter(type(match.state))
    restored = type(match)(match.track, states.validate_json(states.dump_json(trial.state)))
    play_cards(restored, 1, 2)
    restored.state.scene["car-1"].at = 0
    play_cards(restored, 6, 3)
    assert hits(restored) == 2


def test_a_script_moves_things_and_speaks(race):
    match = race(FAILING.format('self.match.move_node(self.node.name, 9); self.say("Hop")'))
    events = [event.to_json() for event in play_cards(match, 3, 4)]
    assert {"type": "node_moved", "node": "rock", "start": 3, "end": 9} in events
    assert {"type": "announced", "text": "Hop", "at": 9} in events


@pytest.mark.parametrize(
    ("line", "number", "cause"),
    [
        ("1 / 0", 10, "ZeroDivisionError"),
        ("self.scene['nobody']", 10, "KeyError"),
        ("raise SystemExit", 10, "SystemExit"),
        ("self.unheard_of = 1", 10, "unheard_of"),
        ("self.hits = 'many'", 8, "valid integer"),
        ("self.match.emit(event)", 10, "set each other off"),
    ],
)
def test_a_fault_names_the_mod_file_and_line(race, line, number, cause):
    with pytest.raises(ScriptFault) as raised:
        play_cards(race(FAILING.format(line)), 3, 1)
    for fault in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert f'rock.py:{number}:1: error: the mod "a" failed' in str(fault)
        assert (cause in str(fault), fault.script) == (True, "a/rock.py")


@pytest.mark.parametrize(
    ("code", "said"), [("\nx = (\n", "rock.py:1:1.*SyntaxError"), ("x = 1", "exactly one")]
)
def test_a_script_that_cannot_load_spoils_only_its_tracks(make_mod, code, said):
    loader = loaded(make_mod("a", scripted(code)), trust=True)
    with pytest.raises(BadInput, match=said):
        loader.track("a/road")
    assert loader.track("grand-prix/classic")


def test_a_match_goes_on_with_a_script_switched_off(race):
    match = race(FAILING.format("1 / 0"))
    match = match.on(match.track.without_script("a/rock.py"))
    assert "car_blocked" in [event.type for event in play_cards(match, 3, 1)]
    assert missing_code(freeze(match.track)) is None


def test_a_saved_script_reloads_in_a_running_match_and_keeps_its_state(make_mod):
    mod = make_mod("a", scripted(COUNTER))
    loader = loaded(mod, trust=True)
    match, stamp = new_match(loader.track("a/road"), 2), loader.library.stamp()
    play_cards(match, 3, 1)
    rewrite(mod / "rock.py", "+= self.step", "+= 50")
    assert loader.library.stamp() != stamp
    match = match.on(loader.reloaded().rescripted(match.track))
    play_cards(match, 5, 2)
    assert hits(match) == 51


def test_a_frozen_track_names_its_code_and_neither_holds_nor_runs_it(make_mod, run, tripwire):
    mod = make_mod("a", scripted(tripwire.code + COUNTER, properties={"step": 7}))
    frozen = json.loads(json.dumps(freeze(loaded(mod).track("a/road"))))
    assert "import" not in json.dumps(frozen)
    assert missing_code(frozen, loaded()) == 'This match needs the mod "a".'
    assert (awaiting_trust(frozen, loaded()), awaiting_trust(frozen, loaded(mod))) == ([], ["a"])
    assert missing_code(frozen, loaded(mod)) == 'This match needs your trust in the mod "a".'
    assert still(thaw(frozen, loaded(mod))).strokes
    assert not tripwire.ran
    trusting = loaded(mod, trust=True)
    play_cards(match := new_match(thaw(frozen, trusting), 2), 3, 1)
    assert (missing_code(frozen, trusting), hits(match)) == (None, 7)


@pytest.mark.parametrize("change", ["removed", "rewritten", "own layout"])
def test_a_frozen_track_can_be_shown_whatever_became_of_its_ruleset(racetrack, change):
    if change == "own layout":
        paper = 'class Paper(TableLayout):\n    name = "paper"\n\n\nregister(\n'
        rewrite(racetrack / "main.py", "register(\n", paper)
        rewrite(racetrack / "main.py", "layout=TableLayout", "layout=Paper")
        rewrite(racetrack / "content/maps/kidney.yaml", "layout: table", "layout: paper")
    frozen = json.loads(json.dumps(freeze(loaded(racetrack, trust=True).track("racetrack/kidney"))))
    rewrite(racetrack / "course.py", "    grid: int =", "    unheard_of: int\n    grid: int =")
    loader = loaded(racetrack, trust=True) if change == "rewritten" else loaded()
    track = thaw(frozen, loader)
    assert (track.name, len(track.tokens), track.waiting) == ("Kidney Bend", 3, ("racetrack",))
    assert still(track).strokes
    assert 'the mod "racetrack"' in missing_code(frozen, loader)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    )\n)\n", "    )\n)\nraise OSError('no')\n", "main.py:34:1"),
        ('id="racetrack",\n', 'id="grand-prix",\n', 'Hairpin has the ruleset "grand-prix"'),
        ('Game(id="racetrack"', 'Game(id="joyride"', 'Hairpin has the game "joyride"'),
        ("from .race import", "from .nowhere import", "main.py:11:1"),
    ],
)
def test_a_mod_that_fails_halfway_leaves_the_register_as_it_was(
    racetrack, make_mod, old, new, cause
):
    before = dict(RULESETS), dict(LAYOUTS)
    rewrite(racetrack / "main.py", old, new)
    loader = loaded(racetrack, make_mod("z"), trust=True)
    assert (list(loader.code.mods), (RULESETS, LAYOUTS)) == (["z"], before)
    assert cause in messages(loader, "racetrack")


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("file", ["race.py", "bot.py"])
def test_a_fault_in_a_mods_rules_or_bot_ends_a_command_in_one_line(racetrack, run, file, jobs):
    line = {"race.py": "car.trail.append(end)", "bot.py": "chance.shuffle(actions)"}[file]
    rewrite(racetrack / file, line, "1 / 0")
    flags = ("--mod", racetrack, "--trust", "--jobs", jobs, "--games", 2)
    ran = run("simulate", "racetrack/kidney", *flags)
    assert (ran.code, len(ran.err.splitlines())) == (1, 1)
    assert f"{file}:" in ran.err
    assert 'the mod "racetrack" failed with ZeroDivisionError' in ran.err


def test_what_a_mod_prints_does_not_spoil_json(make_mod, run):
    code = 'print("loading")\n' + FAILING.format('print("blocked")')
    flags = ("--mod", make_mod("a", scripted(code)), "--trust", "--json")
    ran = run("simulate", "a/road", "--games", 5, "--players", "random,random", *flags)
    assert json.loads(ran.out)["games"] == 5
    assert ("loading" in ran.err, "blocked" in ran.err) == (True, True)
