import gzip
import json
import pickle

import pytest

from game.engine.rules.events import Announced
from game.play.recording.sentences import sentences_in, with_sentences
from game.play.simulation import play_bots
from game.player.languages import language_of
from game.view.replayer import Replayer
from game.words import Language, Verbatim, listed, speaking, tr, tr_count, translated
from tests.play.recording.test_recording import reopened
from tests.support import shipped, shipped_track


def reasons(path):
    recording = reopened(path)
    events = (e for step in range(len(recording.steps)) for e in recording.events_of(step))
    return [event.reason for event in events if hasattr(event, "reason")]


def test_a_replay_reads_in_the_viewers_language_whoever_recorded_it(home):
    german, track = language_of(shipped().library, "de"), shipped_track("crash-cup/rumble-rage")
    play_bots(track, ["easy", "random"], 1, home / "english")
    with speaking(german):
        play_bots(track, ["easy", "random"], 1, home / "german")
        assert not any(" car " in reason for reason in reasons(home / "english"))
    assert all(" car " in reason for reason in reasons(home / "german"))
    assert reasons(home / "german")
    texts = {gzip.decompress((home / name).read_bytes()) for name in ("english", "german")}
    assert len(texts) == 1


def test_a_log_that_is_on_screen_follows_a_change_of_language(home):
    play_bots(shipped_track("crash-cup/rumble-rage"), ["easy", "random"], 1, home / "game")
    first, second = (Replayer(reopened(home / "game")) for _ in range(2))
    first.seek(12)
    with speaking(language_of(shipped().library, "de")):
        second.seek(12)
        assert list(map(translated, first.log)) == list(second.log) != list(first.log)


def test_lists_counts_and_names_survive_json_and_pickling():
    who = listed(["Rocket", Verbatim("Rocket")])
    text = tr_count("{who}: {count} lap", "{who}: {count:g} laps", 2, who=who)
    stored = json.loads(json.dumps(sentences_in(Announced(text))))
    words = {"Rocket": "Rakete", "and": "und", "{who}: {count:g} laps": "{who}: {count:g} Runden"}
    with speaking(Language(words)):
        assert with_sentences(Announced(""), stored).text == "Rakete und Rocket: 2 Runden"
        assert tr(pickle.loads(pickle.dumps(text))) == "Rakete und Rocket: 2 Runden"


@pytest.mark.parametrize("key", ["{a.__class__}", "{a:999999999}", "{missing}", "{"])
def test_a_stored_sentence_that_is_not_plain_stays_as_it_was_recorded(key):
    stored = {"text": {"key": key, "values": {"a": 1}}}
    assert with_sentences(Announced("as said"), stored).text == "as said"
