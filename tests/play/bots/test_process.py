import os
import shutil
import time

import pytest

from game.api import Chance
from game.engine.faults import ScriptFault
from game.formats.problems import BadInput
from game.play.bots.process import BotProcess
from game.play.seats import bot_action
from game.testing import load_track
from tests.support import EXAMPLES, SHIPPED_RULESETS, first_track_of, new_match

PATIENCE = 120


@pytest.fixture(scope="module")
def bots():
    return BotProcess()


def with_bot(tmp_path, body):
    """Racetrack, whose `easy` bot runs this line first."""
    mod = shutil.copytree(EXAMPLES / "mods/racetrack", tmp_path / "racetrack")
    with (mod / "bot.py").open("a") as file:
        file.write("\nimport os\nusual = bot\ndef bot(*given, foresight):\n")
        file.write(f"    if foresight == 1:\n        {body}\n")
        file.write("    return usual(*given, foresight=foresight)\n")
    return new_match(load_track("racetrack/kidney", mod), 1)


def agrees(bots, match, steps):
    for step in range(steps):
        seat = match.deciding()[0]
        action = bots(match, seat, "normal", Chance(step)).result(PATIENCE)
        assert action == bot_action(match, seat, "normal", Chance(step))
        match.act(seat, action)


@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
def test_a_bot_decides_there_as_it_would_here(bots, ruleset):
    agrees(bots, new_match(first_track_of(ruleset), 2), 10)


def test_a_bot_sees_scripts_there(bots):
    agrees(
        bots, new_match(load_track("teleporters/wormhole", EXAMPLES / "mods/teleporters"), 2), 20
    )


def test_a_mods_bot_thinks_in_another_process_from_the_code_that_was_trusted(bots, tmp_path):
    match = with_bot(tmp_path, f"print('noise'); assert os.getpid() != {os.getpid()}")
    shutil.rmtree(tmp_path / "racetrack")
    assert bots(match, 0, "easy", Chance(1)).result(PATIENCE) in match.legal_actions(0)


def test_a_bots_fault_names_its_file_and_line(bots, tmp_path):
    with pytest.raises(ScriptFault, match=r"bot.py:\d+.*racetrack.*ZeroDivisionError"):
        bots(with_bot(tmp_path, "1 / 0"), 0, "easy", Chance(1)).result(PATIENCE)


def test_a_process_that_dies_is_reported_and_replaced(bots, tmp_path):
    match = with_bot(tmp_path, "os._exit(3)")
    with pytest.raises(BadInput, match="status 3"):
        bots(match, 0, "easy", Chance(1)).result(PATIENCE)
    agrees(bots, match, 1)


def test_an_endless_thought_that_is_dropped_holds_up_no_other(bots, tmp_path):
    sign = tmp_path / "thinking"
    match = with_bot(tmp_path, f"while True: open({str(sign)!r}, 'w').close()")
    endless = bots(match, 0, "easy", Chance(1))
    while not (sign.exists() or endless.done()):
        time.sleep(0.01)
    assert endless.cancel()
    agrees(bots, match, 1)
