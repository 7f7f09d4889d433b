"""Reads the names in a zip. Windows writes them in its language's encoding, and does not say so."""

import struct
import unicodedata
import zlib
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from game.formats import limits
from game.formats.reader import SUFFIXES, encoding_of

_IS_UTF_8, _UNICODE_PATH = 0x800, 0x7075
# With nothing to go by, the first that fits is taken. Many write UTF-8 without saying so.
_ENCODINGS = (
    *("utf-8", "cp437", "cp850", "cp866", "gbk", "cp932", "cp949", "big5", "cp852"),
    *("cp857", "cp1252", "cp1251", "cp737", "cp862", "cp720", "cp874"),
)


def names_in(archive: ZipFile) -> list[tuple[str, ZipInfo]]:
    known = [(_certain_name(member), member) for member in archive.infolist()]
    unknown = [_raw(member) for name, member in known if name is None]
    encoding = _likeliest(unknown, _text_in(archive)) if unknown else ""
    return [
        (_raw(member).decode(encoding) if name is None else name, member) for name, member in known
    ]


def _raw(member: ZipInfo) -> bytes:
    return member.orig_filename.encode("cp437").partition(b"\0")[0]


def _certain_name(member: ZipInfo) -> str | None:
    if member.flag_bits & _IS_UTF_8:
        return member.filename
    extra, raw = member.extra, _raw(member)
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == _UNICODE_PATH and field[:5] == struct.pack("<BL", 1, zlib.crc32(raw)):
            with suppress(UnicodeError):
                return field[5:].partition(b"\0")[0].decode()
    return raw.decode() if raw.isascii() else None


def _text_in(archive: ZipFile) -> str:
    """The mod's own files name its pictures and maps, and are written in its language."""
    text = ""
    for member in archive.infolist()[: limits.MOD_FILES]:
        readable = member.compress_type in (ZIP_STORED, ZIP_DEFLATED)
        wanted = member.filename.lower().endswith(SUFFIXES) and len(text) < limits.FILE_BYTES
        if readable and wanted:
            with archive.open(member) as file:
                data = file.read(limits.FILE_BYTES)
            text += data.decode(encoding_of(data), "ignore")
    return _plain(text)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


def _likeliest(names: list[bytes], text: str) -> str:
    letters = {letter for letter in text if letter.isalpha() and not letter.isascii()}

    def fit(encoding: str) -> tuple[int, bool]:
        try:
            decoded = [_plain(name.decode(encoding)) for name in names]
        except UnicodeError:
            return -1, False
        stems = {name.rpartition("/")[2].rpartition(".")[0] for name in decoded[:200]}
        named = sum(stem in text for stem in stems if not stem.isascii())
        used = {letter for name in decoded for letter in name if not letter.isascii()}
        return named, len(used & letters) * 2 > len(used)

    return max(_ENCODINGS, key=fit)
