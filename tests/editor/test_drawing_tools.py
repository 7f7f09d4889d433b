"""The lane, arcs, polylines and the kinds of brush; and problems that lead to them."""

import math

from game.art.boards.table.floor import Floor, rings_of
from game.content.folders import shipped_folder
from game.editor.text.changes import Put
from game.engine.outline import Outline
from tests.editor.test_building import bots_finish, saved_track
from tests.editor.test_mending import JOYRIDE, opened

OVAL = [(550 + 400 * math.sin(n / 9), 350 - 220 * math.cos(n / 9)) for n in range(57)]


def test_one_stroke_makes_a_course_that_bots_finish_and_one_undo_takes_it_back(author):
    path = author.start("crash-cup-race")
    before = author.text
    author.use("lane").stroke(*OVAL)
    track = saved_track(author, path)
    assert len(track.layout.map.banners) <= 16
    assert {banner.rail for banner in track.layout.map.banners} == {True, False}
    assert len(track.tokens) == 3
    assert "# A lap crosses these lines in order" in author.text
    assert bots_finish(track)
    assert author.click("undo").text == before


def test_lanes_buttons_change_the_lane_just_drawn(author):
    author.start("crash-cup-race")
    author.use("lane").stroke(*OVAL).click("tool-q").click("tool-as-rails")
    start = author.value("start")
    assert round(math.dist(start["from"], start["to"]), -1) == 150
    assert all(banner["rail"] for banner in author.value("map", "banners"))
    assert author.problems == []


def moved_on(author, *tokens):
    """Gives the open track these tokens, and no others."""
    author.editor.bench.change(
        [Put(("tokens",), [{"type": t, "at": at} for t, at in tokens])], None
    )


def test_new_lane_takes_the_tokens_off_its_walls_and_turns_boosters_along_it(author):
    author.start("crash-cup-race")
    stays, across = ("power-up", [940, 350]), [("toy-booster", [550, 480]), ("crate", [235, 350])]
    moved_on(author, stays, *across, ("toy-booster", [420, 565]), ("toy-carousel", [820, 510]))
    author.use("lane").stroke(*OVAL).click("tool-q")
    assert author.says("4 tokens have moved")
    things = author.editor.bench.things
    power_up, *boosters, carousel = (t for t in things.all if t.node and t.title != "Crate")
    for booster in boosters:
        shape = Outline.of(booster.template.body, booster.middle, booster.piece.angle)
        assert not shape.first_within(things.layout.banner_outlines, 0)
        assert abs(booster.piece.angle - 180) < 30
    assert power_up.middle == (940, 350)
    assert Floor(rings_of(things.layout.map.banners), True).contains(boosters[0].middle)
    assert not Floor(rings_of(things.layout.map.banners), True).contains(carousel.middle)
    assert author.problems == []


def test_outline_walls_an_arena_and_keeps_its_island(author):
    path = author.start("rumble-rage")
    before, island = author.text, [(190 + (x - 550) / 9, 350 + (y - 350) / 4) for x, y in OVAL]
    author.use("centre").tap((760, 120)).use("outline").click("tool-as-island").stroke(*island)
    inner = author.value("map", "banners")[4:]
    author.click("tool-as-arena").stroke(*((x - 100, y) for x, y in OVAL)).click("tool-as-rails")
    banners = author.value("map", "banners")
    assert banners[-len(inner) :] == inner
    assert all(banner["rail"] for banner in banners[: -len(inner)])
    assert len(rings_of(saved_track(author, path).layout.map.banners)) == 2
    assert (author.value("centre"), author.problems) == (None, [])
    assert author.value("tokens", 0, "at") != [700, 500]
    assert author.click("undo").click("undo").click("undo").click("undo").text == before


def test_outline_that_is_no_ring_is_refused(author):
    author.start("drift-derby")
    before = author.text
    author.use("outline").stroke((100, 100), (700, 600), (700, 100), (100, 600), (100, 120))
    assert author.says("crosses itself")
    assert author.stroke((100, 100), (400, 110), (700, 100)).says("all the way round")
    assert author.tap((300, 300)).text == before


def test_arc_goes_through_its_third_point(author):
    author.start("crash-cup-race")
    author.use("arc").click("tool-as-rails").stroke((850, 80), (850, 620)).tap((1080, 350))
    arc = {"from": [850, 80], "through": [1080, 350], "to": [850, 620], "rail": True}
    assert author.value("map", "banners", 3) == arc


def test_polyline_closes_an_arena_with_round_corners_in_one_step(author):
    author.start("rumble-rage")
    author.key("ctrl+a").key("delete").use("polyline").click("tool-rounded")
    for corner in ((100, 100), (800, 100), (800, 600), (100, 600), (100, 100)):
        author.tap(corner)
    assert ["through" in banner for banner in author.value("map", "banners")] == [False, True] * 4
    assert author.problems == []
    assert author.click("undo").value("map", "banners") == []


def test_line_has_no_gap_and_fill_stops_at_it(author):
    author.start("joyride")
    author.use("ground-#").click("tool-as-line").stroke((1, 6), (20, 14), (5, 1))
    author.use("ground-C").click("tool-as-fill").tap((1, 1))
    terrains = author.editor.bench.things.layout.terrains
    craters = [at for at, terrain in terrains.items() if terrain == "crater"]
    assert (1, 1) in craters
    assert max(column for column, _ in craters) < 5
    assert len(author.editor.document.past) == 2


def test_missing_start_offers_its_tool_and_says_nothing_of_the_text(author, tmp_path):
    opened(author, tmp_path, JOYRIDE.replace("\nstart:", "\n# start:"))
    assert author.says("Use the Start tool")
    assert not author.says("start:")
    author.click("mend-0").stroke((11, 11), (15, 18))
    assert author.problems == []


def test_fault_in_a_setting_opens_it(author, tmp_path):
    text = (shipped_folder() / "starters/crash-cup-race.yaml").read_text()
    opened(author, tmp_path, text.replace("wobble: 1", "wobble: 99"))
    assert author.says("Change the setting Wobble")
    author.click("mend-0")
    assert author.app.focus == "set-wobble"
    assert author.key("enter").problems == []


def test_fault_in_a_things_facing_selects_it_for_turning(author, tmp_path):
    opened(author, tmp_path, JOYRIDE.replace("facing: e", "facing: se"))
    assert author.says("press Turn")
    assert author.click("mend-0").click("turn").value("start", "facing") == "sw"
