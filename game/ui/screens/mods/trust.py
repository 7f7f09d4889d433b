"""Asks before anybody else's Python may run."""

from collections.abc import Callable, Sequence

from game.art import palette
from game.content.library import Library
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.mods.folder import Python
from game.mods.loading import with_mods
from game.mods.records import set_trust
from game.player.languages import language_of
from game.ui.app import App
from game.ui.screens.dialogs.reading import Reading
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import listed, speaking, tr


class AskTrust(Dialog):
    """What is trusted is the code as it stood when the question was put."""

    def __init__(self, app: App, source: str, python: Python, then: Callable[[], object]) -> None:
        super().__init__(app)
        self.source, self.python, self.then = source, python, then
        loader = with_mods(app.loader)
        mod = loader.mods.get(source)
        self.name = mod.file.name if mod else listed(python.files)
        self.changed = loader.code.was_trusted(source)
        self._own_words = language_of(Library(app.loader.library.roots), app.settings.language)

    def _trust(self) -> None:
        set_trust(self.source, self.python.fingerprint)
        self.app.use(with_mods(self.app.loader).reloaded())
        self.app.pop()
        self.then()

    def draw(self, hud: Hud, area: Rect) -> None:
        # A mod can add to a language, and must not get to reword this question or its answers.
        with speaking(self._own_words):
            self._draw(hud, area)

    def _draw(self, hud: Hud, area: Rect) -> None:
        body, buttons = self.frame(hud, area, 820, 500, tr("Trust this code?")).split_y(-52, 18)
        opening, rest = body.split_y(56, 10)
        if self.changed:
            said = tr("The Python code in {name} has changed since you trusted it.", name=self.name)
        else:
            said = tr("{name} holds Python code, which has not been run.", name=self.name)
        hud.text(said, opening, 21, bold=True, align="centre")
        warning, where = rest.split_y(160, 14)
        hud.box(warning, fill="#fdf0c4", stroke=palette.GOLD, width=2, rounding=12)
        icon, words = warning.inset(20, 12).split_x(72, 18)
        hud.picture("icons/warning", icon)
        danger = tr(
            "Trusted code is not sandboxed. It can do all that you can on this computer, such as "
            "read, change and delete your files. Trust it only if you trust whoever made it. "
            "If you are a child, ask a grown-up first."
        )
        hud.text(danger, words, 19)
        folder, files = where.inset(8, 0).rows(2)
        hud.text(tr("Folder: {path}", path=self.python.folder), folder, 16, palette.SOFT_INK)
        hud.text(tr("Files: {names}", names=listed(self.python.files)), files, 16, palette.SOFT_INK)
        yes, no = buttons.columns(2, 14, 260)
        # Enter and Escape both decline, so that nobody trusts code by habit.
        hud.button("not-now", tr("Not now"), no, self.app.pop, primary=True, key="escape")
        hud.button("trust", tr("Trust and run it"), yes, self._trust)


def ask_trust(app: App, sources: Sequence[str], then: Callable[[], object]) -> None:
    """Ask about each of these that is not trusted, and go on only if all of them then are."""
    loader = with_mods(app.loader)
    if loader is not app.loader:
        app.use(loader)
    for source in sources:
        mod = loader.mods.get(source)
        python = mod.python if mod else loader.code.python(source)
        if python is None:
            _say_missing(app, [source])
            return
        if not loader.code.trusts(source, python):
            app.push(AskTrust(app, source, python, lambda: ask_trust(app, sources, then)))
            return
    then()


def when_trusted(app: App, track: Track, then: Callable[[Track], object]) -> None:
    """Go on with the track, its scripts attached: at once, or after asking, or not at all."""

    def go_on() -> None:
        trusted = app.loader.rescripted(track)
        if trusted.waiting:
            _say_missing(app, trusted.waiting)
        else:
            then(trusted)

    if track.waiting:
        ask_trust(app, track.sources, go_on)
    else:
        then(track)


def _say_missing(app: App, sources: Sequence[str]) -> None:
    said = tr("This needs {code}, which is missing, switched off or broken.", code=listed(sources))
    app.push(Reading(app, tr("Some code is missing"), [said]))
