"""The list of lessons."""

from functools import partial
from pathlib import Path

from game.content.documents import open_document
from game.formats.looks import Look
from game.formats.problems import Problems
from game.play.lessons.lesson import Lesson, read_lesson
from game.ui.app import App
from game.ui.screens.dialogs.picker import Picker, Row, broken_row
from game.ui.screens.practice.lesson import LessonScreen
from game.words import tr

Found = tuple[Path, Lesson | None, Problems]


class Lessons(Picker[Found]):
    def __init__(self, app: App) -> None:
        found: list[Found] = []
        for path in app.loader.library.files("lessons").values():
            tree = open_document(path, "lesson", problems := Problems())
            found.append(
                (path, read_lesson(tree, app.loader, problems) if tree else None, problems)
            )
        found.sort(key=lambda item: (0, item[1].file.order) if item[1] else (1, 0))
        super().__init__(app, tr("Learn by playing"), found)

    def row(self, item: Found, number: int) -> Row:
        path, lesson, problems = item
        if lesson is None:
            return broken_row(self.app, path, problems, number)
        racers = list(lesson.scenario.track.racers.values())
        racer = racers[number % len(racers)]
        start = (f"lesson-{path.stem}", tr("Start"), partial(self._start, lesson))
        portrait = Look(image=racer.portrait, colour=racer.colour)
        return Row(portrait, lesson.file.name, lesson.file.description, [start])

    def _start(self, lesson: Lesson) -> None:
        self.app.home(LessonScreen(self.app, lesson))
