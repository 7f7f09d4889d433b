"""Listens for guests. Every path begins with the invitation's secret, and no path names a file."""

import asyncio
import logging
import secrets
from importlib import resources

from aiohttp import web
from aiohttp.typedefs import Handler

from game.formats.problems import BadInput
from game.web import guards
from game.web.addresses import shown_for
from game.web.bots import explained, run_bots
from game.web.guards import Allowances, Refusal
from game.web.listener import Listener, bound_socket
from game.web.lobby import Lobby
from game.web.party import Party
from game.web.screen.art import Art
from game.web.seat_api import SeatApi
from game.web.sockets import Sockets

PAGE_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css"}
# Strangers' malformed requests are no news to the player.
QUIET = logging.Logger("guests", logging.CRITICAL)


class Server:
    def __init__(self, party: Party, public_url: str | None = None) -> None:
        self.party, self.public_url = party, public_url
        self.url = self.bind = ""
        """The joining page, and the address that is listened on."""
        self._allowances, self._art = Allowances(), Art(party)
        self._sockets = Sockets(party, self._art)
        files = resources.files("game.web").joinpath("page").iterdir()
        self._page = {f.name: f.read_bytes() for f in files if _ending(f.name) in PAGE_TYPES}

    def link(self, seat: int) -> str:
        """A browser keeps what follows the # to itself, so no proxy logs the token."""
        return f"{self.url}#{self.party.passes[seat].token}"

    async def start(self, bind: str, port: int | None = None, *, or_any_port: bool = False) -> None:
        """With no port: that of the old links, else the usual one, else any. Raises `BadInput`."""
        invitation = self.party.invitation
        try:
            listener = bound_socket(bind, port if port is not None else invitation.port)
        except BadInput:
            if not or_any_port:
                raise
            listener = bound_socket(bind, None)
        self._runner = web.AppRunner(
            self._application(),
            access_log=None,
            logger=QUIET,
            shutdown_timeout=0.5,
            keepalive_timeout=75,
            handler_cancellation=True,
            auto_decompress=False,
        )
        invitation.port = listener.getsockname()[1]
        try:
            self.party.store()
        except BadInput:
            listener.close()
            raise
        self.party.host.save()
        await self._runner.setup()
        self._listener = Listener(self._runner)
        await self._listener.open(listener)
        root = self.public_url or f"http://{shown_for(bind)}:{invitation.port}"
        self.url, self.bind = f"{root.rstrip('/')}/{invitation.door}/", bind
        self.party.closed = False
        self._bots = asyncio.create_task(run_bots(self.party))

    async def stop(self) -> None:
        self.party.closed = True
        self.party.notify()
        self._listener.close()
        self._bots.cancel()
        await self._sockets.close()
        await self._runner.cleanup()
        await asyncio.wait([self._bots])

    def _application(self) -> web.Application:
        party, art = self.party, self._art
        seats, lobby = SeatApi(party, self._allowances), Lobby(party, art)
        app = web.Application(middlewares=[self._guard], client_max_size=guards.LARGEST_BODY)
        app.add_routes(
            [
                web.get("/{door}", self._add_slash),
                web.get("/{door}/", self._file),
                web.get("/{door}/page/{name}", self._file),
                web.get("/{door}/art/{name}/{size}", art.serve_picture),
                web.get("/{door}/sounds/{name}", art.serve_sound),
                web.get("/{door}/api/seat", seats.get_seat),
                web.post("/{door}/api/act", seats.act),
                web.post("/{door}/api/undo", seats.undo),
                web.get("/{door}/api/lobby", lobby.show),
                web.post("/{door}/api/join", lobby.join),
                web.post("/{door}/api/host", lobby.manage),
                web.get("/{door}/api/screen", self._sockets.serve),
            ]
        )
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        door = request.path[1:].partition("/")[0].encode(errors="replace")
        try:
            if not secrets.compare_digest(door, self.party.invitation.door.encode()):
                self._allowances.spend(("outside", request.remote))
                raise Refusal(404, "there is no match at this address; ask the host for the link")
            self._listener.welcome(request)
            seat = self.party.seat_of(guards.token_of(request))
            self._allowances.spend(request.remote if seat is None else seat)
            guards.check_origin(request, self.public_url)
            response = await handler(request)
        except Refusal as refusal:
            response = refusal.response()
        except web.HTTPException as error:
            response = Refusal(error.status, error.reason.lower()).response()
        except ConnectionError:
            raise
        except Exception as error:
            response = Refusal(500, explained(error)).response()
        if not response.prepared:
            response.headers.update(guards.HEADERS)
            response.headers.setdefault("Cache-Control", "no-store")
            if response.status == 200 and not response.content_type.startswith("image/"):
                response.enable_compression()
        return response

    async def _add_slash(self, request: web.Request) -> web.Response:
        return web.Response(status=308, headers={"Location": f"{self.party.invitation.door}/"})

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        if name not in self._page:
            raise web.HTTPNotFound
        kind = PAGE_TYPES[_ending(name)]
        return web.Response(body=self._page[name], content_type=kind, charset="utf-8")


def _ending(name: str) -> str:
    return name.rpartition(".")[2]
