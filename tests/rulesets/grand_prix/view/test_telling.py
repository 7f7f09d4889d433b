"""What the log and the hints say, and what a shared screen keeps secret."""

from dataclasses import replace

import pytest

from game.api import Help, Start
from game.art.canvas import Shape
from game.art.palette import GOLD
from game.play.host.host import Host
from game.play.recording.recording import Recording
from game.play.seats import seat_players
from game.rulesets.grand_prix.actions import Play
from game.rulesets.grand_prix.content import Setup
from game.view.client import Client
from tests.support import shipped_track

CLASSIC = "grand-prix/classic"


def at_squares(*squares, **options):
    """The first seat's screen."""
    track = shipped_track(CLASSIC).changed(**options)
    seats = seat_players(track, ["human"] + ["guest"] * (len(squares) - 1))
    start = Start([seat.racer_id for seat in seats], 1, Setup(squares=list(squares)))
    return at_rest(Client(Host(Recording.begin(track, seats, start))))


def at_rest(client):
    while client.update(1):
        pass
    return client


def play(client, *cards):
    for seat, card in enumerate(cards):
        client.host.act(seat, Play(card))
    return at_rest(client)


def reason_for(client, card):
    client.view.hint = Play(card)
    return client.hint_reason


def test_the_log_counts_past_the_finish_as_the_road_does():
    assert "Henry drives to square +2." in play(at_squares(47, 3), 3, 1).log


@pytest.mark.parametrize("shown", [False, True])
def test_the_log_names_cards_only_when_used_ones_are_shown(shown):
    log = " ".join(play(at_squares(18, 30, show_used_cards=shown), 4, 5).log)
    assert ("Henry 4 and René 5" in log, "drives 4" in log) == (shown, shown)


def test_a_push_is_told_with_its_cause_at_the_next_turn():
    recap = play(at_squares(16, 15), 1, 2).recap
    assert recap == ["Henry is pushed back to square 16. René landed on square 17."]


def test_a_hints_odds_count_the_rivals_hands_and_not_their_choice():
    client = at_squares(16, 15)
    blind = reason_for(client, 1)
    assert blind.odds == pytest.approx(4 / 6)  # René's 1 drives first, and his 2 follows
    assert blind.targets == [client.track.layout.point(17)]
    client.host.act(1, Play(2))
    client.jump_to(client.host.moment)
    assert reason_for(at_rest(client), 1) == blind


def test_a_hint_near_the_line_gives_the_odds_of_winning():
    reason = reason_for(at_squares(47, 45), 4)
    assert (reason.odds, reason.odds_of) == (pytest.approx(5 / 6), "to win")  # but for René's 6


def test_only_a_seat_that_asks_gets_its_prompt_in_pictures():
    client = at_squares(3, 4)
    assert not client.pictures
    client.seats[0] = replace(client.seats[0], help=Help(pictures=True))
    assert len(client.pictures) == 4


def test_a_resting_pointer_gives_no_card_away(driver):
    driver.play(CLASSIC, ["human", "human"]).key("space").settle()
    left_at = driver.centre_of("card-4")
    driver.click("card-4").settle().key("space").settle()
    assert (driver.view.acting, driver.app.hud.pointed) == (1, None)
    assert driver.centre_of("card-4") != left_at


def test_the_cards_stay_down_until_everyone_looks_again(driver):
    driver.play(CLASSIC, ["human", "human"])
    for card in "45":
        driver.key("space").settle().key(card).settle()
    for _ in range(20):
        driver.tick()
    assert "Everyone may look again." in driver.texts
    assert not {"4", "5"} & set(driver.texts)
    driver.key("space")
    for _ in range(5):
        driver.tick()
    assert {"4", "5"} <= set(driver.texts)


def test_a_hint_marks_its_card_in_the_hand(driver):
    driver.play(CLASSIC)

    def marked():
        boxes = [
            s.box for s in driver.app.hud.strokes if isinstance(s, Shape) and s.style.fill == GOLD
        ]
        cards = (id for id in driver.controls if id.startswith("card-"))
        return [id for id in cards if any(box.contains(driver.centre_of(id)) for box in boxes)]

    assert not marked()
    driver.view.hint = Play(3)
    driver.app.refresh()
    assert marked() == ["card-3"]
