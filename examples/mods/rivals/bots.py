"""Try: hairpin tournament grand-prix/classic --players bully,greedy,normal --mod . --trust"""

from typing import Any

from game.api import Action, Chance, Match, bot
from game.api.grand_prix import Play, race_of


@bot("bully", name="Bully", ruleset="grand-prix")
def bully(view: Match[Any], seat: int, chance: Chance) -> Action:
    """Aims at a rival if it can, and otherwise drives as far as it can."""
    race = race_of(view)
    rivals = {car.square for car in race.cars if car.seat != seat}

    def appeal(play: Play) -> tuple[bool, bool, int]:
        ends = set(race.ends(seat, play.card)) - race.obstacles.keys()
        return bool(ends & rivals), bool(ends), play.card

    plays = [action for action in view.legal_actions(seat) if isinstance(action, Play)]
    return max(plays, key=appeal) if plays else view.random_action(seat, chance)


@bot("greedy", name="Greedy")
def greedy(view: Match[Any], seat: int, chance: Chance) -> Action:
    """Tries some actions, plays on at random for a little, and takes the one that went best."""

    def progress_after(action: Action) -> float:
        trial = view.copy()
        trial.act(seat, action)
        for _ in trial.seats:
            if deciding := trial.deciding():
                trial.act(deciding[0], trial.random_action(deciding[0], chance))
        return trial.progress(seat)

    return max((view.random_action(seat, chance) for _ in range(12)), key=progress_after)
