"""A prompt in pictures, as the window and the guests' page show it."""

from collections.abc import Sequence

from game.art import palette
from game.art.canvas import plain_look
from game.engine.geometry import Rect
from game.view.hud import Hud
from game.view.match_view import Pictogram

GAP = 6


def draw_pictograms(hud: Hud, pictures: Sequence[Pictogram], box: Rect) -> Rect:
    """In a row from the left. Returns the room after it."""
    side = min(box.height, box.width / len(pictures) - GAP)
    for picture in pictures:
        cell, box = box.split_x(side, GAP)
        square = Rect.around(cell.centre, side, side).inset(3)
        if callable(picture):
            picture(hud, square)
        elif picture == "icons/then":
            hud.picture(plain_look(image=picture, colour=palette.SOFT_INK), square.inset(side / 5))
        else:
            hud.picture(picture, square)
    return box
