"""What a guest meets on the page, besides playing."""

import math
import os
import re
import shutil
import socket
import subprocess
import time

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.web.browser import DESKTOP

NGINX = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
AT_REST = "frame.acting && !game.board.following && !game.board.shot"
expect.set_options(timeout=60_000)


def cards(host, players="guest,guest"):
    return host("grand-prix/classic", "--players", players, "--seed", 1)


def test_everyone_chooses_at_once_and_the_tab_shows_whose_turn_it_is(host, visit):
    hosted = cards(host)
    ada = visit(hosted.url).join("<b>Ada</b>").until("frame.acting")
    bo = visit(hosted.url, DESKTOP).join("Bo").until("frame.acting")
    watcher = visit(hosted.url)
    expect(watcher.page.locator("#join-seats")).to_contain_text("<b>Ada</b>")
    expect(watcher.page.locator("#join-seats button")).to_have_count(0)
    watcher.tap("#watch")
    expect(ada.page).to_have_title(re.compile("Your turn"))
    ada.page.get_by_role("button", name="2", exact=True).tap()
    expect(ada.page).not_to_have_title(re.compile("Your turn"))
    expect(bo.page).to_have_title(re.compile("Your turn"))
    assert watcher.until("frame.moment === 2").ask("frame.buttons") == []
    bo.page.keyboard.press("3")
    expect(bo.page.locator("#log")).to_contain_text("<b>Ada</b> drives to square 2.")
    watcher.tap("#show-seats")
    expect(watcher.page.locator("#log")).to_contain_text("Bo drives to square 3.")


def test_a_guest_switches_on_prompts_in_pictures(host, visit):
    ada = visit(cards(host).url).join("Ada").until("frame.acting")
    expect(ada.page.locator("#pictograms")).to_be_hidden()
    ada.tap("#show-menu")
    ada.tap("#pictures")
    expect(ada.page.locator("#pictograms")).to_be_visible()
    expect(ada.reload().page.locator("#pictograms")).to_be_visible()


def test_each_guest_has_a_language_the_rules_previews_and_hints(host, visit):
    guest = visit(cards(host).links[0], locale="de-DE").join().until(AT_REST)
    expect(guest.page.locator("#sentence")).to_contain_text("Karte")
    guest.tap("#show-menu")
    guest.page.select_option("#menu-language", "en")
    expect(guest.page.locator("#sentence")).to_contain_text("Choose a card")
    guest.tap("#menu-rules")
    expect(guest.page.locator("#rules-list")).to_contain_text("card")
    guest.tap("#rules [data-close]")
    guest.tap("#menu [data-close]")
    box = guest.page.locator("[data-control=card-3]").bounding_box()
    guest.fingers("touchStart", (box["x"] + 20, box["y"] + 20))
    guest.until("frame.layers.over.some((stroke) => stroke.lines?.[0] === '3')")
    time.sleep(0.6)
    guest.fingers("touchEnd")
    guest.tap("#hint")
    expect(guest.page.locator("#advice")).to_contain_text("Play card")
    assert guest.ask("frame.moment") == 1  # holding a card only previewed it


def test_the_string_follows_the_finger_before_the_host_answers_and_a_pinch_zooms(host, visit):
    hosted = host("crash-cup/rumble-rage", "--players", "guest,guest", "--seed", 1)
    seat = hosted.seat(0)["deciding"][0]
    hosted.act(seat, "roll")
    guest = visit(hosted.links[seat]).until(AT_REST)
    x, y = guest.on_screen(guest.ask("frame.follow.slice(1)"))
    guest.fingers("touchStart", (x, y))
    guest.fingers("touchMove", (x + 30, y))
    guest.until("frame.hand && frame.prompt.startsWith('Let go')")
    guest.ask("void (game.connection.send = () => {})")
    pixel = f"""[...game.board.element.getContext('2d').getImageData(
        {x} + 30 - game.board.element.getBoundingClientRect().left,
        {y} + 60 - game.board.element.getBoundingClientRect().top, 1, 1).data].join()"""
    bare = guest.ask(pixel)
    guest.fingers("touchMove", (x + 30, y + 60))
    guest.until(f"{pixel} !== '{bare}'", 10)
    guest.ask("delete game.connection.send")
    scale = guest.ask("game.board.camera.scale")
    guest.fingers("touchStart", (x + 30, y + 60), (x - 10, y + 60))
    guest.fingers("touchMove", (x + 50, y + 60), (x - 30, y + 60))
    guest.fingers("touchEnd")
    guest.until("frame.prompt.includes('Pull one')")
    assert math.isclose(guest.ask("game.board.camera.scale"), 2 * scale, rel_tol=0.05)
    assert hosted.seat(seat)["decision"] == 1  # the second finger called the flick off


def test_the_camera_glides_for_as_long_on_a_slow_screen_as_on_a_fast_one(host, visit):
    guest = visit(cards(host).links[0], DESKTOP).join().until(AT_REST)

    def gone_after_a_fifth_of_a_second(frames):
        """The clock is ours, and moves only when the camera does."""
        return guest.ask(f"""new Promise((done) => {{
            const {{ board }} = game, {{ camera }} = board;
            camera.zoom(0);
            let drawn = 0;
            performance.now = () => drawn * 200 / {frames};
            camera.approach = (shot, share) => {{
                const going = Object.getPrototypeOf(camera).approach.call(camera, shot, share);
                if (drawn++ < {frames}) return going;
                done(Math.log2(camera.scale / camera.fitted));
                return false;
            }};
            board.shot = {{ centre: camera.centre, scale: 2 * camera.fitted }};
            board.redraw();
        }})""")

    slow, fast = map(gone_after_a_fifth_of_a_second, (4, 24))
    assert 0.5 < slow < 0.95
    assert fast == pytest.approx(slow)


