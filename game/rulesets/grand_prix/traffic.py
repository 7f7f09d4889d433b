"""How cars move where there are forks, special squares or scripts.

`driving.py` is the fast way to the same result on a plain road.
"""

from collections.abc import Mapping
from typing import Any

from game.api import Match, Node, PathLayout, tr
from game.api.grand_prix import events
from game.rulesets.grand_prix.obstacles import obstacles_in
from game.rulesets.grand_prix.roads import Way, passes_a_fork, ways_from
from game.rulesets.grand_prix.squares import destination, has_effect
from game.rulesets.grand_prix.state import MISSES, Driving, GrandPrixState, car_of


class Traffic:
    """It keeps nothing itself: a script may change the scene at any event."""

    def __init__(self, match: Match[GrandPrixState]) -> None:
        self.match, self.emit = match, match.emit
        self.layout: PathLayout = match.track.layout

    def car(self, seat: int) -> Node:
        return self.match.state.scene[car_of(seat)]

    def drive_round(self, driving: Driving) -> bool:
        """True once every car has driven. False if someone must choose first."""
        while not self.match.question:
            if not driving.lined_up:
                if not driving.waiting:
                    return True
                self._line_up(driving)
            if driving.distance is None:
                driving.distance = self._distance(driving.lined_up[0], driving)
            elif len(ways := self.ways(driving)) == 1:
                self.drive(driving, *ways.values())
            else:
                break
        return False

    def _line_up(self, driving: Driving) -> None:
        lowest = min(driving.cards[seat] for seat in driving.waiting)
        seats = [seat for seat in driving.waiting if driving.cards[seat] == lowest]
        driving.waiting = [seat for seat in driving.waiting if seat not in seats]
        driving.lined_up = sorted(seats, key=self.match.progress)

    def _distance(self, seat: int, driving: Driving) -> int:
        car = self.car(seat)
        if misses := car.props.pop(MISSES, 0):
            if misses > 1:
                car.props[MISSES] = misses - 1
            self.emit(events.CarWaited(car.name, seat))
            return 0
        move = events.BeforeMove(car.name, seat, car.at, driving.cards[seat])
        return move.distance if self.match.propose(move) else 0

    def ways(self, driving: Driving) -> dict[int, Way]:
        """Those of the car whose turn it is."""
        return ways_from(self.layout, self.car(driving.lined_up[0]).at, driving.distance or 0)

    def drive(self, driving: Driving, way: Way) -> None:
        seat, driving.distance = driving.lined_up.pop(0), None
        car, start, end = self.car(seat), way[0], way[-1]
        if start == end:
            return
        if passes_a_fork(self.layout, way):
            self.emit(events.WayTaken(car.name, seat, way))
        if obstacle := obstacles_in(self.match.state.scene).get(end):
            self.emit(events.CarBlocked(obstacle, seat, start, end))
            return
        car.at = end
        self.emit(events.CarMoved(car.name, seat, start, end))
        self.cross_the_line(seat, start, end)
        self.land(seat, end)

    def send(self, seat: int, square: int, token: str | None = None) -> None:
        """Set a car down on a square with no obstacle. Only a verb's square then acts on it."""
        car = self.car(seat)
        start, car.at = car.at, square
        self.emit(events.CarSent(car.name, seat, start, square, token))
        self.cross_the_line(seat, start, square)
        if token:
            self._bump(seat, square)
        else:
            self.land(seat, square)

    def cross_the_line(self, seat: int, start: int, end: int) -> None:
        road, progress = self.layout.map, self.layout.progress
        if progress(start) <= road.squares < progress(end) and self.car(seat).at == end:
            self.match.cross(road.finish, car_of(seat), seat)

    def land(self, seat: int, square: int) -> None:
        self._bump(seat, square)
        scene = self.match.state.scene
        for token in [node for node in scene if node.at == square and has_effect(node.template)]:
            if self.car(seat).at == square and token.name in scene:
                self._affect(seat, token)

    def _bump(self, seat: int, square: int) -> None:
        """Unless a script has already taken the car elsewhere."""
        for other in self.match.seats:
            car = self.car(other)
            if other != seat and 0 != square == car.at == self.car(seat).at:
                car.at = self._free_behind(square)
                self.emit(events.CarBumped(car.name, other, seat, square, car.at))

    def _free_behind(self, square: int) -> int:
        cars = (self.car(seat).at for seat in self.match.seats)
        taken = {*cars, *obstacles_in(self.match.state.scene)}
        while square and square in taken:
            square = self.layout.behind(square)
        return square

    def _affect(self, seat: int, token: Node) -> None:
        square = token.at
        self._apply(seat, token, token.template.traits)
        if (deck := token.trait("deck")) and self.car(seat).at == square:
            card = deck[self.match.state.chance.roll(range(1, len(deck) + 1)) - 1]
            self.emit(events.EventDrawn(token.name, seat, tr(card["say"])))
            self._apply(seat, token, card)

    def _apply(self, seat: int, token: Node, effect: Mapping[str, Any]) -> None:
        if turns := effect.get("misses"):
            self.hold(seat, turns, token.name)
        square = self.car(seat).at
        if (end := destination(self.layout, square, effect)) == square:
            return
        if obstacle := obstacles_in(self.match.state.scene).get(end):
            self.emit(events.CarBlocked(obstacle, seat, square, end))
        else:
            self.send(seat, end, token.name)

    def hold(self, seat: int, turns: int, token: str | None = None) -> None:
        car = self.car(seat)
        car.props[MISSES] = car.props.get(MISSES, 0) + turns
        self.emit(events.CarHeld(car.name, seat, turns, token))
