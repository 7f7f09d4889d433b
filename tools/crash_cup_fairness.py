"""Measures Crash Cup's house rules and a player's help: the figures in docs/crash-cup-fairness.md.

Usage: python tools/crash_cup_fairness.py starts|help GAMES TRACK...
"""

import sys
from dataclasses import replace
from statistics import fmean
from typing import Any

from game.api import Chance, Help, Start, Track, geometry
from game.api.crash_cup.actions import Flick
from game.cli.arguments import open_loader
from game.play.seats import bot_action, bot_chance
from game.play.simulation import play_bots
from game.rulesets.crash_cup.bots.guide import guide_for
from game.rulesets.crash_cup.view.aiming.aim import guided

HOUSE_RULES = ((), ("equal_turns",), ("random_spread",), ("equal_turns", "random_spread"))
HELPS = {
    "None": Help(),
    "Less wobble": Help(less_wobble=True),
    "Aiming aid": Help(aiming_aid=True),
    "Both": Help(less_wobble=True, aiming_aid=True),
}
# The length of a play-off was chosen on the seeds below this.
FIRST_SEED = 1000
# What a clumsy hand adds to a `normal` bot's flick: degrees, and a share of the power.
CLUMSY_ANGLE, CLUMSY_POWER = 9, 0.15


def starts(track: Track, games: int) -> list[str]:
    """The share of wins for each place in the order of play, and the mean number of rounds."""
    wins, rounds = [0] * 4, []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        state = play_bots(track, ["normal"] * 4, seed).match.state
        rounds.append(state.round)
        wins[state.order.index(state.winners[0])] += 1
    return [*(f"{count / games:.0%}" for count in wins), f"{fmean(rounds):.1f}"]


def fumbled(match: Any, flick: Flick, help: Help, chance: Chance) -> Flick:
    """Of the aiming aid, only its lean is modelled, and not its picture of the slide."""
    angle = flick.angle + chance.gauss(CLUMSY_ANGLE)
    power = min(1, max(0, flick.power * (1 + chance.gauss(CLUMSY_POWER))))
    if help.aiming_aid:
        at, guide = match.state.scene[flick.car].at, guide_for(match, flick.car)
        angle = guided(angle, geometry.bearing(at, guide))
    return replace(flick, angle=angle, power=power)


def clumsy_wins(track: Track, help: Help, games: int) -> str:
    wins = 0
    for seed in range(games):
        match, _ = track.ruleset.match.start(track, Start(list(track.racers)[:2], seed))
        match.give_help([help, Help()])
        chance = bot_chance(seed)
        while not match.finished:
            seat = match.deciding()[0]
            action = bot_action(match, seat, "normal", chance)
            if seat == 0 and isinstance(action, Flick):
                action = fumbled(match, action, help, chance)
            match.act(seat, action)
        wins += match.state.winners == [0]
    return f"{wins / games:.0%}"


def main() -> None:
    games, loader = int(sys.argv[2]), open_loader()
    for track in map(loader.track, sys.argv[3:]):
        if sys.argv[1] == "help":
            rows = [[clumsy_wins(track, help, games) for help in HELPS.values()]]
        else:
            rows = [
                [", ".join(rules), *starts(track.changed(**dict.fromkeys(rules, True)), games)]
                for rules in HOUSE_RULES
                if all(hasattr(track.options, rule) for rule in rules)
            ]
        for row in rows:
            print(f"| {' | '.join([track.name, *row])} |", flush=True)


if __name__ == "__main__":
    main()
