import asyncio
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import pytest
from yarl import URL

from game.web import addresses, guards, sockets
from tests.web.served import in_a_loop, served


def shown(frame):
    return True


@in_a_loop
async def test_only_the_page_and_the_art_in_use_are_served():
    async with served() as table:
        art = (await (await table.page(0)).until(shown)).frame["seats"][0]["badge"][0]
        for path in ("", "page/main.js", f"art/{art}/64"):
            assert (await table.get(path))[0] == 200
        root = table.url.rsplit("/", 2)[0]
        for url in [
            *(f"{root}/{path}" for path in ("", "api/lobby", "0" * 32 + "/", "%ff/")),
            *(table.url + path for path in ("page/../server.py", "page/..%2fserver.py")),
            *(table.url + path for path in ("art/trophy/64", f"art/{art}/9999", "sounds/win")),
        ]:
            assert (await table.session.get(URL(url, encoded=True))).status == 404, url


@in_a_loop
async def test_a_page_of_another_site_is_refused():
    async with served(public_url="https://games.test/hairpin") as table:
        path = urlsplit(table.url).path.removeprefix("/hairpin")
        own = f"http://127.0.0.1:{table.party.invitation.port}"
        table.url = own + path
        origins = {own: 200, "https://games.test": 200, "http://other.test": 403, "null": 403}
        for origin, status in origins.items():
            assert (await table.get("api/lobby", headers={"Origin": origin}))[0] == status
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await table.session.ws_connect(table.url + "api/screen", origin="http://other.test")


@in_a_loop
async def test_too_many_requests_are_refused_for_that_seat_alone(monkeypatch):
    monkeypatch.setattr(guards, "REQUESTS_AT_ONCE", 3)
    monkeypatch.setattr(guards, "REQUESTS_A_SECOND", 0)
    async with served() as table:
        seats = (0, 0, 0, 0, 1)
        statuses = [(await table.get("api/seat", headers=table.bearer(n)))[0] for n in seats]
        assert statuses == [200, 200, 200, 429, 200]


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["{"], 1008),
        (['{"do": "exec"}'], 1008),
        (['{"do": "press", "at": [1e999, 0]}'], 1008),
        (['{"do": "look", "viewport": {"pixel": 0}}'], 1008),
        (['{"do": "ping"}'] * 6, 1008),
        (['{"do": "ping"}' + " " * 3000], 1009),
    ],
)
@in_a_loop
async def test_a_page_that_sends_nonsense_or_too_much_is_cut_off(monkeypatch, messages, code):
    monkeypatch.setattr(guards, "MESSAGES_AT_ONCE", 5)
    monkeypatch.setattr(guards, "MESSAGES_A_SECOND", 0)
    async with served() as table:
        page = await (await table.page(0)).until(shown)
        for message in messages:
            await page.socket.send_str(message)
        assert await page.closing() == code
        assert (await (await table.page(0)).until(shown)).frame["acting"]


@in_a_loop
async def test_pages_past_the_limits_are_closed_with_their_reason(monkeypatch):
    monkeypatch.setattr(guards, "MOST_SPECTATORS", 1)
    monkeypatch.setattr(guards, "MOST_PAGES_A_SEAT", 1)
    async with served() as table:
        pages = [await (await table.page(seat)).until(shown) for seat in (None, 0, 0)]
        assert await pages[1].closing() == sockets.REPLACED
        assert await (await table.page(None)).closing() == sockets.FULL
        assert await (await table.page(0, token="wrong")).closing() == sockets.NO_SEAT


@in_a_loop
async def test_connections_are_limited_and_silent_ones_are_closed(monkeypatch):
    monkeypatch.setattr(guards, "MOST_CONNECTIONS", 1)
    monkeypatch.setattr(guards, "SILENT_SECONDS", 1)
    async with served() as table:
        silent, writer = await asyncio.open_connection("127.0.0.1", table.party.invitation.port)
        await asyncio.sleep(0.02)
        extra, other = await asyncio.open_connection("127.0.0.1", table.party.invitation.port)
        assert (await extra.read()).startswith(b"HTTP/1.1 503")
        assert await silent.read() == b""
        writer.close()
        other.close()
        await asyncio.sleep(0.02)
        assert (await table.get(""))[0] == 200


def test_a_home_networks_address_is_offered_first_and_loopback_last(monkeypatch):
    interfaces = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "tailscale0": ["100.64.0.7"],
        "eth0": ["169.254.3.4"],
        "wlan0": [("fe80::1", 0, 3), "192.168.1.20"],
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in interfaces.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.delattr("socket.socket")
    assert addresses.own_addresses() == ["192.168.1.20", "100.64.0.7", "172.17.0.1", "127.0.0.1"]
    assert addresses.shown_for("0.0.0.0") == "192.168.1.20"
    assert "on your network" in addresses.who_can_reach("192.168.1.20")
    assert "unencrypted" in addresses.who_can_reach("0.0.0.0")
    assert "Only this computer" in addresses.who_can_reach("127.0.0.1")
    adapters.clear()
    assert addresses.own_addresses() == ["127.0.0.1"]
