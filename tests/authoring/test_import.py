import base64
import cmath
import json
import math
import zlib
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.authoring.checker import check_file
from game.authoring.tiled import import_map, limits
from game.authoring.tiled.document import Reader
from game.authoring.tiled.grid import laid_out
from game.authoring.tiled.layers import visible_tiles
from game.engine.layouts.hex_grid import HEX_WIDTH, centre_of
from game.formats.problems import BadInput, Problems
from tests.authoring.tiled_files import hex_map, layer, tmj, tmx
from tests.support import EFFORT, hairpin, shipped

SIZE = (3, 2)
CELLS = {(0, 0): 1, (1, 0): 2, (1, 1): 3, (2, 1): 1}
ROWS = ["..#", "#.."]
FORMATS = [("csv", ""), ("base64", ""), ("base64", "zlib"), ("base64", "gzip")]
forms = pytest.mark.parametrize("form", [tmx, tmj])
shared_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def convert(tmp_path):
    """Imports these bytes, checks the result, and returns its rows."""

    def convert(data, **flags):
        (tmp_path / "in.tmx").write_bytes(data)
        warnings = Problems()
        text = import_map(tmp_path / "in.tmx", warnings, **flags).text
        (tmp_path / "out.yaml").write_text(text, "utf-8")
        assert list(check_file(tmp_path / "out.yaml", shipped())) == []
        convert.warnings = "\n".join(map(str, warnings))
        block = text.split("rows: |\n")[1].split("legend:")[0]
        return block.replace(" ", "").split()

    return convert


def small(*layers, **keys):
    return hex_map(*layers or [layer(CELLS, SIZE)], size=SIZE, **keys)


def classed(key="type", **labels):
    return {"firstgid": 1, "tiles": [{"id": id, key: label} for label, id in labels.items()]}


def drawn_at(cell, axis, index):
    """Where Tiled draws a cell, y up, with neighbours 1 apart."""
    along, line = cell if axis == "y" else cell[::-1]
    along += 0.5 if line % 2 == (index == "odd") else 0
    line *= math.sqrt(3) / 2
    return complex(along, -line) if axis == "y" else complex(line, -along)


@pytest.mark.parametrize(("axis", "index"), list(product("xy", ["odd", "even"])))
@settings(shared_folder, max_examples=40 * EFFORT)
@given(
    cells=st.sets(st.tuples(st.integers(0, 7), st.integers(0, 6)), min_size=1),
    origin=st.none() | st.tuples(st.integers(-40, 40), st.integers(-40, 40)),
    form=st.sampled_from([tmx, tmj]),
)
def test_a_map_is_only_moved_and_turned_so_neighbours_stay_neighbours(
    tmp_path, axis, index, cells, origin, form
):
    left, top = origin or (0, 0)
    tiles = {(left + x, top + y): number for number, (x, y) in enumerate(sorted(cells), 1)}
    size = None if origin else (8, 7)
    tree = hex_map(layer(tiles, size), size=size, staggeraxis=axis, staggerindex=index)
    (tmp_path / "in").write_bytes(form(tree))
    reader = Reader(tmp_path / "in", Problems())
    source = reader.map()
    grid, _ = laid_out(source, visible_tiles(source, (), reader), reader)
    now = {
        number: complex(*centre_of((column, row))) / HEX_WIDTH
        for row, numbers in enumerate(grid)
        for column, number in enumerate(numbers)
        if number
    }
    was = {number: drawn_at(cell, axis, index) for cell, number in tiles.items()}
    turn = 1 if axis == "y" else -1j
    assert now.keys() == was.keys()
    for number in was:
        assert cmath.isclose(now[number] - now[1], (was[number] - was[1]) * turn, abs_tol=1e-9)


@forms
@pytest.mark.parametrize(("encoding", "compression"), FORMATS)
@pytest.mark.parametrize("size", [SIZE, None])
def test_tiles_are_road_and_empty_cells_barriers(convert, form, encoding, compression, size):
    assert convert(form(hex_map(layer(CELLS, size, encoding, compression), size=size))) == ROWS


