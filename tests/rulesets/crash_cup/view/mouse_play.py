"""Carries out Crash Cup's actions in the window, with the mouse alone."""

from game.api import Chance, geometry
from game.api.crash_cup import actions
from game.play.seats import bot_action
from game.rulesets.crash_cup.model.pieces import BLOCK
from game.rulesets.crash_cup.model.room import spots_around
from game.rulesets.crash_cup.view.aiming.aim import Aim


def pull(driver, car, angle, pixels):
    """Take the car's string and draw it back, without letting go."""
    at = driver.view.pieces[car].at
    driver.drag_board(at, geometry.towards(at, angle, -pixels * driver.view.pixel), release=False)


def flick(driver, car, angle, power):
    """Pull to where a hint would show, and let go."""
    view, at = driver.view, driver.view.pieces[car].at
    driver.press(driver.on_screen(at))
    hand = Aim.of(car, angle, power).handhold(at, view.pixel, view.lean(car))
    driver.drag_to(driver.on_screen(hand))
    driver.release()


def perform(driver, action):
    match action:
        case actions.Roll() | actions.Bank():
            driver.click(action.verb)
        case actions.Spread():
            driver.click("scatter").click("ready")
        case actions.PlaceCar(at) | actions.PlacePowerUp(at):
            driver.click_board(at)
        case actions.PlayChip(chip):
            driver.click(f"chip-{driver.match.card.chips.index(chip)}")
        case actions.RemoveBlock():
            driver.click("block")
        case actions.PlaceBlock(at, angle):
            if BLOCK in driver.view.pieces:
                driver.click("block").settle()
            driver.click("block")
            # The wheel turns it in whole notches, so it may need a spot just beside.
            driver.scroll(notches := round(angle / 15))
            places = (actions.PlaceBlock(spot, 15 * notches) for spot in spots_around(at, 100))
            driver.click_board(next(p.at for p in places if not driver.match.block_refusal(p)))
        case actions.Flick(car, angle, power):
            flick(driver, car, angle, power)


def play_to_the_end(driver, most_actions=600):
    """The people do as a bot advises."""
    chance = Chance(5)
    driver.app.speed = 20
    for _ in range(most_actions):
        if driver.screen != "MatchScreen":
            return
        action = bot_action(driver.match, driver.view.acting, "normal", chance)
        perform(driver, action)
        assert driver.view.acting is None, (action, driver.view.notice)
        driver.settle()


def arrange(driver, cars=None, **state):
    """Change the match under way, to reach a position that would take long to play to."""
    match = driver.match
    for colour, at in (cars or {}).items():
        match.state.scene[colour].at = at
    for key, value in state.items():
        setattr(match.state, key, value)
    driver.view.show(match.copy())
    driver.app.refresh()
    driver.settle()


def log(driver):
    return " ".join(driver.match_screen.client.log)


def board_texts(driver):
    strokes = driver.match_screen.board(driver.app.area).over.strokes
    return [stroke.text for stroke in strokes if hasattr(stroke, "text")]
