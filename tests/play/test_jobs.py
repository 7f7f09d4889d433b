"""Jobs give their results in order, and can be stopped or fail at any moment."""

import multiprocessing
import os
import time
from contextlib import closing

import pytest

from game.engine.rules.generating import ImpossibleBrief
from game.formats.problems import BadInput, ContentError, Place, Problem
from game.play.jobs import spread

LARGER_THAN_A_PIPE = bytes(2_000_000)
PROBLEM = Problem(Place("road.yaml", 3), "error", "no such token")


def echo(prepared, item):
    return item


def slow_on_evens(prepared, item):
    time.sleep(0.02 * (item % 2 == 0))
    return item


def divide(prepared, item):
    return 6 // item


def vanish(prepared, item):
    os._exit(1)


def give_up(prepared, item):
    raise ImpossibleBrief("there is no room")


def refuse():
    raise ContentError([PROBLEM])


@pytest.mark.parametrize("items", [0, 1, 30])
def test_results_come_in_order(items):
    assert list(spread(dict, slow_on_evens, range(items), 3)) == list(range(items))


def test_jobs_stop_while_large_messages_are_half_sent():
    others = multiprocessing.active_children()
    for _ in range(5):
        with closing(spread(dict, echo, [LARGER_THAN_A_PIPE] * 40, 2)) as results:
            assert next(results) == LARGER_THAN_A_PIPE
    assert multiprocessing.active_children() == others


def test_an_error_comes_in_its_turn_with_its_traceback():
    results = spread(dict, divide, [1, 2, 0, 3], 2)
    assert [next(results), next(results)] == [6, 3]
    with pytest.raises(RuntimeError, match=r"(?s)ZeroDivisionError.*in divide"):
        next(results)


def test_an_error_in_preparing_is_told_as_it_is():
    with pytest.raises(BadInput) as raised:
        list(spread(refuse, echo, range(3), 2))
    assert str(raised.value) == str(PROBLEM)


def test_an_impossible_brief_stays_one():
    with pytest.raises(ImpossibleBrief, match="there is no room"):
        list(spread(dict, give_up, range(3), 2))


def test_a_job_that_is_killed_is_named():
    with pytest.raises(BadInput, match="a job was stopped from outside"):
        list(spread(dict, vanish, range(3), 2))
