"""Every word that a player reads comes from a catalogue, and German fits where it is shown."""

import json
import re
from functools import cache

import pytest

from game.art.canvas import Text
from game.art.raster.lettering import fitted
from game.content.library import Library
from game.mods.installing import install
from game.play.recording.match_file import read_match
from game.play.recording.recording import Recording
from game.play.simulation import play_bots
from game.player.languages import fields_of, language_of, load_language
from game.player.settings import load_settings, store_settings
from game.view.replayer import Replayer
from game.words import ENGLISH, Language, Verbatim, listed, speak, tr, tr_count
from tests.mods.samples import manifest
from tests.support import hairpin, shipped, shipped_track
from tests.ui import tour
from tools.sentences import english

OPEN, CLOSE = "\u200c", "\u200d"
# These are the same in every language: names, keys, and what is written in a file.
NOT_WORDS = re.compile(
    r"\S*[/\\][a-z].*|\S+\.(yaml|hairpin|py)|#[0-9a-f]{6}"
    r"|Hairpin|English|Deutsch|\b(\w|F\d+|[ns][ew])\b"
)
all_sentences = cache(english)


@cache
def german():
    return load_language(shipped().library, "de").sentences


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    speak(ENGLISH)


def write_language(folder, code, name, sentences):
    (folder / "languages").mkdir(parents=True, exist_ok=True)
    file = {"format": 1, "kind": "language", "name": name, "sentences": sentences}
    (folder / f"languages/{code}.yaml").write_text(json.dumps(file, indent=1))


def test_german_has_every_sentence_and_no_other():
    assert [sentence for sentence in all_sentences() if sentence not in german()] == []
    assert sorted(german().keys() - set(all_sentences())) == []


def test_german_keeps_every_field():
    assert [key for key, value in german().items() if fields_of(key) != fields_of(value)] == []


def test_german_that_is_translated_twice_stays_as_it_is():
    assert [value for value in german().values() if german().get(value, value) != value] == []


def test_values_are_translated_but_not_a_players_name():
    speak(Language(german()))
    assert tr("The {car} car fell off the table.", car="red") == "Rot ist vom Tisch gefallen."
    assert listed(["Rocket", Verbatim("Rocket")]) == "Rakete und Rocket"


def test_the_language_is_remembered_and_says_who_translated_it(driver):
    driver.menu().click("settings").click("language-de")
    assert "Von einem KI-Modell übersetzt. Model-translated." in driver.texts
    assert load_settings().language == "de"
    speak(ENGLISH)
    driver.menu().click("track-grand-prix/classic").click("name-0").type("River").key("enter")
    assert {"Wer fährt mit?", "River"} <= set(driver.texts)
    assert "Settings" in driver.menu().click("settings").click("language-en").texts


def test_commands_stay_english():
    store_settings(language="de")
    said = hairpin("simulate", "grand-prix/classic", "--players", "random").stderr
    assert "Classic Grand Prix is for" in said


def test_a_mod_adds_a_language_and_adds_to_german(driver, tmp_path):
    mod = tmp_path / "mod"
    write_language(mod / "content", "fr", "Français", {"Settings": "Réglages"})
    write_language(mod / "content", "de", "Deutsch", {"Snow": "Schnee"})
    (mod / "mod.yaml").write_text(manifest("words"))
    install(mod)
    driver.menu().click("settings").click("language-fr")
    assert {"Réglages", "Français", "Volume"} <= set(driver.texts)
    assert "Einstellungen" in driver.click("language-de").texts
    assert tr("Snow") == "Schnee"


def bracketed(sentence):
    """Its words, but not its fields, between marks that take no room."""
    return OPEN + re.sub(r"{.*?}", rf"{CLOSE}\g<0>{OPEN}", sentence) + CLOSE


def untranslated(texts):
    rests = {re.sub(f"{OPEN}.*?{CLOSE}", " ", t) for t in texts if not isinstance(t, Verbatim)}
    return sorted(rest for rest in rests if re.search("[A-Za-z]", NOT_WORDS.sub("", rest)))


