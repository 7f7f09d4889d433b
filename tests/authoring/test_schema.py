import json
from functools import cache

import pytest
from jsonschema import Draft7Validator, Draft202012Validator
from ruamel.yaml import YAML

from game.authoring.checker import CHECKS
from game.authoring.schema import all_schemas, schema_name
from game.engine.rules.ruleset import RULESETS
from tests.support import ROOT, hairpin, shipped

OWN_RULES = ROOT / "examples/mods/racetrack"
FILES = sorted(
    path
    for folder in ("content", "examples", "tests/scenarios")
    for path in (ROOT / folder).rglob("*.yaml")
    if not path.is_relative_to(OWN_RULES)
)
ROAD = "{format: 1, kind: track, name: A, ruleset: grand-prix, map: country-road, %s}"
SCENARIO = "{format: 1, kind: scenario, track: grand-prix/classic, players: 2, %s}"


@cache
def schemas():
    return all_schemas(shipped())


def parsed(source):
    """As an editor reads it, by YAML 1.2."""
    return json.loads(json.dumps(YAML(typ="safe").load(source)))


def faults(data, ruleset=None):
    validator = Draft7Validator(schemas()[schema_name(data["kind"], ruleset)])
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(data)]


def test_every_kind_that_check_knows_has_a_schema():
    assert {schema_name(kind) for kind in CHECKS} <= schemas().keys()


@pytest.mark.parametrize("draft", [Draft7Validator, Draft202012Validator])
def test_schemas_are_sound_in_old_and_new_drafts(draft):
    for kind in ("track", "tokens", "game"):
        draft.check_schema(schemas()[schema_name(kind)])
    for ruleset in RULESETS:
        keys = schemas()[schema_name("scenario", ruleset)]["properties"]
        draft.check_schema({"allOf": [keys["setup"], keys["actions"]]})


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_every_shipped_file_validates(path):
    data = parsed(path)
    assert faults(data) == []
    if data["kind"] == "track":
        assert faults(data, data["ruleset"]) == []


@pytest.mark.parametrize("ruleset", [None, "grand-prix"])
@pytest.mark.parametrize(
    ("template", "right", "wrong"),
    [
        (ROAD, "laps: 2", "lapps: 2"),
        (ROAD, "players: [2]", "players: [9]"),
        (ROAD, "tokens: ", "tokens: 3"),
        (ROAD, "tokens: [{type: mud, at: 3}]", "tokens: [{type: mud, at: [3, 4]}]"),
        (ROAD, "options: {obstacles: random}", "options: {obstacles: rand}"),
        (ROAD, "rules: {cards: [1]}", "rules: {card: [1]}"),
        (ROAD, "token_types: {a: {extends: mud}}", "token_types: {a: {extend: mud}}"),
        (ROAD, "token_types: {a: {traits: {blocks: true}}}", "token_types: {a: {traits: {b: 1}}}"),
        (
            ROAD,
            "token_types: {a: {look: {colour: red}}}",
            "token_types: {a: {look: {colour: '#'}}}",
        ),
        (
            ROAD.replace("country-road,", ""),
            "{layout: path, squares: 9}",
            "{layout: path, size: [9, 9]}",
        ),
        (SCENARIO, "actions: [{seat: 0, play: 4}]", "actions: [{seat: 0, plai: 4}]"),
        (SCENARIO, "setup: {squares: [1, 2]}", "setup: {square: [1, 2]}"),
        (SCENARIO, "options: {obstacles: preset}", "options: {obstacles: 3}"),
    ],
)
def test_parts_that_the_model_leaves_open_are_checked(template, right, wrong, ruleset):
    assert faults(parsed(template % right), ruleset) == []
    assert faults(parsed(template % wrong), ruleset) != []


def test_a_patch_is_checked_against_its_target():
    patch = "{format: 1, kind: patch, target: games/grand-prix, set: {rules: {%s: [1]}}}"
    assert faults(parsed(patch % "cards")) == []
    assert faults(parsed(patch % "card")) != []


def test_a_mods_own_ruleset_gets_schemas_that_its_files_pass(tmp_path):
    hairpin("schema", "-o", tmp_path, "--mod", OWN_RULES, "--trust")
    assert (tmp_path / schema_name("track", "racetrack")).exists()
    for data in map(parsed, OWN_RULES.rglob("*.yaml")):
        Draft7Validator(json.loads((tmp_path / schema_name(data["kind"])).read_bytes())).validate(
            data
        )


def test_an_editor_is_offered_the_ids_of_its_own_game():
    keys = schemas()[schema_name("track", "grand-prix")]["properties"]
    offered = keys["tokens"]["items"]["properties"]["type"]["examples"]
    assert "pothole" in offered
    assert "lava" not in offered
    maps = keys["map"]["anyOf"][0]["examples"]
    assert "country-road" in maps
    assert "wonder-zoo" not in maps


def test_every_key_at_the_top_of_a_file_is_described():
    bare = [
        (name, key)
        for name, schema in schemas().items()
        for key, part in schema["properties"].items()
        if not part.get("description")
    ]
    assert bare == []


def test_the_command_writes_into_the_user_folder(home):
    done = hairpin("schema", "--json")
    assert str(home / "schemas" / "track.schema.json") in json.loads(done.stdout)
    written = json.loads((home / "schemas" / "track.schema.json").read_bytes())
    assert written == schemas()["track.schema.json"]
