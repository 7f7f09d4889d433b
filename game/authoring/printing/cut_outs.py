"""Pieces at the board's scale, to cut out."""

from game.art.palette import SOFT_INK
from game.art.raster.pdf import Page
from game.authoring.printing.components import Component
from game.authoring.printing.flow import Flow
from game.engine.geometry import Rect

GAP = 4.0
CAPTION = 4.5
NARROWEST = 16.0
"""So that there is room for a small piece's name."""


def cut_out_pages(
    components: dict[Component, int], paper: tuple[float, float], scale: float
) -> list[Page]:
    flow = Flow(paper)
    size = f"{scale:.0%} of true size, like the board" if scale < 1 else "true size"
    needed = [component for component, count in components.items() for _ in range(count)]
    spare = [component for component, count in components.items() if not count]
    if needed:
        flow.heading("Pieces")
        flow.paragraph(f"These are at {size}. Glue them to card, and cut them out.")
        _shelve(flow, needed, scale)
    if spare:
        flow.heading("The game's other pieces")
        flow.paragraph("Some of these come into play later. Print more if you need them.")
        _shelve(flow, spare, scale)
    return flow.pages if components else []


def _shelve(flow: Flow, pieces: list[Component], scale: float) -> None:
    """In rows, tallest first."""
    area = flow.area
    shelf, x = area, area.right
    for piece in sorted(pieces, key=lambda piece: -piece.size[1]):
        width, height = (side * scale for side in piece.size)
        room = max(width, NARROWEST)
        if width > area.width or height + CAPTION > area.height:
            flow.paragraph(f"{piece.title} is {width:g} by {height:g} mm, too large for a page.")
            continue
        if x + room > area.right:
            shelf, x = flow.take(height + CAPTION, GAP / 2), area.x
        box = Rect(x + (room - width) / 2, shelf.y, width, height)
        flow.canvas.picture(piece.look, box, stretch=piece.stretch)
        flow.canvas.box(box, stroke=SOFT_INK, width=0.15, dash=(1, 1))
        caption = Rect(x - 1, box.bottom + 0.5, room + 2, CAPTION - 1)
        flow.canvas.text(piece.title, caption, 2.5, SOFT_INK, align="centre")
        x += room + GAP
