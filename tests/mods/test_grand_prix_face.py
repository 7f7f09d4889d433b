"""Scripts in Grand Prix: `game.api.grand_prix`, and what bots make of them."""

import re
from textwrap import dedent, indent

import pytest

from game.api import Answer, Chance
from game.api.grand_prix import DriveTo, Play, race_of
from game.play.seats import bot_action
from game.play.simulation import play_bots
from game.testing import PROMISES, breach
from tests.mods.samples import loaded
from tests.mods.samples import road as track_file
from tests.rulesets.grand_prix.roads import FORK, play, race, road
from tests.support import ROOT, new_match

HEAD = "from game.api import on\nfrom game.api.grand_prix import *\nclass S(GrandPrixScript):\n"


@pytest.fixture
def scripted(make_mod):
    """A track whose token on square 5 has these methods."""

    def make(methods, **map_keys):
        track = track_file(
            map={"layout": "path", "squares": 30, **map_keys},
            token_types={"ladder": {"script": "s.py"}},
            tokens=[{"type": "ladder", "at": 5}],
        )
        files = {"s.py": HEAD + indent(dedent(methods), "    "), "content/tracks/t.yaml": track}
        return loaded(make_mod("a", files), trust=True).track("a/t")

    return make


def test_a_script_can_alter_or_cancel_a_move(scripted):
    methods = """
    @on(BeforeMove, anywhere=True)
    def change(self, move):
        move.distance *= 2
        if move.seat == 1:
            move.cancel()
    """
    match = race(scripted(methods), 1, 2)
    play(match, 3, 4)
    assert (match.squares, len(match.state.hands[1])) == ([7, 2], 5)


def test_a_round_stops_for_a_question_and_then_for_a_fork(scripted):
    methods = """
    @on(BeforeMove, anywhere=True)
    def offer(self, move):
        if move.seat == 0:
            self.ask(0, "A lift?", {"no": "No", "yes": "Yes"}, self.answered)
    def answered(self, seat, answer):
        if answer == "yes":
            self.race.move_on(seat, 3)
    """
    match = race(scripted(methods, forks=[FORK]), 1, 20)
    play(match, 2, 3)
    assert match.squares == [1, 20]
    match.act(0, Answer("yes"))
    assert match.legal_actions(0) == [DriveTo(6), DriveTo(101)]
    match.act(0, DriveTo(101))
    assert (match.squares, match.state.round) == ([101, 23], 2)


def test_a_car_that_a_script_has_taken_away_bumps_nobody(scripted):
    methods = """
    @on("car_moved", anywhere=True)
    def trap(self, event):
        if event.start == self.node.at:
            self.match.move_node(event.node, event.start)
    """
    match = race(scripted(methods), 5, 6)
    assert "car_bumped" not in play(match, 3, 2)
    assert match.squares == [5, 8]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_see_what_a_script_does(scripted, level):
    methods = """
    @on("car_moved", anywhere=True)
    def climb(self, event):
        if event.end == self.node.at:
            self.match.move_node(event.node, 30)
    """
    track = scripted(methods)
    for seed in range(3):
        assert play_bots(track, [level, level], seed).match.state.round == 2


def test_a_script_that_would_fail_somewhere_else_does_not_stop_a_bot(scripted):
    methods = """
    @on("car_moved", anywhere=True)
    def fragile(self, event):
        assert event.end != 6
    """
    match = race(scripted(methods), 0, 0)
    assert isinstance(bot_action(match, 0, "hard", Chance(1)), Play)


def test_a_named_finish_line_is_heard_when_a_car_crosses_it(scripted):
    match = race(scripted("pass", finish={"name": "tape"}), 29, 28)
    assert play(match, 2, 2).count("line_crossed") == 1


def test_a_car_that_a_verb_moves_lands_as_if_it_had_driven():
    match = race(road(("ladder-up", 6)), 3, 11)
    assert race_of(match).move_on(0, 3)
    assert match.squares == [11, 10]


def test_a_car_that_a_verb_has_put_past_the_line_stays_on_the_road():
    match = race(road(("event-square", 1)), 30, 3)
    race_of(match).move_on(0, 4)
    play(match, 6, 1)
    assert (match.squares, match.state.winners) == ([36, 4], [0])


def test_verbs_swap_hold_place_and_remove():
    face = race_of(race(road(("mud", 9)), 3, 11))
    assert all([face.swap(0, 1), face.skip_turn(1), face.remove_token("mud")])
    assert face.place_token("glass", 8)
    assert [(car.square, car.misses) for car in face.cars] == [(11, 0), (3, 1)]
    assert face.obstacles == {8: "glass"}


@pytest.mark.parametrize(
    ("verb", "arguments", "reason"),
    [
        ("move_on", (0, 6), "An obstacle lies on square 9."),
        ("move_to", (0, 99), "There is no square 99."),
        ("swap", (1, 1), "The car is there already."),
        ("place_token", ("glass", 10), "That is too close to another obstacle."),
        ("place_token", ("glass", 3), "A car stands on square 3."),
        ("remove_token", ("car-0",), 'There is no token "car-0" on the road.'),
    ],
)
def test_a_refused_verb_has_a_reason_and_changes_nothing(verb, arguments, reason):
    match = race(road(("mud", 9)), 3, 11)
    before = match.copy()
    assert getattr(race_of(match), verb)(*arguments).reason == reason
    assert match.state == before.state


def test_the_script_in_the_reference_helps_the_last_car(make_mod):
    page = (ROOT / "docs/api-grand-prix.md").read_text("utf-8")
    code = re.findall("```python\n(.*?)```", page, re.S)[0]
    files = {"s.py": code, "content/tracks/t.yaml": track_file(script="s.py")}
    match = race(loaded(make_mod("a", files), trust=True).track("a/t"), 2, 10)
    play(match, 1, 2)
    assert match.squares == [4, 12]


MEDDLER = """
@on(CardsRevealed)
@on(BeforeMove, anywhere=True)
@on(CarMoved, anywhere=True)
@on(CarBlocked, anywhere=True)
def meddle(self, event):
    race, pick, seats = self.race, self.match.state.chance.choice, self.match.seats
    square = pick([*range(31), 101, 102, 103])
    pick([
        lambda: race.move_on(pick(seats), pick([-4, 2, 5])),
        lambda: race.move_to(pick(seats), square),
        lambda: race.swap(pick(seats), pick(seats)),
        lambda: race.skip_turn(pick(seats)),
        lambda: race.place_token(pick(["mud", "slide-down", "event-square"]), square),
        lambda: race.remove_token(pick(["mud", "slide-down", "event-square"])),
        lambda: self.ask(pick(seats), "On?", {"on": "On", "back": "Back"}, self.answered),
    ])()
def answered(self, seat, answer):
    self.race.move_on(seat, 3 if answer == "on" else -1)
"""


def test_no_mix_of_verbs_and_questions_breaks_the_rules(scripted):
    track = scripted(MEDDLER, forks=[FORK])
    for seed in range(8):
        match, chance = new_match(track, 4, seed), Chance(seed)
        while not match.finished:
            seat = match.deciding()[0]
            match.act(seat, match.random_action(seat, chance))
            taken = [square for square in match.squares if square]
            assert len(set(taken) - match.obstacles.keys()) == len(taken)
    survivals = [promise for promise in PROMISES if "survives" in promise.__name__]
    assert [breach(promise, track) for promise in survivals] == [None, None]


def test_the_window_shows_any_mix_of_verbs_and_questions(scripted, driver):
    driver.play(scripted(MEDDLER, forks=[FORK]), ["random"] * 4)
    assert driver.match.finished
