"""A tree of named nodes: all that stands on the board."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BeforeValidator

from game.engine.copying import copy_plain
from game.formats.tokens import Side, TokenType

# A square's number, a point or a hex, as the layout has it; None off the board.
Position = Annotated[Any, BeforeValidator(lambda at: tuple(at) if isinstance(at, list) else at)]


@dataclass(slots=True)
class Node:
    """An instance of a token type. All that changes in play is in its own fields."""

    name: str
    type: str
    template: TokenType
    at: Position = None
    angle: float = 0
    side: Side | None = None
    parent: str | None = None
    props: dict[str, Any] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.template.name or self.type.replace("-", " ").capitalize()

    def trait(self, name: str, default: Any = None) -> Any:
        return self.template.traits.get(name, default)

    def copy(self) -> "Node":
        props = copy_plain(self.props) if self.props else {}
        return Node(
            self.name, self.type, self.template, self.at, self.angle, self.side, self.parent, props
        )


@dataclass(slots=True)
class Scene:
    """Nodes are held flat and name their parents, which keeps look-ups and copies cheap."""

    nodes: dict[str, Node] = field(default_factory=dict)
    props: dict[str, Any] = field(default_factory=dict)
    """Like a node's, for the scene as a whole."""

    def __getitem__(self, name: str) -> Node:
        return self.nodes[name]

    def __contains__(self, name: str) -> bool:
        return name in self.nodes

    def __iter__(self) -> Iterator[Node]:
        return iter(self.nodes.values())

    def add(self, node: Node) -> Node:
        """Add the node. As in Godot, a name that is taken gets a number."""
        if node.parent is not None and node.parent not in self.nodes:
            raise KeyError(f'"{node.name}" has no parent "{node.parent}" in the scene')
        stem, number = node.name, 1
        while node.name in self.nodes:
            number += 1
            node.name = f"{stem}-{number}"
        self.nodes[node.name] = node
        return node

    def remove(self, name: str) -> None:
        """Remove the node and all below it."""
        for child in self.children(name):
            self.remove(child.name)
        del self.nodes[name]

    def children(self, name: str | None) -> list[Node]:
        return [node for node in self if node.parent == name]

    def lineage(self, name: str | None) -> Iterator[str]:
        """The name, then its parent's, and so on up."""
        while name is not None:
            yield name
            name = self.nodes[name].parent if name in self.nodes else None

    def with_trait(self, trait: str) -> list[Node]:
        return [node for node in self.nodes.values() if node.template.traits.get(trait)]

    def copy(self) -> "Scene":
        props = copy_plain(self.props) if self.props else {}
        return Scene({name: node.copy() for name, node in self.nodes.items()}, props)
