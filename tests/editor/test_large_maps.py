"""A stroke of the brush shows at once: it is painted as a patch, and checked at the next pause."""

import pytest
from PIL import ImageChops

from game.art.boards.hex import Painting
from game.content.loader import Loader

RING = """\
format: 1
kind: track
name: Ring
ruleset: joyride
map:
  layout: hex
  rows: |
{rows}
start: {{from: [0, 7], to: [5, 7], facing: se}}
checkpoints:
  - {{from: [14, 7], to: [19, 7]}}
"""


@pytest.fixture
def ring(author, home):
    rows = ["." * 6 + ("#" if 5 <= row < 10 else ".") * 8 + "." * 6 for row in range(15)]
    path = home / "ring.yaml"
    path.write_text(RING.format(rows="\n".join(f"    {row}" for row in rows)))
    author.open(path)
    author.use("ground-#").draw()
    assert author.problems == []
    return author


def calls_of(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or real(*given))
    return calls


def test_strokes_repaint_no_whole_map_and_are_checked_once_after_the_last(ring, monkeypatch):
    wholes = calls_of(monkeypatch, Painting, "__init__")
    checks = calls_of(monkeypatch, Loader, "resolve")
    for column in range(8, 12):
        ring.tap((column, 1)).tick()
        ring.draw()
    assert checks == []
    ring.wait_a_second()
    ring.key("ctrl+z").tick()
    assert (len(wholes), len(checks)) == (0, 2)


def test_the_patched_picture_is_that_of_the_map_when_it_is_opened_afresh(ring):
    before = ring.screenshot()
    ring.tap((10, 4)).stroke((2, 1), (6, 2)).draw()
    ring.use("ground-.").tap((9, 9)).key("ctrl+s").move((0, 0))
    patched, board = ring.screenshot(), ring.editor.stage.camera.box
    path = ring.editor.document.path
    ring.click("back").open(path)
    box = (board.x, board.y, board.right, board.bottom)

    def unlikeness(first, second):
        bands = ImageChops.difference(first, second).crop(box).getextrema()
        return max(high for _, high in bands)

    assert unlikeness(patched, ring.screenshot()) < 60 < unlikeness(patched, before)


def test_a_fault_that_a_stroke_makes_is_listed_after_the_pause_and_stops_a_drive_at_once(ring):
    ring.stroke((0, 7), (5, 7)).tick()
    assert not ring.says("to mend")
    assert ring.key("f5").screen == "Reading"
    ring.click("close").wait_a_second()
    assert ring.says("to mend")
