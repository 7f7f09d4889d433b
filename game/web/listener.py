"""The listening socket. It turns away connections past the limit, and those that say nothing."""

import asyncio
import errno
import os
import socket
from contextlib import suppress

from aiohttp import web

from game.formats.problems import BadInput
from game.web import guards
from game.words import tr

USUAL_PORT = 8642


def bound_socket(address: str, port: int | None) -> socket.socket:
    """With no port, the usual one, or any if that is in use. Raises `BadInput`."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        if port is None:
            with suppress(OSError):
                return socket.create_server((address, USUAL_PORT), family=family)
        return socket.create_server((address, port or 0), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        causes = {
            errno.EADDRINUSE: tr("another program is using that port"),
            errno.EADDRNOTAVAIL: tr("this computer does not have that address"),
        }
        cause = causes.get(number) or (
            os.strerror(number) if number > 0 else causes[errno.EADDRNOTAVAIL]
        )
        where = f"{address}:{port}" if port else address
        raise BadInput(
            "error: " + tr("cannot listen on {address}: {cause}", address=where, cause=cause)
        ) from None


class Listener:
    def __init__(self, runner: web.AppRunner) -> None:
        assert runner.server is not None
        self._server = runner.server
        self._strangers: dict[object, asyncio.TimerHandle] = {}

    async def open(self, bound: socket.socket) -> None:
        self._socket = await asyncio.get_running_loop().create_server(self._accept, sock=bound)

    def close(self) -> None:
        self._socket.close()
        for timer in self._strangers.values():
            timer.cancel()

    def welcome(self, request: web.Request) -> None:
        """This connection has shown that it knows the link."""
        if timer := self._strangers.pop(request.protocol, None):
            timer.cancel()

    def _accept(self) -> asyncio.Protocol:
        if len(self._server.connections) >= guards.MOST_CONNECTIONS:
            return _Full()
        connection, loop = self._server(), asyncio.get_running_loop()
        self._strangers[connection] = loop.call_later(guards.SILENT_SECONDS, self._drop, connection)
        return connection

    def _drop(self, connection: web.RequestHandler) -> None:
        del self._strangers[connection]
        connection.force_close()


class _Full(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        transport.write(b"HTTP/1.1 503 Too many connections\r\nContent-Length: 0\r\n\r\n")
        transport.close()
