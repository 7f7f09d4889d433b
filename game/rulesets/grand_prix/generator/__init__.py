"""Proposes Grand Prix roads."""

from typing import Any

from game.api import Brief, Chance, Generator, Proposal, Trial, listed
from game.rulesets.grand_prix.generator.furnishing import Furnisher, Role, require_room
from game.rulesets.grand_prix.generator.roadway import at_scale, is_handsome, laid_out, short_cut
from game.rulesets.grand_prix.generator.shapes import SHAPES

SQUARES = {"short": (26, 32), "medium": (48, 56), "long": (78, 88)}
ROUNDS = {"short": (5, 11), "medium": (11.5, 18), "long": (18.5, 32)}
# A route is cheap, so each proposal may draw this many to find one that looks right.
SKETCHES = 12
# In a lively race, so many cars are bumped in each round.
LIVELY = 1.2
NOUNS: dict[Role, tuple[str, str]] = {
    "obstacle": ("an obstacle", "obstacles"),
    "ladder": ("a ladder", "ladders"),
    "slide": ("a slide", "slides"),
    "delay": ("a red light", "red lights"),
    "event": ("an event", "events"),
}


def propose(brief: Brief, chance: Chance) -> Proposal | None:
    least, most = SQUARES[brief.length]
    require_room(brief, most)
    shape, run_off = brief.pick("shape", SHAPES), max(brief.rules.cards)
    for _ in range(SKETCHES):
        squares = least + chance.below(most - least + 1)
        route = at_scale(shape.draw(squares + run_off, chance), squares + run_off, chance)
        road: dict[str, Any] = {"layout": "path", "squares": squares, "run_off": run_off}
        if len(route) < 2 or not is_handsome(layout := laid_out({**road, "route": route})):
            continue
        # Some shapes have no place for a short cut, so now and then a road goes without.
        if brief.pick("fork", (True, False)) and chance.below(2 * SKETCHES):
            if (fork := short_cut(layout, chance)) is None:
                continue
            road["forks"] = [fork]
        road["route"] = route
        furnisher = Furnisher(laid_out(road), brief, chance)
        if furnisher.furnish():
            keys = {"description": _described(road, furnisher), "map": road}
            return Proposal(brief.pick("noun", shape.nouns), {**keys, "tokens": furnisher.tokens})
    return None


def _described(road: dict[str, Any], furnisher: Furnisher) -> str:
    things = ["a short cut"] if "forks" in road else []
    for role, (one, several) in NOUNS.items():
        if count := furnisher.roles[role]:
            things.append(one if count == 1 else f"{count} {several}")
    return f"A road of {road['squares']} squares" + (f", with {listed(things)}." if things else ".")


def merit(trial: Trial) -> float:
    return min(1, trial.events["car_bumped"] / trial.rounds / LIVELY)


GENERATOR = Generator(propose=propose, rounds=ROUNDS, merit=merit, candidates=2, games=4)
