from game.art.boards.table.floor import rings_of
from game.art.raster import Painter, Sheet
from game.art.still import still
from game.engine.layouts.table import Banner
from tests.support import shipped, track_from

TRIANGLE = [((0, 0), (90, 0)), ((0, 90), (90, 0)), ((0, 0), (0, 90))]


def rings(lines):
    banners = [Banner.model_validate({"from": start, "to": end}) for start, end in lines]
    return [set(ring) for ring in rings_of(banners)]


def test_banners_close_a_ring_whichever_way_they_run_and_whatever_branches_off():
    spur = ((-50, -50), (0, 0))
    assert rings([spur, *TRIANGLE]) == [{(0, 0), (90, 0), (0, 90)}]


def test_banners_with_a_gap_close_no_ring():
    assert rings(TRIANGLE[:2]) == []


def test_a_map_with_no_looks_gets_a_pale_mat_inside_its_banners_and_wood_outside():
    track = track_from("""
        ruleset: rumble-rage
        map:
          layout: table
          size: [800, 800]
          banners:
            - {from: [100, 100], to: [700, 100]}
            - {from: [700, 100], to: [700, 700]}
            - {from: [700, 700], to: [100, 700]}
            - {from: [100, 700], to: [100, 100]}
    """)
    sheet = Sheet(Painter(shipped().library), 80, 80)
    sheet.replay(still(track), track.layout.top)
    mat, wood = (sheet.image().getpixel(at) for at in ((20, 20), (5, 5)))
    assert min(mat[:3]) > 200
    assert wood[0] > wood[1] > wood[2] + 30
