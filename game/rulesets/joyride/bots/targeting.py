"""Aiming items, lava and the beast at rivals."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from game.api.hex import Hex, covered, distance, within
from game.api.joyride.actions import MoveBeast, PlaceLava, UseItem
from game.rulesets.joyride.bots.shortcuts import Shortcut, shortcut_for
from game.rulesets.joyride.bots.trials import tried
from game.rulesets.joyride.hazards.platforms import Platform, platform_at
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.content import Item
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.steps import Routine
from game.rulesets.joyride.movement.routes import DAMAGE_COST, routes_of
from game.rulesets.joyride.turn.equipment import flight, targets

LINE_LENGTH = 60
OWN_WEIGHT = 1.5
"""Harm to oneself counts for more than the same harm to a rival."""


class Mischief:
    """Worths are in points of damage to a rival."""

    def __init__(self, match: JoyrideMatch, seat: int) -> None:
        self.match, self.seat = match, seat
        team = match.team_of(seat)
        self.weights = [-OWN_WEIGHT if each in team else 1.0 for each in match.seats]

    @cached_property
    def lines(self) -> list[list[Pose]]:
        """The way that each car is likely to go, from where it is."""
        match, routes = self.match, routes_of(self.match.board)
        poses = [match.pose(seat) for seat in match.seats]
        return [
            [pose, *routes.best_line(routes.index(pose), car.checkpoints, LINE_LENGTH)]
            for pose, car in zip(poses, match.state.cars, strict=True)
        ]

    @cached_property
    def traffic(self) -> dict[Hex, float]:
        """The worth of a hazard on each hex: more, the sooner that it is driven over."""
        worths: dict[Hex, float] = defaultdict(float)
        for line, weight in zip(self.lines, self.weights, strict=True):
            for index, pose in enumerate(line[1:]):
                worths[pose.front] += weight * (1 - 0.8 * index / LINE_LENGTH)
        return worths

    def likely_stops(self, seat: int) -> list[Pose]:
        line, middle = self.lines[seat], 2 * max(1, self.match.car(seat).gear)
        return line[middle - 1 : middle + 2] or line[-1:]

    def best_item(self) -> tuple[float, UseItem | None]:
        best: tuple[float, UseItem | None] = (0.0, None)
        for key in dict.fromkeys(self.match.car(self.seat).items):
            for worth, use in self._uses_of(key):
                if worth > best[0]:
                    best = worth, use
        return best

    def _uses_of(self, key: str) -> list[tuple[float, UseItem]]:
        match, seat, item = self.match, self.seat, self.match.rules.items[key]
        if item.has_own_script:
            uses = [UseItem(key, at) for at in targets(match, seat, item)]
            return [(gain / DAMAGE_COST, use) for gain, use in tried(match, seat, uses)]
        if item.boost:
            return []
        worths, aims = self._worths(item), targets(match, seat, item)
        found = [(worths.get(at or flight(match, seat, UseItem(key))[1], 0.0), at) for at in aims]
        return [(worth, UseItem(key, at)) for worth, at in found if worth > 0]

    def best_lava(self, places: list[PlaceLava]) -> PlaceLava:
        """Towards a shortcut for a car that trails; else on a rival's way, or towards that."""
        worths: Mapping[Hex, float] = self.traffic
        if shortcut := self._shortcut(places):
            worths = dict.fromkeys(shortcut.approach, -1.0) | dict.fromkeys(shortcut.solid, 2.0)
        goals = [at for at, worth in worths.items() if worth > 0]

        def worth_of(place: PlaceLava) -> float:
            return sum(worths.get(at, 0.0) for at in covered(place.at, place.side))

        most = max(map(worth_of, places))
        return min((p for p in places if worth_of(p) == most), key=lambda p: _gap(p, goals))

    def _shortcut(self, places: list[PlaceLava]) -> Shortcut | None:
        match, own = self.match, self.match.progress(self.seat)
        rivals = (seat for seat, weight in enumerate(self.weights) if weight > 0)
        if match.asking.kind != "lava" or all(match.progress(seat) < own for seat in rivals):
            return None
        if (shortcut := shortcut_for(match, self.seat)) is None:
            return None
        hexes = min(_gap(place, shortcut.solid) for place in places) + len(shortcut.solid)
        return shortcut if hexes <= 2 * match.state.lava_tiles else None

    def platform_worth(self, platform: Platform | None) -> float:
        """By where the cars are likely to be at the beast's next attack."""
        if platform is None:
            return 0.0
        pending = [step for step in self.match.state.pending if isinstance(step, Routine)]
        this_round = any(step.kind == "beast-attack" for step in pending)
        to_drive = {step.seat for step in pending if step.kind == "start-turn"}
        worth = 0.0
        for seat, weight in enumerate(self.weights):
            stays = this_round and seat not in to_drive
            stops = [self.match.pose(seat)] if stays else self.likely_stops(seat)
            near = sum(not platform.reach.isdisjoint(stop.hexes) for stop in stops) / len(stops)
            passing = sum(pose.front in platform.reach for pose in self.lines[seat][:20]) / 100
            worth += weight * (near + passing)
        return worth

    def leap_worth(self, move: MoveBeast) -> float:
        return self.platform_worth(platform_at(self.match.board, move.to))

    def _worths(self, item: Item) -> dict[Hex, float]:
        """Of using the item on each hex."""
        match, reach = self.match, self.match.rules.explosion_reach
        worths: dict[Hex, float] = {}

        def spread(hexes: Iterable[Hex], radius: int, worth: float) -> None:
            for near in sorted({near for at in hexes for near in within(at, radius)}):
                worths[near] = worths.get(near, 0.0) + worth

        fuse = item.leaves and match.track.token_types[item.leaves].traits.get("fuse")
        for seat, weight in enumerate(self.weights):
            hexes = match.pose(seat).hexes
            if item.explodes or (fuse and seat == self.seat):
                spread(hexes, reach, weight)
            elif fuse:
                for stop in self.likely_stops(seat):
                    spread(stop.hexes, reach, weight / 3)
            if item.dazzles is not None and seat != self.seat:
                spread(hexes, item.dazzles, weight * len(match.car(seat).dice) / 3)
        if item.explodes or fuse:
            ahead = self.lines[self.seat][:30]
            spread([pose.front for pose in ahead if pose.front in match.board.fragile], reach, 1.0)
        elif item.leaves:
            for at, worth in self.traffic.items():
                worths[at] = worths.get(at, 0.0) + worth
        return worths


def _gap(place: PlaceLava, goals: list[Hex]) -> int:
    hexes = covered(place.at, place.side)
    return min((distance(at, goal) for at in hexes for goal in goals), default=0)
