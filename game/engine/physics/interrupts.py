"""Keeps Ctrl-C from being lost in pymunk.

pymunk's callbacks and destructors are called from C, which cannot pass an exception on. Raised
there, an interrupt is swallowed, and a half-freed body can crash Python. So it waits until pymunk
has returned.
"""

import _thread
import os
import signal
import threading
from traceback import walk_stack
from types import FrameType

import pymunk

_PYMUNK = os.path.dirname(pymunk.__file__) + os.sep
_RESEND_SECONDS = 0.02
# Holds an item while an interrupt is owed. Whoever pops it delivers the interrupt.
_owed: list[None] = []


def keep_interrupts() -> None:
    """A program that handles the signal in its own way is left to do so."""
    if _is_main_thread() and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)


def raise_if_interrupted() -> None:
    if _owed and _is_main_thread() and _claim():
        raise KeyboardInterrupt


def _interrupt(number: int, frame: FrameType | None) -> None:
    if not any(each.f_code.co_filename.startswith(_PYMUNK) for each, _ in walk_stack(frame)):
        raise KeyboardInterrupt
    _owed[:] = [None]
    # A destructor can run at any time, so no flick need follow.
    timer = threading.Timer(_RESEND_SECONDS, _resend)
    timer.daemon = True
    timer.start()


def _resend() -> None:
    if _claim():
        _thread.interrupt_main()


def _claim() -> bool:
    try:
        _owed.pop()
    except IndexError:
        return False
    return True


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
