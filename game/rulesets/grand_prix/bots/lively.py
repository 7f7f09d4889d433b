"""The bots on a road with forks, special squares or scripts."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from game.api import Action, Chance
from game.rulesets.grand_prix.actions import Play
from game.rulesets.grand_prix.bots.foresight import (
    TRIES,
    Foresight,
    Spot,
    foresight_for,
    in_mid_round,
)
from game.rulesets.grand_prix.bots.plain import ROLLOUT_ROUNDS, ROLLOUTS, STRAY_ODDS
from game.rulesets.grand_prix.match import GrandPrix

# What a square lost by a rival is worth, beside one gained.
SPITE = 0.25
# With this many kinds of luck, each set of cards is played by the real rules.
LUCKS = 3
MOST_CHOICES = 40


def easy(view: GrandPrix, seat: int, chance: Chance) -> Action:
    sight, spot = foresight_for(view, seat), Spot.of(view, seat)

    def gains(card: int) -> bool:
        ends = (end for odds in sight.options(spot, card) for end in odds)
        return any(sight.worths[end.square] > sight.worths[spot.square] for end in ends)

    return Play(chance.choice([*filter(gains, view.state.hands[seat])] or view.state.hands[seat]))


def normal(view: GrandPrix, seat: int, chance: Chance) -> Action:
    plan = foresight_for(view, seat).plan(Spot.of(view, seat), tuple(view.state.hands[seat]))
    return Play(chance.choice(plan[1]))


def choose_way(view: GrandPrix, seat: int) -> Action:
    return _best_way(view, seat, foresight_for(view, seat))


def _best_way(view: GrandPrix, seat: int, sight: Foresight) -> Action:
    hand = tuple(view.state.hands[seat])

    def worth(action: Action) -> float:
        total = 0.0
        for tries in range(1, TRIES + 1):
            trial = view.copy()
            assert trial.state.driving is not None
            # Those who have yet to drive are left out, or their choices would be needed too.
            trial.state.driving.waiting, trial.state.driving.lined_up = [], [seat]
            trial.state.chance = Chance(tries)
            trial.apply(seat, action)
            rivals = sum(trial.progress(other) for other in trial.seats if other != seat)
            total += sight.plan(Spot.of(trial, seat), hand)[0] - SPITE * rivals
            if trial.state.chance == Chance(tries):
                break
        return total / tries

    ways = view.legal_actions(seat)
    with suppress(Exception):  # a script's fault is reported when the move is really made
        return max(ways, key=worth)
    return ways[0]


def hard(view: GrandPrix, seat: int, chance: Chance) -> Action:
    """The first round of each rollout is played by the real rules, and the rest from foresight."""
    own = sorted(set(view.state.hands[seat]))
    if len(own) == 1:
        return view.random_action(seat, chance)
    sight = foresight_for(view, seat)
    seeds = [chance.bits() for _ in range(ROLLOUTS)]
    failed: list[tuple[int, ...]] = []

    @cache
    def really(cards: tuple[int, ...], luck: int) -> GrandPrix | None:
        # A script's fault is reported if the move is really made. One may take seconds to find.
        if not failed:
            with suppress(Exception):
                return _played(view, cards, Chance(seeds[luck]), sight)
            failed.append(cards)
        return None

    def rollout(first_card: int, seed: int) -> float:
        race, luck = _Rollout(view, seat, sight, Chance(seed)), seed % LUCKS
        cards = race.choose_cards()
        cards[seat] = first_card
        after = really(tuple(cards), 0)
        if after and luck and after.state.chance != Chance(seeds[0]):
            after = really(tuple(cards), luck)
        if after is None:
            race.drive(cards)
        else:
            race.catch_up(after)
            if after.finished:
                return (seat in after.state.winners) + race.lead() / 100
        return race.finish()

    return Play(max(own, key=lambda card: sum(rollout(card, seed) for seed in seeds)))


def _played(view: GrandPrix, cards: Sequence[int], luck: Chance, sight: Foresight) -> GrandPrix:
    trial = view.copy()
    trial.state.chance = luck
    for seat, card in enumerate(cards):
        trial.apply(seat, Play(card))
    for _ in range(MOST_CHOICES):
        if trial.question or not in_mid_round(trial):
            break
        seat = trial.deciding()[0]
        trial.apply(seat, _best_way(trial, seat, sight))
    return trial


class _Rollout:
    def __init__(self, view: GrandPrix, seat: int, sight: Foresight, chance: Chance) -> None:
        self.seat, self.sight, self.chance = seat, sight, chance
        self.layout, self.obstacles = view.track.layout, view.obstacles
        self.full_hand = sorted(view.track.rules.cards)
        self.catch_up(view)

    def catch_up(self, match: GrandPrix) -> None:
        self.spots = [Spot.of(match, seat) for seat in match.seats]
        self.hands = [list(hand) or list(self.full_hand) for hand in match.state.hands]

    def choose_cards(self) -> list[int]:
        return [
            self.chance.choice(
                hand
                if seat != self.seat and self.chance.below(STRAY_ODDS) == 0
                else self.sight.plan(self.spots[seat], tuple(hand))[1]
            )
            for seat, hand in enumerate(self.hands)
        ]

    def drive(self, cards: Sequence[int]) -> None:
        for card in sorted(set(cards)):
            seats = [seat for seat, played in enumerate(cards) if played == card]
            for seat in sorted(seats, key=self._progress):
                hand = self.hands[seat]
                hand.remove(card)
                odds = self.sight.best_option(self.spots[seat], card, tuple(hand))[1]
                self._land(seat, self.chance.choice(odds) if odds[1:] else odds[0])
                hand += [] if hand else self.full_hand

    def _land(self, seat: int, spot: Spot) -> None:
        self.spots[seat], square = spot, spot.square
        squares = [each.square for each in self.spots]
        if square and squares.count(square) > 1:
            other = next(s for s, at in enumerate(squares) if at == square and s != seat)
            while square and (square in squares or square in self.obstacles):
                square = self.layout.behind(square)
            self.spots[other] = Spot(square, self.spots[other].misses)

    def _progress(self, seat: int) -> float:
        return float(self.layout.progress(self.spots[seat].square))

    def lead(self) -> float:
        progress = list(map(self._progress, range(len(self.spots))))
        return progress.pop(self.seat) - max(progress)

    def finish(self) -> float:
        for _ in range(ROLLOUT_ROUNDS - 1):
            if any(self.sight.has_finished(spot.square) for spot in self.spots):
                break
            self.drive(self.choose_cards())
        return (self.lead() > 0) + self.lead() / 100
