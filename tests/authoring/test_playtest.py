import json
from dataclasses import dataclass, replace
from html.parser import HTMLParser

import pytest

from game.api import Action, Event, Match, Node, State, TokenType
from game.art.raster import Painter
from game.authoring.playtest.figures import Share, figures_of, wilson
from game.authoring.playtest.findings import findings_of
from game.authoring.playtest.races import Races
from game.authoring.playtest.report import report_of
from game.authoring.playtest.spots import Spots
from game.engine.rules.ruleset import RULESETS
from game.play.simulation import Simulation
from tests.support import EXAMPLES, hairpin, shipped, shipped_ids, shipped_track, track_from

ROAD = """
    name: "<script>alert('é')</script>"
    description: '"><img src=x>'
    ruleset: grand-prix
    map: {layout: path, squares: 30}
    token_types: {mud: {name: <u>Mud}}
    tokens: [{type: mud, at: 2}, {type: mud, at: 4}, {type: mud, at: 20}]
"""


@dataclass(frozen=True)
class Go(Action):
    verb = "go"


@dataclass(frozen=True)
class Tripped(Event):
    mishap = "damage"
    node: str
    at: int
    car: str


@dataclass(frozen=True)
class Fell(Event):
    """It comes of tripping, and is no second mishap."""

    mishap = "damage"
    car: str


@dataclass(frozen=True)
class Waved(Event):
    """Its fields have the names of positions, and are none."""

    node: str
    to: str


@dataclass(kw_only=True)
class DashState(State):
    order: list[int]


class Dash(Match):
    """Lots are drawn. Whoever starts goes to square 3, trips on the first token, and wins."""

    @classmethod
    def prepare(cls, track, start):
        state = DashState(**start.basics(track), order=list(range(len(start.racers))))
        state.chance.shuffle(state.order)
        state.scene.add(Node("runner", "runner", TokenType(), 0))
        return state

    def starting_order(self):
        return self.state.order

    def deciding(self):
        return self.state.order[:1]

    def legal_actions(self, seat):
        return [Go()]

    def apply(self, seat, action):
        self.state.scene["runner"].at = 3
        self.emit(Tripped("mud", 2, "runner"))
        self.emit(Fell("runner"))
        self.declare_winners(seat)

    def begin(self):
        self.emit(Waved("runner", "the crowd"))

    def summary(self):
        return {}

    def progress(self, seat):
        return 0


def measured(track, games, players=("random", "random")):
    races = Races([0] * len(players))
    Simulation(lambda: track, players).fill(races, games, 0, 1, lambda done: None)
    return figures_of(track, players, 0, races, races.seen)


def told(figures, track):
    return [f"{finding.level}: {finding.text}" for finding in findings_of(figures, track)]


