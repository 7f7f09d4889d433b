import pytest

from game.api.hex import SIDES, neighbour, turned
from game.formats.problems import ContentError
from game.play.seats import unfit_count
from game.play.simulation import play_bots
from game.rulesets.joyride.hazards.explosions import explode
from game.rulesets.joyride.model.content import Dashboard, Rules
from tests.rulesets.joyride.yard import race
from tests.support import EXAMPLES, new_match, problems_of, track_from

PADDOCK = (EXAMPLES / "joyride/paddock-loop.yaml").read_text("utf-8")
CHECKPOINT = "{from: [1, 9], to: [7, 9]}"
LAVA = "{type: lava, at: [12, 6], side: e}"
LAPS = "laps: 2"


def line_of(text, words):
    return next(number for number, line in enumerate(text.split("\n"), 1) if words in line)


def test_the_example_is_clean():
    assert problems_of(PADDOCK) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (CHECKPOINT, "{from: [1, 9], to: [7, 10]}", "are not in line"),
        (CHECKPOINT, "{from: [1, 9], to: [2, 9]}", "no gate between"),
        (CHECKPOINT, "{from: [1, 9], to: [40, 9]}", "off the board"),
        (CHECKPOINT, "{from: [7, 8], to: [12, 8]}", "no car can reach checkpoint 2"),
        ("facing: e", "facing: se", "runs along the start line"),
        ("to: [11, 17]", "to: [11, 16]", "room for 3 of 4 cars"),
        (LAVA, "{type: lava, at: [13, 9], side: se}", 'overlaps the "fragile-barrier" on line'),
        (LAVA, "{type: lava, at: [12, 10], side: ne}", 'overlaps the "fragile-barrier" on line'),
        (LAVA, "{type: lava, at: [7, 9], side: w}", "overlaps a post"),
        (LAVA, "{type: lava, at: [25, 3], side: e}", "second hex"),
        (LAVA, "{type: lava, at: [26, 3], side: w}", "off the board"),
        (LAVA, "{type: lava, at: [12, 6]}", "covers two hexes"),
        (LAVA, "{type: item, at: [12, 6], side: e}", "covers one hex"),
        (LAVA, "{type: item, at: [9, 8]}", "on a barrier hex"),
        ("hippaboon, at: [9, 9]", "hippaboon, at: [4, 4]", "on no platform"),
        ("hippaboon, at: [9, 9]", "hippaboon, at: [0, 4]", "on no platform"),
        (LAPS, "options: {eruption: true}", "an eruption needs a crater"),
        (LAVA, "{type: item, at: [12, 6], name: car-0}", "kept for the cars"),
        (LAPS, "items: [rockit]", 'did you mean "rocket"'),
        (LAPS, "rules: {lava_token: larva}", 'did you mean "lava"'),
        ("players: [2, 3, 4]", "players: [2]\noptions: {teams: true}", "teams need four"),
    ],
)
def test_a_fault_is_reported_at_its_line(old, new, message):
    text = PADDOCK.replace(old, new)
    line = line_of(text, new.split("\n")[-1])
    [problem] = problems_of(text)
    assert problem.startswith(f"track.yaml:{line}:")
    assert ": error: " in problem
    assert message in problem


def test_a_second_beast_is_refused():
    [problem] = problems_of(PADDOCK + "  - {type: hippaboon, at: [15, 9]}\n")
    assert "only one beast" in problem


def test_dripping_with_no_beast_is_a_warning():
    text = PADDOCK.replace("hippaboon, at: [9, 9]", "item, at: [4, 4]")
    [problem] = problems_of(text + "options: {beast_drips_lava: true}")
    assert "warning: there is no beast" in problem


def test_one_fault_hides_no_other():
    text = PADDOCK.replace(CHECKPOINT, "{from: [1, 9], to: [7, 10]}")
    text = text.replace(LAVA, "{type: lava, at: [25, 3], side: e}")
    assert len(problems_of(text + "options: {eruption: true}")) == 3


def test_options_chosen_later_are_checked_too():
    track = track_from(PADDOCK)
    assert "four players" in unfit_count(track.changed(teams=True), 3)
    assert unfit_count(track.changed(teams=True), 4) is None
    assert "crater" in unfit_count(track.changed(eruption=True), 4)


