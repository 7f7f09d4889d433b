"""The editor's keys, on one page."""

from game.art import palette
from game.engine.geometry import Rect
from game.ui.app import App
from game.ui.screens.screen import Dialog
from game.ui.shortcuts import command_key
from game.view.hud import Hud
from game.words import tr


class Guide(Dialog):
    def draw(self, hud: Hud, area: Rect) -> None:
        ctrl = command_key()
        keys = {
            "F5": tr("Test drive, and come back. With Shift, watch bots."),
            "F3": tr("X-ray: coordinates and collision shapes"),
            "F6": tr("Playtest: bots race it, and show what they find"),
            f"{ctrl}+S, {ctrl}+E": tr("Save, and share"),
            f"{ctrl}+Z, {ctrl}+Y": tr("Undo and redo"),
            "Q, E": tr("Turn a thing, or change the size of the brush"),
            tr("Delete, right click"): tr("Remove a thing"),
            f"{ctrl}+C, X, V, D": tr("Copy, cut, paste and duplicate"),
            f"{ctrl}+A": tr("Select all. With Shift, a click adds to the selection."),
            "M, F, P": tr("Mirror, flip, and make a prefab"),
            tr("Wheel, +, −"): tr("Zoom. {ctrl} and an arrow pans.", ctrl=ctrl),
            "A, D": tr("The tool before, and the next"),
            tr("Arrows"): tr("Move the cursor; further with Shift"),
            tr("Enter"): tr("Click at the cursor"),
            tr("Space"): tr("Take hold at the cursor; press again to let go"),
            tr("Page Up, Page Down"): tr("Select each thing in turn"),
            tr("Tab"): tr("Go through the buttons. Escape returns to the board."),
        }
        table, buttons = self.frame(hud, area, 800, 690, tr("The editor's keys")).split_y(-48, 12)
        for (key, use), row in zip(keys.items(), table.rows(len(keys), 3), strict=True):
            name, words = row.split_x(200, 16)
            hud.box(name, fill=palette.CARD, stroke=palette.EDGE, width=1.5, rounding=8)
            hud.text(key, name.inset(6, 0), 16, bold=True, align="centre")
            hud.text(use, words, 17)
        close = Rect.around(buttons.centre, 170, buttons.height)
        hud.button("close", tr("Close"), close, self.app.pop, primary=True, key="escape")


def open_guide(app: App) -> None:
    app.push(Guide(app))
