"""Under the board: the buttons of the tool in hand, a hint, and where the pointer is."""

from game.art import palette
from game.art.raster.lettering import text_width
from game.editor.panels.stage import Stage
from game.editor.tools.tool import Option
from game.engine.geometry import Rect
from game.view.hud import Hud
from game.words import tr, translated

HEIGHT, BUTTONS, TITLE, SIZE, GAP, PADDING = 82, 27, 17, 13, 4, 20


def draw_status(hud: Hud, stage: Stage, options: list[Option], box: Rect) -> None:
    bench = stage.bench
    hud.panel(box)
    if not bench.editable:
        shown = tr("This is the last version that could be shown.") if bench.shown else ""
        hud.text(shown, box.inset(14, 4), 15)
        return
    row, words = box.inset(10, 0).moved(0, 7).split_y(BUTTONS, 4)
    words = words.inset(4, 0).split_y(-9)[0]
    # The palette may be turned away from the tool in hand. Select is always in sight.
    if stage.tool.id != "select":
        width = min(text_width(stage.tool.title, TITLE, True) + 12, row.width / 4)
        title, row = row.split_x(width if options else row.width, 6)
        hud.text(stage.tool.title, title.inset(4, 0), TITLE, bold=True)
    if options:
        _draw_options(hud, options, row)
    words, place = words.split_x(-88, 8)
    at = bench.things.surface.position(stage.pointer) if stage.pointer else None
    if at is not None:
        hud.text(bench.things.surface.words(at), place, 16, bold=True, align="right")
    if hud.explanation:
        name, about = hud.explanation
        hud.text(f"{name.removesuffix('…')}: {about}", words, 15)
    else:
        hud.text(bench.notice or stage.tool.hint(), words, 15, bold=bool(bench.notice))


def _draw_options(hud: Hud, options: list[Option], row: Rect) -> None:
    widths = [text_width(translated(each.label), SIZE, True) + PADDING for each in options]
    gaps = [GAP + 10 * each.apart for each in options[1:]]
    squeeze = min(1, (row.width - sum(gaps)) / sum(widths))
    for option, width, gap in zip(options, widths, [*gaps, 0], strict=True):
        cell, row = row.split_x(width * squeeze, gap)
        if not option.id:
            hud.text(option.label, cell, SIZE + 1, palette.INK, bold=True, align="centre")
            continue
        id, lit = f"tool-{option.id}", option.selected
        if hud.button(id, option.label, cell, option.act, selected=lit, size=SIZE) and option.about:
            hud.explanation = (option.label, option.about)
