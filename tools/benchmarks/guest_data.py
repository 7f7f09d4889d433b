"""Counts every byte between a phone's Chromium and the host, through a whole Joyride race.

The guest follows hints against three bots, and skips no animation, so this takes some minutes.
"""

import asyncio
import shutil
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from playwright.async_api import async_playwright

from benchmarks.guests import hosting

TRACK = "joyride/fragile-freeway"
FLAGS = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Relay:
    def __init__(self, port: int | None) -> None:
        self.port, self.bytes = port, 0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError, asyncio.CancelledError):
            answers, requests = await asyncio.open_connection("127.0.0.1", self.port)
            await asyncio.gather(self._copy(reader, requests), self._copy(answers, writer))

    async def _copy(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        while data := await reader.read(65536):
            self.bytes += len(data)
            writer.write(data)
        writer.close()


async def _race(line: dict[str, Any]) -> str:
    link = urlsplit(line["url"])
    relay = Relay(link.port)
    server = await asyncio.start_server(relay.carry, "127.0.0.1", 0)
    async with async_playwright() as playwright:
        path = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        page = await browser.new_page(
            viewport={"width": 360, "height": 640}, has_touch=True, device_scale_factor=2
        )
        page.set_default_timeout(300_000)
        await page.goto(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}{link.path}")
        await page.tap("#join-seats button")
        await page.wait_for_selector("#hint:enabled")
        await asyncio.sleep(3)
        first, decisions = relay.bytes, 0
        while not await page.is_visible("#results"):
            await page.tap("#hint")
            await page.tap("#follow-hint")
            await page.wait_for_selector("#advice", state="hidden")
            await page.wait_for_selector("#hint:enabled, #results[open]")
            decisions += 1
        await browser.close()
    server.close()
    return (
        f"A guest's whole race on {TRACK}, with {decisions} decisions, takes "
        f"{relay.bytes / 1e6:.2f} MB both ways, of which the first load is {first / 1e6:.2f} MB."
    )


def report() -> str:
    with hosting(TRACK, "guest,normal,normal,normal") as (line, _):
        return asyncio.run(_race(line))
