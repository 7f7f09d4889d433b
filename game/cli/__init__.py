"""The `hairpin` command: it runs one of `commands`, and turns whatever fails into a message."""

import errno
import io
import os
import sys

from game.engine.faults import cause_of, fault_of
from game.formats.problems import BadInput
from game.words import printable


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            _flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if not isinstance(error, BrokenPipeError):
            print(_explained(error), file=sys.stderr)
        sys.exit(1)


def _run(arguments: list[str]) -> None:
    if arguments:
        from game.cli.commands import app

        app(arguments, prog_name="hairpin")
    else:
        # With nothing to parse, the menu need not wait for the parser and every command to load.
        from game.cli.menu import open_menu

        open_menu()


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        raise BadInput(f"error: cannot write the output: {error.strerror}") from error


def _explained(error: Exception) -> str:
    if expected := error if isinstance(error, BadInput) else fault_of(error):
        return str(expected)
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return f"error: cannot write the output: {error.strerror}"
    from game.player.error_log import write_log

    log = write_log(error)
    details = f"; the details, for a bug report, are in {log}" if log else ""
    return printable(f"error: Hairpin met an error of its own, {cause_of(error)}{details}")
