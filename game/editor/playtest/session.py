"""The Playtest button: it starts the races, follows them, and knows when they are out of date."""

from collections.abc import Callable
from functools import partial

from game.art.canvas import Canvas
from game.authoring.playtest.figures import Figures
from game.editor.draft import Draft
from game.editor.panels.add_on import AddOn
from game.editor.panels.stage import Stage
from game.editor.playtest import racing
from game.editor.playtest.results import Results
from game.engine.faults import ScriptFault
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.formats.problems import BadInput
from game.play.background import Job
from game.ui.app import App
from game.ui.screens.dialogs.reading import Reading
from game.ui.screens.mods.trust import when_trusted
from game.view.hud import Hud
from game.words import tr


class Playtest(AddOn):
    def __init__(self, app: App, stage: Stage, refuse: Callable[[], None]) -> None:
        self.app, self.stage, self.document = app, stage, stage.bench.document
        self.refuse = refuse
        self.job: Job[Figures] | None = None
        self.results: Results | None = None
        self._raced: object = None
        self._compared: Draft | None = None

    def start(self, games: int | None = None) -> None:
        self.stage.let_go()
        draft = self.document.draft
        if draft.playable:
            when_trusted(self.app, draft.playable, partial(self._race, games or racing.GAMES))
        else:
            self.refuse()

    def _race(self, games: int, track: Track) -> None:
        earlier = self.results.figures if self.results and not self.results.is_stale else None
        self.close()
        work = partial(racing.race, self.document.text, self.document.path, games)
        self.job, self._raced, self._compared = (
            Job(work, self.app.loader),
            racing.essence(track),
            None,
        )
        self.results = Results(self.app, self.stage, track, games)
        if earlier and earlier.games < games:  # the same games come first, so they stay in sight
            self.results.take(earlier)
        self.stage.bench.selected = None  # its settings would be in the way of the findings

    def stop(self) -> None:
        """What has been raced so far stays."""
        if self.job:
            self.job.cancel()
        self.job = None
        if self.results and self.results.figures is None:
            self.results = None
        elif self.results:
            self.results.finish()

    def close(self) -> None:
        self.stop()
        self.results = None

    def on_close(self) -> None:
        self.close()

    def step_back(self) -> bool:
        was_open = self.results is not None
        (self.stop if self.job else self.close)()
        return was_open

    def update(self, seconds: float) -> bool:
        if (results := self.results) is None:
            return False
        before = results.figures, results.is_stale, self.job
        self._compare(results)
        if job := self.job:
            self._follow(job, results)
        return before[0] is not results.figures or before[1:] != (results.is_stale, self.job)

    def _compare(self, results: Results) -> None:
        draft = self.document.draft
        if draft.last_checked is not draft:
            results.is_stale = True
        elif draft is not self._compared:
            self._compared, track = draft, draft.playable
            results.is_stale = track is None or racing.essence(track) != self._raced

    def _follow(self, job: Job[Figures], results: Results) -> None:
        figures = job.progress
        if job.done:
            self.job = None
            try:
                figures = job.result()
            except (BadInput, ScriptFault, RuntimeError) as error:
                self.results = None
                said = str(error).splitlines()[:8]
                self.app.push(Reading(self.app, tr("The playtest failed"), said))
                return
        if figures and figures.games > (results.figures.games if results.figures else 0):
            results.take(figures)
        if self.job is None:
            results.finish()

    def overlay(self, canvas: Canvas) -> None:
        if self.results and self.stage.bench.editable:
            self.results.draw_on_board(canvas)

    def draw_over(self, hud: Hud, board: Rect, sidebar: Rect) -> None:
        bench = self.stage.bench
        if self.results is None or not bench.editable:
            return
        self.results.draw_status(hud, board, self.stop if self.job else None, self.start)
        # The settings of what is selected, and any errors, come before the findings.
        if bench.selected is None and not self.document.draft.last_checked.problems.errors:
            self.results.draw_findings(hud, sidebar, self.close, self.start)
