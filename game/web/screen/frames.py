"""All that a page shows at one instant, and the JSON of what has changed since another."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from game.art.canvas import Inset, Picture, Shape, Stroke, Style, Text
from game.art.raster.lettering import fitted
from game.web.screen.art import Art

MOST_MESSAGES = 4
_PLAIN = Style()
_numbers = count()


@dataclass(eq=False)
class Frame:
    values: dict[str, Any] = field(default_factory=dict)
    layers: dict[str, Sequence[Stroke]] = field(default_factory=dict)
    number: int = field(default_factory=_numbers.__next__)
    _messages: dict[int, str | None] = field(default_factory=dict)

    def since(self, old: "Frame", art: Art) -> str | None:
        """Spectators who had the same frame share one message."""
        if old.number not in self._messages:
            if len(self._messages) >= MOST_MESSAGES:
                self._messages.clear()
            before = old.values
            changes = {k: v for k, v in self.values.items() if k not in before or before[k] != v}
            layers = {
                name: _spliced(old.layers.get(name, ()), strokes, art)
                for name, strokes in self.layers.items()
                if strokes != old.layers.get(name)
            }
            changes |= {"layers": layers} if layers else {}
            message = json.dumps(changes, separators=(",", ":")) if changes else None
            self._messages[old.number] = message
        return self._messages[old.number]


def _spliced(old: Sequence[Stroke], new: Sequence[Stroke], art: Art) -> list[Any]:
    """Each item is a stroke, or `[first, count]` for a run of those that the page has."""
    items: list[Any] = []
    known: dict[Stroke, int] | None = None
    following = 0
    for stroke in new:
        index: int | None = following
        if following >= len(old) or old[following] != stroke:
            known = known or {each: at for at, each in enumerate(old)}
            index = known.get(stroke)
        if index is None:
            items.append(written(stroke, art))
        elif items and isinstance(items[-1], list) and sum(items[-1]) == index:
            items[-1][1] += 1
        else:
            items.append([index, 1])
        following = (following if index is None else index) + 1
    return items


def rounded(values: Sequence[float], places: int = 1) -> list[float]:
    """Whole numbers lose their point, and JSON has no infinity."""
    near = (round(value, places) if abs(value) < 1e9 else 0 for value in values)
    return [int(value) if value == int(value) else value for value in near]


def written(stroke: Stroke, art: Art) -> dict[str, Any]:
    if isinstance(stroke, Shape):
        return _shape(stroke)
    if isinstance(stroke, Text):
        return _text(stroke)
    if isinstance(stroke, Picture):
        return _picture(stroke, art)
    return _inset(stroke, art)


def _shape(shape: Shape) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": shape.kind}
    if shape.contours:
        data["paths"] = [rounded([n for point in line for n in point]) for line in shape.contours]
    if shape.style.fade_to or not shape.contours:
        data["box"] = rounded(shape.box)
    for key, value, usual in zip(Style._fields, shape.style, _PLAIN, strict=True):
        if value != usual:
            data[key] = round(value, 2) if isinstance(value, float) else value
    return data


def _text(text: Text) -> dict[str, Any]:
    """It is broken into lines here, so that it fits as it does in the window."""
    size, lines = fitted(text.text, text.box.width, text.box.height, text.size, text.bold)
    data = {"kind": "text", "box": rounded(text.box), "lines": lines, "size": round(size, 2)}
    more = {"bold": text.bold, "top": text.top, "outline": text.outline, "angle": text.angle}
    return data | {"fill": text.colour, "align": text.align} | {k: v for k, v in more.items() if v}


def _picture(picture: Picture, art: Art) -> dict[str, Any]:
    box = picture.box
    name, shape = art.picture(picture.look, box.width / max(box.height, 1e-6), picture.stretch)
    if not picture.stretch:
        height = min(box.height, box.width / shape)
        box = box.around(box.centre, height * shape, height)
    data: dict[str, Any] = {"kind": "picture", "art": name, "box": rounded(box)}
    if picture.angle:
        data["angle"] = round(picture.angle, 1)
    if picture.opacity < 1:
        data["opacity"] = round(max(0, picture.opacity), 2)
    return data


def _inset(inset: Inset, art: Art) -> dict[str, Any]:
    return {
        "kind": "inset",
        "box": rounded(inset.box),
        "source": rounded(inset.source),
        "up": inset.canvas.y_up,
        "strokes": [written(stroke, art) for stroke in inset.canvas.strokes],
    }
