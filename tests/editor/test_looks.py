import difflib
import math

import pytest
from PIL import Image

from game.art.boards.hex import finish_of
from game.editor.looks.background import placing_of
from game.formats import limits


@pytest.fixture
def drawing(tmp_path):
    """A photograph that knows where it was taken."""
    image, exif = Image.new("RGB", (400, 200), "red"), Image.Exif()
    exif[270] = "Our kitchen"
    image.save(path := tmp_path / "My Drawing.jpg", exif=exif)
    return path


def looks(author, ruleset, page):
    path = author.start(ruleset)
    author.click("shelf-looks").click(f"looks-{page}")
    return path


def lines_changed(before, after):
    diff = difflib.ndiff(before.splitlines(), after.splitlines())
    return [line for line in diff if line[0] in "+-"]


def layout_of(author):
    return author.editor.bench.things.layout


def placing(author):
    return placing_of(layout_of(author), author.app.loader.library)


@pytest.mark.parametrize("ruleset", ["grand-prix", "crash-cup-race", "joyride"])
def test_a_theme_and_a_piece_of_scenery_are_a_click_a_line_and_an_undo_each(author, ruleset):
    looks(author, ruleset, "themes")
    first = author.text
    author.click("tool-theme-desert")
    themed = author.text
    assert lines_changed(first, themed) == ["+ theme: desert"]
    author.click("looks-scenery").click("tool-scenery-themes/desert/cactus")
    middle = layout_of(author).bounds.centre
    author.click_at(author.to_screen(middle))
    assert [line[:11] for line in lines_changed(themed, author.text)] == [
        "+ scenery:",
        "+   - {imag",
    ]
    layout = layout_of(author)
    assert math.dist(layout.scenery_box(layout.dressing.scenery[0]).centre, middle) < 2
    assert (author.key("ctrl+z").text, author.key("ctrl+z").text) == (themed, first)


def test_a_shipped_map_is_restyled_without_being_copied(author):
    author.open(author.app.loader.library.files("tracks")["grand-prix/classic"])
    author.click("shelf-looks").click("tool-theme-moon")
    assert (author.screen, layout_of(author).dressing.theme_id) == ("Editor", "moon")
    assert author.editor.document.draft.map_path is not None


def test_a_preset_ground_is_painted_and_keeps_a_picked_colour_in_another_theme(author):
    looks(author, "joyride", "grounds")
    author.click("tool-preset-water").tap((3, 3)).tap((4, 3))
    assert author.value("map", "legend") == {"~": "water"}
    author.click("tool-colour-~").fill_in("type-colour", "#123456")
    author.click("accept").click("looks-themes").click("tool-theme-moon")
    layout = layout_of(author)
    assert finish_of(layout, layout.legend[layout.characters[4, 3]]).colour == "#123456"


def test_a_tables_colour_is_picked_by_keys_alone_and_goes_back_to_the_themes(author):
    looks(author, "crash-cup-race", "grounds")
    usual = layout_of(author).dressing.theme.table.rim
    author.click("tool-colour-rim")
    for key in ("tab", "down", "right", "enter"):
        author.key(key)
    picked = author.app.screen.colour
    author.click("accept")
    assert layout_of(author).dressing.theme.table.rim == picked != usual
    author.click("tool-colour-rim").click("usual")
    assert (layout_of(author).dressing.theme.table.rim, author.problems) == (usual, [])


def test_a_dropped_picture_is_copied_beside_the_track_without_its_metadata(author, drawing):
    path = author.start("joyride")
    author.driver.drop(drawing, at=author.spot((5, 5)))
    author.click("as-scenery")
    assert author.value("scenery", 0, "image") == "./pictures/my-drawing.jpg"
    assert author.value("scenery", 0, "at") == [5, 5]
    assert b"kitchen" not in (path.parent / "pictures/my-drawing.jpg").read_bytes()
    Image.new("RGB", (9, 9), "blue").save(drawing)
    author.drop(drawing).click("as-scenery")
    assert (author.value("scenery", 1, "image"), author.problems) == (
        "./pictures/my-drawing-2.jpg",
        [],
    )


