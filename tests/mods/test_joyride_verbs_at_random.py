"""Whatever verb a script calls at whatever signal, the race stays sound."""

import pytest

from game.api import Chance, Start
from game.api.joyride.events import EVENTS
from game.play.recording.recording import Recording
from game.play.seats import seat_players
from tests.mods.samples import document, loaded
from tests.support import EFFORT

SIGNALS = [event.type for event in EVENTS] + ["before_move", "before_damage"]
CHAOS = f"""\
from game.api import on
from game.api.joyride import JoyrideScript


class Chaos(JoyrideScript):
    def meddle(self, event):
        race, chance = self.race, self.match.state.chance
        if chance.below(12) == 0 and race.cars:
            car, other = chance.choice(race.cars), chance.choice(race.cars)
            chance.choice([
                lambda: race.damage(car.seat),
                lambda: race.repair(car.seat),
                lambda: race.move_on(car.seat, 2),
                lambda: race.stop(car.seat),
                lambda: race.explode(car.back),
                lambda: race.give_item(car.seat),
                lambda: race.remove_token(getattr(event, "node", "")),
                lambda: race.remove_token(chance.choice(list(self.scene)).name),
                lambda: race.skip_turn(car.seat),
                lambda: race.swap(car.seat, other.seat),
                lambda: self.ask(car.seat, "?", dict(a="A", b="B"), self.answered),
            ])()

    def answered(self, seat, answer):
        self.race.move_on(seat, 1) if answer == "a" else self.race.stop(seat)

    for signal in {SIGNALS}:
        meddle = on(signal)(meddle)
    del signal
"""


def items_of(match):
    state, held = match.state, [item for car in match.state.cars for item in car.items]
    placed = [node.props["item"] for node in state.scene if "item" in node.props]
    return sorted(state.supply + state.used + held + placed)


@pytest.mark.parametrize("track", ["wonder-zoo-classic", "the-eruption-500", "magma-moat"])
def test_no_car_overlaps_no_item_is_lost_and_someone_can_act(make_mod, track):
    patch = document("patch", target="games/joyride", add={"scripts": ["chaos.py"]})
    mod = make_mod("a", {"chaos.py": CHAOS, "content/patches/a.yaml": patch})
    track = loaded(mod, trust=True).track(f"joyride/{track}")
    for seed in range(EFFORT):
        seats, chance = seat_players(track, ["random"] * 4), Chance(seed)
        recording = Recording.begin(track, seats, Start([seat.racer_id for seat in seats], seed))
        match, items = recording.match, items_of(recording.match)
        while not match.finished and len(recording.steps) < 150:
            seat = match.deciding()[0]
            recording.act(seat, match.random_action(seat, chance))
            poses = [match.pose(seat) for seat in match.seats if match.is_placed(seat)]
            assert len({at for pose in poses for at in pose.hexes}) == 2 * len(poses)
            assert all(map(match.board.holds, poses))
            assert items_of(match) == items
            assert all(len(match.car(each).items) <= match.item_slots(each) for each in match.seats)
        assert recording.match_at(len(recording.steps)).state == match.state
