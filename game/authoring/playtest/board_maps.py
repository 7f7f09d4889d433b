"""The report's pictures of the board, as SVG over one photograph of it."""

import base64
import io
import math
from collections.abc import Iterable

from game.art import palette
from game.art.pieces import piece_of
from game.art.raster import Painter
from game.art.raster.photograph import photograph
from game.authoring.playtest.figures import Count, TokenUse
from game.authoring.playtest.heat import heated
from game.authoring.playtest.markup import Markup, tag
from game.authoring.playtest.spots import Spots, named
from game.engine.geometry import Point
from game.engine.rules.track import Track

PHOTOGRAPH_PIXELS = 1500


class BoardMaps:
    def __init__(self, track: Track, painter: Painter) -> None:
        self.track, self.painter = track, painter
        self.layout, self.bounds = track.layout, track.layout.bounds
        self.cell = Spots(track.layout).cell

    def definitions(self) -> Markup:
        """What every map refers to."""
        jpeg = io.BytesIO()
        photograph(self.track, self.painter, PHOTOGRAPH_PIXELS).save(jpeg, "JPEG", quality=82)
        source = "data:image/jpeg;base64," + base64.b64encode(jpeg.getvalue()).decode()
        size = {"width": self.bounds.width, "height": self.bounds.height}
        image = tag("image", id="board", href=source, preserveAspectRatio="none", **size)
        blur = tag("filter", tag("feGaussianBlur", stdDeviation=(self.cell or 0) / 2), id="soft")
        return tag("svg", tag("defs", image, blur), class_="definitions", aria_hidden="true")

    def routes(self, visits: list[Count], games: int) -> Markup:
        marks = []
        for visit, colour, opacity in heated(visits):
            style = {"fill": colour, "opacity": f"{opacity:.2f}"}
            if self.cell:
                marks.append(self._circle(visit, self.cell * 0.75, **style))
            else:
                tip = tag("title", f"{named(visit.at)}: {visit.count / games:.2f} visits a game")
                marks.append(self._circle(visit, self.layout.token_size * 0.48, tip, **style))
            if isinstance(visit.at, int):  # the mark hides the square's own number
                x, y = self._on_map(self.layout.point(visit.at))
                ink = palette.ink_on(style["fill"])
                marks.append(tag("text", visit.at, x=x, y=y, fill=ink))
        layer = tag("g", *marks, filter="url(#soft)") if self.cell else tag("g", *marks)
        return self._map("Heat map of routes", [layer])

    def mishaps(self, places: list[Count], label: str, class_: str) -> Markup:
        """A circle's area is in step with its count."""
        marks, widest = [], self.layout.token_size * (0.45 if self.cell else 0.6)
        for place in places:
            radius = widest * max(0.15, math.sqrt(place.count / places[0].count))
            tip = tag("title", f"{named(place.at)}: {place.count}")
            marks.append(self._circle(place, radius, tip))
        return self._map(label, [tag("g", *marks, class_=class_)])

    def untouched(self, tokens: list[TokenUse]) -> Markup:
        scene, marks = self.track.scene(), []
        for token in tokens:
            piece = piece_of(scene[token.node], self.layout)
            x, y = self._on_map(piece.at)
            tip = tag("title", f"{scene[token.node].title} at {named(token.at)}")
            class_ = "avoided" if token.mattered else "idle"
            marks.append(tag("circle", tip, cx=x, cy=y, r=max(piece.size) * 0.62, class_=class_))
        return self._map("Tokens that were never touched", marks)

    def _on_map(self, point: Point) -> Point:
        return (point[0] - self.bounds.x, self.bounds.bottom - point[1])

    def _circle(self, place: Count, radius: float, *inside: Markup, **style: object) -> Markup:
        x, y = self._on_map(self.layout.point(place.at))
        return tag("circle", *inside, cx=x, cy=y, r=radius, **style)

    def _map(self, label: str, marks: Iterable[Markup]) -> Markup:
        width, height = self.bounds.width, self.bounds.height
        return tag(
            "svg",
            tag("use", href="#board"),
            *marks,
            viewBox=f"0 0 {width:.1f} {height:.1f}",
            class_="map",
            style=f"max-width: {width / height * 720:.0f}px",
            role="img",
            aria_label=label,
        )
