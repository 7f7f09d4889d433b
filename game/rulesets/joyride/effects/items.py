"""The built-in items: four ways to aim. What each does on arrival is in its entry in content."""

from collections.abc import Iterable, Iterator
from typing import cast

from game.api import Node, built_in, tr
from game.api.hex import Hex, covered, distance, neighbour, opposite, turned, within
from game.api.joyride import ItemScript, events
from game.rulesets.joyride.hazards.beast import disturb, reshaping
from game.rulesets.joyride.hazards.explosions import explode, harm, remove_token
from game.rulesets.joyride.model.content import Item
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.steps import Driving


class BuiltIn(ItemScript):
    @property
    def joyride(self) -> Race:
        return cast(Race, self.match)

    def flight(self, seat: int, target: Hex | None) -> tuple[Hex, Hex]:
        """Where it sets out, and where it takes effect."""
        assert target is not None
        return self.joyride.pose(seat).front, target

    def how_to_aim(self) -> str:
        return tr("{item} aims itself, and takes no hex.", item=self.entry.name)

    def arrive(self, seat: int) -> None:
        """What its flight does, before its payload."""

    def use(self, seat: int, target: Hex | None) -> None:
        race, item, at = self.joyride, cast(Item, self.entry), self.flight(seat, target)[1]
        key = next(key for key, each in race.rules.items.items() if each is item)
        if item.boost:
            race.push(Driving(seat, item.boost))
        self.arrive(seat)
        if item.dazzles is not None:
            _dazzle(race, seat, at, item.dazzles)
        if item.explodes:
            explode(race, at, seat if item.spares_user else None)
        if item.leaves is None or not _leave(race, seat, key, item.leaves, at):
            race.state.used.append(key)

    def _with_room(self, seat: int, hexes: Iterable[Hex]) -> Iterator[Hex]:
        race, leaves = self.joyride, self.entry.leaves
        if leaves is None or race.track.token_types[leaves].traits.get("fuse"):
            return iter(hexes)
        free, side = _free_ground(race), _token_of(race, seat, leaves, (0, 0)).side
        return (at for at in hexes if free.issuperset(covered(at, side)))


@built_in("joyride/throw")
class Throw(BuiltIn):
    def targets(self, seat: int) -> Iterable[Hex]:
        near, layout = (
            within(self.joyride.pose(seat).front, self.entry.reach),
            self.match.track.layout,
        )
        return self._with_room(seat, (at for at in near if at in layout))

    def how_to_aim(self) -> str:
        return tr("Pick a hex within {reach} of your car's front.", reach=self.entry.reach)


@built_in("joyride/drop")
class Drop(BuiltIn):
    def targets(self, seat: int) -> Iterable[Hex]:
        (back, facing), board = self.joyride.pose(seat), self.joyride.board
        behind = (neighbour(back, turned(facing, sixths)) for sixths in (3, 2, 4))
        level = (at for at in behind if at in board.open and board.is_level(back, at))
        return self._with_room(seat, level)

    def flight(self, seat: int, target: Hex | None) -> tuple[Hex, Hex]:
        return self.joyride.pose(seat).back, super().flight(seat, target)[1]

    def how_to_aim(self) -> str:
        return tr("Drop it on a free hex behind your car.")


@built_in("joyride/behind")
class Behind(BuiltIn):
    def flight(self, seat: int, target: Hex | None) -> tuple[Hex, Hex]:
        back, facing = self.joyride.pose(seat)
        behind = neighbour(back, facing, -1)
        return back, behind if behind in self.match.track.layout else back


@built_in("joyride/fire")
class Fire(BuiltIn):
    def flight(self, seat: int, target: Hex | None) -> tuple[Hex, Hex]:
        return self.joyride.pose(seat).front, self._shot(seat)[0]

    def arrive(self, seat: int) -> None:
        disturb(self.joyride, [self._shot(seat)[1]])

    def _shot(self, seat: int) -> tuple[Hex, Hex]:
        """Where it ends, and what it hit. A wall or the board's edge stops it short."""
        race = self.joyride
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
