import pytest

from game.formats.problems import Problems
from game.formats.reader import read_text
from game.play.cup import CupRun, read_cup
from tests.support import shipped, shipped_track

HEAD = "format: 1\nkind: cup\nname: Mine\n"
TRACKS = "tracks: [grand-prix/classic, crash-cup/haba-grand-prix]\n"


def read(text):
    tree = read_text(HEAD + text, "cup.yaml", problems := Problems())
    return read_cup(tree, shipped(), problems), [str(problem) for problem in problems]


def test_a_cups_laps_and_options_go_to_the_tracks_that_have_them():
    (file, tracks), _ = read(TRACKS + "laps: 1\noptions: {wobble: 0.5, show_used_cards: yes}")
    cup = CupRun.model_validate_json(CupRun.of(file, tracks).model_dump_json())
    road, table = (cup.adapted(shipped_track(id)) for id in cup.remaining)
    assert (road.laps, road.options.show_used_cards) == (None, True)
    assert (table.laps, table.options.wobble) == (1, 0.5)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TRACKS + "options: {woble: 0}", 'option "woble"; did you mean "wobble"?'),
        (TRACKS + "options: {wobble: much}", "much"),
        ("tracks: [joyride/fragile-freeway]\noptions: {eruption: true}", "needs a crater"),
    ],
)
def test_an_option_that_does_not_fit_is_an_error_at_its_line(text, said):
    cup, (problem,) = read(text)
    assert cup is None
    assert problem.startswith("cup.yaml:5:")
    assert said in problem
