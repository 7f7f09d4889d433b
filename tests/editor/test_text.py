"""Edits are the smallest changes of a file's text."""

from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.editor.text.changes import Add, Put, Remove, changed, data_of, expected
from game.editor.text.encoding import decoded
from game.editor.text.inlining import with_map_inline
from game.editor.text.rows import painted, resized
from game.formats.problems import BadInput

MUD = {"type": "mud", "at": 9}
CASES = {
    "a number in a flow mapping": (
        "tokens:\n  - {type: mud,   at: 3}  # sticky\n",
        Put(("tokens", 0, "at"), 12),
        "tokens:\n  - {type: mud,   at: 12}  # sticky\n",
    ),
    "only the half of a pair that differs": (
        "at:\n  - 010\n  - 4\n",
        Put(("at",), (10, 5)),
        "at:\n  - 010\n  - 5\n",
    ),
    "a key in another letter case": ("Laps: 2\n", Put(("laps",), 3), "Laps: 3\n"),
    "text after accents": (
        "a: {name: Cafe\u0301 🏁, at: 1}\n",
        Put(("a", "at"), 2),
        "a: {name: Cafe\u0301 🏁, at: 2}\n",
    ),
    "quotes are kept": ('name: "Old"\n', Put(("name",), "New"), 'name: "New"\n'),
    "text that needs quotes": ("name: Old\n", Put(("name",), "No: #1"), 'name: "No: #1"\n'),
    "a folded block": (
        "about: >-  # short\n  two\n  lines\n\n# next\nlaps: 1\n",
        Put(("about",), "One"),
        "about: One  # short\n\n# next\nlaps: 1\n",
    ),
    "a new key goes before the closing comments": (
        "name: A\n# the end\n",
        Put(("options", "teams"), True),
        "name: A\noptions:\n  teams: true\n# the end\n",
    ),
    "an item follows a block style": (
        "tokens:\n- type: glass\n  at: 3\n\nlaps: 1\n",
        Add(("tokens",), MUD),
        "tokens:\n- type: glass\n  at: 3\n- type: mud\n  at: 9\n\nlaps: 1\n",
    ),
    "an empty list becomes a block": (
        "tokens: []  # none yet\nlaps: 1\n",
        Add(("tokens",), MUD),
        "tokens:  # none yet\n  - {type: mud, at: 9}\nlaps: 1\n",
    ),
    "a key with no value": (
        "tokens:\nlaps: 1",
        Add(("tokens",), MUD),
        "tokens:\n  - {type: mud, at: 9}\nlaps: 1",
    ),
    "a flow list of one item a line": (
        "route: [\n  [0, 0],\n  [1, 1]  # end\n]\n",
        Add(("route",), [2, 2]),
        "route: [\n  [0, 0],\n  [1, 1],  # end\n  [2, 2]\n]\n",
    ),
    "CRLF and trailing spaces": (
        "tokens:  \r\n  - {at: 3} \r\n",
        Add(("tokens",), {"at": 5}),
        "tokens:  \r\n  - {at: 3} \r\n  - {at: 5}\r\n",
    ),
    "a dropped item leaves the comment above it": (
        "tokens:\n  # the moat\n  - {at: 1}  # first\n  - {at: 2}\n",
        Remove(("tokens", 0)),
        "tokens:\n  # the moat\n  - {at: 2}\n",
    ),
    "the last item": (
        "tokens:  # mine\n  # the moat\n  - {at: 1}\nlaps: 1\n",
        Remove(("tokens", 0)),
        "tokens: []  # mine\n  # the moat\nlaps: 1\n",
    ),
    "the first key after a dash": (
        "a:\n  - item: true\n    at: 1\n",
        Remove(("a", 0, "item")),
        "a:\n  - at: 1\n",
    ),
    "an inherited key is overridden": (
        "a: &mud {type: mud, at: 3}\nb: {<<: *mud}\n",
        Put(("b", "at"), 5),
        "a: &mud {type: mud, at: 3}\nb: {<<: *mud, at: 5}\n",
    ),
    "an alias becomes a merge": (
        "a: &mud {type: mud, at: 3}\nb: *mud\n",
        Put(("b", "at"), 5),
        "a: &mud {type: mud, at: 3}\nb: {<<: *mud, at: 5}\n",
    ),
    "an anchor that is overridden stays": (
        "a: &mud {type: mud, at: 3}\nb: {<<: *mud, at: 7}\n",
        Put(("a", "at"), 5),
        "a: &mud {type: mud, at: 5}\nb: {<<: *mud, at: 7}\n",
    ),
    "an alias keeps its value when its anchor changes": (
        "a: &corner [1, 2]\nb: *corner\n",
        Put(("a",), [5, 2]),
        "a: &corner [5, 2]\nb: [1, 2]\n",
    ),
    "a merge keeps its values when its anchor goes": (
        "t:\n  - &mud {type: mud, at: 3}\n  - {<<: *mud, at: 7}\n",
        Remove(("t", 0)),
        "t:\n  - {<<: {type: mud}, at: 7}\n",
    ),
}


