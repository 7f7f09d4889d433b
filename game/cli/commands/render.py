import io
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import TrackName, load_track, open_loader
from game.cli.graphics import require_graphics
from game.content.writing import write_file
from game.words import printable

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}


def command(
    name: TrackName,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.png", help="A PNG or JPEG to write.")
    ],
    size: Annotated[int, typer.Option(min=16, max=8000, help="The longer side, in pixels.")] = 1600,
) -> None:
    """Draw a track to a picture. It needs no display."""
    if output.suffix.lower() not in FORMATS:
        raise typer.BadParameter("end the name in .png or .jpg", param_hint="--output")
    loader = open_loader()
    track = load_track(name, loader)
    require_graphics()
    from game.art.raster import Painter
    from game.art.raster.photograph import photograph

    picture = io.BytesIO()
    photograph(track, Painter(loader.library), size).save(picture, FORMATS[output.suffix.lower()])
    write_file(output, picture.getvalue())
    print(printable(f"Wrote {output}."))
