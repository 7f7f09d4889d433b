"""Races bots over narrow roads that are driven both ways: python tools/joyride_jams.py"""

import argparse
from pathlib import Path
from statistics import median

from game.api import Problems, Track
from game.content.loader import Loader
from game.formats.reader import read_text
from game.play.simulation import play_bots
from game.rulesets import register_shipped


def _track(rows: list[str], start: str, checkpoint: str) -> str:
    block = "".join(f"\n    {row}" for row in rows)
    return (
        f"format: 1\nkind: track\nname: Narrows\nruleset: joyride\nstart: {{{start}}}\n"
        f"checkpoints: [{{{checkpoint}}}]\nmap:\n  layout: hex\n  rows: |{block}\n"
    )


def across(width: int, length: int) -> str:
    """Two yards, with the start in one, the checkpoint in the other, and one road between."""
    rows = ["." * 8 + "#."[4 <= row < 4 + width] * length + "." * 8 for row in range(9)]
    checkpoint = f"from: [{length + 10}, 0], to: [{length + 14}, 8]"
    return _track(rows, "from: [1, 0], to: [5, 8], facing: e", checkpoint)


def upwards(width: int, length: int, *, slanted: bool = False) -> str:
    lefts = (2 + row // 2 if slanted else 4 for row in range(length))
    road = [("#" * left + "." * width).ljust(12, "#") for left in lefts]
    start = f"from: [0, {length + 6}], to: [11, {length + 6}], facing: nw"
    return _track(["." * 12] * 4 + road + ["." * 12] * 5, start, "from: [0, 1], to: [11, 1]")


def dead_end(length: int) -> str:
    """The checkpoint is at the far end, and the only way out is backwards."""
    rows = ["." * 10 + "#."[row == 4] * length + "#" for row in range(9)]
    checkpoint = f"from: [{length + 8}, 3], to: [{length + 9}, 5]"
    return _track(rows, "from: [1, 0], to: [5, 8], facing: e", checkpoint)


ROADS = {
    "One hex wide, 12 long": across(1, 12),
    "One hex wide, 12 long, slanting": upwards(1, 12, slanted=True),
    "One hex wide, 6 long, a dead end": dead_end(6),
    "Two hexes wide, 12 long": across(2, 12),
    "Two hexes wide, 8 long, zigzag": upwards(2, 8),
    "Two hexes wide, 14 long, zigzag": upwards(2, 14),
}


def load(text: str) -> Track:
    problems, path = Problems(), Path("narrows.yaml")
    tree = read_text(text, str(path), problems)
    track = tree and Loader().resolve(tree, path, problems)
    problems.raise_errors()
    assert track
    return track


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=40)
    parser.add_argument("--level", default="normal", choices=("easy", "normal", "hard"))
    asked = parser.parse_args()
    register_shipped()
    print("| Road | Races finished | Median rounds | Most rounds |\n|---|---|---|---|")
    for name, text in ROADS.items():
        track = load(text)
        ends = [play_bots(track, [asked.level] * 4, seed).match for seed in range(asked.races)]
        finished, rounds = sum(end.finished for end in ends), [end.state.round for end in ends]
        cells = (name, f"{finished} of {asked.races}", f"{median(rounds):.0f}", max(rounds))
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