def test_old_maps_with_a_doctype_and_an_element_for_each_tile_are_read(convert):
    data = tmx(small(layer(CELLS, SIZE, ""))).replace(b"<map", b'<!DOCTYPE map SYSTEM "x"><map')
    assert convert(data) == ROWS


@forms
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_saved_by_notepad_is_read(convert, form, encoding):
    assert convert(form(small()).decode().replace("\n", "\r\n").encode(encoding)) == ROWS


@forms
@pytest.mark.parametrize("bit", [28, 29, 30, 31])
def test_a_flipped_tile_is_the_same_tile(convert, form, bit):
    flipped = {cell: number | 1 << bit for cell, number in CELLS.items()}
    assert convert(form(small(layer(flipped, SIZE))), road=["1"]) == [".##", "##."]


@forms
def test_the_topmost_tile_decides_through_groups(convert, form):
    walls = layer({(0, 0): 2}, SIZE, name="Walls")
    inner = {"type": "group", "name": "Inner", "layers": [walls]}
    data = form(small(layer(CELLS, SIZE), {"type": "group", "name": "Outer", "layers": [inner]}))
    assert convert(data, road=["1"]) == ["###", "##."]
    assert convert(data, layers=["outer"]) == [".##", "###"]


@forms
def test_a_hidden_layer_is_left_out_unless_named(convert, form):
    data = form(small(layer(CELLS, SIZE), layer({(2, 0): 1}, SIZE, name="Old", visible=False)))
    assert convert(data) == ROWS
    assert '"Old" is hidden' in convert.warnings
    assert convert(data, layers=["Old", "Ground"]) == ["...", "#.."]


@forms
@pytest.mark.parametrize("key", ["type", "class"])
def test_classes_say_what_is_road(convert, form, key):
    assert convert(form(small(tilesets=[classed(key, Road=0, crater=2)]))) == [".##", "#C."]
    assert convert(form(small(tilesets=[classed(key, barrier=0, sand=1)]))) == ["#.#", "#.#"]


def test_the_road_flag_takes_numbers_ranges_and_classes(convert):
    data = tmj(small(tilesets=[classed(road=0, sand=1)]))
    assert convert(data, road=["2-3"]) == ["#.#", "#.#"]
    assert convert(data, road=["Sand", "1"]) == ["..#", "##."]
    with pytest.raises(BadInput, match='did you mean "sand"'):
        convert(data, road=["snad"])


@pytest.mark.parametrize(
    "text", ['<tileset><tile id="0" type="road"/></tileset>', json.dumps(classed(road=0))]
)
def test_classes_come_from_a_tileset_beside_the_map(convert, tmp_path, text):
    (tmp_path / "set").write_text(text)
    assert convert(tmx(small(tilesets=[{"firstgid": 2, "source": "set"}]))) == ["#.#", "###"]


@pytest.mark.parametrize("source", ["gone.tsx", ".", "broken.tsx", "a\0b", "a" * 5000])
def test_a_missing_tileset_is_no_obstacle(convert, tmp_path, source):
    (tmp_path / "broken.tsx").write_text("<tileset")
    assert convert(tmj(small(tilesets=[{"firstgid": 1, "source": source}]))) == ROWS
    assert "missing or damaged" in convert.warnings


def test_a_map_at_the_limit_fits_even_when_its_first_row_is_shifted(convert):
    for size in ((100, 3), (3, 100)):
        rows = convert(tmj(hex_map(layer({(0, 0): 1}, size), size=size, staggerindex="even")))
        assert max(len(rows), len(rows[0])) == 100


def bomb():
    data = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()
    return tmj(small(layer(CELLS, SIZE, "base64", "zlib", data=data)))


def nested_groups():
    tree = layer(CELLS, SIZE)
    for _ in range(50):
        tree = {"type": "group", "layers": [tree]}
    return small(tree)


