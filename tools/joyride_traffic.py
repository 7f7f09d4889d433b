"""How fast bots drive on Joyride's tracks, and how often they meet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from game.api import Event, Track
from game.api.hex import distance, neighbours, turns_between
from game.api.joyride import events
from game.rulesets.joyride.model.board import Board, first_board
from game.rulesets.joyride.model.pose import Pose

HIGH_GEAR = 4
MEETINGS = {2: "crossing", 3: "oncoming"}
"""By how many sixths of a turn two cars' headings differ."""
HEADINGS = (
    "Turns in gear 4 or 5",
    "In gear 5",
    "Crossing a race",
    "Oncoming a race",
    "Head-ons a race",
)


def traffic_figures(track: Track, races: Sequence[Sequence[Event]]) -> tuple[str, ...]:
    gears = Counter(gear for race in races for gear in gears_at_ends_of_turns(track, race))
    met = Counter(kind for race in races for kind in meetings(first_board(track), race))
    head_ons = sum(isinstance(e, events.CarHitHeadOn) for race in races for e in race)
    high = sum(count for gear, count in gears.items() if gear >= HIGH_GEAR)
    return (
        *(f"{count / gears.total():.0%}" for count in (high, gears[track.rules.top_gear])),
        *(f"{count / len(races):.1f}" for count in (met["crossing"], met["oncoming"], head_ons)),
    )


def gears_at_ends_of_turns(track: Track, race: Sequence[Event]) -> Iterator[int]:
    gears: dict[int, int] = {}
    driver = None
    for event in race:
        if isinstance(event, events.GearShifted):
            gears[event.seat] = event.gear
        elif isinstance(event, events.TurnStarted):
            if driver is not None:
                yield gears.get(driver, track.rules.start_gear)
            driver = event.seat


def meetings(board: Board, race: Sequence[Event]) -> Iterator[str]:
    """A car drives close by one that heads across it or against it, and for another gate.

    Two cars meet once at most while they head for the same two gates.
    """
    poses: dict[int, Pose] = {}
    gates: Counter[int] = Counter()
    met: set[frozenset[tuple[int, int]]] = set()
    for event in race:
        if isinstance(event, events.CheckpointTaken | events.LapCompleted):
            gates[event.seat] += 1
        elif isinstance(event, events.CarMoved):
            seat, pose = event.seat, Pose.between(event.back, event.front)
            poses[seat] = pose
            for rival, other in poses.items() if event.how == "driven" else ():
                kind = MEETINGS.get(abs(turns_between(pose.facing, other.facing)))
                pair = frozenset(((seat, gates[seat]), (rival, gates[rival])))
                is_new = gates[seat] != gates[rival] and pair not in met
                if kind and is_new and _are_close(board, pose, other):
                    met.add(pair)
                    yield kind


def _are_close(board: Board, one: Pose, other: Pose) -> bool:
    """With no more than one hex between them, and that open road."""
    return any(
        distance(a, b) <= 2 and not board.open.isdisjoint({*neighbours(a)} & {b, *neighbours(b)})
        for a, b in product(one.hexes, other.hexes)
    )
