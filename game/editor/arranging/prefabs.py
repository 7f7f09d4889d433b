"""Makes a token type of the track's own from the tokens that are selected."""

import re
from typing import Any

from game.editor.board.things import Thing, Things
from game.editor.text.changes import Put
from game.engine.geometry import Rect
from game.engine.scene.frames import Pose
from game.formats.model import folded

# What a child has in its parent's frame instead.
PLACING = ("at", "angle", "side", "name")


def prefab_of(things: Things, tokens: list[Thing], name: str) -> Put:
    """The tokens must be sound. The type's id is the last step of the path."""
    layout, nodes = things.layout, [thing.node for thing in tokens if thing.node]
    if things.route:
        middle = min(node.at for node in nodes)
    else:
        middle = things.surface.position(Rect.enclosing([t.points[0] for t in tokens]).centre)
    frame, children = layout.child_frame(layout), []
    for thing, node in zip(tokens, nodes, strict=True):
        offset = frame.offset_of(Pose(middle), Pose(node.at, node.angle, node.side))
        at = [round(part, 1) for part in offset.at] if isinstance(offset.at, tuple) else offset.at
        pose = {"angle": offset.angle % 360, "side": offset.side}
        child: dict[str, Any] = {"type": thing.part("type"), "at": at}
        child |= {key: value for key, value in pose.items() if value}
        child |= {k: v for k, v in thing.value.items() if folded(k) not in (*PLACING, "type")}
        traits = dict(thing.part("traits") or {})
        if things.route and isinstance(to := traits.pop("leads_to", None), int):
            child["traits"] = {**traits, "leads_by": to - node.at}  # so that it leads anywhere
        children.append(child)
    return Put(("token_types", _free_id(things, name)), {"name": name, "children": children})


def _free_id(things: Things, name: str) -> str:
    stem = re.sub(r"^[^a-z]+", "", "-".join(re.findall("[a-z0-9]+", name.lower()))) or "prefab"
    ids = (stem if n == 1 else f"{stem}-{n}" for n in range(1, len(things.types.templates) + 9))
    free = (id for id in ids if id not in things.types.templates)
    return next(id for id in free if things.draft.value(("token_types", id)) is None)
