"""Copes with standard streams that are closed, full or cut off."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from game.formats.problems import BadInput


def open_streams() -> None:
    """A closed stream becomes the null device, before a file can be opened under its number."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            null = open(os.devnull, mode, encoding="utf-8")  # noqa: SIM115
            os.set_inheritable(null.fileno(), True)
            setattr(sys, name, null)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        _silence(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise
        raise BadInput(f"error: cannot write the output: {error.strerror}") from error


def last_words(message: str | None) -> None:
    try:
        sys.stderr.write(f"{message}\n" if message else "")
        sys.stderr.flush()
    except OSError:
        _silence(sys.stderr)


def _silence(stream: TextIO) -> None:
    """Python flushes once more on its way out, and would complain again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
