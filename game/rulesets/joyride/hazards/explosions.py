"""Explosions, and what damage does to tokens."""

from typing import Literal

from game.api import Node
from game.api.hex import Hex, covered, within
from game.api.joyride import events
from game.rulesets.joyride.hazards.beast import disturb, reshaping
from game.rulesets.joyride.model.dashboard import damage
from game.rulesets.joyride.model.race import Race


def blast_hexes(race: Race, at: Hex) -> tuple[Hex, ...]:
    return tuple(
        near for near in within(at, race.rules.explosion_reach) if near in race.track.layout
    )


def explode(race: Race, at: Hex, spared: int | None = None) -> None:
    # A stack, since a chain of mines can be longer than calls can be deep.
    waiting = _blast(race, at, spared)[::-1]
    while waiting:
        token = waiting.pop()
        if token.trait("explodes") and token.name in race.state.scene:
            remove_token(race, token, "exploded")
            waiting += _blast(race, token.at, None)[::-1]
        else:
            harm(race, token)


def _blast(race: Race, at: Hex, spared: int | None) -> list[Node]:
    """Damage the cars, and return the tokens that are still to be damaged."""
    hexes = blast_hexes(race, at)
    race.emit(events.Exploded(at, hexes))
    disturb(race, hexes)
    for seat in race.cars_on(hexes):
        if seat != spared:
            damage(race, seat, race.rules.explosion_damage, "explosion")
    return race.tokens_on(hexes)


def harm(race: Race, token: Node) -> None:
    """Damage a token, unless an earlier blast of the same chain has removed it."""
    if token.name not in race.state.scene:
        return
    if token.trait("explodes"):
        detonate(race, token)
    elif token.trait("fragile"):
        remove_token(race, token, "destroyed")


def detonate(race: Race, token: Node) -> None:
    remove_token(race, token, "exploded")
    explode(race, token.at)


def burn_fuses(race: Race, seat: int) -> None:
    for token in race.state.scene.with_trait("fuse"):
        if token.props.get("user") == seat and token.name in race.state.scene:
            detonate(race, token)


def remove_token(
    race: Race, token: Node, why: Literal["destroyed", "exploded", "covered", "removed"]
) -> None:
    if token.name not in race.state.scene:  # a script has removed it meanwhile
        return
    with reshaping(race):
        race.state.scene.remove(token.name)
    if "item" in token.props:
        race.state.used.append(token.props["item"])
    if token.trait("blocks") and why not in ("covered", "removed"):
        race.emit(events.BarrierBroken(token.name, covered(token.at, token.side)))
    else:
        race.emit(events.TokenRemoved(token.name, token.type, token.at, why))
