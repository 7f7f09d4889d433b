"""Places a token that leads from one square of a road to another, such as a ladder."""

from typing import Any

from game.art import palette
from game.art.canvas import Canvas
from game.editor.text.changes import Put
from game.editor.tools.placing import TokenMaker
from game.engine.geometry import Point
from game.engine.scene.nodes import Position
from game.formats.kinds.tokens import TokenType
from game.words import tr


def is_link(kind: TokenType) -> bool:
    return "leads_by" in kind.traits or "leads_to" in kind.traits


class LinkMaker(TokenMaker):
    """A click places it as its type has it. A drag says where it leads, or aims it anew."""

    _start: Position = None

    def hint(self) -> str:
        return f"{tr('Drag from its square to where it leads.')} {tr(self.template.description)}"

    def press(self, point: Point) -> bool:
        self._start = self.bench.things.surface.position(point)
        return True

    def value_at(self, point: Point) -> Any:
        value = super().value_at(point)
        if value is None or self._start in (None, value["at"]):
            return value
        return {**value, "at": self._start, "traits": {"leads_to": value["at"]}}

    def release(self, point: Point) -> None:
        value, self._start = self.value_at(point), None
        if value is None or "traits" not in value:
            super().release(point)
            return
        for thing in self.bench.things.all:
            if thing.part("type") == self.type_id and value["at"] in thing.grips.values():
                aim = Put((*thing.path, "traits", "leads_to"), value["traits"]["leads_to"])
                self.bench.change([aim], thing.path)
                return
        self.write(value)

    def cancel(self) -> bool:
        start, self._start = self._start, None
        return start is not None

    def mark(self, canvas: Canvas, point: Point) -> None:
        if self._start is not None:
            line, pixel = [self.bench.things.surface.point(self._start), point], self.bench.pixel
            canvas.line(line, stroke=palette.INK, width=6 * pixel)
            canvas.line(line, stroke=palette.GOLD, width=3.5 * pixel)
