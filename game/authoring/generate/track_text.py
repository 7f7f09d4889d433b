"""Writes a proposal as the file that an author would have written."""

import textwrap
from collections.abc import Mapping
from typing import Any

from game.engine.rules.generating import Brief, Proposal
from game.engine.rules.ruleset import Ruleset
from game.formats.model import FORMAT
from game.formats.yaml_writing import after_key, in_flow

WIDTH = 100
# For a theme that has no place names of its own.
PLAIN_WORDS = ("Lucky", "Winding", "Sunday", "Rapid", "Golden", "Rolling", "Wild", "Grand")


def name_of(proposal: Proposal, brief: Brief) -> str:
    words = brief.theme.names if brief.theme and brief.theme.names else PLAIN_WORDS
    return f"{brief.pick('name', words)} {proposal.shape}"


def text_of(proposal: Proposal, brief: Brief, ruleset: Ruleset) -> str:
    keys = dict(proposal.keys)
    file = {
        "format": FORMAT,
        "kind": "track",
        "name": name_of(proposal, brief),
        "description": keys.pop("description", None),
        "ruleset": ruleset.id,
        "difficulty": brief.difficulty.capitalize(),
        "theme": brief.theme_id,
        **_plain(keys),
    }
    lines = (f"{in_flow(k)}:{after_key(v, 0, chr(10))}" for k, v in file.items() if v is not None)
    return "\n".join([*_recipe(brief, ruleset), *lines, ""])


def _recipe(brief: Brief, ruleset: Ruleset) -> list[str]:
    command = f"hairpin generate {ruleset.id} --seed {brief.seed} --length {brief.length}"
    command += f" --difficulty {brief.difficulty}"
    command += f" --theme {brief.theme_id}" if brief.theme_id else ""
    command += f" --with {','.join(brief.tokens)}" if brief.tokens else ""
    return textwrap.wrap(
        f"Made by: {command}",
        WIDTH,
        initial_indent="# ",
        subsequent_indent="#   ",
        break_on_hyphens=False,
        break_long_words=False,
    )


def _plain(value: Any) -> Any:
    """With no more decimals than a person would type, and without what is empty."""
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items() if item not in (None, [], {})}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return round(value, 2) + 0.0 if isinstance(value, float) else value
