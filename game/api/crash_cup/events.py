"""What happens in the three games. Every `reason` is a whole sentence for the players."""

from dataclasses import dataclass, field

from game.api import Event, Footprint, Point
from game.api.crash_cup.names import CarColour, Chip
from game.api.table import AreaEntered, AreaLeft, BodyHit, Contact

FRAME_SECONDS = 1 / 60


@dataclass(frozen=True)
class OrderDrawn(Event):
    order: tuple[int, ...]


@dataclass(frozen=True)
class TurnStarted(Event):
    seat: int


@dataclass(frozen=True)
class BlockPlaced(Event):
    seat: int
    at: Point
    angle: float


@dataclass(frozen=True)
class BlockRemoved(Event):
    """It was taken back, or the flick is over."""

    seat: int


@dataclass(frozen=True)
class CarFlicked(Event):
    """`angle` and `power` include the wobble. The rest is for recordings and scripts."""

    reveals = True
    seat: int
    car: CarColour
    angle: float
    power: float
    paths: dict[str, tuple[Point, ...]] = field(default_factory=dict)
    """By node name: where it was every `FRAME_SECONDS`, from the flick until all is at rest."""
    contacts: tuple[Contact, ...] = ()
    angles: dict[str, tuple[float, ...]] = field(default_factory=dict)
    """Like `paths`, for each node that turned."""
    heights: dict[str, tuple[float, ...]] = field(default_factory=dict)
    """Like `paths`, for each node that flew: 0 on the table, 1 at the top of a jump."""
    aimed: tuple[float, float] | None = None
    """The angle and the power before the wobble. Older recordings lack it."""

    def footprint(self) -> Footprint:
        return Footprint(self.car, self.seat, self.paths)


@dataclass(frozen=True)
class LastRoundBegun(Event):
    """With equal turns: `seat` has reached the goal, and the `waiting` seats still get a turn."""

    seat: int
    waiting: tuple[int, ...]


@dataclass(frozen=True)
class TokenTouched(Event):
    """A car hit or entered a node that is not a car."""

    node: str
    car: str

    def footprint(self) -> Footprint:
        return Footprint(token=self.node)


@dataclass(frozen=True)
class CarMoved(Event):
    """It was moved clear of a banner, made way for another, or was moved by a script."""

    car: str
    to: Point

    def footprint(self) -> Footprint:
        return Footprint(self.car, paths={self.car: [self.to]})


@dataclass(frozen=True)
class CarDisqualified(Event):
    """`seat` flicked the car in Drift Derby, and owns it in a race."""

    mishap = "crash"
    seat: int
    car: CarColour
    reason: str

    def footprint(self) -> Footprint:
        return Footprint(self.car, self.seat)


# Rumble Rage and Drift Derby


@dataclass(frozen=True)
class CarsSpread(Event):
    seat: int
    cars: dict[CarColour, Point]


@dataclass(frozen=True)
class DiceRolled(Event):
    seat: int
    colours: tuple[CarColour, CarColour]
    again: bool
    """Whether this throw does not stand, so that another follows."""


@dataclass(frozen=True)
class PointsDoubled(Event):
    seat: int
    at_risk: int


@dataclass(frozen=True)
class FlickSucceeded(Event):
    seat: int
    points: int
    at_risk: int
    drifted: bool
    """Whether the points include the drift bonus."""


@dataclass(frozen=True)
class FlickFailed(Event):
    mishap = "crash"
    seat: int
    reason: str
    lost: int

    def footprint(self) -> Footprint:
        return Footprint(seat=self.seat)


@dataclass(frozen=True)
class CarMissing(Event):
    """Drift Derby's dice call for a car that is out, which ends the turn."""

    seat: int
    reason: str


@dataclass(frozen=True)
class PointsBanked(Event):
    seat: int
    points: int
    score: int


@dataclass(frozen=True)
class ScoreChanged(Event):
    """A script gave or took banked points."""

    seat: int
    points: int
    score: int


@dataclass(frozen=True)
class PlayOffBegun(Event):
    """With equal turns: these seats are level, and play on alone to a higher `goal`."""

    seats: tuple[int, ...]
    goal: int


# The HABA Grand Prix


@dataclass(frozen=True)
class PowerUpPlaced(Event):
    seat: int
    node: str
    at: Point


@dataclass(frozen=True)
class PowerUpMoved(Event):
    node: str
    to: Point

    def footprint(self) -> Footprint:
        return Footprint(token=self.node)


@dataclass(frozen=True)
class CarPlaced(Event):
    """It was put in the starting area, intact."""

    seat: int
    car: CarColour
    at: Point


@dataclass(frozen=True)
class CarCrashed(Event):
    """The flicked car hit a banner or left the table."""

    mishap = "crash"
    seat: int
    car: CarColour
    at: Point
    reason: str

    def footprint(self) -> Footprint:
        return Footprint(self.car, self.seat, at=self.at)


@dataclass(frozen=True)
class CarPutBack(Event):
    """A car that crashed, or was knocked into a crash, is on the track again."""

    seat: int
    car: CarColour
    to: Point

    def footprint(self) -> Footprint:
        return Footprint(self.car, self.seat, {self.car: [self.to]})


@dataclass(frozen=True)
class CarDamaged(Event):
    mishap = "damage"
    seat: int
    car: CarColour

    def footprint(self) -> Footprint:
        return Footprint(self.car, self.seat)


@dataclass(frozen=True)
class CarRepaired(Event):
    seat: int
    car: CarColour


@dataclass(frozen=True)
class LapCompleted(Event):
    seat: int
    laps: int


@dataclass(frozen=True)
class GateMissed(Event):
    """The car went by its next gate without going through. Gate 0 is the start line."""

    seat: int
    car: CarColour
    gate: int


@dataclass(frozen=True)
class PhotoFinish(Event):
    """With equal turns: these seats finished in one round. The furthest over the line is first."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class ChipDrawn(Event):
    reveals = True
    seat: int
    chip: Chip


@dataclass(frozen=True)
class ChipRefused(Event):
    """A power-up was hit, but no chip may be drawn."""

    seat: int
    reason: str


@dataclass(frozen=True)
class ChipPlayed(Event):
    seat: int
    chip: Chip


@dataclass(frozen=True)
class TurnMissed(Event):
    """The seat sat out a turn, and its oil stain is gone."""

    seat: int


EVENTS = (
    OrderDrawn, TurnStarted, BlockPlaced, BlockRemoved, CarFlicked, TokenTouched, CarMoved,
    CarDisqualified, CarsSpread, DiceRolled, PointsDoubled, FlickSucceeded, FlickFailed, CarMissing,
    PointsBanked, PowerUpPlaced, PowerUpMoved, CarPlaced, CarCrashed, CarPutBack, CarDamaged,
    CarRepaired, LapCompleted, ChipDrawn, ChipRefused, ChipPlayed, TurnMissed, ScoreChanged,
    BodyHit, AreaEntered, AreaLeft, LastRoundBegun, PlayOffBegun, GateMissed, PhotoFinish,
)  # fmt: skip
