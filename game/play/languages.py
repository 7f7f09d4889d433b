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
from game.words import suggestion

ENGLISH = "en"


class LanguageFile(ContentFile):
    kind: Literal["language"] = "language"
    name: Name
    """The language's name, in that language."""
    note: str = ""
    """Shown beside it in the settings, such as who translated it."""
    sentences: dict[str, str] = Field(default_factory=dict)
    """From English. A translation may use the `{fields}` of its English sentence, and no others."""


def read_language(tree: Mapping, problems: Problems) -> LanguageFile | None:
    """The file, less any translation that could not be filled in."""
    file = validate(LanguageFile, tree, problems)
    if file is None:
        return None
    sound = {}
    for english, translated in file.sentences.items():
        allowed, used = fields_of(english) or set(), fields_of(translated)
        if used is None:
            message = 'this has a stray brace; write "{{" or "}}" for a brace itself'
        elif strays := sorted(used - allowed):
            hint = suggestion(strays[0], allowed)
            message = f'the English sentence has no field "{strays[0]}"; {hint}'
        else:
            sound[english] = translated
            continue
        problems.error(file.place("sentences", english), message)
    return file.model_copy(update={"sentences": sound})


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
    return files[0].model_copy(update={"sentences": sentences}) if files else None
