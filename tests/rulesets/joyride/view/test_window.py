"""Whole races through the window. A bot says what to do, and the test does it as a person would."""

import math

import pytest

from game.api.hex import centre_of
from game.api.joyride import actions
from game.engine.rules.chance import Chance
from game.play.seats import bot_action
from tests.support import shipped_track


class Hands:
    def __init__(self, driver):
        self.driver = driver

    @property
    def decision(self):
        return self.driver.view.decision

    def do(self, action):
        """Fails unless the window submits exactly this action."""
        view, taken = self.driver.view, []
        submit, view.submit = view.submit, lambda chosen: (taken.append(chosen), submit(chosen))
        self.driver.app.refresh()
        self._do(action)
        view.submit = submit
        assert taken == [action]
        self.skip()
        self.driver.settle()

    def _do(self, action):
        car, legal = self.driver.match.car(self.decision.seat), self.decision.legal
        if isinstance(action, actions.UseItem):
            index = car.items.index(action.item)
            self.press(f"item-{index}", "zx"[index])
        elif isinstance(action, actions.UseAbility):
            index = list(self.driver.match.abilities(self.decision.seat)).index(action.ability)
            self.press(f"ability-{action.ability}", "asd"[index])
        if self.decision.picker:
            self.pick(next(s for s in self.decision.picker.spots if s.action == action))
        elif self.decision.planner:
            self._drive(action, list(car.dice))
        elif plan := self.decision.damage:
            while self.driver.view.acting is not None:  # the rest goes wherever there is room
                index = legal.index(plan.options[0] if plan.picks else action)
                self.press(f"answer-{index}", str(index + 1))
        elif self.decision.kind == "end":
            self.press("end-turn", "enter")
        else:
            self.press(f"answer-{legal.index(action)}", str(legal.index(action) + 1))

    def _drive(self, action, dice):
        if isinstance(action, actions.Roll):
            self.shift(action.gear)
        for face in getattr(action, "dice", ()):
            index = dice.index(face)
            dice[index] = None
            self.press(f"die-{index}", str(index + 1))
        self.steer(action.steer)
        if "drive-only" in self.driver.controls:
            self.press("drive-only", "b")
        else:
            self.press("go", "enter")


class Mouse(Hands):
    def skip(self):
        self.driver.click_at(self.driver.match_screen.camera.box.centre)

    def press(self, control, key):
        self.driver.click(control)

    def shift(self, gear):
        self.driver.click(f"gear-{gear}")

    def steer(self, way):
        self.driver.click(f"steer-{way}")

    def pick(self, spot):
        # A two-hex spot's middle is on the edge between its hexes: aim just inside one.
        (x, y), (hex_x, hex_y) = (
            spot.at,
            min(map(centre_of, spot.hexes), key=lambda middle: math.dist(middle, spot.at)),
        )
        self.driver.click_board((x + (hex_x - x) / 4, y + (hex_y - y) / 4))


class Keyboard(Hands):
    def skip(self):
        self.driver.key("space")

    def press(self, control, key):
        self.driver.key(key)

    def shift(self, gear):
        steps = gear - self.decision.planner.plan.gear
        for _ in range(abs(steps)):
            self.driver.key("up" if steps > 0 else "down")

    def steer(self, way):
        if way != "straight":
            self.driver.key(way)

    def pick(self, spot):
        picker = self.decision.picker
        for _ in picker.spots:
            (x, y), (to_x, to_y) = picker.chosen.at, spot.at
            if math.dist((x, y), spot.at) < 40:
                break
            across, up = "right" if to_x > x else "left", "up" if to_y > y else "down"
            self.driver.key(across if abs(to_x - x) > abs(to_y - y) else up)
        steps = picker.spots.index(spot) - picker.cursor
        for _ in range(abs(steps)):
            self.driver.key("e" if steps > 0 else "q")
        self.driver.key("enter")


def race_until(driver, hands, arrived, level="normal"):
    chance = Chance(5)
    for _ in range(600):
        if arrived():
            return
        action = bot_action(driver.match, driver.view.acting, level, chance)
        if action == actions.Lock(()):  # The window rolls straight from the Lock phase.
            legal = driver.view.decision.legal
            trial = driver.match.copy()
            trial.act(driver.view.acting, action)
            action = bot_action(trial, driver.view.acting, level, chance)
            action = action if action in legal else legal[1]
        hands.do(action)
    raise AssertionError("the race never got there")


def asked(driver, *kinds):
    return lambda: driver.view.decision.kind in kinds


@pytest.mark.parametrize(
    ("hands", "track"), [(Mouse, "wonder-zoo-classic"), (Keyboard, "crater-circuit")]
)
def test_a_whole_race_reaches_the_winners_screen(driver, hands, track):
    driver.play(shipped_track(f"joyride/{track}"), ["human", "normal"])
    race_until(driver, hands(driver), lambda: driver.screen == "Results")
    [winner] = driver.match.state.winners
    assert driver.match.car(winner).laps == 2
    assert any(driver.view.name(winner) in text for text in driver.texts)


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_lava_goes_where_the_player_puts_it(driver, hands):
    driver.play(shipped_track("joyride/the-eruption-500"), ["human", "normal"])
    race_until(driver, hands(driver), asked(driver, "lava"))
    place = driver.view.decision.legal[-1]
    hands(driver).do(place)
    tiles = [(node.at, node.side) for node in driver.match.state.scene.with_trait("covers")]
    assert (place.at, place.side) in tiles


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_the_beast_leaps_where_the_player_sends_it_or_stays(driver, hands):
    driver.play(shipped_track("joyride/abomination-alley"), ["human", "human"])
    race_until(driver, hands(driver), asked(driver, "beast"))
    leap = driver.view.decision.legal[-1]
    hands(driver).do(leap)
    assert driver.match.summary()["beast"] == list(leap.to)
    race_until(driver, hands(driver), asked(driver, "beast"))
    before = driver.match.summary()["beast"]
    hands(driver).press("confirm", "enter")
    assert driver.match.summary()["beast"] == before
    assert driver.match.asking.kind != "beast"
