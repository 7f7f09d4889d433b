import codecs

import pytest

from game.content.frozen import freeze
from game.formats import limits
from game.formats.problems import Problems
from game.formats.reader import read_file
from tests.support import problems_of, shipped, track_from

CLEAN = """\
format: 1
kind: track
name: Côte d'Azur
ruleset: grand-prix
map:
  layout: path
  squares: 12
tokens:
  - {type: mud, at: 3}
  - {type: river, at: 10}
options:
  obstacles: preset
"""
ROAD = "ruleset: grand-prix\nmap: {layout: path, squares: 12}\n"


def entry_for(data, folder, name="road.yaml"):
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return shipped().entry(folder / name)


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "  \t\n"),
        CLEAN.replace("ô", "o\u0302"),
        CLEAN.replace(": ", ":\xa0"),
        CLEAN.replace("12", '"12"').replace("at: 3", "at: '3'"),
        CLEAN.replace("at: 10", "at: 010"),
        CLEAN.replace("mud", "Mud").replace("grand-prix", "Grand-Prix").replace("preset", "PRESET"),
        CLEAN.replace("squares", "Squares").replace("ruleset", "RULESET").replace("name", "Name"),
        CLEAN.replace("- {type: mud", "- &m {type: mud").replace("{type: r", "{<<: *m, type: r"),
        f"---\n{CLEAN}rules:\n...\n",
        CLEAN.replace("track", "ｔｒａｃｋ").replace("12", "１２"),
    ],
    ids=range(16),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved, tmp_path):
    clean = freeze(entry_for(CLEAN, tmp_path).track)
    assert freeze(entry_for(saved, tmp_path, "road.yml").track) == clean


@pytest.mark.parametrize("name", ["no", "1:30", "010", "1e3", "2026-01-01", "on"])
def test_the_model_decides_that_a_name_is_text(name):
    assert track_from(f"{ROAD}name: {name}").name == name


@pytest.mark.parametrize(
    ("more", "problem"),
    [
        ("nmae: X", '3:1: error: unknown key "nmae"; did you mean "name"?'),
        ("laps: many", '3:7: error: "laps" cannot be "many"; use a whole number'),
        ("laps: -1", '3:7: error: "laps" cannot be -1; the limit is at least 1'),
        ("laps: 1000000", '3:7: error: "laps" cannot be 1000000; the limit is at most 99'),
        ("name: A\nname: B", '4:1: error: duplicate key "name", first on line 3'),
        ("tokens: 3", '3:9: error: "tokens" cannot be "3"; use a list'),
        ("tokens: [{type: mudd, at: 3}]", '3:17: error: unknown token type "mudd"; did you mean'),
        ("tokens: [{type: mud, at: 99}]", "3:26: error: square 99 is off the board; use a square"),
        ("tokens: [{type: mud, at: [1, 2]}]", '3:26: error: "at" cannot be a list; use a whole'),
        ("tokens: [{type: mud}]", '3:10: error: "at" is missing'),
        ("tokens: [{typ: mud, at: 3}]", '3:11: error: unknown key "typ"; did you mean "type"?'),
        ("tokens: [{type: mud, at: 3, angle: nan}]", '3:36: error: "angle" cannot be "nan"'),
        ("tokens: [{type: mud, at: 3, angle: .inf}]", '3:36: error: "angle" cannot be ".inf"'),
        ("tokens: [{type: mud, at: 3, angle: 1,5}]", '3:38: error: the comma before "5"'),
        ("laps: 1,5", '3:7: error: "laps" cannot be "1,5"; write decimals with a point'),
        ("options: {obstacles: randon}", '3:22: error: "obstacles" cannot be "randon"; did you'),
        ("players: [2, 7]", "3:14: error: Grand Prix is not for 7; use 2, 3, 4 or 5"),
        ("format: 2", "3:9: error: format 2 needs a newer Hairpin"),
        ("options:\n\tobstacles: random", "4:1: error: a tab indents this line; use spaces"),
        ("tokens: [{type: mud, at: 3}\nname: X", "4:1: error: broken YAML"),
        ("name: *nobody", '3:7: error: no anchor "&nobody"'),
        ("name: !!python/name:os.system x", "3:7: error: YAML tags are not read"),
        ("name: A\x07", "3:8: error: the file holds a control character"),
        ("token_types:\n  x:\n    look:\n      colour: #ff0000", "6:15: error: an unquoted #"),
        ("token_types: {x: {look: {colour: #ff0000}}}", "3:34: error: an unquoted #"),
        ("token_types: {x: {look: {image: nope}}}", '3:33: error: unknown image "nope"'),
        ("token_types: {x: {traits: {block: true}}}", '3:28: error: unknown key "block"; did'),
        ("token_types: {x: {extends: mudd}}", '3:28: error: no token type "mudd"'),
    ],
)
def test_a_fault_gets_its_place_its_cause_and_a_suggestion(more, problem):
    (found,) = problems_of(ROAD + more)
    assert found.startswith(f"track.yaml:{problem}")
    assert "; " in found


