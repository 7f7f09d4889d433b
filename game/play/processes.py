"""Starts a helper process, which talks in pickles and ends when its parent does."""

import os
import subprocess
import sys
import traceback
from contextlib import suppress
from typing import BinaryIO

from game.engine.faults import fault_of
from game.engine.rules.generating import ImpossibleBrief
from game.formats.problems import BadInput

NICENESS = 10


def started(module: str) -> "subprocess.Popen[bytes]":
    """A process that runs the module's `serve`."""
    # -P and this process's own path: a folder called "game" where it was started is not imported.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"import {module} as worker; worker.serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        # Ctrl-C is the window's to handle.
        process_group=0 if os.name == "posix" else None,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        | getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )


def settle_in() -> tuple[BinaryIO, BinaryIO]:
    """In the helper: lower its priority, and return the pipes from and to its parent."""
    # A mod's own reading and printing must not get mixed up with what goes through them.
    asked, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(nothing := os.open(os.devnull, os.O_RDWR), 0)
    os.dup2(2 if sys.stderr else nothing, 1)
    with suppress(AttributeError, OSError):
        os.nice(NICENESS)
    return asked, replies


def reply(pipe: BinaryIO, pickled: bytes) -> None:
    try:
        pipe.write(pickled)
        pipe.flush()
    except OSError:
        os._exit(0)


def portable(error: BaseException, who: str) -> Exception:
    """The error in a form that the parent can unpickle."""
    if fault := fault_of(error):
        return fault
    if isinstance(error, BadInput):
        return (ImpossibleBrief if isinstance(error, ImpossibleBrief) else BadInput)(str(error))
    return RuntimeError(f"{who} failed: {error!r}\n{''.join(traceback.format_exception(error))}")
