"""Puts a message of `check` into the words of someone who never sees the file."""

import re

from game.editor.board.things import Things
from game.formats.problems import Problem


def cause_of(problem: Problem, things: Things) -> str:
    """A message says what is wrong, and then what would be right."""
    wrong, _, right = problem.message.partition("; ")
    if absent := re.fullmatch(r'"(\w+)" is (?:missing|too short)', wrong):
        lists = {field.key for _, field in things.places() if field.many}
        if absent[1] in lists or absent[1] == problem.lacks:
            verb = "are" if absent[1].endswith("s") else "is"
            wrong, right = f"there {verb} no {absent[1]} yet".replace("_", " "), ""
    if wrong.startswith("unknown image") and not right.startswith("did"):
        wrong, right = re.sub(r'unknown image (".*?").*', r"the picture \1 is not there", wrong), ""
    ways = [] if problem.lacks else re.split(", or ", right)
    right = ", or ".join(way for way in ways if not _is_about_text(way, things))
    words = _as_titled(re.sub(r" on line \d+", "", f"{wrong}; {right}" if right else wrong), things)
    return f"{words[:1].upper()}{words[1:]}{'' if words.endswith('?') else '.'}"


def _is_about_text(advice: str, things: Things) -> bool:
    """It spells out a line, or quotes a key that is drawn and not set."""
    drawn = {"leads_to", "through", "side", "route"}
    drawn |= {key for _, field in things.places() for key in (field.key, *field.anchors)}
    return bool(re.search(r'"\w+:', advice) or drawn & set(re.findall(r'"(\w+)"', advice)))


def _as_titled(words: str, things: Things) -> str:
    """A token type goes by its name in the palette. A guess at a misspelt id stays an id."""
    types = things.types.templates

    def titled(found: re.Match[str]) -> str:
        id = found[0].strip('"')
        return things.title_of(id) if id in types else found[0]

    return words if "unknown" in words else re.sub(r'"[\w-]+"|\b\w+(?:-\w+)+', titled, words)
