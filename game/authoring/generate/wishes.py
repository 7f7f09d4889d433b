"""What was asked for, and the brief that a ruleset's generator is given for it."""

from dataclasses import dataclass
from typing import get_args

from game.content.documents import choice_of
from game.content.loader import Loader
from game.engine.rules.generating import (
    Brief,
    Difficulty,
    Generator,
    ImpossibleBrief,
    TrackLength,
)
from game.engine.rules.ruleset import RULESETS, Ruleset
from game.engine.rules.track import untrusted
from game.formats.problems import Problems
from game.formats.spellings import meant
from game.words import listed, suggestion

LENGTHS: tuple[TrackLength, ...] = get_args(TrackLength)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


@dataclass(frozen=True)
class Wishes:
    """Plain values, as a person gave them. With no theme, the seed chooses one."""

    ruleset: str
    seed: int
    length: TrackLength = "medium"
    difficulty: Difficulty = "medium"
    theme: str | None = None
    tokens: tuple[str, ...] = ()


def ruleset_for(wishes: Wishes, loader: Loader) -> tuple[Ruleset, Generator]:
    """Raises `ImpossibleBrief`."""
    able = [id for id, ruleset in RULESETS.items() if ruleset.generator]
    ruleset = RULESETS.get(choice_of(wishes.ruleset, RULESETS) or "")
    if ruleset is None:
        hint = suggestion(wishes.ruleset, able)
        if held_back := loader.code.held_back():
            hint = f"{hint.rstrip('?')}, or if a mod adds it: {untrusted(held_back)}"
        raise ImpossibleBrief(f'unknown ruleset "{wishes.ruleset}"; {hint}')
    if ruleset.generator is None:
        raise ImpossibleBrief(f"{ruleset.name} has no generator; use {listed(able, 'or')}")
    return ruleset, ruleset.generator


def brief_for(wishes: Wishes, ruleset: Ruleset, loader: Loader) -> Brief:
    """Raises `ImpossibleBrief`, or `ContentError` if the game's own files have errors."""
    problems = Problems()
    box = loader.box(ruleset.game, problems)
    problems.raise_errors()
    assert box is not None
    types = box.types.templates
    placeable = [id for id, kind in types.items() if kind.placeable]
    tokens = set()
    for name in wishes.tokens:
        id = meant(box.types.full_names.get(name, name), types)
        if id is None:
            hint = suggestion(name, placeable)
            raise ImpossibleBrief(f'{ruleset.name} has no token type "{name}"; {hint}')
        if id not in placeable:
            raise ImpossibleBrief(f'"{id}" cannot be placed on a track; leave it out')
        tokens.add(id)
    return Brief(
        seed=wishes.seed,
        length=wishes.length,
        difficulty=wishes.difficulty,
        theme=None,
        tokens=tuple(sorted(tokens)),
        token_types=types,
        rules=box.rules,
    )
