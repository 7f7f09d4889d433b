"""Fits a tray that was drawn for a wide window onto a narrow screen, knowing no game.

The drawing is cut wherever nothing crosses it from top to bottom. Each part is scaled until its
controls suit a finger and its text can be read, and the parts are wrapped into rows like words.
"""

from itertools import combinations
from typing import NamedTuple

from game.art.canvas import Stroke, Text
from game.art.raster.lettering import fitted, text_width
from game.engine.geometry import Rect
from game.view.hud import Control, Hud

FINGER, SMALLEST_TEXT, SMALLEST_SCALE, COMFORTABLE = 44, 10.5, 0.5, 0.85
CUT, GAP, MARGIN = 9, 6, 5
# A control may take in the usual gaps beside it and above it.
SLACK_ACROSS, SLACK_DOWN = 4, 8
# What a fault costs, in pixels of height.
TOO_SMALL, CUT_SHORT = 600, 40


class Part(NamedTuple):
    left: float
    right: float
    scale: float
    x: float = 0
    y: float = 0
    """Where the point `(left, 0)` of the drawing goes."""

    @property
    def width(self) -> float:
        return (self.right - self.left) * self.scale

    def holds(self, box: Rect) -> bool:
        return self.left - 1 <= box.centre[0] <= self.right + 1

    def placed(self, box: Rect) -> Rect:
        x, y = self.x + (box.x - self.left) * self.scale, self.y + box.y * self.scale
        return Rect(x, y, box.width * self.scale, box.height * self.scale)


class Wrapped(NamedTuple):
    drawn_in: Rect
    parts: list[Part]
    height: float
    cost: float = 0

    def suits(self, hud: Hud) -> bool:
        """Whether a later drawing can stay in these parts, so that no button jumps about."""
        spans = _spans(hud)
        inside = (
            any(p.left - 2 * CUT <= left and right <= p.right + 2 * CUT for p in self.parts)
            for left, right in spans
        )
        return all(inside) and all(
            any(left < part.right and part.left < right for left, right in spans)
            and _finger_scale(_live(hud, part)) <= part.scale * 1.02
            for part in self.parts
        )


def wrap(hud: Hud, drawn_in: Rect, room: float) -> Wrapped:
    rows: list[list[Part]] = [[]]
    cost = sum(CUT_SHORT for stroke in hud.strokes if _is_spoilt(stroke))
    for left, right in _spans(hud):
        part = Part(left, right, 1)
        wanted = max(_finger_scale(_live(hud, part)), _text_scale(hud, part), SMALLEST_SCALE)
        part = part._replace(scale=min(wanted, room / (right - left)))
        cost += round(TOO_SMALL * (1 - part.scale / wanted))
        if rows[-1] and _width_of([*rows[-1], part]) > room:
            rows.append([])
        rows[-1].append(part)
    parts, y = [], 0.0
    for row in (_grown(row, room) for row in rows if row):
        tallest = max(part.scale for part in row)
        gap = min(3 * GAP, GAP + (room - _width_of(row)) / (len(row) + 1))
        x = (room - _width_of(row, gap)) / 2
        for part in row:
            top = y + MARGIN + (tallest - part.scale) * drawn_in.height / 2
            parts.append(part._replace(x=x, y=top))
            x += part.width + gap
        y += tallest * drawn_in.height + 2 * MARGIN
    return Wrapped(drawn_in, parts, y, cost + y)


def height_wanted(hud: Hud) -> float:
    """How many times taller the tray would have to be for its lowest button to suit a finger."""
    heights = (control.box.height for control in hud.controls if control.on_click)
    return FINGER / (max(1, min(heights, default=FINGER)) + SLACK_DOWN / 2)


def _width_of(row: list[Part], gap: float = GAP) -> float:
    return sum(part.width + gap for part in row) - gap


def _grown(row: list[Part], room: float) -> list[Part]:
    """Spare room goes to the parts that were shrunk."""
    level = min(1, max(COMFORTABLE, *(part.scale for part in row)))
    while True:
        grown = [part._replace(scale=max(part.scale, level)) for part in row]
        if _width_of(grown) <= room or grown == row:
            return grown
        level -= 0.02


def _spans(hud: Hud) -> list[tuple[float, float]]:
    """From left to right. A dividing line belongs to none, and is left out."""
    boxes = [*map(_extent, hud.strokes), *(control.box for control in hud.controls)]
    spans: list[tuple[float, float]] = []
    for box in sorted(box for box in boxes if box.width > 2):
        if spans and box.x < spans[-1][1] + CUT:
            spans[-1] = (spans[-1][0], max(spans[-1][1], box.right))
        else:
            spans.append((box.x, box.right))
    return spans


def _extent(stroke: Stroke) -> Rect:
    """A label's box is far wider than its word."""
    if isinstance(stroke, Text) and stroke.box.height == stroke.size * 1.3:
        width = text_width(stroke.text, stroke.size, stroke.bold)
        return Rect.around(stroke.box.centre, width, stroke.box.height)
    return stroke.box


def _live(hud: Hud, part: Part) -> list[Control]:
    return [control for control in hud.controls if control.on_click and part.holds(control.box)]


def _finger_scale(controls: list[Control]) -> float:
    boxes = [control.box for control in controls]
    sides = [min(box.width + SLACK_ACROSS, box.height + SLACK_DOWN) for box in boxes]
    for (x, y), (other_x, other_y) in combinations((box.centre for box in boxes), 2):
        sides.append(max(abs(x - other_x), abs(y - other_y)))
    return FINGER / max(FINGER / 3, min(sides)) if sides else 0


def _fitted(text: Text) -> tuple[float, list[str]]:
    return fitted(text.text, text.box.width, text.box.height, text.size, text.bold)


def _text_scale(hud: Hud, part: Part) -> float:
    texts = (s for s in hud.strokes if isinstance(s, Text) and s.text and part.holds(s.box))
    return min(1, SMALLEST_TEXT / max(1, min((_fitted(text)[0] for text in texts), default=99)))


def _is_spoilt(stroke: Stroke) -> bool:
    if isinstance(stroke, Text) and stroke.text and stroke.box.width > 0:
        return any(line.endswith("…") for line in _fitted(stroke)[1]) and "…" not in stroke.text
    return stroke.box.width < 0 or (isinstance(stroke, Text) and bool(stroke.text))
