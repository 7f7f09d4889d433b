"""The sentences that people read, and the language that they read them in."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from typing import Any, NamedTuple

MOST_CHOICES_LISTED = 16


class Language(NamedTuple):
    """Translations, by their English sentence."""

    sentences: Mapping[str, str] = {}
    plurals: Mapping[str, Mapping[str, str]] = {}
    """For a sentence with a `{count}`, its form for each plural category."""
    category: Callable[[float], str] = lambda count: "one" if count == 1 else "other"


ENGLISH = Language()
_usual = [ENGLISH]
SPOKEN: ContextVar[Language | None] = ContextVar("spoken", default=None)


def speak(language: Language) -> None:
    """From now on, use this language. Commands never leave English."""
    _usual[0] = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Use this language for a while, in this thread or task alone."""
    token = SPOKEN.set(language)
    try:
        yield
    finally:
        SPOKEN.reset(token)


class Verbatim(str):
    """Text that is never translated, such as the name of a player who is called Rocket."""


class Sentence(str):
    """Text that remembers how it was made, so that it can be said again in another language."""

    key: str
    """The English sentence, or the word before a list's last item."""
    values: Mapping[str, Any] = {}
    one: str | None = None
    """The English for a count of 1."""
    items: list[Any] | None = None
    language: Language | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Sentence, (str(self),), {**vars(self), "language": None}


def translated(text: str) -> str:
    """Any text, in the language that is spoken now."""
    language = SPOKEN.get() or _usual[0]
    if not isinstance(text, Sentence):
        return text if isinstance(text, Verbatim) else language.sentences.get(text, text)
    if text.language is language:
        return text
    if text.items is not None:
        return listed(text.items, text.key)
    return _sentence(text.key, text.values, text.one)


def tr(template: str, /, **values: object) -> str:
    """Translate and fill in a sentence for players. Pass a whole sentence, never an f-string.

    A value that is itself in the catalogue, such as a token's name, is translated too.
    """
    if not values and isinstance(template, Verbatim | Sentence):
        return translated(template)
    return _sentence(template, values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, with a singular and a plural form. Both may use `{count}`."""
    return _sentence(many, {"count": count, **values}, one)


def _sentence(key: str, values: Mapping[str, Any], one: str | None = None) -> Sentence:
    language = SPOKEN.get() or _usual[0]
    text = _form(language, key, one, values.get("count"))
    if values:
        said = {k: translated(v) if isinstance(v, str) else v for k, v in values.items()}
        text = text.format(**said)
    sentence = Sentence(text)
    sentence.key, sentence.values, sentence.one, sentence.language = key, values, one, language
    return sentence


def _form(language: Language, key: str, one: str | None, count: object) -> str:
    single = one if count == 1 else None
    forms = language.plurals.get(key)
    # A singular sentence may have no number in it ("Last lap!"), so it never stands for 21.
    if forms and isinstance(count, int | float) and single not in language.sentences:
        return forms.get(language.category(count), forms["other"])
    english = key if single is None else single
    return language.sentences.get(english, english)


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join as in "red, blue and green"."""
    items = list(items)
    words = [translated(item) if isinstance(item, str) else str(item) for item in items]
    parts = [", ".join(words[:-1]), translated(last), words[-1]] if words[1:] else words
    sentence = Sentence(" ".join(parts))
    sentence.key = last.key if isinstance(last, Sentence) else last
    sentence.items, sentence.language = items, SPOKEN.get() or _usual[0]
    return sentence


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """What an author probably meant, or else what they may choose from."""
    known = sorted(choices)
    close = get_close_matches(wrong.lower(), known, n=1)
    close = close or [choice for choice in known if choice.endswith("/" + wrong.lower())]
    if close:
        return f'did you mean "{close[0]}"?'
    if not known:
        return "there are none to choose from"
    if len(known) > MOST_CHOICES_LISTED:
        return f"use one such as {listed(known[:MOST_CHOICES_LISTED], 'or')}"
    return f"use {listed(known, 'or')}"


def printable(text: str) -> str:
    """Text from a file, with no control characters for a terminal to obey."""
    return "".join(" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in text)
