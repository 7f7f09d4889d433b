"""Pictures that tracks, maps and token files name, in mods and outside them."""

import json
import shutil

import pytest
from PIL import Image

from game.art.raster import Painter
from game.art.raster.photograph import photograph
from game.content.frozen import freeze, thaw
from game.content.loader import Loader
from game.content.pictures import carried
from game.formats import limits
from game.mods.loading import Launch, ModLoader
from game.play.recording.match_file import read_match
from tests.art.raster.drawing import SVGS, encoded, svg
from tests.support import hairpin, shipped

PINK = (255, 0, 255)
CONE = svg('<rect width="100" height="100" fill="#f0f"/>')
HEAD = "format: 1\nkind: track\nname: Lane\nruleset: grand-prix\n"
ROAD = "map: {layout: path, squares: 6}\n"


@pytest.fixture(autouse=True)
def rulesets():
    shipped()


def lane(image):
    return f"{HEAD}{ROAD}tokens: [{{type: mud, at: 3, look: {{image: '{image}'}}}}]\n"


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def shows_pink(track, loader):
    return PINK in set(photograph(track, Painter(loader.library), 300).getdata())


@pytest.mark.parametrize(
    "image", ["./Art/My Cone.svg", "./art/my cone.SVG", ".\\Art\\My Cone.svg", "Art/My Cone.svg"]
)
def test_a_picture_may_lie_beside_its_track(tmp_path, image):
    write(tmp_path, {"lane.yaml": lane(image), "Art/My Cone.svg": CONE})
    assert shows_pink((loader := Loader()).track(tmp_path / "lane.yaml"), loader)


def test_a_path_starts_at_the_file_that_holds_it(tmp_path, home):
    road = "format: 1\nkind: map\nlayout: path\nsquares: 6\n"
    types = "format: 1\nkind: tokens\ngame: grand-prix\ntypes: {cone: {look: {image: ./cone.webp}}}"
    webp = encoded(Image.new("RGB", (8, 8), PINK), "WEBP", lossless=True)
    write(home, {"tokens/cones.yaml": types, "tokens/cone.webp": webp})
    files = {
        "maps/road.yaml": road + "tokens: [{type: mud, at: 3, look: {image: ./cone.svg}}]",
        "maps/cone.svg": CONE,
        "on-map.yaml": f"{HEAD}map: maps/road.yaml",
        "typed.yaml": f"{HEAD}{ROAD}tokens: [{{type: cone, at: 3}}]",
    }
    write(tmp_path, files)
    for name in ("on-map.yaml", "typed.yaml"):
        assert shows_pink((loader := Loader()).track(tmp_path / name), loader)


def test_a_save_carries_a_picture_that_lay_beside_its_track(tmp_path):
    folder = write(tmp_path / "a", {"lane.yaml": lane("./cone.svg"), "cone.svg": CONE + b" "})
    made = hairpin("simulate", folder / "lane.yaml", "--games", 1, "--record", tmp_path / "saves")
    assert made.returncode == 0
    shutil.rmtree(folder)
    (save,) = (tmp_path / "saves").iterdir()
    assert shows_pink(thaw(read_match(save).head.track), Loader())


def test_a_save_cannot_put_other_bytes_under_a_pictures_id(tmp_path):
    write(tmp_path, {"lane.yaml": lane("./cone.svg"), "cone.svg": CONE + b"  "})
    frozen = json.loads(json.dumps(freeze(Loader().track(tmp_path / "lane.yaml"))))
    (id,) = frozen["pictures"]
    thaw({**frozen, "pictures": {id: "AAAA"}})
    assert carried.carried(id) == tmp_path / "cone.svg"


def test_a_mods_picture_is_found_again_when_the_mod_has_moved(make_mod, tmp_path):
    mod = make_mod("a", {"content/tracks/lane.yaml": lane("../../Pictures/Cone.svg")})
    write(mod, {"Pictures/Cone.svg": CONE})
    frozen = freeze(ModLoader(Launch((str(mod),))).track("a/lane"))
    loader = ModLoader(Launch((str(mod.rename(tmp_path / "moved")),)))
    assert shows_pink(thaw(frozen, loader), loader)


@pytest.mark.parametrize("image", ["./../../../cone.svg", "../../../cone", "a/./../cone.svg"])
def test_a_mods_picture_never_lies_outside_it(make_mod, tmp_path, run, image):
    write(tmp_path, {"cone.svg": CONE})
    mod = make_mod("a", {"content/tracks/lane.yaml": lane(image)})
    shown = run("show", "a/lane", "--mod", mod)
    assert shown.code == 1
    assert "lane.yaml:6:" in shown.err
    assert ModLoader(Launch((str(mod),))).library.picture("a/./../cone.svg") is None


