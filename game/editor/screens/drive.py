"""A test drive: a match on the open track, which starts again whenever its files change."""

from dataclasses import replace
from functools import partial

from game.art import palette
from game.art.boards import backdrop
from game.art.canvas import Canvas
from game.editor.drawing import x_ray
from game.editor.panels.problem_list import draw_breakage
from game.editor.screens.filing import Filing
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.play.seats import HUMAN, seat_players, usual_players
from game.ui.app import App
from game.ui.page import Board
from game.ui.screens.dialogs.questions import AskChoice, Choice
from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.mods.trust import when_trusted
from game.view.hud import Hud
from game.words import listed, tr, tr_count

BAR = 40


def start_drive(app: App, filing: Filing, *, watch: bool) -> None:
    if track := filing.document.draft.playable:
        when_trusted(app, track, lambda trusted: app.push(Drive(app, filing, trusted, watch=watch)))


def _numbered(track: Track) -> Canvas:
    return x_ray.with_coordinates(track.derived(backdrop), track.layout)


class Drive(MatchScreen):
    is_for_real = False

    def __init__(self, app: App, filing: Filing, track: Track, *, watch: bool) -> None:
        players = ["normal" if watch and p == HUMAN else p for p in usual_players(track)]
        super().__init__(app, track, seat_players(track, players))
        self.filing, self.tested, self.watching = filing, track, watch
        self.x_ray = False
        self._seen = filing.document.draft.playable

    def restart(self, *, watch: bool | None = None) -> None:
        def replace_with(track: Track) -> None:
            fresh = Drive(self.app, self.filing, track, watch=watching)
            fresh.x_ray = self.x_ray
            self.app.leave(self)
            self.app.push(fresh)

        watching = self.watching if watch is None else watch
        self._seen = self.filing.document.draft.playable
        when_trusted(self.app, self._seen or self.tested, replace_with)

    def update(self, seconds: float) -> bool:
        changed = self.filing.watch(seconds)
        if self.app.screen is not self:
            return True
        if self.filing.document.draft.playable not in (None, self._seen):
            self.restart()
            return True
        return super().update(seconds) or changed

    def _ask(self, title: str, words: str, stay: Choice) -> None:
        back = ("editor", tr("Back to the editor"), self.app.pop)
        again = ("restart", tr("Start again"), self.restart)
        self.app.push(AskChoice(self.app, title, words, back, again, stay, default="editor"))

    def _pause(self) -> None:
        self._ask(tr("Paused"), tr("A test drive is not saved."), ("resume", tr("Play on"), None))

    def _show_results(self) -> None:
        winners = self.view.match.state.winners
        names = listed((self.view.name(seat) for seat in winners), tr("and"))
        stay = ("board", tr("See the board"), None)
        title = tr_count("{names} wins!", "{names} win!", len(winners), names=names)
        self._ask(title, tr("That is the end of the test drive."), stay)

    def draw(self, hud: Hud, area: Rect) -> None:
        bar, rest = area.split_y(BAR)
        super().draw(hud, rest)
        hud.box(bar, fill=palette.DEEP_FELT)
        title, rest = bar.inset(10, 5).moved(0, -1).split_x(130)
        words, buttons = rest.split_x(-620, 10)
        hud.text(tr("Test drive"), title, 20, palette.GOLD, bold=True)
        hud.text(
            tr("Save the file in a text editor, and it starts again."), words, 14, palette.PAPER
        )
        buttons, back = buttons.split_x(-220, 12)
        bots, again, see = buttons.columns(3, 6)
        swap = partial(self.restart, watch=not self.watching)
        hud.button("watch", tr("Watch bots"), bots, swap, selected=self.watching, size=15)
        hud.button("again", tr("Start again"), again, self.restart, size=15)
        flip = partial(setattr, self, "x_ray", not self.x_ray)
        hud.button("x-ray", tr("X-ray"), see, flip, selected=self.x_ray, key="f3", size=15)
        hud.button("editor", tr("Back to the editor (F5)"), back, self.app.pop, key="f5", size=15)
        document = self.filing.document
        if document.fault or document.draft.problems.errors:
            draw_breakage(hud, document, self.camera.box)

    def board(self, area: Rect) -> Board:
        board = super().board(area)
        if not self.x_ray:
            return board
        scene, pieces = self.view.match.state.scene, board.pieces
        standing = ((n, pieces[n.name]) for n in scene if n.name in pieces and n.at is not None)
        x_ray.draw_shapes(board.over, self.tested.layout, standing, 1 / self.camera.scale)
        return replace(board, backdrop=self.tested.derived(_numbered))
