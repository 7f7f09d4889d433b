"""The generators' proposals, before any bot has raced them."""

import pytest

from game.authoring.generate.proving import track_in
from game.authoring.generate.search import generate
from game.authoring.generate.track_text import text_of
from game.authoring.generate.wishes import LENGTHS, Wishes, brief_for, ruleset_for
from game.engine.rules.generating import ImpossibleBrief, chance_for
from game.formats.problems import Problems
from game.rulesets.crash_cup.generator import outlines, sketches
from game.rulesets.crash_cup.generator.circuit import Circuit
from game.rulesets.crash_cup.race.course import Course
from tests.support import shipped

RACE, RUMBLE, DERBY = "crash-cup-race", "rumble-rage", "drift-derby"


def proposed(wishes, tries=12):
    """The first proposal that passes `check` with no warning."""
    loader = shipped()
    ruleset, generator = ruleset_for(wishes, loader)
    brief, problems = brief_for(wishes, ruleset, loader), Problems()
    for number in range(tries):
        if proposal := generator.propose(brief, chance_for(wishes.seed, number)):
            track = track_in(text_of(proposal, brief, ruleset), loader, problems := Problems())
            if not problems:
                return track
    raise AssertionError(list(problems))


def seed_for(topic, shapes, shape):
    return next(seed for seed in range(999) if chance_for(seed, topic).choice(shapes) is shape)


@pytest.mark.parametrize("shape", sketches.SHAPES, ids=lambda shape: shape.nouns[0])
def test_every_shape_of_race_is_a_walled_lane_with_six_power_ups(shape):
    seed = seed_for("shape", sketches.SHAPES, shape)
    track = proposed(Wishes(RACE, seed, LENGTHS[seed % 3]))
    assert not track.derived(Course).contains((10, 10))
    assert len(track.scene().with_trait("power_up")) == 6


@pytest.mark.parametrize("shape", outlines.SHAPES, ids=lambda shape: shape.nouns[0])
def test_every_outline_makes_a_closed_arena_with_tokens_in_it(shape):
    track = proposed(Wishes(RUMBLE, seed_for("Rumble Rage shape", outlines.SHAPES, shape)))
    assert shape.words in track.file.description
    assert len(track.tokens) >= 3


@pytest.mark.parametrize("ruleset", [RACE, DERBY])
def test_every_placeable_type_finds_a_place(ruleset):
    plain, loader = Wishes(ruleset, 0), shipped()
    types = brief_for(plain, ruleset_for(plain, loader)[0], loader).token_types
    ids = [id for id, kind in types.items() if kind.placeable and id != "power-up"]
    for seed in range(0, len(ids), 3):
        asked = tuple(ids[seed : seed + 3])
        track = proposed(Wishes(ruleset, seed, tokens=asked), tries=40)
        assert set(asked) <= {node.type for node in track.scene()}


@pytest.mark.parametrize(
    ("seed", "asked"), [(9, ("toy-tent", "tyre-stack")), (37, ("toy-flipper", "toy-kicker"))]
)
def test_an_arena_grows_until_what_was_asked_for_fits(seed, asked):
    track = proposed(Wishes(DERBY, seed, difficulty="low", tokens=asked), tries=1)
    assert set(asked) <= {node.type for node in track.scene()}


def test_no_gate_stands_on_a_stretch_that_a_short_cut_leaves_out():
    chance = chance_for(1, "")
    circuit = Circuit.of(sketches.SHAPES[-1].draw(4000, chance), chance)
    first, last = circuit.bypassed
    assert circuit.branch.length < last - first - 200
    assert not any(first < line.along < last for line in (circuit.start, *circuit.gates))


@pytest.mark.parametrize("seed", [6, 7, 17, 26])
def test_a_hard_race_has_no_straight_banner_beside_its_start(seed):
    track = proposed(Wishes(RACE, seed, "long", "high"))
    line = track.derived(Course).gates[0]
    straight = (each for each in track.layout.map.banners if not (each.rail or each.through))
    assert all(banner.outline().distance(line.middle) > line.width for banner in straight)


def test_a_longer_brief_asks_for_more_laps_or_more_points():
    assert [proposed(Wishes(RACE, 1, length)).laps for length in LENGTHS] == [1, 2, 3]
    goals = [proposed(Wishes(DERBY, 1, length)).rules.winning_score for length in LENGTHS]
    assert goals == [6, 10, 20]


SIX = ("bumper", "crate", "toy-block", "toy-cheese", "toy-ramp", "tyre-stack")


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        (Wishes(RUMBLE, 1, tokens=("power-up",)), "does nothing in Rumble Rage"),
        (Wishes(DERBY, 1, tokens=(*SIX, "toy-gate")), "an arena has room for 6 token types, not 7"),
        (Wishes(RACE, 1, "short", tokens=SIX), "room for 5 token types, not 6; .* a longer race"),
    ],
)
def test_an_impossible_brief_is_refused_with_its_cause(wishes, cause):
    with pytest.raises(ImpossibleBrief, match=cause):
        generate(wishes, shipped)
