import gzip
import json
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.api import Chance, Start
from game.formats import limits
from game.formats.problems import BadInput
from game.formats.stored import StoredKind, Unreadable, compact
from game.play.recording.deltas import delta, patched
from game.play.recording.folders import AUTOSAVES, REPLAYS, stored_in
from game.play.recording.match_file import MATCH_FILES, Head, read_match
from game.play.recording.recording import Recording
from game.play.recording.saves import Autosave, save_as
from game.play.recording.writing import write_match
from game.play.seats import seat_players
from game.play.simulation import play_bots
from game.player.settings import SETTINGS_FILES, load_settings, settings_path, store_settings
from game.rulesets.grand_prix.actions import Place, Play
from tests.support import (
    EFFORT,
    EXAMPLES,
    ROOT,
    SHIPPED_RULESETS,
    first_track_of,
    hairpin,
    shipped,
    shipped_track,
)

FIXTURES = ROOT / "tests/play/fixtures"
JSON = st.recursive(
    st.none() | st.integers(-3, 3) | st.sampled_from(["a", "b"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=12,
)


def begin(track, seed=1):
    seats = seat_players(track, ["human", "random"])
    return Recording.begin(track, seats, Start([seat.racer_id for seat in seats], seed))


def reopened(path):
    return Recording.restore(read_match(path), path, shipped())


def random_step(match, chance):
    seat = match.deciding()[0]
    return seat, match.random_action(seat, chance)


def classic(**options):
    return shipped_track("grand-prix/classic").changed(**options)


@given(JSON, JSON)
def test_a_delta_turns_one_value_into_the_other_with_its_keys_in_order(old, new):
    before = json.dumps(old)
    assert json.dumps(patched(old, json.loads(json.dumps(delta(old, new))))) == json.dumps(new)
    assert json.dumps(old) == before


@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
def test_saving_and_loading_after_any_action_changes_nothing_that_follows(ruleset, tmp_path):
    unsaved, saved = begin(first_track_of(ruleset)), begin(first_track_of(ruleset))
    chance, path = Chance(2), tmp_path / "game"
    for step in range(1, 31):
        if unsaved.match.finished:
            break
        write_match(saved, path)
        saved = reopened(path)
        seat, action = random_step(unsaved.match, chance)
        events = unsaved.act(seat, action)
        assert saved.act(seat, action) == events == saved.events_of(step)
        assert saved.match.state == unsaved.match.state == saved.match_at(step + 1).state


@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
def test_a_replay_agrees_with_the_game_that_was_recorded(ruleset, tmp_path):
    track, players = first_track_of(ruleset), ["easy", "random"]
    outcome = play_bots(track, players, 5, tmp_path / "game")
    result = read_match(tmp_path / "game").result()
    assert result["events"] == [event.to_json() for event in outcome.events]
    assert result["winners"] == outcome.match.state.winners
    assert play_bots(track, players, 5).match.state == outcome.match.state
    assert (tmp_path / "game").stat().st_size < 200_000


def test_simulate_record_and_replay_json_agree(tmp_path):
    simulate = ("simulate", "grand-prix/classic", "--games", 3, "--jobs", 2, "--json")
    totals = json.loads(hairpin(*simulate, "--record", tmp_path / "games").stdout)
    replays = [json.loads(hairpin("replay", p, "--json").stdout) for p in tmp_path.glob("games/*")]
    assert len(replays) == 3
    assert [sum(seat in r["winners"] for r in replays) for seat in range(5)] == totals["wins"]
    assert sum(len(r["events"]) for r in replays) == sum(totals["events"].values())


def test_a_save_opens_after_its_track_is_deleted(tmp_path):
    track = shutil.copy(EXAMPLES / "grand-prix/short-road.yaml", tmp_path / "road.yaml")
    path = save_as(begin(shipped().track(track)), "kept")
    track.unlink()
    assert sorted(reopened(path).match.obstacles) == [3, 7]


def test_undo_goes_back_to_the_last_reveal_and_no_further_unless_practising():
    recording = begin(classic(obstacles="players"))
    assert recording.undo_moment(past_chance=False) is None
    for turn, square in enumerate((2, 4, 6, 8, 14)):
        recording.act(turn % 2, Place(square))
    recording.act(1, Play(1))
    recording.rewind(recording.undo_moment(past_chance=False))
    assert (recording.match.deciding(), 14 in recording.match.obstacles) == ((0,), False)
    for seat, action in ((0, Place(16)), (1, Play(1)), (0, Play(3))):
        recording.act(seat, action)
    assert recording.undo_moment(past_chance=False) is None
    recording.rewind(recording.undo_moment(past_chance=True))
    assert (recording.match.squares, recording.match.deciding()) == ([0, 0], (0,))


@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
def test_no_roll_flick_or_draw_can_be_undone(ruleset):
    track = first_track_of(ruleset)
    recording = begin(track.changed(wobble=0) if hasattr(track.options, "wobble") else track)
    chance, final = Chance(3), 0
    while len(recording.steps) < 40 and not recording.match.finished:
        types = {event.type for event in recording.act(*random_step(recording.match, chance))}
        if types & {"cards_revealed", "dice_rolled", "car_flicked", "chip_drawn", "item_drawn"}:
            final += 1
            assert recording.undo_moment(past_chance=False) is None
    assert final


def test_an_autosave_becomes_a_replay_when_the_match_ends():
    recording, chance = begin(classic()), Chance(1)
    autosave = Autosave(recording)
    while not recording.match.finished:
        autosave.write()
        assert stored_in(AUTOSAVES, REPLAYS) == [autosave.path]
        recording.act(*random_step(recording.match, chance))
    autosave.write()
    assert (stored_in(AUTOSAVES), stored_in(REPLAYS)) == ([], [autosave.path])


def test_two_copies_that_continue_one_match_both_keep_theirs():
    first = Autosave(begin(classic()))
    first.write()
    copies = [Autosave(reopened(first.path), first.path) for _ in range(2)]
    for card, copy in enumerate(copies, 1):
        copy.recording.act(0, Play(card))
        copy.write()
    assert {reopened(path).match.state.chosen[0] for path in stored_in(AUTOSAVES)} == {1, 2}


def test_a_named_save_never_replaces_another_nor_leaves_its_folder(home):
    paths = [save_as(begin(classic()), name) for name in ("Мой", "Мой", "../../up", "")]
    assert [path.stem for path in paths] == ["Мой", "Мой 2", "-..-up", "game"]
    assert {path.parent for path in paths} == {home / "saves"}


def test_a_full_disk_leaves_the_last_save_whole(monkeypatch):
    autosave = Autosave(begin(classic()))
    autosave.write()
    before = autosave.path.read_bytes()
    autosave.recording.act(0, Play(1))

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        autosave.write()
    assert [path.read_bytes() for path in autosave.path.parent.iterdir()] == [before]


@pytest.fixture(scope="module")
def saved_bytes(tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "game"
    play_bots(classic(round_limit=2), ["random", "random"], 1, path)
    return path.read_bytes()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b"[1]", "not a Hairpin match"),
        (lambda data: gzip.decompress(data).replace(b'"format":2', b'"format":3', 1), "newer"),
        (lambda data: gzip.decompress(data).replace(b'"hands"', b'"feet"'), "damaged"),
        (lambda data: gzip.compress(b" " * (limits.SAVE_BYTES + 1), 1, mtime=0), "limit"),
        (lambda data: b"[" * 100_000, "damaged"),
    ],
)
def test_a_damaged_or_newer_save_gets_a_message_and_is_left_alone(
    spoil, message, saved_bytes, home
):
    (path := home / "game").write_bytes(spoil(saved_bytes))
    with pytest.raises(Unreadable, match=message):
        reopened(path)
    assert path.read_bytes() == spoil(saved_bytes)


