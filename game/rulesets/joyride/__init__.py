"""Joyride: a race of dice, gears and collisions on hexes."""

from game.api import Game, Ruleset, register
from game.api.hex import HexLayout
from game.api.joyride.actions import ACTIONS
from game.api.joyride.events import EVENTS
from game.rulesets.joyride import effects as effects
from game.rulesets.joyride.bots import BOTS
from game.rulesets.joyride.checks.setup import check_setup
from game.rulesets.joyride.checks.track import check_players, check_track
from game.rulesets.joyride.generator import GENERATOR
from game.rulesets.joyride.hazards.lair import opening_scene
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.content import JoyrideRacer, Rules, Traits
from game.rulesets.joyride.model.track import JoyrideTrack, Setup
from game.rulesets.joyride.view import JoyrideView, decorate

register(
    Ruleset(
        id="joyride",
        name="Joyride",
        game=Game(id="joyride", rules=Rules, racer=JoyrideRacer, traits=Traits),
        layout=HexLayout,
        players=range(2, 5),
        match=JoyrideMatch,
        actions=ACTIONS,
        events=EVENTS,
        view=JoyrideView,
        bots=BOTS,
        generator=GENERATOR,
        track=JoyrideTrack,
        setup=Setup,
        laps=2,
        check=check_track,
        check_setup=check_setup,
        check_players=check_players,
        decorate=decorate,
        preview=opening_scene,
    )
)
