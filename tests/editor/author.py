"""Uses the editor in the real window, as an author would."""

from unittest.mock import patch

from game.editor import open_editor
from game.editor.screens.editor import Editor
from game.editor.starters import new_track, starter_of
from game.editor.tools.handles import handles_of
from game.engine.rules.ruleset import RULESETS
from game.mods.loading import load_mods
from game.ui.screens.screen import Screen

# Writing it takes longer than many tests, and only a text editor reads it.
WITHOUT_SCHEMAS = patch("game.editor.starters.write_schema")


class Desk(Screen):
    """Stands in for the menu, which would load every track."""

    def draw(self, hud, area):
        hud.box(area)


class Author:
    def __init__(self, driver):
        self.driver, self.app = driver, driver.app
        self.app.screens, self.app.pointer = [], None
        self.app.recall_settings()
        self.app.use(load_mods())
        self.app.push(Desk(self.app))

    def __getattr__(self, name):
        return getattr(self.driver, name)

    def click(self, control):
        """Leafs through the palette or the settings to find it."""
        pager = "tools" if control.startswith(("tool-", "looks-")) else "settings"
        shelves = [id for id in self.controls if id.startswith("shelf-") and pager == "tools"]
        for shelf in (None, *shelves):
            if shelf and control not in self.controls:
                self.driver.click(shelf)
            for way in (f"{pager}-back", f"{pager}-on"):
                while control not in self.controls and way in self.controls:
                    self.driver.click(way)
        self.driver.click(control)
        return self

    def key(self, name, shift=False):
        self.driver.key(name, shift)
        return self

    def open(self, path):
        open_editor(self.app, path)
        self.tick()
        return path

    def start(self, ruleset):
        """Opens a new track, and returns its file."""
        loader = self.app.loader
        with WITHOUT_SCHEMAS:
            return self.open(new_track(loader, starter_of(RULESETS[ruleset], loader), None))

    @property
    def editor(self):
        return next(screen for screen in self.app.screens if isinstance(screen, Editor))

    @property
    def text(self):
        return self.editor.document.text

    @property
    def problems(self):
        return [problem.message for problem in self.editor.document.draft.problems]

    def value(self, *path):
        return self.editor.document.draft.value(path)

    def handles(self):
        """Of the selected thing, on the board."""
        return [handle.at for handle in handles_of(self.editor.bench)]

    def says(self, words):
        return any(words in text for text in self.texts)

    def spot(self, at):
        """On the screen: a square, a hex or a point of the table."""
        return self.to_screen(self.editor.bench.things.layout.point(at))

    def to_screen(self, point):
        self.tick(0)
        return self.editor.stage.camera.to_screen(point)

    def use(self, tool):
        self.click(f"tool-{tool}")
        return self

    def tap(self, at):
        self.click_at(self.spot(at))
        return self

    def stroke(self, *places):
        return self.sweep(*map(self.spot, places))

    def sweep(self, first, *points):
        self.press(first)
        for point in points:
            self.drag_to(point)
            self.tick(0)
        self.release()
        return self

    def fill_in(self, control, text):
        self.click(control)
        self.type(text)

    def type(self, text):
        self.driver._send("on_text", text)
        self.key("enter")

    def wait_a_second(self):
        for _ in range(10):
            self.tick(0.1)
