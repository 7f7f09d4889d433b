"""Small pieces of the sentences that people read."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

MOST_CHOICES_LISTED = 16


_sentences: dict[str, str] = {}


class Verbatim(str):
    """Text that is never translated, such as the name of a player who is called Rocket."""


def _translated(text: str) -> str:
    return text if isinstance(text, Verbatim) else _sentences.get(text, text)


def speak(sentences: Mapping[str, str]) -> None:
    """From now on, translate with this catalogue. Only the window ever leaves English."""
    _sentences.clear()
    _sentences.update(sentences)


def tr(template: str, /, **values: object) -> str:
    """Translate and fill in a sentence for players. Pass a whole sentence, never an f-string.

    A value that is itself in the catalogue, such as a token's name, is translated too.
    """
    if _sentences:
        template = _translated(template)
        values = {k: _translated(v) if isinstance(v, str) else v for k, v in values.items()}
    return template.format(**values) if values else template


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, with a singular and a plural form. Both may use `{count}`."""
    return tr(one if count == 1 else many, count=count, **values)


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join as in "red, blue and green"."""
    words = [tr(item) if isinstance(item, str) else str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {tr(last)} {words[-1]}"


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
