from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Json, open_loader
from game.cli.output import print_json, print_rows, report
from game.content.portable import quoted
from game.content.writing import write_file
from game.formats.problems import BadInput, Problems
from game.formats.reader import SUFFIXES
from game.words import printable

MOST_TILES_LISTED = 30


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .tmx or .tmj file.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="MAP.yaml", help="The map file to write.")
    ],
    road: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TILES", help="The tiles that are road, by number or class, as in 1,4-6,sand."
        ),
    ] = None,
    layer: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Read only this layer or group. May be repeated."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that exists.")] = False,
    as_json: Json = False,
) -> None:
    """Turn a hex map from the Tiled editor into a map file."""
    from game.authoring.tiled import import_map
    from game.authoring.tiled.map_file import holds_work

    if output.suffix.lower() not in SUFFIXES:
        raise typer.BadParameter("end the name in .yaml", param_hint="--output")
    words = [word.strip() for text in road or () for word in text.split(",") if word.strip()]
    warnings = Problems()
    made = import_map(file, warnings, road=words, layers=layer or (), loader=open_loader())
    if holds_work(output) and not force:
        message = "holds work that would be lost; choose another name, or add --force"
        raise BadInput(printable(f"error: {output} {message}"))
    report(warnings)
    write_file(output, made.text.encode())
    tiles = [
        {"tile": tile.number, "class": tile.label, "hexes": tile.hexes, "terrain": tile.terrain}
        for tile in made.tiles
    ]
    tokens, scenery = len(made.objects.tokens), len(made.objects.scenery)
    left_out = [
        {"id": each.id, "name": each.name, "class": each.label, "why": each.why}
        for each in made.objects.left_out
    ]
    if as_json:
        objects = {"tokens": tokens, "scenery": scenery, "left_out": left_out}
        size = {"columns": made.columns, "rows": made.rows}
        print_json({"path": str(output), **size, "turned": made.turned, "tiles": tiles, **objects})
        return
    print(printable(f"Wrote {output}: {made.columns} by {made.rows} hexes."))
    if tokens or scenery or left_out:
        print(f"Objects: {tokens} kept as tokens, {scenery} as scenery, {len(left_out)} left out.")
    if made.turned:
        print("It was turned a quarter clockwise, since Hairpin's hexes have their points on top.")
    print()
    listed = [list(tile.values()) for tile in tiles[:MOST_TILES_LISTED]]
    print_rows([[key.upper() for key in tiles[0]], *listed])
    if len(tiles) > len(listed):
        print(f"There are {len(tiles) - len(listed)} more; --json lists all.")
    print("\nTo start a track on it:")
    print(printable(f"  hairpin new joyride --map {quoted(output)}"))
