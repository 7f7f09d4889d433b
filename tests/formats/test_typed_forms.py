"""Each form that people type means just what its clean twin does, to the reader and the schema."""

from pathlib import Path

import pytest

from game.content.frozen import freeze
from tests.authoring.test_schema import faults, parsed
from tests.support import problems_of, shipped, track_from

TYPED = Path(__file__).parent / "typed"
HEAD = "format: 1\nkind: track\nname: Short\n"
ROAD = f"""{HEAD}ruleset: grand-prix
players: [2, 3, 4]
map: {{layout: path, squares: 14, run_off: 6}}
options: {{show_used_cards: true}}
tokens: [{{type: rock-slide, at: 3, look: {{colour: "#ff8800"}}}}]
token_types: {{rock-slide: {{look: {{colour: grey}}}}}}
rules:
  cards: [1, 2, 3, 4, 5, 6]
"""
TABLE = f"""{HEAD}ruleset: crash-cup-race
map:
  layout: table
  size: [1000, 500]
  banners: [{{from: [300, 250], to: [700, 250], bounce: 0.4}}]
start: {{from: [500, 0], to: [500, 250], facing: 0}}
gates: [{{from: [700, 250], to: [1000, 250]}}, {{from: [300, 250], to: [0, 250]}}]
token_types: {{post: {{body: {{shape: disc, diameter: 25.4}}}}}}
tokens:
  - type: post
    at: [100, 60]
    angle: 90
"""
HEXES = (shipped().library.files("tracks")["joyride/fragile-freeway"]).read_text(encoding="utf-8")
FORMS = [
    *(
        (ROAD, "[2, 3, 4]", form)
        for form in ("2-4", "2 – 4", "2 to 4", "2, 3, 4", "2,3,4", "2, 3 or 4", "[2-4]", "[2-3, 4]")
    ),
    (ROAD.replace("[2, 3, 4]", "[4]"), "[4]", "4"),
    (ROAD, "[1, 2, 3, 4, 5, 6]", "1, 2, 3, 4, 5, 6"),
    *((ROAD, "grand-prix", form) for form in ("Grand Prix", "grand_prix")),
    (TABLE, "crash-cup-race", "HABA Grand Prix"),
    (ROAD, "run_off", "run-off"),
    (ROAD, "show_used_cards: true", "Show used cards: yes"),
    (ROAD, "type: rock-slide", "type: Rock Slide"),
    (ROAD, 'colour: "#ff8800"', 'color: "#ff8800"'),
    (ROAD, "colour: grey", "color: Gray"),
    *((ROAD, '"#ff8800"', form) for form in ("FF8800", '"rgb(255, 136, 0)"')),
    (ROAD.replace("#ff8800", "#008080"), '"#008080"', "teal"),
    *(
        (TABLE, "[1000, 500]", form)
        for form in ("[1000mm, 500 mm]", "[1m, 50cm]", "1000 x 500", "100×50 cm", "[1 000, 500]")
    ),
    *((TABLE, "[100, 60]", form) for form in ("100, 60", "(100, 60)", "{x: 10cm, y: 60}")),
    *((TABLE, "angle: 90", f"angle: {form}") for form in ("90°", "90 deg", "north")),
    (TABLE, "facing: 0", "facing: East"),
    (TABLE, "25.4", "1in"),
    (TABLE, "0.4", "40%"),
    (TABLE, "disc", "circle"),
    (HEXES, "side: e", "side: east"),
    (HEXES, "facing: w", "facing: West"),
    (HEXES, "wonder-zoo", "Wonder Zoo"),
]


def meaning(text):
    frozen = freeze(track_from(text))
    del frozen["file"]["ruleset"]  # as it was written
    return frozen


@pytest.mark.parametrize(("clean", "usual", "typed"), FORMS, ids=[form[2] for form in FORMS])
def test_a_typed_form_means_what_the_clean_one_does(clean, usual, typed):
    assert usual in clean
    text = clean.replace(usual, typed, 1)
    assert problems_of(text) == problems_of(clean)
    assert meaning(text) == meaning(clean)
    assert faults(parsed(text)) == []


@pytest.mark.parametrize("name", ["players-range", "color", "units", "ruleset-by-name"])
def test_a_sample_is_read_as_meant(name):
    assert list(shipped().entry(TYPED / f"{name}.yaml").problems) == []
    assert faults(parsed(TYPED / f"{name}.yaml")) == []


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("hash-in-name", '3:13: warning: "#" starts a comment, so the name is only "Track"'),
        ("thousands-point", '10:10: error: "1.000" is 1 mm, since a point starts the decimals'),
    ],
)
def test_a_slip_gets_one_message_at_its_own_line(name, start):
    (problem,) = shipped().entry(path := TYPED / f"{name}.yaml").problems
    assert str(problem).startswith(f"{path}:{start}")


@pytest.mark.parametrize(
    ("usual", "typed", "words"),
    [
        ("[1000, 500]", "[1.2, 500]", 'for metres, write "1.2m"'),
        ("[1000, 500]", "[1,000, 500]", "thousands with no comma"),
        ("[1000, 500]", "[1000px, 500]", "is not a length"),
        ("[1000, 500]", "[50%, 500]", "is not a length"),
        ("[1000, 500]", "[11m, 500]", "the limit is at most 10000"),
        ("angle: 90", "angle: 2 rad", "is not an angle"),
        ("[100, 60]", "[1.100, 60]", "for thousands, write 1100"),
        ("name: Short", "name: Short # 2", 'put it in quotes: "Short # 2"'),
    ],
)
def test_what_is_unclear_is_not_guessed(usual, typed, words):
    assert words in "\n".join(problems_of(TABLE.replace(usual, typed)))


@pytest.mark.parametrize("line", ["name: Short  # for now", 'name: "Short #2"', "name: C#"])
def test_an_ordinary_comment_or_a_kept_hash_gets_no_warning(line):
    assert problems_of(ROAD.replace("name: Short", line)) == []
