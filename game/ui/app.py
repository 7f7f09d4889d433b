"""The stack of screens, and the pointer and keyboard focus on the top one."""

import math
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from game.art import palette
from game.art.canvas import Stroke
from game.art.raster import Painter
from game.content.loader import Loader
from game.content.sounds import sound_file
from game.engine.geometry import Point, Rect
from game.formats.problems import BadInput
from game.player.languages import language_of
from game.player.settings import Settings, load_settings, store_settings
from game.ui.page import Page
from game.ui.wheel import Wheel
from game.view.hud import Control, Hud
from game.words import speak

if TYPE_CHECKING:
    from game.play.bots.process import BotProcess
    from game.player.profiles.store import Profiles

# The least room, in the HUD's units, that every screen is laid out for.
WIDTH, HEIGHT = 1280, 720
# Any control in line with the focus is nearer than any that is not.
FAR = 10_000
STEADY_HUD_SECONDS = 0.08
MOST_PASTED = 10_000
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Editor(Protocol):
    """The track editor is built on the window, so whoever opens the window hands it in."""

    def open_editor(self, app: "App", path: Path) -> None: ...

    def open_new_track(self, app: "App") -> None: ...


class App:
    def __init__(self, loader: Loader, editor: Editor, close: Callable[[], None]) -> None:
        self.editor, self.close = editor, close
        self.sounds: list[tuple[Path, float]] = []
        """Files and volumes, for the window to play."""
        self.clipboard: Callable[[], str] = str
        self.copy: Callable[[str], object] = len
        """Puts text on the clipboard."""
        self.shift = False
        """Whether Shift was down at the last press of the mouse."""
        self.screens: list[Page] = []
        self.background: list[Callable[[], None]] = []
        """Called at each frame, whichever screen is on top. Guests are served from here."""
        self.area = Rect(0, 0, WIDTH, HEIGHT)
        self.pointer: Point | None = None
        self.focus: str | None = None
        """The id of the control chosen with the keyboard."""
        self.stale = True
        """Whether the next frame could differ from the last."""
        self._hud: Hud | None = None
        self._strokes: list[Stroke] = []
        self._outdated = self._steady = False
        self._rested = 0.0
        self._controls: list[Control] = []
        self._pressed: Control | None = None
        self._dragged: Page | None = None
        self._asking: Page | None = None
        self._wheel = Wheel()
        self._profiles: Profiles | None = None
        self.recall_settings()
        self.use(loader)

    @cached_property
    def bots(self) -> "BotProcess":
        from game.play.bots.process import BotProcess  # the menu opens sooner without it

        return BotProcess()

    @property
    def profiles(self) -> "Profiles":
        if self._profiles is None:
            from game.player.profiles.store import Profiles  # the menu opens sooner without it

            self._profiles = Profiles(lambda: self.settings)
        return self._profiles

    def use(self, loader: Loader) -> None:
        self.loader = loader
        self.painter = Painter(loader.library)
        self._speak()

    def recall_settings(self) -> None:
        """With a file that cannot be read, the defaults hold and the file is left alone."""
        self.settings, self.settings_trouble = Settings(), ""
        self._profiles = None
        try:
            self.settings = load_settings()
        except BadInput as error:
            self.settings_trouble = str(error)

    def change_settings(self, **changes: Any) -> None:
        """They hold for this sitting even if they cannot be stored."""
        self.settings, self.settings_trouble = self.settings.model_copy(update=changes), ""
        if "language" in changes:
            self._speak()
        try:
            store_settings(**changes)
        except BadInput as error:
            self.settings_trouble = str(error)
        self.refresh()

    def _speak(self) -> None:
        speak(language_of(self.loader.library, self.settings.language))

    def sound(self, name: str, strength: float = 1, track: str | None = None) -> None:
        volume = self.settings.volume * min(1, strength)
        if volume > 0 and (path := sound_file(self.loader.library, name, track)):
            self.sounds.append((path, volume))

    @property
    def screen(self) -> Page:
        return self.screens[-1]

    @property
    def visible(self) -> list[Page]:
        """The top screen and, if it is a dialog, those that show behind it."""
        lowest = max(i for i, screen in enumerate(self.screens) if i == 0 or not screen.dialog)
        return self.screens[lowest:]

    def push(self, screen: Page) -> None:
        self._show([*self.screens, screen])

    def pop(self) -> None:
        self._show(self.screens[:-1])

    def home(self, *above: Page) -> None:
        """Go back to the first screen, and put these on it."""
        self._show([self.screens[0], *above])

    def leave(self, screen: Page) -> None:
        """Close a screen and all above it. The first screen stays."""
        self._show(self.screens[: max(1, self.screens.index(screen))])

    def when_free_to_leave(self, then: Callable[[], object]) -> None:
        """Go on once every screen, from the top down, has made sure that nothing is lost."""
        if self._asking in self.screens:
            return
        before, agreed = list(self.screens), []

        def go_on() -> None:
            agreed.append(True)
            then()

        ask: Callable[[], object] = go_on
        for screen in before:
            ask = partial(screen.before_leaving, ask)
        ask()
        self._asking = None if agreed or self.screen in before else self.screen

    def quit(self) -> None:
        self.when_free_to_leave(self.close)

    def _show(self, screens: list[Page]) -> None:
        for closed in (screen for screen in self.screens if screen not in screens):
            closed.on_close()
        self.screens, self.focus, self._pressed, self._controls = screens, None, None, []
        self.screen.on_show()
        self.refresh()

    def refresh(self) -> None:
        self._hud, self.stale, self._outdated, self._rested = None, True, False, 0.0

    def resize(self, width: float, height: float) -> None:
        scale = min(width / WIDTH, height / HEIGHT)
        self.area = Rect(0, 0, width / scale, height / scale)
        self.refresh()

    @property
    def hud(self) -> Hud:
        if self._hud is None:
            # What is pointed at depends on the controls, which may have moved since last time.
            self._hud = self._compose()
            if self._hud.pointed != self._pointed():
                self._hud = self._compose()
            self._steady, self._strokes = self._hud.strokes == self._strokes, self._hud.strokes
        return self._hud

    def _compose(self) -> Hud:
        hud = Hud(text_size=self.settings.text_size)
        for screen in self.visible:
            hud.controls.clear()
            hud.pointed = self._pointed() if screen is self.screen else None
            screen.draw(hud, self.area)
        self._controls = hud.controls
        if focused := self.control(self.focus):
            ring = focused.box.inset(-4)
            hud.box(ring, stroke=palette.WHITE, width=6, rounding=13)
            hud.box(ring, stroke=palette.INK, width=3, rounding=13)
        return hud

    def control(self, id: str | None) -> Control | None:
        return next((control for control in self._controls if control.id == id), None)

    def _pointed(self) -> str | None:
        control = self.control(self.focus) or self._under(self.pointer)
        return control.id if control and not self._dragged else None

    def _under(self, point: Point | None) -> Control | None:
        return next((c for c in self._controls[::-1] if point and c.box.contains(point)), None)

    def update(self, seconds: float) -> None:
        """While only the board moves, the HUD is composed less often than it is drawn."""
        for work in self.background[:]:
            work()
        self._wheel.update(seconds)
        changed = self.screen.update(seconds)
        self.stale |= changed
        self._outdated |= changed
        self._rested += seconds
        if self._outdated and not (changed and self._steady and self._rested < STEADY_HUD_SECONDS):
            self.refresh()

    def move(self, point: Point | None) -> None:
        self.pointer, self.focus = point, None
        if point and self._dragged is self.screen:
            self.screen.on_drag(point)
        self.refresh()

    def press(self, point: Point, *, shift: bool = False) -> None:
        self.shift = shift
        self.move(point)
        self._pressed = self._under(point) if self.hud.controls else None
        if self._pressed is None:
            self._dragged = self.screen
            self.screen.on_press(point)
        self.refresh()

    def release(self, point: Point) -> None:
        self.move(point)
        pressed, dragged, self._pressed, self._dragged = self._pressed, self._dragged, None, None
        if dragged is self.screen:
            dragged.on_release(point)
        elif pressed and self.hud.controls:
            under = self._under(point)
            if under and under.id == pressed.id and under.on_click:
                under.on_click()
        self.refresh()

    def scroll(self, steps: float) -> None:
        """A board zooms by any fraction, but pages turn by whole notches."""
        board = self.screen.board(self.area) if steps % 1 else None
        if not (board and self.pointer and board.camera.box.contains(self.pointer)):
            steps = self._wheel.notches(steps)
        if steps:
            self.screen.on_scroll(steps)
            self.refresh()

    def type(self, text: str) -> None:
        if text := "".join(filter(str.isprintable, text)):
            self.screen.on_text(text)
            self.refresh()

    def paste(self) -> None:
        text = self.clipboard()
        if not self.screen.on_paste(text):
            self.type(" ".join(text[:MOST_PASTED].strip().splitlines()))
        self.refresh()

    def key(self, key: str, shift: bool = False) -> None:
        if key == "f11":
            self.change_settings(full_screen=not self.settings.full_screen)
            return
        if self._outdated:
            self.refresh()
        live = [control for control in self.hud.controls if control.on_click]
        focused = next((control for control in live if control.id == self.focus), None)
        chosen = focused if key in ("enter", "space") else None
        if chosen is None and not self.screen.on_key(key, shift):
            chosen = next((c for c in live if c.key == key or (c.default and key == "enter")), None)
            if chosen is None and live and (key == "tab" or key in ARROWS):
                self.focus = _next_focus(live, focused, key, shift).id
        if chosen and chosen.on_click:
            chosen.on_click()
        self.refresh()


def _next_focus(controls: list[Control], focused: Control | None, key: str, back: bool) -> Control:
    if focused is None:
        return controls[-1 if back else 0]
    if key == "tab":
        return controls[(controls.index(focused) + (-1 if back else 1)) % len(controls)]
    (across, down), (x, y) = ARROWS[key], focused.box.centre

    def effort(control: Control) -> float:
        dx, dy = control.box.centre[0] - x, control.box.centre[1] - y
        ahead, aside = dx * across + dy * down, abs(dx * down + dy * across)
        (_, _, width, height), other = focused.box, control.box
        in_line = (
            aside < (abs(down) * (width + other.width) + abs(across) * (height + other.height)) / 2
        )
        return (
            (ahead + aside / 20 if in_line else FAR + ahead + 3 * aside) if ahead > 1 else math.inf
        )

    nearest = min(controls, key=effort)
    return nearest if effort(nearest) < math.inf else focused
