"""Resolves a map, and the tokens placed on it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from game.content.boxes import TokenTypes
from game.content.code import find_script
from game.content.documents import chosen
from game.content.dressing import position_of, read_dressing
from game.content.images import check_image, with_full_image_ids
from game.content.library import Library
from game.content.prefabs import Expansion
from game.engine.layouts import LAYOUTS, Layout
from game.engine.rules.track import Names, Token, Track, course_of
from game.engine.scene.frames import Pose
from game.formats import limits
from game.formats.kinds.tokens import Placement, TokenType
from game.formats.problems import Problems
from game.formats.tree import Mapping
from game.formats.validation import validate


def read_layout(
    tree: Mapping, library: Library, problems: Problems, track: Mapping | None = None
) -> Layout[Any] | None:
    """The map in `tree`, with the looks that a `track` on it adds."""
    name = chosen(tree, "layout", LAYOUTS, problems)
    tree = with_full_image_ids(tree, library)
    file = validate(LAYOUTS[name].map_model, tree, problems) if name else None
    if name is None or file is None:
        return None
    layout = LAYOUTS[name](file)
    layout.check(problems)
    layout.dressing = read_dressing(layout, tree, track, library, problems)
    for image, place in (*layout.images(), *layout.dressing.images()):
        check_image(library, image, place, problems)
    return layout


def place_tokens(
    placements: Iterable[Placement],
    layout: Layout[Any] | None,
    types: TokenTypes,
    problems: Problems,
) -> tuple[Token, ...]:
    """The sound tokens, each before its children. With no layout, types are still checked."""
    tokens: list[Token] = []
    names, expansion, children = Names(), Expansion(types), 0
    for placement in placements:
        if (id := types.id_placed(placement.type, placement.place())) != placement.type:
            placement = placement.model_copy(update={"type": id})
        template = expansion.placed(placement, problems)
        at = position_of(placement, layout, problems) if layout else None
        if template is None or layout is None or at is None:
            continue
        name = names.claim(placement.name or placement.type)
        family = list(_family(Token(placement, template, at), name, layout, problems))
        names.taken.update(str(token.placement.name) for token in family[1:])
        if (children := children + len(family) - 1) > limits.TOKENS:
            most = f"more than {limits.TOKENS} children, which is the limit"
            problems.error(placement.place(), f"the prefabs up to here have {most}; place fewer")
            break
        tokens += family
    return tuple(tokens)


def _family(token: Token, name: str, layout: Layout[Any], problems: Problems) -> Iterator[Token]:
    """The token, whose node has this name, and all below it that can stand where they must."""
    yield token
    frame, placed = layout.child_frame(layout), token.placement
    for child in token.template.children:
        # A game may be played on several layouts, whose offsets differ.
        unfit = Problems()
        validate(frame.offset_model, {"at": child.at}, unfit)
        full, offset = f"{name}/{child.name}", Pose(child.at, child.angle, child.side)
        if unfit:
            message = f'the child "{full}" has an "at" for another layout than "{layout.name}"'
            problems.error(placed.place("type"), f"{message}; override it here")
            continue
        pose = frame.place(Pose(token.at, placed.angle, placed.side), offset)
        if pose.at is None or layout.off_board(pose.at):
            message = f'the child "{full}" would be off the board; move or turn its parent'
            problems.error(placed.place("at"), message)
            continue
        own = placed.model_copy(update={"type": child.type, "name": full, **pose._asdict()})
        yield from _family(
            Token(own, child.template, pose.at, name, offset), full, layout, problems
        )


def with_course_scripts(track: Track, library: Library, problems: Problems) -> Track:
    """The track, knowing the scripts of its banners and gates."""
    templates = {}
    for part, node in track.derived(course_of):
        if part.name and part.name != node.name:
            problems.error(part.place("name"), f'the name "{part.name}" is taken; use another')
        if part.script:
            script = find_script(part.script, part.place("script"), library, problems)
            # Read from the part's own keys, so that faults in its properties are located.
            written = Mapping(part.place())
            written.put("properties", part.written("properties"), part.place(), part.place())
            template = TokenType.model_validate(written)
            templates[node.name] = template.model_copy(update={"script": script})
    return replace(track, course_types=templates) if templates else track