def test_a_picture_for_a_shipped_track_goes_beside_the_authors_copy(author, drawing, home):
    author.open(author.app.loader.library.files("tracks")["grand-prix/classic"])
    author.drop(drawing).click("as-background")
    assert [path.name for path in (home / "tracks/pictures").iterdir()] == ["my-drawing.jpg"]
    assert layout_of(author).dressing.background


def test_the_background_is_chosen_moved_scaled_and_faded(author, drawing):
    looks(author, "crash-cup-race", "background")
    author.click("tool-choose-background").fill_in("type-path", str(drawing))
    before, text = placing(author), author.text
    assert before.size == (1100, 550)
    author.sweep(author.to_screen((500, 300)), author.to_screen((560, 320)))
    assert math.dist(placing(author).middle, (610, 370)) < 2
    assert author.key("ctrl+z").text == text
    author.sweep(author.to_screen((1100, 625)), author.to_screen((550, 350)))
    assert placing(author).scale == pytest.approx(0.5, abs=0.02)
    assert math.dist(placing(author).corners()[0], before.corners()[0]) < 3
    author.click("tool-background-opacity-50").click("tool-background-trace")
    background = layout_of(author).dressing.background
    assert (background.opacity, background.trace) == (0.5, True)
    author.click("tool-remove-background")
    assert layout_of(author).dressing.background is None


def test_a_bad_or_huge_picture_is_refused_and_loses_no_work(author, tmp_path):
    path = author.start("grand-prix")
    text = author.use("token-mud").tap(20).text
    heavy = bytes(limits.IMAGE_BYTES + 1)
    files = {"text.png": b"no picture", "a.gif": b"GIF89a", "cut.svg": b"<svg", "heavy.jpg": heavy}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    for name in (*files, "huge.png"):
        author.drop(tmp_path / name).click("as-background")
        assert author.says(f"Cannot use {name}")
        author.click("close")
    assert (author.text, (path.parent / "pictures").exists()) == (text, False)


def test_a_traced_picture_stays_under_the_road_that_is_drawn_over_it(author, drawing):
    author.start("grand-prix")
    author.drop(drawing).click("to-trace")
    box, text = placing(author).box, author.text
    shares = [(0.1, 0.2), (0.5, 0.2), (0.9, 0.3), (0.9, 0.8), (0.3, 0.8)]
    line = [(box.x + x * box.width, box.y + y * box.height) for x, y in shares]
    author.use("draw").sweep(*map(author.to_screen, line))
    box, layout = placing(author).box, layout_of(author)
    for (x, y), along in ((shares[0], 0), (shares[-1], layout.length)):
        drawn = (box.x + x * box.width, box.y + y * box.height)
        assert math.dist(layout.along(along)[0], drawn) < box.width / 100
    assert author.key("ctrl+z").text == text


def test_a_colour_in_the_inspector_opens_the_picker(author):
    author.start("crash-cup-race")
    author.click("tab-map").click("set-surface").tick()
    author.click_at(author.app.screen._shades.centre)
    picked = author.app.screen.colour
    assert author.click("accept").value("map", "surface") == picked != "#9a9a96"


def test_a_picture_that_hides_the_theme_says_so_and_fades_to_be_traced(author, drawing):
    looks(author, "crash-cup-race", "background")
    author.editor.toolbox.shelf.background.take(drawing)
    author.click("looks-themes").click("tool-theme-desert")
    assert "lies over the theme" in author.editor.bench.notice
    author.click("looks-scenery").click("tool-scenery-themes/desert/cactus").click("looks-themes")
    assert author.says("Cactus")
    author.click("looks-background").stroke((500, 300), (600, 300))
    assert (author.value("background", "offset"), author.value("scenery")) == ([100, 0], None)
    author.click("tool-background-trace")
    assert author.value("background", "opacity") < 1
