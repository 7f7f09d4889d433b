"""The cards that the menu shows for tracks.

Checking and painting a track takes far longer than opening the window, so cards and thumbnails
are kept in a cache. All of it can be made anew, and a cache that fails is done without.
"""

import hashlib
import time
from contextlib import suppress
from dataclasses import dataclass

from pydantic import TypeAdapter

from game import __version__
from game.art.raster import Painter
from game.art.raster.photograph import thumbnail_of
from game.art.still import still
from game.content.folders import user_folder
from game.content.library import IMAGE_SUFFIXES
from game.content.loader import Entry, Loader
from game.content.writing import write_file
from game.engine.faults import cause_of
from game.formats.kinds.looks import Look
from game.formats.problems import BadInput, Place, Problems

THUMBNAIL = (520, 360)
# How long one frame may spend on reading tracks.
READING_SECONDS = 0.05


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    game: str = ""
    ruleset: str = ""
    players: tuple[int, ...] = ()
    difficulty: str | None = None
    order: tuple[int, int] = (10**9, 0)
    fault: tuple[int, str] | None = None
    """The line and the message of its first error."""
    untrusted: tuple[str, ...] = ()
    """The mods whose code must run before it can be read."""
    description: str = ""
    companion: bool = False
    """It is no track, but a map, a theme or the like that lies among them."""


_CARDS = TypeAdapter(dict[str, Card])


def was_ever_read() -> bool:
    return (user_folder() / "cache/cards.json").exists()


class Catalogue:
    def __init__(self, loader: Loader, painter: Painter) -> None:
        self.loader, self._painter = loader, painter
        self._folder = user_folder() / "cache"
        self.stamp = loader.library.stamp()
        self._paths = loader.library.files("tracks")
        cached = self._read_cache()
        self._keys = self._cache_keys({card.id for card in cached.values() if card.companion})
        self._entries: dict[str, Entry] = {}
        self._thumbnails: dict[str, Look | None] = {}
        self._cards = {id: cached[key] for id, key in self._keys.items() if key in cached}
        self._unread = [id for id in self._paths if id not in self._cards]
        self.cards = self._in_order()

    @property
    def ready(self) -> bool:
        return not self._unread

    def entry(self, id: str) -> Entry:
        if id not in self._entries:
            try:
                self._entries[id] = self.loader.entry(self._paths[id])
            except Exception as error:
                self._set_aside(id, error)
        return self._entries[id]

    def read_some(self) -> None:
        deadline = time.monotonic() + READING_SECONDS
        while self._unread and time.monotonic() < deadline:
            entry = self.entry(id := self._unread.pop(0))
            other = Card(id, id, companion=True)
            self._cards[id] = other if entry.other_kind else _card_of(entry, self.loader)
            self._entries.pop(id)  # a library of thousands need not stay in memory
        self.cards = self._in_order()
        if self.ready:
            self._write_cache()

    def thumbnail(self, id: str) -> Look | None:
        """None until it has been painted."""
        path = self._folder / f"{self._keys[id]}.jpg"
        if id not in self._thumbnails and path.is_file():
            self._thumbnails[id] = self._painter.adopt(path.stem, path)
        return self._thumbnails.get(id)

    def paint_one(self, cards: list[Card]) -> bool:
        """Paint one missing thumbnail, so that the menu opens at once and fills in."""
        bare = (card.id for card in cards if not card.fault and not self.thumbnail(card.id))
        id = next((id for id in bare if id not in self._thumbnails), None)
        if id is None:
            return False
        self._thumbnails[id] = None
        try:
            if picture := self._paint(id):
                self._thumbnails[id] = self._painter.adopt(self._keys[id], picture)
                with suppress(BadInput):
                    write_file(self._folder / f"{self._keys[id]}.jpg", picture)
        except Exception as error:
            self._cards[id] = _card_of(self._set_aside(id, error), self.loader)
            self.cards = self._in_order()
        return True

    def _paint(self, id: str) -> bytes | None:
        if (track := self.entry(id).track) is None:
            return None
        del self._entries[id]
        return thumbnail_of(still(track), track.layout.bounds, self._painter, THUMBNAIL)

    def _set_aside(self, id: str, error: Exception) -> Entry:
        """Whatever a track makes go wrong, the menu must still open."""
        path, problems = self._paths[id], Problems()
        problems.error(Place(str(path)), f"Hairpin failed on this track with {cause_of(error)}")
        self._entries[id] = Entry(id, path, None, problems)
        return self._entries[id]

    def _in_order(self) -> list[Card]:
        tracks = (card for card in self._cards.values() if not card.companion)
        return sorted(tracks, key=lambda c: (c.order[0], c.game, c.order[1], c.name.casefold()))

    def _cache_keys(self, companions: set[str]) -> dict[str, str]:
        """A card depends on its own file, and on all content but tracks and languages."""
        times = dict(self.stamp)
        tracks = {path for id, path in self._paths.items() if id not in companions}
        # These are known only once their tracks are read, so no launch would find its cache.
        late = {p for p in self.loader.library.watched if p.suffix.lower() in IMAGE_SUFFIXES}
        apart = set(map(str, [*tracks, *late, *self.loader.library.files("languages").values()]))
        shared = _digest(__version__, [stamp for stamp in self.stamp if stamp[0] not in apart])
        return {id: _digest(shared, path, times.get(str(path))) for id, path in self._paths.items()}

    def _read_cache(self) -> dict[str, Card]:
        try:
            return _CARDS.validate_json((self._folder / "cards.json").read_bytes())
        except (OSError, ValueError):
            return {}

    def _write_cache(self) -> None:
        sound = {self._keys[id]: card for id, card in self._cards.items() if not card.fault}
        with suppress(BadInput, OSError, ValueError):
            write_file(self._folder / "cards.json", _CARDS.dump_json(sound))
            for path in self._folder.glob("*.??g"):
                if path.stem not in sound or path.suffix != ".jpg":
                    path.unlink()


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]


def _card_of(entry: Entry, loader: Loader) -> Card:
    if (track := entry.track) is None:
        error = entry.problems.errors[0]
        fault, untrusted = (error.place.line, error.message), tuple(loader.awaits_trust(entry.path))
        return Card(entry.id, entry.path.name, fault=fault, untrusted=untrusted)
    facts = (track.ruleset.name, tuple(track.players), track.file.difficulty)
    order, about = (track.game.order, track.file.order), track.file.description
    return Card(entry.id, track.name, track.game.name, *facts, order, description=about)
