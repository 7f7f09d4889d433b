"""The list of lessons, with a tick on those that the current player has finished."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.art import palette
from game.content.documents import open_document
from game.engine.geometry import Rect
from game.formats.kinds.looks import Look
from game.formats.problems import Problems
from game.play.lessons.lesson import Lesson, read_lesson
from game.ui.app import App
from game.ui.screens.dialogs.reading import problems_page
from game.ui.screens.mods.trust import ask_trust
from game.ui.screens.practice.lesson import LessonScreen
from game.ui.screens.screen import Dialog
from game.ui.signs import draw_verdict
from game.view.hud import Hud
from game.words import tr

COLUMNS, ROWS = 2, 6
PAGE = COLUMNS * ROWS


class Found(NamedTuple):
    id: str
    path: Path
    lesson: Lesson | None
    problems: Problems


class Lessons(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self._read()

    def _read(self) -> None:
        loader, found = self.app.loader, []
        for id, path in loader.library.files("lessons").items():
            tree = open_document(path, "lesson", problems := Problems())
            lesson = read_lesson(tree, loader, problems) if tree else None
            found.append(Found(id, path, lesson, problems))
        self.items = sorted(
            found, key=lambda it: (0, it.lesson.file.order) if it.lesson else (1, 0)
        )

    def _open(self, item: Found) -> None:
        app, lesson = self.app, item.lesson
        waiting = lesson.scenario.track.waiting if lesson else app.loader.awaits_trust(item.path)
        if waiting:
            ask_trust(app, list(waiting), self._read)
        elif lesson:
            app.push(LessonScreen(app, item.id, lesson))
        else:
            app.push(problems_page(app, item.path.name, item.problems))

    def on_scroll(self, steps: float) -> None:
        last = max(0, len(self.items) - 1) // PAGE
        self.page = min(max(0, self.page + (1 if steps < 0 else -1)), last)

    def draw(self, hud: Hud, area: Rect) -> None:
        body = self.frame(hud, area, 1140, 680, tr("Learn by playing"))
        table, footer = body.split_y(-48, 14)
        cells = [cell for column in table.columns(COLUMNS, 14) for cell in column.rows(ROWS, 8)]
        first, finished = self.page * PAGE, self.app.profiles.current.lessons
        for number, (item, cell) in enumerate(zip(self.items[first:], cells, strict=False), first):
            self._draw_card(hud, item, number, cell, item.id in finished)
        rest, close = footer.split_x(-170, 14)
        count, pages = rest.split_x(-130, 14)
        done = sum(item.id in finished for item in self.items)
        tally = tr("Finished: {done} of {count}", done=done, count=len(self.items))
        hud.text(tally, count, 18, palette.SOFT_INK)
        if len(self.items) > PAGE:
            back, on = pages.columns(2, 8)
            earlier = partial(self.on_scroll, 1) if self.page else None
            later = partial(self.on_scroll, -1) if first + PAGE < len(self.items) else None
            hud.button("pageup", "◄", back, earlier, key="pageup")
            hud.button("pagedown", "►", on, later, key="pagedown")
        hud.button("close", tr("Close"), close, self.app.pop, key="escape")

    def _draw_card(self, hud: Hud, item: Found, number: int, box: Rect, finished: bool) -> None:
        pointed = hud.control(f"lesson-{item.id}", box, partial(self._open, item))
        fill = "#fbe0d8" if item.lesson is None else "#e9f5e1" if finished else palette.WHITE
        edge = palette.GOLD if pointed else palette.EDGE
        hud.box(box, fill=fill, stroke=edge, width=4 if pointed else 1.5, rounding=12)
        picture, rest = box.inset(10, 6).split_x(64, 12)
        words, sign = rest.split_x(-40, 8)
        title, detail = words.split_y(28)
        if item.lesson is None:
            hud.picture("icons/warning", picture.inset(10))
            hud.text(item.path.name, title, 20, bold=True)
            hud.text(item.problems.errors[0].message, detail, 15, palette.BAD, top=True)
            return
        file, racers = item.lesson.file, list(item.lesson.scenario.track.racers.values())
        racer = racers[number % len(racers)]
        hud.picture(Look(image=file.image or racer.portrait, colour=racer.colour), picture)
        hud.text(file.name, title, 20, bold=True)
        hud.text(file.description, detail, 15, palette.SOFT_INK, top=True)
        if finished:
            draw_verdict(hud, sign.centre, 17, good=True)
        else:
            hud.circle(sign.centre, 17, fill=palette.GOLD)
            hud.picture(
                Look(image="icons/play", colour=palette.INK), Rect.around(sign.centre, 18, 18)
            )
