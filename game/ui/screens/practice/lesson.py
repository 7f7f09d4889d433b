"""A match with a coach above the board."""

from functools import partial

from game.art import palette
from game.engine.geometry import Rect
from game.play.lessons.lesson import Lesson, track_after
from game.play.lessons.rehearsal import RIVAL_LEVEL
from game.play.seats import HUMAN, usual_players
from game.ui.app import App
from game.ui.screens.match.board_screen import GAP
from game.ui.screens.practice.coach import Coach
from game.ui.screens.practice.set_position import PracticeScreen
from game.ui.screens.setup.quick import play_now, usual_seats
from game.view.hud import Hud
from game.words import tr


class LessonScreen(PracticeScreen):
    def __init__(self, app: App, id: str, lesson: Lesson) -> None:
        self.id, self.coach, self._recorded = id, Coach(lesson, app.bots), False
        self._join(app, self.coach)

    def restart(self) -> None:
        self.app.leave(self)
        self.app.push(LessonScreen(self.app, self.id, self.coach.lesson))

    def _play_now(self) -> None:
        """Against easy bots. If no track of this game can be played, the menu shows."""
        self.app.home()
        if track := track_after(self.coach.lesson, self.app.loader):
            players = [HUMAN] + [RIVAL_LEVEL] * (len(usual_players(track)) - 1)
            play_now(self.app, track, seats=usual_seats(self.app, track, players))

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.coach.at_end and not self._recorded:
            self._recorded = True
            self.app.profiles.record_lesson(self.id)
        self.view.aiming_aid |= self.coach.retried
        return changed

    def _next(self) -> None:
        self.coach.advance()
        self.app.sound("pickup", 0.4)

    def split_off_banner(self, hud: Hud, box: Rect) -> Rect:
        coach, steps = self.coach, self.coach.lesson.file.steps
        banner, rest = box.split_y(84, GAP)
        hud.panel(banner, "#fff1b8", palette.GOLD)
        portrait, room = banner.inset(10, 6).split_x(72, 12)
        words, side = room.split_x(-330 if coach.at_end else -150, 12)
        count, button = side.split_y(22, 2)
        hud.picture("coach", portrait)
        number = min(coach.number + 1, len(steps))
        progress = tr("Step {number} of {count}", number=number, count=len(steps))
        hud.text(progress, count, 14, palette.SOFT_INK, align="centre")
        hud.text(tr("Well done! You are ready to play.") if coach.done else coach.words, words, 20)
        if coach.at_end:
            more, play = button.inset(0, 3).columns(2, 8)
            hud.button("finish", tr("More lessons"), more, partial(self.app.leave, self))
            hud.button("play-now", tr("Play it now"), play, self._play_now, primary=True)
        elif coach.held:
            hud.button("next", tr("Next"), button.inset(0, 3), self._next, primary=True)
        return rest

    def draw(self, hud: Hud, area: Rect) -> None:
        super().draw(hud, area)
        for control in hud.controls:
            if control.id == self.coach.step.point_at and control.on_click:
                hud.box(control.box.inset(-7), stroke=palette.ACCENT, width=5, rounding=15)
