"""Puts obstacles and special squares on a road. It knows token types only by their traits."""

import math
from collections import Counter
from itertools import cycle
from typing import Any, Literal

from game.api import Brief, Chance, ImpossibleBrief, PathLayout, Point, TokenType, geometry
from game.rulesets.grand_prix.generator.roadway import SQUARE, crossings, stands_alone

Role = Literal["obstacle", "ladder", "slide", "delay", "event", "other"]
FIRST_SQUARE = 3
SQUARES_FOR_EACH_OBSTACLE = {"low": 10, "medium": 7.5, "high": 5.5}
# What a road is about, besides its shape. A longer road repeats its list.
IDEAS: dict[str, tuple[tuple[Role, ...], ...]] = {
    "low": ((), ("ladder", "ladder"), ("ladder", "event"), ("event", "event")),
    "medium": ((), ("ladder", "slide"), ("event", "event", "event"), ("ladder", "delay")),
    "high": (("slide", "delay"), ("slide", "ladder", "slide"), ("event", "delay", "delay")),
}


def role_of(kind: TokenType) -> Role:
    traits: dict[str, Any] = kind.traits
    if traits.get("blocks"):
        return "obstacle"
    if steps := traits.get("leads_by"):
        return "ladder" if steps > 0 else "slide"
    return "event" if traits.get("deck") else "delay" if traits.get("misses") else "other"


def require_room(brief: Brief, squares: int) -> None:
    gap = brief.rules.obstacle_gap
    needs = {"obstacle": gap + 1, "ladder": 2, "slide": 2}
    needed = sum(needs.get(role_of(brief.token_types[id]), 1) for id in brief.tokens)
    if needed > squares - FIRST_SQUARE:
        raise ImpossibleBrief(
            f"these tokens need {needed} squares, and a {brief.length} road has room for "
            f"{squares - FIRST_SQUARE}; ask for fewer, or for a longer road"
        )


class Furnisher:
    def __init__(self, layout: PathLayout, brief: Brief, chance: Chance) -> None:
        self.layout, self.brief, self.chance = layout, brief, chance
        self.tokens: list[dict[str, Any]] = []
        self.roles: Counter[Role] = Counter()
        self._taken = {end for fork in layout.forks.values() for end in (fork.start, fork.end)}
        self._obstacles: list[int] = []
        self._links: list[tuple[Point, Point]] = []
        self._crossings = list(crossings(layout, range(4, 12), 4.6 * SQUARE))

    def furnish(self) -> bool:
        """False if something that was asked for found no place."""
        brief, squares = self.brief, self.layout.map.squares
        for fork in self.layout.forks:
            self._set_price(fork)
        roles = {id: role_of(brief.token_types[id]) for id in brief.tokens}
        for id in sorted(roles, key=lambda id: roles[id] == "obstacle"):
            if not self._place(id):
                return False
        for role in brief.pick("idea", IDEAS[brief.difficulty]) * max(1, round(squares / 36)):
            if extra := self._any(role):
                self._place(extra)
        wanted = round(squares / SQUARES_FOR_EACH_OBSTACLE[brief.difficulty])
        for _ in range(2 * wanted):
            if len(self._obstacles) < wanted and (extra := self._any("obstacle")):
                self._place(extra)
        self.tokens.sort(key=lambda token: token["at"])
        return True

    def _any(self, role: Role, *, small: bool = False) -> str | None:
        """One of the least used. Types with scripts come only when asked for: they need trust."""
        used = Counter(token["type"] for token in self.tokens)
        ids = [
            id
            for id, kind in self.brief.token_types.items()
            if role_of(kind) == role and kind.placeable and not (kind.script or kind.children)
            if not (small and _is_wide(kind))
        ]
        self.chance.shuffle(ids)
        return min(ids, key=used.__getitem__, default=None)

    def _set_price(self, fork: range) -> None:
        """Nowhere good to stop, so that it takes a high card to get through."""
        order: list[Role] = ["obstacle"]
        order += ["delay"] * max(1, self.brief.rules.obstacle_gap)
        for square, role in zip(fork[: max(self.brief.rules.cards) - 2], cycle(order)):
            if id := self._any(role, small=True):
                self._put(id, square)

    def _place(self, id: str) -> bool:
        kind = self.brief.token_types[id]
        role = role_of(kind)
        if role in ("ladder", "slide"):
            return self._link(id, role)
        free = [at for at in self._free() if role != "obstacle" or self._keeps_gap(at)]
        if _is_wide(kind):
            free = [at for at in free if stands_alone(self.layout, at)]
        if free:
            self._put(id, max(free, key=self._elbow_room))
        return bool(free)

    def _link(self, id: str, role: Role) -> bool:
        free = self._free()
        ways = [(c.first, c.last) for c in self._crossings]
        ways = [way for way in ways if set(way) <= set(free) and self._crosses_no_link(*way)]
        if not ways and id in self.brief.tokens:  # along the road, then
            ways = [(at, at + 4) for at in free if at + 4 in free]
        if not ways:
            return False
        first, last = max(ways, key=lambda way: self._elbow_room(way[role == "slide"]))
        start, end = (first, last) if role == "ladder" else (last, first)
        self._put(id, start, traits={"leads_to": end})
        self._taken.add(end)
        self._links.append((self.layout.point(start), self.layout.point(end)))
        return True

    def _crosses_no_link(self, first: int, last: int) -> bool:
        ends = self.layout.point(first), self.layout.point(last)
        points = [geometry.between(*ends, step / 6) for step in range(7)]
        return all(
            math.dist(point, geometry.nearest_on_segment(point, *link)) > SQUARE
            for link in self._links
            for point in points
        )

    def _put(self, id: str, square: int, **more: Any) -> None:
        role = role_of(self.brief.token_types[id])
        self.tokens.append({"type": id, "at": square, **more})
        self.roles[role] += 1
        self._taken.add(square)
        if role == "obstacle":
            self._obstacles.append(square)

    def _free(self) -> list[int]:
        return [at for at in range(FIRST_SQUARE, self.layout.map.squares) if at not in self._taken]

    def _keeps_gap(self, square: int) -> bool:
        return all(abs(square - at) > self.brief.rules.obstacle_gap for at in self._obstacles)

    def _elbow_room(self, square: int) -> float:
        """Spreads things along the road, but not by the ruler."""
        nearest = min(abs(square - at) for at in (0, *self._taken, self.layout.last))
        return min(nearest, 5) + self.chance.uniform(0, 2.5)


def _is_wide(kind: TokenType) -> bool:
    return max(kind.look.size or (0, 0)) > 1.3 * SQUARE
