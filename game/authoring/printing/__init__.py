"""A track on paper: a set-up sheet, the board at true size, and pieces to cut out."""

from dataclasses import dataclass

from game.art.raster import Painter
from game.art.raster.pdf import pdf_of
from game.authoring.printing.board_pages import board_pages
from game.authoring.printing.components import components_of
from game.authoring.printing.cut_outs import cut_out_pages
from game.authoring.printing.setup_sheet import setup_pages
from game.authoring.printing.tiling import PAPERS, Tiling, tiling_of
from game.engine.rules.track import Track

__all__ = ["Printed", "print_track"]


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    tiling: Tiling


def print_track(track: Track, painter: Painter, paper: str) -> Printed:
    """`paper` is `a4` or `letter`. Raises `BadInput` if the board needs too many pages."""
    tiling, components = tiling_of(track.layout.bounds, paper), components_of(track)
    pages = [
        *setup_pages(track, components, tiling, paper),
        *board_pages(track, tiling),
        *cut_out_pages(components, PAPERS[paper]),
    ]
    title = "".join(c if c.isprintable() else " " for c in track.name)
    return Printed(pdf_of(pages, painter, title), len(pages), tiling)
