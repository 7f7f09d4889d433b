"""Why a hint is good. Its odds take the rivals' cards as drawn blindly from their hands."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from game.api import Action, Chance, HintReason, listed, tr, tr_count
from game.api.grand_prix import events
from game.rulesets.grand_prix.actions import DriveTo, Place, Play
from game.rulesets.grand_prix.match import GrandPrix
from game.rulesets.grand_prix.roads import ways_from
from game.rulesets.grand_prix.view.preview import forecast, number_of

# Up to this many deals are all tried. Of more, so many are drawn.
MOST_DEALS = 216
MOST_CHOICES = 40
# A push that is less likely than this is no reason for a card.
WORTH_TELLING = 0.3


class _Round(NamedTuple):
    won: bool
    pushed_back: bool
    pushes: frozenset[int]


def reason_for(
    match: GrandPrix, seat: int, action: Action, name: Callable[[int], str]
) -> HintReason | None:
    if isinstance(action, Place):
        return _for_obstacle(match, action.square)
    if isinstance(action, Play) and match.misses(seat):
        return HintReason(tr("You miss this turn, so this card is the one to spare."))
    if not isinstance(action, Play | DriveTo):
        return None
    layout, hand = match.track.layout, list(match.state.hands[seat])
    if isinstance(action, Play):
        ends = list(ways_from(layout, match.squares[seat], action.card))
        hand.remove(action.card)
    else:
        ends = [action.square]
    rounds: list[_Round] = []
    with suppress(Exception):  # a script's fault is reported when the move is really made
        rounds = list(_rounds(match, seat, action))

    def share(happens: Callable[[_Round], bool]) -> float | None:
        return sum(map(happens, rounds)) / len(rounds) if rounds else None

    targets, odds_of = list(map(layout.point, ends)), tr("not pushed back")
    odds = share(lambda played: not played.pushed_back)
    pushes = {n: sum(n in r.pushes for r in rounds) / (len(rounds) or 1) for n in match.seats}
    victim = max(pushes, key=pushes.__getitem__)
    if winning := share(lambda played: played.won):
        words, odds, odds_of = tr("It can win you the race in this round."), winning, tr("to win")
    elif pushes[victim] >= WORTH_TELLING:
        words = tr("It may land on {name}, who is then pushed back.", name=name(victim))
        if pushes[victim] == 1:
            words = tr("It lands on {name}, who is then pushed back.", name=name(victim))
        odds, odds_of = pushes[victim], tr("to bump")
    elif len(ends) > 1:
        squares = listed((number_of(match, end) for end in ends), tr("or"))
        words = tr("It lets you choose at the fork: square {squares}.", squares=squares)
    else:
        words = _about_square(match, seat, ends[0], hand)
    return HintReason(words, odds, odds_of, targets, 38)


def _about_square(match: GrandPrix, seat: int, square: int, hand: Sequence[int]) -> str:
    """`hand` is what will be left."""
    layout, expected = match.track.layout, forecast(match, seat, square)
    number = number_of(match, square)
    if square in match.obstacles:
        if hand:
            return tr("It is blocked, so you stay put, and save your other cards for later.")
        return tr("It is blocked, but it is your last card.")
    if expected.token and expected.leads_to is not None:
        values = {"token": expected.token.title, "end": number_of(match, expected.leads_to)}
        return tr("{token} on square {square} leads to {end}.", square=number, **values)
    if expected.token:
        return tr(
            "It stops on square {square}: {token}.", square=number, token=expected.token.title
        )
    if layout.progress(square) > match.last_square:
        return tr("It takes you over the finish line, to {square}.", square=number)
    if not hand:
        return tr("Square {square} is free, and then you get all your cards back.", square=number)
    free = sum(
        not ways_from(layout, square, card).keys() <= match.obstacles.keys() for card in hand
    )
    if free == len(hand):
        return tr("Square {square} is free, and from there no card is blocked.", square=number)
    return tr_count(
        "Square {square} is free, and from there {count} of your cards gets through.",
        "Square {square} is free, and from there {count} of your cards get through.",
        free,
        square=number,
    )


def _for_obstacle(match: GrandPrix, square: int) -> HintReason:
    words = tr("The rules allow one here. It stops any card that would end on it, yours too.")
    return HintReason(words, targets=[match.track.layout.point(square)], radius=38)


def _rounds(match: GrandPrix, seat: int, action: Action) -> Iterator[_Round]:
    """The round played out on copies, in which the seat learns of nobody's choice."""
    luck, rivals = Chance(1), [other for other in match.seats if other != seat]
    hands = [match.state.hands[other] for other in rivals] if isinstance(action, Play) else []
    deals = list(product(*hands)) if math.prod(map(len, hands)) <= MOST_DEALS else []
    if not (deals and match.is_plain):
        deals = [tuple(map(luck.choice, hands)) for _ in range(MOST_DEALS)]
    for deal in deals:
        trial = match.view(seat, luck)
        happened = list(trial.act(seat, action))
        for other, card in zip(rivals, deal, strict=False):
            happened += trial.act(other, Play(card))
        for _ in range(MOST_CHOICES):
            if trial.finished or not (trial.state.driving or trial.question):
                break
            chooser = trial.deciding()[0]
            happened += trial.act(chooser, luck.choice(trial.legal_actions(chooser)))
        bumps = [event for event in happened if isinstance(event, events.CarBumped)]
        yield _Round(
            seat in trial.state.winners,
            any(bump.seat == seat for bump in bumps),
            frozenset(bump.seat for bump in bumps if bump.by == seat),
        )
