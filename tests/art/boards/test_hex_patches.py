import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from game.art.boards.hex import Painting
from game.art.canvas import Canvas
from game.art.raster import Painter, Sheet
from game.engine.layouts.hex import HexLayout
from tests.art.boards.test_hex import layout_of
from tests.support import shipped, shipped_track

# Its theme dresses it.
STARTER = shipped().library.files("starters")["joyride"]


def repainted(layout, at, character):
    rows = [line.split() for line in layout.map.rows.splitlines() if line.strip()]
    rows[at[1]][at[0]] = character
    changed = HexLayout(layout.map.model_copy(update={"rows": "\n".join(map(" ".join, rows))}))
    changed.dressing = layout.dressing
    return changed


@pytest.mark.parametrize("track", ["joyride/fragile-freeway", "joyride/the-eruption-500", STARTER])
@settings(max_examples=5)
@given(st.data())
def test_a_patch_makes_the_picture_that_painting_the_whole_map_would(track, data):
    layout, painter = shipped_track(track).layout, Painter(shipped().library)
    at = data.draw(st.sampled_from(sorted(layout.characters)))
    others = sorted(set(layout.characters.values()) - {layout.characters[at]})
    changed, painting = repainted(layout, at, data.draw(st.sampled_from(others))), Painting(layout)
    patch, box = painting.patch(changed)
    assume(not painting.has_drifted())
    patched, seen = Canvas(), box.inset(-60)
    patched.strokes += painting.canvas.strokes
    patched.inset(patch, box, box)
    pictures = []
    for canvas in (patched, Painting(changed).canvas):
        sheet = Sheet(painter, round(seen.width), round(seen.height))
        sheet.replay(canvas, seen)
        pictures.append(sheet.image().convert("RGB").reduce(2))
    assert max(high for _, high in ImageChops.difference(*pictures).getextrema()) < 40


def test_a_patch_owns_up_when_it_has_changed_a_whole_clump_s_coat():
    legend = {"~": {"terrain": "closed"}}
    layout = layout_of(". . . . . . .\n. . # # ~ . .\n. . . . . . .\n. . . . . . .", legend=legend)
    painting = Painting(layout)
    painting.patch(layout := repainted(layout, (4, 2), "#"))
    assert not painting.has_drifted()
    painting.patch(repainted(repainted(layout, (4, 2), "~"), (3, 1), "~"))
    assert painting.has_drifted()
