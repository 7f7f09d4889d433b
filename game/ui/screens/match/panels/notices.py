"""Words that come and go: a notice, and what is under the pointer."""

from game.art import palette
from game.art.raster.lettering import text_height, text_width
from game.engine.geometry import Rect
from game.view.hud import Hud
from game.words import tr


def draw_notice(hud: Hud, notice: tuple[str, str] | None, room: Rect) -> None:
    """At the top of a tall room, or filling a low one."""
    if notice:
        sentence, colour = notice
        width = min(room.width - 40, text_width(sentence, 19 * hud.text_size, True) + 48)
        low = room.height < 70
        box = room.inset(-4, 0) if low else Rect.around((room.centre[0], room.y + 26), width, 42)
        hud.panel(box, colour, palette.WHITE)
        hud.text(sentence, box.inset(16, 2), 19, palette.ink_on(colour), bold=True, align="centre")


def draw_explanation(hud: Hud, explanation: tuple[str, str] | None, sidebar: Rect) -> None:
    """It lies over the foot of the log, where it hides nothing that a player aims at."""
    if explanation is None:
        return
    title, sentence = explanation
    height = text_height(tr(sentence), sidebar.width - 24, 15 * hud.text_size) if sentence else 0
    box = sidebar.split_y(-min(240 * hud.text_size, 44 + height))[1]
    hud.panel(box, palette.WHITE, palette.EDGE)
    heading, body = box.inset(12, 8).split_y(26)
    hud.text(title, heading, 17, bold=True)
    hud.text(sentence, body, 15, palette.SOFT_INK, top=True)
