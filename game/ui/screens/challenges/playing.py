"""A match with a goal beside the board, which can be tried again at any moment."""

from collections.abc import Callable
from functools import partial

from game.art import palette
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect
from game.play.challenges.challenge import Challenge
from game.ui.app import App
from game.ui.page import Board
from game.ui.screens.challenges import open_secrets
from game.ui.screens.challenges.goal_panel import draw_goals
from game.ui.screens.challenges.referee import Referee
from game.ui.screens.challenges.targets import mark_targets
from game.ui.screens.challenges.verdict import verdict_of
from game.ui.screens.match import confetti
from game.ui.screens.match.board_screen import GAP, Tool
from game.ui.screens.practice.set_position import PracticeScreen
from game.ui.signs import draw_star, draw_stars, draw_verdict
from game.view.animation import eased
from game.view.hud import Hud
from game.words import tr

MISSES_BEFORE_SHOWING = 3
SECONDS_A_STAR, CHEER_SECONDS = 0.3, 2.2
BUTTONS = 40


class ChallengeScreen(PracticeScreen):
    def __init__(
        self, app: App, id: str, challenge: Challenge, go_on: Callable[[], object] | None = None
    ) -> None:
        """`go_on` opens the next challenge, if there is one."""
        self.id, self.referee, self._go_on = id, Referee(challenge), go_on
        self._since_end: float | None = None
        self._join(app, self.referee)
        self.referee.start_again()  # so that the log has the player's own name

    def restart(self, *, showing: bool = False) -> None:
        while self.app.screen is not self:
            self.app.pop()
        self._since_end = None
        self.referee.start_again(showing=showing)

    @property
    def _show_me(self) -> Callable[[], None] | None:
        earned = (
            self.app.profiles.current.stars.get(self.id, 0) >= self.referee.challenge.most_stars
        )
        offered = earned or self.referee.misses >= MISSES_BEFORE_SHOWING
        return partial(self.restart, showing=True) if offered else None

    @property
    def _stars(self) -> int:
        """Watching the solution earns none."""
        return 0 if self.referee.showing else self.referee.attempt.stars

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if not self.referee.attempt.over:
            return changed
        if self._since_end is None:
            self._conclude()
            return True
        before, self._since_end = self._since_end, self._since_end + seconds
        if before // SECONDS_A_STAR < self._since_end // SECONDS_A_STAR <= self._stars:
            self.app.sound("score", 0.6)
        return changed or (self._stars > 0 and before < confetti.SECONDS)

    def _conclude(self) -> None:
        still = self.app.settings.reduced_motion
        self._since_end = confetti.SECONDS if still else 0
        if self._stars:
            self.referee.is_best = self.app.profiles.record_stars(self.id, self._stars)
            self.app.sound("win", 0.5)
        elif self.referee.attempt.lost:
            self.app.sound("fail", 0.4)

    def tools(self) -> list[Tool]:
        title, about = tr("All challenges (L)"), tr("Go back to the list.")
        pause = [tool for tool in super().tools() if tool.id == "pause"]
        return [Tool("shelf", title, about, "l", partial(self.app.leave, self)), *pause]

    def also_framed(self) -> list[Point]:
        """A puzzle is thought through on the whole board."""
        frame = self.view.frame
        return [(frame.x, frame.y), (frame.right, frame.bottom)]

    def split_off_banner(self, hud: Hud, box: Rect) -> Rect:
        if not self.referee.challenge.file.show:
            return box
        strip, rest = box.split_y(open_secrets.HEIGHT, GAP)
        open_secrets.draw_secrets(hud, self.referee, strip)
        return rest

    def split_off_sidebar(self, hud: Hud, box: Rect) -> Rect:
        panel = draw_goals(hud, self.referee.attempt, box, box.height * 0.52)
        buttons, rest = box.split_y(panel.height, GAP)[1].split_y(BUTTONS, GAP + 3)
        again, show = buttons.split_x(buttons.width * 0.56, 6)
        hud.button("retry", tr("Try again (T)"), again, self.restart, selected=True, size=16)
        hud.box(show, fill=palette.PAPER, rounding=10)
        if hud.button("show-me", tr("Show me"), show, self._show_me, size=16):
            hud.explanation = (
                tr("Show me"),
                tr("After three tries, you can watch a solution. Watching earns no stars."),
            )
        return rest

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        attempt = self.referee.attempt
        if not attempt.over:
            super().draw_tray(hud, box)
            return
        row = Rect.around(box.centre, box.width - 16, min(box.height, 64))
        result, buttons = row.split_x(-400, 12)
        again, on = buttons.inset(0, 5).columns(2, 12)
        if self._stars:
            sign, words = result.split_x(50 * attempt.challenge.most_stars, 14)
            draw_stars(hud, sign, self._stars, attempt.challenge.most_stars)
        else:
            sign, words = result.split_x(50, 14)
            draw_verdict(hud, sign.centre, 23, good=attempt.won)
        hud.text(verdict_of(self.referee), words, 20, bold=True)
        onward = self._go_on or partial(self.app.leave, self)
        label = tr("Next challenge") if self._go_on else tr("All challenges")
        hud.button("again", tr("Try again"), again, self.restart, primary=not self._stars, size=20)
        hud.button("next", label, on, onward, primary=self._stars > 0, key="n", size=20)

    def draw(self, hud: Hud, area: Rect) -> None:
        super().draw(hud, area)
        if self._stars and self._since_end is not None:
            self._cheer(hud, self.camera.box, self._since_end)

    def _cheer(self, hud: Hud, board: Rect, seconds: float) -> None:
        """The stars pop up one by one, and then make way for the board."""
        if self._stars == self.referee.challenge.most_stars:
            confetti.draw_confetti(hud, board.inset(80), seconds - self._stars * SECONDS_A_STAR)
        leaving = eased(min(1, max(0, (CHEER_SECONDS - seconds) * 4)))
        for number, cell in enumerate(board.columns(self._stars, 0, 150), 1):
            age = seconds / SECONDS_A_STAR - number + 1
            size = leaving * (1.25 * eased(max(0, age)) if age < 1 else max(1, 1.75 - age / 2))
            if size > 0.05:
                lift = 26 if self._stars == 3 and number == 2 else 0
                draw_star(hud, (cell.centre[0], cell.centre[1] - lift), 62 * size, lit=True)

    def board(self, area: Rect) -> Board:
        board, marks, pixel = super().board(area), Canvas(), self.view.pixel
        if lines := self.referee.last_try:
            dots = (0.1 * pixel, 8 * pixel)
            marks.lines(lines, stroke=palette.faded(palette.INK, 0.45), width=5 * pixel, dash=dots)
            marks.lines(lines, stroke=palette.WHITE, width=3 * pixel, dash=dots)
        mark_targets(marks, board.over, self.referee.attempt, self.view.pieces, pixel)
        board.under.strokes[:0] = marks.strokes
        return board

    def on_key(self, key: str, shift: bool) -> bool:
        if key == "t":
            self.restart()
            return True
        return super().on_key(key, shift)
