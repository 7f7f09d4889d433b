"""Any file gives a result or located errors, and any track that passes can be played."""

import copy

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.art.still import still
from game.authoring.checker import check_file
from game.play.seats import unfit_count
from game.play.simulation import play_bots
from tests.support import EFFORT, EXAMPLES, ROOT, shipped

CONTENT = ROOT / "content"
SAMPLES = [
    *sorted((CONTENT / "starters").glob("*.yaml")),
    *sorted(EXAMPLES.glob("grand-prix/*.yaml")),
    EXAMPLES / "crash-cup/through-the-gate.yaml",
    EXAMPLES / "joyride/paddock-loop.yaml",
    *(CONTENT / f"{folder}/grand-prix.yaml" for folder in ("games", "tokens", "lessons")),
    CONTENT / "maps/country-road.yaml",
    CONTENT / "challenges/grand-prix/kingmaker.yaml",
    CONTENT / "cups/family-cup.yaml",
]
WORDS = [
    "",
    "a",
    "e",
    "red",
    "mud",
    "lava",
    "hex",
    "roll",
    "nan",
    "-inf",
    "1e400",
    "../x",
    "\0",
    "{",
]
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-2, 30)
    | st.sampled_from([10**9, -(10**30), 0.5, 400, 1e-9, *WORDS])
)
VALUES = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2)
    ),
    max_leaves=4,
)
fuzzing = settings(max_examples=25 * EFFORT, suppress_health_check=list(HealthCheck))


def slots(tree):
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from slots(tree[key])


def mutate(tree, data):
    everywhere = list(slots(tree))
    parent, key = everywhere[data.draw(st.integers(0, len(everywhere) - 1))]
    change = data.draw(st.sampled_from(["replace", "nudge", "nudge", "borrow", "remove"]))
    if change == "remove":
        del parent[key]
    elif change == "borrow":
        other, other_key = everywhere[data.draw(st.integers(0, len(everywhere) - 1))]
        parent[key] = copy.deepcopy(other[other_key])
    elif change == "nudge" and isinstance(parent[key], int):
        parent[key] += data.draw(st.sampled_from([-100, -3, -1, 1, 2, 50]))
    else:
        parent[key] = data.draw(VALUES)


def check_and_play(path):
    problems = check_file(path, shipped())
    assert all(problem.place.line >= 1 and problem.message for problem in problems)
    if problems.errors or (track := shipped().entry(path).track) is None:
        return
    count = max(count for count in track.players if not unfit_count(track, count))
    assert play_bots(track.changed(round_limit=2), ["random"] * (count - 1) + ["easy"], 1).decisions
    assert still(track).strokes


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.stem}")
@fuzzing
@given(data=st.data())
def test_a_changed_file_is_refused_in_words_or_can_be_played(sample, tmp_path, data):
    tree = yaml.safe_load(sample.read_text("utf-8"))
    if isinstance(tree.get("track"), str):
        tree["track"] = str(sample.parent / tree["track"])
    for _ in range(data.draw(st.integers(1, 3))):
        mutate(tree, data)
    (path := tmp_path / sample.name).write_text(yaml.safe_dump(tree, sort_keys=False))
    check_and_play(path)


@settings(fuzzing, max_examples=200 * EFFORT)
@given(
    sample=st.sampled_from(SAMPLES),
    share=st.floats(0, 1),
    cut=st.integers(0, 12),
    junk=st.binary(max_size=4)
    | st.text(" \t\n:-#&*!|>'\"[]{},?%<\x85\u2028", max_size=5).map(str.encode),
)
def test_any_bytes_in_a_file_give_a_result_or_an_error(tmp_path, sample, share, cut, junk):
    data = sample.read_bytes()
    at = int(share * len(data))
    (path := tmp_path / sample.name).write_bytes(data[:at] + junk + data[at + cut :])
    check_and_play(path)
