from dataclasses import replace

import pytest

from game.api import Chance, ImpossibleBrief
from game.authoring.generate.track_text import text_of
from game.authoring.generate.wishes import LENGTHS, Wishes, brief_for
from game.engine.rules.ruleset import RULESETS
from game.rulesets.grand_prix.generator import propose
from game.rulesets.grand_prix.generator.shapes import SHAPES
from tests.support import problems_of, shipped, track_from


def brief(seed=0, **wishes):
    return brief_for(Wishes("", seed, **wishes), RULESETS["grand-prix"], shipped())


def first_sound(brief):
    for number in range(60):
        if proposal := propose(brief, Chance(number)):
            text = text_of(proposal, brief, RULESETS["grand-prix"])
            if not problems_of(text):
                return track_from(text)
    raise AssertionError(f"no sound road for seed {brief.seed}")


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.nouns[0])
def test_every_shape_readily_makes_a_road_of_every_length(shape, length):
    plain = brief(length=length)
    briefs = (replace(plain, seed=seed) for seed in range(200))
    chosen = next(each for each in briefs if each.pick("shape", SHAPES) is shape)
    assert first_sound(chosen).name.split()[-1] in shape.nouns
    assert sum(propose(chosen, Chance(number)) is not None for number in range(4)) >= 3


def test_a_short_road_has_room_for_every_shipped_type_at_once():
    ids = tuple(brief().token_types)
    track = first_sound(brief(length="short", tokens=ids))
    assert {token.placement.type for token in track.tokens} == set(ids)


def test_more_tokens_than_squares_are_refused():
    plain = brief(length="short")
    types = {f"mud-{number}": plain.token_types["mud"] for number in range(20)}
    with pytest.raises(ImpossibleBrief, match="need 40 squares, and a short road has room for 29"):
        propose(replace(plain, token_types=types, tokens=tuple(types)), Chance(0))


def test_a_short_cut_saves_squares_and_has_a_price():
    tracks = (first_sound(brief(seed)) for seed in range(20))
    track = next(track for track in tracks if track.layout.forks)
    ((squares, fork),) = track.layout.forks.items()
    assert fork.squares + 1 < fork.end - fork.start
    assert {token.at for token in track.tokens} >= set(squares[:4])


def test_a_harder_road_has_more_obstacles():
    low, high = (first_sound(brief(3, difficulty=level)) for level in ("low", "high"))
    blocked = [sum("blocks" in t.template.traits for t in each.tokens) for each in (low, high)]
    assert blocked[0] < blocked[1]
