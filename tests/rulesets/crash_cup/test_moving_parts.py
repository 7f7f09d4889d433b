"""Whole matches on tables with parts."""

import json

import pytest
from pydantic import TypeAdapter

from game.api import Chance
from game.api.table import Part
from game.content.frozen import freeze, thaw
from tests.engine.physics.random_tables import PASSIVE, POWERED, overlaps, random_table
from tests.support import new_match, problems_of, run_scenario, track_from

RAMP = (
    "{type: sticky-patch, at: [%d, %d], angle: %d, body: {diameter: 40, friction: 1, launch: 200}}"
)


def random_arena(seed):
    """As YAML, less the tokens that `check` objects to."""
    layout, scene = random_table(seed, PASSIVE + POWERED, 6)
    banners = [b.model_dump(exclude_defaults=True, mode="json") for b in layout.map.banners]
    head = json.dumps({"layout": "table", "size": [800, 800], "banners": banners})
    lines = ["ruleset: rumble-rage", f"map: {head}", "token_types: {thing: {}}", "tokens:"]
    for node in (node for node in scene if not node.name.startswith("car")):
        body = node.template.body.model_dump(exclude_defaults=True, mode="json")
        token = {"type": "thing", "at": node.at, "angle": node.angle, "body": body}
        lines.append(f"  - {json.dumps(token)}")
    faulty = {int(problem.split(":")[1]) for problem in problems_of("\n".join(lines))}
    return "\n".join(line for number, line in enumerate(lines, 1) if number not in faulty)


def resumed(match):
    track = thaw(json.loads(json.dumps(freeze(match.track))))
    adapter = TypeAdapter(type(match.state))
    return track.ruleset.match(track, adapter.validate_json(adapter.dump_json(match.state)))


@pytest.mark.parametrize("seed", range(8))
def test_saving_and_resuming_changes_nothing_and_no_car_is_lost(seed):
    match, chance = new_match(track_from(random_arena(seed)), 2, seed), Chance(seed)
    for _ in range(10):
        seat = match.state.seat
        action, twin = match.random_action(seat, chance), resumed(match)
        assert match.act(seat, action) == twin.act(seat, action)
        assert [(n.at, n.angle, n.props) for n in match.state.scene] == [
            (n.at, n.angle, n.props) for n in twin.state.scene
        ]
        assert len(match.cars) == 6
        assert all(map(match.arena.contains, match.cars.values()))
        assert overlaps(match.track.layout, match.state.scene) == []


def test_a_windmill_goes_on_from_where_it_stopped_and_takes_its_children_along():
    scene = run_scenario("""
        track:
          ruleset: rumble-rage
          map: square-arena
          token_types:
            mill: {body: {motor: 90}, children: [{type: tyre-stack, name: tip, at: [60, 0]}]}
          tokens: [{type: mill, at: [400, 500]}]
        players: 2
        options: {wobble: 0}
        setup: {cars: {red: [150, 200], blue: [650, 650]}}
        dice: [red, blue, red, blue]
        actions:
          [roll, {flick: red, angle: 0, power: 0.125}, roll, {flick: red, angle: 0, power: 0.125}]
    """).match.state.scene
    assert Part.of(scene["mill"]).travel == pytest.approx(90)
    assert scene["mill/tip"].at == pytest.approx((400, 560))


def test_a_car_that_jumps_out_of_the_arena_is_out():
    played = run_scenario(f"""
        track: {{ruleset: drift-derby, map: square-arena, tokens: [{RAMP % (640, 400, 0)}]}}
        players: 2
        options: {{wobble: 0}}
        setup: {{cars: {{red: [550, 400], blue: [200, 650], green: [200, 200]}}}}
        dice: [blue, green]
        actions: [roll, {{flick: red, angle: 0, power: 0.16}}]
    """)
    assert list(played.match.cars) == ["blue", "green"]


@pytest.mark.parametrize(("power", "end", "defective"), [(0.16, 185, ["red"]), (0.3, 550, [])])
def test_a_car_that_jumps_into_a_closed_infield_is_put_back(power, end, defective):
    summary = run_scenario(f"""
        track:
          ruleset: crash-cup-race
          map:
            layout: table
            size: [1200, 660]
            banners:
              - {{from: [500, 300], through: [600, 260], to: [700, 300]}}
              - {{from: [500, 300], through: [600, 365], to: [700, 300]}}
          start: {{from: [520, 0], to: [520, 286], facing: 0}}
          gates: [{{from: [700, 300], to: [1200, 300]}}, {{from: [500, 300], to: [0, 300]}}]
          tokens: [{RAMP % (600, 205, 90)}]
        players: 2
        options: {{wobble: 0}}
        setup: {{cars: {{red: [600, 100], blue: [100, 100]}}, power_ups: []}}
        actions: [{{flick: red, angle: 90, power: {power}}}]
    """).match.summary()
    assert summary["cars"]["red"] == pytest.approx([600, end], abs=0.1)
    assert summary["defective"] == defective
