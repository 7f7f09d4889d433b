"""Pictures that lie beside a track, in no library. A save carries them along.

Such a picture's id is a digest of its bytes. So it means the same on every computer and to every
loader, and no save can name a file to be read.
"""

import base64
import hashlib
import json
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.content.pictures.faults import BadPicture
from game.content.pictures.reading import picture_bytes, version_of

_ID = re.compile(r"carried/[0-9a-f]{24}")
_FILES: dict[str, Path] = {}
_FROM_SAVES: dict[str, bytes] = {}


def carry(path: Path) -> str:
    """The id of the picture in this file."""
    _FILES[id := _id_of_file(path, version_of(path))] = path
    return id


def carried_file(id: str) -> Path | None:
    return _FILES.get(id)


def carried(id: str) -> Path | bytes | None:
    return _FROM_SAVES.get(id) or _FILES.get(id)


def packed(frozen: dict[str, Any]) -> dict[str, str]:
    """Each carried picture that this JSON names, in base 64."""
    pictures = {}
    for id in sorted(set(_ID.findall(json.dumps(frozen)))) if _FILES or _FROM_SAVES else ():
        with suppress(BadPicture):
            if source := carried(id):
                data = source if isinstance(source, bytes) else picture_bytes(source)
                pictures[id] = base64.b64encode(data).decode()
    return pictures


def unpack(pictures: dict[str, str]) -> None:
    for id, text in dict(pictures).items():
        if _id_of(data := base64.b64decode(text)) == id:
            _FROM_SAVES[id] = data


@lru_cache(maxsize=4096)
def _id_of_file(path: Path, version: tuple[int, ...]) -> str:
    try:
        return _id_of(picture_bytes(path))
    except BadPicture:
        return _id_of(bytes(path))  # so that its check finds the file, and says what is wrong


def _id_of(data: bytes) -> str:
    return f"carried/{hashlib.sha256(data).hexdigest()[:24]}"