@settings(max_examples=100 * EFFORT, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data(), junk=JSON)
def test_any_change_to_a_save_gives_a_match_or_a_clear_error(saved_bytes, home, data, junk):
    part = lines = [json.loads(line) for line in gzip.decompress(saved_bytes).splitlines()]
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (isinstance(part[key], dict | list) and part[key] and data.draw(st.integers(0, 5))):
            break
        part = part[key]
    part[key] = junk
    (path := home / "game").write_text("\n".join(map(compact, lines)))
    try:
        outcome = reopened(path).match.summary()
    except Unreadable as error:
        outcome = error.reason
    assert outcome


def test_an_old_file_goes_through_each_migration_in_turn():
    def retitle(word):
        return lambda data: {**data, "title": f"{data['title']} {word}"}

    path = FIXTURES / "format-1/grand-prix-save.hairpin"
    later = StoredKind("match", Head, [retitle("two"), retitle("three")])
    assert (later.format, later.read(path).title) == (3, "Classic Grand Prix two three")


@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
@pytest.mark.parametrize("version", range(1, MATCH_FILES.format + 1))
def test_saves_and_replays_of_every_format_open_whole(version, ruleset):
    save = reopened(FIXTURES / f"format-{version}/{ruleset}-save.hairpin")
    assert save.act(*random_step(save.match, Chance(1))) is not None
    replay = reopened(FIXTURES / f"format-{version}/{ruleset}-replay.hairpin")
    assert replay.match.finished
    for number, step in enumerate(replay.steps):
        assert len(replay.events_of(number)) == len(step.events)
        assert replay.match_at(number + 1).summary()


@pytest.mark.parametrize("version", range(1, SETTINGS_FILES.format + 1))
def test_settings_of_every_format_open_whole(version):
    stored = json.loads((path := FIXTURES / f"format-{version}/settings.json").read_text("utf-8"))
    read = SETTINGS_FILES.read(path)
    assert (read.language, read.names, read.text_size) == ("de", stored["names"], 1.15)


def test_storing_a_setting_keeps_the_others_and_spares_a_newer_file():
    store_settings(volume=1)
    store_settings(practice=True)
    assert (load_settings().volume, load_settings().practice) == (1, True)
    settings_path().write_text(newer := '{"kind": "settings", "format": 99}')
    with pytest.raises(Unreadable, match="newer"):
        store_settings(volume=0)
    assert settings_path().read_text() == newer
