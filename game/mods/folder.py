"""A mod as it lies on disk: its manifest, its files and its Python. Nothing here runs it."""

import hashlib
import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.content.documents import open_document
from game.content.library import FOLDERS, content_root, in_any_case, real
from game.formats import limits
from game.formats.kinds.mods import ModFile
from game.formats.problems import Place, Problems
from game.formats.validation import validate

MANIFEST = "mod.yaml"
# The folder for the zips of mods that it requires, which are installed with it if they are absent.
CARRIED = "requires"
PARTS = (MANIFEST, "content", "scenarios")
MOST_WRAPPINGS = 2
TOO_BIG = (
    f"the mod is past the limit of {limits.MOD_BYTES:,} bytes or {limits.MOD_FILES:,} files; "
    "leave some out"
)
Origin = Literal["installed", "package", "given"]


@dataclass(frozen=True)
class Python:
    """Code as it was read. These very bytes are what is fingerprinted, and what is run."""

    folder: Path
    files: dict[str, bytes]
    """By path from the folder."""
    main: str | None = None
    """The file to run when a mod loads."""

    @property
    def fingerprint(self) -> str:
        hashes = {name: hashlib.sha256(code).hexdigest() for name, code in self.files.items()}
        return hashlib.sha256(json.dumps([self.main, hashes], sort_keys=True).encode()).hexdigest()


@dataclass(eq=False)
class Mod:
    id: str
    """Its folder's name, if the manifest cannot be read."""
    folder: Path
    origin: Origin
    file: ModFile
    python: Python
    problems: Problems = field(default_factory=Problems)
    """With an error among them, it is set aside."""
    enabled: bool = True

    @classmethod
    def unreadable(cls, folder: Path, origin: Origin) -> "Mod":
        file = ModFile.model_construct(id=folder.name.lower(), name=folder.name, version="?")
        return cls(file.id, real(folder), origin, file, Python(folder, {}))

    @property
    def usable(self) -> bool:
        return self.enabled and not self.problems.errors


def read_mod(folder: Path, origin: Origin) -> Mod:
    problems, stand_in = Problems(), Mod.unreadable(folder, origin)
    folder = stand_in.folder
    files = files_of(folder, problems)
    manifest = in_any_case(folder / MANIFEST)
    file = None
    if manifest is None:
        names = (path.name for path in files)
        problems.error(Place(str(folder)), f"there is no {MANIFEST} here; {manifest_advice(names)}")
    elif manifest in files and (tree := open_document(manifest, "mod", problems)) is not None:
        file = validate(ModFile, tree, problems)
    file = file or stand_in.file
    code = {}
    for path in files:
        if path.suffix == ".py":
            try:
                code[path.relative_to(folder).as_posix()] = path.read_bytes()
            except OSError as error:
                problems.error(Place(str(path)), f"cannot read this file: {error.strerror}")
    python = Python(folder, code, _main(file, code, problems))
    return Mod(file.id, folder, origin, file, python, problems)


def manifest_advice(names: Iterable[str]) -> str:
    """For a mod with no manifest among the files of these names."""
    near = next((name for name in names if name.lower().startswith(("mod.y", "mod.txt"))), None)
    if near and near.lower() == MANIFEST:
        return "several lie further down, or one too far down; give each mod a folder of its own"
    return f'rename "{near}"' if near else "a mod needs one"


def unwrapped(folder: Path) -> Path:
    """A zip that was unpacked by hand often leaves the mod a folder or two down."""
    level = [folder]
    for _ in range(1 + MOST_WRAPPINGS):
        if found := [path for path in level if in_any_case(path / MANIFEST)]:
            return found[0] if len(found) == 1 else folder
        below = (path for above in level for path in above.glob("*") if not is_clutter(path.name))
        level = [path for path in below if os.path.isdir(path) and not path.is_symlink()]
    return folder


def _main(file: ModFile, code: dict[str, bytes], problems: Problems) -> str | None:
    if file.script is None:
        return None
    wanted = Path(os.path.normpath(file.script.replace("\\", "/"))).as_posix()
    main = (
        wanted if wanted in code else next((n for n in code if n.lower() == wanted.lower()), None)
    )
    if main is None:
        message = f'there is no Python file "{file.script}" inside the mod'
        problems.error(file.place("script"), f"{message}; give its path from the mod's folder")
    return main


def is_clutter(name: str) -> bool:
    """What editors, archivers and Python leave behind. It is no part of a mod."""
    return name.startswith(".") or name in ("__MACOSX", "__pycache__") or name.endswith(".pyc")


def files_of(folder: Path, problems: Problems) -> list[Path]:
    """The files that make up the mod in this folder, whose own links are resolved."""
    files: list[Path] = []
    size = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        for path in (Path(parent, name) for name in [*folders, *sorted(names)]):
            if is_clutter(path.name) or (os.path.isdir(path) and not os.path.islink(path)):
                continue
            if not real(path).is_relative_to(folder):
                problems.error(Place(str(path)), "this link leaves the mod; copy the file in")
            elif not os.path.isfile(path):
                problems.error(Place(str(path)), "this is not an ordinary file; remove it")
            else:
                files.append(path)
                size += path.stat().st_size
            if size > limits.MOD_BYTES or len(files) > limits.MOD_FILES:
                problems.error(Place(str(folder)), TOO_BIG)
                return []
    return files


def carried_by(mod: Mod) -> dict[str, Path]:
    """By id."""
    zips = {id: mod.folder / CARRIED / f"{id}.zip" for id in mod.file.requires}
    return {id: path for id, path in zips.items() if path.is_file()}


def mod_around(path: Path) -> Path | None:
    """The folder of the mod that this path is, or is the manifest, content or a scenario of."""
    path = real(path)
    if os.path.isdir(path) and in_any_case(path / MANIFEST):
        return path
    for part in (path, *path.parents):
        name, above = part.name.lower(), part.parent
        is_part = name in PARTS or (name in FOLDERS and content_root(above) == above)
        if is_part and in_any_case(above / MANIFEST):
            return above
    return None
