"""Joyride's face: its verbs obey the rules, and its items and abilities are open sets."""

from textwrap import indent

import pytest

from game.api import Chance, IllegalAction, Start
from game.api.joyride.actions import Roll, UseAbility, UseItem
from game.engine.faults import ScriptFault
from game.formats.problems import BadInput
from game.play.seats import bot_action
from game.rulesets.joyride.model.track import Setup
from tests.mods.samples import MODS, beach, document, loaded
from tests.support import new_match

HEAD = "from game.api import *\nfrom game.api.joyride import *\n\n\n"
NEAR = {"at": [15, 22], "facing": "e"}


def setup(car=None, other=NEAR, **more):
    return Setup.model_validate(
        {"cars": [{"at": [15, 20], "facing": "e", **(car or {})}, other], **more}
    )


@pytest.fixture
def race(make_mod):
    """A match whose track has a script with these methods."""

    def race(methods="pass", car=None, dice=(), other=NEAR, tokens=(), types=None, **more):
        files = {
            "rule.py": f"{HEAD}class Rule(JoyrideScript):\n{indent(methods, '    ')}\n",
            "content/tracks/beach.yaml": beach(
                script="rule.py", tokens=list(tokens), token_types=types or {}
            ),
        }
        track = loaded(make_mod("a", files), trust=True).track("a/beach")
        return new_match(track, 2, setup=setup(car, other, **more), dice=dice, draw_lots=False)

    return race


def hears(signal, *lines):
    return f'@on("{signal}")\ndef hear(self, event):\n' + indent("\n".join(lines), "    ")


def test_a_cars_node_is_at_its_back(race):
    car = (match := race()).face().car(0)
    assert (car.front, car.back, match.state.scene[car.node].at) == ((15, 20), (14, 20), (14, 20))


@pytest.mark.parametrize(
    ("verb", "arguments", "reason"),
    [
        ("repair", [0], "needs no repair"),
        ("stop", [1], "not driving"),
        ("explode", [(99, 99)], "off the board"),
        ("give_item", [0], "no free item slot"),
        ("give_item", [1, "rocket"], "no such item left"),
        ("remove_token", ["car-0"], "no such token"),
        ("remove_token", ["lava"], "A car stands on it"),
        ("swap", [0, 0], "with itself"),
    ],
)
def test_a_refused_verb_has_a_reason_and_changes_nothing(race, verb, arguments, reason):
    lava = {"type": "lava", "at": [15, 22], "side": "e"}
    match = race(car={"items": ["mine", "mine"]}, tokens=[lava], supply=["nitro"])
    before, outcome = match.copy().state, getattr(match.face(), verb)(*arguments)
    assert (bool(outcome), reason in outcome.reason, match.state) == (False, True, before)


def test_a_given_item_comes_out_of_the_supply(race):
    match = race(supply=["mine", "rocket"], used=["nitro"])
    assert all([match.face().give_item(0, "nitro"), match.face().give_item(0)])
    assert (match.car(0).items, match.state.supply, match.state.used) == (
        ["nitro", "mine"],
        ["rocket"],
        [],
    )


def test_a_removed_item_returns_to_the_supply(race):
    match = race(tokens=[{"type": "mine", "at": [20, 20]}])
    assert (match.state.supply.count("mine"), bool(match.face().remove_token("mine"))) == (3, True)
    assert (match.state.supply.count("mine"), "mine" in match.state.scene) == (4, False)


def test_a_prefab_moves_and_goes_with_all_its_parts(race):
    parts = [{"type": "mine"}, {"type": "mine", "name": "far", "at": [2, 0]}]
    match = race(tokens=[{"type": "field", "at": [22, 20]}], types={"field": {"children": parts}})
    assert [match.move_node("field", (column, 20)) for column in (12, 26, 24)] == [
        False,
        False,
        True,
    ]
    assert match.face().remove_token("field")
    assert (match.tokens(), match.state.supply.count("mine")) == ([], 4)


def test_nobody_is_asked_to_move_a_beast_that_a_script_has_removed(race):
    beast = {"type": "hippaboon", "at": [12, 6]}
    match = race(hears("turn_started", "self.race.remove_token('hippaboon')"), tokens=[beast])
    assert (match.summary()["beast"], match.summary()["choice"]) == (None, "roll")


