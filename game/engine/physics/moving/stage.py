"""Sorts a table's nodes into fixed things, areas, and groups that move as one."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.engine.geometry import Point, Rect
from game.engine.layouts.table import TableLayout
from game.engine.outline import Outline
from game.engine.physics.parts import OFF, Part
from game.engine.physics.polygons import balance, convex_pieces, depth
from game.engine.physics.shot import ContactKind
from game.engine.scene.nodes import Node
from game.formats.kinds.bodies import Body

# An arc's straight pieces are looked at this many at a time.
CLUSTER = 8
# A part swings through the fixed things that are no further than this from its hub.
MOUNT_MILLIMETRES = 1.0
_walls: WeakKeyDictionary[TableLayout, list["Cluster"]] = WeakKeyDictionary()


@dataclass(slots=True, eq=False)
class Shape:
    """A node's body, or a straight piece of a banner, where it is as the flick begins."""

    name: str
    kind: ContactKind
    outline: Outline
    bounce: float
    body: Body | None = None
    """None for a banner."""
    angle: float = 0
    depth: float = 0
    convex: bool = True


class Cluster(NamedTuple):
    """Fixed shapes in a box, by its middle and half its size."""

    x: float
    y: float
    wide: float
    high: float
    shapes: list[Shape]


@dataclass(slots=True, eq=False)
class Group:
    """A node that can move, with the nodes that are welded to it."""

    name: str
    at: Point
    angle: float
    body: Body
    part: Part | None
    """None if it is loose."""
    carrier: "Group | None"
    """The group that a part is mounted on, if not the table."""
    shapes: list[Shape] = field(default_factory=list)
    areas: list[Shape] = field(default_factory=list)
    mounts: set[str] = field(default_factory=set)
    """The fixed nodes and banners that it does not collide with."""
    origin: Point = (0, 0)
    """Its pivot, or its centre of mass."""
    mass: float = 0
    moment: float = 0
    """Needed only if it can turn."""
    reach: float = 0

    @property
    def motor(self) -> bool:
        return bool(self.body.motor)

    def weigh(self) -> None:
        if len(self.shapes) == 1 and not (self.part or self.body.spin or self.areas):
            self.mass, self.origin = self.body.mass, self.at
            self.reach = self.shapes[0].outline.reach
            return
        weights = [(s.body.mass, *balance(s.outline)) for s in self.shapes if s.body]
        self.mass = sum(mass for mass, _, _ in weights)
        if self.part and self.part.pivot:
            self.origin = self.part.pivot
        elif self.body.spin and self.mass:
            x, y = (sum(mass * at[axis] for mass, at, _ in weights) / self.mass for axis in (0, 1))
            self.origin = (x, y)
        else:
            self.origin = self.at
        self.moment = sum(m * (own + math.dist(at, self.origin) ** 2) for m, at, own in weights)
        self.reach = max((self.reach_of(s) for s in (*self.shapes, *self.areas)), default=1)

    def reach_of(self, shape: Shape) -> float:
        furthest = max(math.dist(point, self.origin) for point in shape.outline.points())
        return furthest + shape.outline.radius


class Stage:
    """Nothing in it changes during a flick, so any number of flicks can start from it."""

    def __init__(
        self, layout: TableLayout, nodes: Iterable[Node], as_banners: Collection[str] = ()
    ) -> None:
        self.size = layout.map.size
        self.fixed = list(_banners(layout))
        self.areas: list[Shape] = []
        """All of them, in the scene's order, whether they are carried or not."""
        self.groups: list[Group] = []
        named = {node.name: node for node in nodes}
        group_of: dict[str | None, Group | None] = {}
        for node in named.values():
            group = group_of[node.name] = group_of.get(node.parent)
            if (body := node.template.body) is None or node.at is None or node.props.get(OFF):
                continue
            if body.moves and ((part := Part.of(node)) or group is None):
                group = Group(node.name, node.at, node.angle, body, part, group)
                group_of[node.name] = group
                self.groups.append(group)
            self._add(node, body, group, node.name in as_banners and not body.mass)
        for group in self.groups:
            group.weigh()
            if group.part and not group.part.motor:
                group.mounts = self._mounts(group, named)

    def _add(self, node: Node, body: Body, group: Group | None, banner: bool) -> None:
        outline = Outline.of(body, node.at, node.angle)
        kind: ContactKind = "sensor" if body.sensor else "banner" if banner else "body"
        shape = Shape(node.name, kind, outline, body.bounce, body, node.angle, depth(outline))
        if body.shape == "polygon":
            shape.convex = len(convex_pieces(body.points)) == 1
        if body.sensor:
            self.areas.append(shape)
        if group:
            (group.areas if body.sensor else group.shapes).append(shape)
        elif not body.sensor:
            self.fixed.append(Cluster(*outline.at, outline.wide, outline.high, [shape]))

    def _mounts(self, group: Group, nodes: Mapping[str, Node]) -> set[str]:
        """What is at a hinge's pin, and the fixed nodes of the part's own prefab."""
        own, mounts = group.shapes[0].outline, set()
        hub = max(0, -own.distance(group.origin)) + MOUNT_MILLIMETRES
        family = _topmost(group.name, nodes)
        for cluster in self.fixed:
            if math.dist(cluster[:2], group.origin) > cluster.wide + cluster.high + group.reach:
                continue
            for shape in cluster.shapes:
                at_pin = group.body.slide is None and shape.outline.distance(group.origin) < hub
                if at_pin or (shape.body and _topmost(shape.name, nodes) == family):
                    mounts.add(shape.name)
        return mounts


def _topmost(name: str, nodes: Mapping[str, Node]) -> str:
    while name in nodes and (parent := nodes[name].parent) is not None:
        name = parent
    return name


def _banners(layout: TableLayout) -> list[Cluster]:
    if layout not in _walls:
        clusters = _walls[layout] = []
        for name, banner in zip(layout.banner_names, layout.map.banners, strict=True):
            points = banner.points()
            kind: ContactKind = "rail" if banner.rail else "banner"
            for first in range(0, len(points) - 1, CLUSTER):
                line = points[first : first + CLUSTER + 1]
                box = Rect.enclosing(line)
                shapes = [
                    Shape(name, kind, Outline.line(*s), banner.bounce) for s in pairwise(line)
                ]
                clusters.append(Cluster(*box.centre, box.width / 2, box.height / 2, shapes))
    return _walls[layout]
