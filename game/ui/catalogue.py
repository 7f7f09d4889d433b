"""The tracks that the menu offers, and their thumbnails."""

from game.art.canvas import Canvas
from game.art.still import still
from game.content.loader import Entry, Loader
from game.engine.track import Track


class Catalogue:
    def __init__(self, loader: Loader) -> None:
        self.entries = sorted(loader.entries(), key=_menu_order)
        self._stamp = loader.library.stamp()
        self._library = loader.library
        self._pictures: dict[Track, Canvas] = {}

    def is_outdated(self) -> bool:
        return self._library.stamp() != self._stamp

    def picture(self, track: Track) -> Canvas | None:
        """None until it has been painted."""
        return self._pictures.get(track)

    def paint_one(self, tracks: list[Track]) -> bool:
        """Paint one missing thumbnail, so that the menu opens at once and fills in."""
        track = next((track for track in tracks if track not in self._pictures), None)
        if track:
            self._pictures[track] = track.derived(still)
        return track is not None


def _menu_order(entry: Entry) -> tuple[object, ...]:
    track = entry.track
    if track is None:
        return (1, entry.id)
    return (0, track.game.order, track.game.name, track.file.order, track.name.casefold())
