from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Json, TrackName, load_track, open_loader
from game.cli.output import print_json, report
from game.content.portable import quoted
from game.content.writing import write_file
from game.formats.problems import Place, Problem
from game.words import printable


def command(
    name: TrackName,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.zip", help="By default, TRACK.zip."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Pack a track and all that it needs as a mod, in one file to give away."""
    from game.editor.sharing.export import export, file_stem

    if output and output.suffix.lower() != ".zip":
        raise typer.BadParameter("end the name in .zip", param_hint="--output")
    loader = open_loader()
    track = load_track(name, loader)
    made = export(track, loader)
    write_file(output := output or Path(f"{file_stem(track)}.zip"), made.zip)
    report(Problem(Place(str(track.path)), "warning", said) for said in made.left_out)
    if as_json:
        facts = {key: value for key, value in vars(made).items() if key != "zip"}
        print_json({"path": str(output), **facts})
        return
    print(printable(f"Wrote {output}. To play it, drop it on Hairpin's window, or run:"))
    print(printable(f"  hairpin mods install {quoted(output.name)}{' --trust' * made.has_code}"))
    print(f"  hairpin play {made.id}")
    for mod in made.carries:
        print(f'It requires the mod "{mod}", and brings it along.')
    if made.has_code:
        print("It holds Python, which runs only for those who trust it.")
