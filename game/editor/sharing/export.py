"""Packs one track as a mod that needs nothing else, and changes nothing else."""

import hashlib
import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.code import Code
from game.content.folders import shipped_folder, user_folder
from game.content.frozen import freeze
from game.content.library import Library, ModFolder, real
from game.content.loader import Loader
from game.content.portable import id_for
from game.content.sounds import sound_file
from game.content.writing import write_file
from game.editor.copying import is_shipped
from game.editor.sharing.gathering import Destination, Gathered, gather
from game.engine.rules.track import Track
from game.formats.problems import BadInput, ContentError
from game.formats.yaml_writing import in_flow
from game.mods import archive
from game.mods.folder import CARRIED, MANIFEST
from game.mods.installing import opened, packed
from game.mods.loading import ModLoader
from game.mods.order import ancestors
from game.words import listed, tr

PARCEL = "../../files"
KEY_FILE = "sharing-key"


@dataclass(frozen=True)
class Export:
    id: str
    """The track's, once the mod is installed."""
    zip: bytes
    files: list[str]
    has_code: bool
    carries: list[str]
    """The mods that it requires. They are in the zip, whole."""
    left_out: list[str]

    def count(self, suffixes: tuple[str, ...]) -> int:
        return sum(name.endswith(suffixes) for name in self.files)


def export(track: Track, loader: Loader) -> Export:
    """Raises `BadInput`."""
    assert track.path is not None
    stem, required = file_stem(track), _required(track, loader)
    gathered = gather(track.path, loader, Destination(PARCEL, required, alone=True))
    mod, inside = f"{stem}-{_mark(track.path, gathered)}", f"content/tracks/{stem}.yaml"
    library = loader.library
    sources = {
        **gathered.parcel.from_root(inside),
        **named_pictures(gathered, library),
        **dict(_sounds(track, f"{mod}/{stem}", gathered, library)),
    }
    files = {name: archive.read(source) for name, source in sources.items()}
    files[inside] = gathered.text.encode()
    files[MANIFEST] = _manifest(mod, stem, track, list(required)).encode()
    files |= {f"{CARRIED}/{id}.zip": packed(folder)[1] for id, folder in required.items()}
    data = archive.pack(files)
    _prove(data, mod, inside, [folder for folder in library.mods if folder.id in required])
    left_out = [*gathered.left_out, *_replaced_pictures(track, gathered, library)]
    has_code = bool(required) or any(name.endswith(".py") for name in files)
    return Export(f"{mod}/{stem}", data, sorted(files), has_code, list(required), left_out)


def file_stem(track: Track) -> str:
    """From its file's name, which stays the same when its title is changed."""
    name = track.path.stem if track.path else track.name
    return id_for(name, 48, "track")


def _required(track: Track, loader: Loader) -> dict[str, Path]:
    """A mod that registers a ruleset cannot be taken apart: a second copy would clash with it."""
    if not isinstance(loader, ModLoader):
        return {}
    mods = loader.mods
    ids = {id for need in track.needs for id in (need, *ancestors(mods[need], mods, required=True))}
    return {mod.id: mod.folder for mod in loader.library.mods if mod.id in ids}


def _mark(path: Path, gathered: Gathered) -> str:
    """The same for each export of this file by this author, and for no other."""
    path, home = real(path), real(user_folder())
    root = next((r for r in (home, real(shipped_folder())) if path.is_relative_to(r)), None)
    where = path.relative_to(root).as_posix() if root else str(path)
    key = _authors_key() or gathered.text
    return hashlib.sha256(ascii((key, where)).encode()).hexdigest()[:8]


def _authors_key() -> str | None:
    """A random number, which tells nothing about its owner. None if it cannot be kept."""
    path = user_folder() / KEY_FILE
    with suppress(OSError, BadInput):
        if not path.exists():
            write_file(path, secrets.token_hex(16).encode())
        return path.read_bytes().hex()
    return None


def _manifest(mod: str, stem: str, track: Track, requires: list[str]) -> str:
    keys = {
        "format": 1,
        "kind": "mod",
        "id": mod,
        "name": track.name,
        "version": date.today().isoformat(),
        "description": track.file.description,
        "track": stem,
        "requires": requires,
    }
    return "".join(f"{key}: {in_flow(value)}\n" for key, value in keys.items() if value)


def named_pictures(gathered: Gathered, library: Library) -> dict[str, Path]:
    """Those that only Python names. It finds them by id, so they go under `art`."""
    art = library.files("art")
    named = {word: art[word] for word in sorted(gathered.parcel.words) if word in art}
    return {
        f"content/art/{id}{path.suffix.lower()}": path
        for id, path in named.items()
        if not is_shipped(path)
    }


def _sounds(
    track: Track, id: str, gathered: Gathered, library: Library
) -> Iterator[tuple[str, Path]]:
    """In a folder that is named after a track, they are heard on that track alone."""
    usual = Library(library.roots[:1]).files("sounds")
    for name in sorted({*usual, *gathered.parcel.words}):
        if (path := sound_file(library, name, track.id)) and not is_shipped(path):
            yield f"content/sounds/{id}/{name}{path.suffix.lower()}", path


def _replaced_pictures(track: Track, gathered: Gathered, library: Library) -> list[str]:
    """Shipped pictures that the author has replaced, in a shipped map or theme."""
    art, frozen = library.files("art"), json.dumps(freeze(track))
    ids = [
        id
        for id in Library(library.roots[:1]).files("art")
        if f'"{id}"' in frozen and not is_shipped(art[id]) and art[id] not in gathered.taken
    ]
    return [tr("Left out: your own pictures for {ids}.", ids=listed(ids))] if ids else []


def _prove(data: bytes, mod: str, inside: str, required: list[ModFolder]) -> None:
    """Read the track from the zip, as somebody would who has nothing else. No code runs."""
    with TemporaryDirectory(prefix="hairpin-") as scratch:
        (path := Path(scratch, f"{mod}.zip")).write_bytes(data)
        with opened(path) as folder:
            library = Library([shipped_folder()], [*required, ModFolder(mod, real(folder))])
            if errors := Loader(library, Code()).entry(real(folder) / inside).problems.errors:
                said = str(ContentError(errors)).replace(str(real(folder)), path.name)
                raise BadInput(f"{said}\nerror: the track would not load from its zip; see above")
