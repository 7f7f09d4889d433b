"""The contract's secrecy promises can fail: each game is made to leak, and is caught."""

from dataclasses import replace

import pytest

from game import testing
from game.api import Match
from tests.support import SHIPPED_RULESETS, first_track_of

DICE = testing.a_view_leaks_no_future_dice
CHOICE = testing.a_view_leaks_no_choice_made_at_the_same_time


def leaky(ruleset, **methods):
    track = first_track_of(ruleset)
    match = type("Leaky", (track.ruleset.match,), methods)
    return replace(track, ruleset=replace(track.ruleset, match=match))


@pytest.mark.parametrize("hook", ["hide_from", "conceal_from"])
@pytest.mark.parametrize(
    ("ruleset", "promise", "leak"),
    [
        ("grand-prix", CHOICE, "can tell what seat"),
        ("joyride", DICE, "the order of state.supply"),
        ("crash-cup-race", DICE, "the order of state.pile"),
    ],
)
def test_a_game_that_keeps_no_secret_breaks_a_promise(ruleset, promise, leak, hook):
    assert leak in testing.breach(promise, leaky(ruleset, **{hook: lambda match, seat: None}))


@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
def test_a_game_that_shows_its_dice_breaks_a_promise(ruleset):
    track = leaky(ruleset, view=lambda match, seat, chance: Match.copy(match))
    assert "the dice to come" in testing.breach(DICE, track)


def test_a_ruleset_that_lists_only_some_of_its_events_breaks_a_promise():
    track = first_track_of("grand-prix")
    listed = [kind for kind in track.ruleset.events if kind.type != "hands_returned"]
    track = replace(track, ruleset=replace(track.ruleset, events=listed))
    said = testing.breach(testing.actions_events_and_summaries_are_json, track)
    assert "hands_returned" in said
