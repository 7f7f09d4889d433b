from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import TrackName, load_track, open_loader
from game.cli.graphics import require_graphics
from game.content.writing import write_file
from game.words import printable


class Paper(StrEnum):
    A4 = "a4"
    A3 = "a3"
    LETTER = "letter"


def command(
    name: TrackName,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The PDF to write.")
    ],
    paper: Annotated[
        Paper, typer.Option(case_sensitive=False, help="The paper's size.")
    ] = Paper.A4,
    fit: Annotated[
        bool, typer.Option("--fit", help="Shrink the board onto one page, and the pieces to match.")
    ] = False,
    save_ink: Annotated[
        bool, typer.Option("--save-ink", help="Print the board on white, with no scenery.")
    ] = False,
) -> None:
    """Write a PDF with a set-up sheet, the board and the pieces."""
    if output.suffix.lower() != ".pdf":
        raise typer.BadParameter("end the name in .pdf", param_hint="--output")
    loader = open_loader()
    track = load_track(name, loader)
    require_graphics()
    from game.art.raster import Painter
    from game.authoring.printing import print_track

    printed = print_track(track, Painter(loader.library), paper.value, fit=fit, save_ink=save_ink)
    write_file(output, printed.pdf)
    pages = f"{printed.pages} pages, of which the board takes {printed.tiling.count}"
    pages += f", at {scale:.0%} of its size" if (scale := printed.tiling.scale) < 1 else ""
    print(printable(f"Wrote {output}: {pages}. Print it at 100%."))
