import pytest
import skia

from game.art.canvas import Canvas
from game.art.raster import lettering
from game.art.raster.lettering import text_width, wrapped
from game.engine.geometry import Rect
from game.formats.kinds.looks import Look
from tests.art.raster.drawing import painted


def needs_font(character):
    if not skia.FontMgr().matchFamilyStyleCharacter("", skia.FontStyle(), [], ord(character)):
        pytest.skip(f"this system has no font for {character}")


def written(text):
    canvas = Canvas(y_up=False)
    canvas.text(text, Rect(0, 0, 200, 60), 40)
    return painted(canvas)


@pytest.mark.parametrize("pair", ["赛道", "ドリ", "سب", "😀😎"])
def test_letters_that_the_games_font_lacks_come_from_the_systems(pair):
    needs_font(pair[0])
    # Missing letters would be two equal boxes.
    assert written(pair[0]).tobytes() != written(pair[1]).tobytes()


def test_arabic_letters_join_and_run_from_the_right():
    needs_font("س")
    assert text_width("سسس", 40) < 2.6 * text_width("س", 40)
    stop = written("سباق.").getchannel("A").crop((0, 0, 9, 60)).getbbox()
    assert stop[3] - stop[1] < 8


def test_chinese_wraps_between_characters_but_not_before_a_full_stop():
    text = "经过磨坊。请小心驾驶。"
    lines = wrapped(text, text_width("经过磨坊", 20) + 1, 20)
    assert "".join(lines) == text
    assert len(lines) > 2
    assert not any(line.startswith("。") for line in lines)


@pytest.mark.parametrize("label", ["STOP", "WWWW", "100%", "赛车跑道"])
def test_a_label_of_four_characters_is_drawn_whole(label, monkeypatch):
    lines, canvas = [], Canvas()
    monkeypatch.setattr(lettering, "draw_line", lambda target, line, *rest: lines.append(line))
    canvas.picture(Look(label=label), Rect(0, 0, 30, 30))
    painted(canvas)
    assert lines == [label]
