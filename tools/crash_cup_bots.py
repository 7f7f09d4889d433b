"""Measures Crash Cup's bots: the figures in docs/crash-cup.md.

Usage: python tools/crash_cup_bots.py [GAMES [TRACK...]]
"""

import math
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from game.api.crash_cup.actions import Flick, Roll
from game.api.crash_cup.events import FlickSucceeded
from game.content.folders import shipped_folder
from game.content.library import Library
from game.content.loader import Loader
from game.engine.geometry import between
from game.engine.rules.actions import Action
from game.engine.rules.events import Event
from game.engine.rules.match import Match, Start
from game.engine.rules.track import Track
from game.play.seats import bot_action, bot_chance
from game.rulesets import register_shipped
from game.rulesets.crash_cup.arena.drift_derby import DriftDerby
from game.rulesets.crash_cup.arena.floor import Arena
from game.rulesets.crash_cup.arena.points import ArenaMatch
from game.rulesets.crash_cup.model.content import ArenaSetup

NEAR, FAR = 150, 250
RANGES = ("near", "middle", "far")


def play(
    track: Track, levels: Sequence[str], seed: int
) -> Iterator[tuple[Match[Any], Action, str | None, list[Event]]]:
    """Yields the match after each action, the action, the range of its shot, and its events."""
    match, _ = track.ruleset.match.start(track, Start(list(track.racers)[: len(levels)], seed))
    chance = bot_chance(seed)
    while not match.finished and match.state.round <= track.options.round_limit:
        seat = match.deciding()[0]
        action = bot_action(match, seat, levels[seat], chance)
        yield match, action, range_of(match, action), match.act(seat, action)


def range_of(match: Match[Any], action: Action) -> str | None:
    """By the distance from the flicked car to the other car, or to the middle of the gate."""
    if not (isinstance(match, ArenaMatch) and isinstance(action, Flick)):
        return None
    one, other = (match.cars[colour] for colour in match.dice)
    if isinstance(match, DriftDerby):
        one, other = match.cars[action.car], between(one, other, 0.5)
    distance = math.dist(one, other)
    return RANGES[(distance >= NEAR) + (distance > FAR)]


def measure(track: Track, games: int) -> list[str]:
    finished, flicks = 0, 0
    shots: Counter[str | None] = Counter()
    hits: Counter[str | None] = Counter()
    for seed in range(games):
        for match, action, shot, events in play(track, ["normal"] * (2 + seed % 3), seed):
            finished += match.finished
            flicks += isinstance(action, Flick)
            shots[shot] += 1
            hits[shot] += any(isinstance(event, FlickSucceeded) for event in events)
    rates = [f"{hits[r] / shots[r]:.0%} of {shots[r]}" if shots[r] else "" for r in RANGES]
    return [track.name, f"{finished} of {games}", f"{flicks / games:.0f}", *rates]


def clear_shot(track: Track, distance: float, tries: int) -> str:
    """How often a steady hand hits a car this far away, with no other car in the arena."""
    x, y = track.derived(Arena).centre
    setup = ArenaSetup(cars={"red": (x - distance / 2, y), "blue": (x + distance / 2, y)})
    hits = 0
    for seed in range(tries):
        start = Start(list(track.racers)[:2], seed, setup, draw_lots=False)
        match, _ = track.ruleset.match.start(track, start)
        chance, events = bot_chance(seed), match.act(0, Roll())
        while match.state.phase == "flick":
            events = match.act(0, bot_action(match, 0, "hard", chance))
        hits += any(isinstance(event, FlickSucceeded) for event in events)
    return f"| {distance} mm | {hits / tries:.0%} of {tries} |"


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 60
    register_shipped()
    loader = Loader(Library([shipped_folder()]))
    print("| Track | Finished | Flicks a game | Near | Middle | Far |")
    print("|---|---|---|---|---|---|")
    for track_id in sys.argv[2:] or sorted(loader.library.files("tracks")):
        if track_id.startswith("crash-cup/"):
            print("|", " | ".join(measure(loader.track(track_id), games)), "|", flush=True)
    if sys.argv[2:]:
        return
    print("\n| Clear shot | Success |\n|---|---|")
    for distance in (100, 200, 300, 500):
        print(clear_shot(loader.track("crash-cup/rumble-rage"), distance, 5 * games))


if __name__ == "__main__":
    main()
