"""The shipped challenges can be solved, by a human hand, and not by accident."""

from collections import Counter
from functools import cache

import pytest
from puzzles import choices, flicks
from puzzles.position import Position, is_flicked, read

from game.formats.problems import Problems
from game.play.challenges.proof import prove
from tests.support import SHIPPED_RULESETS, shipped

PATHS = shipped().library.files("challenges")


@cache
def challenge(id):
    return read(PATHS[id], shipped())


def test_every_game_has_ten_in_an_order_of_their_own():
    places = Counter((c.track.ruleset.id, c.file.order) for c in map(challenge, PATHS))
    assert places == Counter((id, order) for id in SHIPPED_RULESETS for order in range(1, 11))


@pytest.mark.parametrize("id", PATHS)
def test_its_solution_earns_three_stars_and_the_obvious_way_does_not(id):
    prove(challenge(id), problems := Problems())
    assert not list(problems)
    assert challenge(id).most_stars == 3
    plain = flicks.straight_stars if is_flicked(challenge(id)) else choices.greedy_stars
    assert plain(Position.opening(challenge(id))) < 3


@pytest.mark.parametrize("id", [id for id in PATHS if not id.startswith(("grand-prix", "joyride"))])
def test_the_last_flick_may_be_a_degree_off_or_four_per_cent_too_weak_or_strong(id):
    line = flicks.Line(Position.opening(challenge(id)), challenge(id).solution)
    for slip in ((-1, 1), (1, 1), (0, 0.96), (0, 1.04)):
        assert line.survives(len(line.actions) - 1, *slip), slip
