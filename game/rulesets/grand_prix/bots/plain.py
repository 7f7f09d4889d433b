"""The bots on a plain road, where arithmetic says what a card does."""

from collections.abc import Sequence
from functools import lru_cache

from game.api import Action, Chance
from game.rulesets.grand_prix.actions import Play
from game.rulesets.grand_prix.driving import drive, driving_order
from game.rulesets.grand_prix.match import GrandPrix

ROLLOUTS = 120
ROLLOUT_ROUNDS = 30
# One rival in this many, in a rollout, does not follow its plan.
STRAY_ODDS = 5
# Finishing a round sooner outweighs any number of squares.
ROUND_WORTH = 1000

Hand = tuple[int, ...]


class Planner:
    """Finds the best order for a hand, as if the road were empty of cars."""

    def __init__(self, obstacles: frozenset[int], last_square: int) -> None:
        self.obstacles, self.last_square = obstacles, last_square
        self._plans: dict[tuple[int, Hand], tuple[int, list[int]]] = {}

    def best_cards(self, square: int, hand: Hand) -> list[int]:
        return self._plan(square, hand)[1]

    def _plan(self, square: int, hand: Hand) -> tuple[int, list[int]]:
        if square > self.last_square:
            return square + ROUND_WORTH * (len(hand) + 1), []
        if not hand:
            return square, []
        if (square, hand) not in self._plans:
            worth = {}
            for index, card in enumerate(hand):
                end = square if square + card in self.obstacles else square + card
                worth[card] = self._plan(end, hand[:index] + hand[index + 1 :])[0]
            best = max(worth.values())
            self._plans[square, hand] = best, [card for card in worth if worth[card] == best]
        return self._plans[square, hand]


_planner = lru_cache(maxsize=4)(Planner)


def planner_for(view: GrandPrix) -> Planner:
    return _planner(frozenset(view.obstacles), view.last_square)


def easy(view: GrandPrix, seat: int, chance: Chance) -> Action:
    square, obstacles = view.squares[seat], view.obstacles
    clear = [card for card in view.state.hands[seat] if square + card not in obstacles]
    if not clear:
        return view.random_action(seat, chance)
    return Play(chance.choice(clear))


def normal(view: GrandPrix, seat: int, chance: Chance) -> Action:
    hand = tuple(view.state.hands[seat])
    return Play(chance.choice(planner_for(view).best_cards(view.squares[seat], hand)))


def hard(view: GrandPrix, seat: int, chance: Chance) -> Action:
    cards = sorted(set(view.state.hands[seat]))
    if len(cards) == 1:
        return view.random_action(seat, chance)
    # Every card meets the same rivals' choices, so that luck cancels out.
    seeds = [chance.bits() for _ in range(ROLLOUTS)]
    return Play(max(cards, key=lambda c: sum(_rollout(view, seat, c, Chance(s)) for s in seeds)))


def _rollout(view: GrandPrix, seat: int, first_card: int, chance: Chance) -> float:
    planner, squares = planner_for(view), view.squares
    hands = [list(hand) for hand in view.state.hands]
    for round_ in range(ROLLOUT_ROUNDS):
        cards = [
            chance.choice(
                hand
                if other != seat and chance.below(STRAY_ODDS) == 0
                else planner.best_cards(squares[other], tuple(hand))
            )
            for other, hand in enumerate(hands)
        ]
        if round_ == 0:
            cards[seat] = first_card
        _drive_all(squares, cards, planner.obstacles, view.state.first)
        if max(squares) > planner.last_square:
            break
        for hand, card in zip(hands, cards, strict=True):
            hand.remove(card)
            hand += [] if hand else sorted(view.track.rules.cards)
    lead = squares[seat] - max(squares[:seat] + squares[seat + 1 :])
    return (lead > 0) + lead / 100


def _drive_all(
    squares: list[int], cards: Sequence[int], obstacles: frozenset[int], first: int
) -> None:
    for card in sorted(set(cards)):
        for seat in driving_order(squares, cards, card, first):
            if squares[seat] + card not in obstacles:
                drive(squares, seat, squares[seat] + card, obstacles)
