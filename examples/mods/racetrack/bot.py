"""A bot that follows the most promising lines of play a few moves ahead."""

from typing import Any, cast

from game.api import Action, Chance

from .course import NUDGES
from .race import Race


def bot(race: Race, seat: int, chance: Chance, foresight: int) -> Action:
    course, start, car = race.course, race.car(seat).at, race.state.cars[seat]
    actions: list[Any] = race.legal_actions(seat)
    chance.shuffle(actions)
    # From where a line of play leads (place, speed, gates passed) to the action that begins it.
    lines: dict[Any, Action] = {}
    for action in actions:
        end, speed, safe = race.aim(seat, action.by)
        if safe:
            lines[end, speed, course.passing(start, end, car.passed)[0]] = action

    def best(count: int) -> list[Any]:
        return sorted(lines, key=lambda line: -course.score(line[0], line[2]))[:count]

    for _ in range(foresight):
        further: dict[Any, Action] = {}
        for at, (x, y), passed in best(25 * foresight):
            for speed in ((x + dx, y + dy) for dx, dy in NUDGES):
                if course.is_clear(at, end := course.step(at, speed)):
                    line = (end, speed, course.passing(at, end, passed)[0])
                    further.setdefault(line, lines[at, (x, y), passed])
        lines = further or lines
    return lines[best(1)[0]] if lines else cast(Action, actions[0])
