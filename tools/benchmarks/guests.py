"""Measures `hairpin host` from outside, on loopback: its delay, and what it costs when idle."""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import aiohttp

from benchmarks.turns import in_turns

ACTIONS, RECONNECTIONS, IDLE_SECONDS = 100, 1000, 10
PHONE = {"tray": 340, "touch": True, "pixel": 1.3}


@contextmanager
def hosting(track: str, players: str) -> Iterator[tuple[dict[str, Any], int]]:
    """The line that it prints, and its process's id."""
    arguments = [track, "--players", players, "--seed", "1", "--port", "0", "--json"]
    command = [sys.executable, "-m", "game", "host", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout is not None
            yield json.loads(process.stdout.readline()), process.pid
        finally:
            process.terminate()


class Page:
    """Takes a phone's frames, and paints none. A seat skips its animations."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket = socket
        self.frame: dict[str, Any] = {}
        self._news = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, session: aiohttp.ClientSession, url: str, token: str | None) -> "Page":
        socket = await session.ws_connect(url + "api/screen", compress=15)
        await socket.send_json({"token": token, "viewport": PHONE})
        await (page := cls(socket)).until(lambda frame: True)
        return page

    async def _read(self) -> None:
        async for message in self.socket:
            self.frame |= json.loads(message.data)
            self._news.set()

    async def until(self, condition: Callable[[dict[str, Any]], bool]) -> None:
        while not (self.frame and condition(self.frame)):
            self._news.clear()
            await self._news.wait()

    async def rest(self) -> None:
        while self.frame["animating"]:
            await self.socket.send_json({"do": "skip"})
            await asyncio.sleep(0.01)


def _session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


async def _delays(line: dict[str, Any], spectators: int) -> list[float]:
    """From a tap on a card until every other seat has a frame of the match with it."""
    url, delays = line["url"], list[float]()
    own = {"Authorization": "Bearer " + line["host_url"].partition("#")[2]}
    async with _session() as session:
        seats = [await Page.open(session, url, seat["token"]) for seat in line["seats"]]
        watching = [await Page.open(session, url, None) for _ in range(spectators)]
        while len(delays) < ACTIONS:
            for page in seats:
                await page.rest()
            await asyncio.sleep(0.03)
            actor = next((page for page in seats if page.frame["acting"]), None)
            if actor is None:
                await session.post(url + "api/host", json={"do": "rematch"}, headers=own)
                await asyncio.sleep(0.2)
                continue
            frame, began = actor.frame, time.perf_counter()
            tap = {"do": "control", "turn": frame["turn"], "name": frame["buttons"][-1]["id"]}
            moment = frame["moment"]
            await actor.socket.send_json(tap)
            for page in seats:
                if page is not actor:
                    await page.until(lambda seen, then=moment: seen["moment"] > then)  # type: ignore[misc]
            delays.append(time.perf_counter() - began)
        for page in (*seats, *watching):
            await page.socket.close()
    return delays


def _slowest(seats: int, spectators: int) -> float:
    with hosting("grand-prix/classic", ",".join(["guest"] * seats)) as (line, _):
        return 1000 * statistics.quantiles(asyncio.run(_delays(line, spectators)), n=20)[-1]


def measure() -> tuple[float, float]:
    """Milliseconds at the 95th percentile: five seats and twenty spectators, and two seats."""
    return in_turns(lambda: _slowest(5, 20), lambda: _slowest(2, 0), 3)


def _usage(process: int) -> tuple[float, float]:
    """Its seconds of CPU time, and the megabytes that it holds. Linux only."""
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6


async def _idle(line: dict[str, Any], process: int) -> str:
    url, token = line["url"], line["seats"][0]["token"]
    async with _session() as session:

        async def memory_after(reconnections: int) -> float:
            for _ in range(reconnections):
                await (await Page.open(session, url, token)).socket.close()
            return _usage(process)[1]

        memory = [await memory_after(count) for count in (100, RECONNECTIONS, RECONNECTIONS)]
        pages = [await Page.open(session, url, each) for each in (token, None)]
        await asyncio.sleep(3)
        began = _usage(process)[0]
        await asyncio.sleep(IDLE_SECONDS)
        share = (_usage(process)[0] - began) / IDLE_SECONDS
        for page in pages:
            await page.socket.close()
    return (
        f"An idle hosted Joyride with two pages open takes {share:.1%} of a core. It holds "
        f"{memory[0]:.1f} MB after 100 reconnections, {memory[1]:.1f} MB after {RECONNECTIONS:,} "
        f"more, and {memory[2]:.1f} MB after as many again."
    )


def idle_report() -> str:
    with hosting("joyride/fragile-freeway", "guest,guest") as (line, process):
        return asyncio.run(_idle(line, process))
