"""Learns what a card does from each square by trying it, with the real rules and scripts."""

from collections import Counter
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from game.api import Chance, Track
from game.rulesets.grand_prix.bots.plain import ROUND_WORTH, Hand
from game.rulesets.grand_prix.match import GrandPrix
from game.rulesets.grand_prix.roads import squares_to_go
from game.rulesets.grand_prix.state import MISSES, Driving, car_of

# How often a move is tried if chance plays a part in it.
TRIES = 12
# How many choices in a row are followed in full. After that, the first option is taken.
CHOICES = 3
MOST_KEPT = 64


class Spot(NamedTuple):
    """Where a car stands, and the turns that it has yet to miss."""

    square: int
    misses: int = 0

    @classmethod
    def of(cls, match: GrandPrix, seat: int) -> "Spot":
        car = match.state.scene[car_of(seat)]
        return cls(car.at, car.props.get(MISSES, 0))


Odds = tuple[Spot, ...]
"""Results that are equally likely."""


def _worth_of_squares(track: Track) -> dict[int, int]:
    """On a plain road, a square's number. Before a short cut, more."""
    to_go = squares_to_go(track.layout)
    return {square: track.layout.last - left for square, left in to_go.items()}


class Foresight:
    """Plans a hand for one car, as if the others stayed on the start."""

    def __init__(self, empty: GrandPrix, seat: int) -> None:
        self._empty, self._seat = empty, seat
        self.worths = empty.track.derived(_worth_of_squares)
        self._last_square, self._mean_card = empty.last_square, fmean(empty.track.rules.cards)
        self._moves: dict[tuple[int, int], list[Odds]] = {}
        self._plans: dict[tuple[Spot, Hand], tuple[float, list[int]]] = {}
        self._chosen: dict[tuple[Spot, int, Hand], tuple[float, Odds]] = {}

    def has_finished(self, square: int) -> bool:
        return bool(self._empty.track.layout.progress(square) > self._last_square)

    def options(self, spot: Spot, card: int) -> list[Odds]:
        """What may come of a card, for each way that the driver can choose."""
        if spot.misses:
            return [(Spot(spot.square, spot.misses - 1),)]
        if (spot.square, card) not in self._moves:
            self._moves[spot.square, card] = self._try(spot.square, card)
        return self._moves[spot.square, card]

    def best_option(self, spot: Spot, card: int, rest: Hand) -> tuple[float, Odds]:
        if (spot, card, rest) not in self._chosen:
            self._chosen[spot, card, rest] = max(
                (sum(self.plan(end, rest)[0] for end in odds) / len(odds), odds)
                for odds in self.options(spot, card)
            )
        return self._chosen[spot, card, rest]

    def plan(self, spot: Spot, hand: Hand) -> tuple[float, list[int]]:
        """What this spot is worth with this hand, and the best cards to play next."""
        if (spot, hand) in self._plans:
            return self._plans[spot, hand]
        if self.has_finished(spot.square):
            plan = float(self.worths[spot.square] + ROUND_WORTH * (len(hand) + 1)), list(hand)
        elif not hand:
            plan = self.worths[spot.square] - spot.misses * self._mean_card, []
        else:
            worth = {
                card: self.best_option(spot, card, hand[:index] + hand[index + 1 :])[0]
                for index, card in enumerate(hand)
            }
            best = max(worth.values())
            plan = best, [card for card in worth if worth[card] == best]
        self._plans[spot, hand] = plan
        return plan

    def _try(self, square: int, card: int) -> list[Odds]:
        # A script need not cope with a race that never was. Then its traits alone must do.
        with suppress(Exception):
            return self._tried(square, card)
        self._empty = self._empty.on(self._empty.track.without_script())
        return self._tried(square, card)

    def _tried(self, square: int, card: int) -> list[Odds]:
        tries = []
        for seed in range(TRIES):
            trial = self._empty.copy()
            trial.state.chance = Chance(seed)
            trial.state.scene[car_of(self._seat)].at = square
            trial.state.driving = Driving([card for _ in trial.seats], [self._seat])
            trial.carry_on()
            ends = _ends_of(trial, self._seat, CHOICES)
            tries.append([self._spot_in(end) for end in ends])
            if all(end.state.chance == Chance(seed) for end in ends):
                break
        usual = Counter(map(len, tries)).most_common(1)[0][0]
        return list(zip(*(ends for ends in tries if len(ends) == usual), strict=True))

    def _spot_in(self, trial: GrandPrix) -> Spot:
        """A script may declare a winner anywhere."""
        spot = Spot.of(trial, self._seat)
        if not trial.finished or self.has_finished(spot.square):
            return spot
        return Spot(trial.track.layout.last if self._seat in trial.state.winners else 0)


def in_mid_round(match: GrandPrix) -> bool:
    return not match.finished and bool(match.question or match.state.driving)


def _ends_of(trial: GrandPrix, seat: int, choices: int) -> list[GrandPrix]:
    """The trial after each option that the seat has."""
    if not in_mid_round(trial) or choices < -CHOICES:
        return [trial]
    ends, deciding = [], trial.deciding()[0]
    actions = trial.legal_actions(deciding)
    for action in actions if deciding == seat and choices > 0 else actions[:1]:
        onward = trial.copy()
        onward.apply(deciding, action)
        ends += _ends_of(onward, seat, choices - 1)
    return ends


def _kept(track: Track) -> dict[str, Foresight]:
    return {}


def foresight_for(view: GrandPrix, seat: int) -> Foresight:
    """It depends on nothing but its key, so sharing it between games changes no result."""
    empty = view.copy()
    state, scripted = empty.state, bool(view.track.scripts)
    state.driving, state.chosen = None, [None for _ in view.seats]
    state.hands = [sorted(view.track.rules.cards) for _ in view.seats]
    for car in (state.scene[car_of(each)] for each in view.seats):
        car.at = 0
        car.props.pop(MISSES, None)
    seat, state.round = (seat, state.round) if scripted else (0, 1)
    nodes = [(node.name, node.type, node.at, node.props) for node in state.scene]
    key = repr((seat, state.round, state.racers, nodes, state.scene.props))
    kept = view.track.derived(_kept)
    if key not in kept:
        if len(kept) >= MOST_KEPT:
            del kept[next(iter(kept))]
        kept[key] = Foresight(empty, seat)
    return kept[key]
