"""Where a helper would point a car: for the aiming aid, and the hand that shows the pull."""

import math
from itertools import islice
from typing import Any

from game.api import Point, geometry
from game.api.table import Outline
from game.rulesets.crash_cup.arena.drift_derby import DriftDerby
from game.rulesets.crash_cup.arena.points import ArenaMatch
from game.rulesets.crash_cup.bots.arena import goals_of
from game.rulesets.crash_cup.bots.route import Route
from game.rulesets.crash_cup.flicking import CupMatch
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.race.match import Race

# In a race: how far along the way it looks, and the room that it wants on each side of the car.
LOOK_AHEAD, ELBOW_ROOM = 450.0, 12.0


def guide_for(match: CupMatch[Any], car: CarColour) -> Point:
    if isinstance(match, Race):
        return _down_the_track(match)
    assert isinstance(match, ArenaMatch)
    one, other = (match.cars[colour] for colour in match.dice)
    if isinstance(match, DriftDerby):
        return geometry.between(one, other, 0.5)
    return other if car == match.dice[0] else one


def likeliest_car(match: CupMatch[Any]) -> CarColour:
    if isinstance(match, ArenaMatch):
        return goals_of(match, match.dice)[0][0]
    return match.flickable()[0]


def _down_the_track(race: Race) -> Point:
    """The furthest point of the way ahead to which the whole car can slide."""
    route, at, passed = race.track.derived(Route), race.cars[race.card.car], race.card.passed
    way = list(islice(route.ahead(at, passed), 2, int(LOOK_AHEAD / route.cell), 2))
    room, best = race.course.radius + ELBOW_ROOM, None
    for aim in way:
        # The car may well begin closer to a wall than that.
        start = geometry.between(at, aim, min(0.9, 2 * room / (math.dist(at, aim) or 1)))
        grazes = Outline.line(start, aim).first_within(race.course.obstacles, room)
        if best and (grazes or race.course.walled_off(at, aim)):
            break
        best = aim
    return best or race.course.next_gate(passed).middle
