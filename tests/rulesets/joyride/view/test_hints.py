"""A hint for an item or an ability says why now, gives its odds and marks its target."""

import pytest

from game.api.hex import centre_of
from game.api.joyride.actions import Roll, UseAbility, UseItem
from game.engine.rules.match import Start
from game.rulesets.joyride.model.track import Setup
from game.rulesets.joyride.view.deciding.decision import Decision
from game.rulesets.joyride.view.helping.reasons import Reasons
from tests.rulesets.joyride.yard import race
from tests.support import EXAMPLES, shipped_track

CHASING = {"at": [11, 14], "facing": "e", "dice": [1, 1]}


def reasons(car, racer="hot-rod", rival=CHASING):
    """On the Paddock Loop, whose east barrier is column 25."""
    track = shipped_track(str(EXAMPLES / "joyride" / "paddock-loop.yaml"))
    setup = Setup.model_validate({"cars": [{"facing": "e", "dice": [1, 1], **car}, rival]})
    other = next(each for each in track.racers if each != racer)
    match, _ = track.ruleset.match.start(track, Start([racer, other], 1, setup, draw_lots=False))
    decision = Decision(match, 0, None)
    return decision, Reasons(decision, ["Ann", "Bo"].__getitem__).of


def test_a_trap_names_who_will_meet_it_and_how_soon():
    _, of = reasons({"at": [17, 14], "items": ["mine"]})
    reason = of(UseItem("mine", (15, 14)))
    assert reason.words == "It lies on the best line for Bo, 4 hexes ahead of them."
    assert (reason.odds, reason.odds_of) == (pytest.approx(6 / 9), "there next turn")
    assert reason.targets == [centre_of((15, 14))]


def test_an_air_strike_counts_the_rolls_that_end_in_its_blast():
    _, of = reasons({"at": [20, 3], "items": ["air-strike"]})
    reason = of(UseItem("air-strike", (17, 14)))
    assert "Bo ends in the blast" in reason.words
    assert reason.odds == pytest.approx(3 / 9)  # a 5 or a 6


@pytest.mark.parametrize("item", ["delivery-drone", "air-strike"])
def test_a_blast_at_a_crate_says_that_it_clears_the_way(item):
    match = race(
        f"{{at: [8, 8], facing: e, items: [{item}]}}",
        tokens="{type: fragile-barrier, at: [12, 8], side: se}",
    )
    reason = Reasons(Decision(match, 0, None), str).of(UseItem(item, (12, 8)))
    assert (reason.words, reason.odds) == ("It clears a fragile barrier out of your way.", 1)


def test_a_shield_gives_the_risk_that_it_takes_away():
    _, of = reasons({"at": [24, 14], "dice": [3] * 4, "lost": ["lock"] * 4}, "van")
    reason = of(UseAbility("bull-bars"))
    assert (reason.odds, reason.odds_of) == (pytest.approx(1), "of damage")


def test_new_dice_are_weighed_over_every_throw():
    def odds(dice):
        return reasons({"at": [12, 14], "dice": dice}, "buggy")[1](UseAbility("lucky-dice")).odds

    assert odds([1, 1]) > odds([2, 3])
    assert odds([1, 1]) * 9 == pytest.approx(round(odds([1, 1]) * 9))


def test_an_ability_names_the_move_that_it_opens_and_changes_nothing():
    decision, of = reasons({"at": [12, 14]})
    before = decision.match.summary()
    assert "Then: Lock the 3 + 3" in of(UseAbility("floor-it")).words
    assert decision.match.summary() == before


def test_a_move_that_is_likely_to_crash_says_so():
    reason = reasons({"at": [23, 14]})[1](Roll(2))
    assert (reason.words.startswith("A crash is likely"), reason.odds) == (True, pytest.approx(0))


def test_every_aim_of_every_item_has_a_reason_and_a_target():
    for item in reasons({"at": [17, 14]})[0].match.rules.items:
        decision, of = reasons({"at": [17, 14], "items": [item]})
        for use in [action for action in decision.legal if isinstance(action, UseItem)][::25]:
            assert of(use).targets


@pytest.mark.parametrize("racer", ["hot-rod", "speedster", "van", "buggy"])
def test_no_ability_is_left_to_its_description(racer):
    decision, of = reasons({"at": [17, 14], "lost": ["lock"]}, racer)
    uses = [action for action in decision.legal if isinstance(action, UseAbility)]
    assert len({use.ability for use in uses}) == 3
    for use in uses:
        reason = of(use)
        assert decision.match.abilities(0)[use.ability].description not in reason.words
        assert reason.odds is not None
        assert reason.targets
