"""Measures each piece of work beside its baseline: python tools/benchmark.py [ROW...]

It needs a display (xvfb-run will do), and npm for the first row.
"""

import argparse
import os
import tempfile
from collections.abc import Callable
from typing import NamedTuple

from benchmarks import (
    autosaves,
    bot_moves,
    flicks,
    frames,
    guest_data,
    guests,
    large_maps,
    launch,
    rules,
    scaling,
)


class Row(NamedTuple):
    title: str
    measure: Callable[[], tuple[float, float]]
    unit: str
    target: float
    goal: float
    more_is_better: bool = False

    def verdict(self, ratio: float) -> str:
        def reaches(bound: float) -> bool:
            return ratio >= bound if self.more_is_better else ratio <= bound

        return (
            "goal met" if reaches(self.goal) else "target met" if reaches(self.target) else "MISS"
        )


ROWS = {
    "rules": Row("Recorded Grand Prix decisions", rules.decisions, "/s", 2, 10, True),
    "flicks": Row("Six-car flicks", flicks.measure, "/s", 1.5, 3, True),
    "parts": Row("Flicks among moving parts", flicks.among_parts, "/s", 0.8, 2, True),
    "bot": Row("A bot's slowest move", bot_moves.measure, " ms", 10, 3),
    "frame": Row("Joyride frame", frames.frame_time, " ms", 1.5, 0.7),
    "thinking": Row("Frame while `hard` thinks", frames.while_thinking, " ms", 1.5, 1.1),
    "autosave": Row("Autosave at action 10,000", autosaves.measure, " ms", 2, 1),
    "launch": Row("Launch to the menu", launch.against_arcade, " ms", 1.5, 1.2),
    "first-launch": Row("The same, with no cache", launch.with_no_cache, " ms", 1.5, 1.2),
    "big-time": Row("Ten times the hexes: time", scaling.seconds, " ms", 15, 10),
    "big-memory": Row("Ten times the hexes: memory", scaling.memory, " kB", 15, 10),
    "big-paint": Row("100×100 map: painting a hex", large_maps.painting, " ms", 2, 1.2),
    "big-print": Row("100×100 map: printed bytes for each hex", large_maps.printing, " B", 1.2, 1),
    "many": Row("Launch with 200 tracks", launch.with_many_tracks, " ms", 1.5, 1.1),
    "jobs": Row("Two jobs", rules.two_jobs, "/s", 1.7, 1.9, True),
    "guests": Row("An action reaches the guests", guests.measure, " ms", 3, 1.5),
}
NOTES = {
    "hosting": guests.idle_report,
    "guest-data": guest_data.report,
    "idle": frames.idle_report,
    "memory": frames.memory_report,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=", ".join([*ROWS, *NOTES]))
    asked = parser.parse_args().rows or [*ROWS, *NOTES]
    if unknown := set(asked) - {*ROWS, *NOTES}:
        parser.error(f"unknown rows: {', '.join(unknown)}")
    print("| Work | Hairpin | Baseline | Ratio | Target | Goal | Result |\n" + "|---" * 7 + "|")
    with tempfile.TemporaryDirectory() as home:
        os.environ["HAIRPIN_HOME"] = home
        for row in (ROWS[name] for name in asked if name in ROWS):
            ours, theirs = row.measure()
            figures = [
                f"{value:,.{1 if value < 100 else 0}f}{row.unit}" for value in (ours, theirs)
            ]
            ratios = [f"{ours / theirs:.2f}×", f"{row.target}×", f"{row.goal}×"]
            print(
                "|",
                " | ".join([row.title, *figures, *ratios, row.verdict(ours / theirs)]),
                "|",
                flush=True,
            )
        for report in (NOTES[name] for name in asked if name in NOTES):
            print(f"\n{report()}", flush=True)


if __name__ == "__main__":
    main()
