"""Crash Cup: three games of flicking cars across a table."""

from functools import partial

from game.api import Game, Ruleset, register
from game.api.crash_cup import actions
from game.api.crash_cup.events import EVENTS
from game.api.table import TableLayout
from game.rulesets.crash_cup import generator, view
from game.rulesets.crash_cup.arena.drift_derby import DriftDerby
from game.rulesets.crash_cup.arena.rumble_rage import RumbleRage
from game.rulesets.crash_cup.bots import arena as arena_bots
from game.rulesets.crash_cup.bots import race as race_bots
from game.rulesets.crash_cup.checks import setup, track
from game.rulesets.crash_cup.model import content
from game.rulesets.crash_cup.race import chip_effects as chip_effects
from game.rulesets.crash_cup.race.match import Race

GAME = Game(id="crash-cup", rules=content.Rules, racer=content.Driver, traits=content.Traits)
FLICKING = (actions.Flick, actions.PlaceBlock, actions.RemoveBlock)

_ruleset = partial(
    Ruleset,
    game=GAME,
    events=EVENTS,
    layout=TableLayout,
    players=(2, 3, 4),
    tolerances={"cars": 1.0, "power_ups": 1.0},
)
_arena_ruleset = partial(
    _ruleset,
    bots={level: partial(arena_bots.decide, level) for level in arena_bots.EFFORTS},
    track=content.ArenaTrack,
    setup=content.ArenaSetup,
    check_setup=setup.check_arena_setup,
    decorate=view.decorate_arena,
)

register(
    _arena_ruleset(
        id="rumble-rage",
        name="Rumble Rage",
        match=RumbleRage,
        actions=(actions.Roll, actions.Bank, *FLICKING),
        view=view.ArenaView,
        check=track.check_rumble_rage,
        generator=generator.RUMBLE_RAGE,
    )
)
register(
    _arena_ruleset(
        id="drift-derby",
        name="Drift Derby",
        match=DriftDerby,
        actions=(actions.Spread, actions.Roll, actions.Bank, *FLICKING),
        view=view.DerbyView,
        check=track.check_drift_derby,
        generator=generator.DRIFT_DERBY,
    )
)
register(
    _ruleset(
        id="crash-cup-race",
        name="HABA Grand Prix",
        match=Race,
        actions=(actions.PlacePowerUp, actions.PlaceCar, actions.PlayChip, *FLICKING),
        view=view.RaceView,
        bots={level: partial(race_bots.decide, level) for level in race_bots.EFFORTS},
        track=content.RaceTrack,
        setup=content.RaceSetup,
        laps=3,
        check=track.check_race,
        check_setup=setup.check_race_setup,
        decorate=view.decorate_race,
        generator=generator.RACE,
    )
)
