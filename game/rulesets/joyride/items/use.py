"""Using items. What each does is in the game's file."""

from collections.abc import Iterator

from game.api import Node
from game.api.hex import Hex, covered, distance, neighbour, opposite, turned, within
from game.api.joyride import events
from game.api.joyride.actions import UseItem
from game.rulesets.joyride.hazards.beast import disturb, reshaping
from game.rulesets.joyride.hazards.explosions import detonate, explode, harm, remove_token
from game.rulesets.joyride.model.content import Item
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.steps import Driving


def item_uses(race: Race, seat: int) -> Iterator[UseItem]:
    for item in dict.fromkeys(race.car(seat).items):
        yield from (UseItem(item, at) for at in targets(race, seat, race.rules.items[item]))


def targets(race: Race, seat: int, item: Item) -> Iterator[Hex | None]:
    """The hexes to choose from; None for an item that aims itself."""
    pose, board = race.pose(seat), race.board
    if item.aim == "throw":
        hexes = [at for at in within(pose.front, item.reach) if at in board.layout]
    elif item.aim == "drop":
        behind = (neighbour(pose.back, turned(pose.facing, sixths)) for sixths in (3, 2, 4))
        hexes = [at for at in behind if at in board.open and board.is_level(pose.back, at)]
    else:
        yield None
        return
    if item.leaves is None or race.track.token_types[item.leaves].traits.get("fuse"):
        yield from hexes
        return
    free = _free_ground(race)
    for at in hexes:
        token = _token_of(race, seat, item.leaves, at)
        if free.issuperset(covered(at, token.side)):
            yield at


def impact(race: Race, seat: int, action: UseItem) -> Hex:
    """The hex where an item takes effect."""
    if action.at is not None:
        return action.at
    if race.rules.items[action.item].aim == "fire":
        return _shot(race, seat)[0]
    pose = race.pose(seat)
    behind = neighbour(pose.back, pose.facing, -1)
    return behind if behind in race.track.layout else pose.back


def use_item(race: Race, seat: int, action: UseItem) -> None:
    item, pose, at = race.rules.items[action.item], race.pose(seat), impact(race, seat, action)
    race.car(seat).items.remove(action.item)
    start = pose.front if item.aim in ("fire", "throw") else pose.back
    race.emit(events.ItemUsed(seat, action.item, start, at))
    if item.boost:
        race.push(Driving(seat, item.boost))
    if item.aim == "fire":
        disturb(race, [_shot(race, seat)[1]])
    if item.dazzles is not None:
        _dazzle(race, seat, at, item.dazzles)
    if item.explodes:
        explode(race, at, seat if item.spares_user else None)
    if item.leaves is None or not _leave(race, seat, action.item, item.leaves, at):
        race.state.used.append(action.item)


def burn_fuses(race: Race, seat: int) -> None:
    for token in race.state.scene.with_trait("fuse"):
        if token.props.get("user") == seat and token.name in race.state.scene:
            detonate(race, token)


def _shot(race: Race, seat: int) -> tuple[Hex, Hex]:
    """Where a fired item ends, and what it hit. A wall or the board's edge stops it short."""
    board, cars, pose = race.board, race.cars_by_hex(but=seat), race.pose(seat)
    at = pose.front
    while True:
        ahead = neighbour(at, pose.facing)
        if (at, pose.facing) in board.walls or ahead not in board.layout:
            return at, ahead
        if ahead in cars or ahead not in board.open:
            return ahead, ahead
        at = ahead


def _dazzle(race: Race, user: int, at: Hex, reach: int) -> None:
    near = [each for each in race.cars_by_hex() if distance(each, at) <= reach]
    for seat in race.cars_on(near):
        if seat != user:
            race.car(seat).dice = []
            race.emit(events.CarDazzled(seat))


def _token_of(race: Race, seat: int, token_type: str, at: Hex) -> Node:
    token = race.track.node(token_type, at)
    token.side = opposite(race.pose(seat).facing) if token.trait("hexes") == 2 else None
    return token


def _free_ground(race: Race) -> set[Hex]:
    """Lava counts as ground."""
    things = (t for t in race.tokens() if not (t.trait("covers") or t.trait("fuse")))
    taken = {at for thing in things for at in covered(thing.at, thing.side)} - race.board.covered
    return race.board.open - taken - race.cars_by_hex().keys()


def _leave(race: Race, seat: int, item: str, token_type: str, at: Hex) -> bool:
    """Whether there was room for the token, which holds the item until it is removed."""
    token = _token_of(race, seat, token_type, at)
    hexes = covered(at, token.side)
    if not token.trait("fuse") and not _free_ground(race).issuperset(hexes):
        return False
    burns = not token.trait("fuse") and not race.board.damages.keys().isdisjoint(hexes)
    token.props = {"item": item, "user": seat}
    with reshaping(race):
        race.state.scene.add(token)
    race.emit(events.TokenPlaced(token.name, token.type, at, token.side))
    if burns:
        harm(race, token)
    if burns and token.name in race.state.scene:
        remove_token(race, token, "destroyed")
    return True
