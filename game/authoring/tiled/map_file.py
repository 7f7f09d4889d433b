"""The text of an imported map, and whether a later import may replace it."""

import json
import os
import re
import zlib
from pathlib import Path
from typing import Any

from game.engine.layouts.hex_map import Terrain
from game.formats import limits
from game.formats.model import FORMAT
from game.formats.yaml_writing import in_flow

CHARACTERS: dict[Terrain, str] = {"road": ".", "barrier": "#", "crater": "C", "closed": "X"}


def map_text(source: Path, rows: list[list[Terrain]], placed: dict[str, list[Any]]) -> str:
    words = "".join(c if c.isprintable() else " " for c in re.sub("[-_]", " ", source.stem)).split()
    name = " ".join(words)[:80] or "Imported map"
    lines = [
        f"format: {FORMAT}",
        "kind: map",
        f"name: {json.dumps(name[0].upper() + name[1:], ensure_ascii=False)}",
        "layout: hex",
        "rows: |",
    ]
    for number, row in enumerate(rows):
        lines.append(" " * (2 + number % 2) + " ".join(CHARACTERS[terrain] for terrain in row))
    if others := sorted({terrain for row in rows for terrain in row} - {"road", "barrier"}):
        lines += ["legend:", *(f"  {CHARACTERS[terrain]}: {terrain}" for terrain in others)]
    for key, entries in placed.items():
        lines += [f"{key}:", *(f"  - {in_flow(entry)}" for entry in entries)] if entries else []
    body = "\n".join(lines) + "\n"
    return _seal(body.encode()) + body


def _seal(body: bytes) -> str:
    return f"# Imported from Tiled. Checksum, to tell if it was edited: {zlib.crc32(body):08x}\n"


def holds_work(path: Path) -> bool:
    """Whether writing here would lose anything but an import that nobody has edited."""
    if not os.path.isfile(path):
        return False
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES).replace(b"\r\n", b"\n")
    except OSError:
        return True
    body = data.partition(b"\n")[2]
    return data not in (b"", _seal(body).encode() + body)
