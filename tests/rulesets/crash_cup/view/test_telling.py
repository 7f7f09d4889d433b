"""What the view says of a flick: its cone and trail, a hint's odds, and the log's causes."""

import math
from statistics import fmean

import pytest

from game.api import Chance, Help, Hud, Rect, geometry
from game.api.crash_cup.actions import Flick, PlaceBlock, Roll
from game.art.canvas import Canvas
from game.play.seats import seat_players
from game.rulesets.crash_cup.model.content import ArenaSetup, RaceSetup
from game.rulesets.crash_cup.view.aiming.aim import Aim, guided
from game.rulesets.crash_cup.view.aiming.aim_marks import draw_gauge
from game.view.animation import advance
from tests.support import new_match, shipped_track

FAR = Flick("red", 0, 0.32)


def rumble(seed=0, scores=None):
    setup = ArenaSetup(cars={"red": (150, 400), "blue": (550, 400)}, scores=scores)
    track = shipped_track("crash-cup/rumble-rage")
    match = new_match(track, 2, seed, setup=setup, dice=["red", "blue"], draw_lots=False)
    match.act(0, Roll())
    return match


def view_of(match):
    view = match.track.ruleset.view(match.copy(), seat_players(match.track, ["human"] * 2), None)
    view.show(view.match)
    view.acting = match.state.seat
    return view


def acted_out(match, action, each_frame=lambda view: None):
    """The view afterwards, and its log."""
    view, entries, match.recording = view_of(match), [], True
    events, view.acting = match.act(match.state.seat, action), None
    for index, event in enumerate(events):
        view.events_before, view.events_ahead = events[:index], events[index + 1 :]
        entries.append(view.log_entry(event))
        frames = view.animate(event)
        while advance(frames, 0.1):
            each_frame(view)
        view.slow_motion = False
    view.show(match.copy())
    return view, list(filter(None, entries))


def flicked(seed, help=None):
    match = rumble(seed)
    match.give_help([help or Help(), Help()])
    return next(e for e in match.act(0, FAR) if e.type == "car_flicked"), match


@pytest.mark.parametrize("power", [0.05, 0.3, 1])
def test_the_bar_is_as_full_as_its_label_says(power):
    hud = Hud()
    draw_gauge(hud, Rect(0, 0, 200, 30), Aim.of("red", 0, power))
    assert hud.strokes[1].box.width == pytest.approx(200 * power)
    assert hud.strokes[-1].text == f"Power {power:.0%}"


def test_the_cone_holds_nearly_every_flick_and_is_no_wider_than_that_needs():
    view, canvas = view_of(rumble()), Canvas()
    view.aim = Aim.of("red", 0, FAR.power)
    view.mark_pieces(canvas, None)
    edges = next(stroke for stroke in canvas.strokes if stroke.kind == "line").contours
    spread = geometry.bearing(*edges[0])
    strays = [abs(geometry.turn_between(0, flicked(seed)[0].angle)) for seed in range(200)]
    assert sum(stray > spread for stray in strays) <= 5
    assert max(strays) > 0.8 * spread


def test_a_trail_runs_where_the_car_went_beside_the_line_that_was_aimed():
    match = rumble()
    view, canvas = acted_out(match, FAR)[0], Canvas()
    (trail,) = view.trails
    assert math.dist(trail.way[-1], match.cars["red"]) < 1.5
    view.mark_board(canvas, None)
    start, tip = next(s for s in canvas.strokes if s.style.dash).contours[0]
    assert (start, tip[1]) == ((150, 400), pytest.approx(400))
    view.show(rumble())
    assert not view.trails


@pytest.mark.parametrize("help", [Help(), Help(less_wobble=True)])
def test_a_hints_odds_are_those_of_the_seats_own_wobble(help):
    match = rumble()
    match.give_help([help, Help()])
    reason = view_of(match).hint_reason(FAR)
    scored = fmean(flicked(seed, help)[1].state.at_risk for seed in range(300))
    assert reason.odds == pytest.approx(scored, abs=0.07)
    assert (reason.words, reason.targets) == ("The way to blue is clear.", [(550, 400)])


def test_a_hint_for_the_drift_block_gives_the_odds_of_the_flick_to_follow():
    match = rumble()
    before = match.copy()
    reason = view_of(match).hint_reason(PlaceBlock((300, 300)))
    assert 0 < reason.odds < 1
    assert reason.targets[0] == (300, 300)
    assert match.state == before.state


