"""Resolves the keys that a map and a track have for looks."""

from collections.abc import Iterable
from inspect import get_annotations
from typing import Any

from game.content.documents import choice_of, value_of
from game.content.images import with_full_image_ids
from game.content.library import Library
from game.content.themes import named_theme, theme_by_id, themes_for
from game.engine.layouts import Layout
from game.engine.layouts.dressing import Dressing
from game.engine.rules.ruleset import RULESETS
from game.engine.scene.nodes import Position
from game.formats.kinds.scenery import Dressed, Scenery
from game.formats.kinds.themes import ThemeFile
from game.formats.kinds.tokens import Placement
from game.formats.kinds.tracks import TrackFile
from game.formats.model import Model
from game.formats.problems import Problems
from game.formats.spellings import meant
from game.formats.tree import Mapping
from game.formats.validation import validate
from game.words import listed


def keys_for_looks(model: type[Model]) -> frozenset[str]:
    """A mod's map or track may have had a key of such a name first. That one stays its own."""
    taken = {key for kind in model.__mro__ if kind is not Dressed for key in get_annotations(kind)}
    return frozenset(Dressed.model_fields.keys() - taken)


def read_dressing(
    layout: Layout[Any], tree: Mapping, track: Mapping | None, library: Library, problems: Problems
) -> Dressing:
    """`tree` is the map. Faults of form are left to the map's and the track's own models."""
    track = Mapping() if track is None else track
    ruleset = RULESETS.get(choice_of(value_of(track, "ruleset")[0], RULESETS) or "")
    parts = [
        _part_for_looks(tree, layout.map_model),
        _part_for_looks(track, ruleset.track if ruleset else TrackFile),
    ]
    trees = [with_full_image_ids(part, library) for part in parts]
    below, above = (validate(Dressed, each, Problems()) or Dressed() for each in trees)
    mapped, own = (_suiting(layout, each, library, problems) for each in trees)
    default = layout.default_theme
    id, theme = own or mapped or (default, theme_by_id(default, library) if default else None)
    return Dressing(
        theme=theme,
        theme_id=id,
        restyled=own is not None and own != mapped,
        scenery=on_board((*below.scenery, *above.scenery), layout, problems),
        background=above.background or below.background,
        dressed=below.dressed if above.dressed is None else above.dressed,
    )


def _part_for_looks(tree: Mapping, model: type[Model]) -> Mapping:
    keys = keys_for_looks(model)
    return tree.without(*(key for key in tree if not meant(key, keys)))


def _suiting(
    layout: Layout[Any], tree: Mapping, library: Library, problems: Problems
) -> tuple[str | None, ThemeFile] | None:
    if (found := named_theme(tree, library, problems)) is None:
        return None
    if layout.theme_section in found[1].layouts:
        return found
    others = themes_for(layout.theme_section, library)
    advice = f"use {listed(others, 'or')}" if others else 'remove "theme"'
    message = f'the theme "{found[0] or found[1].name}" is not for a "{layout.name}" map'
    problems.error(value_of(tree, "theme")[1], f"{message}; {advice}")
    return None


def on_board(
    scenery: Iterable[Scenery], layout: Layout[Any], problems: Problems
) -> tuple[Scenery, ...]:
    """Those that have a place, with `at` as the layout's own kind of position."""
    placed = ((one, position_of(one, layout, problems)) for one in scenery)
    return tuple(one.model_copy(update={"at": at}) for one, at in placed if at is not None)


def position_of(placed: Placement | Scenery, layout: Layout[Any], problems: Problems) -> Position:
    place = placed.place("at")
    at = list(placed.at) if isinstance(placed.at, tuple) else placed.at
    typed: Any = validate(layout.position_model, {"at": at}, problems, place)
    if typed is None:
        return None
    if reason := layout.off_board(typed.at):
        problems.error(place, reason)
        return None
    return typed.at
