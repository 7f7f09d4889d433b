"""Shows a playtest: a map and pins on the board, its progress above, and its findings beside."""

from collections.abc import Callable
from functools import partial

from game.art import palette
from game.art.canvas import Canvas
from game.art.raster.lettering import LINE_HEIGHT, wrapped
from game.authoring.playtest.figures import Figures
from game.authoring.playtest.findings import Finding, findings_of
from game.authoring.playtest.heat import HEAT
from game.editor.panels.paging import Pager
from game.editor.panels.stage import Stage
from game.editor.playtest import overlay
from game.engine.geometry import Point, Rect
from game.engine.rules.track import Track
from game.ui.app import App
from game.view.hud import Hud
from game.words import tr, tr_count

TEXT, FADED, MOST_PINS = 14, 0.4, 30
# Four times the games halve the doubt.
MORE, MOST_GAMES = 4, 1600
COLOURS = {"problem": palette.BAD, "note": palette.GOLD, "good": palette.GOOD}
Act = Callable[[], object]


class Results:
    def __init__(self, app: App, stage: Stage, track: Track, games: int) -> None:
        self.app, self.stage, self.track, self.games = app, stage, track, games
        self.figures: Figures | None = None
        self.findings: list[Finding] = []
        self.is_stale = self.is_finished = False
        self.map = "routes"
        self._heat: tuple[bytes, Rect] | None = None
        self._pager = Pager("findings")
        self._visited: tuple[int, int] = (0, 0)

    def take(self, figures: Figures) -> None:
        """Fairness is judged at the end: a look after every game would find luck to be a fault."""
        found = findings_of(figures, self.track)
        self.figures = figures
        self.findings = [each for each in found if each.topic not in ("fairness", "racers")]
        self._heat = overlay.heat_picture(figures.routes, self.track.layout)

    def finish(self) -> None:
        self.is_finished = True
        self.findings = findings_of(self.figures, self.track) if self.figures else []

    def _points(self, finding: Finding) -> list[Point]:
        layout = self.stage.bench.things.layout
        return [layout.point(at) for at in finding.places[:MOST_PINS] if not layout.off_board(at)]

    def draw_on_board(self, canvas: Canvas) -> None:
        if (figures := self.figures) is None:
            return
        bench, strength = self.stage.bench, FADED if self.is_stale else 1
        layout = bench.things.layout
        if type(layout) is not type(self.track.layout):
            return
        if self.map != "routes":
            overlay.draw_mishaps(canvas, getattr(figures, self.map).places, layout, strength)
        elif self._heat:
            # The name differs with the picture, or the window would not see that it has changed.
            look = self.app.painter.adopt(f"heat/{id(self)}/{figures.games}", self._heat[0])
            canvas.picture(look, self._heat[1], opacity=strength, stretch=True)
        else:
            overlay.draw_heat(canvas, figures.routes, layout, strength)
        if self.map == "routes":  # tokens stand on the heat, and not under it
            for piece in (p for t in bench.things.all if t.field.is_token for p in t.drawn):
                if piece.look.layer >= 0:
                    piece.paint(canvas)
        for number, finding in enumerate(self.findings, 1):
            for point in self._points(finding):
                overlay.draw_pin(canvas, point, number, COLOURS[finding.level], bench.pixel)

    def draw_status(self, hud: Hud, board: Rect, stop: Act | None, again: Act) -> None:
        """Only while the bots race, or once the track has changed."""
        if not (stop or self.is_stale):
            return
        box = Rect.around((board.centre[0], board.y + 21), min(600, board.width), 42)
        hud.control("playtest-status", box)
        hud.panel(box, palette.PAPER, palette.GOLD if self.is_stale else None)
        words, button = box.inset(12, 6).split_x(-140, 10)
        button = button.moved(0, -1)
        if self.is_stale:
            icon, words = words.split_x(26, 8)
            hud.picture("icons/warning", icon)
            hud.text(tr("Out of date: the track has changed since."), words, 16, bold=True)
            hud.button("playtest-again", tr("Race again"), button, again, size=15)
            return
        done = self.figures.games if self.figures else 0
        words, bar = words.split_x(250, 8)
        said = tr("Bots are racing: {done} of {games}", done=done, games=self.games)
        hud.text(said, words, 16, bold=True)
        hud.box(bar := bar.inset(0, 9), fill=palette.EDGE, rounding=6)
        filled = bar._replace(width=max(bar.height, bar.width * done / self.games))
        hud.box(filled, fill=palette.GOOD, rounding=6)
        hud.button("playtest-stop", tr("Stop"), button, stop, size=15)

    def draw_findings(self, hud: Hud, box: Rect, close: Act, race: Callable[[int], object]) -> None:
        if (figures := self.figures) is None:
            return
        hud.controls[:] = [each for each in hud.controls if not box.contains(each.box.centre)]
        hud.control("playtest-panel", box)
        hud.panel(box)
        head, body = box.inset(12, 10).split_y(30, 2)
        title, done = head.split_x(-84, 6)
        hud.text(tr("Playtest"), title, 20, bold=True)
        hud.button("playtest-close", tr("Close"), done, close, size=14)
        facts, body = body.split_y(22, 4)
        games = tr_count("{count} game", "{count} games", figures.games)
        said = tr("{games} with {bots} bots", games=games, bots=len(figures.players))
        hud.text(said, facts, 14, palette.SOFT_INK)
        games_next = self.games * (MORE if figures.games == self.games else 1)
        if self.is_finished and not self.is_stale and games_next <= MOST_GAMES:
            button, body = body.split_y(28, 10)
            label = tr("Race {games} games", games=games_next)
            hud.button("playtest-more", label, button, partial(race, games_next), size=14)
        maps, body = body.split_y(28, 8)
        key, body = body.split_y(18, 8)
        self._draw_maps(hud, figures, maps, key)
        size = TEXT * hud.text_size
        rows = [
            (
                number,
                26 + len(wrapped(finding.text, body.width - 14, size)) * size * LINE_HEIGHT + 12,
            )
            for number, finding in enumerate(self.findings, 1)
        ]
        for number, row in self._pager.lay_out(hud, body, rows):
            self._draw_finding(hud, number, row.inset(0, 2))

    def _draw_maps(self, hud: Hud, figures: Figures, box: Rect, key: Rect) -> None:
        maps = {"routes": tr("Routes"), "crashes": tr("Crashes"), "damage": tr("Damage")}
        for (id, label), cell in zip(maps.items(), box.columns(len(maps), 5), strict=True):
            has_any = id == "routes" or getattr(figures, id).places
            show = partial(setattr, self, "map", id) if has_any else None
            hud.button(f"playtest-{id}", label, cell, show, selected=id == self.map, size=14)
        if self.map != "routes":
            hud.text(tr("The larger, the more often."), key, 13, palette.SOFT_INK, align="centre")
            return
        seldom, ramp, often = key.columns(3, 6)
        hud.text(tr("seldom"), seldom, 13, palette.SOFT_INK, align="right")
        for colour, cell in zip(HEAT, ramp.inset(0, 3).columns(len(HEAT)), strict=True):
            hud.box(cell, fill=colour)
        hud.text(tr("often"), often, 13, palette.SOFT_INK)

    def _draw_finding(self, hud: Hud, number: int, box: Rect) -> None:
        finding = self.findings[number - 1]
        visit = partial(self._visit, number) if self._points(finding) else None
        pointed = hud.control(f"finding-{number}", box, visit) and visit
        hud.box(
            box, fill=palette.WHITE, stroke=palette.INK if pointed else palette.EDGE, rounding=8
        )
        head, words = box.inset(7, 4).split_y(22)
        badge, level = head.split_x(20, 6)
        overlay.draw_number(hud, badge.centre, number, COLOURS[finding.level], 9)
        levels = {"problem": tr("Problem"), "note": tr("Worth a look"), "good": tr("Good")}
        hud.text(levels[finding.level], level, 14, bold=True)
        ink = palette.SOFT_INK if self.is_stale else palette.INK
        hud.text(finding.text, words, TEXT, ink, top=True)

    def _visit(self, number: int) -> None:
        """Each click goes on to the finding's next place."""
        points, (last, index) = self._points(self.findings[number - 1]), self._visited
        self._visited = number, (index + 1) % len(points) if last == number else 0
        self.stage.show(points[self._visited[1]])
