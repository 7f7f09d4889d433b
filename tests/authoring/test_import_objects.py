import json

import pytest

from game.authoring.tiled import import_map
from game.editor.text.changes import data_of
from game.formats.problems import Problems
from tests.authoring.tiled_files import hex_map, layer, tmj
from tests.mods import conftest
from tests.support import shipped

run = conftest.run
SIZES = {"tilewidth": 56, "tileheight": 64, "hexsidelength": 32}
TMX = """<map orientation="hexagonal" width="3" height="2" tilewidth="56" tileheight="64"
  hexsidelength="32" staggeraxis="y" staggerindex="odd">
<tileset firstgid="1"><tile id="1" class="Oil Slick"/></tileset>
<layer name="Ground"><data encoding="csv">1,1,1,1,1,1</data></layer>
<objectgroup name="Things" offsetx="56">
<object id="1" gid="2" x="0" y="64" width="56" height="64"/>
<object id="2" type="palm" x="-56" y="0" width="112" height="64"/>
<object id="3" class="lava" x="-28" y="60" width="112" height="40"/>
<object id="4" type="item" x="50" y="20"><polygon points="30,0 40,0 35,30"/></object>
<object id="5" name="Spawn" type="lavva" x="9" y="9"/>
<object id="6" x="9" y="9"/>
<object id="7" type="mine" x="900" y="9"/>
<object id="8" type="mine" x="9" y="9" visible="0"/>
</objectgroup></map>"""


def test_objects_become_tokens_or_scenery_and_the_rest_are_named(run, tmp_path):
    (tmp_path / "map.tmx").write_text(TMX)
    ran = run("import", tmp_path / "map.tmx", "-o", tmp_path / "map.yaml", "--json")
    written = data_of((tmp_path / "map.yaml").read_text())
    assert written["tokens"] == [
        {"type": "oil-slick", "at": [1, 0]},
        {"type": "lava", "at": [0, 1], "side": "e"},
        {"type": "item", "at": [2, 0]},
    ]
    assert [(one["image"][-5:], one["size"]) for one in written["scenery"]] == [("/palm", 2)]
    assert [each["id"] for each in json.loads(ran.out)["left_out"]] == [5, 6, 7, 8]
    assert 'map.tmx:10:1: warning: object 5 "Spawn" is left out' in ran.err
    assert 'did you mean "lava"?' in ran.err
    assert run("check", tmp_path / "map.yaml").code == 0


@pytest.mark.parametrize("axis", "xy")
@pytest.mark.parametrize("index", ["odd", "even"])
def test_an_object_stays_on_its_tile_however_the_map_is_staggered(tmp_path, axis, index):
    cells = {(x, y): 1 for x in range(5) for y in range(4)} | {(3, 1): 2}
    shift = 28 * (index == "odd")
    # The middle of the tile at (3, 1), where both numbers are odd.
    x, y = (3 * 56 + 28 + shift, 48 + 32) if axis == "y" else (3 * 48 + 32, 56 + 28 + shift)
    things = {"type": "objectgroup", "objects": [{"type": "item", "x": x, "y": y}]}
    sizes = SIZES if axis == "y" else {**SIZES, "tilewidth": 64, "tileheight": 56}
    keys = {"staggeraxis": axis, "staggerindex": index, **sizes}
    (path := tmp_path / "map.tmj").write_bytes(
        tmj(hex_map(layer(cells, (5, 4)), things, size=(5, 4), **keys))
    )
    written = data_of(import_map(path, Problems(), road=["2"], loader=shipped()).text)
    column, row = written["tokens"][0]["at"]
    assert written["rows"].splitlines()[row].split()[column] == "."


def test_objects_take_from_their_templates_what_they_do_not_say_themselves(run, tmp_path):
    (parts := tmp_path / "parts").mkdir()
    (parts / "set.tsx").write_text('<tileset><tile id="4" class="palm"/></tileset>')
    (parts / "palm.tx").write_text(
        '<template><tileset firstgid="1" source="set.tsx"/>'
        f'<object gid="{2**31 + 5}" width="112" height="64"/></template>'
    )
    (parts / "mine.tj").write_text('{"type": "template", "object": {"type": "mine"}}')
    (parts / "broken.tx").write_text("<template/>")
    objects = """<objectgroup>
    <object id="1" template="parts/palm.tx" x="0" y="64"/>
    <object id="2" template="parts/palm.tx" x="0" y="64" gid="2" width="56"/>
    <object id="3" template="parts/mine.tj" x="84" y="30"/>
    <object id="4" template="parts/mine.tj" type="item" x="140" y="30"/>
    <object id="5" template="parts/broken.tx"/>
    <object id="6" template="gone.tx"/></objectgroup></map>"""
    (tmp_path / "map.tmx").write_text(TMX[: TMX.index("<objectgroup")] + objects)
    ran = run("import", tmp_path / "map.tmx", "-o", tmp_path / "map.yaml", "--json")
    written = data_of((tmp_path / "map.yaml").read_text())
    placed = [(token["type"], token["at"]) for token in written["tokens"]]
    assert placed == [("oil-slick", [0, 0]), ("mine", [1, 0]), ("item", [2, 0])]
    assert [(one["size"], one["mirrored"]) for one in written["scenery"]] == [(2, True)]
    assert [each["id"] for each in json.loads(ran.out)["left_out"]] == [5, 6]
    assert 'its template "gone.tx" is missing or damaged' in ran.err