def test_a_mine_that_a_script_removes_as_it_is_entered_does_not_explode(race):
    defuse = hears("token_entered", "self.race.remove_token(event.node)")
    match = race(defuse, dice=[1, 1], tokens=[{"type": "mine", "at": [16, 20]}])
    match.act(0, Roll(2))
    assert (match.car(0).damage, match.car(0).lost, match.pose(0).front) == (0, [], (17, 20))


def test_a_shield_stops_a_scripts_damage(race):
    (match := race()).car(1).shielded = True
    assert [bool(match.face().damage(seat, 2)) for seat in (0, 1)] == [True, False]
    assert match.summary()["damage"] == [2, 0]


def test_a_swap_on_to_a_checkpoint_takes_it(race):
    match = race(other={"at": [19, 20], "facing": "e", "checkpoints": 1})
    assert match.face().swap(0, 1)
    assert match.summary()["checkpoints"] == [1, 1]


@pytest.mark.parametrize("signal", ["round_started", "turn_started"])
def test_a_drive_begun_as_a_turn_starts_comes_before_the_turn(race, signal):
    assert race(hears(signal, "self.race.move_on(0, 2)")).pose(0).front == (17, 20)


def test_a_drive_begun_before_the_race_is_not_left_waiting(race):
    match = race("def ready(self):\n    self.race.move_on(1, 2)")
    assert (match.pose(1).front, match.is_moving) == ((17, 22), False)


@pytest.mark.parametrize(("line", "column"), [("event.distance *= 2", 21), ("event.cancel()", 15)])
def test_a_script_alters_or_cancels_a_move(race, line, column):
    (match := race(hears("before_move", line), dice=[1, 2])).act(0, Roll(2))
    assert (match.pose(0).front, list(match.deciding())) == ((column, 20), [1])


def test_a_script_alters_damage_even_within_its_own_verb(race):
    double = hears("before_damage", "event.amount *= 2")
    match = race(f"{double}\n@on('round_started')\ndef hurt(self, _):\n    self.race.damage(1)")
    assert match.car(1).damage == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("event.distance = -1", '"distance" cannot be -1; the limit is at least 0'),
        ("event.distance = 1.5", '"distance" cannot be .*whole number'),
        ("event.seat = 1", '"seat" cannot be altered; set distance'),
        ("event.distanse = 1", '"distanse" cannot be altered'),
        ("self.race.damage(5)", "no seat 5"),
        ("self.race.move_on(0, 1.5)", "not a whole number"),
        ("self.race.give_item(0, 'rockit')", 'did you mean "rocket"'),
    ],
)
def test_a_wrong_value_is_a_fault_at_its_line(race, line, cause):
    with pytest.raises(ScriptFault, match=f"rule.py:8:1.*{cause}"):
        race(hears("before_move", line)).act(0, Roll(2))


def test_a_script_that_lets_nobody_have_a_turn_is_stopped(race, monkeypatch):
    monkeypatch.setattr("game.engine.scripts.script.MOST_IN_AN_ACTION", 100)
    with pytest.raises(ScriptFault, match=r"rule.py:6:1.*EndlessLoop"):
        race(hears("round_started", "self.race.skip_turn(0)", "self.race.skip_turn(1)"))


@pytest.fixture
def with_item(make_mod):
    def with_item(methods="pass", base="ItemScript", trust=True, **keys):
        item = {"name": "Gadget", "script": "gadget.py", **keys}
        files = {
            "gadget.py": f"{HEAD}class Gadget({base}):\n{indent(methods, '    ')}\n",
            "content/patches/a.yaml": document(
                "patch", target="games/joyride", set={"rules": {"items": {"gadget": item}}}
            ),
            "content/tracks/beach.yaml": beach(),
        }
        loader = loaded(make_mod("a", files), trust=trust)
        if "a" not in loader.code.mods:
            raise BadInput("\n".join(map(str, loader.mod_problems(loader.mods["a"]))))
        held = setup({"at": [9, 20], "items": ["gadget", "gadget"]})
        return new_match(loader.track("a/beach"), 2, setup=held, draw_lots=False)

    return with_item


