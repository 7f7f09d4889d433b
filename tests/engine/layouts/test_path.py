import pytest

from game.api import Problems
from game.engine.layouts.path import PathLayout, PathMap, _switchbacks
from tests.support import problems_of


@pytest.mark.parametrize("squares", [1, 12, 30, 48, 77, 200])
def test_a_road_lays_itself_out_with_no_square_on_another(squares):
    layout = PathLayout(PathMap(layout="path", squares=squares))
    for square in range(layout.last + 1):
        assert layout.position_at(layout.point(square)) == square
        assert layout.bounds.contains(layout.point(square))
    routed = PathLayout(PathMap(layout="path", squares=squares, route=_switchbacks(layout.length)))
    routed.check(problems := Problems())
    assert not problems


def test_a_route_that_runs_along_itself_gets_a_warning():
    route = "[[0, 0], [900, 0], [900, 10], [0, 10]]"
    (problem,) = problems_of(
        f"ruleset: grand-prix\nmap: {{layout: path, squares: 30, route: {route}}}"
    )
    assert "warning: squares" in problem
