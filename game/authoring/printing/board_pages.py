"""The board's pages, with marks for cutting and joining."""

from collections.abc import Iterator

from game.art.boards import backdrop
from game.art.canvas import Canvas
from game.art.palette import INK, SOFT_INK, WHITE
from game.art.pieces import bottom_up, pieces_of
from game.art.raster.pdf import Page
from game.authoring.printing.cropping import cropped
from game.authoring.printing.tiling import OVERLAP, Tiling, page_name
from game.engine.geometry import Point, Rect
from game.engine.rules.track import Track

# Tokens can move or break, so the board has only a faint mark to put each on.
TOKEN_OPACITY = 0.45
HAIRLINE = 0.2


def board_pages(track: Track, tiling: Tiling) -> Iterator[Page]:
    board = Canvas()
    board.strokes += track.derived(backdrop).strokes
    for _, piece in bottom_up(pieces_of(track.scene(), track.layout)):
        piece.opacity = TOKEN_OPACITY
        piece.paint(board)
    for row, column in tiling:
        if column == 0:  # so that each page has only its row's share to go through
            band = tiling.source(row, 0)._replace(width=tiling.bounds.width)
            strip = cropped(board, band)
        canvas, source, window = Canvas(y_up=False), tiling.source(row, column), tiling.window
        box = Rect(window.x, window.y, source.width * tiling.scale, source.height * tiling.scale)
        if tiling.scale < 1:
            box = Rect.around(window.centre, box.width, box.height)
        canvas.inset(cropped(strip, source), source, box)
        _paint_joins(canvas, box, tiling, row, column)
        foot = Rect(window.x + 2, window.bottom + 0.5, window.width - 30, 4.5)
        which = f"{tiling.scale:.0%} of true size" if tiling.scale < 1 else page_name(row, column)
        canvas.text(f"{which}  ·  {track.name}", foot, 3.6, bold=True)
        yield Page(canvas, *tiling.page)


def _paint_joins(canvas: Canvas, box: Rect, tiling: Tiling, row: int, column: int) -> None:
    """A page is cut at its top and left. Its neighbours then cover its right and bottom strips."""
    notes = []
    if column:
        _rule(canvas, (box.x, box.y - 6), (box.x, box.bottom + 6))
        notes.append(f"Cut off the left margin, and lay this over {page_name(row, column - 1)}.")
    if row:
        _rule(canvas, (box.x - 6, box.y), (box.right + 6, box.y))
        notes.append(f"Cut off the top margin, and lay this over {page_name(row - 1, column)}.")
    if column + 1 < tiling.columns:
        x = box.right - OVERLAP
        _rule(canvas, (x, box.y - 1), (x, box.bottom + 6), dashed=True)
    if row + 1 < tiling.rows:
        y = box.bottom - OVERLAP
        _rule(canvas, (box.x - 6, y), (box.right + 6, y), dashed=True)
    # The cut goes through each target, and the page below supplies its other half.
    for share in (0.2, 0.8):
        x, y = box.x + box.width * share, box.y + box.height * share
        for joined, point in (
            (column, (box.x, y)),
            (row, (x, box.y)),
            (column + 1 < tiling.columns, (box.right - OVERLAP, y)),
            (row + 1 < tiling.rows, (x, box.bottom - OVERLAP)),
        ):
            if joined:
                _target(canvas, point)
    head = Rect(box.x + 2, box.y - 5.8, tiling.window.width - 4, 3.4)
    canvas.text(" ".join(notes), head, 2.7, SOFT_INK)


def _rule(canvas: Canvas, start: Point, end: Point, *, dashed: bool = False) -> None:
    canvas.line([start, end], stroke=INK, width=HAIRLINE, dash=(2, 1.5) if dashed else None)


def _target(canvas: Canvas, point: Point) -> None:
    x, y = point
    canvas.circle(point, 1.6, fill=WHITE, stroke=INK, width=HAIRLINE)
    cross = [[(x - 2.4, y), (x + 2.4, y)], [(x, y - 2.4), (x, y + 2.4)]]
    canvas.lines(cross, stroke=INK, width=HAIRLINE)
