"""Resolves a map, and the tokens placed on it."""

from collections.abc import Iterable
from typing import Any

from game.content.boxes import TokenTypes
from game.content.documents import chosen
from game.content.images import check_image, with_full_image_ids
from game.content.library import Library
from game.engine.layouts import LAYOUTS, Layout
from game.engine.rules.track import Token
from game.engine.scene.nodes import Position
from game.formats.problems import Problems
from game.formats.tokens import Placement, TokenType
from game.formats.tree import Mapping, merged
from game.formats.validation import validate
from game.words import suggestion


def read_layout(tree: Mapping, library: Library, problems: Problems) -> Layout[Any] | None:
    name = chosen(tree, "layout", LAYOUTS, problems)
    tree = with_full_image_ids(tree, library)
    file = validate(LAYOUTS[name].map_model, tree, problems) if name else None
    if name is None or file is None:
        return None
    layout = LAYOUTS[name](file)
    layout.check(problems)
    for image, place in layout.images():
        check_image(library, image, place, problems)
    return layout


def place_tokens(
    placements: Iterable[Placement],
    layout: Layout[Any] | None,
    types: TokenTypes,
    problems: Problems,
) -> tuple[Token, ...]:
    """The tokens that are sound. With no layout, their types are still checked."""
    tokens = []
    for placement in placements:
        if (id := types.id_of(placement.type, placement.place())) != placement.type:
            placement = placement.model_copy(update={"type": id})
        template = _template_of(placement, types, problems)
        at = position_of(placement, layout, problems) if layout else None
        if template is not None and at is not None:
            tokens.append(Token(placement, template, at))
    return tuple(tokens)


def position_of(placement: Placement, layout: Layout[Any], problems: Problems) -> Position:
    place = placement.place("at")
    typed: Any = validate(layout.position_model, {"at": placement.at}, problems, place)
    if typed is None:
        return None
    if reason := layout.off_board(typed.at):
        problems.error(place, reason)
        return None
    return typed.at


def _template_of(placement: Placement, types: TokenTypes, problems: Problems) -> TokenType | None:
    if placement.type not in types.templates:
        hint = suggestion(placement.type, types.templates)
        problems.error(placement.place("type"), f'unknown token type "{placement.type}"; {hint}')
        return None
    overrides = Mapping(placement.place())
    for key in ("look", "body", "traits", "properties"):
        if getattr(placement, key):
            overrides.put(key, placement.written(key), placement.place(key), placement.place(key))
    if placement.script:
        overrides.put("script", placement.script, *[placement.place("script")] * 2)
    if not overrides:
        return types.templates[placement.type]
    return types.build(merged(types.written[placement.type], overrides), problems)
