"""The window's Invite, with its address set to loopback."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno

from game.ui.screens.match import invite
from game.ui.screens.setup.track_setup import SetUp
from tests.support import ROOT
from tests.web.hosted import Links


@pytest.fixture(autouse=True)
def only_loopback(driver, monkeypatch):
    monkeypatch.setattr(invite, "own_addresses", lambda: ["127.0.0.1"])
    monkeypatch.setattr("game.web.listener.USUAL_PORT", 0)
    driver.waits_for_bots = False
    yield
    for hosting in driver.app.background[:]:
        hosting.stop()


class Visitor(Links):
    """The window serves only as it runs, so its frames go on while a request waits."""

    def __init__(self, driver):
        (hosting,) = driver.app.background
        self.driver, self.url, self.party = driver, hosting.server.url, hosting.party
        self.tokens = {seat: held.token for seat, held in hosting.party.passes.items()}

    def request(self, *arguments):
        with ThreadPoolExecutor(1) as thread:
            answer = thread.submit(super().request, *arguments)
            while not answer.done():
                self.driver.app.update(0.1)
            return answer.result()


def set_up(driver, track="grand-prix/classic"):
    driver.play(None).app.push(SetUp(driver.app, driver.app.loader.track(track)))
    return driver


def run_until(driver, condition):
    for _ in range(50_000):
        if condition():
            return
        driver.app.update(0.2)
    raise AssertionError("it never happened")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_invite_shows_a_link_with_its_qr_code_and_listens_only_while_asked(driver):
    assert set_up(driver).app.background == []
    guest = Visitor(driver.click("invite"))
    assert {guest.url, "Only this computer can reach the match.", "Free seat"} <= set(driver.texts)
    code = max(
        (s for s in driver.app.hud.strokes if hasattr(s, "contours")), key=lambda s: len(s.contours)
    )
    rows, picture = segno.make_qr(guest.url, error="m").matrix, driver.screenshot().convert("L")
    unit = code.box.width / len(rows)
    middles = [(index + 0.5) * unit for index in range(len(rows))]
    seen = [
        [picture.getpixel((code.box.x + x, code.box.y + y)) < 128 for x in middles] for y in middles
    ]
    assert seen == [list(map(bool, row)) for row in rows]
    assert guest.request("api/join", None, {"seat": 1, "name": "Ada"})[0] == 200
    driver.tick()
    assert "Ada" in driver.texts
    port = guest.party.invitation.port
    driver.click("stop")
    assert not is_listening(port)
    assert Visitor(driver.click("listen")).url == guest.url
    driver.click("close").key("escape").click("menu").tick()
    assert not is_listening(port)


def test_guests_and_bots_play_on_behind_the_pause_menu(driver):
    set_up(driver).click("seat-0-guest").click("seat-1-easy")
    guest = Visitor(driver.click("invite"))
    driver.click("close").key("escape")
    for _ in range(3):
        guest.act(0)
    assert driver.screen == "Pause"
    driver.click("resume")
    run_until(driver, lambda: driver.match_screen.client.moment >= 6)
    assert not any(control.startswith("card-") for control in driver.controls)


def test_the_window_asks_before_an_undo_and_lends_and_removes(driver):
    set_up(driver).click("add-seat").click("seat-1-guest").click("seat-2-guest")
    guest = Visitor(driver.click("invite"))
    host = driver.click("close").settle().match_screen.host
    guest.act(1)
    host.ask_undo([1])
    driver.tick()
    driver.click("refuse").click("card-3").tick()
    driver.click("undo")
    assert (host.moment, host.undo_request.waiting) == (3, {2})
    driver.click("invite").click("lend-2")
    assert host.undo_request is None
    driver.click("remove-1")
    assert guest.request("api/seat", 1)[0] == 401
    assert guest.party.passes[1].token in driver.app.screen.link


def test_a_rematch_and_a_resumed_match_keep_their_guests(driver):
    guest = Visitor(set_up(driver).click("invite"))
    guest.request("api/join", None, {"seat": 1, "name": "Ada"})
    guest.act(1)
    driver.click("close").key("escape").click("restart").tick()
    assert (guest.seat(1)["decision"], driver.match_screen.host.seats[1].name) == (0, "Ada")
    guest.act(1)
    driver.key("escape").click("menu").tick()
    driver.menu().click("continue").tick()
    assert (driver.screen, driver.app.background) == ("Invite", [])
    driver.click("listen")
    assert guest.seat(1)["decision"] == 1


def test_a_cup_takes_its_guests_to_the_next_race(driver):
    driver.menu().click("cups").click("cup-family-cup").click("seat-0-guest").click("seat-1-random")
    guest = Visitor(driver.click("invite"))
    first = driver.click("close").match_screen.host
    while not guest.seat(0, "?wait=30")["finished"]:
        guest.act(0)
    run_until(driver, lambda: driver.screen == "Results")
    driver.click("cup").click("next-race").tick()
    assert guest.party.host is driver.match_screen.host is not first
    guest.act(0)


def test_the_window_loads_no_server_until_it_is_asked():
    check = "import sys, game.ui.screens.menu.navigation; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0
