"""What `check` says of a challenge, and how a try is judged."""

from textwrap import dedent

import pytest
from puzzles.position import Position, read

from game.api.grand_prix.actions import Play
from game.authoring.checker import check_file
from game.mods.loading import load_mods
from tests.support import EXAMPLES, hairpin, shipped

HEAD = """\
format: 1
kind: challenge
name: Test
track: {ruleset: grand-prix, map: {layout: path, squares: 10}, tokens: [{type: mud, at: 3}]}
"""
WINS = "solution: [{play: 6}, {play: 5}]"


@pytest.fixture
def write(tmp_path):
    def write(text):
        (path := tmp_path / "test.yaml").write_text(HEAD + dedent(text).strip())
        return path

    return write


def played(path, *cards):
    position = Position.opening(read(path, shipped()))
    for card in cards:
        position = position.after(Play(card))
    return position


def test_a_track_and_a_solution_make_a_challenge_with_one_star(write):
    assert not check_file(path := write(WINS), shipped())
    assert played(path, 6, 5).attempt.stars == 1


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("solution: [{play: 6}]", "5:12", 'the count of "match_won" is 0, but must be at least 1'),
        ("solution: [{play: 6}, {play: 6}]", "5:23", "illegal action: Card 6 is not in this hand"),
        (f"stars: [{{say: Q, rounds: 1}}]\n{WINS}", "5:9", "rounds is 2, but must be at most 1"),
        (f"limits: [{{say: Q, rounds: 1}}]\n{WINS}", "6:12", 'keep to "Q", at line 5'),
        (f"goal: {{say: Q, event: car_bumpd}}\n{WINS}", "5:23", 'did you mean "car_bumped"?'),
        (f"goal: {{say: Q, event: car_moved, where: {{ends: 1}}}}\n{WINS}", "5:48", '"end"?'),
        (f"goal: {{say: Q, summary: {{square: [6]}}}}\n{WINS}", "5:34", 'did you mean "squares"?'),
        (f"goal: {{say: Q, node: car0, at: 6}}\n{WINS}", "5:22", 'did you mean "car-0"?'),
        (f"goal: {{say: Q, node: car-0, at: [1, 2]}}\n{WINS}", "5:33", "no position on a path"),
        (f"goal: {{say: Q, node: car-0, at: 7}}\n{WINS}", "6:23", "is at 11, but must be at 7"),
        (f"goal: {{say: Q, rounds: 2}}\n{WINS}", "5:7", "won before the player has decided"),
        (f"goal: {{say: Q}}\n{WINS}", "5:7", "this asks for nothing"),
        (f"goal: {{say: Q, rounds: 2, within: 5}}\n{WINS}", "5:35", '"within" does nothing here'),
        (f"limits: [{{say: Q, event: car_blocked}}]\n{WINS}", "5:10", 'only "at_most"'),
        (f"allow: [place]\n{WINS}", "1:1", "lost before the player has decided"),
        (f"rivals: [{{play: 1}}]\n{WINS}", "5:9", 'write "players: 2"'),
        (f"show: [dice]\n{WINS}", "5:8", "there are none to show"),
        (f"actions: [{{play: 9}}]\n{WINS}", "5:11", "illegal action"),
    ],
)
def test_check_says_where_a_challenge_falls_short(write, text, place, message):
    (problem,) = check_file(write(text), shipped())
    assert f"test.yaml:{place}: error: " in str(problem)
    assert message in problem.message


def test_each_further_star_is_earned_by_itself():
    path = EXAMPLES / "challenges/puddle-jumper.yaml"
    tries = [(4, 6, 5), (1, 2, 4, 6), (6, 5, 3, 4, 2), (6, 5, 3, 2, 1)]
    assert [played(path, *cards).attempt.stars for cards in tries] == [3, 2, 1, 0]


def test_an_allowance_is_lost_when_it_is_used_up_and_not_an_action_later(write):
    path = write(f"limits: [{{say: Q, action: play, at_most: 2}}]\n{WINS}")
    assert not played(path, 1).attempt.over
    assert played(path, 1, 4).attempt.broken.say == "Q"
    assert played(path, 6, 5).attempt.won


def test_a_limit_that_is_broken_in_the_winning_move_still_loses(write):
    path = write(f"limits: [{{say: Q, event: car_moved, where: {{end: 12}}, at_most: 0}}]\n{WINS}")
    assert played(path, 2, 4, 6).attempt.lost


def test_a_rival_goes_round_its_plan_and_replaces_only_what_is_illegal(write):
    path = write(f"players: 2\nrivals: [{{play: 2}}, {{play: 4}}]\n{WINS}")
    hands = [played(path, *(1, 2, 4)[:n]).match.summary()["hands"][1] for n in (1, 2, 3)]
    assert hands == [[1, 3, 4, 5, 6], [1, 3, 5, 6], [3, 5, 6]]


def test_only_the_players_events_count_unless_another_seat_is_named(write):
    path = write(f"""
        players: 2
        rivals: [{{play: 3}}]
        stars: [{{say: A, event: car_blocked}}, {{say: B, event: car_blocked, seat: 1}}]
        {WINS}""")
    assert [star.holds for star in played(path, 6).attempt.extras] == [False, True]


def test_a_mods_ruleset_has_challenges_with_no_code_for_them():
    mod = EXAMPLES / "mods/racetrack"
    done = hairpin("check", mod / "content/challenges", "--mod", mod, "--trust")
    assert (done.returncode, done.stdout) == (0, "1 file is fine.\n")


def test_a_users_own_challenge_is_in_the_library(home):
    (home / "challenges").mkdir()
    (home / "challenges/mine.yaml").write_text(HEAD + WINS)
    assert "mine" in load_mods().library.files("challenges")
