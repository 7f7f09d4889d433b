"""What was asked for, and the brief that a ruleset's generator is given for it."""

from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from game.content.boxes import TokenTypes
from game.content.documents import choice_of
from game.content.loader import Loader
from game.content.portable import quoted
from game.content.themes import theme_by_id, themes_for
from game.engine.rules.generating import (
    Brief,
    Difficulty,
    Generator,
    ImpossibleBrief,
    TrackLength,
    chance_for,
)
from game.engine.rules.ruleset import RULESETS, Ruleset
from game.engine.rules.track import untrusted
from game.formats.problems import Problems
from game.formats.spellings import meant
from game.words import listed, suggestion

LENGTHS: tuple[TrackLength, ...] = get_args(TrackLength)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
# A seed that nobody chose is below this, so that it is easy to pass on.
SEEDS = 1_000_000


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
    tokens = sorted({_token_type(name, box.types, ruleset) for name in wishes.tokens})
    theme_id = _theme_id(wishes, ruleset, loader)
    return Brief(
        seed=wishes.seed,
        length=wishes.length,
        difficulty=wishes.difficulty,
        theme_id=theme_id,
        theme=theme_by_id(theme_id, loader.library) if theme_id else None,
        tokens=tuple(tokens),
        token_types={
            id: kind
            for id, kind in box.types.templates.items()
            if id in tokens or _comes_with(ruleset, box.types.written[id].place.file, loader)
        },
        rules=box.rules,
    )


def _token_type(name: str, types: TokenTypes, ruleset: Ruleset) -> str:
    placeable = [id for id, kind in types.templates.items() if kind.placeable]
    id = meant(types.full_names.get(name, name), types.templates)
    if id is None:
        hint = suggestion(name, placeable)
        raise ImpossibleBrief(f'{ruleset.name} has no token type "{name}"; {hint}')
    if id not in placeable:
        raise ImpossibleBrief(f'"{id}" cannot be placed on a track; leave it out')
    return id


def _theme_id(wishes: Wishes, ruleset: Ruleset, loader: Loader) -> str | None:
    library = loader.library
    suited = themes_for(ruleset.layout.theme_section, library)
    if wishes.theme is None:
        own = [id for id in suited if _comes_with(ruleset, library.files("themes")[id], loader)]
        return chance_for(wishes.seed, f"{ruleset.id} theme").choice(own) if own else None
    if id := meant(wishes.theme, suited):
        return id
    if (id := meant(wishes.theme, library.files("themes"))) and not theme_by_id(id, library):
        path = quoted(library.files("themes")[id])
        raise ImpossibleBrief(f'the theme "{id}" has errors; see them with: hairpin check {path}')
    hint = suggestion(wishes.theme, suited) if suited else "leave it out"
    raise ImpossibleBrief(f'{ruleset.name} has no theme "{wishes.theme}"; {hint}')


def _comes_with(ruleset: Ruleset, file: str | Path, loader: Loader) -> bool:
    """Whether a file is one that every player of this game has."""
    if mod := loader.library.mod_at(file):
        return mod.id == loader.code.provider(ruleset.id)
    return Path(file).is_relative_to(loader.library.roots[0])
