"""The pictures and sounds that the page may fetch: only those that a screen has used."""

import asyncio
import io
import math
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from aiohttp import web

from game.art.boards import backdrop
from game.art.canvas import Canvas
from game.art.raster import Painter, Sheet
from game.content.library import Library
from game.content.sounds import sound_file
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.formats.kinds.looks import Look
from game.web.party import Party

PICTURE_SIZES, BOARD_SIZES = ("64", "128", "256", "512"), ("1024", "2048", "3072")
MOST_PICTURES, MOST_FILES = 4000, 600
KEPT = {"Cache-Control": "private, max-age=86400, immutable"}


class Drawing(NamedTuple):
    canvas: Canvas
    box: Rect
    sizes: tuple[str, ...]


class Art:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._for_pictures, self._for_boards = _Easel(party.library), _Easel(party.library)
        # Nobody can work out a name, and so ask whether another's hand holds that picture.
        self._key = blake2b(b"art %d" % party.host.recording.seed, digest_size=16).digest()
        self._names: dict[object, str] = {}
        self._drawings: dict[str, Drawing] = {}
        self._files: dict[tuple[str, str], asyncio.Future[bytes]] = {}
        self._sounds: dict[str, Path] = {}

    def picture(self, look: Look, shape: float = 1, stretch: bool = False) -> tuple[str, float]:
        """Its name, and the ratio of width to height that it is painted in: near to `shape`."""
        plain = stretch and look.image and not (look.symbol or look.label)
        shape = 1 if plain else 2 ** (round(8 * math.log2(min(16, max(1 / 16, shape)))) / 8)
        key = (look, shape, stretch)
        if key not in self._names:
            canvas, box = Canvas(y_up=False), Rect(0, 0, 100 * shape, 100)
            canvas.picture(look, box, stretch=stretch)
            self._add(key, repr(key), Drawing(canvas, box, PICTURE_SIZES))
        return self._names[key], shape

    def board(self, track: Track) -> dict[str, Any]:
        # It is painted once for everyone, so not in the language of whoever asks first.
        canvas, bounds = Context().run(track.derived, backdrop), track.layout.bounds
        if canvas not in self._names:
            self._add(canvas, f"{track.id} {track.options!r}", Drawing(canvas, bounds, BOARD_SIZES))
        return {"art": self._names[canvas], "box": list(bounds)}

    def sound(self, name: str, track: str) -> str | None:
        path = sound_file(self._party.library, name, track)
        if path is None:
            return None
        self._sounds[named := self._name_of(f"sound {name}")] = path
        return named

    def _name_of(self, described: str) -> str:
        return blake2b(described.encode(errors="replace"), digest_size=8, key=self._key).hexdigest()

    def _add(self, key: object, described: str, drawing: Drawing) -> None:
        if len(self._names) >= MOST_PICTURES:
            oldest = next(old for old in self._names if not isinstance(old, Canvas))
            self._drawings.pop(self._names.pop(oldest), None)
        self._names[key] = name = self._name_of(described)
        self._drawings[name] = drawing

    async def serve_picture(self, request: web.Request) -> web.Response:
        key = name, size = request.match_info["name"], request.match_info["size"]
        drawing = self._drawings.get(name)
        if drawing is None or size not in drawing.sizes:
            raise web.HTTPNotFound
        if key not in self._files:
            if len(self._files) >= MOST_FILES:
                del self._files[next(iter(self._files))]
            easel = self._for_boards if drawing.sizes == BOARD_SIZES else self._for_pictures
            self._files[key] = easel.paint(drawing, int(size))
        body = await asyncio.shield(self._files[key])
        return web.Response(body=body, content_type="image/webp", headers=KEPT)

    async def serve_sound(self, request: web.Request) -> web.Response:
        try:
            body = self._sounds[request.match_info["name"]].read_bytes()
        except (KeyError, OSError):
            raise web.HTTPNotFound from None
        return web.Response(body=body, content_type="application/octet-stream", headers=KEPT)


class _Easel:
    """Paints in a thread of its own, so that no guest and no window waits for a picture."""

    def __init__(self, library: Library) -> None:
        self._painter, self._thread = Painter(library), ThreadPoolExecutor(1)

    def paint(self, drawing: Drawing, size: int) -> asyncio.Future[bytes]:
        return asyncio.wrap_future(self._thread.submit(self._painted, drawing, size))

    def _painted(self, drawing: Drawing, size: int) -> bytes:
        box, file = drawing.box, io.BytesIO()
        scale = size / max(box.width, box.height)
        sheet = Sheet(self._painter, round(box.width * scale), round(box.height * scale))
        sheet.replay(drawing.canvas, box)
        sheet.image().save(file, "WEBP", quality=75 if size > 512 else 88, method=2)
        return file.getvalue()