@pytest.mark.parametrize(("before", "change", "after"), CASES.values(), ids=CASES)
def test_edit_touches_nothing_else(before, change, after):
    assert changed(before, [change]) == after


def test_edit_that_cannot_be_made_is_refused():
    with pytest.raises(BadInput, match='"at" is written in a way'):
        changed("tokens: [1]\n", [Put(("tokens", 4, "at"), 1)])


AWKWARD = dedent("""\
    ---
    # top
    name: 'A # b'   # c
    base: &base
      type: mud  # d
      at: &spot [1, 2]
    tokens:
    - *base
    - <<: *base
      side: e
    -   # e - f
      type: !!str x
      at:
        - 3
        - 4
    - {type: y, at: *spot, look: {},}
    map:
        rows: |
          . .

        walls: &walls
          - - 1
            - 2
        empty:
        flow: [
          {a: 1},  # g
          {a: 2}
        ]
    again: *walls
    """)
JSON = '{"name":"A","tokens":[{"type":"mud","at":[1,2]},{"type":"x","at":3}],"map":{"a":[]}}'
VALUES = st.sampled_from([7, 0.5, True, "é: #", "no", [1, 2], {"at": [1, 2]}, [{"a": 1}], "a\nb\n"])


def paths_in(data, path=()):
    steps = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for step in steps:
        yield (*path, step), data[step]
        yield from paths_in(data[step], (*path, step))


@settings(max_examples=150)
@given(st.sampled_from([AWKWARD, AWKWARD.replace("\n", " \r\n"), AWKWARD.strip(), JSON]), st.data())
def test_any_edit_of_an_awkward_file_changes_that_value_alone(text, draws):
    for _ in range(2):
        path, old = draws.draw(st.sampled_from(list(paths_in(data_of(text)))))
        value = draws.draw(VALUES)
        choices = [Put(path, value)] + [Remove(path)] * (old is not None)
        if isinstance(old, list):
            choices += [Add(path, value), Add(path, value, 0)]
        if isinstance(old, dict):
            choices.append(Put((*path, "new"), value))
        change = draws.draw(st.sampled_from(choices))
        wanted, text = expected(data_of(text), change), changed(text, [change])
        assert data_of(text) == wanted


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_text_is_written_back_in_its_own_encoding(codec):
    data = "name: Café \r\nlaps: 2\n".encode(codec)
    text, encoding = decoded(data)
    assert encoding.encode(text) == data
    assert encoding.encode(changed(text, [Put(("laps",), 3)])) == text.replace("2", "3").encode(
        codec
    )


ROWS = "map:\r\n  rows: |  # mine\r\n    # # #\r\n     # . #  \r\n\r\n  layout: hex\r\n"


def test_painting_changes_one_character():
    assert painted(ROWS, {(1, 1): "C"}) == ROWS.replace(".", "C")


def test_painting_works_on_quoted_rows():
    assert data_of(painted('map: {rows: "..\\n.."}', {(0, 1): "#"})) == {"map": {"rows": "..\n#."}}


def test_growing_a_map_repeats_its_edge_and_shrinking_undoes_it():
    tidy = ROWS.replace("#  \r", "#\r")
    grown = resized(tidy, 4, 3)
    assert data_of(grown)["map"]["rows"] == "# # # #\n # . # #\n# . # #\n"
    assert resized(grown, 3, 2) == tidy


def test_inlined_map_keeps_its_comments():
    map_text = "---\nformat: 1\nkind: map\n# long\nlayout: path\nsquares: 9  # odd\n"
    assert with_map_inline("map: road  # ours\nlaps: 1\n", map_text) == (
        "map:  # ours\n  # long\n  layout: path\n  squares: 9  # odd\nlaps: 1\n"
    )


def test_map_is_inlined_in_a_flow_track_too():
    inlined = with_map_inline("{map: road}", "kind: map\nlayout: path\n")
    assert data_of(inlined) == {"map": {"layout": "path"}}
