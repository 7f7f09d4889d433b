import json

import pytest

from game.api import Chance
from game.engine.faults import ScriptFault
from game.engine.scripts import time_limit
from game.play.bots.process import BotProcess
from game.play.recording.match_file import read_match
from game.play.recording.recording import Recording
from game.play.seats import absent_bots, bot_action
from game.ui.screens.match.loading import open_save
from tests.mods.samples import MODS, loaded
from tests.support import new_match, shipped_track

RIVALS = ("--mod", MODS / "rivals", "--trust")
SIMULATE = ("simulate", "grand-prix/classic", "--games", 2, "--players")
BOT = """\
from game.api import bot
from game.api.grand_prix import Play
def inner():
    return {}
@bot("bully")
def bully(view, seat, chance):
    return inner()
"""


@pytest.fixture
def bot_mod(make_mod):
    return lambda answer: make_mod("own", {"main.py": BOT.format(answer)}, script="main.py")


def said(ran):
    """Without the box that a usage error is drawn in."""
    return " ".join(ran.err.replace("│", " ").split())


@pytest.mark.parametrize(
    "track", ["grand-prix/classic", "crash-cup/rumble-rage", "joyride/crater-circuit"]
)
def test_a_bot_for_any_ruleset_acts_legally_in_each(track):
    match = new_match(loaded(MODS / "rivals", trust=True).track(track), 2)
    seat = match.deciding()[0]
    assert match.refusal(seat, bot_action(match, seat, "rivals/greedy", Chance(1))) is None


def test_bots_go_by_their_short_or_their_full_id_in_every_job(run):
    players = ("--players", "Bully,rivals/greedy", "--games", 4, "--jobs", 2, "--json")
    result = json.loads(run("tournament", "grand-prix/classic", *players, *RIVALS).out)
    assert [row["player"] for row in result["players"]] == ["rivals/bully", "rivals/greedy"]


def test_a_name_that_is_unclear_or_for_another_game_is_refused(run, bot_mod):
    twice = run(*SIMULATE, "bully,easy", *RIVALS, "--mod", bot_mod("Play(1)"))
    assert "use own/bully or rivals/bully" in said(twice)
    elsewhere = run("simulate", "crash-cup/rumble-rage", "--players", "bully,easy", *RIVALS)
    assert 'plays only the ruleset "grand-prix"' in said(elsewhere)


def test_a_bot_does_not_run_without_trust(run, make_mod, tripwire):
    mod = make_mod("own", {"main.py": tripwire.code + BOT.format("1")}, script="main.py")
    ran = run(*SIMULATE, "bully,easy", "--mod", mod)
    assert (ran.code, tripwire.ran) == (2, False)
    assert "hairpin mods trust" in said(ran)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("1 / 0", 'main.py:4:1: error: the mod "own" failed with ZeroDivisionError'),
        ("None", "a bot that returned None"),
        ("Play(9)", "Card 9 is not in this hand"),
        ("sum(0 for _ in iter(int, 1))", "main.py:4:1: error"),
    ],
)
def test_a_bots_fault_names_its_file_and_line(run, bot_mod, monkeypatch, answer, message):
    monkeypatch.setattr(time_limit, "SECONDS", 0.3)
    ran = run(*SIMULATE, "bully,easy", "--mod", bot_mod(answer), "--trust")
    assert (ran.code, message in ran.err, "Traceback" in ran.err) == (1, True, False)


def test_traceback_shows_the_whole_trace_once(run, bot_mod):
    ran = run(*SIMULATE, "bully,easy", "--mod", bot_mod("1 / 0"), "--trust", "--traceback")
    assert [ran.err.count(text) for text in ("Traceback", "in bully", "in inner")] == [1, 1, 1]


def test_traceback_shows_it_once_when_every_job_fails(run, bot_mod):
    flags = ("--mod", bot_mod("1 / 0"), "--trust", "--traceback", "--jobs", 2)
    ran = run(*SIMULATE, "bully,easy", *flags)
    assert [ran.err.count(text) for text in ("in bully", "in inner")] == [1, 1]


def test_traceback_also_shows_a_mod_that_fails_as_it_loads(run, make_mod):
    mod = make_mod("own", {"main.py": "def deep():\n    1 / 0\ndeep()\n"}, script="main.py")
    assert "in deep" in run("list", "--mod", mod, "--trust", "--traceback").err


def test_a_bot_thinks_in_the_bots_process_with_the_code_that_was_trusted(bot_mod):
    mod = bot_mod("Play(6) if __import__('sys').argv == ['-c'] else Play(1)")
    match, think = new_match(loaded(mod, trust=True).track("grand-prix/classic"), 2), BotProcess()
    (mod / "main.py").write_text("changed")
    assert think(match, 0, "own/bully", Chance(1)).result(120).card == 6
    loaded(bot_mod("1 / 0"), trust=True)
    with pytest.raises(ScriptFault, match="ZeroDivisionError"):
        think(match, 0, "own/bully", Chance(1)).result(120)


def test_a_save_opens_without_its_bots_mod_and_says_so(run, tmp_path):
    run(*SIMULATE, "bully,easy", "--record", tmp_path / "games", *RIVALS)
    path = next((tmp_path / "games").iterdir())
    recording = Recording.restore(read_match(path), path, loaded())
    (sentence,) = absent_bots(recording.track.ruleset, recording.seats)
    assert 'The bot "Bully" needs the mod "rivals"' in sentence
    match = new_match(shipped_track("grand-prix/classic"), 2)
    stand_in, normal = (bot_action(match, 0, bot, Chance(1)) for bot in ("rivals/bully", "normal"))
    assert stand_in == normal


def test_a_scenario_names_a_bot_that_is_not_there(run, tmp_path):
    text = (MODS / "rivals/scenarios/the-bully-aims-at-a-rival.yaml").read_text()
    (path := tmp_path / "s.yaml").write_text(text.replace("bot: bully", "bot: hart"))
    assert (
        's.yaml:7:5: error: "hart" cannot play here; did you mean "hard"?' in run("check", path).out
    )


def test_a_bot_is_seated_in_the_set_up_screen_and_its_save_outlives_its_mod(driver, run):
    run("mods", "install", MODS / "rivals", "--trust")
    driver.menu().click("track-grand-prix/classic").click("seat-1-named")
    driver.click("start").settle().click("card-1").settle()
    assert "Bully" in driver.texts
    path = driver.match_screen.host.autosave.path
    run("mods", "remove", "rivals")
    open_save(driver.menu().app, path)
    driver.tick()
    assert any("A normal bot stands in" in text for text in driver.texts)
    driver.key("escape").settle().click("card-2").settle()
    assert driver.match.state.round == 3
