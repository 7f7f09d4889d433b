"""Tells Hairpin about the ruleset."""

from functools import partial

from game.api import Game, Ruleset, register
from game.api.table import TableLayout

from .course import RaceFile, Rules, Traits, check
from .race import Race, Steer, bot
from .view import RaceView, decorate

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
        bots={
            "easy": partial(bot, foresight=1),
            "normal": partial(bot, foresight=3),
            "hard": partial(bot, foresight=7),
        },
        view=RaceView,
        decorate=decorate,
    )
)
