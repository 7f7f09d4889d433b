"""The prompts in pictures."""

from functools import partial

from game.api import Hud, Pictogram, Racer, Rect, palette
from game.rulesets.grand_prix.match import GrandPrix
from game.rulesets.grand_prix.view.cards import draw_card

TAP, THEN = "icons/tap", "icons/then"


def pictures_for(match: GrandPrix, seat: int, racer: Racer) -> list[Pictogram]:
    if match.state.unplaced:
        return [TAP, _dot, THEN, match.track.node(match.state.unplaced[0]).template.look]
    if match.state.driving:
        return [TAP, _fork, THEN, racer.car_look()]
    hand = partial(_hand, racer, match.state.hands[seat])
    return [TAP, hand, THEN, partial(_waiting, racer) if match.misses(seat) else racer.car_look()]


def _hand(racer: Racer, cards: list[int], hud: Hud, box: Rect) -> None:
    """Its lowest and its highest card, one over the other."""
    shown = list(dict.fromkeys((cards[0], cards[-1])))
    for card, shift in zip(shown, (-0.2, 0.2) if shown[1:] else (0,), strict=True):
        centre = (box.centre[0] + shift * box.width, box.centre[1])
        draw_card(hud, Rect.around(centre, box.height * 0.66, box.height * 0.92), racer, card)


def _dot(hud: Hud, box: Rect) -> None:
    hud.box(box.inset(3), fill=palette.CARD, stroke=palette.EDGE, width=2, rounding=6)
    hud.circle(box.centre, box.width / 5, fill=palette.GOOD, stroke=palette.WHITE, width=3)


def _fork(hud: Hud, box: Rect) -> None:
    (x, y), reach = box.centre, box.width * 0.34
    ends = [(x + side * reach, y - reach) for side in (-1, 1)]
    roads = [[(x, y + reach), (x, y + reach / 4), end] for end in ends]
    hud.lines(roads, stroke=palette.INK, width=box.width * 0.27)
    hud.lines(roads, stroke=palette.WOOD, width=box.width * 0.2)
    for end in ends:
        hud.circle(end, box.width / 7, fill=palette.GOOD, stroke=palette.WHITE, width=2)


def _waiting(racer: Racer, hud: Hud, box: Rect) -> None:
    hud.picture(racer.car_look(), box, opacity=0.6)
    sign = Rect.around(box.centre, box.width * 0.55, box.width * 0.55)
    hud.oval(sign, fill=palette.BAD, stroke=palette.WHITE, width=2)
    hud.box(sign.inset(sign.width * 0.2, sign.width * 0.41), fill=palette.WHITE)
