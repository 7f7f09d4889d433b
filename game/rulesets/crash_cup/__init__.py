"""Crash Cup: three games of flicking cars across a table."""

from functools import partial

from game.api import Game, Ruleset, register
from game.api.table import TableLayout
from game.rulesets.crash_cup import actions, checks, model, setup_checks, view
from game.rulesets.crash_cup.bots import arena as arena_bots
from game.rulesets.crash_cup.bots import race as race_bots
from game.rulesets.crash_cup.drift_derby import DriftDerby
from game.rulesets.crash_cup.race import Race
from game.rulesets.crash_cup.rumble_rage import RumbleRage

GAME = Game(id="crash-cup", rules=model.Rules, racer=model.Driver, traits=model.Traits)
FLICKING = (actions.Flick, actions.PlaceBlock, actions.RemoveBlock)

_ruleset = partial(
    Ruleset,
    game=GAME,
    layout=TableLayout,
    players=(2, 3, 4),
    tolerances={"cars": 1.0, "power_ups": 1.0},
)
_arena_ruleset = partial(
    _ruleset,
    bots={level: partial(arena_bots.decide, level) for level in arena_bots.EFFORTS},
    track=model.ArenaTrack,
    setup=model.ArenaSetup,
    check_setup=setup_checks.check_arena_setup,
    decorate=view.decorate_arena,
)

register(
    _arena_ruleset(
        id="rumble-rage",
        name="Rumble Rage",
        match=RumbleRage,
        actions=(actions.Roll, actions.Bank, *FLICKING),
        view=view.ArenaView,
        check=checks.check_rumble_rage,
    )
)
register(
    _arena_ruleset(
        id="drift-derby",
        name="Drift Derby",
        match=DriftDerby,
        actions=(actions.Spread, actions.Roll, actions.Bank, *FLICKING),
        view=view.DerbyView,
        check=checks.check_drift_derby,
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
        track=model.RaceTrack,
        setup=model.RaceSetup,
        laps=3,
        check=checks.check_race,
        check_setup=setup_checks.check_race_setup,
        decorate=view.decorate_race,
    )
)
