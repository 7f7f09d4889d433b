"""Explosions, the beast's attack, and what damage does to tokens."""

from collections.abc import Collection
from typing import Literal

from game.api import Node
from game.api.hex import Hex, covered, within
from game.rulesets.joyride import events
from game.rulesets.joyride.beast import beast_node, beast_platform, disturb, reshaping
from game.rulesets.joyride.dashboard import damage
from game.rulesets.joyride.race import Race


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
    for seat in cars_on(race, hexes):
        if seat != spared:
            damage(race, seat, race.rules.explosion_damage, "explosion")
    return tokens_on(race, hexes)


def beast_attacks(race: Race) -> None:
    beast, platform = beast_node(race), beast_platform(race)
    if beast is None or platform is None:
        return
    seats = cars_on(race, platform.reach)
    race.emit(events.BeastAttacked(beast.name, tuple(sorted(platform.reach)), tuple(seats)))
    for seat in seats:
        damage(race, seat, race.rules.beast_damage, "beast")
    for token in tokens_on(race, platform.reach):
        if not token.trait("blocks"):
            harm(race, token)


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


def remove_token(race: Race, token: Node, why: Literal["destroyed", "exploded", "covered"]) -> None:
    with reshaping(race):
        race.state.scene.remove(token.name)
    if "item" in token.props:
        race.state.used.append(token.props["item"])
    if token.trait("blocks") and why != "covered":
        race.emit(events.BarrierBroken(token.name, covered(token.at, token.side)))
    else:
        race.emit(events.TokenRemoved(token.name, token.type, token.at, why))


def cars_on(race: Race, hexes: Collection[Hex]) -> list[int]:
    return sorted({seat for at, seat in race.cars_by_hex().items() if at in hexes})


def tokens_on(race: Race, hexes: Collection[Hex]) -> list[Node]:
    """Less the half of a barrier that lies under lava."""
    found = []
    for token in race.tokens():
        for at in covered(token.at, token.side):
            if at in hexes and not (token.trait("blocks") and at in race.board.covered):
                found.append(token)
                break
    return found
