"""Spreads work over processes, and gives its results in order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

S = TypeVar("S")
Item = TypeVar("Item")
Result = TypeVar("Result")
# For each job, so that one slow item does not leave the others idle.
QUEUED = 4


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
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(prepare,)) as pool:
        try:
            under_way: deque[Future[Result]] = deque()
            for item in items:
                under_way.append(pool.submit(_work_in_worker, work, item))
                if len(under_way) >= QUEUED * jobs:
                    yield under_way.popleft().result()
            while under_way:
                yield under_way.popleft().result()
        except BaseException:
            # Otherwise Ctrl-C would wait for the items under way.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


_prepared: list[Any] = []


def _start_worker(prepare: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _prepared[:] = [prepare()]


def _work_in_worker(work: Callable[[Any, Item], Result], item: Item) -> Result:
    return work(_prepared[0], item)