@pytest.fixture(scope="module")
def dash():
    track = track_from(ROAD)
    track = replace(track, ruleset=replace(track.ruleset, match=Dash))
    return measured(track, 40), track


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(0, 10, (0, 0.2775)), (50, 100, (0.4038, 0.5962)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_intervals_are_wilsons(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_the_starting_place_is_the_order_of_play_not_the_seat(dash):
    figures, _ = dash
    assert [place.wins for place in figures.wins_by_start] == [40, 0]
    assert min(figures.wins) > 10
    assert any(
        line.startswith("problem: Whoever starts 1st wins too often") for line in told(*dash)
    )


def test_a_ruleset_is_followed_through_its_scene_and_its_events_fields(dash):
    figures, _ = dash
    assert [(visit.at, visit.count) for visit in figures.routes] == [(3, 40)]
    assert [(place.at, place.count) for place in figures.damage.places] == [(2, 40)]
    assert any("100% of them around square 2" in line for line in told(*dash))


def test_a_token_never_mattered_if_no_car_touched_it_or_came_near(dash):
    figures, _ = dash
    uses = [(token.at, token.games_touched, token.mattered) for token in figures.tokens]
    assert uses == [(2, 40, True), (4, 0, True), (20, 0, False)]
    assert any("Never mattered: <u>Mud at square 20." in line for line in told(*dash))


@pytest.mark.parametrize(
    ("wins", "games", "start"),
    [(7, 10, "note: No starting"), (510, 1000, "good: No starting"), (560, 1000, "note: Whoever")],
)
def test_fairness_is_judged_only_as_far_as_the_games_allow(dash, wins, games, start):
    figures, track = dash
    shares = [Share(won, won / games, *wilson(won, games)) for won in (wins, games - wins)]
    figures = replace(figures, games=games, finished=games, lots_drawn=False, wins_by_start=shares)
    assert any(line.startswith(start) for line in told(figures, track))


def test_different_bots_in_a_fixed_order_say_nothing_of_fairness():
    track = track_from(ROAD)
    lines = told(measured(track, 20, ("normal", "random")), track)
    assert any("says nothing of fairness" in line for line in lines)
    assert not any("Whoever" in line for line in lines)


def test_games_that_never_end_are_a_problem_and_still_give_a_report():
    track = track_from(ROAD).changed(round_limit=1)
    figures = measured(track, 3)
    assert told(figures, track)[0].startswith("problem: 3 of 3 games had no winner")
    assert "No game finished" in report_of(figures, [], track, Painter(shipped().library))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_ruleset_plays_the_games_of_simulate_and_shows_routes_and_crashes(ruleset):
    track = next(t for t in map(shipped_track, shipped_ids()) if t.ruleset.id == ruleset)
    track, players = track.changed(round_limit=12), ["random"] * min(track.players)
    figures = measured(track, 3, players)
    tally = Simulation(lambda: track, players).run(3, 0, 1, lambda done: None)
    assert (figures.wins, figures.events) == (tally.wins, tally.events)
    assert len(figures.routes) > 10
    for mishaps in (figures.crashes, figures.damage):
        assert sum(place.count for place in mishaps.places) == mishaps.total
        for kind in {*mishaps.types, *mishaps.following}:
            counted = mishaps.types.get(kind, 0) + mishaps.following.get(kind, 0)
            assert counted == figures.events[kind]
    assert figures.crashes.total > 0


def test_the_report_says_how_an_events_two_counts_differ(dash):
    figures, track = dash
    fell = figures.events["fell"]
    assert (figures.damage.following, "fell" in figures.damage.types) == ({"fell": fell}, False)
    text = Page(report_of(figures, [], track, Painter(shipped().library))).text
    assert f"Came of anotherCountedTripped{fell}0{fell}Fell{fell}{fell}0" in text


@pytest.mark.parametrize("track_id", ["crash-cup/rumble-rage", "joyride/fragile-freeway"])
def test_shipped_games_that_draw_lots_say_so(track_id):
    assert measured(shipped_track(track_id).changed(round_limit=1), 8).lots_drawn


def test_a_flick_visits_every_cell_that_it_crosses():
    spots = Spots(shipped().track(EXAMPLES / "crash-cup/small-square.yaml").layout)
    cells = dict.fromkeys(spots.along([(101.0, 52.0), (139.0, 52.0)]))
    assert list(cells) == [(x, 50) for x in range(100, 141, 10)]


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for key, value in attributes if key in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_the_report_stands_alone_and_keeps_names_plain_text(dash):
    figures, track = dash
    page = Page(report_of(figures, findings_of(*dash), track, Painter(shipped().library)))
    assert not page.tags & {"script", "img", "u", "link"}
    assert {link[:5] for link in page.links} == {"data:", "#boar"}
    for words in (track.name, track.file.description, "<u>Mud at square 20", "Game length"):
        assert words in page.text


def test_a_seed_gives_one_report_for_any_number_of_jobs(tmp_path):
    command = ("playtest", EXAMPLES / "grand-prix/short-road.yaml", "--games", 12)
    one = hairpin(*command, "--jobs", 1, "--json", "-o", "one.html", cwd=tmp_path)
    three = hairpin(*command, "--jobs", 3, "--json", cwd=tmp_path)
    assert json.loads(one.stdout)["games"] == 12
    assert one.stdout == three.stdout
    assert "short-road-playtest.html" in hairpin(*command, cwd=tmp_path, without=["DISPLAY"]).stdout
    first, second = tmp_path.glob("*.html")
    assert first.read_bytes() == second.read_bytes()


def test_a_mods_own_ruleset_is_playtested_in_workers():
    mod = ("--mod", EXAMPLES / "mods/racetrack", "--trust")
    flags = ("--games", 2, "--jobs", 2, "--players", "random,random", "--json")
    figures = json.loads(hairpin("playtest", "racetrack/kidney", *mod, *flags).stdout)
    assert len(figures["routes"]) > 5


def test_a_report_that_cannot_be_written_is_refused_before_the_racing(tmp_path):
    (tmp_path / "file").touch()
    output = tmp_path / "file/report.html"
    done = hairpin("playtest", "grand-prix/classic", "--games", 1_000_000, "-o", output)
    assert (done.returncode, "cannot write" in done.stderr) == (1, True)
