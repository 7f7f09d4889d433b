"""What a script is attached to: a node, a track, or an entry in a game's file."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import BaseModel

from game.engine.rules.match import Match
from game.engine.rules.track import Track
from game.engine.scene.nodes import Node
from game.formats.kinds.games import Scripted
from game.formats.kinds.tokens import TokenType

# The key, in the `props` of a node or of the scene, of the properties that a script has changed.
CHANGED = "script"
_PARTS = ("game", "rules", "racers")


class Holder(NamedTuple):
    script: str
    entry: Any
    """The content that names the script and has its `properties`."""
    node: Node | None = None
    key: str = CHANGED

    def address(self, script: BaseModel) -> dict[str, Any]:
        """How to find it again, as JSON. A token may have left the scene by then."""
        if (node := self.node) is None:
            return {"key": self.key}
        at = list(node.at) if isinstance(node.at, tuple) else node.at
        values = script.model_dump(mode="json", warnings=False)
        return {"node": node.name, "type": node.type, "at": at, "values": values}


def holders_of(script: str, match: Match[Any]) -> Iterator[Holder]:
    yield from match.track.derived(fixed_holders).get(script, ())
    for node in match.state.scene._with_script(script):
        if node.name in match.state.scene:
            yield Holder(script, node.template, node)


def holder_from(script: str, match: Match[Any], address: dict[str, Any]) -> Holder | None:
    wanted = address.get("node", address.get("key"))
    for holder in holders_of(script, match):
        if (holder.node.name if holder.node else holder.key) == wanted:
            return holder
    if "node" not in address:
        return None
    template = match.track.token_types.get(address["type"]) or TokenType()
    at = tuple(address["at"]) if isinstance(address["at"], list) else address["at"]
    gone = Node(address["node"], address["type"], template, at, props={CHANGED: address["values"]})
    return Holder(script, template, gone)


def fixed_holders(track: Track) -> dict[str, list[Holder]]:
    """All but the nodes, by script."""
    found = {track.file.script: [Holder(track.file.script, track.file)]}
    for path, entry in entries_of(track).items():
        if entry.script:
            holder = Holder(entry.script, entry, key=f"{CHANGED} {path}")
            found.setdefault(entry.script, []).append(holder)
    return found


def entries_of(track: Track) -> dict[str, Scripted]:
    """By a path such as "rules/items/mine"."""
    found: dict[str, Scripted] = {}
    for part in _PARTS:
        _mapped(getattr(track, part), part, found.setdefault)
    return found


def with_entries(track: Track, change: Callable[[Scripted], Scripted]) -> Track:
    parts = {part: _mapped(getattr(track, part), part, lambda _, e: change(e)) for part in _PARTS}
    # A new track would lose all that has been derived from this one.
    same = all(parts[part] is getattr(track, part) for part in _PARTS)
    return track if same else replace(track, **parts)


def _mapped(value: Any, path: str, change: Callable[[str, Scripted], Scripted]) -> Any:
    """The very same value, unless an entry in it has changed."""
    if isinstance(value, Scripted):
        return change(path, value)
    if isinstance(value, BaseModel | dict):
        members: dict[Any, Any] = value if isinstance(value, dict) else vars(value)
    elif isinstance(value, list):
        members = dict(enumerate(value))
    else:
        return value
    changed = {
        key: new
        for key, old in members.items()
        if (new := _mapped(old, f"{path}/{key}", change)) is not old
    }
    if not changed:
        return value
    if isinstance(value, BaseModel):
        return value.model_copy(update=changed)
    return members | changed if isinstance(value, dict) else list((members | changed).values())
