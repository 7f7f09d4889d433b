"""What lessons and challenges share: a set position, with no save, undo or results."""

from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.match.pause import Pause


class PracticeScreen(MatchScreen):
    keeps_saves = False

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self.host.recording, self.restart, can_save=False))

    def _show_results(self) -> None:
        """The coach or the referee has the last word."""
        self._until_results = float("inf")

    def _undo_moment(self) -> None:
        return None
