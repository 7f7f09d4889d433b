"""What the camera shows of a decision, and of a move."""

from collections.abc import Sequence
from itertools import takewhile

from game.api import Event, Point
from game.api.hex import Hex, centre_of, distance, neighbour
from game.api.joyride import events
from game.api.joyride.actions import TakeGrid
from game.rulesets.joyride.hazards.beast import beast_node
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.view.deciding.decision import Decision
from game.rulesets.joyride.view.deciding.plan import LEFT_TO_RIGHT

# In hexes: how much road ahead a driver sees at least, and how near a gate must be to be shown.
ROAD_AHEAD, NEAR_GATE = 5, 9
# Each of these begins something else to look at.
NEW_SCENE = (events.TurnStarted, events.BeastAttacked, events.DiceRolled)


def points_to_decide_by(decision: Decision) -> list[Point]:
    match, seat, planner = decision.match, decision.seat, decision.planner
    if picker := decision.picker:
        points = [spot.at for spot in picker.spots]
        if decision.kind in ("beast", "forced-move", "lava", "drip"):
            return [*points, *map(centre_of, match.cars_by_hex())]  # whom it may hit
        if decision.kind == "grid":
            ahead = (neighbour(a.at, match.course.facing, ROAD_AHEAD) for a in _places(decision))
            return [*points, *_on_board(match, list(ahead))]
        return [*points, *map(centre_of, match.pose(seat).hexes)]
    pose = match.pose(seat)
    hexes = [*pose.hexes, pose.ahead(ROAD_AHEAD).front]
    gate = min(match.next_gate(seat).hexes, key=lambda at: distance(at, pose.front))
    hexes += [gate] * (distance(gate, pose.front) <= NEAR_GATE)
    if planner:
        # Every move that is one press away, so that pointing at a control shows all of it.
        gears = (planner.with_gear(planner.plan.gear + step) for step in (-1, 1))
        for plan in filter(None, (*map(planner.with_steer, LEFT_TO_RIGHT), *gears)):
            forecast = planner.forecast(plan)
            hexes += [each.pose.front for each in (forecast.locked, *forecast.rolls) if each]
    return _on_board(match, hexes)


def _places(decision: Decision) -> list[TakeGrid]:
    return [action for action in decision.legal if isinstance(action, TakeGrid)]


def points_of_scene(match: JoyrideMatch, event: Event, ahead: Sequence[Event]) -> list[Point]:
    """Where things happen, from this event until there is something else to look at."""
    hexes: list[Hex] = []
    for each in (event, *takewhile(lambda later: not isinstance(later, NEW_SCENE), ahead)):
        match each:
            case events.CarMoved(back=back, front=front):
                hexes += [back, front]
            case events.ItemUsed(start=start, at=at) | events.BeastMoved(start=start, to=at):
                hexes += [start, at]
            case events.Exploded(at=at) | events.LavaPlaced(at=at):
                hexes.append(at)
            case events.BeastAttacked(seats=seats) if seats and (beast := beast_node(match)):
                hexes += [beast.at, *(match.pose(seat).front for seat in seats)]
            case (
                events.TurnStarted(seat=seat)
                | events.TurnSkipped(seat=seat)
                | events.DiceRolled(seat=seat)
                | events.DiceLocked(seat=seat)
                | events.AbilityUsed(seat=seat)
            ) if match.is_placed(seat):
                hexes += match.pose(seat).hexes
    return _on_board(match, hexes)


def _on_board(match: JoyrideMatch, hexes: Sequence[Hex]) -> list[Point]:
    return [centre_of(at) for at in hexes if at in match.track.layout]
