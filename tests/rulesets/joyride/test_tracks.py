"""What each shipped track is laid out to do. docs/joyride-tracks.md has the bots' figures."""

import sys
from collections import Counter
from itertools import combinations

import pytest

from game.api.hex import covered, distance, turns_between
from game.api.joyride import events
from game.rulesets.joyride.hazards.eruption import crater_of, eruption_places, place_lava
from game.rulesets.joyride.hazards.platforms import nearby_platforms, platforms_of
from game.rulesets.joyride.model.board import first_board
from game.rulesets.joyride.model.course import course_of, grid_places
from tests.support import ROOT, new_match, run_scenario, shipped, shipped_track

sys.path.append(str(ROOT / "tools"))

from joyride_comparisons import (
    best_breach,
    lair,
    opened_lap,
    plain_lap,
    route_figures,
    splitting_barriers,
    tiles_to_reach,
    wide_lap,
)
from joyride_races import race_figures, run_races
from joyride_routes import Lap, changed_board, shortest_lap
from joyride_traffic import gears_at_ends_of_turns, meetings

ZOO, VOLCANO, AIRFIELD = "wonder-zoo", "volcano-island", "tailwind-airfield"
BEAST, FRAGILE = {"hippaboon": 1}, "fragile-barrier"
TRACKS = {
    "fragile-freeway": (ZOO, "Mischievous", 2, {FRAGILE: 5}, {}),
    "abomination-alley": (ZOO, "Low", 2, BEAST, {}),
    "foreclosed-enclosure": (ZOO, "Medium", 3, {"barrier": 4, **BEAST}, {}),
    "duel-of-the-crates": (ZOO, "Medium", 2, {FRAGILE: 5}, {}),
    "wonder-zoo-classic": (ZOO, "Medium", 2, {"barrier": 2, FRAGILE: 6, **BEAST}, {}),
    "oil-spill-special": (VOLCANO, "Low", 2, {"oil-slick": 4}, {}),
    "magma-moat": (VOLCANO, "Temptation", 2, {"lava": 5, "item": 3}, {}),
    "temptation-ridge": (VOLCANO, "Low", 2, {"lava": 3, "item": 8}, {"jumps": False}),
    "crater-circuit": (VOLCANO, "Low", 2, {}, {"eruption": True}),
    "the-eruption-500": (VOLCANO, "Medium", 2, {}, {"eruption": True}),
    "revenge-of-the-mutant": (VOLCANO, "High", 2, BEAST, {"beast_drips_lava": True}),
    "jet-stream": (AIRFIELD, "Low", 2, {"item": 3}, {}),
    "chicken-run": (AIRFIELD, "Medium", 3, {"item": 2, **BEAST}, {}),
    "go-around": (AIRFIELD, "Medium", 2, BEAST, {}),
    "holding-pattern": (AIRFIELD, "High", 2, {}, {}),
}


def track(name):
    return shipped_track(f"joyride/{name}")


def hexes_of(name, token_type):
    tokens = (token for token in track(name).tokens if token.placement.type == token_type)
    return {at for token in tokens for at in covered(token.at, token.placement.side)}


def play(name, car, action, dice=(), options="{}"):
    """One action by a car set down on the track, with its rival out of the way."""
    return run_scenario(f"""
        track: joyride/{name}
        players: 2
        options: {options}
        setup: {{cars: [{car}, {{at: [12, 2], facing: e}}]}}
        dice: {list(dice)}
        actions: [{action}]
        """)


def happened(played, kind):
    return [event for event in played.events if isinstance(event, kind)]


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_has_its_map_difficulty_laps_tokens_and_options(name):
    it = track(name)
    tokens = Counter(token.placement.type for token in it.tokens)
    options = it.options.model_dump(exclude_defaults=True)
    assert (it.map_id, it.file.difficulty, it.laps, tokens, options) == TRACKS[name]
    assert it.players == [2, 3, 4]
    assert not list(shipped().entry(it.path).problems)


@pytest.mark.parametrize("name", TRACKS)
def test_four_cars_can_make_the_longest_opening_move(name):
    board = first_board(track(name))
    clear = board.open - board.damages.keys()
    places = grid_places(track(name))
    assert sum(all(pose.ahead(n).front in clear for n in range(7)) for pose in places) >= 4


def test_no_two_tracks_share_a_course():
    def moves(name):
        return track(name).map_id, {*plain_lap(track(name)).poses}

    for (map_a, a), (map_b, b) in combinations(map(moves, TRACKS), 2):
        assert map_a != map_b or len(a & b) < 0.6 * len(a | b)
    assert len({course_of(track(name)).start.hexes for name in TRACKS}) == len(TRACKS)


