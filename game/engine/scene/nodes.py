"""A tree of named nodes: all that stands on the board."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple, cast

from game.engine.copying import copy_plain
from game.engine.scene.frames import Frame, Pose
from game.engine.scene.node import Node, fixed, link, pose_of, put
from game.formats.kinds.tokens import Position

__all__ = ["COURSE", "Node", "Position", "Scene", "Stage"]

COURSE = "course"
"""The key, in a scene's `props`, of the `props` of banners and gates."""
_NOTHING: Mapping[str, Any] = MappingProxyType({})


class Stage(NamedTuple):
    """What a scene takes from its track, and so never copies or saves."""

    frame: Frame
    course: Mapping[str, Node]
    """Banners and gates."""


class _Unsaved:
    _stage: Stage | None = None
    _below: Mapping[str, tuple[str, ...]] = _NOTHING
    """For each parent and each child, the children that follow it. Copies share it."""
    _unplaced: tuple[str, ...] = ()
    """Children that came before there was a stage to place them on."""


@dataclass
class Scene(_Unsaved):
    """Nodes are held flat and name their parents, which keeps look-ups and copies cheap.

    Banners and gates are found by name and by `course`, but are not among the `nodes`.
    """

    nodes: dict[str, Node] = field(default_factory=dict)
    props: dict[str, Any] = field(default_factory=dict)
    """Like a node's, for the scene as a whole."""

    def __getitem__(self, name: str) -> Node:
        try:
            return self.nodes[name]
        except KeyError:
            if name not in self:
                raise
        node = self._course[name].copy()
        node.props = self.props.get(COURSE, _NOTHING).get(name, _NOTHING)
        return fixed(node)

    def __contains__(self, name: str) -> bool:
        return name in self.nodes or name in self._course

    def __iter__(self) -> Iterator[Node]:
        return iter(self.nodes.values())

    def add(self, node: Node) -> Node:
        """Add the node, and a prefab's children. As in Godot, a taken name gets a number."""
        self._insert(node)
        for child in node.template.children:
            offset = Pose(child.at, child.angle, child.side)
            name = f"{node.name}/{child.name}"
            self.add(Node(name, child.type, child.template, parent=node.name, offset=offset))
        return node

    def remove(self, name: str) -> None:
        """Remove the node and all below it."""
        if name not in self.nodes and name in self:
            raise ValueError(f'"{name}" is part of the course; it cannot be removed')
        for child in self.children(name):
            self.remove(child.name)
        del self.nodes[name]
        if name in self._below:
            self._below = {key: names for key, names in self._below.items() if key != name}

    def children(self, name: str | None) -> list[Node]:
        return [node for node in self if node.parent == name]

    def lineage(self, name: str | None) -> Iterator[str]:
        """The name, then its parent's, and so on up."""
        while name is not None:
            yield name
            name = self.nodes[name].parent if name in self.nodes else None

    def with_trait(self, trait: str) -> list[Node]:
        return [node for node in self.nodes.values() if node.template.traits.get(trait)]

    def course(self) -> list[Node]:
        """The banners and gates. They never move."""
        return [self[name] for name in self._course if name not in self.nodes]

    def copy(self) -> "Scene":
        twin = object.__new__(Scene)
        twin.nodes = nodes = {name: node.copy() for name, node in self.nodes.items()}
        twin.props = copy_plain(self.props) if self.props else {}
        twin._stage = self._stage
        if self._below:
            twin._below, twin._unplaced = self._below, self._unplaced
            for name in self._below.keys() & nodes.keys():
                link(nodes[name], twin)
        return twin

    def __deepcopy__(self, memo: object) -> "Scene":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Scene, (self.nodes, self.props)

    def _set_on(self, stage: Stage) -> None:
        """Give it its track's part, which a scene that was read from a file lacks."""
        below: dict[str, tuple[str, ...]] = {}
        for node in self.nodes.values():
            if node.offset and node.parent in self.nodes:
                below.setdefault(node.name, ())
                below[node.parent] = (*below.get(node.parent, ()), node.name)
        unplaced, self._stage, self._below, self._unplaced = self._unplaced, stage, below, ()
        for name in below:
            link(self.nodes[name], self)
        for child in filter(None, map(self.nodes.get, unplaced)):
            if child.parent in self.nodes and child.offset:
                self._follow(child, self.nodes[child.parent], stage.frame)
            elif child.parent in self.nodes:
                self._attach(child, settle=True)

    def _with_script(self, script: str) -> list[Node]:
        found = [node for node in self.nodes.values() if node.template.script == script]
        for name in self.props.get(COURSE, ()) if self._course else ():
            if name in self._course and self._course[name].template.script == script:
                found.append(self[name])
        return found

    @property
    def _course(self) -> Mapping[str, Node]:
        return self._stage.course if self._stage else _NOTHING

    def _insert(self, node: Node) -> None:
        if node.parent is not None and node.parent not in self.nodes:
            raise KeyError(f'"{node.name}" has no parent "{node.parent}" in the scene')
        stem, number = node.name, 1
        while node.name in self.nodes:
            number += 1
            node.name = f"{stem}-{number}"
        self.nodes[node.name] = node
        if node.parent is not None:
            self._attach(node, settle=True)

    def _attach(self, child: Node, *, settle: bool) -> None:
        """With `settle`, also work out its place from its offset, or its offset from its place."""
        parent = self.nodes[cast(str, child.parent)]
        others = (name for name in self._below.get(parent.name, ()) if name != child.name)
        self._below = {child.name: (), **self._below, parent.name: (*others, child.name)}
        link(parent, self)
        link(child, self)
        if self._stage is None:
            self._unplaced += (child.name,)
        elif settle and child.at is None and child.offset:
            self._follow(child, parent, self._stage.frame)
        elif settle:
            child.offset = _offset_of(child, parent, self._stage.frame)

    def _moved(self, node: Node) -> None:
        if self._stage is None or self.nodes.get(node.name) is not node:
            return
        if node.parent in self.nodes:
            if node.name not in self._below.get(node.parent, ()):
                self._attach(node, settle=False)
            node.offset = _offset_of(node, self.nodes[node.parent], self._stage.frame)
        else:
            node.offset = None
        self._carry(node, self._stage.frame)

    def _carry(self, parent: Node, frame: Frame) -> None:
        for name in self._below.get(parent.name, ()):
            if (child := self.nodes.get(name)) and child.parent == parent.name:
                self._follow(child, parent, frame)

    def _follow(self, child: Node, parent: Node, frame: Frame) -> None:
        if child.offset and child.offset.at is not None:
            gone = Pose(None, child.offset.angle, child.offset.side)
            put(child, gone if parent.at is None else frame.place(pose_of(parent), child.offset))
            self._carry(child, frame)


def _offset_of(child: Node, parent: Node, frame: Frame) -> Pose:
    """One with no `at` follows no more: the child was taken off, or put down, on its own."""
    if child.at is not None and parent.at is not None:
        return frame.offset_of(pose_of(parent), pose_of(child))
    waiting = child.at is None and parent.at is None and child.offset
    return waiting._replace(angle=child.angle, side=child.side) if waiting else Pose(None)
