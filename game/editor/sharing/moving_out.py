"""A copy of a track that leaves the user's folder takes along what it needs from there."""

from collections.abc import Callable
from pathlib import Path

from game.content.folders import user_folder
from game.content.library import real
from game.content.writing import write_file
from game.editor.copying import is_shipped, moved
from game.editor.draft import Draft
from game.editor.sharing.gathering import Destination, gather
from game.formats.problems import BadInput
from game.mods import archive
from game.mods.folder import mod_around, read_mod
from game.words import listed


def moved_out(draft: Draft, target: Path, say: Callable[[str], object]) -> str:
    """Like `moved`. Pictures and scripts are written at once, into a folder beside the target."""
    library, home, mod = draft.loader.library, real(user_folder()), mod_around(target)
    if mod is None and real(target).is_relative_to(home):
        return moved(draft, target)
    manifest = read_mod(mod, "given").file if mod else None
    mods = [manifest.id, *manifest.requires] if manifest else []
    folder = f"{target.stem}-files"
    gathered = gather(draft.path, draft.loader, Destination(f"./{folder}", mods), draft.text)
    owners = {real(file): library.mod_at(file) for file in gathered.taken if not is_shipped(file)}
    foreign = [file for file, owner in owners.items() if not (owner and owner.id in mods)]
    if not any(mod or (file.is_relative_to(home) and not owners[file]) for file in foreign):
        if others := sorted({f'"{owner.id}"' for file in foreign if (owner := owners[file])}):
            say(f"It uses the mod {listed(others)}. To give it away, use: hairpin export")
        return moved(draft, target)
    files = {target.parent / name: archive.read(f) for name, f in gathered.parcel.files.items()}
    for path, data in files.items():
        if path.exists() and archive.read(path) != data:
            raise BadInput(f"error: {path} exists already; choose another name, or remove it")
    for path, data in files.items():
        write_file(path, data)
    for file in foreign:
        say(f"It has its own copy of what it needs from {file}")
    return gathered.text
