"""Zips a mod together with what it takes from its author's folder, or from other mods."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from game.authoring.checker import check_file
from game.content.documents import value_of
from game.content.folders import shipped_folder
from game.content.library import PREFIXED, Library, ModFolder, real
from game.content.loader import Loader
from game.editor.copying import is_shipped
from game.editor.sharing.export import named_pictures
from game.editor.sharing.gathering import Destination, gather
from game.editor.sharing.references import picture_id
from game.formats.problems import Problem, Problems
from game.formats.reader import SUFFIXES, read_file
from game.mods import archive
from game.mods.folder import Mod, files_of
from game.mods.installing import contents, opened, relocated
from game.mods.loading import Launch, ModLoader
from game.mods.order import ancestors
from game.mods.references import pictures_in


@dataclass(frozen=True)
class Packed:
    mod: Mod
    zip: bytes
    bundled: list[Path]
    """The files outside the mod from which anything was taken."""
    warnings: list[Problem]
    """What the mod needs and the zip has not."""


def pack(path: Path) -> Packed:
    """The mod's own folder is left as it is. Raises `BadInput`."""
    mod, files = contents(path)
    with opened(path) as folder:
        loader = ModLoader(Launch((str(real(folder)),)))
        loader.admit(folder)
        own, library = ModFolder(mod.id, real(folder)), loader.library
        mods = {mod.id, *ancestors(loader.mods[mod.id], loader.mods, required=True)}

        def is_there(file: Path) -> bool:
            owner = library.mod_at(file)
            return owner.id in mods if owner else is_shipped(file)

        documents = [f for f in files_of(own.folder, Problems()) if f.suffix.lower() in SUFFIXES]
        pictures = {id: p for id, p in _pictures(documents, library) if not is_there(p)}
        sources = {_in_art(own, id + p.suffix.lower()): p for id, p in pictures.items()}
        bundled = list(pictures.values())
        tracks = Library([], [own]).files("tracks").values()
        for number, track in enumerate(filter(_is_track, tracks), 1):
            inside = track.relative_to(own.folder).as_posix()
            parcel = Path(os.path.relpath(own.folder / f"bundled/{number}", track.parent))
            to = Destination(parcel.as_posix(), mods, True, pictures.values())
            if (gathered := gather(track, loader, to)).taken:
                files[inside] = gathered.text.encode()
                sources |= gathered.parcel.from_root(inside)
                for name, source in named_pictures(gathered, library).items():
                    sources[_in_art(own, name.removeprefix("content/art/"))] = source
                bundled += (file for file in gathered.taken if not is_there(file))
        files = {name: archive.read(source) for name, source in sources.items()} | files
        data = archive.pack(files)
        borrows = (file for kind in PREFIXED for file in library.files(kind).values())
        lacking = (
            Problems() if all(map(is_there, borrows)) else _lacking(data, documents, own, loader)
        )
        warnings = list(relocated(lacking, own.folder, path))
    return Packed(mod, data, list(dict.fromkeys(bundled)), warnings)


def _pictures(documents: list[Path], library: Library) -> Iterator[tuple[str, Path]]:
    """Those that are named by id. Under the mod's `art`, the same id finds them."""
    art = library.files("art")
    for document in documents:
        for written, place in pictures_in(read_file(document, Problems())):
            if (id := picture_id(written, place, library)) in art:
                yield id, art[id]


def _is_track(path: Path) -> bool:
    tree = read_file(path, Problems())
    return tree is not None and value_of(tree, "ruleset")[0] is not None


def _in_art(mod: ModFolder, name: str) -> str:
    return (mod.content("art") / name).relative_to(mod.folder).as_posix()


def _lacking(data: bytes, documents: list[Path], own: ModFolder, loader: Loader) -> Problems:
    """The errors that only somebody else would get."""
    sound = [path for path in documents if not check_file(path, loader).errors]
    found = Problems()
    with TemporaryDirectory(prefix="hairpin-") as scratch:
        (path := Path(scratch, f"{own.id}.zip")).write_bytes(data)
        with opened(path) as folder:
            bare = ModLoader(Launch((str(folder),), no_others=True), [shipped_folder()])
            for document in sound:
                copy = real(folder) / document.relative_to(own.folder)
                for error in check_file(copy, bare).errors:
                    what = error.message.partition(";")[0].partition(": looked in")[0]
                    advice = 'copy it into the mod, or name its mod under "requires"'
                    file = error.place.file.replace(str(real(folder)), str(own.folder))
                    message = f"this needs something that is not in the zip ({what}); {advice}"
                    found.warning(error.place._replace(file=file), message)
    return found
