"""Marks the gate that a racing car must take next, and the way back to one that it has missed."""

import math
from itertools import islice, takewhile

from game.api import Canvas, Point, geometry, palette, tr
from game.rulesets.crash_cup.bots.route import Route
from game.rulesets.crash_cup.race.course import Course
from game.rulesets.crash_cup.race.match import Race
from game.rulesets.crash_cup.view import marks
from game.rulesets.crash_cup.view.race.course import posts_of

MOST_CELLS_BACK = 200


def mark_next(canvas: Canvas, race: Race, pixel: float) -> None:
    course, card = race.course, race.card
    # Just behind the start line, the gate after it says more about the way to go.
    near_line = course.in_start_area(race.cars[card.car], 0) and not card.missed_gate
    number = (card.passed or int(near_line)) % len(course.gates)
    if card.missed_gate and (way := way_back(race)):
        marks.arrow(canvas, way, palette.BAD, pixel * 0.8, dash=(9 * pixel, 9 * pixel))
    mark_gate(canvas, course, number, pixel, missed=card.missed_gate)


def mark_gate(canvas: Canvas, course: Course, number: int, pixel: float, *, missed: bool) -> None:
    gate, colour = course.gates[number], palette.BAD if missed else palette.GOOD
    ends = posts_of(gate)
    marks.gate(canvas, ends[0], ends[1], pixel, colour, gate.angle)
    for end in ends:
        marks.post(canvas, end, "!" if missed else str(number or ""), colour, max(1, pixel))
    if missed:
        at = geometry.towards(gate.middle, gate.angle, 62 * pixel)
        marks.tag(canvas, tr("Missed!"), at, course.track.layout.top, pixel, colour)


def way_back(race: Race) -> list[Point]:
    """To just before the gate that was missed."""
    at, passed = race.cars[race.card.car], race.card.passed
    gate, route = race.course.next_gate(passed), race.track.derived(Route)
    ahead = islice(route.ahead(at, passed), MOST_CELLS_BACK)

    def is_short_of_gate(point: Point) -> bool:
        foot = geometry.nearest_on_segment(point, gate.left, gate.right)
        close = math.dist(point, foot) < 2 * route.cell
        return not close or gate.is_behind(point) or race.course.walled_off(point, gate.middle)

    way = list(takewhile(is_short_of_gate, ahead))[1:]
    return geometry.smoothed([*way[:-2:3], way[-1]], 2) if way[2:] else []
