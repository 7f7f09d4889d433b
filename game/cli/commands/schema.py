from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Json, open_loader
from game.cli.output import print_json
from game.words import printable


def command(
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="DIR", help="By default, `schemas` in your user folder."
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Write JSON Schemas, with which a text editor completes and checks content files."""
    from game.authoring.schema import schema_folder, schema_name, write_schemas

    folder = (output or schema_folder()).absolute()
    paths = write_schemas(folder, open_loader())
    if as_json:
        print_json([str(path) for path in paths])
        return
    for path in paths:
        print(printable(str(path)))
    print("\nTo use one, start a file with a line such as:")
    print(f"# yaml-language-server: $schema={(folder / schema_name('track')).as_uri()}")