def test_the_zoo_has_three_straights_and_no_pen_that_the_beast_cannot_leave():
    board = first_board(track("abomination-alley"))
    for row in (3, 12, 21):
        assert all((column, row) in board.open for column in range(5, 27))
    assert all(nearby_platforms(board, platform) for platform in platforms_of(board))


def test_the_wing_is_the_short_way_down_the_volcano():
    circuit = track("crater-circuit")
    wing = {at for at, _ in circuit.layout.jumps}
    assert shortest_lap(first_board(circuit), wing).length >= plain_lap(circuit).length + 8


def test_one_blast_opens_fragile_freeway():
    freeway = track("fragile-freeway")
    assert {*freeway.file.items} == {"delivery-drone", "mine", "rocket", "air-strike", "nitro"}
    car = "{at: [17, 4], facing: e, items: [delivery-drone]}"
    played = play("fragile-freeway", car, "{use: delivery-drone, at: [19, 7]}")
    broken = [event.node for event in happened(played, events.BarrierBroken)]
    opened = shortest_lap(changed_board(freeway, without=broken))
    assert opened.length <= plain_lap(freeway).length - 10


def test_abomination_alley_has_other_routes_that_are_nearly_as_short():
    alley = track("abomination-alley")
    middle_avenue = {(16, row) for row in range(10, 15)}
    north_avenue = {(16, row) for row in range(1, 6)}
    south_alley = {(column, 16) for column in range(18, 22)}
    for shut in (middle_avenue, north_avenue, south_alley):
        assert shortest_lap(first_board(alley), shut).length <= plain_lap(alley).length * 1.15


def test_abomination_alley_ends_along_a_huge_platform():
    alley = track("abomination-alley")
    sizes = sorted(len(platform.hexes) for platform in platforms_of(first_board(alley)))
    assert len(lair(alley).hexes) == sizes[-1] > 2 * sizes[-2]
    assert Lap(plain_lap(alley).poses[-11:]).touching(lair(alley).reach) >= 10


def test_the_tight_line_of_foreclosed_enclosure_is_in_the_beasts_reach():
    enclosure = track("foreclosed-enclosure")
    tight = plain_lap(enclosure)
    assert tight.touching(lair(enclosure).reach) > tight.length / 2
    assert wide_lap(enclosure).length >= tight.length + 5


def test_the_best_line_of_duel_of_the_crates_opens_only_by_breaking_them():
    duel = track("duel-of-the-crates")
    assert opened_lap(duel).touching(hexes_of("duel-of-the-crates", FRAGILE))
    assert opened_lap(duel).length <= plain_lap(duel).length - 10


def test_the_short_way_of_wonder_zoo_classic_splits_the_beasts_platform():
    classic = track("wonder-zoo-classic")
    crates, lap = first_board(classic).fragile, opened_lap(classic)
    in_the_way = {crates[pose.front] for pose in lap.poses if pose.front in crates}
    assert in_the_way
    assert in_the_way <= set(splitting_barriers(classic))
    assert lair(classic).hexes >= crates.keys()


def test_the_slicks_of_oil_spill_special_lie_on_the_shore():
    layout = track("oil-spill-special").layout
    sea = [at for at, terrain in layout.terrains.items() if terrain == "barrier"]
    for slick in hexes_of("oil-spill-special", "oil-slick"):
        assert min(distance(slick, at) for at in sea) <= 3


@pytest.mark.parametrize(
    ("front", "facing", "hexes", "smashes"),
    [
        ([16, 21], "e", 3, 0),
        ([16, 22], "e", 6, 0),
        ([26, 19], "ne", 6, 0),
        ([3, 15], "se", 6, 0),
        ([7, 22], "e", 6, 0),
        ([16, 21], "se", 2, 1),
    ],
)
def test_a_slick_speeds_a_car_that_is_lined_up_and_wrecks_one_that_is_not(
    front, facing, hexes, smashes
):
    car = f"{{at: {front}, facing: {facing}, gear: 3}}"
    played = play("oil-spill-special", car, "{roll: 3}", dice=[1, 1, 1])
    assert distance(tuple(front), tuple(played.match.summary()["fronts"][0])) == hexes
    assert len(happened(played, events.CarSmashed)) == smashes


@pytest.mark.parametrize(("name", "saving"), [("magma-moat", 10), ("temptation-ridge", 5)])
def test_the_shorter_way_goes_through_lava_and_has_the_items(name, saving):
    hot, cool = shortest_lap(first_board(track(name))), plain_lap(track(name))
    assert hot.length <= cool.length - saving
    assert hot.touching(hexes_of(name, "lava"))
    assert hot.touching(hexes_of(name, "item"))
    assert not cool.touching(hexes_of(name, "item"))


