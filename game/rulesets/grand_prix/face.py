"""The race as scripts and bots see it: `game.api.grand_prix.Race`."""

from collections.abc import Sequence
from operator import index

from game.api import Match, Outcome, suggestion, tr
from game.api.grand_prix import Car, Race, events
from game.rulesets.grand_prix.obstacles import obstacles_in, why_no_obstacle
from game.rulesets.grand_prix.roads import square_from, ways_from
from game.rulesets.grand_prix.state import MISSES, GrandPrixState, car_of
from game.rulesets.grand_prix.traffic import Traffic


class Face(Race):
    def __init__(self, match: Match[GrandPrixState]) -> None:
        self._match, self._traffic = match, Traffic(match)
        self._layout = self._traffic.layout

    @property
    def cars(self) -> Sequence[Car]:
        nodes = map(self._traffic.car, self._match.seats)
        return [
            Car(seat, n.name, n.at, self._match.progress(seat), tuple(hand), n.props.get(MISSES, 0))
            for seat, (n, hand) in enumerate(zip(nodes, self._match.state.hands, strict=True))
        ]

    @property
    def obstacles(self) -> dict[int, str]:
        return obstacles_in(self._match.state.scene)

    @property
    def last_square(self) -> int:
        return self._layout.map.squares

    def _square_of(self, seat: int) -> int:
        if seat not in self._match.seats:
            raise ValueError(f"there is no seat {seat!r}")
        return int(self._traffic.car(seat).at)

    def ends(self, seat: int, distance: int) -> list[int]:
        farthest = len(self._layout.squares)
        return list(ways_from(self._layout, self._square_of(seat), min(distance, farthest)))

    def move_on(self, seat: int, distance: int) -> Outcome:
        return self.move_to(seat, square_from(self._layout, self._square_of(seat), index(distance)))

    def move_to(self, seat: int, square: int) -> Outcome:
        if reason := self._over(seat) or self._absent(square):
            return Outcome(reason)
        if square == self._square_of(seat):
            return Outcome(tr("The car is there already."))
        if square in self.obstacles:
            return Outcome(tr("An obstacle lies on square {square}.", square=square))
        self._traffic.send(seat, square)
        return Outcome()

    def swap(self, seat: int, other: int) -> Outcome:
        if reason := self._over(seat, other):
            return Outcome(reason)
        ours, theirs = self._square_of(seat), self._square_of(other)
        if ours == theirs:
            return Outcome(tr("The car is there already."))
        self._traffic.car(seat).at, self._traffic.car(other).at = theirs, ours
        self._match.emit(events.CarSent(car_of(seat), seat, ours, theirs, None))
        self._match.emit(events.CarSent(car_of(other), other, theirs, ours, None))
        self._traffic.cross_the_line(seat, ours, theirs)
        self._traffic.cross_the_line(other, theirs, ours)
        return Outcome()

    def skip_turn(self, seat: int, turns: int = 1) -> Outcome:
        if index(turns) < 1:
            raise ValueError("a car must miss at least one turn")
        if reason := self._over(seat):
            return Outcome(reason)
        self._traffic.hold(seat, turns)
        return Outcome()

    def place_token(self, token_type: str, square: int) -> Outcome:
        track = self._match.track
        if token_type not in track.token_types:
            hint = suggestion(token_type, track.token_types)
            raise ValueError(f'unknown token type "{token_type}"; {hint}')
        if reason := self._over() or self._absent(square):
            return Outcome(reason)
        node = track.node(token_type, square)
        if node.trait("blocks"):
            if reason := why_no_obstacle(track, self.obstacles, square):
                return Outcome(reason)
            if square in map(self._square_of, self._match.seats):
                return Outcome(tr("A car stands on square {square}.", square=square))
        self._match.state.scene.add(node)
        self._match.emit(events.TokenPlaced(node.name, token_type, square))
        return Outcome()

    def remove_token(self, node: str) -> Outcome:
        scene = self._match.state.scene
        if reason := self._over():
            return Outcome(reason)
        if node not in scene.nodes or node in map(car_of, self._match.seats):
            return Outcome(tr('There is no token "{name}" on the road.', name=node))
        token = scene[node]
        scene.remove(node)
        self._match.emit(events.TokenRemoved(node, token.type, token.at))
        return Outcome()

    def _over(self, *seats: int) -> str | None:
        """Raises at a seat that does not exist, which is the script's fault."""
        for seat in seats:
            self._square_of(seat)
        return tr("The match is over.") if self._match.finished else None

    def _absent(self, square: int) -> str | None:
        if self._layout.off_board(index(square)):
            return tr("There is no square {square}.", square=square)
        return None
