"""Packs and unpacks a mod's zip. Nothing in a zip decides where, or how much, is written."""

import io
import re
import stat
import unicodedata
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.formats import limits
from game.formats.problems import ContentError, Place, Problem
from game.mods.folder import MANIFEST, TOO_BIG, is_clutter

CHUNK = 1 << 16
DEEPEST = 32
_DAMAGE = (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error)
Parts = tuple[str, ...]


def pack(folder: Path, files: Iterable[Path]) -> bytes:
    """The same files always give the same zip."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for path in sorted(files):
            member = ZipInfo(path.relative_to(folder).as_posix())
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, path.read_bytes(), ZIP_DEFLATED)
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
    for member in archive.infolist():
        parts = _parts_of(path, member)
        if parts and member.filename[-1] not in "/\\" and not any(map(is_clutter, parts)):
            if parts in files:
                _refuse(path, f'"{member.filename}" is in the zip twice; keep one')
            files[parts] = member
    if len(files) > limits.MOD_FILES or sum(m.file_size for m in files.values()) > limits.MOD_BYTES:
        _refuse(path, TOO_BIG)
    tops = sorted((parts[:-1] for parts in files if parts[-1].lower() == MANIFEST), key=len)
    if not tops:
        _refuse(path, f"there is no {MANIFEST} in this zip; a mod needs one")
    top = tops[0]
    if any(other[: len(top)] != top for other in tops):
        _refuse(path, "this zip holds several mods; pack each on its own")
    return {
        parts[len(top) :]: member for parts, member in files.items() if parts[: len(top)] == top
    }


def _parts_of(path: Path, member: ZipInfo) -> Parts:
    name = unicodedata.normalize("NFC", _name_of(member)).replace("\\", "/")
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


def _name_of(member: ZipInfo) -> str:
    """Many archivers write names in UTF-8 without saying so."""
    try:
        flagged = member.flag_bits & 0x800
        return member.filename if flagged else member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _refuse(path: Path, message: str) -> NoReturn:
    raise ContentError([Problem(Place(str(path)), "error", message)])