def test_an_items_fields_are_its_properties_and_its_state(with_item):
    grow = "power: int\ndef use(self, seat, target):\n    self.race.damage(1, self.power)"
    grow += "\n    self.power += 1"
    match = with_item(grow, properties={"power": "2"})
    trial = match.copy()
    trial.act(0, UseItem("gadget"))
    for _ in range(2):
        match.act(0, UseItem("gadget"))
    assert (match.car(1).damage, trial.car(1).damage, match.state.used) == (5, 2, ["gadget"] * 2)


def test_a_mods_item_waits_for_trust_and_one_with_a_built_in_script_needs_none(with_item):
    with pytest.raises(BadInput, match="not trusted"):
        with_item(trust=False).act(0, Roll(2))
    match = with_item(trust=False, script="joyride/throw", reach=9, explodes=True)
    match.act(0, UseItem("gadget", (15, 22)))
    assert match.car(1).damage == 1


def test_an_item_whose_script_is_switched_off_cannot_be_used(with_item):
    match = with_item()
    with pytest.raises(IllegalAction, match="does not work without its script"):
        match.on(match.track.without_script()).act(0, UseItem("gadget"))


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"script": "joyride/trow"}, 'a.yaml:4:.*did you mean "joyride/throw"'),
        ({"script": "joyride/boost"}, "neither a .py file nor a built-in script"),
        ({"script": "lost.py"}, 'a.yaml:4:.*no Python file "lost.py"'),
        ({"script": None}, '"aim" is missing'),
        ({"base": "AbilityScript"}, "a.yaml:4:.*must be a subclass of ItemScript"),
        ({"properties": {"pwer": 1}}, 'a.yaml:4:.*unknown key "pwer"'),
        ({"image": "nowhere"}, 'a.yaml:4:.*unknown image "nowhere"'),
    ],
)
def test_a_faulty_item_is_an_error_at_its_place(with_item, keys, said):
    with pytest.raises(BadInput, match=said):
        with_item(**keys)


@pytest.mark.parametrize("targets", ["[(99, 99)]", "['car-1']", "3", "None"])
def test_targets_that_are_no_hexes_are_a_fault_of_that_method(with_item, targets):
    with pytest.raises(ScriptFault, match=r"gadget.py:6:1"):
        with_item(f"def targets(self, seat):\n    return {targets}").legal_actions(0)


@pytest.mark.parametrize(
    ("effect", "used"),
    [
        ("self.race.damage(1)", True),
        ("self.race.skip_turn(1)", True),
        ("self.race.move_on(seat, 6)", True),
        ("self.armed = True", True),
        ("self.race.damage(seat)", False),
        ("pass", False),
    ],
)
def test_a_bot_uses_a_new_item_when_it_gains_by_it(with_item, effect, used):
    match = with_item(f"armed: bool = False\ndef use(self, seat, target):\n    {effect}")
    assert (bot_action(match, 0, "normal", Chance(1)) == UseItem("gadget")) == used


@pytest.mark.parametrize(("column", "used"), [(21, True), (11, False)])
def test_a_bot_swaps_with_a_rival_ahead_and_not_with_one_behind(column, used):
    track = loaded(MODS / "switcheroo", trust=True).track("joyride/oil-spill-special")
    cars = setup(other={"at": [column, 20], "facing": "e"})
    match, _ = track.ruleset.match.start(track, Start(["speedster", "van"], 0, cars, (), False))
    swap = UseAbility("switcheroo", at=(column, 20))
    assert swap in match.legal_actions(0)
    assert (bot_action(match, 0, "normal", Chance(1)) == swap) == used


@pytest.mark.parametrize(("lost", "answer"), [(["lock", "gear"], "stop"), (["lock"], "go")])
def test_a_bot_stops_at_a_pit_only_if_that_pays(lost, answer):
    track = loaded(MODS / "pit-stop", trust=True).track("pit-stop/pit-lane")
    cars = setup({"at": [10, 20], "gear": 3, "lost": lost})
    match = new_match(track, 2, setup=cars, dice=[3, 3, 3], draw_lots=False)
    match.act(0, Roll(3))
    assert bot_action(match, 0, "normal", Chance(1)).option == answer
