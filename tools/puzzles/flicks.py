"""How much room a flicking solution leaves for a human hand, and a search for a roomy one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from game.api.crash_cup.actions import Flick
from game.engine.geometry import Point, bearing, towards
from game.engine.rules.actions import Action
from game.engine.rules.chance import Chance
from puzzles.position import Position

# The standard deviations of a person who knows the shot: degrees, and a share of the power.
HAND = (1.5, 0.05)
SLIPS = [(-2, 0.95), (2, 1.05), (2, 0.95), (-2, 1.05), (0, 0.91), (0, 1.09), (-1, 1), (1, 1)]
CORRECTIONS = sorted(
    product((0, -2, 2, -4, 4, -7, 7, -11, 11, -16, 16), (1, 0.9, 1.1, 0.78, 1.25)),
    key=lambda pair: abs(pair[0]) + 30 * abs(pair[1] - 1),
)
NEAR_ENOUGH, WEAKEST = 25, 0.04


def varied(flick: Flick, turn: float, share: float) -> Flick:
    return replace(flick, angle=(flick.angle + turn) % 360, power=min(1, flick.power * share))


def _cars(position: Position) -> dict[str, Point]:
    match: Any = position.match
    return dict(match.cars)


class Window(NamedTuple):
    degrees: float
    power: float
    """As a share of the flick's own."""


class Line:
    """A solution, as a player would follow it: after a slip, they aim the next flick anew."""

    def __init__(self, start: Position, actions: Sequence[Action]) -> None:
        self.actions, self.stops = list(actions), [start]
        for action in actions:
            self.stops.append(self.stops[-1].after(action))
        self.flicks = [(n, each) for n, each in enumerate(actions) if isinstance(each, Flick)]

    def _miss(self, position: Position, number: int) -> float:
        """How far a position is from where the solution stands after so many actions."""
        if position.attempt.over or position.spoilt:
            return 0 if position.perfect else math.inf
        wanted = self.stops[number]
        pairs = zip(position.attempt.readings, wanted.attempt.readings, strict=True)
        if wanted.attempt.over or any(len(a.counted) != len(b.counted) for a, b in pairs):
            return math.inf
        there = _cars(wanted)
        return max(math.dist(at, there.get(car, at)) for car, at in _cars(position).items())

    def _aimed(self, position: Position, number: int) -> Action:
        flick = self.actions[number]
        if not isinstance(flick, Flick) or flick.car not in _cars(position):
            return flick
        stood, stands = _cars(self.stops[number])[flick.car], _cars(position)[flick.car]
        if _cars(position) == _cars(self.stops[number]):
            return flick
        aim = bearing(stands, towards(stood, flick.angle, min(300, 1500 * flick.power)))
        best, least = flick, math.inf
        for turn, share in CORRECTIONS:
            trial = varied(replace(flick, angle=aim), turn, share)
            if not position.allows(trial):
                break
            if (miss := self._miss(position.after(trial), number + 1)) < NEAR_ENOUGH:
                # Nobody aims at the edge of what works.
                sides = (position.after(varied(trial, *slip)) for slip in SLIPS[:4])
                miss = -sum(self._miss(side, number + 1) < math.inf for side in sides)
            if miss < least:
                best, least = trial, miss
            if least <= -3:
                break
        return best

    def _works(self, first: int, slips: Iterator[tuple[float, float]]) -> bool:
        position = self.stops[first]
        for number in range(first, len(self.actions)):
            action = self._aimed(position, number)
            if isinstance(action, Flick):
                action = varied(action, *next(slips, (0, 1)))
            if not position.allows(action):
                return False
            position = position.after(action)
            if position.attempt.over or position.spoilt:
                break
        return position.perfect

    def survives(self, number: int, turn: float, share: float) -> bool:
        return self._works(number, iter([(turn, share)]))

    def window(self, number: int) -> Window:
        """The unbroken ranges round one flick in which every star can still be had."""

        def reach(turn: float, share: float) -> int:
            fails = (n for n in range(1, 21) if not self.survives(number, n * turn, 1 + n * share))
            return next(fails, 21) - 1

        return Window((reach(0.5, 0) + reach(-0.5, 0)) / 2, (reach(0, 0.02) + reach(0, -0.02)) / 50)

    def hand(self, tries: int) -> float:
        """The share of tries in which a person who knows the solution earns every star."""
        chance = Chance(1)
        slips = iter(lambda: (chance.gauss(HAND[0]), 1 + chance.gauss(HAND[1])), None)
        return sum(self._works(0, slips) for _ in range(tries)) / tries


