"""Installs, packs and removes mods. A failure leaves all as it was."""

import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import is_zipfile

from game.content.folders import shipped_folder
from game.content.library import real
from game.formats.problems import BadInput, ContentError, Problem, Problems
from game.mods import archive
from game.mods.finding import find_mods, installed_folders, mods_folder
from game.mods.folder import CARRIED, MANIFEST, Mod, carried_by, files_of, read_mod, unwrapped
from game.mods.records import set_enabled, set_trust
from game.mods.references import check_references
from game.words import suggestion


@contextmanager
def opened(path: Path) -> Iterator[Path]:
    """The folder of the mod at this path. A zip is unpacked for the while."""
    if path.name.lower() == MANIFEST and path.is_file():
        yield path.parent
    elif path.is_dir():
        yield unwrapped(path)
    else:
        with TemporaryDirectory(prefix="hairpin-") as scratch:
            folder = Path(scratch, path.name)
            archive.unpack(path, folder)
            yield folder


def relocated(problems: Iterable[Problem], folder: Path, path: Path) -> Iterator[Problem]:
    """Problems in a zip are placed in the zip, and not where it was unpacked for the while."""
    for problem in problems:
        file, message = problem.place.file, problem.message
        if is_zipfile(path):
            file, message = (text.replace(str(real(folder)), str(path)) for text in (file, message))
        yield replace(problem, place=problem.place._replace(file=file), message=message)


@contextmanager
def _sound(path: Path) -> Iterator[tuple[Mod, list[Path]]]:
    """The mod and its files. Raises `ContentError` unless it is fit to pass on."""
    with opened(path) as folder:
        mod = read_mod(folder, "given")
        if not mod.problems.errors:
            check_references(mod, mod.problems)
        if (shipped_folder() / "tracks" / mod.id).is_dir() and not mod.problems.errors:
            mod.problems.error(mod.file.place("id"), "a shipped game has this id; choose another")
        if mod.problems.errors:
            raise ContentError(relocated(mod.problems, mod.folder, path))
        yield mod, files_of(mod.folder, Problems())


def contents(path: Path) -> tuple[Mod, dict[str, bytes]]:
    """The mod's files by their paths in it, without any zip that was made of it before."""
    with _sound(path) as (mod, files):
        kept = (file for file in files if file.suffix != ".zip" or file.parent != mod.folder)
        return mod, {file.relative_to(mod.folder).as_posix(): archive.read(file) for file in kept}


def packed(path: Path) -> tuple[Mod, bytes]:
    mod, files = contents(path)
    return mod, archive.pack(files)


@contextmanager
def opened_with_carried(path: Path) -> Iterator[list[Path]]:
    """Like `opened`. Before its folder come those of the absent mods that it carries."""
    with ExitStack() as stack:
        folder, folders = stack.enter_context(opened(path)), []
        carried = carried_by(read_mod(folder, "given"))
        for id in carried.keys() - {mod.id for mod in find_mods()} if carried else ():
            folders.append(stack.enter_context(opened(carried[id])))
            # Otherwise a zip could replace any mod, by calling it something else.
            if read_mod(folders[-1], "given").id != id:
                raise BadInput(f'error: {CARRIED}/{id}.zip in {path} is not the mod "{id}"')
        yield [*sorted(folders, key=lambda each: each.name), folder]


def install(path: Path, *, trust: bool = False) -> Mod:
    """Copy in a folder or a zip, in place of any mod of the same id. None of it is run."""
    with opened_with_carried(path) as folders:
        try:
            for folder in folders[1:] and folders:  # so that a fault in one installs none
                contents(folder)
            return [_install(folder, trust) for folder in folders][-1]
        except ContentError as error:
            raise ContentError(relocated(error.problems, folders[-1], path)) from None


def _install(path: Path, trust: bool) -> Mod:
    with _sound(path) as (mod, files):
        earlier = [f for f in installed_folders() if _id_in(f) == mod.id]
        target = earlier[-1] if earlier else mods_folder() / mod.id
        if not earlier and target.exists():
            raise BadInput(f"error: {target} holds something else; move it out of the way")
        if real(unwrapped(target)) != mod.folder:
            _copy_in(mod.folder, files, target)
    if trust and mod.python.files:
        set_trust(mod.id, mod.python.fingerprint)
    return mod


def _id_in(folder: Path) -> str:
    return read_mod(unwrapped(folder), "installed").id


def _copy_in(folder: Path, files: Iterable[Path], target: Path) -> None:
    if any((f / ".git").exists() for f in (target, unwrapped(target))) and not target.is_symlink():
        raise BadInput(f"error: {target} is a Git repository and would be lost; move it first")
    try:
        with _replacing(target) as draft:
            for file in files:
                copy = draft / file.relative_to(folder)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
    except OSError as error:
        raise BadInput(f"error: cannot install into {target}: {error.strerror}") from error


@contextmanager
def _replacing(target: Path) -> Iterator[Path]:
    """Yields a hidden draft, which takes the target's place only once it is whole."""
    draft, old = (target.with_name(f".{uuid.uuid4().hex}") for _ in range(2))
    made = [folder for folder in target.parents if not folder.exists()]
    try:
        draft.mkdir(parents=True)
        yield draft
        if target.exists():
            target.rename(old)
        draft.rename(target)
    except BaseException:
        if old.exists():
            old.rename(target)
        shutil.rmtree(draft, ignore_errors=True)
        for folder in made:
            with suppress(OSError):
                folder.rmdir()
        raise
    with suppress(OSError):
        _delete(old)


def _delete(folder: Path) -> None:
    """Of a link to a mod that is kept elsewhere, only the link goes."""
    if folder.is_symlink():
        folder.unlink()
    else:
        shutil.rmtree(folder)


def mod_named(id: str) -> Mod:
    mods = {mod.id: mod for mod in find_mods()}
    if (mod := mods.get(id.strip().lower())) is None:
        raise BadInput(f'error: no mod "{id}" is installed; {suggestion(id, mods)}')
    return mod


def remove(mod: Mod) -> None:
    if mod.origin != "installed":
        raise BadInput(f'error: "{mod.id}" came in a Python package; disable it, or use pip')
    for folder in installed_folders():
        if real(unwrapped(folder)) == mod.folder:
            try:
                _delete(folder)
            except OSError as error:
                raise BadInput(f"error: cannot remove {folder}: {error.strerror}") from error
    set_trust(mod.id, None)
    set_enabled(mod.id, True)
