"""The dialogs that ask one thing."""

from game.formats.problems import BadInput
from game.ui.screens.dialogs.questions import AskChoice, AskText


def test_enter_takes_no_choice_unless_one_is_the_default(driver):
    app, done = driver.menu().app, []
    choices = [("delete", "Delete", lambda: done.append("delete")), ("keep", "Keep it", None)]
    app.push(AskChoice(app, "Delete", "For good?", *choices))
    assert driver.key("enter").screen == "AskChoice"
    assert driver.key("escape").screen == "Menu"
    app.push(AskChoice(app, "Delete", "For good?", *choices, default="keep"))
    assert driver.key("enter").screen == "Menu"
    assert done == []


def test_a_refused_line_stays_to_be_mended_at_the_caret(driver):
    app, taken = driver.menu().app, []

    def take(text):
        if not text.isdigit():
            raise BadInput("Digits only.")
        taken.append(text)

    app.push(AskText(app, "Number", take, text="old", longest=4))
    assert "Digits only." in driver.type("1x345").key("enter").texts
    driver.key("home").key("right").key("delete").type("2").key("enter")
    assert (driver.screen, taken) == ("Menu", ["1234"])
