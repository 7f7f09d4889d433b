"""Plays random games to find faults: python tools/soak.py [TRACK...] [--games N] [--first SEED]"""

import argparse
import sys
import traceback

from game.cli.arguments import open_loader
from game.engine.rules.track import Track
from game.play.seats import unfit_count
from game.play.simulation import play_bots


def faults_on(track: Track, seeds: range, players: int | None) -> int:
    """Unless it is given, the number of players goes round with the seed."""
    counts = [players] if players else [n for n in track.players if not unfit_count(track, n)]
    faults = 0
    for seed in seeds:
        try:
            play_bots(track, ["random"] * counts[seed % len(counts)], seed)
        except Exception:
            faults += 1
            print(f"{track.id}, seed {seed}:\n{traceback.format_exc()}", file=sys.stderr)
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", help="By default, all of them.")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--players", type=int)
    asked = parser.parse_args()
    loader, total = open_loader(), 0
    for name in asked.tracks or loader.library.files("tracks"):
        seeds = range(asked.first, asked.first + asked.games)
        faults = faults_on(loader.track(name), seeds, asked.players)
        print(f"{name}: {asked.games} games, {faults} faults", flush=True)
        total += faults
    sys.exit(1 if total else 0)


if __name__ == "__main__":
    main()
