"""What lessons and challenges share: a set position, with no save, undo or results."""

from game.ui.app import App
from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.match.pause import Pause
from game.ui.screens.setup.quick import seat_of_profile
from game.view.client import Client


class PracticeScreen(MatchScreen):
    is_for_real = False

    def _join(self, app: App, client: Client) -> None:
        """The person gets their profile's name, face and help, but the position stays as it is."""
        client.host.seats[0] = seat_of_profile(app, client.seats[0], app.profiles.current_id)
        super()._join(app, client)

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self.host.recording, self.restart, can_save=False))

    def _show_results(self) -> None:
        """The coach or the referee has the last word."""
        self._until_results = float("inf")

    def _undo_moment(self) -> None:
        return None