def test_the_loot_of_temptation_ridge_lies_between_crater_and_lava():
    crater, lava = crater_of(track("temptation-ridge")), hexes_of("temptation-ridge", "lava")
    for at in hexes_of("temptation-ridge", "item"):
        assert min(distance(at, near) for near in crater) <= 2
        assert min(distance(at, near) for near in lava) <= 2


def test_cars_and_rockets_go_up_the_wing_of_temptation_ridge():
    ridge = track("temptation-ridge")
    assert plain_lap(ridge).length < plain_lap(ridge.changed(jumps=True)).length

    def blast_row(options):
        car = "{at: [13, 21], facing: ne, items: [rocket]}"
        played = play("temptation-ridge", car, "{use: rocket}", options=options)
        return happened(played, events.Exploded)[0].at[1]

    assert blast_row("{}") < 17 < blast_row("{jumps: true}")


def test_the_first_tile_of_crater_circuit_can_reach_the_racing_line():
    circuit = track("crater-circuit")
    lap, places = plain_lap(circuit), eruption_places(new_match(circuit, 2))
    assert tiles_to_reach(circuit, lap) == 1
    assert any(lap.touching(covered(*place)) for place in places)


def test_three_legal_tiles_open_a_new_way_to_the_start_of_the_eruption_500():
    eruption = track("the-eruption-500")
    match, breach = new_match(eruption, 2), best_breach(eruption)
    assert len(breach.tiles) == 3
    for tile in breach.tiles:
        assert {*covered(*tile)} in [{*covered(*place)} for place in eruption_places(match)]
        place_lava(match, 0, tile, dripped=False)
    lap = shortest_lap(match.board)
    assert lap.length <= plain_lap(eruption).length - 10
    assert Lap(lap.poses[-8:]).touching(covered(*breach.tiles[-1]))


def test_revenge_of_the_mutant_turns_tightly_beside_its_platforms():
    revenge = track("revenge-of-the-mutant")
    lap = plain_lap(revenge)
    reach = {at for platform in platforms_of(first_board(revenge)) for at in platform.reach}
    corners = [lap.poses[index] for index in lap.steers]
    assert sum(not reach.isdisjoint(pose.hexes) for pose in corners) >= 8
    assert lap.length / len(corners) < 5
    assert lap.touching(lair(revenge).reach) > lap.length / 2


@pytest.mark.parametrize("name", ["chicken-run", "go-around"])
def test_the_main_runway_is_driven_both_ways(name):
    runway = [pose for pose in plain_lap(track(name)).poses if 11 <= pose.front[1] <= 15]
    east, west = ({pose.front[0] for pose in runway if pose.facing == way} for way in "ew")
    assert len(east & west) >= 8


def test_holding_pattern_crosses_itself():
    poses = plain_lap(track("holding-pattern")).poses
    crossings = {
        one.front
        for one, other in combinations(poses, 2)
        if one.front == other.front and abs(turns_between(one.facing, other.facing)) == 2
    }
    assert len(crossings) >= 2


def test_bots_drive_jet_stream_in_high_gears():
    [race] = run_races(track("jet-stream"), 1)
    gears = list(gears_at_ends_of_turns(track("jet-stream"), race))
    assert sum(gear >= 4 for gear in gears) > 0.4 * len(gears)


@pytest.mark.parametrize(
    ("back", "front", "gates", "met"),
    [
        ((13, 12), (12, 12), 1, ["oncoming"]),
        ((12, 11), (12, 12), 1, ["crossing"]),
        ((11, 12), (12, 12), 1, []),
        ((13, 12), (12, 12), 0, []),
        ((21, 12), (20, 12), 1, []),
    ],
)
def test_a_meeting_is_close_by_against_or_across_and_counted_once(back, front, gates, met):
    race = [events.CarMoved(1, "car-1", back, front, "driven")]
    race += [events.CheckpointTaken(1, 0)] * gates
    race += [events.CarMoved(0, "car-0", (c, 13), (c + 1, 13), "driven") for c in range(8, 14)]
    assert list(meetings(first_board(track("chicken-run")), race)) == met


def test_the_gallerys_figures_can_be_worked_out():
    classic = track("wonder-zoo-classic")
    figures = dict([*route_figures(classic), *race_figures(classic, run_races(classic, 1))])
    assert figures["Races finished"] == "1 of 1"
    assert figures["Plain lap"].startswith(f"{plain_lap(classic).length} hexes")
