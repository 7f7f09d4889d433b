"""A `hard` bot's slowest move on awkward tables, beside its slowest in Rumble Rage.

`PYTHONPATH=.:tools python -m benchmarks.bot_moves` lists each table.
"""

import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.cli.arguments import open_loader
from game.engine.rules.match import Start
from game.play.seats import bot_action, bot_chance

SHIPPED = ("serpent-speedway", "twirling-fairground", "pinball-palace", "magnet-works")
MOVES, USUAL_MOVES = 12, 200


def measure() -> tuple[float, float]:
    return max(ms for _, ms in each_table()), slowest("crash-cup/rumble-rage", USUAL_MOVES)


def each_table() -> Iterator[tuple[str, float]]:
    with tempfile.TemporaryDirectory() as folder:
        for name, keys in (("vast-race", vast_race()), ("crowded-arena", crowded_arena())):
            track = {"format": 1, "kind": "track", "name": name, **keys}
            Path(folder, f"{name}.yaml").write_text(json.dumps(track))
        files = [*Path(__file__).with_name("tables").iterdir(), *Path(folder).iterdir()]
        for name in [*map(str, files), *(f"crash-cup/{name}" for name in SHIPPED)]:
            yield Path(name).stem, slowest(name, MOVES)


def slowest(name: str, moves: int) -> float:
    """In milliseconds. The same moves are timed twice, and each counts with its better time."""
    return 1000 * max(map(min, zip(times(name, moves), times(name, moves), strict=True)))


def times(name: str, moves: int) -> list[float]:
    """On a track just loaded, so that the first move includes finding the route."""
    track = open_loader().track(name)
    seconds: list[float] = []
    while len(seconds) < moves:
        match, _ = track.ruleset.match.start(track, Start(list(track.racers)[:4], len(seconds)))
        chance = bot_chance(1)
        while not match.finished and len(seconds) < moves:
            seat, began = match.deciding()[0], time.process_time()
            action = bot_action(match, seat, "hard", chance)
            seconds.append(time.process_time() - began)
            match.act(seat, action)
    return seconds


def vast_race() -> dict[str, Any]:
    """The largest table, with the most gates, and no banner to keep the search in a lane."""
    gates = [{"from": [x, 4000], "to": [x, 6000], "facing": 0} for x in range(1100, 9100, 160)]
    start = {"from": [900, 4800], "to": [900, 5200], "facing": 0}
    tokens = [{"type": "power-up", "at": [1500, 5000]}]
    table = {"layout": "table", "size": [10_000, 10_000]}
    return {
        "ruleset": "crash-cup-race",
        "map": table,
        "start": start,
        "gates": gates,
        "tokens": tokens,
    }


def crowded_arena() -> dict[str, Any]:
    """Nearly the most tokens, each of which turns or tumbles."""
    corners = [[20, 20], [1980, 20], [1980, 1980], [20, 1980]]
    banners = [{"from": corners[index - 1], "to": corners[index]} for index in range(4)]
    spots = [(x, y) for x in range(90, 1920, 140) for y in range(90, 1920, 140)]
    kinds = ("toy-turnstile", "toy-cheese", "toy-block", "toy-flipper")
    tokens = [
        {"type": kinds[index % 3 if index % 16 else 3], "at": at}
        for index, at in enumerate(spots)
        if max(abs(at[0] - 1000), abs(at[1] - 1000)) > 100
    ]
    table = {"layout": "table", "size": [2000, 2000], "banners": banners}
    return {"ruleset": "rumble-rage", "map": table, "tokens": tokens}


if __name__ == "__main__":
    usual = slowest("crash-cup/rumble-rage", USUAL_MOVES)
    print(f"rumble-rage: {usual:.0f} ms")
    for table, ms in each_table():
        print(f"{table}: {ms:.0f} ms, {ms / usual:.1f}×", flush=True)
