import gzip
import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, hairpin, on_linux

CARDS = ("grand-prix/classic", "--players", "guest,guest,hard", "--seed", 1)
FIELDS = {"seat", "decision", "deciding", "actions", "finished", "winners", "summary", "events"}


def test_the_line_gives_a_link_for_each_guest_on_loopback(host):
    hosted = host("grand-prix/classic", "--players", "guest,hard,guest")
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\w{32}/", hosted.url)
    assert list(hosted.links) == [0, 2]
    assert hosted.links[2] == f"{hosted.url}#{hosted.tokens[2]}"
    state = hosted.seat(2)
    assert state.keys() >= FIELDS
    assert (state["seat"], state["decision"], state["finished"]) == (2, 0, False)
    assert state["actions"] == [{"play": card} for card in range(1, 7)]


def test_a_refused_request_changes_nothing(host):
    hosted = host("grand-prix/classic", "--players", "guest,guest")
    hosted.act(0, {"seat": 0, "play": 4})
    before = hosted.seat(0), hosted.seat(1)
    good = {"decision": 0, "action": {"play": 2}}
    for status, seat, body in [
        (401, None, good),
        (401, "wrong", good),
        (401, "host", good),
        (409, 0, {"decision": 0, "action": {"play": 4}}),
        (409, 1, {**good, "decision": 1}),
        (422, 0, {**good, "decision": 1}),
        (422, 1, {**good, "action": {"play": 9}}),
        (422, 1, {**good, "action": {"play": [[]]}}),
        (422, 1, {**good, "action": {"seat": 0, "play": 2}}),
        (422, 1, {**good, "action": "fly"}),
        (422, 1, {**good, "action": {}}),
        (400, 1, b"{"),
        (400, 1, b"\xff"),
        (400, 1, b"[" * 60_000),
        (400, 1, b'{"decision": 0, "action": {"play": NaN}}'),
        (400, 1, [good]),
        (400, 1, {"decision": 0}),
        (400, 1, {**good, "decision": False}),
        (413, 1, {**good, "more": "x" * 66_000}),
    ]:
        answer = hosted.request("api/act", seat, body)
        assert (answer[0], list(answer[1])) == (status, ["error"]), body
    assert hosted.request("api/seat")[0] == 401
    assert hosted.request("api/seat?wait=soon", 0)[0] == 400
    assert (hosted.seat(0), hosted.seat(1)) == before
    assert [state["decision"] for state in before] == [1, 0]


def test_a_flick_with_numbers_that_are_too_large_is_refused(host):
    hosted = host("crash-cup/rumble-rage", "--players", "guest,guest", "--seed", 1)
    seat = hosted.seat(0)["deciding"][0]
    hosted.act(seat, "roll")
    car = next(action["flick"] for action in hosted.seat(seat)["actions"] if "flick" in action)
    for angle, power in (("1e999", "0.5"), ("0", "1e999"), ("9" * 400, "0.5")):
        action = f'{{"flick": "{car}", "angle": {angle}, "power": {power}}}'
        body = f'{{"decision": 1, "action": {action}}}'.encode()
        assert hosted.request("api/act", seat, body)[0] == 422


def test_killing_the_host_loses_no_action_and_the_old_links_work(host):
    first = host(*CARDS)
    for seat in (0, 1, 0):
        first.act(seat)
    first.manage("lend", 0)
    before = first.seat(1)
    for _ in range(2):
        first.kill()
        first, line = host("--resume", first.line["save"]), first.line
        assert first.line == line
    after = first.seat(1)
    assert (after["decision"], after["summary"]) == (1, before["summary"])
    assert first.seat(0)["decision"] == 2
    first.act(1)
    first.act(1)  # the bot still stands in for seat 0


def test_the_manuals_bot_plays_to_the_end_and_the_replay_holds_no_link(host, home):
    hosted = host("grand-prix/classic", "--players", "guest,easy")
    bot = re.search(r"```python\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)[1]
    assert len(bot.splitlines()) <= 20
    command = [sys.executable, "-c", bot, hosted.url, hosted.tokens[0]]
    played = subprocess.run(
        command, capture_output=True, text=True, timeout=200, env={"no_proxy": "*"}
    )
    state = hosted.seat(0)
    assert played.stdout == f"Winners: {state['winners']}\n"
    (replay,) = home.glob("replays/*")
    assert json.loads(hairpin("replay", replay, "--json").stdout)["events"] == state["events"]
    text = gzip.decompress(replay.read_bytes()).decode()
    assert not any(secret in text for secret in [*hosted.tokens.values(), hosted.url[-33:-1]])
    hosted.manage("rematch")
    assert (hosted.seat(0)["finished"], hosted.seat(0)["decision"]) == (False, 0)


def test_an_action_that_cannot_be_saved_is_not_done(host, home):
    hosted = host("grand-prix/classic", "--players", "guest,guest")
    before, save = hosted.seat(0), Path(hosted.line["save"])
    save.unlink()
    save.parent.rmdir()
    save.parent.touch()
    assert hosted.request("api/act", 0, {"decision": 0, "action": {"play": 1}})[0] == 503
    assert hosted.seat(0) == before
    save.parent.unlink()
    hosted.act(0)
    assert save.is_file()


def test_a_removed_guest_is_out_and_only_the_new_link_leads_to_the_seat(host):
    hosted = host("grand-prix/classic", "--players", "guest,guest")
    joined = hosted.request("api/join", None, {"seat": 0, "name": " A\u202eda\n" + "x" * 99})[1]
    lobby = hosted.request("api/lobby")[1]
    assert lobby["seats"][0]["name"] == "Ada " + "x" * 16
    assert joined["token"] not in json.dumps(lobby)
    assert hosted.request("api/join", 1, {"seat": 0, "name": "Eve"})[0] == 409
    assert hosted.request("api/host", 1, {"do": "remove", "seat": 0})[0] == 401
    hosted.manage("remove", 0)
    assert hosted.request("api/seat", joined["token"])[0] == 401
    assert hosted.request("api/join", None, {"seat": 0, "name": "Ada"})[0] == 409
    assert hosted.seat(hosted.request("api/lobby", "host")[1]["seats"][0]["token"])["seat"] == 0


@on_linux
def test_a_signal_stops_it_quietly(host):
    hosted = host(*CARDS)
    hosted.process.terminate()
    assert hosted.process.communicate(timeout=60) == ("", "")
    hosted.errors = ""
    assert hosted.process.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ((), 2, "name a track"),
        (("grand-prix/classic", "--players", "guest,human"), 2, "cannot play here"),
        (("--resume", "nowhere.hairpin"), 1, "cannot be read"),
    ],
)
def test_wrong_arguments_are_named(arguments, status, words):
    result = hairpin("host", *arguments)
    assert (result.returncode, result.stdout) == (status, "")
    assert words in result.stderr


def test_a_port_that_is_in_use_is_named_and_leaves_no_save(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = hairpin("host", *CARDS, "--port", taken.getsockname()[1])
    assert result.returncode == 1
    assert "another program is using that port" in result.stderr
    assert list(home.glob("autosaves/*")) == []
