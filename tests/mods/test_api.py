"""The API may grow. Nothing in it may go, or change so that a mod breaks."""

import json
import re
from importlib import import_module

import pytest

from tests.mods.api_surface import MODULES, PIN, breaks, surface
from tests.mods.samples import document, loaded
from tests.support import ROOT, new_match

OWN_LAYOUT = """
from game.api import *


class Lane(MapFile):
    length: int


class Square(Model):
    at: int


class LaneLayout(Layout[Lane]):
    name, map_model, position_model, token_size = "lane", Lane, Square, 10
    bounds = property(lambda self: Rect(0, 0, 10 * self.map.length, 10))
    point = lambda self, at: (10 * at + 5, 5)
    position_at = lambda self, point: int(point[0] // 10)
    off_board = lambda self, at: None if at < self.map.length else "past the end; move it back"


class Wait(Match[State]):
    prepare = classmethod(lambda cls, track, start: State(**start.basics(track)))
    deciding = legal_actions = apply = summary = progress = None


register(Ruleset(id="lane", name="Lane", game=Game(id="lane"), layout=LaneLayout, players=[1],
                 match=Wait, actions=[], view=MatchView, bots={}))
"""


def test_every_pinned_name_and_signature_still_holds():
    now, pins = surface(), json.loads(PIN.read_text())
    assert [name for name in pins if name not in now] == []
    assert {name: now[name] for name in pins if breaks(name, pins[name], now[name])} == {}


@pytest.mark.parametrize(
    ("now", "broken"),
    [
        ("a b= *c=", False),
        ("a= b= d= *e= *c=", False),
        ("a b= *c= *e", True),
        ("a b *c=", True),
        ("b= a *c=", True),
        ("x b= *c=", True),
        ("a b=", True),
        ("a *c=", True),
    ],
)
def test_a_signature_may_gain_optional_parameters_and_nothing_else(now, broken):
    assert breaks("f", ["a", "b=", "*c="], now.split()) == broken


def test_the_reference_names_all_of_the_api_and_its_signals():
    text = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("api*.md"))
    names = [name for module in MODULES for name in import_module(module).__all__]
    assert [name for name in names if not re.search(rf"`@?{name}\b", text)] == []
    text += "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("formats-*.md"))
    signals = {name.split()[-1] for name in surface() if re.fullmatch(r"signal [\w ]+", name)}
    assert [signal for signal in signals if f"`{signal}`" not in text] == []


def test_a_mod_can_bring_a_layout_of_its_own(make_mod):
    racers = {"ann": {"name": "Ann", "colour": "red", "symbol": "star"}}
    track = {"name": "Lane", "ruleset": "lane", "map": {"layout": "lane", "length": 5}}
    track |= {"token_types": {"cone": {}}, "tokens": [{"type": "cone", "at": "03"}]}
    files = {
        "main.py": OWN_LAYOUT,
        "content/games/lane.yaml": document("game", name="Lane", racers=racers),
        "content/tracks/first.yaml": document("track", **track),
    }
    match = new_match(
        loaded(make_mod("a", files, script="main.py"), trust=True).track("a/first"), 1
    )
    assert match.track.layout.pose(match.state.scene["cone"]) == ((35, 5), 0)
