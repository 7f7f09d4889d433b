"""Small races on the maps that the scenarios use."""

from tests.support import ROOT, run_scenario

MAPS = ROOT / "tests/scenarios/joyride/maps"
PARKED = "{at: [3, 10], facing: e, gear: 1}"


def race(car, *, other=PARKED, on="yard", tokens="", options="", actions="", dice="", setup=""):
    """The match after these actions. Each argument is a piece of YAML."""
    return run_scenario(f"""
        track:
          ruleset: joyride
          map: '{MAPS / on}.yaml'
          start: {{from: [0, 12], to: [19, 12], facing: ne}}
          checkpoints: [{{from: [0, 1], to: [19, 1]}}]
          tokens: [{tokens}]
          options: {{{options}}}
        players: 2
        setup: {{cars: [{car}, {other}], {setup}}}
        dice: [{dice}]
        actions: [{actions}]
    """).match
