"""Grand Prix's bots: one dodges obstacles, one plans its hand, one also weighs its rivals."""

from collections.abc import Callable

from game.api import Action, Chance
from game.rulesets.grand_prix.bots import lively, plain
from game.rulesets.grand_prix.match import GrandPrix

Bot = Callable[[GrandPrix, int, Chance], Action]


def _by_road(on_plain: Bot, on_lively: Bot) -> Bot:
    def decide(view: GrandPrix, seat: int, chance: Chance) -> Action:
        if view.state.unplaced:
            return view.random_action(seat, chance)
        if view.state.driving:
            return lively.choose_way(view, seat)
        return (on_plain if view.is_plain else on_lively)(view, seat, chance)

    return decide


BOTS = {
    "easy": _by_road(plain.easy, lively.easy),
    "normal": _by_road(plain.normal, lively.normal),
    "hard": _by_road(plain.hard, lively.hard),
}
