"""Stops outside Python that does not return."""

import ctypes
import os
import threading
import time
from contextlib import AbstractContextManager, nullcontext

from game.engine.faults import EndlessLoop

# Of the processor, so that a busy computer stops no sound script.
SECONDS = 5.0
# A loop that sleeps uses none of those, and gets this many times as long on the clock.
WHILE_IDLE = 12
TICK = 0.1


class _Watch:
    """One call, under way."""

    ticks, began, stopped = 0, 0.0, False

    def __enter__(self) -> None:
        with _dog.lock:
            _dog.watches[threading.get_ident()] = self
            if not _dog.started:
                _dog.started = True
                threading.Thread(target=_dog.run, name="time-limit", daemon=True).start()

    def __exit__(self, *error: object) -> None:
        _dog.watches.pop(threading.get_ident(), None)
        with _dog.lock:
            if self.stopped:
                _raise_in(threading.get_ident(), None)

    def is_overdue(self) -> bool:
        self.began = self.began if self.ticks else time.process_time()
        self.ticks += 1
        return max(time.process_time() - self.began, self.ticks * TICK / WHILE_IDLE) > SECONDS


class _Watchdog:
    """A thread of its own costs the scripts nothing, where tracing would slow every line."""

    def __init__(self) -> None:
        self.watches: dict[int, _Watch] = {}
        self.lock, self.started = threading.Lock(), False

    def run(self) -> None:
        while True:
            time.sleep(TICK)
            with self.lock:
                for thread, watch in self.watches.copy().items():
                    # Again at each tick, in case the script catches it.
                    if watch.is_overdue():
                        watch.stopped = True
                        _raise_in(thread, EndlessLoop)


def _raise_in(thread: int, error: type[BaseException] | None) -> None:
    """None takes back an error that has not arrived yet."""
    raised = ctypes.py_object(error) if error else None
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), raised)


_dog = _Watchdog()
if hasattr(os, "register_at_fork"):  # a forked process has lost the thread
    os.register_at_fork(after_in_child=lambda: _Watchdog.__init__(_dog))


def time_limit() -> AbstractContextManager[None]:
    """Within it, Python that runs on and on gets an `EndlessLoop`. The outermost one counts."""
    return nullcontext() if threading.get_ident() in _dog.watches else _Watch()
