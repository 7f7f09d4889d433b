import sys
from dataclasses import replace
from itertools import count

import pytest

from game.api import Chance, ImpossibleBrief
from game.api.hex import covered
from game.authoring.generate.track_text import text_of
from game.authoring.generate.wishes import LENGTHS, Wishes, brief_for
from game.engine.rules.ruleset import RULESETS
from game.play.simulation import play_bots
from game.rulesets.joyride.generator import FEATURES, propose
from game.rulesets.joyride.generator.shapes import SHAPES
from game.rulesets.joyride.model.board import first_board
from tests.support import ROOT, problems_of, shipped, track_from

sys.path.append(str(ROOT / "tools"))

from joyride_comparisons import opened_lap, plain_lap
from joyride_routes import shortest_lap

RING = SHAPES[0]


def brief(shape=RING, features=("fork",), **wishes):
    """With the first seed that picks this shape and these features, and no leap in a short cut."""
    plain = brief_for(Wishes("joyride", 0, **wishes), RULESETS["joyride"], shipped())
    briefs = (replace(plain, seed=seed) for seed in count())
    return next(
        each
        for each in briefs
        if (each.pick("shape", SHAPES), each.pick("features", FEATURES)) == (shape, features)
        and not each.pick("leap", (True, False, False))
    )


def text_for(brief):
    return text_of(propose(brief, Chance(0)), brief, RULESETS["joyride"])


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.nouns[0])
def test_every_shape_makes_a_sound_course_of_every_length(shape, length):
    assert problems_of(text_for(brief(shape, length=length, difficulty="low"))) == []


def test_a_longer_brief_gives_a_longer_race():
    tracks = [track_from(text_for(brief(length=length))) for length in LENGTHS]
    short, medium, long = (each.laps * shortest_lap(first_board(each)).length for each in tracks)
    assert short < medium < long


def test_a_short_cut_saves_hexes_and_has_a_price():
    track = track_from(text_for(brief(features=("short cut",), difficulty="low")))
    assert "a short cut through crates" in track.file.description
    assert opened_lap(track).length < plain_lap(track).length


def test_a_ramp_has_something_to_fly_over_and_bots_take_it_on_every_lap():
    track = track_from(text_for(brief(features=("ramp",), length="short", tokens=("lava",))))
    lava = first_board(track).damages.keys()
    jumps = track.layout.jumps
    assert (
        {edge[0] for edge in jumps if covered(*edge)[1] in lava} == {at for at, _ in jumps} != set()
    )
    events = play_bots(track, ["normal"] * 2, seed=1).events
    assert sum(event.type == "car_jumped" for event in events) >= track.laps


def test_a_short_course_has_room_for_every_shipped_type_at_once():
    ids = tuple(id for id, kind in brief().token_types.items() if kind.placeable)
    track = track_from(text_for(brief(length="short", difficulty="high", tokens=ids)))
    assert {token.placement.type for token in track.tokens} == set(ids)


def test_crates_under_a_jump_leave_the_beast_its_platform():
    asked = brief(features=("ramp",), tokens=("fragile-barrier", "hippaboon"))
    assert problems_of(text_for(asked)) == []


def test_two_beasts_are_refused():
    plain = brief()
    types = {**plain.token_types, "yeti": plain.token_types["hippaboon"]}
    with pytest.raises(ImpossibleBrief, match='"hippaboon" and "yeti" are both beasts'):
        propose(replace(plain, token_types=types, tokens=("hippaboon", "yeti")), Chance(0))


def test_more_types_than_a_lap_holds_are_refused():
    plain = brief()
    types = {f"puddle-{number}": plain.token_types["oil-slick"] for number in range(13)}
    with pytest.raises(ImpossibleBrief, match="room for 12 token types, not 13"):
        propose(replace(plain, token_types=types, tokens=tuple(types)), Chance(0))
