"""Notices when content files change."""

from game.ui.app import App

LOOK_EVERY = 0.7


class FileWatcher:
    def __init__(self, app: App, since: object = None) -> None:
        """`since` is a stamp of the library, from whoever has just taken one."""
        self._app, self._waited = app, 0.0
        self._stamp = since or app.loader.library.stamp()

    def hurry(self) -> None:
        """Look at the next call."""
        self._waited = LOOK_EVERY

    def changed(self, seconds: float) -> bool:
        """True once for each change. `seconds` is the time since the last call."""
        self._waited += seconds
        if self._waited < LOOK_EVERY:
            return False
        before, self._stamp, self._waited = self._stamp, self._app.loader.library.stamp(), 0
        return before != self._stamp