def test_an_id_may_be_written_with_its_extension(home, tmp_path):
    write(home, {"art/cone.svg": CONE, "art/cone.webp": b"not this one"})
    write(tmp_path, {"lane.yaml": lane("Cone.svg")})
    assert shows_pink((loader := Loader()).track(tmp_path / "lane.yaml"), loader)


def test_a_changed_picture_is_noticed(tmp_path):
    write(tmp_path, {"lane.yaml": lane("./cone.svg"), "cone.svg": svg("")})
    (loader := Loader()).track(tmp_path / "lane.yaml")
    assert str(tmp_path / "cone.svg") in dict(loader.library.stamp())
    write(tmp_path, {"cone.svg": CONE})
    assert shows_pink((loader := loader.reloaded()).track(tmp_path / "lane.yaml"), loader)


@pytest.mark.parametrize(
    ("image", "words"),
    [
        ("zzz", "looked in {home}"),
        ("kegel", 'did you mean "./kegel.svg"?'),
        ("./kegle.svg", 'looked in {here}; did you mean "./kegel.svg"?'),
        ("./kegel.gif", "save it as SVG, PNG, JPEG or WebP"),
    ],
)
def test_an_unknown_image_says_where_it_looked(tmp_path, home, run, image, words):
    write(tmp_path, {"lane.yaml": lane(image), "kegel.svg": CONE, "kegel.gif": b"GIF89a"})
    checked = run("check", tmp_path / "lane.yaml")
    assert checked.code == 1
    assert words.format(home=home / "art", here=tmp_path) in checked.out


def masks(depth):
    """Each is used ten times by the next, through a style sheet."""
    rules = "".join(f".c{n}{{mask:url(#m{n})}}" for n in range(depth))
    uses = (
        f'<mask id="m{n + 1}">' + f'<rect class="c{n}"/>' * 10 + "</mask>" for n in range(depth)
    )
    return svg(f"<style>{rules}</style>{''.join(uses)}")


NOISE = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="90000000"/></filter>'
BAD = {
    "copies": (lambda: (SVGS / "nested-use.svg").read_bytes(), "too complex"),
    "masks": (lambda: masks(9), "too complex"),
    "groups": (lambda: svg("<g>" * 5000 + "</g>" * 5000), "too complex"),
    "endless": (lambda: svg(NOISE + '<rect width="99" height="99" filter="url(#f)"/>'), "time"),
    "cut off": (lambda: encoded(Image.effect_noise((99, 99), 50), "JPEG")[:-999], "not a whole"),
    "huge": (lambda: encoded(Image.new("1", (9000, 9000)), "PNG"), "9000 by 9000"),
    "inside": (lambda: svg('<image href="data:image/png;base64,iVBORw0KGgo="/>'), "not a whole"),
    "a file": (lambda: b'<!DOCTYPE svg [<!ENTITY a SYSTEM "b">]>' + svg("&a;"), "entities"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_picture_that_cannot_be_drawn_gets_a_located_error(tmp_path, run, monkeypatch, name):
    monkeypatch.setattr(limits, "SVG_SECONDS", 1)
    write(tmp_path, {"lane.yaml": lane("./a.svg"), "a.svg": BAD[name][0]()})
    checked = run("check", tmp_path / "lane.yaml")
    assert checked.code == 1
    assert f"lane.yaml:6:43: error: the image {tmp_path / 'a.svg'} " in checked.out
    assert BAD[name][1] in checked.out


def test_an_svg_that_names_another_file_gets_a_warning_and_still_plays(tmp_path, run):
    linked = CONE.replace(b"</svg>", b'<image href="photo.png"/></svg>')
    write(tmp_path, {"lane.yaml": lane("./a.svg"), "a.svg": linked})
    checked = run("check", tmp_path / "lane.yaml")
    assert "lane.yaml:6:43: warning:" in checked.out
    assert 'names another file, "photo.png"' in checked.out
    assert shows_pink((loader := Loader()).track(tmp_path / "lane.yaml"), loader)


def test_the_window_tells_of_a_mods_bad_picture_and_its_menu_still_opens(driver, make_mod):
    from game.ui.screens.mods.install import install_and_tell  # needs the display

    bomb = (SVGS / "nested-use.svg").read_text()
    mod = make_mod("a", {"content/tracks/lane.yaml": lane("bomb"), "content/art/bomb.svg": bomb})
    driver.menu()
    install_and_tell(driver.app, mod, lambda mod: None)
    assert "Installed, but with problems" in driver.settle().texts
    assert "To mend" in driver.menu().settle().texts
