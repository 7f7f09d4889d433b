"""Sets blocks one below another, and starts a new page when one is full."""

from game.art.canvas import Canvas
from game.art.palette import ACCENT, EDGE, INK
from game.art.raster.lettering import LINE_HEIGHT, wrapped
from game.art.raster.pdf import Page
from game.engine.geometry import Rect

MARGIN = 15.0
BODY = 3.2


class Flow:
    def __init__(self, paper: tuple[float, float]) -> None:
        self.paper = paper
        self.area = Rect(0, 0, *paper).inset(MARGIN)
        self.pages: list[Page] = []
        self._turn_page()

    @property
    def canvas(self) -> Canvas:
        """Of the block last taken."""
        return self.pages[-1].canvas

    def take(self, height: float, gap: float = 0, *, keep: float = 0) -> Rect:
        """The next block, on a page that has room for `keep` more below it."""
        if self._y + height + keep > self.area.bottom and self._y > self.area.y:
            self._turn_page()
        box = Rect(self.area.x, self._y, self.area.width, height)
        self._y += height + gap
        return box

    def heading(self, text: str) -> None:
        box = self.take(9, 2, keep=12).split_y(-6)[1]
        self.canvas.text(text, box, 4.4, ACCENT, bold=True)
        self.canvas.line([(box.x, box.bottom), (box.right, box.bottom)], stroke=EDGE, width=0.3)

    def paragraph(self, text: str, colour: str = INK, label: str = "") -> None:
        indent = 38 if label else 0
        for line in wrapped(text.strip(), self.area.width - indent - 1, BODY):
            left, right = self.take(BODY * LINE_HEIGHT * 1.08).split_x(indent)
            if label:
                self.canvas.text(label, left._replace(width=indent - 2), BODY, bold=True)
            self.canvas.text(line, right, BODY, colour)
            label = ""
        self._y += 1.2

    def _turn_page(self) -> None:
        self.pages.append(Page(Canvas(y_up=False), *self.paper))
        self._y = self.area.y
