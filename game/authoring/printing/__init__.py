"""A track on paper: a set-up sheet, the board, and pieces to cut out."""

from dataclasses import dataclass

from game.art.raster import Painter
from game.art.raster.pdf import pdf_of
from game.authoring.printing.board_pages import board_pages
from game.authoring.printing.components import components_of
from game.authoring.printing.cut_outs import cut_out_pages
from game.authoring.printing.saving_ink import on_white
from game.authoring.printing.setup_sheet import setup_pages
from game.authoring.printing.tiling import PAPERS, Tiling, one_page, tiling_of
from game.engine.rules.track import Track

__all__ = ["Printed", "print_track"]


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    tiling: Tiling


def print_track(
    track: Track, painter: Painter, paper: str, *, fit: bool = False, save_ink: bool = False
) -> Printed:
    """`paper` is one of `PAPERS`. Raises `BadInput` if the board needs too many pages."""
    tiling = (one_page if fit else tiling_of)(track.layout.bounds, paper)
    track, components = on_white(track) if save_ink else track, components_of(track)
    pages = [
        *setup_pages(track, components, tiling, paper),
        *board_pages(track, tiling),
        *cut_out_pages(components, PAPERS[paper], tiling.scale),
    ]
    title = "".join(c if c.isprintable() else " " for c in track.name)
    return Printed(pdf_of(pages, painter, title), len(pages), tiling)
