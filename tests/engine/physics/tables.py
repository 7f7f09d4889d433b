"""Small tables to flick on."""

from itertools import pairwise

from game.api import Body, Node, TokenType
from game.api.table import Outline, TableLayout, Tabletop
from game.engine.layouts.table import TableMap

CAR = {"diameter": 30, "mass": 1, "bounce": 0.92}
SQUARE = [(100, 100), (700, 100), (700, 700), (100, 700)]


def table(corners=(), size=(800, 800), banners=()):
    ring = [{"from": a, "to": b} for a, b in pairwise([*corners, *corners[:1]])]
    return TableLayout(TableMap(layout="table", size=size, banners=[*ring, *banners]))


def node(name, at, angle=0, parent=None, **body):
    return Node(name, name, TokenType(body=Body(**(body or CAR))), at, angle, parent=parent)


def outline(piece):
    return Outline.of(piece.template.body, piece.at, piece.angle)


def flick(nodes, distance, angle=0, banners=(), **options):
    """Flicks the node called "car" on a wide, open table."""
    layout = table(size=(4000, 4000), banners=banners)
    return Tabletop(layout, nodes, **options).flick("car", angle, distance)
