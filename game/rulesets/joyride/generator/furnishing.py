"""Puts tokens where they will matter. It knows token types only by their traits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal

from game.api import Brief, Chance, ImpossibleBrief, Side, TokenType
from game.api.hex import Hex, angle_of, covered, distance, neighbours, opposite, within
from game.rulesets.joyride.generator.roadway import Roadway, Section, shuffled

Role = Literal["beast", "barrier", "crates", "lava", "slick", "item", "trap", "other"]
Spot = tuple[Hex, Side]
# What a course is about, besides its shape. The seed picks one of these lists.
IDEAS: dict[str, tuple[tuple[Role, ...], ...]] = {
    "low": (("item", "item"), ("slick", "slick", "item"), ("item", "crates")),
    "medium": (
        ("slick", "slick", "item", "crates"),
        ("barrier", "barrier", "item"),
        ("lava", "lava", "item", "item"),
        ("beast", "item"),
    ),
    "high": (
        ("beast", "barrier", "barrier", "item", "slick"),
        ("lava", "lava", "lava", "crates", "item", "item"),
        ("trap", "trap", "barrier", "crates", "slick", "item"),
        ("beast", "lava", "lava", "item"),
    ),
}
MOST_TYPES = 12


def role_of(kind: TokenType) -> Role:
    traits = kind.traits
    if traits.get("beast"):
        return "beast"
    if traits.get("blocks"):
        return "crates" if traits.get("fragile") else "barrier"
    roles: dict[str, Role] = {
        "damages": "lava",
        "explodes": "trap",
        "slides": "slick",
        "gives_item": "item",
    }
    return next((role for trait, role in roles.items() if traits.get(trait)), "other")


def require_room(brief: Brief) -> None:
    beasts = [f'"{id}"' for id in brief.tokens if role_of(brief.token_types[id]) == "beast"]
    if len(beasts) > 1:
        raise ImpossibleBrief(
            f"{beasts[0]} and {beasts[1]} are both beasts, and a track can have only one; "
            "leave one out"
        )
    if len(brief.tokens) > MOST_TYPES:
        raise ImpossibleBrief(
            f"a lap has room for {MOST_TYPES} token types, not {len(brief.tokens)}; ask for fewer"
        )


class Furnisher:
    def __init__(
        self, roadway: Roadway, gates: Sequence[Section], brief: Brief, chance: Chance
    ) -> None:
        self.roadway, self.brief, self.chance = roadway, brief, chance
        self.tokens: list[dict[str, Any]] = []
        self.roles: Counter[Role] = Counter()
        self._posts = {post for gate in gates for post in gate.posts}
        self._taken = {at for line in (*gates, *roadway.ramps) for at in line.hexes}

    def furnish(self, price: Role) -> bool:
        """False if something that was asked for found no place."""
        roadway, brief = self.roadway, self.brief
        cut, idea = roadway.short_cut, brief.pick("idea", IDEAS[brief.difficulty])
        has_beast = "beast" in (*idea, *(role_of(brief.token_types[id]) for id in brief.tokens))
        for ramp in roadway.ramps:
            bar = ramp.ahead(1)
            if has_beast and price == "crates" and not (cut and ramp is cut.toll):
                # Right across, they would join the beast's island to the edge of the board.
                bar = replace(bar, hexes=bar.hexes[:-1])
            self._bar(bar, price)
        if cut and cut.toll not in roadway.ramps and not self._bar(cut.toll, price):
            return False
        if roadway.lanes:
            bait, other = roadway.lanes[:: self.chance.choice((1, -1))]
            self._line_up("item", [bait.ahead(n) for n in (-2, -1)])
            self._line_up("trap" if brief.difficulty == "high" else "slick", [other])
        used = {token["type"] for token in self.tokens}
        if not all(self._place(id) for id in brief.tokens if id not in used):
            return False
        # A second of each, but not of what may roam: there is no telling what a script does.
        for id, kind in ((id, brief.token_types[id]) for id in brief.tokens):
            if role_of(kind) != "beast" and not kind.script:
                self._place(id)
        for role in idea:
            if (usual := self._any(role)) and not (role == "beast" and self.roles[role]):
                self._place(usual)
        self.tokens.sort(key=lambda token: token["type"])
        return True

    def _any(self, role: Role) -> str | None:
        """By choice, one that was asked for. Those with scripts need trust, so no others come."""
        types = self.brief.token_types
        ids = [
            id
            for id, kind in types.items()
            if role_of(kind) == role and kind.placeable and not kind.children
            if id in self.brief.tokens or not kind.script
        ]
        return next((id for id in ids if id in self.brief.tokens), ids[0] if ids else None)

    def _bar(self, section: Section, role: Role) -> bool:
        """Right across the road. A token that is left over at the end lies along it."""
        if (id := self._any(role)) is None:
            return False
        size, hexes = _size(self.brief.token_types[id]), section.hexes
        for index in range(0, len(hexes), size):
            is_last = index + size > len(hexes)
            self._put(id, hexes[index], section.heading if is_last else section.along)
        return True

    def _line_up(self, role: Role, lanes: Sequence[Section]) -> None:
        for lane in lanes if (id := self._any(role)) else ():
            if id and self._fits(id, lane.hexes[1], lane.heading):
                self._put(id, lane.hexes[1], lane.heading)

    def _place(self, id: str) -> bool:
        kind, roadway = self.brief.token_types[id], self.roadway
        if (role := role_of(kind)) == "beast":
            self._put(id, self._lair(), "e")
            return True
        steps = shuffled(range(len(roadway)), self.chance)
        steps.sort(key=lambda step: not self._suits(role, step))
        for step in steps:
            reach = range(step - 1 - _reach(kind), step + 2 + _reach(kind))
            if roadway.is_free(reach) and (section := roadway.section(step)):
                spots = list(self._spots(role, kind, step, section))
                if all(self._fits(id, *spot) for spot in spots):
                    for spot in spots:
                        self._put(id, *spot)
                    roadway.reserve(reach)
                    return True
        return False

    def _lair(self) -> Hex:
        """On the shore of the largest island, clear of its posts and of the scenery inland."""
        road, island = self.roadway.road, self.roadway.islands()[0]
        shore = sorted(at for at in island if not road.isdisjoint(neighbours(at)))
        return max(shore, key=lambda at: min(distance(at, post) for post in self._posts))

    def _suits(self, role: Role, step: int) -> bool:
        """A slick needs road to slide along, and a barrier to be seen coming. Lava guards bends."""
        roadway = self.roadway
        if role == "slick":
            return roadway.is_straight(step, 2, 6)
        if role == "lava":
            return bool(roadway.bend(step + 1) or roadway.bend(step))
        return roadway.is_straight(step, 3, 2)

    def _spots(self, role: Role, kind: TokenType, step: int, section: Section) -> Iterator[Spot]:
        """Obstacles stand on the inside of the next bend, where drivers want to be."""
        bend = next(filter(None, map(self.roadway.bend, range(step, step + len(self.roadway)))))
        hexes = section.hexes[::-bend]
        outwards = section.along if bend < 0 else opposite(section.along)
        if kind.children:
            yield self.roadway.at(step), section.heading
        elif role in ("barrier", "crates", "lava"):
            is_tight = role == "barrier" and len(hexes) < 5 and self.brief.difficulty != "high"
            yield hexes[0], section.heading if is_tight else outwards
        elif role == "item":
            yield from ((at, section.heading) for at in hexes[1::2])
        else:
            yield hexes[1], section.heading

    def _hexes(self, id: str, at: Hex, side: Side) -> Sequence[Hex]:
        kind = self.brief.token_types[id]
        return covered(at, side if _size(kind) == 2 else None)

    def _fits(self, id: str, at: Hex, side: Side) -> bool:
        hexes = self._hexes(id, at, side)
        return self.roadway.road.issuperset(hexes) and self._taken.isdisjoint(hexes)

    def _put(self, id: str, at: Hex, side: Side) -> None:
        kind, token = self.brief.token_types[id], dict[str, Any](type=id, at=at)
        if _size(kind) == 2:
            token["side"] = side
        elif kind.children and angle_of(side):
            token["angle"] = angle_of(side)
        self.tokens.append(token)
        self.roles[role_of(kind)] += 1
        self._taken.update(self._hexes(id, at, side), within(at, _reach(kind)))


def _size(kind: TokenType) -> int:
    return 2 if kind.traits.get("hexes") == 2 else 1


def _reach(kind: TokenType) -> int:
    """How far from a prefab its children may lie."""
    return max((sum(map(abs, c.at)) + _reach(c.template) for c in kind.children if c.at), default=0)
