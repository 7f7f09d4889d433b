"""A plan of the board, with buttons on each side that grow and shrink it there."""

from functools import partial

from game.art import palette
from game.editor.arranging.growing import Side, grow, size_of, step_at
from game.editor.workbench import Workbench
from game.engine.geometry import Rect
from game.view.hud import Hud
from game.words import Verbatim, tr

HEIGHT, BUTTON = 112, 24


def draw_sizing(hud: Hud, bench: Workbench, box: Rect) -> None:
    things, plan = bench.things, Rect.around(box.centre, 130, HEIGHT - 2 * BUTTON - 12)
    hud.box(plan, fill=palette.CARD, stroke=palette.SOFT_INK, width=2, rounding=5)
    hud.text(Verbatim("{:g} × {:g}".format(*size_of(things))), plan, 16, bold=True, align="centre")
    x, y = plan.centre
    sides: dict[Side, tuple[str, list[Rect]]] = {
        "top": (tr("Top"), Rect(x - 38, box.y, 76, BUTTON).columns(2, 4)),
        "left": (tr("Left"), Rect(plan.x - 42, y - 27, 36, 53).rows(2, 5)[::-1]),
        "right": (tr("Right"), Rect(plan.right + 6, y - 27, 36, 53).rows(2, 5)[::-1]),
        "bottom": (tr("Bottom"), Rect(x - 38, plan.bottom + 5, 76, BUTTON).columns(2, 4)),
    }
    for side, (title, (less, more)) in sides.items():
        for id, label, cell, way in (("shrink", "−", less, -1), ("grow", "+", more, 1)):
            act = partial(grow, bench, side, way * step_at(things, side))
            if hud.button(f"{id}-{side}", label, cell, act, size=16):
                about = tr("Grow or shrink the board at this side. Everything keeps its place.")
                hud.explanation = (title, about)
