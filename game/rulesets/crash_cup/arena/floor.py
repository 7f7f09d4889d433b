"""The space inside the banners, where Rumble Rage and Drift Derby are played."""

import math
from collections.abc import Iterable
from functools import cached_property

from game.api import Chance, Node, Point, Rect, Track, geometry
from game.api.table import Fences, Outline
from game.rulesets.crash_cup.model.content import COLOURS, CarColour
from game.rulesets.crash_cup.model.pieces import car_radius, fixed_outlines, new_car
from game.rulesets.crash_cup.model.room import Room

SAMPLES = 11
SCATTER_TRIES = 300
# A closed ring of banners with less of the samples than this is an island, not the arena.
LEAST_SHARE = 0.2


class Arena:
    """Get it with `track.derived(Arena)`. If the banners do not close, it is the whole table."""

    def __init__(self, track: Track) -> None:
        self.track = track
        self.radius = car_radius(track)
        self.obstacles = track.derived(fixed_outlines)
        self.fences = Fences(self.obstacles, self.radius)
        ends = [point for banner in track.layout.map.banners for point in banner.points()]
        self.box: Rect = Rect.enclosing(ends) if ends else track.layout.top
        self._region, self._floor = self._enclosed_floor()
        self.closed = bool(self._floor)
        if not self.closed:
            self.box = track.layout.top

    def contains(self, point: Point) -> bool:
        if not self.closed:
            return self.box.contains(point)
        return self.box.contains(point) and self.fences.region(point) == self._region

    @cached_property
    def centre(self) -> Point:
        if self.track.file.centre:
            return (self.track.file.centre[0], self.track.file.centre[1])
        middle, banners = self.box.centre, self.obstacles[: len(self.track.layout.map.banners)]

        def room(point: Point) -> float:
            return min((banner.distance(point) for banner in banners), default=math.inf)

        roomiest = max(self._floor, key=room, default=middle)
        enough = min(room(roomiest), self._circle_radius + self.radius + self.track.rules.clearance)
        ring = [geometry.towards(middle, angle, self._circle_radius) for angle in range(0, 360, 60)]
        inside = self.contains(middle) or all(map(self.contains, ring))
        return middle if inside and room(middle) >= enough else roomiest

    @cached_property
    def circle(self) -> dict[CarColour, Point]:
        """Where the cars start."""
        return self.circle_among(self.track.scene())

    def circle_among(self, nodes: Iterable[Node]) -> dict[CarColour, Point]:
        """A circle of cars, as far as the other nodes allow. Fewer cars if room runs out."""
        placed = [node for node in nodes if node.name not in COLOURS]
        clearance = self.track.rules.clearance
        spots = {}
        for index, colour in enumerate(COLOURS):
            car = new_car(self.track, colour)
            room = Room(self.track, placed, car)
            x, y = geometry.towards(self.centre, 90 - 60 * index, self._circle_radius)
            at, reach = (round(x, 2), round(y, 2)), max(self.box.width, self.box.height)
            spot = room.nearest_free(at, clearance, self.contains, reach, from_cars=clearance)
            if spot is None:
                break
            car.at = spots[colour] = spot
            placed.append(car)
        return spots

    def scatter_among(self, nodes: Iterable[Node], chance: Chance) -> dict[CarColour, Point]:
        """The cars at random, clear of the other nodes; or in a circle, where room is short."""
        placed = [node for node in nodes if node.name not in COLOURS]
        box, clearance = self.box, self.track.rules.clearance
        cars = [new_car(self.track, colour) for colour in COLOURS]
        room = Room(self.track, placed, cars[0])
        spots: dict[CarColour, Point] = {}
        for _ in range(SCATTER_TRIES):
            at = (chance.uniform(box.x, box.right), chance.uniform(box.y, box.bottom))
            if room.is_free(at, clearance, clearance) and self.contains(at):
                spots[COLOURS[len(spots)]] = room.piece.at = at
                if len(spots) == len(COLOURS):
                    return spots
                room = room.for_piece(cars[len(spots)])
        return self.circle_among(placed)

    @property
    def _circle_radius(self) -> float:
        # Six points on a circle are one radius apart.
        return float(2 * self.radius + self.track.rules.circle_gap)

    def _is_clear(self, point: Point) -> bool:
        return not Outline(point, self.radius).first_within(self.obstacles, 0)

    def _enclosed_floor(self) -> tuple[int, list[Point]]:
        """The largest region that a car cannot leave, or the one at `centre`, and points in it."""
        box, shares = self.box, [(index + 0.5) / SAMPLES for index in range(SAMPLES)]
        grid = [(box.x + box.width * x, box.y + box.height * y) for x in shares for y in shares]
        samples = list(filter(self._is_clear, grid))
        regions: dict[int, list[Point]] = {}
        for point in samples:
            if region := self.fences.region(point):
                regions.setdefault(region, []).append(point)
        if (centre := self.track.file.centre) and (region := self.fences.region(centre)) in regions:
            return region, regions[region]
        region, floor = max(regions.items(), key=lambda item: len(item[1]), default=(0, []))
        return region, floor if len(floor) >= LEAST_SHARE * len(samples) else []