def _any_flick(position: Position, chance: Chance) -> Flick:
    cars = [
        each.car for each in position.attempt.choices(position.match) if isinstance(each, Flick)
    ]
    power = WEAKEST + (1 - WEAKEST) * chance.uniform() ** 1.5
    return Flick(chance.choice(cars), round(chance.uniform(0, 360), 1), round(power, 3))


def _can_flick(position: Position) -> bool:
    choices = () if position.attempt.over else position.attempt.choices(position.match)
    return any(isinstance(each, Flick) for each in choices)


def luck(start: Position, tries: int) -> float:
    """The share of blind tries that earn every star."""
    chance, perfect = Chance(2), 0
    for _ in range(tries):
        position = start
        while _can_flick(position) and not position.spoilt:
            position = position.after(_any_flick(position, chance))
        perfect += position.perfect
    return perfect / tries


def straight_stars(position: Position) -> int:
    """In an arena, the most for flicking straight at the other car or the gate, at any power."""
    if not _can_flick(position):
        return position.attempt.stars
    cars, dice = _cars(position), position.match.summary().get("dice", ())
    best = 0
    for car in {
        each.car for each in position.attempt.choices(position.match) if isinstance(each, Flick)
    }:
        if aims := [cars[other] for other in dice if other != car]:
            x, y = (sum(parts) / len(aims) for parts in zip(*aims, strict=True))
            powers = range(1, 21) if len(position.attempt.challenge.solution) < 3 else (3, 6, 12)
            flicks = (Flick(car, bearing(cars[car], (x, y)), power / 20) for power in powers)
            best = max(best, *(straight_stars(position.after(flick)) for flick in flicks))
    return best


def _promise(position: Position) -> float:
    attempt = position.attempt
    if attempt.lost:
        return 0
    counted = sum(min(len(r.counted), r.condition.least) for r in attempt.readings)
    if position.spoilt:
        return counted / 100
    return 100 if attempt.won else 1 + counted + 8 * position.match.progress(0)


def _steadied(position: Position, flick: Flick, chance: Chance) -> tuple[float, Flick]:
    """Moves a flick to where slips cost least."""

    def worth(trial: Flick) -> float:
        own = _promise(position.after(trial))
        others = (min(own, _promise(position.after(varied(trial, *slip)))) for slip in SLIPS)
        return (own + sum(others)) / (1 + len(SLIPS)) if own >= 1 else own

    best = worth(flick), flick
    for _ in range(10):
        trial = varied(best[1], chance.gauss(2), 1 + chance.gauss(0.06))
        trial = replace(trial, angle=round(trial.angle, 1), power=round(trial.power, 3))
        best = max(best, (worth(trial), trial), key=lambda pair: pair[0])
    return best


def find(start: Position, outline: Sequence[Action], tries: int, width: int = 5) -> list[Action]:
    """A beam search for the flicks of a solution. Its other actions stay as they are."""
    chance = Chance(3)
    beam: list[tuple[float, Position, list[Action]]] = [(1, start, [])]
    for action in outline:
        found = [each for each in beam if each[1].attempt.won]
        for sureness, position, line in (each for each in beam if not each[1].attempt.over):
            if not isinstance(action, Flick):
                if position.allows(action):
                    found.append((sureness, position.after(action), [*line, action]))
                continue
            flicks = [_any_flick(position, chance) for _ in range(tries // len(beam))]
            flicks += [action] if position.allows(action) else []
            flicks.sort(key=lambda flick: -_promise(position.after(flick)))
            for flick in flicks[: max(3, 3 * width // len(beam))]:
                worth, flick = _steadied(position, flick, chance)
                after = position.after(flick)
                found.append((sureness * worth / (_promise(after) or 1), after, [*line, flick]))
        found.sort(key=lambda each: -(each[0] ** 0.5) * _promise(each[1]))
        beam = [each for each in found if not each[1].attempt.lost][:width]
    return beam[0][2] if beam else []
