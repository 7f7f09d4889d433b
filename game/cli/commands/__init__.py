"""The table of commands. Each imports what it needs only when it runs."""

from importlib import import_module
from typing import Annotated

import typer

from game import __version__
from game.cli.commands import mods
from game.cli.menu import open_menu
from game.cli.modding import taking_mods

app = typer.Typer(
    name="hairpin",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
# Each command's name, and the module in this package whose `command` runs it.
COMMANDS = {
    "play": "play",
    "host": "host",
    "list": "listing",
    "show": "show",
    "check": "check",
    "simulate": "simulate",
    "tournament": "tournament",
    "scenario": "scenario",
    "replay": "replay",
    "render": "render",
    "new": "new",
    "generate": "generate",
    "edit": "edit",
    "playtest": "playtest",
    "schema": "schema",
    "export": "export",
    "import": "importing",
    "print": "printing",
}
# These stop at a track whose Python is not trusted. The others only look at it.
PLAYING = ("play", "host", "simulate", "tournament", "playtest", "generate")
for name, module in COMMANDS.items():
    command = import_module(f"{__package__}.{module}").command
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
        open_menu()
