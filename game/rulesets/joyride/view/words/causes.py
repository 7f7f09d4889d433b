"""Who or what brought an event about, read from the earlier events of the same action."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.api import Event, tr
from game.api.joyride import events
from game.rulesets.joyride.hazards.beast import beast_node
from game.rulesets.joyride.model.race import Race

E = TypeVar("E", bound=Event)
Push = events.CarSideSwiped | events.CarShunted


class Causes:
    def __init__(self, race: Race, before: Sequence[Event], name: Callable[[int], str]) -> None:
        self._race, self._before, self._name = race, before, name

    def of(self, event: Event) -> str:
        match event:
            case events.Exploded():
                return self._blast()
            case events.CarDamaged(cause="explosion"):
                return self._last_blast()
            case events.CarDamaged(seat=seat, cause="ground") | events.CarSlid(seat=seat):
                if (by := self._pusher_of(seat)) is not None:
                    return tr("{name} pushed them there.", name=self._name(by))
            case events.CarDazzled():
                return self._item()
            case events.BarrierBroken(hexes=hexes):
                crash = self._last(events.CarPiledUp)
                if crash and crash.at in hexes:
                    return tr("{name} drove into it.", name=self._name(crash.seat))
                return self._last_blast()
            case events.TokenRemoved(why="destroyed", at=at):
                attack = self._last(events.BeastAttacked)
                if attack and at in attack.hexes:
                    return tr("The {beast} stamped on it.", beast=self._beast)
                return self._last_blast()
        return ""

    def _last(self, kind: type[E]) -> E | None:
        return next((event for event in self._before[::-1] if isinstance(event, kind)), None)

    @property
    def _beast(self) -> str:
        beast = beast_node(self._race)
        return beast.title if beast else ""

    def _pusher_of(self, seat: int) -> int | None:
        """If the car's last move was not its own."""
        moves = [e for e in self._before if isinstance(e, events.CarMoved) and e.seat == seat]
        pushes = [e for e in self._before if isinstance(e, Push) and e.seat == seat]
        return pushes[-1].by if pushes and moves and moves[-1].how in ("pushed", "swiped") else None

    def _item(self) -> str:
        if (used := self._last(events.ItemUsed)) is None:
            return ""
        item = self._race.rules.items[used.item].name
        return tr("It was {name}'s {item}.", name=self._name(used.seat), item=item)

    def _last_blast(self) -> str:
        blasts = [n for n, event in enumerate(self._before) if isinstance(event, events.Exploded)]
        earlier = Causes(self._race, self._before[: blasts[-1]], self._name) if blasts else None
        return earlier._blast() if earlier else ""

    def _blast(self) -> str:
        """Of the one that comes right after these events."""
        gone = self._before[-1] if self._before else None
        if not (isinstance(gone, events.TokenRemoved) and gone.why == "exploded"):
            return self._item() if isinstance(gone, events.ItemUsed) else ""
        if gone.token not in self._race.track.token_types:
            return ""
        token = self._race.track.node(gone.token)
        for event in self._before[::-1]:
            match event:
                case events.TokenEntered(node=node, seat=seat) if node == gone.node:
                    values = {"name": self._name(seat), "token": token.title}
                    if (by := self._pusher_of(seat)) is None:
                        return tr("{name} drove on to the {token}.", **values)
                    return tr(
                        "{other} pushed {name} on to the {token}.", other=self._name(by), **values
                    )
                case events.Exploded(hexes=hexes) if gone.at in hexes:
                    return tr("Another blast set off the {token}.", token=token.title)
                case events.BeastAttacked(hexes=hexes) if gone.at in hexes:
                    values = {"beast": self._beast, "token": token.title}
                    return tr("The {beast} set off the {token}.", **values)
                case events.LavaPlaced():
                    return tr("The lava set off the {token}.", token=token.title)
                case events.TurnStarted(seat=seat) if token.trait("fuse"):
                    return tr("It was {name}'s {item}.", name=self._name(seat), item=token.title)
                case events.ItemUsed():
                    return self._item()
        return ""
