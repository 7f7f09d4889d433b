"""Versioned JSON files: matches and settings. A file that cannot be read is never changed."""

import gzip
import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from game.formats import limits
from game.formats.problems import BadInput
from game.words import tr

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
        data = _read_json(path)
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
        except (LookupError, TypeError) as error:
            raise damaged(path, error) from None


def _read_json(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            packed = file.peek(2)[:2] == b"\x1f\x8b"
            data = (gzip.GzipFile(fileobj=file) if packed else file).read(limits.SAVE_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise damaged(path, error) from None
    except OSError as error:
        reason = tr("This file cannot be read: {cause}.", cause=error.strerror)
        raise Unreadable(path, reason) from None
    # Small containers cost far more as objects than as text, so they are counted first.
    if len(data) > limits.SAVE_BYTES or sum(map(data.count, b"[{,")) > limits.SAVE_VALUES:
        sizes = {"bytes": f"{limits.SAVE_BYTES:,}", "values": f"{limits.SAVE_VALUES:,}"}
        raise Unreadable(
            path, tr("This file is past the limit of {bytes} bytes or {values} values.", **sizes)
        )
    try:
        return from_json(data.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise damaged(path, error) from None


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
