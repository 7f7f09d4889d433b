"""The editor's board follows its theme and its background."""

from game.art.canvas import Picture, Shape
from tests.art.boards.painting import halves, strokes_of, text_of

THEME = 'format: 1\nkind: theme\nextends: desert\npath: {verge: "#010203"}\n'


def test_a_theme_reloads_when_it_is_saved_and_a_picture_to_trace_shows(author, tmp_path):
    (theme := tmp_path / "mine.yaml").write_text(THEME)
    halves(tmp_path / "sketch.png", "red", "blue")
    keys = "theme: ./mine.yaml\nbackground: {image: ./sketch.png, trace: true}"
    (tmp_path / "t.yaml").write_text(text_of("path", f"format: 1\nkind: track\nname: T\n{keys}"))
    author.open(tmp_path / "t.yaml")

    def drawn(kind):
        return list(strokes_of(author.editor.board(author.app.area).backdrop, kind))

    assert any(picture.cover for picture in drawn(Picture))
    theme.write_text(THEME.replace("verge", "start"))
    author.wait_a_second()
    assert any(str(shape.style.fill).startswith("#010203") for shape in drawn(Shape))
