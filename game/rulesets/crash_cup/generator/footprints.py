"""How much room a token type takes, and how it acts on a car, read from its bodies."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.api import Body, Brief, ImpossibleBrief, Point, TokenType, geometry, listed

# Of a token with neither a body nor a size.
PLAIN_SIDE = 30.0
# A token that stands still and is larger than this is a building: nothing to drive at.
BUILDING = 110.0


@dataclass(frozen=True)
class Footprint:
    type: str
    noun: str
    ahead: float
    aside: float
    """Half its length and half its width, with all that it can sweep."""
    reach: float
    bodies: tuple[Body, ...]
    power_up: bool

    @classmethod
    def of(cls, type: str, kind: TokenType) -> "Footprint":
        parts = list(_parts(kind, (0, 0), 0))
        rim = [point for part in parts for point in _rim(*part)] or [(PLAIN_SIDE / 2,) * 2]
        return cls(
            type,
            (kind.name or type).lower(),
            max(abs(x) for x, _ in rim),
            max(abs(y) for _, y in rim),
            max(math.hypot(*point) for point in rim),
            tuple(part.body for part, _, _ in parts if part.body),
            bool(kind.traits.get("power_up")),
        )

    @property
    def solid(self) -> bool:
        return any(not body.sensor for body in self.bodies)

    @property
    def solid_to_its_rim(self) -> bool:
        """Not so a magnet, whose field a car drives over."""
        return self.solid and not self.bodies[0].sensor

    @property
    def suits_open_floor(self) -> bool:
        """A door with no wall beside it looks lost, and so does a piece of a brook."""
        strip = any(b.sensor and b.shape == "box" and not b.push for b in self.bodies)
        leaf = len(self.bodies) == 1 or self.gives_way
        return not (strip or self.is_building or (leaf and any(b.swing for b in self.bodies)))

    @property
    def acts(self) -> bool:
        """It does something to a car. A gem that only a challenge counts does not."""
        return self.solid or any(
            b.push or b.pull or b.launch or b.friction != 1 for b in self.bodies
        )

    @property
    def gives_way(self) -> bool:
        """A car can push through all of it."""
        return all(body.sensor or (body.mass and not body.motor) for body in self.bodies)

    @property
    def driven(self) -> bool:
        return any(body.motor for body in self.bodies)

    @property
    def swings(self) -> bool:
        """It is one leaf on a hinge, as a gate is."""
        return len(self.bodies) == 1 and bool(self.bodies[0].swing) and not self.driven

    @property
    def throws(self) -> float:
        """How far a car flies from it."""
        return max((body.launch for body in self.bodies), default=0)

    @property
    def pushes(self) -> bool:
        return any(body.push for body in self.bodies)

    @property
    def hinders(self) -> bool:
        """It lies across the way, and slows a car that goes through."""
        slows = any(b.swing or (b.sensor and b.friction > 1) for b in self.bodies)
        return slows and self.gives_way and not (self.throws or self.swings)

    @property
    def is_building(self) -> bool:
        return self.solid and self.reach > BUILDING and len(self.bodies) == 1 and not self.driven

    @property
    def is_striking(self) -> bool:
        """It fills the space that it takes, as a lone flipper does not."""
        return len(self.bodies) > 1 or any(not body.swing for body in self.bodies)

    def placed(self, at: Point, angle: float) -> dict[str, Any]:
        is_round = len(self.bodies) == 1 and self.bodies[0].shape == "disc"
        turned = None if is_round else round(angle) % 360 or None
        return {"type": self.type, "at": (round(at[0]), round(at[1])), "angle": turned}


def footprints(brief: Brief) -> dict[str, Footprint]:
    """Of the types that may be placed."""
    types = brief.token_types.items()
    return {id: Footprint.of(id, kind) for id, kind in types if kind.placeable}


def require_room(brief: Brief, room: int, where: str, instead: str = "") -> None:
    if len(brief.tokens) > room:
        raise ImpossibleBrief(
            f"{where} has room for {room} token types, not {len(brief.tokens)}; "
            f"ask for fewer{instead}"
        )


def featuring(prints: list[Footprint]) -> str:
    """For a description."""
    nouns = list(dict.fromkeys(each.noun for each in prints if not each.power_up))
    return f" Look out for the {listed(nouns[:4])}." if nouns else ""


def _parts(kind: TokenType, at: Point, angle: float) -> Iterator[tuple[TokenType, Point, float]]:
    yield kind, at, angle
    for child in kind.children:
        yield from _parts(
            child.template, _placed(child.at or (0, 0), at, angle), angle + child.angle
        )


def _placed(point: Point, origin: Point, angle: float) -> Point:
    return geometry.towards(geometry.towards(origin, angle, point[0]), angle + 90, point[1])


def _rim(kind: TokenType, at: Point, angle: float) -> list[Point]:
    body, size = kind.body, kind.look.size
    if not (extent := body.extent if body else size):
        return []
    length, width = extent[0] / 2, extent[1] / 2
    corners = [(x * length, y * width) for x in (-1, 1) for y in (-1, 1)]
    if body and body.slide:
        corners = [(x + shift, y) for x, y in corners for shift in body.slide]
    elif body and (body.shape == "disc" or body.motor or (body.hinge and not body.swing)):
        pin = body.hinge or (0, 0)
        tips = body.points or ([(length, 0)] if body.shape == "disc" else corners)
        radius = max(math.dist(pin, tip) for tip in tips)
        turns = [*range(0, 360, 30)] if not body.swing else [0, sum(body.swing) / 2, *body.swing]
        swept = [geometry.towards(pin, turn, radius) for turn in turns]
        corners = [*swept, *corners] if body.swing else swept
    return [_placed(corner, at, angle) for corner in corners]
