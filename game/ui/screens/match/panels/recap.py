"""What was done to a seat since its last turn, on a card in a corner of the board."""

from collections.abc import Callable, Sequence

from game.art import palette
from game.art.canvas import plain_look
from game.art.raster.lettering import text_height
from game.engine.geometry import Point, Rect
from game.view.hud import Hud
from game.words import tr, translated

WIDTH, SIZE, HEADING, SPACING = 330, 15, 26, 4
# The buttons of the camera stand at the right.
RIGHT_MARGIN = 44


def draw_recap(
    hud: Hud,
    sentences: Sequence[str],
    board: Rect,
    sights: Sequence[Point],
    close: Callable[[], None],
) -> None:
    """It takes the corner where it hides the fewest of the `sights`. Presses pass through it."""
    width = WIDTH * hud.text_size
    heights = [text_height(translated(s), width - 38, SIZE * hud.text_size) for s in sentences]
    height = HEADING + sum(heights) + SPACING * len(heights) + 12
    room = board.inset(6).split_x(-RIGHT_MARGIN)[0]
    corners = [
        Rect(x, y, width, height)
        for y in (room.y, room.bottom - height)
        for x in (room.x, room.right - width)
    ]
    box = min(corners, key=lambda corner: sum(map(corner.inset(-30).contains, sights)))
    hud.panel(box, palette.PAPER, palette.ACCENT)
    heading, rest = box.inset(12, 6).split_y(HEADING)
    title, cross = heading.split_x(-24)
    hud.text(tr("Since your last turn"), title, 16, palette.darker(palette.ACCENT, 0.2), bold=True)
    pointed = hud.control("close-recap", cross, close)
    look = plain_look(image="icons/close", colour=palette.INK if pointed else palette.SOFT_INK)
    hud.picture(look, cross.inset(5))
    for sentence, tall in zip(sentences, heights, strict=True):
        line, rest = rest.split_y(tall, SPACING)
        bullet, words = line.split_x(14)
        hud.circle((bullet.x + 4, bullet.y + SIZE * hud.text_size * 0.62), 3, fill=palette.ACCENT)
        hud.text(sentence, words, SIZE, top=True)
