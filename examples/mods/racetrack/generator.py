"""Proposes a ring road for `hairpin generate racetrack`. Hairpin checks it and races it."""

from game.api import Brief, Chance, Generator, Point, Proposal, geometry

SIZES = {"short": (640, 440), "medium": (900, 580), "long": (1200, 760)}
WIDTHS = {"low": 150, "medium": 130, "high": 110}
CORNERS, MARGIN = 12, 30


def propose(brief: Brief, chance: Chance) -> Proposal:
    size, grid = SIZES[brief.length], brief.rules.grid

    def at(angle: float, inward: float) -> Point:
        """Midway between the paper's lines, so that no wall runs through a place to stand."""
        towards = geometry.towards((0, 0), angle, 1)
        x, y = (s / 2 + t * (s / 2 - MARGIN - inward) for s, t in zip(size, towards, strict=True))
        return x // grid * grid + grid / 2, y // grid * grid + grid / 2

    dents = [0, *(chance.uniform(0, size[1] / 8) for _ in range(CORNERS - 1))]
    spokes = [(-90 + 360 * corner / CORNERS, dent) for corner, dent in enumerate(dents)]
    outer = [at(angle, dent) for angle, dent in spokes]
    inner = [at(angle, dent + WIDTHS[brief.difficulty]) for angle, dent in spokes]
    walls = [
        {"from": ring[n - 1], "to": ring[n]} for ring in (outer, inner) for n in range(CORNERS)
    ]
    start, *gates = ({"from": outer[n], "to": inner[n]} for n in range(0, CORNERS, 3))
    places = [geometry.between(outer[n], inner[n], 0.6) for n in range(2, CORNERS - 1)]
    chance.shuffle(places)
    tokens = zip([*brief.tokens, "ink-blot"], places, strict=False)
    return Proposal(
        "Ring",
        {
            "map": {"layout": "table", "size": size, "surface": "#fffdf6", "banners": walls},
            "start": start,
            "gates": gates,
            "tokens": [{"type": type, "at": place} for type, place in tokens],
        },
    )


GENERATOR = Generator(propose=propose, candidates=2, games=2)
