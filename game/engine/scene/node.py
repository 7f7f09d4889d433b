"""One thing that stands on the board."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from game.engine.copying import copy_plain, field_names
from game.engine.scene.frames import Pose
from game.formats.kinds.tokens import Position, Side, TokenType

_POSE = frozenset(("at", "angle", "side", "parent"))


class Tree(Protocol):
    def _moved(self, node: "Node") -> None: ...


class _InTree:
    __slots__ = ("_tree",)
    _tree: Tree


@dataclass(slots=True)
class Node(_InTree):
    """An instance of a token type. All that changes in play is in its own fields."""

    name: str
    type: str
    template: TokenType
    at: Position = None
    """On the board, whatever its parent. None off it."""
    angle: float = 0
    side: Side | None = None
    parent: str | None = None
    props: dict[str, Any] = field(default_factory=dict)
    offset: Pose | None = None
    """In its parent's frame. The scene keeps it true."""

    @property
    def title(self) -> str:
        return self.template.name or self.type.replace("-", " ").capitalize()

    def trait(self, name: str, default: Any = None) -> Any:
        return self.template.traits.get(name, default)

    def copy(self) -> "Node":
        return Node(
            self.name,
            self.type,
            self.template,
            self.at,
            self.angle,
            self.side,
            self.parent,
            copy_plain(self.props) if self.props else {},
            self.offset,
        )


class _Guarded(Node):
    """A node whose assignments are watched. Only those that need it take this slower class."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and _values(self) == _values(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return Node, _values(self.copy())


class _Linked(_Guarded):
    __slots__ = ()

    def __setattr__(self, key: str, value: Any) -> None:
        object.__setattr__(self, key, value)
        # One that `dataclasses.replace` made has this class, but no tree.
        if key in _POSE and (tree := getattr(self, "_tree", None)) is not None:
            tree._moved(self)


class _Fixed(_Guarded):
    __slots__ = ()

    def __setattr__(self, key: str, value: Any) -> None:
        if hasattr(self, key):
            raise AttributeError(f'"{self.name}" is part of the course; its {key} cannot change')
        object.__setattr__(self, key, value)


def link(node: Node, tree: Tree) -> None:
    """From now on, tell the tree whenever this parent or child is moved."""
    object.__setattr__(node, "_tree", tree)
    node.__class__ = _Linked


def fixed(node: Node) -> Node:
    """From now on, refuse to change this node."""
    node.__class__ = _Fixed
    return node


def pose_of(node: Node) -> Pose:
    return Pose(node.at, node.angle, node.side)


def put(node: Node, pose: Pose) -> None:
    """Move a node without telling its tree."""
    object.__setattr__(node, "at", pose.at)
    object.__setattr__(node, "angle", pose.angle)
    object.__setattr__(node, "side", pose.side)


def _values(node: Node) -> tuple[Any, ...]:
    return tuple(getattr(node, name) for name in field_names(Node))
