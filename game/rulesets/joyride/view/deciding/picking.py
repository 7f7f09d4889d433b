"""Choices that are made on the board: a grid place, lava, the beast's platform, a target."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.api import Action, Piece, Point, geometry, piece_of
from game.api.hex import Hex, centre_of, covered
from game.api.joyride import actions
from game.rulesets.joyride import preview
from game.rulesets.joyride.hazards.beast import beast_node
from game.rulesets.joyride.hazards.platforms import platform_at
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.state import car_node
from game.rulesets.joyride.turn.equipment import flight

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
Use = actions.UseItem | actions.UseAbility


@dataclass(frozen=True)
class Spot:
    action: Action
    at: Point
    hexes: frozenset[Hex]
    ghost: Piece | None = None
    """What would stand there."""


@dataclass
class Picker:
    match: JoyrideMatch
    seat: int
    spots: list[Spot]
    cursor: int = 0
    """The spot chosen with the keys or the tray's buttons."""
    _outcomes: dict[Action, preview.Outcome] = field(default_factory=dict)

    @property
    def chosen(self) -> Spot:
        return self.spots[self.cursor]

    def under(self, point: Point | None) -> Spot | None:
        if point is None:
            return None
        at = self.match.track.layout.position_at(point)
        there = (spot for spot in self.spots if at in spot.hexes)
        return min(there, key=lambda spot: math.dist(spot.at, point), default=None)

    def cycle(self, steps: int) -> None:
        self.cursor = (self.cursor + steps) % len(self.spots)

    def nudge(self, arrow: str) -> None:
        (across, up), (x, y) = ARROWS[arrow], self.chosen.at

        def effort(index: int) -> float:
            dx, dy = self.spots[index].at[0] - x, self.spots[index].at[1] - y
            ahead, aside = dx * across + dy * up, abs(dx * up + dy * across)
            return ahead + 1.5 * aside if ahead > 1 else math.inf

        nearest = min(range(len(self.spots)), key=effort)
        if effort(nearest) < math.inf:
            self.cursor = nearest

    def outcome(self, spot: Spot) -> preview.Outcome | None:
        """What an item or an ability would do."""
        action = spot.action
        if isinstance(action, Use) and action not in self._outcomes:
            self._outcomes[action] = preview.use_outcome(self.match, self.seat, action)
        return self._outcomes.get(action)


def middle_of(pose: Pose) -> Point:
    return geometry.between(centre_of(pose.back), centre_of(pose.front), 0.5)


def car_at(match: JoyrideMatch, seat: int, pose: Pose) -> Piece:
    node = replace(match.state.scene[car_node(seat)], at=pose.back, side=pose.facing)
    return piece_of(node, match.track.layout)


def picker_for(match: JoyrideMatch, seat: int, options: Sequence[Action]) -> Picker:
    spots = [spot_of(match, seat, action) for action in options]
    picker = Picker(match, seat, spots)
    if isinstance(options[0], actions.TakeGrid):
        picker.cursor = len(spots) // 2
    elif isinstance(options[0], actions.UseItem | actions.PlaceLava):
        cars = match.cars_by_hex().items()
        rivals = [centre_of(at) for at, other in cars if other not in match.team_of(seat)]
        gaps = [min((math.dist(spot.at, at) for at in rivals), default=0) for spot in spots]
        picker.cursor = gaps.index(min(gaps))
    return picker


def spot_of(match: JoyrideMatch, seat: int, action: Action) -> Spot:
    track = match.track
    match action:
        case actions.TakeGrid(at):
            pose = Pose.with_front(at, match.course.facing)
            return Spot(action, middle_of(pose), frozenset(pose.hexes), car_at(match, seat, pose))
        case actions.PlaceLava(at, side):
            tile = piece_of(track.node(match.rules.lava_token, at, side=side), track.layout)
            return Spot(action, tile.at, frozenset(covered(at, side)), tile)
        case actions.UseItem():
            at = flight(match, seat, action)[1]
            return Spot(action, centre_of(at), frozenset([at]))
        case actions.UseAbility(steer=steer):
            at = action.at or match.pose(seat).steered(actions.STEERS[steer]).front
            return Spot(action, centre_of(at), frozenset([at]))
    beast = beast_node(match)
    assert beast is not None
    to = action.to if isinstance(action, actions.MoveBeast) else beast.at
    platform = platform_at(match.board, to)
    ghost = piece_of(replace(beast, at=to), track.layout) if to != beast.at else None
    return Spot(action, centre_of(to), platform.hexes if platform else frozenset([to]), ghost)
