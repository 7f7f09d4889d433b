"""Versioned JSON files: matches and settings. A file that cannot be read is never changed."""

import gzip
import json
import os
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from game.formats import limits
from game.formats.problems import BadInput
from game.words import tr

GZIP = b"\x1f\x8b\x08\0\0\0\0\0"
"""How each part that `pack` makes begins."""
CHUNK = 4096
M = TypeVar("M", bound=BaseModel)
Migration = Callable[[dict[str, Any]], dict[str, Any]]


class Unreadable(BadInput):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path}: error: {reason}")
        self.reason = reason


def damaged(path: Path, cause: object) -> Unreadable:
    sentence = tr("This file is damaged ({cause}). It has been left as it is.", cause=cause)
    return Unreadable(path, sentence)


@dataclass(frozen=True)
class StoredKind(Generic[M]):
    kind: str
    model: type[M]
    migrations: Sequence[Migration] = ()
    """The first turns format 1 into 2, the next 2 into 3, and so on."""

    @property
    def format(self) -> int:
        return len(self.migrations) + 1

    def header(self) -> dict[str, Any]:
        return {"format": self.format, "kind": self.kind}

    def read(self, path: Path) -> M:
        unpacked = unpack(path)
        if unpacked.cut_off:
            raise damaged(path, "cut off")
        return self.adopt(parse(unpacked.text, path), path)

    def adopt(self, data: Any, path: Path) -> M:
        """JSON of any format so far, as the model of the latest."""
        if not isinstance(data, dict) or data.pop("kind", None) != self.kind:
            raise Unreadable(path, tr("This is not a Hairpin {kind} file.", kind=self.kind))
        version = data.pop("format", None)
        if not isinstance(version, int) or version < 1:
            raise damaged(path, "format")
        if version > self.format:
            sentence = tr("This file is from a newer Hairpin. Update Hairpin to open it.")
            raise Unreadable(path, sentence)
        try:
            for migrate in self.migrations[version - 1 :]:
                data = migrate(data)
            return self.model.model_validate(data)
        except ValidationError as error:
            raise damaged(path, ".".join(map(str, error.errors()[0]["loc"]))) from None
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise damaged(path, error) from None


class Unpacked(NamedTuple):
    text: bytes
    cut_off: bool = False
    """Whether the file ended in a part that was not written whole."""


def pack(text: bytes, level: int = 9) -> bytes:
    """A part of a file. However many are put together, they are within the limits of `unpack`."""
    packed = gzip.compress(text, level, mtime=0)
    return packed if _in_proportion(text, len(packed)) else gzip.compress(text, 0, mtime=0)


def unpack(path: Path) -> Unpacked:
    """A plain file, or all the whole parts of a gzipped one."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            data = file.read(max(size, limits.SAVE_BYTES) + 1)
    except OSError as error:
        reason = tr("This file cannot be read: {cause}.", cause=error.strerror)
        raise Unreadable(path, reason) from None
    most = max(limits.SAVE_BYTES, size * limits.SAVE_BYTES_PER_BYTE)
    unpacked = _parts(data, most, path) if data.startswith(GZIP[:2]) else Unpacked(data)
    text = unpacked.text
    small = len(text) <= limits.SAVE_BYTES and _values_in(text) <= limits.SAVE_VALUES
    if not (small or _in_proportion(text, size)):
        sizes = {"bytes": f"{limits.SAVE_BYTES:,}", "values": f"{limits.SAVE_VALUES:,}"}
        raise Unreadable(
            path, tr("This file is past the limit of {bytes} bytes or {values} values.", **sizes)
        )
    return unpacked._replace(text=text.removeprefix(b"\xef\xbb\xbf"))


def _parts(data: bytes, most: int, path: Path) -> Unpacked:
    """It stops once it has more than `most` bytes."""
    text, whole, start, at = bytearray(), 0, 0, 0
    inflater = zlib.decompressobj(wbits=31)
    try:
        while at < len(data) and len(text) <= most:
            chunk = data[at : at + CHUNK]
            text += inflater.decompress(chunk)
            at += len(chunk) - len(inflater.unused_data)
            if inflater.eof:
                inflater, whole, start = zlib.decompressobj(wbits=31), len(text), at
    except zlib.error as error:
        # Only the last part can have been spoilt by a crash.
        if not whole or data.find(GZIP, start + 1) >= 0:
            raise damaged(path, error) from None
    if len(text) > most:
        return Unpacked(bytes(text))
    return Unpacked(bytes(text[:whole]), start < len(data))


def _values_in(text: bytes) -> int:
    """Small containers cost far more as objects than as text, so they are counted first."""
    return sum(map(text.count, b"[{,"))


def _in_proportion(text: bytes, size: int) -> bool:
    """A long match makes a large file. Only a small file that swells is refused."""
    fits = len(text) <= size * limits.SAVE_BYTES_PER_BYTE
    return fits and _values_in(text) <= size * limits.SAVE_VALUES_PER_BYTE


def parse(text: bytes, path: Path, *, infinities: bool = False) -> Any:
    try:
        return from_json(text, allow_inf_nan=infinities)
    except ValueError as error:
        raise damaged(path, error) from None


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
