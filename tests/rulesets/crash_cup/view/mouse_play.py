"""Carries out Crash Cup's actions in the window, with the mouse alone."""

from game.api import Chance, geometry
from game.api.crash_cup import actions
from game.play.seats import bot_action
from game.rulesets.crash_cup.model.pieces import BLOCK


def pull(driver, car, angle, pixels):
    """Take the car's string and draw it back, without letting go."""
    at = driver.view.pieces[car].at
    driver.drag_board(at, geometry.towards(at, angle, -pixels * driver.view.pixel), release=False)


def flick(driver, car, angle, power):
    """Pull until the gauge shows this power, and let go."""
    at, short, long = driver.view.pieces[car].at, 13, 200
    driver.press(driver.on_screen(at))
    for _ in range(9):
        pixels = (short + long) / 2
        driver.drag_to(driver.on_screen(geometry.towards(at, angle, -pixels * driver.view.pixel)))
        short, long = (pixels, long) if driver.view.aim.power < power else (short, pixels)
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
            driver.scroll(angle / 15)
            driver.click_board(at)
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
    driver.tick()


def log(driver):
    return " ".join(driver.match_screen.client.log)


def board_texts(driver):
    strokes = driver.match_screen.board(driver.app.area).over.strokes
    return [stroke.text for stroke in strokes if hasattr(stroke, "text")]
