"""Puts PyYAML's syntax errors in an author's words."""

import re

import yaml

from game.formats import limits
from game.formats.problems import Place

TOO_DEEP = f"nesting is past the limit of {limits.NESTING}"
QUOTE_THE_COLOUR = 'an unquoted # starts a comment; put the colour in quotes, as in "#ff0000"'
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff\ud800-\udfff]")
_HINTS = (
    ("flow sequence", 'close the "[" on line {opened} with "]", and put commas between its items'),
    ("flow mapping", 'close the "{{" on line {opened} with "}}", and put commas between its items'),
    ("quoted scalar", "close the quote that opens on line {opened}"),
    ("escape", "use single quotes around text that holds a backslash"),
    ("mapping values", 'line this key up with its neighbours, or quote text that holds ": "'),
    ("simple key", 'write line {opened} as "key: value", with a space after the colon'),
    ("cannot start any token", "put text that starts with a symbol in quotes"),
)


def explain_syntax(error: yaml.YAMLError, text: str, file: str) -> tuple[Place, str]:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        found = _CONTROL.search(text)
        before = text[: found.start() if found else 0].split("\n")
        place = Place(file, len(before), len(before[-1]) + 1)
        return place, "the file holds a control character; save it as plain text"
    lines = text.rstrip("\n").split("\n")
    line = min(error.problem_mark.line, len(lines) - 1)
    opened = min((error.context_mark or error.problem_mark).line, line)
    column = error.problem_mark.column if line == error.problem_mark.line else len(lines[line])
    if "nesting" in str(error.problem):
        return Place(file, line + 1, column + 1), TOO_DEEP
    if tab := re.match(r" *\t", lines[line]):
        return Place(file, line + 1, tab.end()), "a tab indents this line; use spaces instead"
    if lines[line].startswith("```"):
        return Place(file, line + 1), "this line is a Markdown fence, not YAML; remove it"
    for number in range(opened, line + 1):
        if colour := re.search(r"[{\[].*:\s+(#[0-9a-fA-F]{3,8})\b", lines[number]):
            return Place(file, number + 1, colour.start(1) + 1), QUOTE_THE_COLOUR
    said = f"{error.context} {error.problem}"
    hint = next(
        (hint.format(opened=opened + 1) for sign, hint in _HINTS if sign in said),
        "check that this line is indented like its neighbours",
    )
    return Place(file, line + 1, column + 1), f"broken YAML: {error.problem}; {hint}"
