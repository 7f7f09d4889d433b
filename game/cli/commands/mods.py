"""`hairpin mods`: install, list, switch, trust, pack and test mods."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Json, TrackName, load_track, open_loader
from game.cli.modding import taking_mods
from game.cli.output import print_json, print_rows, report
from game.content.library import real
from game.content.portable import quoted
from game.content.writing import write_file
from game.formats.problems import BadInput, Place, Problem
from game.mods.finding import mods_folder
from game.mods.folder import Python, carried_by
from game.mods.loading import ModLoader, load_mods
from game.mods.records import records_damage, set_enabled, set_trust
from game.mods.trust import NOT_SANDBOXED, loose_python
from game.rulesets import register_shipped
from game.words import printable

app = typer.Typer(help="Install, list, switch, trust and pack mods.", no_args_is_help=True)
ModName = Annotated[str, typer.Argument(metavar="ID", help="A mod's id.")]
ModPath = Annotated[Path, typer.Argument(metavar="PATH", help="A mod's folder or zip.")]
Sources = Annotated[
    list[str], typer.Argument(metavar="ID...", help="Mods' ids, or paths of scripts outside mods.")
]


@app.command("list")
@taking_mods
def list_mods(as_json: Json = False) -> None:
    """List the mods. Those that load come first, in their order."""
    loader = open_loader()
    mods = {**loader.code.mods, **loader.mods}.values()
    if loader.damage and all(mod.enabled for mod in mods):
        report([loader.damage])  # otherwise it was told as the reason why a mod is off
    for path in sorted(mods_folder().glob("*.zip")):
        hint = "a zip is not loaded from here; add it with: hairpin mods install PATH"
        report([Problem(Place(str(path)), "warning", hint)])
    if as_json:
        print_json(
            [
                {
                    **mod.file.model_dump(include={"id", "name", "version", "requires"}),
                    "status": loader.status(mod),
                    "enabled": mod.enabled,
                    "has_code": bool(mod.python.files),
                    "trusted": loader.code.trusts(mod.id, mod.python),
                    "origin": mod.origin,
                    "path": str(mod.folder),
                    "problems": [str(problem) for problem in mod.problems],
                }
                for mod in mods
            ]
        )
    elif mods:
        rows = [(m.id, m.file.name, m.file.version, loader.status(m), m.folder) for m in mods]
        print_rows([("ID", "NAME", "VERSION", "STATUS", "FOLDER"), *rows])
    else:
        print("There are no mods. Add one with: hairpin mods install PATH")


@app.command()
def install(
    path: ModPath,
    trust: Annotated[bool, typer.Option("--trust", help=f"Trust it. {NOT_SANDBOXED}")] = False,
) -> None:
    """Install a mod, in place of any earlier version."""
    from game.mods import installing
    from game.mods.review import review

    _tell_of_damage()
    mod = installing.install(path, trust=trust)
    loader = _loader()
    found = review(loader.mods[mod.id], loader)
    faults = ", but parts of it do not work" if found.errors else ""
    print(printable(f'Installed {mod.file.name} {mod.file.version} as "{mod.id}"{faults}.'))
    if trust and mod.python.files:
        print(f"Its Python is trusted. {NOT_SANDBOXED}")
    if mod.file.track and not found.errors:
        print(printable(f"  hairpin play {quoted(f'{mod.id}/{mod.file.track}')}"))
    for id in carried_by(loader.mods[mod.id]).keys() & loader.mods.keys():
        print(f'It requires the mod "{id}", which it brings along for whoever has none.')
        _tell(id, loader)
    report(found)
    _tell(mod.id, loader)
    if found.errors:
        raise typer.Exit(1)


@app.command()
def enable(id: ModName) -> None:
    """Switch a mod on."""
    from game.mods.installing import mod_named

    _tell_of_damage()
    set_enabled(id := mod_named(id).id, True)
    print(f'Enabled "{id}".')
    _tell(id, _loader())


@app.command()
def disable(id: ModName) -> None:
    """Switch a mod off, and keep it."""
    from game.mods.installing import mod_named

    _tell_of_damage()
    set_enabled(id := mod_named(id).id, False)
    print(f'Disabled "{id}".')


@app.command()
def remove(id: ModName) -> None:
    """Delete an installed mod, and forget its trust."""
    from game.mods import installing

    _tell_of_damage()
    installing.remove(mod := installing.mod_named(id))
    print(printable(f'Removed "{mod.id}".'))


@app.command()
def trust(sources: Sources) -> None:
    """Let this Python run until it changes. Trusted code is not sandboxed."""
    _tell_of_damage()
    for source, python in [_python_of(name) for name in sources]:
        set_trust(source, python.fingerprint)
        print(printable(f'Trusted "{source}": {", ".join(python.files) or "it has no Python"}.'))
    print(NOT_SANDBOXED)


@app.command()
def distrust(sources: Sources) -> None:
    """Stop this Python from running."""
    _tell_of_damage()
    for source, _ in [_python_of(name) for name in sources]:
        set_trust(source, None)
        print(printable(f'"{source}" is not trusted now.'))


@app.command()
def pack(
    path: ModPath,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE.zip", help="By default, ID.zip.")
    ] = None,
) -> None:
    """Make a zip of a mod and what it takes from your folder. PATH may be an installed mod's id."""
    from game.editor.sharing import packing
    from game.mods.installing import mod_named

    by_id = not path.exists() and len(path.parts) == 1 and not path.suffix
    register_shipped()
    packed = packing.pack(mod_named(str(path)).folder if by_id else path)
    write_file(output := output or Path(f"{packed.mod.id}.zip"), packed.zip)
    print(printable(f"Wrote {output}."))
    for file in packed.bundled:
        print(printable(f"  bundled from {file}"))
    report(packed.warnings)


@app.command()
@taking_mods
def test(name: TrackName) -> None:
    """Test that a track's ruleset and scripts keep the promises that every ruleset makes."""
    from game.testing import PROMISES, breach

    track = load_track(name, open_loader())
    breaches = [breach(promise, track) for promise in PROMISES]
    names = (promise.__name__.replace("_", " ") for promise in PROMISES)
    print_rows(("FAILED" if b else "ok", n, b or "") for n, b in zip(names, breaches, strict=True))
    if any(breaches):
        raise typer.Exit(1)


def _python_of(name: str) -> tuple[str, Python]:
    from game.mods.installing import mod_named

    if not name.endswith(".py"):
        mod = mod_named(name)
        return mod.id, mod.python
    if python := loose_python(path := real(Path(name))):
        return str(path), python
    raise BadInput(f'error: cannot read the script "{name}"; check its path')


def _tell_of_damage() -> None:
    report(filter(None, [records_damage()]))


def _loader() -> ModLoader:
    register_shipped()
    return load_mods()


def _tell(id: str, loader: ModLoader) -> None:
    """Say what keeps a mod from working."""
    mod = loader.mods[id]
    report(mod.problems if mod.enabled else ())
    if not mod.enabled:
        print(f"It is disabled. Switch it on with: hairpin mods enable {id}")
    elif loader.status(mod) == "untrusted":
        print(f"It holds Python, which does not run until you say: hairpin mods trust {id}")
        print(NOT_SANDBOXED)
        print(f"Tracks that it changes wait until then, or until: hairpin mods disable {id}")
