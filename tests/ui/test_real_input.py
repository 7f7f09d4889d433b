"""The command itself, in its own process, with events that come from the X server."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

from game.formats.stored import Unreadable
from game.play.recording.folders import AUTOSAVES, stored_in
from game.play.recording.match_file import read_match
from tests.support import ROOT, on_linux

pytestmark = on_linux
PATIENCE = 120


@contextmanager
def private_screen(dpi):
    """Other tests' windows must not take this one's clicks."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-screen",
        "0",
        "2600x1500x24",
        "-dpi",
        str(dpi),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}"}
        finally:
            server.terminate()


def cards_played():
    with suppress(IndexError, Unreadable):
        steps = read_match(stored_in(AUTOSAVES)[0]).steps
        return [step.action["play"] for step in steps if step.seat == 0]
    return []


@pytest.mark.parametrize("dpi", [96, 192])
def test_real_clicks_and_keys_play_after_a_resize_and_a_kill_loses_nothing(driver, home, dpi):
    x, y = driver.play("grand-prix/classic").centre_of("card-5")
    for path in stored_in(AUTOSAVES):
        path.unlink()
    (home / "resources").write_text(f"Xft.dpi: {dpi}\n")
    command = [sys.executable, "-m", "game", "play", "grand-prix/classic"]
    with private_screen(dpi) as environment:
        environment["XENVIRONMENT"] = str(home / "resources")

        def xdotool(*arguments):
            words = ["xdotool", *map(str, arguments)]
            return subprocess.check_output(words, env=environment, timeout=PATIENCE, text=True)

        def repeat_until(played, *arguments):
            deadline = time.monotonic() + PATIENCE
            while len(cards_played()) < played and time.monotonic() < deadline:
                xdotool(*arguments)
                time.sleep(0.3)

        with subprocess.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.PIPE) as game:
            try:
                window = xdotool("search", "--sync", "--onlyvisible", "--name", "Hairpin").split()[
                    0
                ]
                xdotool("windowsize", "--sync", window, 1920, 1080, "windowfocus", window)
                repeat_until(
                    1, "mousemove", "--window", window, int(x * 1.5), int(y * 1.5), "click", 1
                )
                repeat_until(2, "key", "2")
            finally:
                game.send_signal(signal.SIGKILL)
            assert game.stderr.read() == b""
    assert cards_played() == [5, 2]
