"""Bots that drive any track from its distances alone. They differ in care and in foresight."""

from functools import partial

from game.rulesets.joyride.bots.decisions import decide
from game.rulesets.joyride.bots.planner import BEST, Skill

BOTS = {
    "easy": partial(decide, Skill(depth=0, blur=5.0, ruthless=False)),
    "normal": partial(decide, Skill(depth=0, blur=0.3, ruthless=True)),
    "hard": partial(decide, BEST),
}
