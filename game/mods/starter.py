"""Makes a small working mod to start from."""

import json
import re
import unicodedata
from pathlib import Path

from game.content.folders import shipped_folder, user_folder
from game.content.writing import write_file
from game.formats.problems import BadInput

MANIFEST = """\
format: 1
kind: mod
id: {id}
name: {name}
version: "1.0"
description: A track with a new obstacle.
# requires: [another-mod]
# script: main.py
"""
TOKENS = """\
format: 1
kind: tokens
game: grand-prix
types:
  hay-bale:
    name: Hay bale
    description: An obstacle. You can drive past it, but you cannot stop here.
    look: {{colour: "#e8c15a", label: Hay}}
    traits: {{blocks: true}}
"""
TRACK = """\
format: 1
kind: track
name: {name}
ruleset: grand-prix
map: {{layout: path, squares: 24, run_off: 6}}
tokens:
  - {{type: hay-bale, at: 7}}
  - {{type: hay-bale, at: 16}}
"""
FILES = {
    "content/tokens/obstacles.yaml": TOKENS,
    "content/tracks/first.yaml": TRACK,
    "mod.yaml": MANIFEST,
}


def new_mod(name: str) -> Path:
    """Make a mod among the user's, where it loads at once, and return its folder."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    id = re.sub(r"[^a-z0-9]+", "-", plain.lower())[:60].strip("-") or "my-mod"
    folder = user_folder() / "mods" / id
    if folder.exists() or (shipped_folder() / "tracks" / id).exists():
        raise BadInput(f'error: the id "{id}" is taken; choose another name for the mod')
    title = json.dumps(name.strip()[:200] or id, ensure_ascii=False)
    for path, text in FILES.items():
        write_file(folder / path, text.format(id=id, name=title).encode(errors="replace"))
    return folder
