"""Puts tokens on a circuit, each where its kind belongs."""

import math
from typing import Any

from game.api import Chance, Point
from game.rulesets.crash_cup.generator.circuit import STEP, Circuit
from game.rulesets.crash_cup.generator.footprints import Footprint
from game.rulesets.crash_cup.generator.sketches import WIDTH

# A solid token that is wider than this needs a roundabout, with this much lane round it.
WIDEST_OBSTACLE, ROUND_ABOUT = 62.0, 105.0
# Along the lane: between two tokens, and kept clear behind and before the start line.
SPACING, GRID, GETAWAY = 70.0, 190.0, 60.0
# A car that is pushed or thrown needs this much of a straight beyond.
RUN_OUT = 110.0
FROM_WALL, SLIGHT_BEND = 3.0, 50.0


def needs_roundabout(kind: Footprint) -> bool:
    too_wide = kind.aside > WIDTH / 2 + 1
    blocks = not kind.gives_way and 2 * kind.aside > WIDEST_OBSTACLE
    return too_wide or blocks or kind.driven or any(body.slide for body in kind.bodies)


class Trackside:
    def __init__(self, circuit: Circuit, chance: Chance) -> None:
        self.circuit, self.chance = circuit, chance
        self.used: list[Footprint] = []
        self._tokens: list[tuple[float, dict[str, Any]]] = []
        self._taken: list[tuple[float, float]] = []
        self._side = chance.choice((1, -1))

    @property
    def tokens(self) -> list[dict[str, Any]]:
        """In the order in which a car meets them."""
        start, lap = self.circuit.start.along, self.circuit.length
        return [token for _, token in sorted(self._tokens, key=lambda t: (t[0] - start) % lap)]

    def place(self, kind: Footprint) -> bool:
        """Roundabouts must come first, since they move the start."""
        return self._in_roundabout(kind) if needs_roundabout(kind) else self._in_lane(kind)

    def show_off(self, kind: Footprint) -> None:
        """A roundabout, if there is a handsome place for one."""
        self._in_roundabout(kind, SLIGHT_BEND)

    def set_price(self, kind: Footprint) -> None:
        """Half way along the branch."""
        if branch := self.circuit.branch:
            self._put(kind, sum(self.circuit.bypassed) / 2, 0, *branch.pose(branch.length / 2))

    def scatter(self, kind: Footprint, count: int) -> None:
        """Evenly round the lap, off the middle so that each is worth a detour."""
        circuit, gap = self.circuit, self.circuit.length / count
        for index in range(count):
            due = circuit.start.along + gap * (index + 0.5)
            for along in sorted(self._places(), key=lambda along: circuit.apart(along, due)):
                if self._is_free(along, kind.reach - SPACING / 2, gates=False):
                    self._side = -self._side
                    at, _ = circuit.pose(along, self._side * WIDTH / 4)
                    self._put(kind, along, kind.reach, at, 0)
                    break

    def _places(self) -> list[float]:
        return [along for along, _ in self.circuit.samples]

    def _by_room(self) -> list[float]:
        """Those far from the other tokens first, more or less."""
        circuit = self.circuit
        others = [circuit.start.along, *(along for along, _ in self._taken)]
        room = {
            along: min(circuit.apart(along, other) for other in others)
            * self.chance.uniform(0.6, 1)
            for along in self._places()
        }
        return sorted(room, key=lambda along: -room[along])

    def _in_roundabout(self, kind: Footprint, most_bend: float = math.inf) -> bool:
        """A crossing is the best place, and then a straight."""
        radius, circuit = kind.reach + ROUND_ABOUT, self.circuit
        bends = {
            along: -1 if self._is_crossing(along) else circuit.bend(along - radius, along + radius)
            for along in self._by_room()
        }
        places = [along for along in bends if bends[along] <= most_bend]
        places.sort(key=lambda along: bends[along] // SLIGHT_BEND)
        for along in places:
            if wider := circuit.with_roundabout(along, radius):
                self.circuit, (at, heading) = wider, circuit.pose(along)
                across = any(body.slide for body in kind.bodies) or kind.aside > kind.ahead
                self._put(kind, along, radius - SPACING, at, heading + 90 * across)
                return True
        return False

    def _is_crossing(self, along: float) -> bool:
        circuit, at = self.circuit, self.circuit.pose(along)[0]
        return any(
            circuit.apart(along, other) > 2 * WIDTH and math.dist(at, other_at) < STEP * 0.75
            for other, other_at in circuit.samples
        )

    def _in_lane(self, kind: Footprint) -> bool:
        circuit, half = self.circuit, kind.aside if kind.swings else kind.ahead
        run_out = max(0, kind.throws - kind.ahead) + RUN_OUT if kind.throws or kind.pushes else 0
        spans = kind.aside > WIDTH * 0.4 or kind.ahead > 55
        straight = 4 if spans and kind.reach > 1.1 * kind.aside else 25 if run_out else 360
        for along in self._by_room():
            if (
                self._is_free(along, half, gates=kind.solid)
                and circuit.bend(along - half, along + half) <= straight
                and (not run_out or circuit.bend(along, along + half + run_out) <= 30)
            ):
                left, turn = self._across(kind)
                at, heading = circuit.pose(along, left)
                self._put(kind, along, half, at, heading + turn)
                return True
        return False

    def _across(self, kind: Footprint) -> tuple[float, float]:
        """How far left of the middle it lies, and how it is turned from the way of the lane."""
        self._side = side = -self._side
        if kind.swings:
            return side * (WIDTH / 2 - kind.ahead - FROM_WALL), -90 * side
        if kind.solid and 2 * kind.aside <= WIDEST_OBSTACLE:
            # Too near the wall for a car to wedge itself behind, with its left side to the lane.
            return side * (WIDTH / 2 - kind.aside - 4 * FROM_WALL), 90 + 90 * side
        spare = WIDTH / 2 - kind.aside
        return (0 if kind.solid or kind.throws else side * spare * 0.6), 0

    def _is_free(self, along: float, half: float, gates: bool) -> bool:
        circuit = self.circuit
        past_start = (along - circuit.start.along) % circuit.length
        return (
            GETAWAY + half < past_start < circuit.length - GRID - half
            and all(circuit.apart(along, at) > half + room + SPACING for at, room in self._taken)
            and not (
                gates and any(circuit.apart(along, g.along) < half + 20 for g in circuit.gates)
            )
            and all(circuit.is_walled(along + share * half) for share in (-1, 0, 1))
        )

    def _put(self, kind: Footprint, along: float, half: float, at: Point, angle: float) -> None:
        self.used.append(kind)
        self._taken.append((along, half))
        self._tokens.append((along, kind.placed(at, angle)))
