"""A line of text that a player types."""

from dataclasses import dataclass

from game.art import palette
from game.engine.geometry import Rect
from game.view.hud import Hud


@dataclass
class TextField:
    text: str = ""
    longest: int = 40

    def type(self, characters: str) -> None:
        self.text = (self.text + characters)[: self.longest]

    def on_key(self, key: str) -> bool:
        if key == "backspace":
            self.text = self.text[:-1]
        return key in ("backspace", "space")

    def draw(self, hud: Hud, box: Rect, suggestion: str) -> None:
        hud.box(box, fill=palette.WHITE, stroke=palette.ACCENT, width=2, rounding=10)
        colour = palette.INK if self.text else palette.faded(palette.SOFT_INK, 0.6)
        hud.text(f"{self.text}|" if self.text else suggestion, box.inset(14, 2), 22, colour)
