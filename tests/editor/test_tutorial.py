"""Follows docs/tutorial.md with the mouse: a track for each layout is made, shared and played.

With HAIRPIN_PICTURES=1 it also takes the pictures anew.
"""

import os
import re

import pytest

from game.editor import open_new_track
from game.engine.geometry import smoothed
from game.mods.loading import load_mods
from tests.editor.author import WITHOUT_SCHEMAS
from tests.editor.crayons import ROAD, draw_track
from tests.support import ROOT

PAGES = {page: (ROOT / "docs" / page).read_text("utf-8") for page in ("tutorial.md", "editor.md")}


def picture(author, name, pointer=(640, 30)):
    if os.environ.get("HAIRPIN_PICTURES"):
        author.move(pointer) if pointer else None
        author.wait_a_second()
        author.screenshot().save(ROOT / f"docs/images/{name}.jpg", quality=82)


def begin(author, ruleset, name):
    open_new_track(author.app)
    with WITHOUT_SCHEMAS:
        author.click(f"new-{ruleset}").driver.type(name).click("accept")


def grow(author, **times):
    author.click("tab-map")
    for side, count in times.items():
        for _ in range(count):
            author.click(f"grow-{side}")


def make_table(author, folder):
    begin(author, "crash-cup-race", "Crayon Circuit")
    grow(author, right=3, top=2)
    draw_track(folder / "drawing.jpg")
    author.drop(folder / "drawing.jpg").click("to-trace")
    author.click("tool-background-fill").use("lane").press(author.spot(ROAD[0]))
    for n, point in enumerate(ROAD):
        author.drag_to(author.spot(point))
        if n == len(ROAD) // 2:
            picture(author, "tutorial-trace", pointer=None)
    author.release()
    author.use("token-toy-booster").tap((900, 120)).use("token-power-up").tap((130, 450))
    author.use("token-tyre-stack").tap((690, 380))
    author.click("looks-themes").use("theme-candy")
    author.click("looks-background").use("remove-background").use("lane")
    picture(author, "editor-table")
    author.click("undo").click("looks-background").use("background-keep")


def make_road(author, folder):
    begin(author, "grand-prix", "Snowy Pass")
    author.use("all").click("delete").click("tab-map")
    for _ in range(12):
        author.click("set-squares-more")
    bends = [(290, 570), (620, 610), (1010, 560), (960, 380), (640, 470), (330, 450), (290, 250)]
    author.use("draw").sweep(
        *smoothed([*bends, (560, 330), (760, 270), (980, 260), (960, 90), (560, 130)])
    )
    author.use("token-rock-slide").tap(8).use("token-river").tap(19).use("token-glass").tap(20)
    assert author.says("too close")
    picture(author, "tutorial-problem")
    author.click("mend-0").stroke(20, 33)
    author.use("token-ladder-up").stroke(23, 29)
    author.click("looks-themes").use("theme-winter").click("looks-scenery")
    author.use("scenery-themes/winter/chalet").sweep((850, 340), (888, 340))
    author.use("select").click_at((850, 340))
    picture(author, "tutorial-road")


def make_hexes(author, folder):
    begin(author, "joyride", "Lagoon Eight")
    author.use("all").click("delete")
    grow(author, right=7, bottom=4)
    author.click("looks-themes").use("theme-seaside").click("looks-grounds")
    author.use("preset-water").use("as-fill").tap((0, 0)).tap((12, 9)).tap((3, 3))
    author.use("preset-road").use("as-brush").use("e").use("e")
    eight = [(16, 11), (12, 4), (6, 4), (3, 11), (6, 18), (12, 18), (16, 11)]
    author.stroke(*eight, *((32 - column - row % 2, row) for column, row in eight))
    author.use("preset-woods").use("as-fill").tap((9, 11)).tap((22, 11))
    author.use("preset-verge").use("as-line").stroke((6, 2), (12, 2)).stroke((20, 2), (26, 2))
    author.click("looks-scenery")
    for image, at in (("lighthouse", (16, 2)), ("whale", (16, 20)), ("sailing-boat", (1, 2))):
        author.use(f"scenery-themes/seaside/{image}").stroke(at, (at[0] + 2 - (at[0] < 2), at[1]))
    author.use("scenery-themes/seaside/palm-island").tap((31, 20))
    author.use("start").stroke((8, 15), (11, 21))
    author.use("checkpoints").stroke((26, 11), (32, 11)).click("set-item")
    author.use("checkpoints").stroke((6, 11), (0, 11))
    author.use("token-item").tap((9, 4)).use("token-oil-slick").tap((5, 7))
    author.use("token-fragile-barrier").use("e").tap((12, 6))
    author.use("select").sweep(author.spot((4, 3)), author.spot((13, 8)))
    author.use("copy").use("paste").use("mirror").tap((23, 5))
    picture(author, "editor-hexes")


@pytest.mark.parametrize(
    ("name", "make"), [("table", make_table), ("road", make_road), ("hexes", make_hexes)]
)
def test_track_made_with_the_mouse_is_played_from_one_file(
    author, tmp_path, monkeypatch, name, make
):
    monkeypatch.setattr("game.editor.screens.sharing.user_desktop_path", lambda: tmp_path)
    make(author, tmp_path)
    assert author.problems == []
    author.click("share").click("write").click("close")
    made, (file,) = author.editor.document.draft.playable, tmp_path.glob("*.zip")

    monkeypatch.setenv("HAIRPIN_HOME", str(tmp_path / "friend"))
    author.app.home()
    author.app.use(load_mods())
    author.drop(file).click("start").settle()
    track = author.match.track
    assert track.path.is_relative_to(tmp_path / "friend")
    assert (track.name, len(track.tokens)) == (made.name, len(made.tokens))
    assert track.layout.dressing.theme == made.layout.dressing.theme
    assert (track.layout.dressing.background is not None) == (name == "table")
    author.click("whole-board").settle()
    picture(author, f"tutorial-{name}-played")


@pytest.mark.parametrize("page", PAGES)
def test_pictures_and_links_exist(page):
    links = re.findall(r"\]\(([^)#]+)", PAGES[page])
    assert links
    assert [link for link in links if not (ROOT / "docs" / link).exists()] == []
