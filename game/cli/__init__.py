"""The `hairpin` command. Each command imports what it needs only when it runs."""

import errno
import io
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

import typer

from game import __version__
from game.cli import mods, play
from game.cli.modding import taking_mods
from game.engine.faults import cause_of, fault_of
from game.formats.problems import BadInput
from game.words import printable

app = typer.Typer(
    name="hairpin",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
# Each command's name, and the module in this package whose `command` runs it.
COMMANDS = {
    "play": "play",
    "list": "listing",
    "show": "show",
    "check": "check",
    "simulate": "simulate",
    "scenario": "scenario",
    "replay": "replay",
    "render": "render",
    "new": "new",
    "edit": "edit",
    "playtest": "playtest",
    "schema": "schema",
    "import": "importing",
    "print": "printing",
}
# These stop at a track whose Python is not trusted. The others only look at it.
PLAYING = ("play", "simulate", "playtest")
for name, module in COMMANDS.items():
    if find_spec(f"{__name__}.{module}"):
        command = import_module(f"{__name__}.{module}").command
        app.command(name)(taking_mods(command, plays=name in PLAYING))
app.add_typer(mods.app, name="mods")


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play, author and mod tabletop racing games. With no command, open the menu."""
    if version:
        print(f"hairpin {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        taking_mods(play.command)()


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            app(arguments, prog_name="hairpin")
        finally:
            _flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if not isinstance(error, BrokenPipeError):
            print(_explained(error), file=sys.stderr)
        sys.exit(1)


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
    from game.play.error_log import write_log

    log = write_log(error)
    details = f"; the details, for a bug report, are in {log}" if log else ""
    return printable(f"error: Hairpin met an error of its own, {cause_of(error)}{details}")
