"""How checking a track, and a bot's first decision, grow with the map."""

import math
import os
import time
import tracemalloc
from functools import partial
from pathlib import Path

from benchmarks.turns import in_turns
from game.authoring.checker import check_file
from game.cli.arguments import open_loader
from game.content.loader import Loader
from game.engine.rules.match import Start
from game.play.seats import bot_action, bot_chance

USUAL, LARGE = 1, math.sqrt(10)


def ring_road(scale: float) -> Path:
    """On 30 by 24 hexes times the scale each way."""
    return ring_road_of(round(30 * scale), round(24 * scale))


def ring_road_of(columns: int, rows: int) -> Path:
    """A track round an island."""
    left, right, top, bottom = columns // 3, 2 * columns // 3, rows // 3, 2 * rows // 3

    def terrain(column: int, row: int) -> str:
        inside = 0 < column < columns - 1 and 0 < row < rows - 1
        return "." if inside and not (left <= column <= right and top <= row <= bottom) else "#"

    lines = ["".join(terrain(column, row) for column in range(columns)) for row in range(rows)]
    middle, upper = rows // 2, top + 1
    path = Path(os.environ["HAIRPIN_HOME"], f"ring-{columns}.yaml")
    path.write_text(
        "format: 1\nkind: track\nname: Ring\nruleset: joyride\nmap:\n  layout: hex\n  rows: |\n"
        + "".join(f"    {line}\n" for line in lines)
        + f"start: {{from: [1, {middle}], to: [{left - 1}, {middle}], facing: se}}\n"
        + "checkpoints:\n"
        + f"  - {{from: [{right + 1}, {bottom - 1}], to: [{columns - 2}, {bottom - 1}]}}\n"
        + f"  - {{from: [{right + 1}, {upper}], to: [{columns - 2}, {upper}]}}\n"
    )
    return path


def check_and_decide(path: Path, loader: Loader) -> None:
    check_file(path, loader).raise_errors()
    track = loader.track(path)
    match, _ = track.ruleset.match.start(track, Start(list(track.racers)[:4]))
    bot_action(match, match.deciding()[0], "normal", bot_chance(0))


def warm_loader() -> Loader:
    """What any map costs alike, such as reading the game's files, would flatter the ratio."""
    check_and_decide(ring_road(0.9), loader := open_loader())
    return loader


def seconds() -> tuple[float, float]:
    loader = warm_loader()

    def milliseconds(scale: float) -> float:
        path, began = ring_road(scale), time.process_time()
        check_and_decide(path, loader)
        return (time.process_time() - began) * 1000

    return in_turns(partial(milliseconds, LARGE), partial(milliseconds, USUAL))


def memory() -> tuple[float, float]:
    loader = warm_loader()

    def kilobytes(scale: float) -> float:
        tracemalloc.start()
        check_and_decide(ring_road(scale), loader)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak / 1000

    return kilobytes(LARGE), kilobytes(USUAL)