def test_one_error_hides_no_other(tmp_path):
    faulty = """\
format: 1
kind: track
colour: red
ruleset: grand-prix
laps: two
map: {layout: path, squares: 12, squares: 14, runoff: 6}
tokens:
  - {type: mudd, at: 1}
  - {type: mud, at: x}
  - {type: mud}
  - {type: mud, at: 40}
  - {type: glass, at: 5, angle: steep}
  - {type: tacks, at: 6}
"""
    lines = [problem.place.line for problem in entry_for(faulty, tmp_path).problems.errors]
    assert lines == [1, 3, 5, 6, 6, 8, 9, 10, 11, 12, 13]


def test_an_unknown_ruleset_or_map_hides_no_other_error():
    found = problems_of("ruleset: grand-pix\nmap: country-raod\nlaps: x")
    assert 'did you mean "grand-prix"?' in found[0]
    assert 'did you mean "country-road"?' in found[1]
    assert found[2].startswith("track.yaml:3:7")
    found = problems_of("ruleset: grand-prix\nmap: nowhere\ntokens: [{type: mudd, at: 1}]")
    assert [line.split(":")[1] for line in found] == ["2", "3"]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(35))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("# " + "x" * limits.FILE_BYTES, limits.FILE_BYTES),
        ("a: " + "[" * 100_000, limits.NESTING),
        (BOMB, limits.VALUES),
        (CLEAN.replace("12", "100000"), limits.SQUARES),
        (ROAD + "tokens: [" + "{type: mud, at: 1}," * 2001 + "]", limits.TOKENS),
    ],
    ids=["size", "nesting", "aliases", "squares", "tokens"],
)
def test_input_past_a_limit_is_refused_by_naming_it(text, limit, tmp_path):
    messages = [error.message for error in entry_for(text, tmp_path).problems.errors]
    assert any("limit" in m and str(limit) in m.replace(",", "") for m in messages)


@pytest.mark.parametrize("data", [b"", b"# nothing\n", b"- a\n- b", b"words", bytes(range(256))])
def test_what_is_no_track_at_all_gets_an_error(data, tmp_path):
    entry = entry_for(data, tmp_path)
    assert entry.track is None
    assert entry.problems.errors


def test_a_file_that_is_read_again_gives_a_fresh_tree_and_its_problems_and_shows_an_edit(tmp_path):
    path = tmp_path / "road.yaml"
    path.write_text(CLEAN, "utf-8")
    first = read_file(path, Problems())
    first["tokens"][0].discard("at")
    first["map"]["squares"] = "99"
    again = read_file(path, Problems())
    assert (again["tokens"][0]["at"], again["map"]["squares"]) == ("3", "12")
    assert again["tokens"][0].places["at"].line == 9
    path.write_text(CLEAN + "name: Twice\n", "utf-8")
    for problems in (Problems(), Problems()):
        read_file(path, problems)
        assert [problem.place.line for problem in problems] == [13]
