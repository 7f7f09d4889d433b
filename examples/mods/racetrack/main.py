"""Tells Hairpin about the ruleset."""

from functools import partial

from game.api import Game, Ruleset, register
from game.api.table import TableLayout

from .bot import bot
from .course import RaceFile, Rules, Traits, check, decorate
from .generator import GENERATOR
from .race import Race, Steer
from .view import RaceView

FORESIGHT = {"easy": 1, "normal": 3, "hard": 7}

register(
    Ruleset(
        id="racetrack",
        name="Racetrack",
        game=Game(id="racetrack", rules=Rules, traits=Traits),
        layout=TableLayout,
        track=RaceFile,
        check=check,
        players=range(1, 5),
        laps=1,
        match=Race,
        actions=[Steer],
        bots={level: partial(bot, foresight=moves) for level, moves in FORESIGHT.items()},
        view=RaceView,
        decorate=decorate,
        generator=GENERATOR,
    )
)
