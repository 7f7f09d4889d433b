"""Phrases that the board and the dashboard share."""

from game.api import tr, whole_percent
from game.rulesets.joyride.match import JoyrideMatch


def goal_of(match: JoyrideMatch, seat: int) -> str:
    car = match.car(seat)
    if match.next_gate(seat) is not match.course.start:
        return tr("Checkpoint {number}", number=car.checkpoints + 1)
    return tr("Finish line") if car.laps + 1 >= (match.track.laps or 1) else tr("Start line")


def percent(chance: float) -> str:
    return f"{whole_percent(chance)}%"


def ordinal(place: int) -> str:
    firsts = (tr("1st"), tr("2nd"), tr("3rd"))
    return firsts[place - 1] if place <= len(firsts) else tr("{number}th", number=place)
