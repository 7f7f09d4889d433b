"""Makes a small working mod to start from."""

import json
from pathlib import Path

from game.content.folders import shipped_folder, user_folder
from game.content.portable import id_for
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
SCRIPT = '''\
"""A hay bale that falls apart when cars have run into it often enough."""

from game.api import on, tr
from game.api.grand_prix import CarBlocked, GrandPrixScript


class HayBale(GrandPrixScript):
    strength: int = 2
    """The hits that it can still take. YAML may set it, and it is saved with the match."""

    @on(CarBlocked)
    def hit(self, event: CarBlocked) -> None:
        self.strength -= 1
        if self.strength == 0:
            self.say(tr("The bale falls apart!"))
            self.race.remove_token(self.node.name)
'''
SCENARIO_FILE = "scenarios/two-hits-break-a-bale.yaml"
SCENARIO = """\
format: 1
kind: scenario
track: {id}/first
players: 2
setup: {{squares: [5, 4]}}
actions:
  - {{seat: 0, play: 2}}
  - {{seat: 1, play: 3}}
  - {{seat: 0, play: 2, refused: not in this hand}}
expect:
  squares: [5, 4]
  obstacles: [16]
"""
SCRIPTED_FILES = {
    **FILES,
    "content/tokens/obstacles.yaml": f"{TOKENS}    script: hay_bale.py\n",
    "hay_bale.py": SCRIPT,
    SCENARIO_FILE: SCENARIO,
}


def new_mod(name: str, scripted: bool = False) -> Path:
    """Make a mod among the user's, where it loads at once, and return its folder."""
    id = id_for(name, 60, "my-mod")
    folder = user_folder() / "mods" / id
    if folder.exists() or (shipped_folder() / "tracks" / id).exists():
        raise BadInput(f'error: the id "{id}" is taken; choose another name for the mod')
    title = json.dumps(name.strip()[:200] or id, ensure_ascii=False)
    for path, text in (SCRIPTED_FILES if scripted else FILES).items():
        write_file(folder / path, text.format(id=id, name=title).encode(errors="replace"))
    return folder
