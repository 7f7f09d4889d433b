"""When the machine or the user gets in the way, a command ends cleanly and loses nothing."""

import os
import signal
import subprocess
import sys
import time

import pytest

from game.play.recording.match_file import read_match
from tests.support import ROOT, hairpin, on_linux

pytestmark = on_linux
HAIRPIN = [sys.executable, "-m", "game"]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_a_simulation_and_keeps_its_recordings(tmp_path, jobs):
    command = [*HAIRPIN, "simulate", "grand-prix/classic", "--games", "1000000", "--jobs", jobs]
    with subprocess.Popen(
        [*command, "--record", tmp_path / "games"],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        while process.poll() is None and len(list(tmp_path.glob("games/game-*"))) < 3:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        try:
            assert b"Traceback" not in process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert process.returncode == 130
    assert all(read_match(path).winners for path in tmp_path.glob("games/game-*"))


def test_a_closed_pipe_ends_a_command_in_silence():
    reading, writing = os.pipe()
    os.close(reading)
    command = [*HAIRPIN, "show", "grand-prix/classic"]
    done = subprocess.run(command, cwd=ROOT, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""


def test_a_full_disk_is_named():
    with open("/dev/full", "w") as full:
        command = [*HAIRPIN, "show", "grand-prix/classic"]
        done = subprocess.run(command, cwd=ROOT, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "No space left" in done.stderr


def test_a_user_folder_that_cannot_be_written_spoils_only_writing(home):
    # Unlike a lack of rights, this stops root too.
    (home / "file").touch()
    blocked = str(home / "file/hairpin")
    assert hairpin("show", "grand-prix/classic", HAIRPIN_HOME=blocked).returncode == 0
    done = hairpin("new", "grand-prix", HAIRPIN_HOME=blocked)
    assert (done.returncode, "cannot write" in done.stderr) == (1, True)
