"""What happens in a race. A car's `node` is its name in the scene; gear 0 is reverse."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from game.api import Event, Footprint, Side, TokenType
from game.api.hex import Hex
from game.api.joyride.actions import Slot
from game.engine.rules.events import NotFromTokens, Signal

How = Literal[
    "placed", "driven", "reversed", "steered", "pushed", "swiped", "swung", "landed", "rescued"
]
Cause = Literal["smash", "head-on", "brake", "explosion", "ground", "beast", "script"]


class _Crash:
    mishap: ClassVar[Literal["crash", "damage"] | None] = "crash"
    seat: int
    at: Hex

    def footprint(self) -> Footprint:
        return Footprint(seat=self.seat, at=self.at)


class _OfBeast(Signal):
    @classmethod
    def emitted_by(cls, token: TokenType) -> bool:
        return bool(token.traits.get("beast"))


@dataclass(frozen=True)
class RoundStarted(Event):
    round: int
    initiative: tuple[int, ...]


@dataclass(frozen=True)
class TurnStarted(Event):
    seat: int


@dataclass(frozen=True)
class TurnSkipped(Event):
    seat: int


@dataclass(frozen=True)
class DiceLocked(Event):
    seat: int
    dice: tuple[int, ...]


@dataclass(frozen=True)
class GearShifted(Event):
    """By choice, or by a crash or damage."""

    seat: int
    gear: int
    was: int


@dataclass(frozen=True)
class DiceRolled(Event):
    """Only the dice that were thrown."""

    seat: int
    dice: tuple[int, ...]


@dataclass(frozen=True)
class DiceDiscarded(Event):
    seat: int
    kept: tuple[int, ...]


@dataclass(frozen=True)
class CarMoved(NotFromTokens, Event):
    """One hex, one swing, a landing or a placing. Every change of place has one."""

    seat: int
    node: str
    back: Hex
    front: Hex
    how: How

    def footprint(self) -> Footprint:
        return Footprint(self.node, self.seat, {self.node: [self.front]})


@dataclass(frozen=True)
class CarJumped(NotFromTokens, Event):
    """The car flies straight to `back` and `front`. A `car_moved` then says where it lands,
    which is further back if that spot is taken."""

    seat: int
    node: str
    back: Hex
    front: Hex
    distance: int

    def footprint(self) -> Footprint:
        return Footprint(self.node, self.seat, {self.node: [self.front]})


@dataclass(frozen=True)
class TokenEntered(Event):
    """`node` is the token, and `car` the node of the car that entered it."""

    node: str
    seat: int
    car: str
    at: Hex

    def footprint(self) -> Footprint:
        return Footprint(token=self.node)

    @classmethod
    def emitted_by(cls, token: TokenType) -> bool:
        return not token.traits.get("blocks")


@dataclass(frozen=True)
class CarSlid(Event):
    seat: int
    distance: int


@dataclass(frozen=True)
class CarSmashed(_Crash, Event):
    """`at` is what it hit, which may be off the board or beyond a wall."""

    seat: int
    at: Hex


@dataclass(frozen=True)
class CarPiledUp(_Crash, Event):
    seat: int
    at: Hex


@dataclass(frozen=True)
class CarSideSwiped(_Crash, Event):
    """`seat` was struck."""

    seat: int
    by: int
    at: Hex


@dataclass(frozen=True)
class CarShunted(_Crash, Event):
    """`seat` was struck. Once for a whole push."""

    seat: int
    by: int
    at: Hex


@dataclass(frozen=True)
class CarHitHeadOn(_Crash, Event):
    seat: int
    by: int
    at: Hex


@dataclass(frozen=True)
class CarDamaged(Event):
    """`ground` is lava, or any token that damages."""

    mishap = "damage"
    seat: int
    amount: int
    cause: Cause

    def footprint(self) -> Footprint:
        return Footprint(seat=self.seat)


@dataclass(frozen=True)
class DamageBlocked(Event):
    seat: int


@dataclass(frozen=True)
class SlotLost(Event):
    seat: int
    slot: Slot
    item: str | None = None


@dataclass(frozen=True)
class SlotRepaired(Event):
    seat: int
    slot: Slot


@dataclass(frozen=True)
class CarDazzled(Event):
    seat: int


@dataclass(frozen=True)
class BarrierBroken(NotFromTokens, Event):
    node: str
    hexes: tuple[Hex, ...]

    def footprint(self) -> Footprint:
        return Footprint(token=self.node)


@dataclass(frozen=True)
class TokenPlaced(Event):
    """Left by an item. `token` is its type."""

    node: str
    token: str
    at: Hex
    side: Side | None = None


@dataclass(frozen=True)
class TokenRemoved(NotFromTokens, Event):
    node: str
    token: str
    at: Hex
    why: Literal["collected", "destroyed", "exploded", "covered", "removed"]

    def footprint(self) -> Footprint:
        return Footprint(token=self.node)


@dataclass(frozen=True)
class Exploded(Event):
    at: Hex
    hexes: tuple[Hex, ...]


@dataclass(frozen=True)
class ItemGained(Event):
    reveals = True
    seat: int
    item: str


@dataclass(frozen=True)
class ItemUsed(Event):
    """It travels from `start` to `at`."""

    seat: int
    item: str
    start: Hex
    at: Hex


@dataclass(frozen=True)
class ItemDiscarded(Event):
    seat: int
    item: str


@dataclass(frozen=True)
class ItemsReshuffled(Event):
    count: int


@dataclass(frozen=True)
class AbilityUsed(Event):
    seat: int
    ability: str


@dataclass(frozen=True)
class AbilityRecharged(Event):
    seat: int
    ability: str


@dataclass(frozen=True)
class CheckpointTaken(Event):
    """Checkpoints count from 0."""

    seat: int
    checkpoint: int


@dataclass(frozen=True)
class LapCompleted(Event):
    """Laps count from 1."""

    seat: int
    lap: int


@dataclass(frozen=True)
class LavaPlaced(Event):
    seat: int
    node: str
    token: str
    at: Hex
    side: Side
    dripped: bool


@dataclass(frozen=True)
class BeastAttacked(_OfBeast, Event):
    """`hexes` are those next to its platform, and `seats` the cars on them."""

    node: str
    hexes: tuple[Hex, ...]
    seats: tuple[int, ...]

    def footprint(self) -> Footprint:
        return Footprint(token=self.node)


@dataclass(frozen=True)
class BeastMoved(_OfBeast, Event):
    seat: int
    node: str
    start: Hex
    to: Hex
    forced: bool

    def footprint(self) -> Footprint:
        return Footprint(token=self.node)


@dataclass(frozen=True)
class BeastRemoved(NotFromTokens, Event):
    node: str

    def footprint(self) -> Footprint:
        return Footprint(token=self.node)


@dataclass(frozen=True)
class ControlPassed(Event):
    """`seat` now has the control token."""

    seat: int


EVENTS = (
    RoundStarted, TurnStarted, DiceLocked, GearShifted, DiceRolled, DiceDiscarded, CarMoved,
    CarJumped, TokenEntered, CarSlid, CarSmashed, CarPiledUp, CarSideSwiped, CarShunted,
    CarHitHeadOn, CarDamaged, DamageBlocked, SlotLost, SlotRepaired, CarDazzled, BarrierBroken,
    TokenPlaced, TokenRemoved, Exploded, ItemGained, ItemUsed, ItemDiscarded, ItemsReshuffled,
    AbilityUsed, AbilityRecharged, CheckpointTaken, LapCompleted, LavaPlaced, BeastAttacked,
    BeastMoved, BeastRemoved, ControlPassed, TurnSkipped,
)  # fmt: skip
