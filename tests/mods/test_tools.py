"""What helps a modder to start, to test and to find faults."""

import json
from pathlib import Path

import pytest

from game.api import Canvas, PathLayout
from game.art.boards import paint_map
from game.formats.problems import ContentError
from tests.art.boards.painting import strokes_of
from tests.support import run_scenario, shipped_track

SCENARIO = """
track: grand-prix/classic
players: 2
actions: [{}, {{seat: 0, play: 1}}]
"""


def test_a_new_scripted_mod_passes_check_and_its_own_scenario(run):
    folder = Path(json.loads(run("new", "mod", "Bales", "--script", "--json").out)["path"])
    assert run("check", folder, "--trust").out.endswith("files are fine.\n")
    played = run("scenario", next(folder.glob("scenarios/*.yaml")), "--trust")
    assert (played.code, played.err) == (0, "")
    assert "falls apart" in played.out


def test_only_a_mod_starts_with_a_script(run):
    assert run("new", "grand-prix", "--script").code == 2


@pytest.mark.parametrize("refused", ["true", "Not in this hand"])
def test_a_scenario_goes_on_after_a_refusal_that_it_expects(refused):
    played = run_scenario(SCENARIO.format(f"{{play: 9, refused: {refused}}}"))
    assert played.match.deciding() == (1,)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("{play: 2, refused: true}", "3:11: error: expected this action to be refused"),
        ("{play: 9, refused: too late}", 'says "too late", but it says "Card 9 is not in'),
        ("{play: 9, refused: false}", "illegal action"),
        ("{play: 9, refused: [a]}", "write true, or part of the reason"),
    ],
)
def test_a_refusal_that_is_not_as_expected_fails_the_scenario(action, message):
    with pytest.raises(ContentError, match=message):
        run_scenario(SCENARIO.format(action))


def test_a_subclass_of_a_shipped_layout_keeps_its_painting():
    class Lane(PathLayout):
        name = "country.lane"

    road, own, shipped = shipped_track("grand-prix/classic").layout, Canvas(), Canvas()
    paint_map(own, Lane(road.map))
    paint_map(shipped, road)
    assert list(strokes_of(own, tuple)) == list(strokes_of(shipped, tuple))
