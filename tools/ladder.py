"""Plays each bot level against the one below: python tools/ladder.py TRACK... [--games N]"""

import argparse
from functools import partial

from game.cli.arguments import open_loader
from game.engine.rules.track import Track
from game.play.simulation import Simulation

PAIRS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"), ("hard", "random"))


def load(name: str) -> Track:
    return open_loader().track(name)


def share_won(name: str, pair: tuple[str, str], games: int, seed: int, jobs: int) -> float:
    """Each seed is played twice, with the seats swapped. An unfinished game is not a win."""
    wins = 0
    for seat, players in enumerate((pair, pair[::-1])):
        tally = Simulation(partial(load, name), players).run(games // 2, seed, jobs, lambda _: None)
        wins += tally.wins[seat]
    return wins / (games // 2 * 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="+")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    print("| Track |", *(f"{better} over {worse} |" for better, worse in PAIRS))
    print("|---" * (len(PAIRS) + 1) + "|")
    for name in asked.tracks:
        print(f"| {load(name).name} |", end="", flush=True)
        for pair in PAIRS:
            share = share_won(name, pair, asked.games, asked.seed, asked.jobs)
            print(f" {share:.1%} |", end="", flush=True)
        print()


if __name__ == "__main__":
    main()
