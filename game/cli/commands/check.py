from typing import Annotated

import typer

from game.authoring.checker import check_file, files_named
from game.cli.arguments import open_loader
from game.cli.output import progress
from game.formats.problems import Problems
from game.words import tr_count


def command(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Files, folders or ids.")],
) -> None:
    """Check content files, and print every problem with its place."""
    loader, problems = open_loader(), Problems()
    files = files_named(paths, loader, problems)
    with progress("Checking", len(files)) as advance:
        for path in files:
            problems.extend(check_file(path, loader))
            advance(1)
    for problem in problems:
        print(problem)
    if problems.errors:
        raise typer.Exit(1)
    if not problems:
        print(tr_count("{count} file is fine.", "{count} files are fine.", len(files)))
