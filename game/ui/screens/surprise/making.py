"""A track that is being generated in the background, and the panel that waits for it."""

import math
from collections.abc import Callable

from game.art import palette
from game.art.canvas import plain_look
from game.art.still import still
from game.content.loader import Loader
from game.engine.geometry import Point, Rect
from game.engine.rules.track import Track
from game.formats.problems import BadInput
from game.play.background import Job, Report
from game.ui.app import App
from game.ui.wording import track_facts
from game.view.hud import Hud
from game.words import tr

# The share of the way to the true progress that the car covers in a second.
CATCHING_UP = 4
ROAD, BENDS = 34, 2.5


class Making:
    """`work` gives a track's text, and `read` the track of that text."""

    def __init__(
        self, app: App, work: Callable[[Loader, Report], str], read: Callable[[str], Track | None]
    ) -> None:
        self.app, self._work, self._read = app, work, read
        self.text = self.fault = ""
        self.track: Track | None = None
        self._job: Job[str] | None = None
        self._shown = 0.0

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self) -> None:
        self.cancel()
        self.track, self.fault, self._shown = None, "", 0
        self._job = Job(self._work, self.app.loader)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def update(self, seconds: float) -> bool:
        if (job := self._job) is None:
            return False
        if job.done:
            self._job = None
            self._finish(job)
            return True
        gap = (job.progress or 0) - self._shown
        self._shown += (
            gap if self.app.settings.reduced_motion else gap * min(1, CATCHING_UP * seconds)
        )
        return gap > 0.002

    def _finish(self, job: Job[str]) -> None:
        try:
            self.text = job.result()
        except BadInput as error:
            self.fault = str(error).removeprefix("error: ")
            return
        self.track = self._read(self.text)
        if self.track is None:
            self.fault = tr("The files that it was made from have changed.")

    def draw(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        box = box.inset(20, 14)
        if self.track:
            _draw_track(hud, self.track, box)
        elif self.busy:
            self._draw_progress(hud, box)
        else:
            title, cause = Rect.around(box.centre, box.width - 60, 190).split_y(50, 6)
            words = tr("No track came of that") if self.fault else tr("Cancelled")
            hud.text(words, title, 28, bold=True, align="centre")
            sentence = self.fault[:1].upper() + self.fault[1:]
            hud.text(sentence, cause, 18, palette.SOFT_INK, align="centre", top=True)

    def _draw_progress(self, hud: Hud, box: Rect) -> None:
        title, rest = Rect.around(box.centre, box.width - 90, 300).split_y(44, 24)
        land, words = rest.split_y(-60, 24)
        hud.text(tr("Designing a track…"), title, 30, bold=True, align="centre")
        road = [_on_road(land, step / 60) for step in range(61)]
        built = [*road[: math.ceil(self._shown * 60) + 1][:-1], _on_road(land, self._shown)]
        hud.line(road, stroke=palette.EDGE, width=ROAD + 8)
        hud.line(road, stroke=palette.CARD, width=ROAD)
        hud.line(built, stroke=palette.SOFT_INK, width=ROAD + 8)
        hud.line(built, stroke=palette.GOLD, width=ROAD)
        hud.picture("trophy", Rect.around(road[-1], 64, 64).moved(0, -14))
        (x, y), (ahead_x, ahead_y) = built[-1], _on_road(land, self._shown + 0.01)
        car = plain_look(image="grand-prix/car", colour=palette.ACCENT)
        heading = math.degrees(math.atan2(y - ahead_y, ahead_x - x))
        hud.picture(car, Rect.around((x, y), 66, 40), heading)
        said = tr("Bots race each design, and the best is kept. {percent}%", percent=self._percent)
        hud.text(said, words, 18, palette.SOFT_INK, align="centre", top=True)

    @property
    def _percent(self) -> int:
        return round(100 * self._shown)


def _on_road(land: Rect, share: float) -> Point:
    swing = (land.height - ROAD) / 2 * 0.6
    return land.x + share * land.width, land.centre[1] + swing * math.sin(share * BENDS * math.tau)


def _draw_track(hud: Hud, track: Track, box: Rect) -> None:
    name, rest = box.split_y(38)
    facts, rest = rest.split_y(22, 8)
    picture, description = rest.split_y(-44, 6)
    hud.text(track.name, name, 30, bold=True)
    summary = track_facts(track.ruleset.name, track.players, track.file.difficulty)
    hud.text(summary, facts, 16, palette.SOFT_INK)
    hud.inset(track.derived(still), track.layout.bounds, picture, 10)
    hud.text(track.file.description or track.game.description, description, 16)
