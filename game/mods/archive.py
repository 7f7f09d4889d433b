"""Packs and unpacks a mod's zip. Nothing in a zip decides where, or how much, is written."""

import io
import re
import stat
import unicodedata
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content.library import FOLDERS
from game.formats import limits
from game.formats.problems import BadInput, ContentError, Place, Problem
from game.formats.reader import SUFFIXES
from game.mods.folder import MANIFEST, TOO_BIG, is_clutter, manifest_advice
from game.mods.zip_names import names_in

CHUNK = 1 << 16
DEEPEST = 32
_DAMAGE = (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error)
Parts = tuple[str, ...]


def read(path: Path) -> bytes:
    """A file that is to be packed. Raises `ContentError`."""
    try:
        if path.stat().st_size > limits.MOD_BYTES:
            _refuse(path, TOO_BIG)
        return path.read_bytes()
    except OSError as error:
        _refuse(path, f"cannot read this file: {error.strerror}; check its rights")


def pack(files: Mapping[str, bytes]) -> bytes:
    """By their paths in it. The same files always give the same zip. Raises `BadInput`."""
    if len(files) > limits.MOD_FILES or sum(map(len, files.values())) > limits.MOD_BYTES:
        raise BadInput(f"error: {TOO_BIG}")
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name in sorted(files):
            member = ZipInfo(name)
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, files[name], ZIP_DEFLATED)
    return packed.getvalue()


def holds_mod(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return any(name.lower().endswith(MANIFEST) for name in archive.namelist())
    except (OSError, *_DAMAGE):
        return False


def unpack(path: Path, folder: Path) -> None:
    """Write the mod into an empty folder. Raises `ContentError`; the caller clears up."""
    try:
        if not path.is_file():
            _refuse(path, "there is no such zip or folder; check its path")
        with ZipFile(path) as archive:
            left = limits.MOD_BYTES
            for parts, member in _members(path, archive).items():
                target = folder.joinpath(*parts)
                target.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as source, target.open("xb") as copy:
                    # A zip can lie about its sizes, so what comes out is counted.
                    while chunk := source.read(CHUNK):
                        if (left := left - len(chunk)) < 0:
                            _refuse(path, TOO_BIG)
                        copy.write(chunk)
    except OSError as error:
        _refuse(path, f"cannot unpack this zip: {error.strerror or error}; make it again")
    except _DAMAGE as error:
        _refuse(path, f"this is not a zip that can be read ({error}); make it again")


def _members(path: Path, archive: ZipFile) -> dict[Parts, ZipInfo]:
    """The mod's files, by their paths from the folder that holds its manifest."""
    files: dict[Parts, ZipInfo] = {}
    for name, member in names_in(archive):
        parts = _parts_of(path, name, member)
        if parts and name[-1] not in "/\\" and not any(map(is_clutter, parts)):
            if parts in files:
                _refuse(path, f'"{name}" is in the zip twice; keep one')
            files[parts] = member
    # Some archivers list a folder as an empty file.
    folders = {parts[:length] for parts in files for length in range(len(parts))}
    files = {parts: m for parts, m in files.items() if m.file_size or parts not in folders}
    if len(files) > limits.MOD_FILES or sum(m.file_size for m in files.values()) > limits.MOD_BYTES:
        _refuse(path, TOO_BIG)
    tops = sorted((parts[:-1] for parts in files if parts[-1].lower() == MANIFEST), key=len)
    if not tops:
        advice = manifest_advice(parts[-1] for parts in files)
        if inner := next((parts[-1] for parts in files if parts[-1].endswith(".zip")), None):
            advice = f'unpack it, and install the "{inner}" that it holds'
        _refuse(path, f"there is no {MANIFEST} in this zip; {advice}")
    top = tops[0]
    if any(other[: len(top)] != top for other in tops):
        _refuse(path, "this zip holds several mods; pack each on its own")
    for parts in files:
        is_content = {*map(str.lower, parts[:-1])} & {*FOLDERS} and parts[-1].endswith(SUFFIXES)
        if is_content and parts[: len(top)] != top:
            outside, manifest = "/".join(parts), "/".join((*top, MANIFEST))
            _refuse(path, f'"{outside}" would be left out; put "{manifest}" beside its content')
    return {
        parts[len(top) :]: member for parts, member in files.items() if parts[: len(top)] == top
    }


def _parts_of(path: Path, name: str, member: ZipInfo) -> Parts:
    name = unicodedata.normalize("NFC", name).replace("\\", "/")
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    # Windows drops a name's last dots and spaces, and reads a colon as a drive.
    if name.startswith("/") or any(not p.strip(". ") or re.match(r"[A-Za-z]:", p) for p in parts):
        _refuse(path, f'"{name}" leaves the mod\'s folder; use only paths inside it')
    if stat.S_ISLNK(member.external_attr >> 16):
        _refuse(path, f'"{name}" is a link, which could leave the mod; pack the file itself')
    if len(parts) > DEEPEST:
        _refuse(path, f'"{name}" is over {DEEPEST} folders deep; move it up')
    # The other methods can swell without limit within a single read.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        _refuse(path, f'"{name}" is compressed in an unusual way; make an ordinary (deflate) zip')
    return parts


def _refuse(path: Path, message: str) -> NoReturn:
    raise ContentError([Problem(Place(str(path)), "error", message)])
