import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.api import Generator, ImpossibleBrief, Proposal
from game.authoring.generate import daily
from game.authoring.generate.search import generate
from game.authoring.generate.wishes import LENGTHS, Wishes, brief_for
from game.engine.rules.ruleset import RULESETS
from game.mods.loading import load_mods
from tests.support import EXAMPLES, hairpin, problems_of, shipped, track_from

ROAD = {"layout": "path", "squares": 12}


def made(ruleset="grand-prix", seed=0, **wishes):
    return generate(Wishes(ruleset, seed, **wishes), shipped)


@pytest.fixture
def proposing(monkeypatch):
    """Gives Grand Prix a generator that proposes these files in turn, and then the last again."""

    def proposing(*files, **settings):
        queue = list(files)

        def propose(brief, chance):
            return Proposal("Road", queue.pop(0) if len(queue) > 1 else queue[0])

        generator = Generator(propose=propose, **{"games": 2, "tries": 8, **settings})
        ruleset = replace(RULESETS["grand-prix"], generator=generator)
        monkeypatch.setitem(RULESETS, "grand-prix", ruleset)

    return proposing


def test_one_seed_and_brief_give_one_file_for_any_number_of_jobs(tmp_path):
    for jobs in (1, 3):
        brief = ("--seed", 5, "--length", "Short", "--with", "mud, ladder-up", "--jobs", jobs)
        done = hairpin("generate", "Grand Prix", *brief, "-o", tmp_path / f"{jobs}.yaml", "--json")
        assert (done.returncode, done.stderr) == (0, "")
    text = (tmp_path / "1.yaml").read_text()
    assert text == (tmp_path / "3.yaml").read_text()
    track = track_from(text)
    assert json.loads(done.stdout)["name"] == track.name
    assert {"mud", "ladder-up"} <= {token.placement.type for token in track.tokens}
    assert problems_of(text) == []


def test_the_command_in_a_files_comment_makes_that_file_again(tmp_path):
    text = made(seed=8, length="short", difficulty="high", tokens=("river",)).text
    comment = " ".join(line[1:] for line in text.splitlines() if line.startswith("#"))
    hairpin(*comment.partition("hairpin")[2].split(), "-o", tmp_path / "again.yaml")
    assert (tmp_path / "again.yaml").read_text() == text


def test_a_file_is_replaced_only_when_asked(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("my work")
    command = ("generate", "grand-prix", "--length", "short", "--jobs", 1, "-o", path)
    refused = hairpin(*command)
    assert (refused.returncode, path.read_text()) == (1, "my work")
    assert "exists already" in refused.stderr
    assert hairpin(*command, "--force").returncode == 0
    assert "kind: track" in path.read_text()


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"ruleset": "grand-pricks"}, 'unknown ruleset "grand-pricks"; did you mean "grand-prix"?'),
        ({"tokens": ("lava",)}, 'Grand Prix has no token type "lava"'),
        ({"tokens": ("potwhole",)}, 'did you mean "pothole"?'),
        ({"theme": "playroom"}, 'Grand Prix has no theme "playroom"'),
    ],
)
def test_an_impossible_brief_is_refused_with_its_cause(wishes, cause):
    with pytest.raises(ImpossibleBrief) as refusal:
        made(**wishes)
    assert cause in str(refusal.value)


def test_a_longer_brief_gives_a_longer_game():
    short, medium, long = (made(seed=2, length=length).rounds for length in LENGTHS)
    assert short < medium < long


def test_a_proposal_with_a_warning_is_passed_over(proposing):
    proposing({"map": ROAD, "laps": 2}, {"map": ROAD})
    assert "laps" not in made().text


def test_the_best_proposal_is_kept(proposing):
    roads = ({"map": {**ROAD, "squares": squares}} for squares in (10, 20, 15))
    proposing(*roads, merit=lambda trial: trial.track.layout.map.squares / 20)
    assert "squares: 20" in made().text


@pytest.mark.parametrize(
    ("file", "settings", "wishes", "cause"),
    [
        ({"options": {"round_limit": 1}}, {}, {}, "bots did not finish a game"),
        ({}, {"rounds": {"medium": (30, 40)}}, {}, "games were too short for a medium track"),
        ({}, {"merit": lambda trial: None}, {}, "its races were dull or unfair"),
        ({}, {}, {"tokens": ("mud",)}, 'the generator placed no "mud"'),
        ({"tokens": [{"type": "mud", "at": 0}]}, {}, {}, "an obstacle cannot lie on the start"),
    ],
)
def test_a_search_that_finds_nothing_says_why(proposing, file, settings, wishes, cause):
    proposing({"map": ROAD, **file}, **settings)
    with pytest.raises(ImpossibleBrief, match=cause):
        made(**wishes)


def test_progress_only_rises():
    shares = []
    generate(Wishes("grand-prix", 1, "short"), shipped, 1, shares.append)
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.5 < shares[-1] <= 1


def test_progress_moves_during_a_game(proposing):
    proposing({"map": ROAD}, rounds={"medium": (1, 9)}, games=1, candidates=1)
    shares = []
    generate(Wishes("grand-prix", 1), shipped, 1, shares.append)
    assert len(set(shares)) > 2


def test_a_players_own_types_and_themes_come_only_when_asked_for(home):
    header = "format: 1\nkind: {}\n"
    for folder, text in {
        "tokens": "game: grand-prix\ntypes: {cow: {traits: {blocks: true}}}",
        "themes": "name: Mine\nextends: desert",
    }.items():
        (home / folder).mkdir()
        kind = "theme" if folder == "themes" else folder
        (home / folder / "aaa.yaml").write_text(header.format(kind) + text)
    loader, ruleset = load_mods(), RULESETS["grand-prix"]
    for seed in range(6):
        mine, plain = (brief_for(Wishes("", seed), ruleset, each) for each in (loader, shipped()))
        assert (mine.theme_id, [*mine.token_types]) == (plain.theme_id, [*plain.token_types])
    asked = generate(Wishes("grand-prix", 1, "short", theme="aaa", tokens=("cow",)), load_mods)
    assert "theme: aaa" in asked.text
    assert "type: cow" in asked.text


def test_a_mods_ruleset_supplies_its_own_generator(tmp_path):
    mod, path = ("--mod", EXAMPLES / "mods/racetrack"), tmp_path / "ring.yaml"
    command = ("generate", "racetrack", "--seed", 1, "--length", "short", "-o", path, *mod)
    assert "not trusted" in hairpin(*command).stderr
    assert hairpin(*command, "--trust", "--jobs", 2).stderr == ""
    assert "ruleset: racetrack" in path.read_text()


def test_the_games_take_turns_in_todays_race():
    days = (date(2027, 3, 1) + timedelta(day) for day in range(5))
    able = {id for id, ruleset in RULESETS.items() if ruleset.generator}
    assert {daily.wishes_of(day, shipped()).ruleset for day in days} == able
