import pytest

from game.formats.kinds.options import offered
from game.rulesets.joyride.hazards.beast import beast_destinations, beast_node, beast_platform
from game.rulesets.joyride.model.course import grid_places
from game.rulesets.joyride.model.supply import items_in_play
from game.rulesets.joyride.model.track import has_own_beast
from tests.support import new_match, shipped_ids, shipped_track


def usable(track):
    return {option.key for option in offered(track.options, track) if option.usable}


def test_only_the_options_that_a_track_can_use_are_offered():
    zoo, volcano = map(shipped_track, ["joyride/fragile-freeway", "joyride/revenge-of-the-mutant"])
    assert usable(zoo) & {"eruption", "beast", "beast_drips_lava", "add_beast"} == {"add_beast"}
    assert "beast_drips_lava" in usable(zoo.changed(add_beast=True))
    assert usable(volcano) >= {"eruption", "beast", "beast_drips_lava", "jumps"}
    assert not {"beast_drips_lava", "add_beast"} & usable(volcano.changed(beast=False))


def test_the_explosive_items_are_the_rulebooks_five():
    track = shipped_track("joyride/fragile-freeway")
    explosive = set(items_in_play(track.changed(item_mix="explosive")))
    assert explosive == {"delivery-drone", "mine", "rocket", "air-strike", "nitro"}
    assert set(items_in_play(track.changed(item_mix="gentle"))) == {"oil-slick", "flash-grenade"}
    assert new_match(track.changed(item_mix="none"), 2).state.supply == []


@pytest.mark.parametrize("track_id", shipped_ids("joyride/"))
def test_the_beast_can_be_taken_off_or_put_clear_of_the_grid_with_room_to_leap(track_id):
    track = shipped_track(track_id)
    if has_own_beast(track):
        assert beast_node(new_match(track.changed(beast=False), 2)) is None
        return
    match = new_match(track.changed(add_beast=True), 2)
    grid = {at for pose in grid_places(track) for at in pose.hexes}
    assert grid.isdisjoint(beast_platform(match).reach)
    assert beast_destinations(match)