def test_the_log_blames_the_wobble_only_for_a_flick_that_was_aimed_well():
    seed = next(seed for seed in range(20) if not flicked(seed)[1].state.at_risk)
    degrees = abs(round(geometry.turn_between(0, flicked(seed)[0].angle)))
    assert f"aim was good, but it wobbled {degrees}°" in acted_out(rumble(seed), FAR)[1][-1].cause
    assert "without the wobble too" in acted_out(rumble(), Flick("red", 90, 0.1))[1][-1].cause


def test_a_driver_whose_car_is_knocked_into_a_banner_is_told_who_did_it():
    track = shipped_track("crash-cup/haba-grand-prix").changed(wobble=0)
    setup = RaceSetup(cars={"red": (700, 260), "blue": (700, 190)}, power_ups=[])
    match = new_match(track, 2, setup=setup, draw_lots=False)
    told = [entry for entry in acted_out(match, Flick("red", 270, 0.2))[1] if 1 in entry.done_to]
    assert [entry.cause for entry in told] == ["", "Captain Karacho's flick knocked it."]


@pytest.mark.parametrize(("score", "slowed"), [(8, False), (9, True)])
def test_only_a_winning_shot_is_shown_in_slow_motion(score, slowed):
    seed, frames = next(seed for seed in range(20) if flicked(seed)[1].state.at_risk), []
    acted_out(rumble(seed, [score, 0]), FAR, lambda view: frames.append(view.slow_motion))
    assert any(frames) == slowed
    assert not frames[0]


@pytest.mark.parametrize(
    ("name", "setup", "car", "deciding"),
    [
        ("rumble-rage", {"cars": {"red": (150, 400), "blue": (350, 400)}}, "red", 320),
        (
            "drift-derby",
            {"cars": {"red": (350, 250), "blue": (350, 440), "green": (150, 400)}},
            "green",
            350,
        ),
        ("haba-grand-prix", {"cars": {"red": (400, 170), "blue": (900, 550)}}, "red", 600),
    ],
)
def test_slow_motion_shows_the_deciding_moment_and_no_still_picture(name, setup, car, deciding):
    track = shipped_track(f"crash-cup/{name}").changed(wobble=0)
    if name == "haba-grand-prix":
        setup = RaceSetup(**setup, laps=[2, 0], passed=[4, 0], power_ups=[])
        match = new_match(track, 2, 0, setup=setup, draw_lots=False)
    else:
        setup = ArenaSetup(**setup, scores=[9, 0])
        match = new_match(track, 2, 0, setup=setup, dice=["red", "blue"], draw_lots=False)
        match.act(0, Roll())
    slow = []

    def note(view):
        if view.slow_motion:
            slow.append((view.pieces[car].at, view.pieces["blue"].at))

    acted_out(match, Flick(car, 0, 0.25), note)
    assert match.state.winners == [0]
    assert slow[0][0][0] < deciding - 60
    assert slow[-1][0][0] > deciding
    assert len(set(slow)) == len(slow)


def test_the_aiming_aid_leans_to_the_target_but_leaves_every_angle_within_reach():
    assert abs(guided(110, 100) - 100) < 2.5
    chance = Chance(1)
    for aim in (Aim("red", chance.uniform(60, 140), 0.5) for _ in range(20)):
        pulled = aim.pulled((0, 0), aim.handhold((0, 0), 1, 100), 1, 100)
        assert (pulled.angle, pulled.tension) == pytest.approx((aim.angle, 0.5))


def test_a_missed_turn_is_told_in_the_round_that_it_belongs_to():
    setup = RaceSetup(cars={"red": (650, 200), "blue": (650, 280)}, power_ups=[])
    match = new_match(shipped_track("crash-cup/haba-grand-prix"), 2, setup=setup, draw_lots=False)
    match.act(0, Flick("red", 0, 0.02))
    match.state.cards[0].oil_stain, told = True, set()

    def note(view):
        if view.notice and "oil" in view.notice[0]:
            told.add((view.match.state.round, view.spotlight(1)))

    acted_out(match, Flick("blue", 0, 0.02), note)
    assert told == {(2, 0)}
