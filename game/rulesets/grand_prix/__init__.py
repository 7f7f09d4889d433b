"""Grand Prix: a race with cards instead of dice."""

from game.api import PathLayout, Ruleset, Track, register
from game.api.grand_prix.events import EVENTS
from game.rulesets.grand_prix.actions import ACTIONS
from game.rulesets.grand_prix.bots import BOTS
from game.rulesets.grand_prix.checks import check_setup, check_track
from game.rulesets.grand_prix.content import GAME, GrandPrixTrack, Setup
from game.rulesets.grand_prix.generator import GENERATOR
from game.rulesets.grand_prix.match import GrandPrix
from game.rulesets.grand_prix.view.links import paint_links
from game.rulesets.grand_prix.view.match_view import GrandPrixView

register(
    Ruleset(
        id="grand-prix",
        name="Grand Prix",
        game=GAME,
        layout=PathLayout,
        players=range(2, 6),
        match=GrandPrix,
        actions=ACTIONS,
        events=EVENTS,
        view=GrandPrixView,
        bots=BOTS,
        track=GrandPrixTrack,
        setup=Setup,
        check=check_track,
        check_setup=check_setup,
        decorate=paint_links,
        preview=Track.scene,
        generator=GENERATOR,
    )
)
