import pytest

from game.api import Chance
from game.api.grand_prix import DriveTo, Play
from game.play.seats import bot_action
from game.play.simulation import play_bots
from tests.rulesets.grand_prix.roads import FORK, play, race, road


def choices(match, level):
    return {bot_action(match, 0, level, Chance(seed)) for seed in range(4)}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_go_for_a_ladder(level):
    match = race(road(("ladder-up", 5, {"leads_to": 30})), 0, 1)
    match.state.hands[1] = [1, 2, 3, 1, 2, 3]
    assert choices(match, level) == {Play(5)}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_keep_off_a_slide(level):
    match = race(road(("slide-down", 12, {"leads_to": 1})), 10, 3)
    match.state.hands = [[1, 2], [1, 2]]
    assert choices(match, level) == {Play(1)}


@pytest.mark.parametrize(
    ("tokens", "square"), [((), 102), ([("miss-a-turn", 102, {"misses": 5})], 7)]
)
def test_bots_take_a_short_cut_unless_it_costs_more_than_it_saves(tokens, square):
    match = race(road(*tokens, forks=[FORK], squares=60), 4, 20)
    play(match, 3, 4)
    assert choices(match, "normal") == {DriveTo(square)}


def test_what_bots_learnt_in_other_games_changes_no_game():
    def lively():
        return road(("event-square", 7), forks=[FORK], options={"obstacles": "random"})

    used = lively()
    games = [play_bots(used, ["normal", "easy"], seed).events for seed in (1, 2, 3)]
    assert play_bots(lively(), ["normal", "easy"], 3).events == games[-1]
