"""A placed token and its children, each with the place in the file where it is overridden."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.editor.board.things import Thing
from game.editor.text.changes import Add, Change, Put, Remove, Steps, value_at
from game.engine.scene.nodes import Node
from game.formats.kinds.tokens import Child, TokenType
from game.formats.model import folded


class Member(NamedTuple):
    thing: Thing
    node: Node
    names: tuple[str, ...]
    """From the placed token down to this child. Empty for the token itself."""

    @property
    def label(self) -> str:
        return "/".join(self.names) or self.thing.title

    def inherited(self, kind: TokenType) -> Child | None:
        """It, as its token's type has it with no override. None if the placement added it."""
        found: Child | None = Child(name="", type="", at=None, template=kind)
        for name in self.names:
            found = found and next((c for c in found.template.children if c.name == name), None)
        return found

    def changes(self, keys: Steps, value: Any) -> list[Change]:
        """That override one value. None drops the override, and what that leaves empty."""
        path: Steps = ()
        first: list[Change] = []
        for name in self.names:
            listed = value_at(self.thing.value, (*path, "children"))
            step: str | int = name
            if isinstance(listed, list):
                names = [folded(value_at(c, ("name",)) or value_at(c, ("type",))) for c in listed]
                step = names.index(folded(name)) if folded(name) in names else len(listed)
                if step == len(listed):
                    first.append(Add((*self.thing.path, *path, "children"), {"name": name}))
            path = (*path, "children", step)
        path = (*path, *keys)
        if value is not None:
            return [*first, Put((*self.thing.path, *path), value)]
        if value_at(self.thing.value, path) is None:
            return []
        while len(path) > 1 and len(value_at(self.thing.value, path[:-1])) == 1:
            path = path[:-1]
        return [Remove((*self.thing.path, *path))]


def members_of(thing: Thing) -> list[Member]:
    return list(_members(thing)) if thing.node else []


def _members(thing: Thing) -> Iterator[Member]:
    root = thing.family[0][0].name
    for node, _ in thing.family:
        yield Member(thing, node, tuple(node.name.removeprefix(root).split("/")[1:]))


def liveliest(members: list[Member]) -> Member:
    """The one that an author most likely wants to tune."""

    def rank(member: Member) -> tuple[bool, bool]:
        body = member.node.template.body
        acts = body and (body.moves or body.push or body.pull or body.launch)
        return bool(acts), body is not None

    return max(members, key=rank)
