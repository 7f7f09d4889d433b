"""Catalogues that translate what players read. The English sentence is the key."""

from string import Formatter
from typing import Literal

from pydantic import Field

from game.content.documents import open_document
from game.content.library import Library
from game.formats.model import ContentFile, Name
from game.formats.problems import Problems
from game.formats.tree import Mapping
from game.formats.validation import validate
from game.words import Language, suggestion

ENGLISH = "en"
Category = Literal["zero", "one", "two", "few", "many", "other"]


class LanguageFile(ContentFile):
    kind: Literal["language"] = "language"
    name: Name
    """The language's name, in that language."""
    note: str = ""
    """Shown beside it in the settings, such as who translated it."""
    sentences: dict[str, str] = Field(default_factory=dict)
    """From English. A translation may use the `{fields}` of its English sentence, and no others."""
    plurals: dict[str, dict[Category, str]] = Field(default_factory=dict)
    """From an English plural sentence to its form for each of the language's plural categories."""


def read_language(tree: Mapping, problems: Problems) -> LanguageFile | None:
    """The file, less any translation that could not be filled in."""
    file = validate(LanguageFile, tree, problems)
    if file is None:
        return None

    def fits(english: str, translation: str, *path: str) -> bool:
        if fault := _fault_in(translation, english):
            problems.error(file.place(*path), fault)
        return not fault

    sentences = {k: v for k, v in file.sentences.items() if fits(k, v, "sentences", k)}
    plurals = {}
    for english, forms in file.plurals.items():
        sound = {c: form for c, form in forms.items() if fits(english, form, "plurals", english, c)}
        if "other" in sound:
            plurals[english] = sound
        elif "other" not in forms:
            message = 'no form serves the remaining counts; add one under "other"'
            problems.error(file.place("plurals", english), message)
    return file.model_copy(update={"sentences": sentences, "plurals": plurals})


def _fault_in(translation: str, english: str) -> str | None:
    allowed, used = fields_of(english) or set(), fields_of(translation)
    if used is None:
        return 'this has a stray brace; write "{{" or "}}" for a brace itself'
    if strays := sorted(used - allowed):
        return f'the English sentence has no field "{strays[0]}"; {suggestion(strays[0], allowed)}'
    return None


def fields_of(sentence: str) -> set[str] | None:
    """Each field as it is written between its braces; None if the braces do not pair."""
    try:
        parts = list(Formatter().parse(sentence))
    except ValueError:
        return None
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, name, spec, conversion in parts
        if name is not None
    }


def load_language(library: Library, code: str) -> LanguageFile | None:
    """Every folder's catalogue for one language, merged, so that a mod can add to it."""
    problems = Problems()
    trees = (
        open_document(path, "language", problems) for path in library.layers("languages", code)
    )
    files = [file for tree in trees if tree and (file := read_language(tree, problems))]
    sentences = {key: value for file in files for key, value in file.sentences.items()}
    plurals = {key: forms for file in files for key, forms in file.plurals.items()}
    merged = {"sentences": sentences, "plurals": plurals}
    return files[0].model_copy(update=merged) if files else None


def language_of(library: Library, code: str) -> Language:
    """To give to `speak` or `speaking`. A language with no catalogue reads as English."""
    file = load_language(library, code)
    if file is None or not file.plurals:
        return Language(file.sentences if file else {})
    from babel import Locale, UnknownLocaleError

    plurals = {
        key: {str(c): form for c, form in forms.items()} for key, forms in file.plurals.items()
    }
    try:
        return Language(file.sentences, plurals, Locale.parse(code.replace("-", "_")).plural_form)
    except (UnknownLocaleError, ValueError):
        return Language(file.sentences, plurals)


def languages_in(library: Library) -> dict[str, LanguageFile]:
    """By code, English first."""
    found = {code: load_language(library, code) for code in library.files("languages")}
    return {ENGLISH: LanguageFile(name="English")} | {c: f for c, f in found.items() if f}
