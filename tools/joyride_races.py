"""Races four `normal` bots on a Joyride track, and counts what they do."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import mean

from joyride_comparisons import best_breach
from joyride_routes import Figure, changed_board

from game.api import Event, MatchWon, Track, geometry
from game.api.hex import Hex, centre_of
from game.api.joyride import events
from game.play.simulation import play_bots
from game.rulesets.joyride.hazards.platforms import platforms_of
from game.rulesets.joyride.model.board import first_board

Race = Sequence[Event]
PLAYERS = ["normal"] * 4


@dataclass
class DrivenLap:
    fronts: list[Hex] = field(default_factory=list)
    turns: int = 0
    flew: bool = False


def run_races(track: Track, count: int) -> list[Race]:
    return [play_bots(track, PLAYERS, seed).events for seed in range(1, count + 1)]


def standing_figures(track: Track, races: list[Race]) -> tuple[int, float, float]:
    """The races finished, the winner's rounds a lap, and the winner's Smashes a race."""
    won = [(race, e.winners[0]) for race in races for e in race if isinstance(e, MatchWon)]
    rounds = [_count([race], events.RoundStarted) for race, _ in won]
    smashes = [
        sum(isinstance(e, events.CarSmashed) and e.seat == seat for e in race) for race, seat in won
    ]
    return len(won), mean(rounds or [0]) / (track.laps or 1), mean(smashes or [0])


def race_figures(track: Track, races: list[Race]) -> Iterator[Figure]:
    """Those that bear on this track's tokens and options."""
    board, scene = first_board(track), track.scene()
    laps = [lap for race in races for lap in _driven_laps(race)]
    happened = [event for race in races for event in race]

    def a_race(count: int) -> str:
        return f"{count / len(races):.1f}"

    finished, rounds, smashes = standing_figures(track, races)
    yield "Races finished", f"{finished} of {len(races)}"
    yield "Winner's rounds a lap", f"{rounds:.1f}"
    yield "Winner's Smashes a race", f"{smashes:.2f}"
    if board.fragile:
        blasted = sum(map(_blasted, races))
        rammed = _count(races, events.BarrierBroken) - blasted
        yield (
            "Barriers broken a race, by blasts / otherwise",
            f"{a_race(blasted)} / {a_race(rammed)}",
        )
        yield from _compared(laps, board.fragile, "a broken barrier")
    if board.damages:
        yield from _compared(laps, board.damages, "lava")
    if scene.with_trait("gives_item"):
        taken = sum(isinstance(e, events.TokenRemoved) and e.why == "collected" for e in happened)
        yield "Placed items picked up a race", a_race(taken)
    if slicks := {node.name for node in scene.with_trait("slides")}:
        yield from _slides(races, slicks)
    if scene.with_trait("beast"):
        hits = sum(len(e.seats) for e in happened if isinstance(e, events.BeastAttacked))
        yield "Cars hit by the beast a race", a_race(hits)
        if board.fragile:
            split = sum(_splits_a_platform(track, race) for race in races)
            yield "Races in which a platform is split", f"{split} of {len(races)}"
        elif len(shares := _shares_of_ways(track, laps)) > 1:
            yield "Shares of laps by way round the platforms", ", ".join(shares)
    if track.options.eruption or track.options.beast_drips_lava:
        burns = sum(isinstance(e, events.CarDamaged) and e.cause == "ground" for e in happened)
        yield "Lava tiles placed a race", a_race(_count(races, events.LavaPlaced))
        yield "Damage from lava a race", a_race(burns)
    if track.options.eruption and best_breach(track):
        closed = [at for at, terrain in track.layout.terrains.items() if terrain == "closed"]
        yield from _compared(laps, closed, "a closed area")


def _count(races: Iterable[Race], kind: type[Event]) -> int:
    return sum(isinstance(event, kind) for race in races for event in race)


