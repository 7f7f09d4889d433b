"""Drift Derby: flick a third car between the two that were rolled."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from game.api import Action, Chance, Node, Point, Start, Track, listed, tr
from game.api.crash_cup import events
from game.api.crash_cup.actions import Spread
from game.api.table import Shot, crossing
from game.rulesets.crash_cup.arena.points import ArenaMatch, Crash, Dice, Miss, Success, Verdict
from game.rulesets.crash_cup.model.content import COLOURS, CarColour
from game.rulesets.crash_cup.model.pieces import BLOCK, new_car, noun_for, outline_of
from game.rulesets.crash_cup.model.room import Room
from game.rulesets.crash_cup.model.state import ArenaState


class DriftDerby(ArenaMatch):
    @classmethod
    def prepare(cls, track: Track, start: Start) -> ArenaState:
        state = super().prepare(track, start)
        if not (track.options.random_spread or (start.setup and start.setup.cars)):
            state.phase = "spread"
        return state

    def flickable(self) -> Sequence[CarColour]:
        return [colour for colour in self.cars if colour not in self.dice]

    def wrong_car(self) -> str:
        return tr("Flick {cars}, through the gate.", cars=listed(self.flickable(), "or"))

    def legal_actions(self, seat: int) -> Sequence[Action]:
        if self.state.phase == "spread":
            return [Spread(self.arena.circle_among(self.state.scene))]
        return super().legal_actions(seat)

    def random_action(self, seat: int, chance: Chance) -> Action:
        if self.state.phase == "spread":
            return self.scattered(chance)
        return super().random_action(seat, chance)

    def refusal(self, seat: int, action: Action) -> str | None:
        if self.state.phase != "spread":
            return super().refusal(seat, action)
        if not isinstance(action, Spread):
            return tr("Spread the cars first.")
        # A scenario that began with fewer cars may go on with just those.
        left = [c for c in COLOURS if c in self.state.scene and c not in action.cars]
        if left and not self._has_run_out_of_room(len(action.cars)):
            return tr("Spread all the cars, {cars} too.", cars=listed(left))
        if unknown := [colour for colour in action.cars if colour not in COLOURS]:
            return tr("There is no {car} car.", car=unknown[0])
        if not (cars := self._stand_ins(action.cars)):
            return None
        room = Room(self.track, [*self._scenery, *cars], cars[0])
        return next(filter(None, (self._refusal_in(room.for_piece(c), c.at) for c in cars)), None)

    def _has_run_out_of_room(self, spread: int) -> bool:
        """Loose tokens can shift so that a tight arena no longer holds every car."""
        fitting = len(self.arena.circle_among(self.state.scene))
        return fitting < len(COLOURS) and spread >= fitting

    def spot_refusal(self, colour: CarColour, cars: Mapping[CarColour, Point]) -> str | None:
        """Why this car may not stand where `cars` has it, given the others there."""
        nodes = {car.name: car for car in self._stand_ins(cars)}
        room = Room(self.track, [*self._scenery, *nodes.values()], nodes[colour])
        return self._refusal_in(room, cars[colour])

    @property
    def _scenery(self) -> list[Node]:
        return [node for node in self.state.scene if node.name not in COLOURS]

    def _stand_ins(self, cars: Mapping[CarColour, Point]) -> list[Node]:
        return [new_car(self.track, colour, at) for colour, at in cars.items()]

    def _refusal_in(self, room: Room, at: Point) -> str | None:
        colour, clearance = room.piece.name, self.track.rules.clearance
        on_table = room.on_table(at)
        if on_table and room.near_banner(at, clearance):
            return tr("Keep the {car} car {gap:g} mm from the banners.", car=colour, gap=clearance)
        if not (on_table and self.arena.contains(at)):
            return tr("The {car} car must stand in the arena.", car=colour)
        if node := room.in_the_way(at, clearance):
            thing = noun_for(node)
            return tr("The {car} car is too close to the {thing}.", car=colour, thing=thing)
        return None

    def scattered(self, chance: Chance) -> Spread:
        """A legal spreading, at random."""
        return Spread(self.arena.scatter_among(self.state.scene, chance))

    def apply(self, seat: int, action: Action) -> None:
        if not isinstance(action, Spread):
            super().apply(seat, action)
            return
        scene = self.state.scene
        for colour in self.cars:
            scene[colour].at = None
        for colour, (x, y) in action.cars.items():
            car = scene[colour] if colour in scene else scene.add(new_car(self.track, colour))
            car.at = (x, y)
        self.emit(events.CarsSpread(seat, self.cars))
        self.state.phase = "roll"

    def roll(self) -> None:
        state = self.state
        while (dice := self.throw())[0] == dice[1]:
            self.emit(events.DiceRolled(state.seat, dice, again=True))
        state.dice = dice
        self.emit(events.DiceRolled(state.seat, dice, again=False))
        if missing := [colour for colour in dice if colour not in self.cars]:
            reason = tr("The {car} car is out, so the turn is over.", car=missing[0])
        elif not self.flickable():
            reason = tr("No car is left to flick, so the turn is over.")
        else:
            state.phase = "flick"
            return
        self.emit(events.CarMissing(state.seat, reason))
        self.bank()

    def judge(self, shot: Shot, car: CarColour, dice: Dice) -> Verdict:
        for contact in shot.contacts:
            if contact.mover == car and contact.kind == "banner":
                return Crash(tr("The {car} car touched a banner and is out.", car=car))
        if car in shot.stopped:
            return Crash(tr("The {car} car fell off the table.", car=car))
        hits = shot.hits(car)
        if posts := [colour for colour in dice if colour in hits]:
            return Miss(tr("The {car} car touched {others}.", car=car, others=listed(posts)))
        radius = outline_of(self.state.scene[car], shot.stood[car]).reach
        passed = _passing_time(shot, car, radius, shot.stood[dice[0]], shot.stood[dice[1]])
        if passed is None:
            reason = tr(
                "The {car} car did not pass right between {one} and {other}.",
                car=car,
                one=dice[0],
                other=dice[1],
            )
            return Miss(reason)
        return Success(drifted=BLOCK in hits and hits[BLOCK] <= passed)

    def ready_table(self) -> None:
        self.state.phase = "spread"
        if self.track.options.random_spread:
            self.apply(self.state.seat, self.scattered(self.state.chance))


def _passing_time(shot: Shot, car: str, radius: float, one: Point, other: Point) -> float | None:
    """When the car began the straight run in which it first passed wholly through the gate."""
    dx, dy, width = other[0] - one[0], other[1] - one[1], math.dist(one, other)

    def offset(point: Point) -> float:
        return (dx * (point[1] - one[1]) - dy * (point[0] - one[0])) / width

    came_from, crossed = 0.0, None
    for start, end in pairwise(shot.trails[car]):
        before, after = offset(start.at), offset(end.at)
        if abs(before) >= radius:
            came_from = before
        if (before > 0) != (after > 0):
            crossed = None if crossing(start.at, end.at, one, other) is None else start.time
        if abs(after) >= radius and came_from * after < 0 and crossed is not None:
            return crossed
    return None