def drawn(text):
    """Its size and its lines."""
    return fitted(text.text, text.box.width, text.box.height, text.size, text.bold, text.growth)


def smallest_sizes(hud):
    sizes = {}
    for text in (stroke for stroke in hud.strokes if isinstance(stroke, Text) and stroke.text):
        sizes[text.text] = min(drawn(text)[0], sizes.get(text.text, 1000))
    return sizes


def smaller_than_usual(driver):
    """The texts that the same screen draws larger at the normal text size."""
    app = driver.app
    large, settings = smallest_sizes(app.hud), app.settings
    app.settings = settings.model_copy(update={"text_size": 1})
    app.refresh()
    usual, app.settings = smallest_sizes(app.hud), settings
    app.refresh()
    return [text for text, size in large.items() if size < usual.get(text, 0) - 1e-6]


def is_cut_off(text):
    """Whether it ends early, or breaks in the middle of a word."""
    return " ".join(drawn(text)[1]).split() != text.text.split()


@pytest.mark.parametrize("part", tour.PARTS)
def test_no_text_escapes_the_catalogue_is_cut_off_or_shrinks_when_set_larger(driver, home, part):
    write_language(home, "xx", "Deutsch", {k: bracketed(v) for k, v in german().items()})
    store_settings(language="xx", text_size=1.3)
    driver.resize(1024, 640)
    shown, shrunk = set(), set()
    for _ in tour.PARTS[part](driver, home):
        if not shown.issuperset(texts := tour.texts_on(driver)):
            shown.update(texts)
            shrunk.update(smaller_than_usual(driver))
    assert shrunk == set()
    assert len({text.text for text in shown if OPEN in text.text}) > 30
    assert untranslated(text.text for text in shown) == []
    assert [t.text for t in shown if is_cut_off(t) and str(home) not in t.text] == []


@pytest.mark.parametrize("track", tour.TRACKS)
def test_the_log_of_a_whole_match_is_translated(home, track):
    speak(Language({key: bracketed(value) for key, value in german().items()}))
    play_bots(shipped_track(track), ["easy", "random"], 1, path := home / "match.hairpin")
    replayer = Replayer(Recording.restore(read_match(path), path, shipped()))
    for _ in range(replayer.length + 1):
        replayer.step_on()
    assert replayer.over
    log = {words for _, line in replayer.log.on() for words in line.entry[:2]}
    assert len(log) > 10
    assert untranslated(log) == []


def plural_language(home, code, forms, sentences=None):
    (home / "languages").mkdir()
    file = {"format": 1, "kind": "language", "name": code, "sentences": sentences or {}}
    file["plurals"] = {"{count} laps to go!": forms}
    (home / f"languages/{code}.yaml").write_text(json.dumps(file, indent=1))
    return language_of(Library([home]), code)


def laps_to_go(*counts):
    return [tr_count("Last lap!", "{count} laps to go!", count) for count in counts]


def test_a_language_has_as_many_plural_forms_as_its_grammar(home):
    forms = {"one": "{count} круг", "few": "{count} круга", "other": "{count} кругов"}
    speak(plural_language(home, "ru", forms, {"Last lap!": "Последний!"}))
    assert laps_to_go(1, 2, 5, 11, 21) == [
        "Последний!",
        "2 круга",
        "5 кругов",
        "11 кругов",
        "21 круг",
    ]


def test_zero_is_singular_in_french(home):
    speak(plural_language(home, "fr-ca", {"one": "{count} tour", "other": "{count} tours"}))
    assert laps_to_go(0, 1, 2) == ["0 tour", "1 tour", "2 tours"]


def test_check_locates_plural_forms_with_no_other_or_a_stray_field(home):
    plural_language(home, "pl", {"few": "{laps} okrążenia"})
    said = hairpin("check", home / "languages/pl.yaml").stdout
    assert 'add one under "other"' in said
    assert 'has no field "laps"' in said
