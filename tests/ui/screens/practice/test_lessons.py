from dataclasses import replace

import pytest

from game.api.crash_cup.actions import Flick, PlaceBlock
from game.authoring.checker import check_file
from game.content.documents import open_document
from game.engine.rules.chance import Chance
from game.formats.problems import Problems
from game.play.bots.thinking import think_here
from game.play.lessons.lesson import read_lesson
from game.play.lessons.rehearsal import rehearsed, solves
from game.ui.screens.practice.coach import Coach
from tests.support import SHIPPED_RULESETS, shipped

FLICKING = ("rumble-rage", "drift-derby", "crash-cup-race")
JOYRIDE_TOPICS = [
    f"joyride-{t}" for t in ("ramming", "damage", "abilities", "lava", "jumps", "beast")
]


def read(path):
    tree = open_document(path, "lesson", problems := Problems())
    return read_lesson(tree, shipped(), problems), problems


def path_of(name):
    return shipped().library.files("lessons")[name]


def coach_at(name, number):
    coach = Coach(read(path_of(name))[0], think_here)
    while settled(coach).number < number:
        follow_the_coach(coach)
    return coach


def settled(coach):
    while coach.animating or not (coach.held or coach.view.acting is not None):
        coach.update(5)
    return coach


def hint_of(coach):
    coach.ask_for_hint()
    while coach.view.hint is None:
        coach.update(5)
    return coach.view.hint


def follow_the_coach(coach):
    if coach.held:
        coach.advance()
    else:
        coach.submit(hint_of(coach))


def open_lesson(driver, name):
    return driver.play(None).click("learn").click(f"lesson-{name}").settle()


@pytest.mark.parametrize("name", [*SHIPPED_RULESETS, *JOYRIDE_TOPICS])
def test_each_lesson_is_passed_by_its_own_solutions_and_is_then_ticked_off(driver, name):
    coach = open_lesson(driver, name).app.screen.coach
    assert name.startswith(coach.track.ruleset.id)
    assert driver.app.profiles.current.lessons == []
    for number, step in enumerate(coach.lesson.file.steps):
        if step.until and not step.solution:
            continue  # It is only watched, and has gone by.
        assert coach.number == number
        assert step.say in driver.texts
        assert step.point_at in (None, *driver.controls)
        for action in coach.lesson.solutions[number]:
            driver.click("hint").tick()
            assert driver.view.hint == action
            driver.click("follow-hint").settle()
        if "next" in driver.controls and step.until is None:
            driver.click("next").settle()
    assert driver.app.profiles.current.lessons == [name]
    assert "Finished: 1 of 11" in driver.click("finish").texts


def test_play_it_now_starts_the_real_game_against_an_easy_bot(driver):
    open_lesson(driver, "grand-prix")
    for control in ("card-4", "next", "card-1", "card-3", "card-6", "play-now"):
        driver.click(control).settle()
    assert (driver.screen, driver.match.track.id) == ("MatchScreen", "grand-prix/classic")
    assert [seat.player for seat in driver.view.seats] == ["human", "easy"]


def test_check_warns_of_a_step_that_its_own_solution_does_not_pass(tmp_path):
    path = tmp_path / "lesson.yaml"
    path.write_text(path_of("grand-prix").read_text().replace("[{play: 6}]", "[{play: 2}]"))
    (problem,) = check_file(path, shipped())
    assert 'warning: this does not lead to "match_won"' in str(problem)


def test_a_strict_step_refuses_other_actions_and_a_miss_is_tried_again(driver):
    open_lesson(driver, "grand-prix").click("card-6").settle()
    assert "Not this time. Play card 4." in driver.texts
    for control in ("card-4", "next", "card-1", "card-3", "card-2"):
        driver.click(control).settle()
    assert any(text.startswith("Not quite.") for text in driver.texts)
    assert "card-2" in driver.controls


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
def test_after_any_mistakes_in_each_step_the_hints_lead_to_the_end(ruleset, seed):
    coach, chance, mistakes = coach_at(ruleset, 0), Chance(seed), {}
    for _ in range(120):
        if settled(coach).done:
            break
        mistakes[coach.number] = mistakes.get(coach.number, 0) + 1
        if coach.held or mistakes[coach.number] > 3:
            follow_the_coach(coach)
        else:
            coach.submit(coach.host.recording.match.random_action(0, chance))
    assert coach.done
    assert coach.host.recording.match.state.winners == [0]


@pytest.mark.parametrize("ruleset", FLICKING)
def test_a_flick_that_is_ten_degrees_off_and_a_quarter_too_weak_or_strong_still_passes(ruleset):
    lesson = read(path_of(ruleset))[0]
    for number, solution in enumerate(lesson.solutions):
        if sum(isinstance(action, Flick) for action in solution) != 1:
            continue
        *before, flick = solution
        match = rehearsed(lesson, number).match
        for turn, share in ((-10, 0.75), (-10, 1.25), (10, 0.75), (10, 1.25)):
            sloppy = replace(flick, angle=flick.angle + turn, power=flick.power * share)
            lesson.solutions[number] = [*before, sloppy]
            assert solves(lesson, number, match), (number, sloppy)
        lesson.solutions[number] = solution


def test_joyrides_lesson_is_passed_by_clicking_what_the_coach_points_at(driver):
    coach = open_lesson(driver, "joyride").app.screen.coach
    for number, step in enumerate(coach.lesson.file.steps):
        assert coach.number == number
        driver.click(step.point_at or "go").tick()
        if driver.view.acting is not None:
            driver.key("enter")
        driver.settle()
    assert "finish" in driver.controls


def test_a_miss_brings_a_hint_and_the_aiming_aid(driver):
    open_lesson(driver, "rumble-rage").click("roll").settle()
    assert not driver.view.aiming_aid
    driver.drag_board((250, 200), (280, 200)).settle().tick()
    driver.tick()
    assert driver.view.pieces["red"].at == (250, 200)
    assert driver.view.aiming_aid
    assert "follow-hint" in driver.controls


def test_a_step_that_an_earlier_one_has_spoilt_is_set_right_after_a_miss():
    coach = coach_at("drift-derby", 4)
    coach.submit(PlaceBlock((140, 230)))
    settled(coach).submit(Flick("orange", 270, 0.05))
    assert settled(coach).retried
    assert coach.host.recording.match.block.at == (140, 55)


def test_an_action_with_another_verb_is_refused_where_only_some_are_allowed():
    coach = coach_at("drift-derby", 4)
    coach.submit(Flick("orange", 270, 0.1))
    assert coach.view.notice[0] == "Not this time. Put the drift block where it is shown."
    assert coach.view.acting == 0


def test_a_rivals_win_or_event_does_not_pass_a_step():
    steps = read(path_of("crash-cup-race"))[0].file.steps
    assert steps[0].outcome([{"type": "chip_drawn", "seat": 1}]) is None
    assert steps[-1].outcome([{"type": "match_won", "winners": [1]}]) == "missed"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("dice: [red]", 'add a "setup"'),
        ("strict: true", 'add a "solution"'),
        ("allow: [rol], solution: [roll]", 'unknown action "rol"'),
        ("setup: {scors: [1, 2]}", "scors"),
    ],
)
def test_a_step_that_cannot_work_is_an_error(tmp_path, keys, message):
    path = tmp_path / "lesson.yaml"
    path.write_text(f"{path_of('rumble-rage').read_text()}  - {{say: Hello, {keys}}}\n")
    lesson, problems = read(path)
    assert lesson is None
    assert message in str(problems.errors[0])
