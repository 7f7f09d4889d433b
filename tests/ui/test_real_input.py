"""The command itself, in its own process, with events that come from the X server."""

import ctypes
import ctypes.util
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from game.editor.starters import new_track
from game.formats.stored import Unreadable
from game.play.recording.folders import AUTOSAVES, NAMED, stored_in
from game.play.recording.match_file import read_match
from tests.support import ROOT, on_linux, shipped

pytestmark = on_linux
PATIENCE = 120
CLASSIC = "grand-prix/classic"


def set_density(display, dpi):
    """pyglet reads it from the root window's RESOURCE_MANAGER, and from nowhere else."""
    x11 = ctypes.CDLL(ctypes.util.find_library("X11"))
    x11.XOpenDisplay.restype, x11.XDefaultRootWindow.restype = ctypes.c_void_p, ctypes.c_ulong
    server, text = ctypes.c_void_p(x11.XOpenDisplay(display.encode())), b"Xft.dpi: %d\n" % dpi
    root, resource_manager, string = map(ctypes.c_ulong, (x11.XDefaultRootWindow(server), 23, 31))
    x11.XChangeProperty(server, root, resource_manager, string, 8, 0, text, len(text))
    x11.XCloseDisplay(server)


class Desktop:
    def __init__(self, display):
        self.environment = {**os.environ, "DISPLAY": display}

    def run(self, *command):
        words = list(map(str, command))
        return subprocess.check_output(words, env=self.environment, timeout=PATIENCE, text=True)

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    @contextmanager
    def hairpin(self, *arguments):
        """Yields its window's id, and ends with a kill."""
        command = [sys.executable, "-m", "game", *arguments]
        with (
            tempfile.NamedTemporaryFile() as errors,
            subprocess.Popen(command, cwd=ROOT, env=self.environment, stderr=errors) as game,
        ):
            try:
                found = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Hairpin")
                self.xdotool("windowfocus", window := found.split()[0])
                yield window
                # Before the kill, of which Python 3.14's resource tracker complains.
                assert (game.poll(), Path(errors.name).read_text()) == (None, "")
            finally:
                game.send_signal(signal.SIGKILL)

    def repeat_until(self, done, *arguments):
        deadline = time.monotonic() + PATIENCE
        while not done() and time.monotonic() < deadline:
            self.xdotool(*arguments)
            time.sleep(0.3)


@contextmanager
def private_screen(size="1920x1080", dpi=96):
    """Other tests' windows must not take this one's clicks."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            set_density(display, dpi)
            yield Desktop(display)
        finally:
            server.terminate()


def cards_played():
    with suppress(IndexError, Unreadable):
        steps = read_match(stored_in(AUTOSAVES)[0]).steps
        return [step.action["play"] for step in steps if step.seat == 0]
    return []


@pytest.mark.parametrize(
    ("screen", "dpi", "opens_at"),
    [
        ("1920x1200", 96, "1280x720"),
        ("2600x1700", 192, "2560x1440"),
        ("1920x1080", 144, "1653x930"),
    ],
)
def test_the_window_fits_at_its_scale_takes_real_input_after_a_resize_and_survives_a_kill(
    driver, screen, dpi, opens_at
):
    x, y = driver.play("grand-prix/classic").centre_of("card-5")
    for path in stored_in(AUTOSAVES):
        path.unlink()
    with private_screen(screen, dpi) as desktop, desktop.hairpin("play", CLASSIC) as window:
        assert f"Geometry: {opens_at}" in desktop.xdotool("getwindowgeometry", window)
        desktop.xdotool("windowsize", "--sync", window, 1920, 1080)
        click = ("mousemove", "--window", window, int(x * 1.5), int(y * 1.5), "click", 1)
        desktop.repeat_until(cards_played, *click)
        desktop.repeat_until(lambda: cards_played()[1:], "key", "2")
    assert cards_played() == [5, 2]


def test_the_top_row_plays_cards_on_azerty_and_shift_tab_goes_back():
    with private_screen() as desktop:
        desktop.run("setxkbmap", "fr")
        with desktop.hairpin("play", CLASSIC):
            for count, code in enumerate((13, 11)):  # they type ' and é
                desktop.repeat_until(lambda count=count: cards_played()[count:], "key", code)
            assert cards_played() == [4, 2]
            # From Play on, back past Leave, Start again, Settings and Help, to Save.
            # Shift comes up first, so that Tab's release bears another symbol than its press.
            back = ("keydown", 50, "keydown", 23, "keyup", 50, "keyup", 23)
            desktop.xdotool("key", "Escape", *back * 5, "key", "Return", "key", "Return")
            desktop.repeat_until(lambda: stored_in(NAMED), "key", "Shift_L")
    assert [path.stem for path in stored_in(NAMED)] == ["Classic Grand Prix"]


def test_ctrl_s_saves_on_a_russian_layout(home):
    path = new_track(shipped(), shipped().library.files("tracks")[CLASSIC], "Mine")
    with private_screen() as desktop:
        desktop.run("setxkbmap", "ru")
        with desktop.hairpin("edit", path):
            written = path.stat().st_mtime_ns
            save = ("keydown", 37, "key", 39, "keyup", 37)
            desktop.repeat_until(lambda: path.stat().st_mtime_ns != written, *save)
    assert path.stat().st_mtime_ns != written
