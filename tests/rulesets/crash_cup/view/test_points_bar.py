import pytest

from game.api import Canvas, Rect
from game.rulesets.crash_cup.view.dashboard.points_bar import draw_points_bar
from tests.support import shipped_track


@pytest.mark.parametrize(
    ("width", "goal", "shown"),
    [(600, 10, range(1, 11)), (110, 10, [5, 10]), (110, 11, [5, 11]), (600, 20, [5, 10, 15, 20])],
)
def test_the_points_bar_shows_only_the_numbers_that_have_room(width, goal, shown):
    racers = list(shipped_track("crash-cup/rumble-rage").racers.values())[:2]
    draw_points_bar(canvas := Canvas(), Rect(0, 0, width, 70), goal, racers, [0, 0], 0, 0)
    assert [int(s.text) for s in canvas.strokes if hasattr(s, "text")] == list(shown)