def two_rooms(middle, extra="", jumps="", checkpoint="{from: [0, 1], to: [9, 1]}"):
    """The checkpoint is above rows 4 to 6, and the start below."""
    rows = ["." * 10] * 4 + middle.split() + ["." * 10] * 5
    block = "".join(f"\n    {row}" for row in rows)
    return (
        f"ruleset: joyride\nstart: {{from: [0, 9], to: [9, 9], facing: ne}}\n"
        f"checkpoints: [{checkpoint}]\n{extra}\n"
        f"map:\n  layout: hex\n  jumps: [{jumps}]\n  rows: |{block}\n"
    )


PASSAGE = "####.##### ####.##### #####.####"
UP, DOWN = "{at: [4, 5], side: nw}", "{at: [4, 5], side: se}"


def test_a_straight_passage_one_hex_wide_is_enough():
    assert problems_of(two_rooms(PASSAGE)) == []


def test_a_bend_too_tight_for_a_two_hex_car_is_found():
    [problem] = problems_of(two_rooms("####.##### ####.##### ####.#####"))
    assert problem.startswith("track.yaml:3:")
    assert "no car can reach checkpoint 1 after the start" in problem


def test_a_jump_against_the_way_is_found():
    [problem] = problems_of(two_rooms(PASSAGE, jumps=DOWN))
    assert "checkpoint 1" in problem
    assert problems_of(two_rooms(PASSAGE, "options: {jumps: false}", jumps=DOWN)) == []


def test_a_jump_with_no_way_back_is_found_at_the_start_line():
    [problem] = problems_of(two_rooms(PASSAGE, jumps=UP))
    assert problem.startswith("track.yaml:2:")
    assert "the start line from behind after checkpoint 1" in problem


def test_jumps_can_clear_a_barrier():
    leaps = "{at: [3, 7], side: ne}, {at: [6, 3], side: sw}"
    assert problems_of(two_rooms(" ".join(["#" * 10] * 3), jumps=leaps)) == []


def test_only_a_fragile_barrier_can_stand_in_the_one_way():
    token = "tokens: [{{type: {}, at: [4, 4], side: se}}]"
    assert problems_of(two_rooms(PASSAGE, token.format("fragile-barrier"))) == []
    assert len(problems_of(two_rooms(PASSAGE, token.format("barrier")))) == 1


@pytest.mark.parametrize(
    ("car", "setup", "message"),
    [
        ("{at: [0, 6], facing: e}", "", "no room for a car"),
        ("{at: [4, 10], facing: e}", "", "no room for a car"),
        ("{at: [5, 6], facing: e, gear: 6}", "", "no gear 6"),
        ("{at: [5, 6], facing: e, gear: 1, dice: [1, 1]}", "", "cannot have these dice"),
        ("{at: [5, 6], facing: e, dice: [4]}", "", "cannot have these dice"),
        ("{at: [5, 6], facing: e, items: [mine, mine, mine]}", "", "do not fit"),
        ("{at: [5, 6], facing: e, items: [myne]}", "", 'did you mean "mine"'),
        ("{at: [5, 6], facing: e, lost: [item, item, item]}", "", "too many item slots"),
        ("{at: [5, 6], facing: e, spent: [wings]}", "", "unknown ability"),
        ("{at: [5, 6], facing: e, checkpoints: 2}", "", "use 0 to 1"),
        ("{at: [5, 6], facing: e, laps: 2}", "", "already won"),
        ("{at: [5, 6], facing: e}, {at: [5, 4], facing: e}", "", "one for each seat"),
        ("{at: [5, 6], facing: e}", "initiative: [0, 0]", "not an order"),
        ("{at: [5, 6], facing: e}", "control: 2", "no seat 2"),
        ("{at: [5, 6], facing: e}", "supply: [cake]", "unknown item"),
    ],
)
def test_an_impossible_setup_is_refused(car, setup, message):
    with pytest.raises(ContentError, match=message):
        race(car, setup=setup)


def open_ground(keys, size=13, ring=".", more=""):
    """A square of road inside a ring of this terrain."""
    rows = [ring * size, *[ring + "." * (size - 2) + ring] * (size - 2), ring * size]
    block = "".join(f"\n    {row}" for row in rows)
    return f"ruleset: joyride\n{keys}\nmap:\n  layout: hex\n  {more}\n  rows: |{block}\n"


