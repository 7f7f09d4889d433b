"""The settings of a token's body, or of one child of a prefab. Each overrides its type's."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic_core import to_jsonable_python

from game.editor.board.members import Member, members_of
from game.editor.fields import Field, fields_of
from game.editor.panels.controls import Setting
from game.editor.text.changes import Change, Steps
from game.editor.workbench import Workbench
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.table import TableLayout
from game.formats.kinds.bodies import Body
from game.formats.kinds.tokens import Placement
from game.words import tr

# The keys that give a part its character. Those that its type sets are listed first.
MOTION = ("motor", "push", "pull", "launch", "swing", "slide", "spring", "hinge", "spin")
STEPS = {"mass": 0.1, "friction": 0.25, "spring": 0.25, "push": 100, "pull": 100, "diameter": 5}


def tuning_of(bench: Workbench, member: Member) -> Iterator[Setting]:
    if len(members := members_of(member.thing)) > 1:
        about = tr("Which of the prefab's parts these settings are for. Or click it on the board.")
        choices = {each.label: each.names for each in members}
        field = Field("part", tr("Part"), "choice", about, choices=choices)
        yield Setting("part", field, member.names, partial(setattr, bench, "part"))
    if isinstance(bench.things.layout, TableLayout) and (body := member.node.template.body):
        yield from _of_body(bench, member, body)
    if member.names:
        yield from _of_offset(bench, member)


def _of_body(bench: Workbench, member: Member, body: Body) -> Iterator[Setting]:
    assert member.thing.node is not None
    kind = member.inherited(bench.things.types.templates[member.thing.node.type])
    plain, fields = Body(), fields_of(Body, TableLayout)
    inherited = (kind and kind.template.body) or plain

    def put(key: str, value: Any) -> None:
        changes: list[Change] = []
        if value == "polygon" and not body.points:
            x, y = (half / 2 for half in body.extent)
            changes = member.changes(("body", "points"), [[x, y], [-x, y], [-x, -y], [x, -y]])
        elif kind and kind.template.body and value == to_jsonable_python(getattr(inherited, key)):
            value = None
        bench.change([*changes, *member.changes(("body", key), value)], bench.selected)

    first = [key for key in MOTION if getattr(inherited, key) != getattr(plain, key)]
    for key in dict.fromkeys([*first, "shape", *fields]):
        if _matters(key, body):
            field = replace(fields[key], step=STEPS.get(key))
            field = replace(field, kind="pair") if field.kind == "position" else field
            value = to_jsonable_python(getattr(body, key))
            yield Setting(f"body-{key}", field, value, partial(put, key))


def _matters(key: str, body: Body) -> bool:
    """A key that would change nothing in this body is left out, unless it has a value."""
    outline = {"diameter": "disc", "size": "box", "points": "polygon"}
    if key in outline:
        return body.shape == outline[key]
    needs = {
        "spin": body.mass and not (body.hinge or body.slide or body.motor),
        "hinge": body.moves and not body.slide,
        "swing": (body.hinge or body.motor) and not body.slide,
        "slide": body.moves and not body.hinge,
        "spring": body.mass and (body.hinge or body.slide) and not body.motor,
        **dict.fromkeys(("mass", "bounce"), not body.sensor),
        **dict.fromkeys(("push", "pull", "launch"), body.sensor),
    }
    return bool(needs.get(key, True) or (key in MOTION and getattr(body, key)))


def _of_offset(bench: Workbench, member: Member) -> Iterator[Setting]:
    layout, offset = bench.things.layout, member.node.offset
    assert offset is not None

    def put(keys: Steps, value: Any) -> None:
        bench.change(member.changes(keys, value), bench.selected)

    at = fields_of(layout.child_frame.offset_model, type(layout))["at"]
    at = replace(at, title=tr("Offset"), kind="number" if isinstance(offset.at, int) else "pair")
    yield Setting("offset", at, to_jsonable_python(offset.at), partial(put, ("at",)))
    turn = "side" if isinstance(layout, HexLayout) else "angle"
    if offset.side or isinstance(layout, TableLayout):
        field = fields_of(Placement, type(layout))[turn]
        yield Setting(f"part-{turn}", field, getattr(offset, turn), partial(put, (turn,)))
