"""Seeded tables in a closed ring of banners, on which nothing overlaps at the start."""

from itertools import pairwise

from game.api import Chance, Scene, geometry
from game.api.table import Outline, Part
from tests.engine.physics.tables import node, outline, table

CORNERS = [(150, 150), (650, 150), (650, 650), (150, 650)]
PASSIVE = ("post", "crate", "tumbler", "wheel", "rock", "star", "door", "slider", "patch")
POWERED = ("bumper", "gate", "windmill", "wiper", "piston", "belt", "magnet", "turntable")


def random_table(seed, kinds, tokens=9):
    chance, banners = Chance(seed), []
    for index, (start, end) in enumerate(pairwise([*CORNERS, CORNERS[0]])):
        banner = {"from": start, "to": end, "bounce": chance.uniform(), "rail": index == 0}
        if chance.below(2):
            middle = geometry.between(start, end, 0.5)
            banner["through"] = geometry.towards(middle, 90 * index - 90, chance.uniform(5, 140))
        banners.append(banner)
    layout, scene = table(banners=banners), Scene()
    wanted = [None] * 4 + [chance.choice(kinds) for _ in range(tokens)]
    taken = list(layout.banner_outlines)
    for index, kind in enumerate(wanted):
        for _ in range(20):
            at = (chance.uniform(170, 630), chance.uniform(170, 630))
            body = _body(kind, chance) if kind else {}
            piece = node(f"{kind or 'car'}{index}", at, chance.uniform(0, 360), **body)
            if body.get("sensor") or not outline(piece).first_within(taken, 1):
                taken += [] if body.get("sensor") else [outline(piece)]
                scene.add(piece)
                break
    return layout, scene


def _body(kind, chance):
    def box(length, width):
        size = (chance.uniform(length / 2, length), chance.uniform(width / 4, width))
        return {"shape": "box", "size": size}

    star = [geometry.towards((5, 0), 45 * i, chance.uniform(12, 45)) for i in range(8)]
    solid = {"bounce": chance.choice([0, 0.5, 0.9, 1])}
    heavy = {**solid, "mass": chance.choice([0.05, 0.3, 1, 3, 50])}
    door = {**box(120, 16), **heavy, "hinge": (-28, 0), "swing": chance.choice([None, (-70, 90)])}
    motor = {**solid, "motor": chance.choice([-40, 90, 300, -1500])}
    sensor = {"sensor": True, "diameter": chance.uniform(80, 300)}
    force = chance.choice([-2500, 1000, 2500, 20_000])
    return {
        "post": {**solid, "diameter": chance.uniform(4, 60)},
        "crate": {**box(60, 50), **heavy},
        "tumbler": {**box(90, 40), **heavy, "spin": True},
        "wheel": {**heavy, "diameter": chance.uniform(10, 60), "spin": True},
        "rock": {**solid, "shape": "polygon", "points": star},
        "star": {**heavy, "shape": "polygon", "points": star, "spin": True},
        "door": door,
        "slider": {**box(60, 50), **heavy, "slide": (-40, 80)},
        "patch": {**sensor, "friction": chance.choice([0.3, 3])},
        "bumper": {"diameter": 50, "bounce": chance.choice([1.3, 2])},
        "gate": {**door, "spring": chance.choice([0.3, 1, 10])},
        "windmill": {**box(200, 20), **motor},
        "wiper": {**box(120, 20), **motor, "hinge": (-25, 0), "swing": (-60, 60)},
        "piston": {**box(60, 60), **motor, "slide": (0, 90)},
        "belt": {**box(300, 160), "sensor": True, "push": force},
        "magnet": {**sensor, "pull": force},
        "turntable": {**sensor, **motor, "push": force},
        "ramp": {**box(60, 80), "sensor": True, "launch": chance.uniform(20, 300)},
    }[kind]


def overlaps(layout, scene, slack=0.05):
    """Of loose things with anything solid."""
    solids = [n for n in scene if n.at and not n.template.body.sensor]
    sides = (side for banner in layout.map.banners for side in pairwise(banner.points()))
    walls, found = [("banner", Outline.line(*side)) for side in sides], []
    for piece in (n for n in solids if n.template.body.mass and not Part.of(n)):
        others = [(n.name, outline(n)) for n in solids if n is not piece]
        others += walls
        own = outline(piece)
        found += [(piece.name, name) for name, other in others if own.within(other, -slack)]
    return found
