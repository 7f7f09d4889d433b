"""A match with a coach above the board."""

from game.art import palette
from game.engine.geometry import Rect
from game.play.lessons.lesson import Lesson
from game.ui.app import App
from game.ui.screens.match.board_screen import GAP
from game.ui.screens.practice.coach import Coach
from game.ui.screens.practice.set_position import PracticeScreen
from game.view.hud import Hud
from game.words import tr


class LessonScreen(PracticeScreen):
    def __init__(self, app: App, lesson: Lesson) -> None:
        self.coach = Coach(lesson, app.bots)
        self._join(app, self.coach)

    def restart(self) -> None:
        self.app.home(LessonScreen(self.app, self.coach.lesson))

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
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
        words, side = room.split_x(-150, 12)
        count, button = side.split_y(22, 2)
        hud.picture("coach", portrait)
        number = min(coach.number + 1, len(steps))
        progress = tr("Step {number} of {count}", number=number, count=len(steps))
        hud.text(progress, count, 14, palette.SOFT_INK, align="centre")
        last = coach.done or (number == len(steps) and coach.held)
        hud.text(tr("Well done! You are ready to play.") if coach.done else coach.words, words, 20)
        if last:
            hud.button("finish", tr("Finish"), button.inset(0, 3), self.app.home, primary=True)
        elif coach.held:
            hud.button("next", tr("Next"), button.inset(0, 3), self._next, primary=True)
        return rest

    def draw(self, hud: Hud, area: Rect) -> None:
        super().draw(hud, area)
        for control in hud.controls:
            if control.id == self.coach.step.point_at and control.on_click:
                hud.box(control.box.inset(-7), stroke=palette.ACCENT, width=5, rounding=15)
