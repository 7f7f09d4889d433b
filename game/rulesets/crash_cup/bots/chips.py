"""Chooses a chip by playing it on a copy of the race, so a mod's chips need no code here."""

from collections.abc import Iterator
from typing import NamedTuple

from game.api.crash_cup.actions import PlayChip
from game.rulesets.crash_cup.bots.route import Route
from game.rulesets.crash_cup.race.match import Race

# What things are worth, in millimetres of track.
DAMAGE = 450.0
RESTART = 250.0
CHIP = 90.0  # before the risk of a flat tire
FLICK = 300.0
MOST_TARGETS = 24


class Choice(NamedTuple):
    action: PlayChip
    gain: float
    rams: bool
    """Whether it makes the coming flick a Karambolage, which only trial flicks can weigh."""


def choices(race: Race) -> Iterator[Choice]:
    seat = race.state.seat
    for chip in race.playable_chips():
        actions = race.ways_to_play(chip)
        for action in actions[:: 1 + (len(actions) - 1) // MOST_TARGETS]:
            trial = race.copy()
            trial.apply(seat, action)
            rams = trial.state.turn.karambolage and not race.state.turn.karambolage
            yield Choice(action, lead(trial, seat) - lead(race, seat), rams)


def lead(race: Race, seat: int) -> float:
    """How far the seat is ahead of its rivals, on average."""
    rivals = [_standing(race, other) for other in race.seats if other != seat]
    return _standing(race, seat) - sum(rivals) / len(rivals)


def _standing(race: Race, seat: int) -> float:
    route, state, card = race.track.derived(Route), race.state, race.state.cards[seat]
    at = race.cars.get(card.car)
    left = route.remaining(at, card.passed) if at else route.lap + RESTART
    flicks = (state.turn.flicks_left if seat == state.seat else 0) - card.oil_stain
    return card.laps * route.lap - left - DAMAGE * card.defective + FLICK * flicks
