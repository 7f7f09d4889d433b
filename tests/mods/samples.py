"""The files of small mods."""

import json

from game.mods.loading import Launch, load_mods
from tests.support import EXAMPLES

MODS = EXAMPLES / "mods"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
COUNTER = """\
from game.api import Script, on


class Counter(Script):
    hits: int = 0
    step: int = 1

    @on("car_blocked")
    def count(self, event):
        self.hits += self.step
"""


def document(kind, **keys):
    lines = {"format": 1, "kind": kind, **keys}.items()
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in lines)


def manifest(id, **keys):
    return document("mod", **{"id": id, "name": id.title(), "version": "1.0", **keys})


def road(**keys):
    plain = {"name": "Road", "ruleset": "grand-prix", "map": {"layout": "path", "squares": 20}}
    return document("track", **{**plain, **keys})


def beach(**keys):
    """A Joyride track whose row 20 is open from column 4 to 27, with a checkpoint at 19."""
    course = {
        "start": {"from": [12, 18], "to": [15, 24], "facing": "e"},
        "checkpoints": [{"from": [18, 18], "to": [21, 24]}],
    }
    return document(
        "track", name="Beach", ruleset="joyride", map="volcano-island", **course, **keys
    )


def tokens(**types):
    return document("tokens", game="grand-prix", types=types)


def rules_patch(**rules):
    changes = document("patch", target="games/grand-prix", set={"rules": rules})
    return {"content/patches/rules.yaml": changes}


def scripted(code, **placement):
    """A road with a scripted obstacle, "rock", on square 3."""
    return {
        "rock.py": code,
        "content/tokens/rock.yaml": tokens(rock={"traits": {"blocks": True}, "script": "rock.py"}),
        "content/tracks/road.yaml": road(tokens=[{"type": "rock", "at": 3, **placement}]),
    }


def loaded(*folders, trust=False):
    return load_mods(Launch(tuple(map(str, folders)), trust))


def messages(loader, id):
    return "\n".join(map(str, loader.mod_problems(loader.mods[id])))


def play_cards(match, *cards):
    """One round of Grand Prix."""
    kind = type(match.legal_actions(0)[0])
    return [event for seat, card in enumerate(cards) for event in match.act(seat, kind(card))]
