"""Every registered ruleset keeps the promises that `game.testing` exports to modders."""

import pytest

from game.engine.rules.ruleset import RULESETS
from game.testing import PROMISES
from tests.support import shipped_ids, shipped_track


@pytest.fixture(params=sorted(RULESETS))
def track(request):
    tracks = map(shipped_track, shipped_ids())
    return next(track for track in tracks if track.ruleset.id == request.param)


@pytest.mark.parametrize("promise", PROMISES)
def test_contract(promise, track):
    promise(track)