def _driven_laps(race: Race) -> Iterator[DrivenLap]:
    """Each lap that a car finished."""
    laps = [DrivenLap() for _ in PLAYERS]
    for event in race:
        if isinstance(event, events.CarMoved):
            laps[event.seat].fronts.append(event.front)
        elif isinstance(event, events.TurnStarted):
            laps[event.seat].turns += 1
        elif isinstance(event, events.CarJumped):
            laps[event.seat].flew = True
        elif isinstance(event, events.LapCompleted):
            yield laps[event.seat]
            laps[event.seat] = DrivenLap()


def _compared(laps: list[DrivenLap], hexes: Iterable[Hex], what: str) -> Iterator[Figure]:
    """Laps with a flight are left out, since a hop can skip the very hexes in question."""
    marked, laps = set(hexes), [lap for lap in laps if not lap.flew]
    over = [lap.turns for lap in laps if not marked.isdisjoint(lap.fronts)]
    others = [lap.turns for lap in laps if marked.isdisjoint(lap.fronts)]
    yield f"Laps over {what}", f"{len(over)} of {len(laps)}"
    if over and others:
        yield "Turns in those laps / in the others", f"{mean(over):.1f} / {mean(others):.1f}"


def _turns(race: Race) -> Iterator[tuple[int, Race]]:
    """Each turn's seat and events."""
    starts = [(at, e.seat) for at, e in enumerate(race) if isinstance(e, events.TurnStarted)]
    for (first, seat), (last, _) in pairwise([*starts, (len(race), 0)]):
        yield seat, race[first:last]


def _slides(races: list[Race], slicks: set[str]) -> Iterator[Figure]:
    clean: dict[bool, list[int]] = {True: [], False: []}
    smashed = 0
    for seat, turn in (turn for race in races for turn in _turns(race)):
        own = [event for event in turn if getattr(event, "seat", None) == seat]
        slid = any(isinstance(e, events.TokenEntered) and e.node in slicks for e in own)
        if _count([own], events.CarSmashed):
            smashed += slid
        else:
            driven = (isinstance(e, events.CarMoved) and e.how == "driven" for e in own)
            clean[slid].append(sum(driven))
    yield "Turns over a starting slick, with no Smash / with one", f"{len(clean[True])} / {smashed}"
    with_oil, without = (mean(clean[slid] or [0]) for slid in (True, False))
    yield "Hexes in a turn with no Smash, over a slick / not", f"{with_oil:.1f} / {without:.1f}"


def _blasted(race: Race) -> int:
    broken = 0
    for _, turn in _turns(race):
        blast: set[Hex] = set()
        for event in turn:
            if isinstance(event, events.Exploded):
                blast.update(event.hexes)
            elif isinstance(event, events.BarrierBroken):
                broken += not blast.isdisjoint(event.hexes)
    return broken


def _splits_a_platform(track: Track, race: Race) -> bool:
    broken = [event.node for event in race if isinstance(event, events.BarrierBroken)]
    before = len(platforms_of(first_board(track)))
    boards = (changed_board(track, without=broken[: n + 1]) for n in range(len(broken)))
    return any(len(platforms_of(board)) > before for board in boards)


def _shares_of_ways(track: Track, laps: list[DrivenLap]) -> list[str]:
    """Of the ways that at least one lap in twenty takes."""
    ways = Counter(_enclosed(track, lap) for lap in laps).most_common()
    return [f"{count / len(laps):.0%}" for _, count in ways if count >= len(laps) / 20]


def _enclosed(track: Track, lap: DrivenLap) -> tuple[int, ...]:
    """How often a lap winds round each platform. Laps that differ in this took different roads."""
    loop = [centre_of(at) for at in (*lap.fronts, lap.fronts[0])]
    windings = []
    for platform in platforms_of(first_board(track)):
        bearings = (geometry.bearing(centre_of(platform.perch), point) for point in loop)
        windings.append(round(sum(geometry.turn_between(*two) for two in pairwise(bearings)) / 360))
    return tuple(windings)
