"""Measures how fair and how hard challenges are: python tools/challenges.py [--find] [PATH...]

With --find, it prints a solution for each instead. For a flicking game it keeps the outline of the
file's own, and searches for each flick's car, angle and power.
"""

import argparse
import json
import sys
from pathlib import Path

from puzzles import choices, flicks
from puzzles.position import Position, bot_stars, is_flicked, read

from game.cli.arguments import open_loader
from game.content.folders import files_under
from game.engine.rules.actions import Action
from game.formats.problems import BadInput
from game.formats.reader import SUFFIXES
from game.play.challenges.challenge import Challenge

HEADINGS = ("Game", "Challenge", "Actions", "Obvious", "Luck", "Lines", "Narrowest flick", "Hand")
BLIND_TRIES, HAND_TRIES, FINDING_TRIES = 300, 40, 1500


def obvious_stars(challenge: Challenge) -> int:
    """The most that plain play earns: a simple bot's, straight flicks, or the longest moves."""
    start = Position.opening(challenge)
    plain = flicks.straight_stars if is_flicked(challenge) else choices.greedy_stars
    return max(plain(start), *(bot_stars(start, "easy", seed) for seed in range(3)))


def one_in(chance: float, tries: int = 0) -> str:
    return f"1 in {round(1 / chance):,}" if chance else f"0 of {tries:,}"


def measured(challenge: Challenge) -> list[object]:
    start = Position.opening(challenge)
    first = [challenge.track.ruleset.name, challenge.file.name, len(challenge.solution)]
    first.append(obvious_stars(challenge))
    if not is_flicked(challenge):
        try:
            outlook = choices.explore(start)
        except choices.TooManyLines:
            return [*first, "too many lines to count", "", "", ""]
        return [*first, one_in(outlook.luck), outlook.perfect_lines, "", ""]
    line = flicks.Line(start, challenge.solution)
    windows = [line.window(number) for number, _ in line.flicks]
    degrees, power = min(w.degrees for w in windows), min(w.power for w in windows)
    luck = one_in(flicks.luck(start, BLIND_TRIES), BLIND_TRIES)
    return [*first, luck, "", f"{degrees:g}°, {power:.0%}", f"{line.hand(HAND_TRIES):.0%}"]


def solved(challenge: Challenge) -> list[Action]:
    start = Position.opening(challenge)
    if is_flicked(challenge):
        return flicks.find(start, challenge.solution, FINDING_TRIES)
    return list(choices.explore(start).best)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="Files or folders. By default, all.")
    parser.add_argument("--find", action="store_true")
    arguments, loader = parser.parse_args(), open_loader()
    inside = (files_under(p, SUFFIXES) if p.is_dir() else [p] for p in arguments.paths)
    paths = [path for found in inside for path in found]
    found = [read(path, loader) for path in paths or loader.library.files("challenges").values()]
    if not arguments.find:
        print("|", " | ".join(HEADINGS), "|\n" + "|---" * len(HEADINGS) + "|")
    for challenge in sorted(found, key=lambda each: (each.track.ruleset.name, each.file.order)):
        try:
            if arguments.find:
                lines = (
                    json.dumps(action.to_json()).replace('"', "") for action in solved(challenge)
                )
                print(f"# {challenge.file.name}\nsolution:", *lines, sep="\n  - ")
            else:
                print("|", " | ".join(map(str, measured(challenge))), "|", flush=True)
        except choices.TooManyLines:
            print(f"{challenge.file.name}: too many lines; add a limit on rounds", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except BadInput as error:
        sys.exit(str(error))
