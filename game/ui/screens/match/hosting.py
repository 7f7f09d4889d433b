"""Serves guests from the window's own frames, so that no other thread ever touches the match."""

import asyncio
import atexit
from collections.abc import Callable

from game.formats.problems import BadInput
from game.play.host.host import Host
from game.ui.app import App
from game.web.party import Party
from game.web.server import Server

# Enough for a message to be read, obeyed, drawn and answered within one frame.
TURNS_A_FRAME = 8


class Hosting:
    """It lasts for as long as the window shows a match with the same invitation."""

    def __init__(
        self, app: App, host: Host, address: str, shown: Callable[[], Host | None]
    ) -> None:
        """Raises `BadInput` if it cannot listen."""
        self._app, self._shown = app, shown
        self.party = Party(host, app.loader.library)
        self._loop, self._seen = asyncio.new_event_loop(), -1
        try:
            self.server = Server(self.party)
            self._loop.run_until_complete(self.server.start(address, or_any_port=True))
        except BadInput:
            self._loop.close()
            self.party.leave()
            raise
        app.background.append(self)
        atexit.register(self.stop)

    def __call__(self) -> None:
        host = self._shown()
        if host is None or host.recording.invitation != self.party.name:
            self.stop()
            return
        if host is not self.party.host:
            self.party.play(host)
        for _ in range(TURNS_A_FRAME):
            self._loop.call_soon(self._loop.stop)
            self._loop.run_forever()
        if self._seen != self.party.changes:
            self._seen = self.party.changes
            self._app.refresh()

    def stop(self) -> None:
        atexit.unregister(self.stop)
        self._app.background.remove(self)
        self._loop.run_until_complete(self.server.stop())
        self._loop.close()
        self.party.leave()