def test_an_undo_waits_for_the_other_guests_consent(host, visit):
    hosted = cards(host)
    ada, bo = (visit(hosted.links[seat]).join(name) for seat, name in enumerate(["Ada", "Bo"]))
    ada.tap("[data-control=card-4]")
    for answer, deciding in (("#refuse", [1]), ("#agree", [0, 1])):
        ada.tap("#undo")
        expect(ada.page.locator("#consent")).to_contain_text("Waiting for Bo")
        expect(bo.page.locator("#consent")).to_contain_text("Ada asks")
        bo.tap(answer)
        expect(ada.page.locator("#consent")).to_be_hidden()
        assert hosted.seat(0)["deciding"] == deciding
    ada.until("frame.acting")


def test_a_page_says_that_the_host_is_gone_and_returns_to_its_seat_by_itself(host, visit):
    hosted = cards(host, "guest,easy")
    guest = visit(hosted.url).join("Ada")
    guest.tap("[data-control=card-2]")
    guest.until("frame.moment >= 3")
    hosted.kill()
    expect(guest.page.locator("#status")).to_contain_text("The host does not answer")
    host("--resume", hosted.line["save"])
    expect(guest.page.locator("#status")).to_be_hidden()
    guest.page.goto("about:blank")
    guest.page.goto(hosted.url)
    guest.until("frame.acting && frame.seat === 0 && frame.buttons.length === 5")


def test_the_hosts_page_lends_a_seat_and_removes_a_guest(host, visit):
    hosted = cards(host)
    guest, own = visit(hosted.links[0]).join("Ada"), visit(hosted.line["host_url"])
    row = own.page.locator("#guests li").first
    row.get_by_role("button", name="Lend to a bot").tap()
    expect(guest.page.locator("#trouble")).to_contain_text("A bot is playing for you")
    guest.until("!frame.acting && !frame.deciding.includes(0)")
    row.get_by_role("button", name="Give back").tap()
    hosted.act(1)
    guest.until("frame.acting")
    row.get_by_role("button", name="Remove").tap()
    expect(guest.page.locator("#status")).to_contain_text("no longer leads to a seat")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def proxy(tmp_path):
    """Starts nginx on loopback with the block that the manual gives."""
    running = []

    def start(port, upstream, *, websockets=True):
        manual = (ROOT / "docs/hosting.md").read_text("utf-8")
        block = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        block = block.replace(":8642", f":{upstream}")
        block = block if websockets else re.sub(r".*Upgrade.*", "", block)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {tmp_path / kind};" for kind in kinds)
        (settings := tmp_path / f"{port}.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/{port}.pid; events {{}}"
            f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port}; {block} }} }}"
        )
        running.append(subprocess.Popen([NGINX, "-e", tmp_path / "errors", "-c", settings]))
        while not (tmp_path / f"{port}.pid").exists():
            assert running[-1].poll() is None
            time.sleep(0.02)

    yield start
    for process in running:
        process.terminate()
        process.wait()


@pytest.mark.skipif(NGINX is None, reason="needs nginx, which tools/test.py installs on Debian")
def test_it_works_under_a_path_prefix_behind_nginx(host, visit, proxy):
    hosted, port, deaf = cards(host, "guest,easy"), free_port(), free_port()
    upstream, door = re.search(r":(\d+)/(.*)", hosted.url).groups()
    proxy(port, upstream)
    guest = visit(f"http://127.0.0.1:{port}/hairpin/{door}".removesuffix("/")).join("Ada")
    guest.tap("[data-control=card-2]")
    guest.reload().until("frame.acting && frame.buttons.length === 5")
    assert all(
        url.startswith((f"http://127.0.0.1:{port}/hairpin/", "data:")) for url in guest.fetched
    )
    proxy(deaf, upstream, websockets=False)
    stuck = visit(f"http://127.0.0.1:{deaf}/hairpin/{door}#{hosted.tokens[0]}")
    expect(stuck.page.locator("#status")).to_contain_text("the live connection fails")


def test_a_guest_has_the_whole_log_the_recap_and_a_hints_reason(host, visit):
    hosted = cards(host)
    for card in (2, 3, 4, 5, 6, 1):
        hosted.act(0, {"play": card})
        hosted.act(1, {"play": card})
    guest = visit(hosted.links[0], DESKTOP, locale="de-DE").until(AT_REST)
    expect(guest.page.locator("#recap")).to_contain_text("zurückgeschoben")
    guest.page.keyboard.press("h")
    expect(guest.page.locator("#advice-odds")).to_contain_text("%")
    guest.page.hover("#log")
    for _ in range(5):
        guest.page.mouse.wheel(0, -2000)
        guest.page.wait_for_timeout(50)
    expect(guest.page.locator("#log h3")).to_have_text([f"Durchgang {n}" for n in range(1, 7)])
    expect(guest.page.locator("#log")).not_to_contain_text("drives")
