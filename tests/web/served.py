"""Runs a server in the test's own process, on loopback, with pages that need no browser."""

import asyncio
import json
from contextlib import asynccontextmanager
from functools import wraps

import aiohttp

from game.play.bots.thinking import think_here
from game.play.host.host import Host, new_recording
from game.play.seats import seat_players
from game.web.party import Party
from game.web.server import Server
from tests.support import shipped, shipped_track


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(asyncio.wait_for(test(*arguments, **fixtures), 120))

    return run


class Page:
    def __init__(self, socket):
        self.socket, self.frame, self.heard = socket, {}, []

    async def send(self, deed, **more):
        await self.socket.send_json({"do": deed, "turn": self.frame.get("turn", -1), **more})

    async def until(self, condition):
        while not (self.frame and condition(self.frame)):
            self.heard.append(await self.socket.receive_str())
            self.frame |= json.loads(self.heard[-1])
        return self

    async def settle(self):
        """Until a ping is answered with no news."""
        while True:
            count = len(self.heard)
            await self.send("ping")
            await self.until(lambda frame, count=count: len(self.heard) > count)
            if self.heard[-1] == "{}":
                return

    async def closing(self):
        async for _ in self.socket:
            pass
        return self.socket.close_code


class Served:
    def __init__(self, server, session):
        self.server, self.session, self.party = server, session, server.party
        self.host, self.url = server.party.host, server.url

    def bearer(self, seat):
        return {"Authorization": f"Bearer {self.party.passes[seat].token}"}

    async def get(self, path, **more):
        async with self.session.get(self.url + path, **more) as answer:
            return answer.status, await answer.read()

    async def page(self, seat, **hello):
        page = Page(await self.session.ws_connect(self.url + "api/screen"))
        token = None if seat is None else self.party.passes[seat].token
        await page.socket.send_json({"token": token, "pace": {"hidden": True}, **hello})
        return page


@asynccontextmanager
async def served(
    players="guest,guest", track="grand-prix/classic", seed=1, thinker=think_here, **more
):
    track = shipped_track(track)
    host = Host(new_recording(track, seat_players(track, players.split(",")), seed), thinker)
    server = Server(Party(host, shipped().library), **more)
    await server.start("127.0.0.1", 0)
    try:
        async with aiohttp.ClientSession() as session:
            yield Served(server, session)
    finally:
        await server.stop()
