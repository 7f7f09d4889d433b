"""Keeps Ctrl-C from being lost in pymunk.

pymunk's callbacks and destructors are called from C, which cannot pass an exception on. Python
reports it to `sys.unraisablehook` and carries on, so an interrupt is caught there and sent again.
"""

import _thread
import sys
import threading
from typing import Any

_RESEND_SECONDS = 0.02
# Holds an item while an interrupt is owed. Whoever pops it delivers the interrupt.
_owed: list[None] = []


def keep_interrupts() -> None:
    usual = sys.unraisablehook

    def hook(lost: Any) -> None:
        if not isinstance(lost.exc_value, KeyboardInterrupt):
            usual(lost)
            return
        _owed[:] = [None]
        # Sent from here, it would be raised in this hook and lost again.
        timer = threading.Timer(_RESEND_SECONDS, _resend)
        timer.daemon = True
        timer.start()

    sys.unraisablehook = hook


def raise_if_interrupted() -> None:
    """A flick whose callback was cut short lacks a contact, and must not count."""
    if _owed and threading.current_thread() is threading.main_thread() and _claim():
        raise KeyboardInterrupt


def _resend() -> None:
    if _claim():
        _thread.interrupt_main()


def _claim() -> bool:
    try:
        _owed.pop()
    except IndexError:
        return False
    return True