@pytest.mark.parametrize("along", SIDES)
@pytest.mark.parametrize(("ring", "reach"), [(".", 3), ("#", 6)])
def test_a_start_line_can_run_any_way_with_its_posts_on_road_or_barrier(along, ring, reach):
    posts = [list(neighbour((6, 6), along, steps)) for steps in (-reach, reach)]
    for sixths in (-2, -1, 1, 2):
        start = f"start: {{from: {posts[0]}, to: {posts[1]}, facing: {turned(along, sixths)}}}"
        text = open_ground(f"{start}\ncheckpoints: [{{from: [0, 2], to: [12, 2]}}]", ring=ring)
        assert problems_of(text) == []
    assert play_bots(track_from(text), ["easy"] * 2, seed=1).match.finished


@pytest.mark.parametrize("checkpoints", ["", "checkpoints: []"])
def test_a_track_with_no_checkpoint_gets_a_warning_and_can_be_won(checkpoints):
    text = open_ground(f"start: {{from: [0, 6], to: [12, 6], facing: ne}}\n{checkpoints}")
    [problem] = problems_of(text)
    assert problem.startswith("track.yaml:2:")
    assert "warning: with no checkpoint" in problem
    for level in ("easy", "normal", "hard"):
        assert play_bots(track_from(text), [level] * 2, seed=1).match.finished


def test_a_flight_longer_than_any_move_is_no_way():
    leaps = "{at: [3, 7], side: ne}, {at: [6, 3], side: sw}"
    slow = "rules: {top_gear: 1, start_gear: 1}"
    [problem] = problems_of(two_rooms(" ".join(["#" * 10] * 3), slow, jumps=leaps))
    assert "no car can reach" in problem


@pytest.mark.parametrize("rules", ["lava_token: hippaboon", "items: {mine: {leaves: hippaboon}}"])
def test_no_rule_can_place_a_second_beast(rules):
    [problem] = problems_of(two_rooms(PASSAGE, f"rules: {{{rules}}}"))
    assert problem.startswith("track.yaml:4:")
    assert "is a beast" in problem


NUMBERED_RULES = [
    *(f"{key}: N" for key, field in Rules.model_fields.items() if field.annotation is int),
    *(f"dashboard: {{{key}: N}}" for key in Dashboard.model_fields),
    *(f"items: {{nitro: {{{key}: N}}}}" for key in ("count", "reach", "dazzles", "boost")),
    "die: [1, N]",
    "smash_damage: [0, N]",
]
NUMBERED_KEYS = [
    *(f"rules: {{{rule}}}" for rule in NUMBERED_RULES),
    *(f"token_types: {{lava: {{traits: {{{key}: N}}}}}}" for key in ("hexes", "damages", "slows")),
    "options: {round_limit: N}",
    "lava_tiles: N",
    "laps: N",
]


@pytest.mark.parametrize("key", NUMBERED_KEYS)
def test_a_huge_negative_or_unreal_number_is_reported_where_it_stands(key):
    for number in ("-1", "1000000", "1" + "0" * 30, ".nan", ".inf", "1.5"):
        [problem] = problems_of(two_rooms(PASSAGE, key.replace("N", number)))
        assert problem.startswith(f"track.yaml:4:{key.index('N') + 1}: error: ")


def test_too_many_jumps_are_refused_by_name():
    jumps = ", ".join(f"{{at: [{n % 25}, {n // 25}], side: e}}" for n in range(501))
    start = "start: {from: [0, 28], to: [12, 28], facing: ne}"
    [problem] = problems_of(open_ground(start, size=30, more=f"jumps: [{jumps}]"))
    assert "501 jumps; the limit is 500" in problem


def test_a_chain_of_hundreds_of_mines_goes_off_whole():
    mines = ", ".join(f"{{type: mine, at: [{n % 30}, {n // 30}]}}" for n in range(450))
    start = "start: {from: [0, 28], to: [12, 28], facing: ne}"
    match = new_match(track_from(open_ground(f"{start}\ntokens: [{mines}]", size=30)), 2)
    explode(match, (0, 0))
    assert match.tokens() == []
