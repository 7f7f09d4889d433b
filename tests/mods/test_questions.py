"""A script asks a seat to choose, in any ruleset."""

import pytest

from game.api import Answer, Chance, IllegalAction, Start
from game.api.grand_prix import Play
from game.engine.faults import ScriptFault
from game.engine.rules.questions import answering
from game.play.host.host import Host
from game.play.recording.match_file import read_match
from game.play.recording.recording import Recording
from game.play.recording.saves import Autosave
from game.play.seats import seat_players
from tests.mods.samples import document, loaded, play_cards, scripted
from tests.support import new_match

FERRY = """\
from game.api import Script, on


class Ferry(Script):
    lands: int = 9

    @on("car_blocked")
    def offer(self, event):
        self.ask(event.seat, "Cross?", {"wait": "Wait", "cross": "Take the ferry"}, self.answered)

    def answered(self, seat, answer):
        if answer == "cross":
            self.match.move_node(f"car-{seat}", self.lands)
"""


@pytest.fixture
def ferry(make_mod):
    def ferry(code=FERRY, **placement):
        return loaded(make_mod("a", scripted(code, **placement)), trust=True).track("a/road")

    return ferry


@pytest.fixture
def asked(ferry):
    play_cards(match := new_match(ferry(), 2), 1, 3)
    return match


def test_only_the_asked_seat_decides_and_it_can_only_answer(asked):
    assert list(asked.deciding()) == [1]
    assert asked.legal_actions(1) == [Answer("wait"), Answer("cross")]
    with pytest.raises(IllegalAction, match=r'Cross\? Answer "wait" or "cross"'):
        asked.act(1, Answer("swim"))
    asked.act(1, Answer("cross"))
    assert (asked.squares, list(asked.deciding()), asked.question) == ([1, 9], [0, 1], None)
    assert asked.refusal(0, Answer("cross")) == "Nothing has been asked."


def test_questions_wait_in_order(ferry):
    play_cards(match := new_match(ferry(), 2), 3, 3)
    first = match.question.seat
    match.act(first, Answer("wait"))
    assert match.question.seat == 1 - first


def test_a_token_that_has_gone_still_gets_its_answer(ferry):
    code = FERRY.replace("        self.ask", "        self.scene.remove('rock')\n        self.ask")
    play_cards(match := new_match(ferry(code, properties={"lands": 7}), 2), 1, 3)
    match.act(1, Answer("cross"))
    assert match.squares == [1, 7]


def test_a_question_can_be_answered_after_its_script_is_switched_off(asked):
    match = asked.track.ruleset.match(asked.track.without_script(), asked.state)
    match.act(1, Answer("cross"))
    assert (match.squares, match.question) == ([1, 0], None)


def test_an_answer_is_recorded_and_undone(ferry):
    seats = seat_players(track := ferry(), ["human"] * 2)
    recording = Recording.begin(track, seats, Start([seat.racer_id for seat in seats]))
    play = type(recording.match.legal_actions(0)[0])
    for seat, action in ((0, play(1)), (1, play(3)), (1, Answer("cross"))):
        recording.act(seat, action)
    assert recording.steps[-1].action == {"answer": "cross"}
    recording.rewind(recording.undo_moment(past_chance=False))
    assert (recording.match.question.text, recording.match.squares) == ("Cross?", [1, 0])


def test_a_scenario_expects_a_question_and_answers_it(make_mod, run):
    def scenario(*more, **expect):
        actions = [{"seat": 0, "play": 1}, {"seat": 1, "play": 3}, *more]
        return document("scenario", track="a/road", players=2, actions=actions, expect=expect)

    files = {
        "scenarios/asked.yaml": scenario(question={"seat": 1, "text": "Cross?"}),
        "scenarios/crossed.yaml": scenario({"answer": "Cross"}, squares=[1, 9]),
    }
    mod = make_mod("a", scripted(FERRY) | files)
    assert [run("scenario", mod / name, "--trust").err for name in files] == ["", ""]


def test_a_ruleset_with_a_question_of_its_own_is_not_taken_to_be_asking(ferry):
    track = ferry()

    class Quiz(track.ruleset.match):
        question = "Which card?"

    match, _ = Quiz.start(track, Start(list(track.racers)[:2]))
    assert answering(lambda *_: "mine")(match.copy(), 0, Chance(0)) == "mine"
    assert list(match.deciding()) == [0, 1]


def test_a_save_made_at_a_question_plays_on(ferry):
    seats = seat_players(track := ferry(), ["human"] * 2)
    recording = Recording.begin(track, seats, Start([seat.racer_id for seat in seats]))
    host = Host(recording, autosave=Autosave(recording))
    for seat, card in enumerate((1, 3)):
        host.act(seat, Play(card))
    loader, path = loaded(track.path.parents[2], trust=True), host.autosave.path
    resumed = Recording.restore(read_match(path), path, loader)
    resumed.act(1, Answer("cross"))
    assert resumed.match.squares == [1, 9]


@pytest.mark.parametrize(("lands", "answer"), [(9, "cross"), (0, "wait")])
def test_a_bot_gives_the_answer_that_serves_it_best(ferry, lands, answer):
    play_cards(match := new_match(ferry(properties={"lands": lands}), 2), 1, 3)
    assert answering(None)(match.view(1, Chance(0)), 1, Chance(0)) == Answer(answer)


def test_in_a_bots_trial_questions_answer_themselves(ferry):
    def bot(view, seat, chance):
        play_cards(trial := view.copy(), 1, 3)
        return trial.squares, trial.question

    assert answering(bot)(new_match(ferry(), 2), 0, Chance(0)) == ([1, 9], None)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("self.answered)", "lambda *_: 0)", "a method of the script"),
        ("event.seat", "7", "no seat 7"),
        ('"wait":', '"Wait":', "lower case"),
    ],
)
def test_a_wrong_question_is_a_fault_at_its_line(ferry, old, new, cause):
    with pytest.raises(ScriptFault, match=f"rock.py:9:1.*{cause}"):
        play_cards(new_match(ferry(FERRY.replace(old, new)), 2), 1, 3)


def test_the_window_shows_buttons_and_a_key_answers(driver, ferry):
    driver.play(ferry(), ["human", "random"])
    driver.match_screen.client.submit(type(driver.match.legal_actions(0)[0])(3))
    driver.settle()
    assert {"answer-wait", "answer-cross"} <= set(driver.controls)
    assert {"Cross?", "Take the ferry"} <= set(driver.texts)
    driver.key("2")
    driver.settle()
    assert driver.match.squares[0] == 9
    assert any("chose: Take the ferry" in line for line in driver.match_screen.client.log)
