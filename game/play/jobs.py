"""Spreads work over processes, and gives its results in order.

Each process has a pipe of its own, so that it can be stopped at any moment. The standard pools
share their queues, and wait for ever if a process ends while a message is half sent.
"""

import os
import signal
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from itertools import count, islice
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from game.engine import tracing
from game.engine.faults import FAILURES, ScriptFault
from game.formats.problems import BadInput
from game.play.processes import portable

S = TypeVar("S")
Item = TypeVar("Item")
Result = TypeVar("Result")
# How far each job may run ahead, so that one slow item does not leave the others idle.
AHEAD = 4


def usable_cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def spread(
    prepare: Callable[[], S], work: Callable[[S, Item], Result], items: Iterable[Item], jobs: int
) -> Generator[Result, None, None]:
    """Each process prepares once. Closing this stops them all. The functions must be picklable."""
    if jobs == 1:
        prepared = prepare()
        yield from (work(prepared, item) for item in items)
        return
    with ExitStack() as stack:
        pipes = [stack.enter_context(_job(prepare, work)) for _ in range(jobs)]
        for result, failure in _answers(pipes, items):
            if failure:
                error, trace = failure
                if isinstance(error, ScriptFault):
                    error.add_note(trace)
                    tracing.show_trace(error)
                raise error
            yield result


def _answers(pipes: list[Connection], items: Iterable[object]) -> Iterator[Any]:
    numbered = enumerate(items)
    busy: dict[Connection, int] = {}
    ready: dict[int, Any] = {}

    def hand_out() -> None:
        idle = [pipe for pipe in pipes if pipe not in busy]
        room = AHEAD * len(pipes) - len(busy) - len(ready)
        for pipe, (number, item) in zip(idle, islice(numbered, room), strict=False):
            pipe.send(item)
            busy[pipe] = number

    try:
        for due in count():
            hand_out()
            while due not in ready:
                if not busy:
                    return
                answering = wait(list(busy))
                ready.update({busy.pop(pipe): pipe.recv() for pipe in pipes if pipe in answering})
                hand_out()
            yield ready.pop(due)
    except (EOFError, OSError):
        raise BadInput(
            "error: a job was stopped from outside, perhaps for lack of memory; try fewer --jobs"
        ) from None


@contextmanager
def _job(prepare: Callable[[], S], work: Callable[[S, Item], Result]) -> Iterator[Connection]:
    ours, theirs = Pipe()
    process = Process(target=_serve, args=(theirs, ours, prepare, work))
    try:
        with theirs:
            process.start()
        yield ours
    finally:
        if process.pid:
            process.kill()
            process.join()
        ours.close()


def _serve(
    pipe: Connection,
    far_end: Connection,
    prepare: Callable[[], S],
    work: Callable[[S, Item], Result],
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # With a copy of it open here, this would never notice that the command has gone.
    far_end.close()
    prepared = cache(prepare)
    # The trace of a fault is shown by the command, and not by each job that meets it.
    os.environ.pop(tracing.VARIABLE, None)
    with suppress(EOFError, OSError):
        while True:
            item = pipe.recv()
            try:
                pipe.send((work(prepared(), item), None))
            except FAILURES as error:
                pipe.send((None, (portable(error, "a job"), traceback.format_exc())))
