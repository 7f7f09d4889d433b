"""What must hold after every action, on every shipped track."""

from collections import Counter

import pytest

from game.api import Chance
from game.api.hex import covered
from game.api.joyride.events import BarrierBroken, CarMoved, TokenRemoved
from game.rulesets.joyride.hazards.beast import beast_node, beast_platform
from game.rulesets.joyride.model.state import car_node
from tests.support import new_match, shipped_ids, shipped_track

STEPS = 200


def items_of(match):
    state = match.state
    held = [item for car in state.cars for item in car.items]
    dropped = [node.props["item"] for node in state.scene if "item" in node.props]
    return Counter([*state.supply, *state.used, *held, *dropped])


def lava_of(match):
    return match.state.lava_tiles + sum(node.type == "lava" for node in match.state.scene)


def assert_cars_are_sound(match):
    placed = [seat for seat in match.seats if match.is_placed(seat)]
    hexes = [at for seat in placed for at in match.pose(seat).hexes]
    assert len(set(hexes)) == len(hexes)
    under = {"covers": set(), "blocks": set()}
    for trait, found in under.items():
        found.update(
            at for n in match.state.scene.with_trait(trait) for at in covered(n.at, n.side)
        )
    for at in hexes:
        road = match.track.layout.terrain(at) == "road" and at not in under["blocks"]
        assert road or at in under["covers"]
        assert at not in match.course.posts
    for seat in placed:
        car = match.car(seat)
        assert match.board.holds(match.pose(seat))
        assert 0 <= car.gear <= match.top_gear(seat)
        assert len(car.items) <= match.item_slots(seat)
        assert min(match.lock_slots(seat), match.gear_slots(seat), car.damage) >= 0


def any_kind_of_action(match, seat, chance):
    """Each verb is as likely as another, so that an air strike's targets do not swamp the rest."""
    offered = match.legal_actions(seat)
    assert offered
    verb = chance.choice(sorted({action.verb for action in offered}))
    return chance.choice([action for action in offered if action.verb == verb])


def play_at_random(track, players, seed):
    match, chance = new_match(track, players, seed), Chance(seed)
    items, lava = items_of(match), lava_of(match)
    placed = {node.name for node in match.tokens() if not node.trait("beast")}
    assert set(items.values()) == {4}
    shown = {}
    for step in range(STEPS):
        if match.finished:
            break
        [seat] = match.deciding()
        car = match.car(seat)
        # Random drivers seldom reach a gate, so they are handed items and moved to new places.
        if match.asking.kind in ("lock", "roll") and step % 5 == 0:
            if len(car.items) < match.item_slots(seat) and match.state.supply:
                car.items.append(match.state.supply.pop())
            front = chance.choice([*match.next_gate(seat).hexes, *sorted(match.board.open)[::40]])
            if match.put_car(seat, front, chance.choice(["e", "se", "sw", "w", "nw", "ne"])):
                shown[seat] = match.pose(seat).hexes
        for event in match.act(seat, any_kind_of_action(match, seat, chance)):
            if isinstance(event, CarMoved):
                assert event.node == car_node(event.seat)
                shown[event.seat] = event.back, event.front
            elif isinstance(event, BarrierBroken | TokenRemoved):
                placed.discard(event.node)
        assert_cars_are_sound(match)
        assert all(match.pose(each).hexes == hexes for each, hexes in shown.items())
        assert (items_of(match), lava_of(match)) == (items, lava)
        assert all(name in match.state.scene for name in placed)
        forced = any(pending.kind == "forced-move" for pending in match.state.pending)
        assert forced or match.finished or not beast_node(match) or beast_platform(match)


@pytest.mark.parametrize("track_id", shipped_ids("joyride/"))
def test_cars_never_overlap_tokens_are_conserved_and_there_is_always_an_action(track_id):
    for players in (2, 4):
        play_at_random(shipped_track(track_id), players, seed=players)


def test_the_beast_and_the_eruption_work_together():
    play_at_random(shipped_track("joyride/revenge-of-the-mutant").changed(eruption=True), 4, seed=1)