REFUSALS = {
    "not hexagonal": lambda: tmx(small(orientation="staggered")),
    "not a Tiled map": lambda: b"\x89PNG",
    "a tileset, not a map": lambda: b"<tileset/>",
    r"in.tmx:2:\d+: error: broken XML": lambda: b"<map>\n<layer></map>",
    r"in.tmx:2:\d+: error: broken JSON": lambda: b'{"a":\n}',
    "has no tiles": lambda: tmj(small(layer({}, SIZE))),
    '"staggeraxis" cannot be "z"': lambda: tmx(small(staggeraxis="z")),
    "has 1 tiles, not the 6": lambda: tmx(small(layer(CELLS, SIZE, data=[1]))),
    '"zstd".*zlib or gzip': lambda: tmj(
        small(layer(CELLS, SIZE, "base64") | {"compression": "zstd"})
    ),
    "limit is 24 bytes": bomb,
    "entities.*limit is none": lambda: b'<!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>',
    "limit is 100 each way": lambda: tmj(hex_map(layer({(0, 0): 1, (10**9, 0): 1}))),
    "limit is 1,000,000 in all": lambda: tmj(small(layer(CELLS, SIZE, width=10**9))),
    "limit of 8,000,000 bytes": lambda: b" " * (limits.BYTES + 1),
    "this is nested too deeply; the limit is 40": lambda: tmx(nested_groups()),
    "groups are nested too deeply; the limit is 40": lambda: tmj(nested_groups()),
    "too deeply": lambda: b'{"a":' * 50_000,
    "objects; the limit is 100,000": lambda: tmj(small(*[{}] * limits.ELEMENTS)),
    "layers; the limit is 1,000": lambda: tmj(small(*[{}] * 1001)),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_refusal_names_its_cause(convert, message):
    with pytest.raises(BadInput, match=message):
        convert(REFUSALS[message]())


SEEDS = [
    hex_map(layer(CELLS, size, *format), size=size, tilesets=[classed(road=0), {"source": "a"}])
    for format in FORMATS
    for size in (SIZE, None)
]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda values: st.lists(values, max_size=2) | st.dictionaries(st.just("id"), values),
    max_leaves=3,
)


def gives_a_map_or_an_error(convert, data):
    try:
        return convert(data)
    except BadInput as error:
        return ": error: " in str(error)


@settings(shared_folder, max_examples=400 * EFFORT)
@given(
    data=st.sampled_from([form(seed) for seed in SEEDS for form in (tmx, tmj)]),
    at=st.integers(0, 700),
    cut=st.integers(0, 4),
    patch=st.binary(max_size=3) | st.text('0123456789-"<>/&,e', max_size=12).map(str.encode),
)
def test_any_bytes_give_a_sound_map_or_a_clear_error(convert, data, at, cut, patch):
    at %= len(data)
    assert gives_a_map_or_an_error(convert, data[:at] + patch + data[at + cut :])


def slots_of(tree):
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from slots_of(tree[key])


@settings(shared_folder, max_examples=400 * EFFORT)
@given(seed=st.sampled_from(SEEDS), slot=st.integers(0, 100), value=VALUES)
def test_any_value_anywhere_gives_a_sound_map_or_a_clear_error(convert, seed, slot, value):
    tree = json.loads(json.dumps(seed))
    slots = list(slots_of(tree))
    parent, key = slots[slot % len(slots)]
    parent[key] = value
    assert gives_a_map_or_an_error(convert, tmj(tree))


def test_only_an_unedited_import_is_replaced_without_force(tmp_path):
    source, output = tmp_path / "дорога: #1.tmx", tmp_path / "map.yaml"
    source.write_bytes(tmx(small()))
    assert json.loads(hairpin("import", source, "-o", output, "--json").stdout)["columns"] == 3
    assert list(check_file(output, shipped())) == []
    assert hairpin("import", source, "-o", output, "--road", "1,2").returncode == 0
    edited = output.read_bytes() + b"walls: []\n"
    output.write_bytes(edited)
    refused = hairpin("import", source, "-o", output)
    assert (refused.returncode, output.read_bytes()) == (1, edited)
    assert "--force" in refused.stderr
    assert hairpin("import", source, "-o", output, "--force").returncode == 0
    assert output.read_bytes() != edited
