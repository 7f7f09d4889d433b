"""Pieces at true size, to cut out."""

from game.art.palette import SOFT_INK
from game.art.raster.pdf import Page
from game.authoring.printing.components import Component
from game.authoring.printing.flow import Flow
from game.engine.geometry import Rect

GAP = 4.0
CAPTION = 4.5


def cut_out_pages(components: dict[Component, int], paper: tuple[float, float]) -> list[Page]:
    flow = Flow(paper)
    needed = [component for component, count in components.items() for _ in range(count)]
    spare = [component for component, count in components.items() if not count]
    if needed:
        flow.heading("Pieces")
        flow.paragraph("These are at true size. Glue them to card, and cut them out.")
        _shelve(flow, needed)
    if spare:
        flow.heading("The game's other pieces")
        flow.paragraph("Some of these come into play later. Print more if you need them.")
        _shelve(flow, spare)
    return flow.pages if components else []


def _shelve(flow: Flow, pieces: list[Component]) -> None:
    """In rows, tallest first."""
    area = flow.area
    shelf, x = area, area.right
    for piece in sorted(pieces, key=lambda piece: -piece.size[1]):
        width, height = piece.size
        if width > area.width or height + CAPTION > area.height:
            flow.paragraph(f"{piece.title} is {width:g} by {height:g} mm, too large for a page.")
            continue
        if x + width > area.right:
            shelf, x = flow.take(height + CAPTION, GAP / 2), area.x
        box = Rect(x, shelf.y, width, height)
        flow.canvas.picture(piece.look, box, stretch=piece.stretch)
        flow.canvas.box(box, stroke=SOFT_INK, width=0.15, dash=(1, 1))
        caption = Rect(x - 1, box.bottom + 0.5, width + 2, CAPTION - 1)
        flow.canvas.text(piece.title, caption, 2.5, SOFT_INK, align="centre")
        x += width + GAP
