import os
import subprocess
import sys

import pytest

from tests.support import ROOT, on_linux

pytestmark = on_linux


def with_closed(streams, *arguments):
    command = ["sh", "-c", f'exec "$@" {streams}', "sh", sys.executable, "-m", "game", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("streams", [">&-", "<&- >&- 2>&-"])
def test_a_command_ends_cleanly_with_closed_streams(streams):
    ran = with_closed(streams, "simulate", "grand-prix/classic", "--games", "2")
    assert (ran.returncode, ran.stderr) == (0, "")


def test_an_error_never_moves_to_the_output_when_its_own_stream_is_closed():
    ran = with_closed("2>&-", "show", "nowhere", "--json")
    assert (ran.returncode, ran.stdout) == (1, "")


def test_an_error_that_nobody_reads_still_exits_with_1():
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([sys.executable, "-m", "game", "show", "none"], cwd=ROOT, stderr=writing)
    os.close(writing)
    assert ran.returncode == 1
