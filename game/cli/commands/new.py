import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Json, open_loader
from game.cli.output import print_json
from game.content.loader import Loader
from game.content.portable import quoted
from game.engine.rules.ruleset import RULESETS
from game.formats.model import folded
from game.formats.problems import BadInput
from game.formats.reader import SUFFIXES
from game.words import listed, printable, suggestion


def command(
    source: Annotated[
        str | None,
        typer.Argument(metavar="WHAT", help='A ruleset, a track to copy (id or path), or "mod".'),
    ] = None,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="What to call it.")] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The file to write. By default, among your tracks."),
    ] = None,
    on_map: Annotated[
        str | None,
        typer.Option("--map", metavar="MAP", help="Start a bare track on this map (id or path)."),
    ] = None,
    script: Annotated[
        bool, typer.Option("--script", help="Start the mod with a script and its scenario.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Start a track from a commented, playable starter or as a copy of another; or start a mod."""
    loader = open_loader()
    if source is None:
        choices = listed(RULESETS, "or")
        message = f'name a ruleset ({choices}), a track to copy, or "mod"'
        raise typer.BadParameter(message, param_hint="WHAT")
    if on_map is not None and folded(source) not in RULESETS:
        raise typer.BadParameter(
            f"it needs a ruleset: {listed(RULESETS, 'or')}", param_hint="--map"
        )
    if script and folded(source) != "mod":
        raise typer.BadParameter("it is for a mod: hairpin new mod --script", param_hint="--script")
    notes: list[str] = []
    if folded(source) == "mod":
        if output:
            raise typer.BadParameter("a mod is written among your mods", param_hint="--output")
        path, kind, steps = _new_mod(name, script), "mod", [] if script else ["check"]
    elif output and output.suffix.lower() not in SUFFIXES:
        raise typer.BadParameter("a track's file must end in .yaml", param_hint="--output")
    elif on_map is not None:
        path = _new_track_on(loader, source, on_map, name, output, notes)
        kind, steps = "track", ["edit"]
    else:
        path = _new_track(loader, source, name, output, notes)
        kind, steps = "track", ["edit", "play"]
    if as_json:
        sys.stderr.writelines(f"{printable(note)}\n" for note in notes)
        print_json({"kind": kind, "path": str(path)})
        return
    print(printable(f"Wrote {path}"))
    for note in notes:
        print(printable(note))
    known = kind == "track" and output is None
    reference = quoted(loader.library.id_of("tracks", path) if known else str(path))
    for step in steps:
        print(printable(f"  hairpin {step} {reference}"))
    if script:
        from game.mods.starter import SCENARIO_FILE

        print(printable(f"  hairpin check {reference} --trust"))
        print(printable(f"  hairpin scenario {quoted(str(path / SCENARIO_FILE))} --trust"))
        print(f"  hairpin play {path.name}/first --trust")


def _new_mod(name: str | None, script: bool) -> Path:
    from game.mods.starter import new_mod

    return new_mod(name or "My Mod", script)


def _new_track_on(
    loader: Loader,
    ruleset: str,
    on_map: str,
    name: str | None,
    output: Path | None,
    notes: list[str],
) -> Path:
    from game.editor.starters import new_track_on

    if (path := loader.library.find("maps", on_map, Path())) is None:
        hint = suggestion(on_map, loader.library.files("maps"))
        raise BadInput(printable(f'error: "{on_map}" is no map and no file; {hint}'))
    return new_track_on(loader, RULESETS[folded(ruleset)], path, name, output, notes.append)


def _new_track(
    loader: Loader, source: str, name: str | None, output: Path | None, notes: list[str]
) -> Path:
    from game.editor.starters import new_track, starter_of

    if ruleset := RULESETS.get(folded(source)):
        path = starter_of(ruleset, loader)
        if path is None:
            raise BadInput(f"error: {ruleset.name} has no starter, and no track to copy")
    elif (path := loader.library.find("tracks", source, Path())) is None:
        hint = suggestion(source, [*RULESETS, *loader.library.files("tracks")])
        if not hint.startswith("did"):
            hint = f'{suggestion("", RULESETS)}, or a track from "hairpin list"'
        raise BadInput(printable(f'error: "{source}" is no ruleset and no track; {hint}'))
    return new_track(loader, path, name, output, notes.append)
