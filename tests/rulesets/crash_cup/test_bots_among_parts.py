"""Bots on tables with rails, ramps and costly flicks."""

import pytest

from game.api import Chance
from game.api.crash_cup.actions import Flick
from game.api.table import Tabletop
from game.play.seats import bot_action
from game.play.simulation import play_bots
from game.rulesets.crash_cup.bots import arena, route
from game.rulesets.crash_cup.bots.budget import LONGEST_TRIAL
from game.rulesets.crash_cup.model.content import RaceSetup
from tests.support import ROOT, new_match, shipped_track, track_from


@pytest.mark.parametrize("table", ["dead-crate", "endless-rally"])
def test_a_bot_keeps_to_its_budget_where_flicks_are_long(table, monkeypatch):
    shots, flick = [], Tabletop.flick
    monkeypatch.setattr(
        Tabletop, "flick", lambda *a, **k: shots.append(flick(*a, **k)) or shots[-1]
    )
    text = (ROOT / f"tools/benchmarks/tables/{table}.yaml").read_text()
    match, most = new_match(track_from(text), 2), 0
    for step in range(10):
        shots.clear()
        action = bot_action(match, match.state.seat, "hard", Chance(step))
        most = max(most, sum(shot.work for shot in shots))
        match.act(match.state.seat, action)
    assert 0 < most < arena.EFFORTS["hard"].work + 2 * LONGEST_TRIAL


def test_a_bot_takes_a_jump_that_is_the_only_way_round():
    track = track_from("""
        ruleset: crash-cup-race
        laps: 1
        map:
          layout: table
          size: [1300, 560]
          banners:
            - {from: [250, 280], to: [1050, 280], rail: true}
            - {from: [800, 0], to: [800, 280]}
        start: {from: [350, 0], to: [350, 280], facing: 0}
        gates: [{from: [1050, 280], to: [1300, 280]}, {from: [250, 280], to: [0, 280]}]
        tokens: [{type: toy-ramp, at: [720, 80]}, {type: power-up, at: [1250, 520]}]
        options: {round_limit: 25}
    """)
    assert play_bots(track, ["normal", "normal"], 1).match.finished


def test_a_bot_rides_a_rail_round_a_bend_that_it_cannot_see_past():
    track = shipped_track("crash-cup/serpent-speedway").changed(wobble=0)
    setup = RaceSetup(cars={"red": (1690, 700)}, passed=[2, 0], power_ups=[])
    match = new_match(track, 2, setup=setup, draw_lots=False)
    while not isinstance(action := bot_action(match, 0, "hard", Chance(1)), Flick):
        match.act(0, action)
    match.act(0, action)
    assert match.state.cards[0].passed >= 3
    assert not match.state.cards[0].defective


def test_the_route_of_a_vast_table_with_many_gates_is_bounded():
    gates = [{"from": [x, 4000], "to": [x, 6000], "facing": 0} for x in range(1100, 9100, 400)]
    track = track_from(f"""
        ruleset: crash-cup-race
        map: {{layout: table, size: [10000, 10000]}}
        start: {{from: [900, 4800], to: [900, 5200], facing: 0}}
        gates: {gates}
    """)
    found = track.derived(route.Route)
    assert (10_000 / found.cell) ** 2 * len(gates) <= route.MOST_DISTANCES
    assert found.remaining((1000, 5000), 1) > found.remaining((5000, 5000), 11)
