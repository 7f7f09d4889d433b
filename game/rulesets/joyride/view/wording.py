"""Phrases that the board and the dashboard share."""

from game.api import tr
from game.rulesets.joyride.match import JoyrideMatch


def goal_of(match: JoyrideMatch, seat: int) -> str:
    car = match.car(seat)
    if match.next_gate(seat) is not match.course.start:
        return tr("Checkpoint {number}", number=car.checkpoints + 1)
    return tr("Finish line") if car.laps + 1 >= (match.track.laps or 1) else tr("Start line")


def percent(chance: float) -> str:
    return f"{whole_percent(chance)}%"


def whole_percent(chance: float) -> int:
    """Never 0% for what can happen, nor 100% for what may not."""
    whole = round(chance * 100)
    return min(99, max(1, whole)) if 1e-9 < chance < 1 - 1e-9 else whole
