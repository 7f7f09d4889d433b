"""The `hairpin` command: it runs one of `commands`, and turns whatever fails into a message."""

import errno
import gc
import sys

from game.cli.streams import flush_output, last_words, open_streams
from game.engine.faults import cause_of, fault_of
from game.formats.problems import BadInput
from game.words import printable


def main(arguments: list[str] | None = None) -> None:
    open_streams()
    try:
        try:
            _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            flush_output()
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        last_words(None if isinstance(error, BrokenPipeError) else _explained(error))
        sys.exit(1)


def _run(arguments: list[str]) -> None:
    if arguments:
        # At the usual threshold, the collector would search the modules again and again.
        gc.set_threshold(20_000)
        from game.cli.commands import app

        app(arguments, prog_name="hairpin")
    else:
        # With nothing to parse, the menu need not wait for the parser and every command to load.
        from game.cli.menu import open_menu

        open_menu()


def _explained(error: Exception) -> str:
    if expected := error if isinstance(error, BadInput) else fault_of(error):
        return str(expected)
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return f"error: cannot write the output: {error.strerror}"
    from game.player.error_log import write_log

    log = write_log(error)
    details = f"; the details, for a bug report, are in {log}" if log else ""
    return printable(f"error: Hairpin met an error of its own, {cause_of(error)}{details}")
