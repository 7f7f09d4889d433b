"""What a driver can do."""

from dataclasses import dataclass
from typing import Literal

from game.api import Action, Id, Side
from game.api.hex import HexSpot

Slot = Literal["lock", "item", "gear"]
Steer = Literal["left", "straight", "right"]
STEERS: dict[Steer, int] = {"straight": 0, "left": -1, "right": 1}
"""Sixths of a turn clockwise."""


@dataclass(frozen=True)
class TakeGrid(Action):
    """Put the car's front on this hex of the start line."""

    verb = "grid"
    at: HexSpot


@dataclass(frozen=True)
class Lock(Action):
    """Keep the dice that show these faces, steer, and move their total."""

    verb = "lock"
    dice: tuple[int, ...]
    steer: Steer = "straight"


@dataclass(frozen=True)
class Roll(Action):
    """Shift to this gear (0 is reverse), steer, throw the unlocked dice and move their total.

    Taken in the Lock phase, it locks nothing.
    """

    verb = "roll"
    gear: int
    steer: Steer = "straight"


@dataclass(frozen=True)
class UseItem(Action):
    """`at` is for an item that is dropped or thrown."""

    verb = "use"
    item: Id
    at: HexSpot | None = None


@dataclass(frozen=True)
class UseAbility(Action):
    """`steer` is for an extra steer, and `at` for an ability that is aimed."""

    verb = "ability"
    ability: Id
    steer: Steer = "straight"
    at: HexSpot | None = None


@dataclass(frozen=True)
class Discard(Action):
    """Give up an item, to make room for a new one."""

    verb = "discard"
    item: Id


@dataclass(frozen=True)
class AssignDamage(Action):
    """`item` names what is in the item slot, unless that slot is empty."""

    verb = "damage"
    slot: Slot
    item: Id | None = None


@dataclass(frozen=True)
class KeepDice(Action):
    """After a gear has fallen, keep these faces and discard the rest."""

    verb = "keep"
    dice: tuple[int, ...]


@dataclass(frozen=True)
class Recharge(Action):
    verb = "recharge"
    ability: Id


@dataclass(frozen=True)
class PlaceLava(Action):
    """On `at` and its neighbour on `side`."""

    verb = "lava"
    at: HexSpot
    side: Side


@dataclass(frozen=True)
class MoveBeast(Action):
    """To the platform that has this hex."""

    verb = "beast"
    to: HexSpot


@dataclass(frozen=True)
class Pass(Action):
    """End the turn, leave an item where it is, or let the beast stay."""

    verb = "pass"


ACTIONS = (
    TakeGrid,
    Lock,
    Roll,
    UseItem,
    UseAbility,
    Discard,
    AssignDamage,
    KeepDice,
    Recharge,
    PlaceLava,
    MoveBeast,
    Pass,
)
