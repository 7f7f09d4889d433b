"""The banners and gates that a map and a track describe, as nodes."""

from collections.abc import Container, Iterable, Iterator
from typing import Any, ClassVar, NamedTuple

from pydantic import Field

from game.engine.geometry import bearing, between
from game.engine.scene.frames import Board, Pose
from game.engine.scene.node import Node
from game.formats.kinds.tokens import TokenType
from game.formats.model import Model, Name, Value


class CoursePart(Model):
    """A banner or a gate. Under any key of a map or a track, alone or in a list, it is a node."""

    node_type: ClassVar[str] = "gate"
    name: Name | None = None
    """Its node's name in the scene."""
    script: str | None = None
    """A Python file, by its path from this file's folder or from the mod's."""
    properties: dict[str, Value] = Field(default_factory=dict)
    """Values for the script's properties."""

    def pose(self, board: Board) -> Pose:
        """Midway between its `from` and its `to`, and pointing from one to the other."""
        keys = {field.alias or name: name for name, field in type(self).model_fields.items()}
        start, end = (board.point(getattr(self, keys[key])) for key in ("from", "to"))
        angle = round(bearing(start, end), 9) % 360
        return Pose(board.position_at(between(start, end, 0.5)), angle)


class CourseNode(NamedTuple):
    part: CoursePart
    node: Node


def course_nodes(files: Iterable[Model], board: Board, taken: Container[str]) -> list[CourseNode]:
    """`taken` holds the tokens' names, which come first. Scripts are as the files have them."""
    found: dict[str, CourseNode] = {}
    plain = TokenType()
    for part, default in (each for file in files for each in _parts_of(file)):
        name = stem = part.name or default
        number = 1
        while name in taken or name in found:
            number += 1
            name = f"{stem}-{number}"
        template = plain
        if part.script:
            template = TokenType(script=part.script, properties=part.properties)
        found[name] = CourseNode(part, Node(name, part.node_type, template, *part.pose(board)))
    return list(found.values())


def _parts_of(file: Model) -> Iterator[tuple[CoursePart, str]]:
    """Each with the name that it has by default."""
    value: Any
    for key, value in file:
        if isinstance(value, CoursePart):
            yield value, f"{key}-line"
        elif isinstance(value, list) and value and isinstance(value[0], CoursePart):
            yield from ((part, f"{part.node_type}.{n}") for n, part in enumerate(value, 1))
