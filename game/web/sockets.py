"""A page's connection. Each is sent only the newest frame, so a slow one holds up no other."""

import asyncio
import math
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from game.web import guards
from game.web.bots import explained
from game.web.party import Party
from game.web.screen.art import Art
from game.web.screen.controls import take_input
from game.web.screen.frames import Frame
from game.web.screen.messages import Hello, Input, Pace, Viewport
from game.web.screen.screen import Screen

HEARTBEAT = 25
# The page knows these codes.
NO_SEAT, REPLACED, FULL, FAILED = 4001, 4002, 4003, 4004


@dataclass(eq=False)
class Page:
    socket: web.WebSocketResponse
    token: str | None
    screen: Screen
    viewport: Viewport
    outdated: asyncio.Event = field(default_factory=asyncio.Event)
    ending: int | None = None
    pinged: bool = False

    def end(self, code: int) -> None:
        self.ending = code
        self.outdated.set()


class Sockets:
    def __init__(self, party: Party, art: Art) -> None:
        self._party, self._art = party, art
        self._pages: list[Page] = []
        self._screens: dict[Screen, asyncio.Task[None]] = {}
        party.listeners.append(self._follow)

    def _follow(self) -> None:
        for screen in self._screens:
            screen.wake()
        for page in self._pages:
            if page.token and self._party.seat_of(page.token) != page.screen.seat:
                page.end(NO_SEAT)

    async def close(self) -> None:
        self._party.listeners.remove(self._follow)
        for page in self._pages:
            page.end(WSCloseCode.GOING_AWAY)
        await asyncio.sleep(0)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=HEARTBEAT, max_msg_size=guards.LARGEST_MESSAGE
        )
        await socket.prepare(request)
        try:
            async with asyncio.timeout(guards.SILENT_SECONDS):
                hello = Hello.model_validate_json(await socket.receive_str())
        except (TimeoutError, TypeError, ValidationError):
            await socket.close(code=WSCloseCode.POLICY_VIOLATION)
            return socket
        seat = None if hello.token is None else self._party.seat_of(hello.token)
        if seat is None and hello.token is not None:
            await socket.close(code=NO_SEAT)
        elif seat is None and self._party.online[None] >= guards.MOST_SPECTATORS:
            await socket.close(code=FULL)
        else:
            await self._attend(socket, hello, seat)
        return socket

    async def _attend(self, socket: web.WebSocketResponse, hello: Hello, seat: int | None) -> None:
        party, screen = self._party, self._screen_for(hello, seat)
        page = Page(socket, hello.token, screen, _shared(hello.viewport, seat))
        if seat is not None:
            party.take(seat)
            # The oldest give way: they are likeliest to be those that a sleeping phone left.
            others = [other for other in self._pages if other.screen.seat == seat]
            for other in others[: max(0, len(others) + 1 - guards.MOST_PAGES_A_SEAT)]:
                other.end(REPLACED)
        self._pages.append(page)
        screen.watchers.append(page.outdated.set)
        party.count_online(seat, 1)
        screen.wake()
        sending = asyncio.create_task(self._send(page))
        try:
            await self._listen(page)
        finally:
            sending.cancel()
            self._pages.remove(page)
            screen.watchers.remove(page.outdated.set)
            if not screen.watchers:
                self._screens.pop(screen).cancel()
            party.count_online(seat, -1)

    def _screen_for(self, hello: Hello, seat: int | None) -> Screen:
        language = self._party.language(hello.language)
        for screen in self._screens if seat is None else ():
            alike = screen.language is language and screen.pace.still == hello.pace.still
            if screen.seat is None and alike and not screen.failure:
                return screen
        screen = Screen(self._party, self._art, seat, language)
        screen.pace = hello.pace if seat is not None else Pace(still=hello.pace.still)
        self._screens[screen] = asyncio.create_task(screen.run())
        return screen

    async def _listen(self, page: Page) -> None:
        allowance = guards.Allowance(guards.MESSAGES_A_SECOND, guards.MESSAGES_AT_ONCE)
        async for message in page.socket:
            try:
                if message.type != WSMsgType.TEXT or not allowance.spend():
                    raise ValueError
                given = Input.model_validate_json(message.data)
            except ValueError:
                await page.socket.close(code=WSCloseCode.POLICY_VIOLATION)
                return
            if page.ending is None:
                self._obey(page, given)
            await asyncio.sleep(0)  # a burst from one page must leave time for the others

    def _obey(self, page: Page, given: Input) -> None:
        screen, seat = page.screen, page.screen.seat
        page.viewport = _shared(given.viewport or page.viewport, seat)
        page.pinged |= given.do == "ping"
        if seat is None or given.do == "ping":
            page.outdated.set()
            return
        screen.pace = given.pace or screen.pace
        screen.look_through(page.viewport)
        take_input(screen, seat, given)
        screen.stir()

    async def _send(self, page: Page) -> None:
        sent = Frame()
        with suppress(ConnectionError):
            while await page.outdated.wait() and not (page.ending or page.screen.failure):
                page.outdated.clear()
                try:
                    frame = page.screen.frame(page.viewport)
                    message, sent = frame.since(sent, self._art), frame
                except Exception as error:
                    page.screen.failure = explained(error)
                    break
                if message or page.pinged:
                    page.pinged = False
                    await page.socket.send_str(message or "{}")
            await page.socket.close(code=page.ending or FAILED)


def _shared(viewport: Viewport, seat: int | None) -> Viewport:
    """Spectators' sizes are rounded, so that those with like screens share their frames."""
    if seat is not None:
        return viewport
    pixel = 2 ** (round(2 * math.log2(viewport.pixel)) / 2)
    return viewport.model_copy(update={"pixel": pixel, "reach": None, "sight": None})
