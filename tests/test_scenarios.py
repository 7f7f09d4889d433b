import pytest

from game.formats.problems import Problems
from game.play.scenario import load_scenario, play_scenario
from tests.support import EXAMPLES, ROOT, shipped

FILES = [*(ROOT / "tests/scenarios").rglob("*.yaml"), *EXAMPLES.rglob("*.yaml")]
# A mod's scenarios need their mod, and are played with the other tests of mods.
FILES = [path for path in FILES if not path.is_relative_to(EXAMPLES / "mods")]
SCENARIOS = sorted(path for path in FILES if "kind: scenario" in path.read_text("utf-8"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_scenario_gives_what_it_expects(path):
    scenario = load_scenario(path, shipped(), Problems())
    assert scenario.file.expect
    assert [str(difference) for difference in play_scenario(scenario).differences] == []
