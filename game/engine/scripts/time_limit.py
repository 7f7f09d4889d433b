"""Stops outside Python that does not return."""

import ctypes
import os
import sys
import threading
import time
from contextlib import AbstractContextManager, nullcontext
from traceback import walk_stack
from types import FrameType
from typing import Any

from game.engine.faults import CODE_FILES, EndlessLoop

# Of the processor, so that a busy computer stops no sound script.
SECONDS = 5.0
# A loop that sleeps uses none of those, and gets this many times as long on the clock.
WHILE_IDLE = 12
TICK = 0.1


class _Watch:
    """One call, under way."""

    ticks, began, stopped = 0, 0.0, False

    def __enter__(self) -> None:
        self._tracer = sys.gettrace()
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
                sys.settrace(self._tracer)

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
                    if watch.is_overdue():
                        error, watch.stopped = _Insistent if watch.stopped else EndlessLoop, True
                        _raise_in(thread, error)


class _Insistent(EndlessLoop):
    """For a loop that has caught the first: it is raised again inside the `except` clause."""

    def __init__(self) -> None:
        for frame, _ in walk_stack(sys._getframe()):
            if frame.f_code.co_filename in CODE_FILES:
                frame.f_trace = _raise_again
        sys.settrace(lambda *_: None)


def _raise_again(frame: FrameType, event: str, argument: object) -> Any:
    if event == "line":
        raise EndlessLoop
    return _raise_again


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
