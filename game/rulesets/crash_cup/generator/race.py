"""Proposes a race: a circuit, its rails and banners, and the tokens along it."""

import math
from typing import Any

from game.api import Brief, Chance, Proposal, geometry
from game.api.lanes import Wall
from game.rulesets.crash_cup.generator.circuit import Circuit
from game.rulesets.crash_cup.generator.footprints import (
    featuring,
    footprints,
    require_room,
)
from game.rulesets.crash_cup.generator.sketches import SHAPES, WIDTH, slanted
from game.rulesets.crash_cup.generator.table import Table, banner, points_of
from game.rulesets.crash_cup.generator.trackside import Trackside, needs_roundabout

LAPS = {"short": (1, "One lap"), "medium": (2, "Two laps"), "long": (3, "Three laps")}
LAP = {"short": (3200, 4200), "medium": (3400, 4400), "long": (4200, 5400)}
MOST_TYPES = {"short": 5, "medium": 6, "long": 8}
# Millimetres of lane for each token, power-ups aside.
FOR_EACH_TOKEN = {"low": 900, "medium": 650, "high": 480}
MOST_ALIKE = 3
# A sketch is cheap, so each proposal may draw this many to find a sound one.
SKETCHES, MARGIN = 20, 70
# Each type that is asked for beyond three may make a lap this much longer.
GROWTH = 300


def propose(brief: Brief, chance: Chance) -> Proposal | None:
    longer = "" if brief.length == "long" else ", or for a longer race"
    require_room(brief, MOST_TYPES[brief.length], f"a {brief.length} race", longer)
    shape = brief.pick("shape", SHAPES)
    for _ in range(SKETCHES):
        least, most = LAP[brief.length]
        lap = chance.uniform(least, most + GROWTH * max(0, len(brief.tokens) - 3))
        slant = chance.choice((0, 0, chance.uniform(-18, 18)))
        flips = (chance.choice((1, -1)), chance.choice((1, 1, -1)))
        sketch = slanted(shape.draw(lap, chance), slant, flips)
        circuit = Circuit.of(sketch, chance)
        side = _furnished(circuit, sketch.short_cut, brief, chance) if circuit.is_sound() else None
        if side and side.circuit.is_closed():
            laps, words = LAPS[brief.length]
            keys = {"description": f"{words} of {shape.words}.{featuring(side.used)}", "laps": laps}
            written = _written(side, sketch.short_cut, brief)
            return Proposal(brief.pick("noun", shape.nouns), {**keys, **written})
    return None


def _furnished(circuit: Circuit, short_cut: bool, brief: Brief, chance: Chance) -> Trackside | None:
    prints, side = footprints(brief), Trackside(circuit, chance)
    asked = [prints[id] for id in brief.tokens if not prints[id].power_up]
    extras = [each for each in prints.values() if each.acts and not each.is_building]
    small = [each for each in extras if not needs_roundabout(each)]
    large = [each for each in extras if each not in small and each.is_striking]
    asked.sort(key=lambda each: (not needs_roundabout(each), -each.ahead))
    showpiece = brief.difficulty != "low" and brief.pick("showpiece", (True, False))
    if large and showpiece and len(asked) < 3 and not any(map(needs_roundabout, asked)):
        side.show_off(chance.choice(large))
    if not all(map(side.place, asked)):
        return None
    prices = [each for each in small if each.hinders and each.aside > WIDTH / 4]
    if short_cut and prices:
        side.set_price(chance.choice(prices))
    elif lures := [each for each in small if each.pushes and not each.throws]:
        side.set_price(chance.choice(lures))
    # A few types that come again look planned, where one of each looks spilt.
    helps = [each for each in small if each.pushes]
    hazards = [each for each in small if not each.pushes]
    motif = [chance.choice(kinds) for kinds in (helps, hazards, hazards) if kinds]
    motif = [*(each for each in asked if each in small), *motif][:3]
    wanted = round(circuit.length / FOR_EACH_TOKEN[brief.difficulty])
    for index in range(2 * wanted):
        kind = motif[-1 - index % len(motif)] if motif else None
        if kind and len(side.used) < wanted and side.used.count(kind) < MOST_ALIKE:
            side.place(kind)
    for power_up in [each for each in prints.values() if each.power_up]:
        if power_up.type in brief.tokens or not any(each.power_up for each in side.used):
            side.scatter(power_up, brief.rules.power_ups)
    return side


def _written(side: Trackside, short_cut: bool, brief: Brief) -> dict[str, Any]:
    circuit = side.circuit
    table = Table(circuit.walls, MARGIN)
    banners = [
        banner(wall, rail=not _is_banner(wall, circuit, short_cut, brief.difficulty))
        for wall in circuit.walls
    ]
    return {
        "map": table.map(banners),
        "start": table.moved(circuit.start.written()),
        "gates": [table.moved(gate.written()) for gate in circuit.gates],
        "tokens": list(map(table.moved, side.tokens)),
    }


def _is_banner(wall: Wall, circuit: Circuit, short_cut: bool, difficulty: str) -> bool:
    """Rails carry a car round the outside of a bend. Cutting a corner too fine is a crash."""
    points = points_of(wall)
    middle = wall.through or ((wall.start[0] + wall.end[0]) / 2, (wall.start[1] + wall.end[1]) / 2)
    if any(math.dist(middle, at) < radius + 5 for at, radius in circuit.roundabouts):
        return False
    if short_cut and circuit.branch and circuit.distance(middle) > WIDTH / 2 + 2:
        return True
    if wall.through:
        return wall.inside and (difficulty != "low" or math.dist(points[0], points[-1]) < WIDTH)
    return difficulty == "high" and wall == _back_straight(circuit)


def _back_straight(circuit: Circuit) -> Wall | None:
    """The longest straight wall that is not by the start, where a crash would lead to the next."""
    grid = circuit.pose(circuit.start.along)[0]
    straights = (
        wall
        for wall in circuit.walls
        if not wall.through
        and math.dist(grid, geometry.nearest_on_segment(grid, wall.start, wall.end)) > WIDTH
    )
    return max(straights, key=lambda wall: math.dist(wall.start, wall.end), default=None)
