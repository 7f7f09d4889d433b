"""What every rule asks of a race: where things are, and what a car has left."""

from collections.abc import Collection
from typing import Any

from game.api import Event, Match, Node
from game.api.hex import Hex, covered, neighbour
from game.rulesets.joyride.model.board import Board, board_of
from game.rulesets.joyride.model.content import Ability, Rules
from game.rulesets.joyride.model.course import Course, Gate, course_of
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.state import CAR, Car, JoyrideState, car_node
from game.rulesets.joyride.model.steps import Driving, Step


class Race(Match[JoyrideState]):
    _last_board: tuple[object, Board] | None = None

    @property
    def rules(self) -> Rules:
        rules: Rules = self.track.rules
        return rules

    @property
    def options(self) -> Any:
        return self.track.options

    @property
    def course(self) -> Course:
        return course_of(self.track)

    @property
    def board(self) -> Board:
        """Rules ask at every step, so it is kept while the tokens stay as they are."""
        scene, last = self.state.scene, self._last_board
        tokens = [(n.name, n.at, n.side, n.template) for n in scene if n.type != CAR]
        if last is None or last[0] != tokens:
            last = self._last_board = tokens, board_of(self.track, scene)
        return last[1]

    @property
    def step(self) -> Step | None:
        """What the race waits for."""
        return self.state.pending[-1] if self.state.pending else None

    @property
    def happened(self) -> list[Event]:
        """Since the last action was taken, or this copy was made."""
        return self._events

    def push(self, *steps: Step) -> None:
        """Make these happen next, in this order."""
        self.state.pending.extend(reversed(steps))

    @property
    def is_moving(self) -> bool:
        """Whether some car is in the middle of a move."""
        return Driving in map(type, self.state.pending)

    def car(self, seat: int) -> Car:
        return self.state.cars[seat]

    def is_placed(self, seat: int) -> bool:
        """False until the car has taken its place on the grid."""
        return self.state.scene[car_node(seat)].at is not None

    def pose(self, seat: int) -> Pose:
        node = self.state.scene[car_node(seat)]
        return Pose(node.at, node.side or self.course.facing)

    def cars_by_hex(self, but: int | None = None) -> dict[Hex, int]:
        found, nodes = {}, self.state.scene.nodes
        for seat in self.seats:
            if seat != but and (node := nodes[car_node(seat)]).at is not None:
                found[node.at] = found[neighbour(node.at, node.side or self.course.facing)] = seat
        return found

    def has_room_for(self, seat: int, pose: Pose) -> bool:
        return self.board.holds(pose) and self.cars_by_hex(but=seat).keys().isdisjoint(pose.hexes)

    def tokens(self) -> list[Node]:
        """All on the board but the cars, and prefabs that only group their children."""
        return [
            node
            for node in self.state.scene
            if node.at and node.type != CAR and (node.template.traits or not node.template.children)
        ]

    def seat_of(self, node: Node) -> int | None:
        """None for all but a car."""
        return next((seat for seat in self.seats if node.name == car_node(seat)), None)

    def tokens_at(self, at: Hex) -> list[Node]:
        return [node for node in self.tokens() if at in covered(node.at, node.side)]

    def cars_on(self, hexes: Collection[Hex]) -> list[int]:
        return sorted({seat for at, seat in self.cars_by_hex().items() if at in hexes})

    def parts_of(self, name: str) -> list[Node]:
        """The token of this name, and those that it carries."""
        return [token for token in self.tokens() if name in self.state.scene.lineage(token.name)]

    def holds_a_car(self, token: Node) -> bool:
        """Whether it is the ground under one."""
        return bool(token.trait("covers") and self.cars_on(covered(token.at, token.side)))

    def tokens_on(self, hexes: Collection[Hex]) -> list[Node]:
        """Less the half of a barrier that lies under lava."""
        found = []
        for token in self.tokens():
            for at in covered(token.at, token.side):
                if at in hexes and not (token.trait("blocks") and at in self.board.covered):
                    found.append(token)
                    break
        return found

    def next_gate(self, seat: int) -> Gate:
        return self.course.gates[self.car(seat).checkpoints]

    def team_of(self, seat: int) -> tuple[int, ...]:
        """The seats that win if this one does."""
        return tuple(self.seats[seat % 2 :: 2]) if self.options.teams else (seat,)

    def abilities(self, seat: int) -> dict[str, Ability]:
        abilities: dict[str, Ability] = self.track.racers[self.state.racers[seat]].abilities
        return abilities

    def top_gear(self, seat: int) -> int:
        return max(1, self.rules.top_gear - self.car(seat).lost.count("gear"))

    def lock_slots(self, seat: int) -> int:
        return self.rules.dashboard.lock - self.car(seat).lost.count("lock")

    def item_slots(self, seat: int) -> int:
        return self.rules.dashboard.item - self.car(seat).lost.count("item")

    def gear_slots(self, seat: int) -> int:
        slots = min(self.rules.dashboard.gear, self.rules.top_gear - 1)
        return slots - self.car(seat).lost.count("gear")
