import time
from functools import partial

import pytest

from game.formats.problems import BadInput
from game.mods.loading import Launch, load_mods
from game.play.background import Job
from tests.mods.samples import MODS


def ruleset_of(track, loader, report):
    report("looking")
    return loader.track(track).ruleset.id


def for_ever(loader, report):
    while True:
        report("still here")
        time.sleep(0.01)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_work_has_the_mods_and_the_trust_of_the_window():
    loader = load_mods(Launch((str(MODS / "racetrack"),), trust=True))
    job = Job(partial(ruleset_of, "racetrack/kidney"), loader)
    wait_until(lambda: job.done)
    assert (job.progress, job.result()) == ("looking", "racetrack")


def test_what_the_work_raises_is_raised_by_its_result():
    job = Job(partial(ruleset_of, "nowhere"), load_mods())
    wait_until(lambda: job.done)
    with pytest.raises(BadInput, match='unknown track "nowhere"'):
        job.result()


def test_cancelling_ends_the_process():
    job = Job(for_ever, load_mods())
    wait_until(lambda: job.progress)
    job.cancel()
    wait_until(lambda: job._process.poll() is not None)
    assert not job.done
