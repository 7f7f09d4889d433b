"""The background: choosing it, moving and scaling it with handles, and fading it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.art import palette
from game.art.canvas import Canvas
from game.editor.drawing import marks
from game.editor.looks.background import (
    Placing,
    area_of,
    changes_to,
    fitted,
    path_in,
    placing_of,
    proportions_of,
)
from game.editor.looks.importing import BACKGROUND_SIDE, Importer
from game.editor.looks.page import BUTTON, LooksPage, Row, headed, tile
from game.editor.panels.paging import Pager
from game.editor.panels.toolbox import Toolbox
from game.editor.sharing.references import picture_id
from game.editor.text.changes import Put, Remove
from game.editor.tools.picking import Select
from game.editor.tools.tool import Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect
from game.formats.problems import Place
from game.ui.app import App
from game.view.hud import Hud
from game.words import tr

GROWTH, TRACING_OPACITY, PREVIEW = 1.05, 0.7, 132
# A picture that is this near the board's shape fills it. Any other is shown whole.
ALIKE = 1.2
Choice = tuple[str, str, Callable[[], object], bool]


def _set(bench: Workbench, **values: Any) -> None:
    bench.change(changes_to(path_in(bench.things.draft), values, bench.things.draft), None)


class MoveBackground(Tool):
    free = True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, "background", tr("Move and scale"))
        self._from: Point | None = None
        self._fixed: Point | None = None
        """While a handle is held, the one across from it."""

    def hint(self) -> str:
        return tr("Drag the picture to move it, or a handle to scale it.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        if background := self.bench.things.layout.dressing.background:
            canvas.picture(background.image, box)

    @property
    def placing(self) -> Placing | None:
        return placing_of(self.bench.things.layout, self.bench.document.loader.library)

    def handles(self, placing: Placing) -> list[Point]:
        """At its corners, or as near to them as the board reaches."""
        room = self.bench.things.layout.bounds.inset(self.bench.reach)
        return [
            (min(max(x, room.x), room.right), min(max(y, room.y), room.bottom))
            for x, y in placing.corners()
        ]

    def turn_labels(self) -> tuple[str, str]:
        return tr("Smaller"), tr("Larger")

    def turn(self, steps: int) -> None:
        if placing := self.placing:
            self._write(placing.scaled(GROWTH**steps, placing.middle))

    def press(self, point: Point) -> bool:
        if (placing := self.placing) is None:
            return False
        handles = self.handles(placing)
        near = [n for n, at in enumerate(handles) if math.dist(at, point) < 1.6 * self.bench.reach]
        self._from, self._fixed = point, handles[near[0] - 2] if near else None
        return True

    def _dragged(self, point: Point) -> Placing | None:
        placing, start, fixed = self.placing, self._from, self._fixed
        if placing is None or start is None:
            return placing
        if fixed and (span := math.dist(fixed, start)) > self.bench.reach:
            return placing.scaled(math.dist(fixed, point) / span, fixed)
        x, y = (own + to - by for own, to, by in zip(placing.middle, point, start, strict=True))
        return replace(placing, middle=(x, y))

    def release(self, point: Point) -> None:
        placing = self._dragged(point)
        self.cancel()
        if placing and placing != self.placing:
            self._write(placing)

    def _write(self, placing: Placing) -> None:
        _set(self.bench, **placing.written(self.bench.things.layout))

    def cancel(self) -> bool:
        start, self._from = self._from, None
        return start is not None

    def draw_handles(self, canvas: Canvas, point: Point | None) -> None:
        background, pixel = self.bench.things.layout.dressing.background, self.bench.pixel
        placing = self._dragged(point) if point else self.placing
        if placing is None or background is None:
            return
        if self._from:
            canvas.picture(background.image, placing.box, placing.angle, 0.6, stretch=True)
        corners = placing.corners()
        marks.edged(canvas, [*corners, corners[0]], palette.GOLD, 2, pixel)
        for handle in self.handles(placing):
            box = Rect.around(handle, 16 * pixel, 16 * pixel)
            canvas.box(
                box, fill=palette.GOLD, stroke=palette.INK, width=2 * pixel, rounding=3 * pixel
            )


class BackgroundPage(LooksPage):
    id = "background"

    def __init__(self, app: App, toolbox: Toolbox, pager: Pager, importer: Importer) -> None:
        super().__init__(app, toolbox, pager, tr("Picture"))
        self.importer, self.mover = importer, MoveBackground(self.bench)

    def tools(self) -> list[Tool]:
        return [self.mover] if self.layout.dressing.background else []

    def on_turned_to(self) -> None:
        """Or a drag on the picture would still be the work of a tool that is out of sight."""
        if self.layout.dressing.background and self.bench.editable:
            self.toolbox.stage.choose(self.mover)

    def take(self, path: Path, *, trace: bool = False) -> None:
        def use(written: str) -> None:
            document, area = self.bench.document, area_of(self.layout)
            library = document.loader.library
            size = proportions_of(picture_id(written, Place(str(document.path)), library), library)
            fill = 1 / ALIKE < size[0] / size[1] * area.height / area.width < ALIKE
            value: dict[str, Any] = {"image": written}
            value["size"] = fitted(size, area, 0, fill=fill and not trace)
            value |= {"opacity": TRACING_OPACITY, "trace": True} if trace else {}
            self.toolbox.choose(self.mover)
            self.bench.change([Put(self.path_of("background"), value)], None)

        self.importer.bring(path, BACKGROUND_SIDE, use)

    def rows(self) -> list[Row]:
        background = self.layout.dressing.background
        about = tr("Choose an SVG, PNG, JPEG or WebP, or drop one on the window.")
        label = tr("Another picture…") if background else tr("Choose a picture…")
        take = partial(self.take, trace=bool(background and background.trace))
        choose = self.button(
            "tool-choose-background", label, partial(self.importer.choose, take), about
        )
        if background is None:
            return [choose, (_draw_invitation, 150)]
        faded = min(background.opacity, TRACING_OPACITY)
        use: list[Choice] = [
            (
                "keep",
                tr("Keep it"),
                partial(_set, self.bench, trace=False, opacity=1),
                not background.trace,
            ),
            (
                "trace",
                tr("Only trace it"),
                # Faded, or it would go on hiding the board that is played on.
                partial(_set, self.bench, trace=True, opacity=faded),
                background.trace,
            ),
        ]
        fits: list[Choice] = [
            ("whole", tr("Whole"), partial(self._fit, background.angle, fill=False), False),
            ("fill", tr("Fill"), partial(self._fit, background.angle, fill=True), False),
            (
                "turn",
                tr("Turn"),
                partial(self._fit, (background.angle - 90) % 360, fill=False),
                False,
            ),
        ]
        strengths: list[Choice] = [
            (
                f"opacity-{n}",
                f"{n}%",
                partial(_set, self.bench, opacity=n / 100),
                n == round(background.opacity * 100),
            )
            for n in (25, 50, 70, 85, 100)
        ]
        gone = tr("The picture's file stays beside the track.")
        return [
            (self._draw_preview, PREVIEW + 6),
            *headed(tr("In play"), [(partial(self._draw_choices, use), BUTTON)]),
            *headed(tr("Strength"), [(partial(self._draw_choices, strengths), BUTTON)]),
            *headed(tr("Fit to the board"), [(partial(self._draw_choices, fits), BUTTON + 12)]),
            choose,
            self.button("tool-remove-background", tr("Remove it"), self._remove, gone),
        ]

    def _draw_preview(self, hud: Hud, row: Rect) -> None:
        card, mover = row.split_y(PREVIEW)[0], self.mover
        chosen = self.toolbox.stage.tool is mover
        choose = self.if_editable(partial(self.toolbox.choose, mover))
        if tile(hud, f"tool-{mover.id}", card, choose, chosen):
            hud.explanation = (mover.title, mover.hint())
        picture, name = card.inset(6).split_y(-18, 2)
        mover.draw_icon(hud, picture)
        hud.text(mover.title, name, 14, bold=chosen, align="centre")

    def _draw_choices(self, choices: list[Choice], hud: Hud, row: Rect) -> None:
        cells = row.split_y(BUTTON - 7)[0].columns(len(choices), 4)
        for (id, label, act, chosen), cell in zip(choices, cells, strict=True):
            act_now = self.if_editable(act)
            hud.button(f"tool-background-{id}", label, cell, act_now, selected=chosen, size=13)

    def _fit(self, angle: float, *, fill: bool) -> None:
        background = self.layout.dressing.background
        assert background is not None
        shape = proportions_of(background.image, self.bench.document.loader.library)
        size = fitted(shape, area_of(self.layout), angle, fill=fill)
        _set(self.bench, size=size, angle=angle, scale=1, offset=[0, 0])

    def _remove(self) -> None:
        self.toolbox.choose(Select(self.bench))
        self.bench.change([Remove(path_in(self.bench.things.draft))], None)


def _draw_invitation(hud: Hud, box: Rect) -> None:
    words = tr(
        "A drawing, or a photo of a real board, can lie under the course. Keep it as the board, "
        "or only trace it."
    )
    hud.text(words, box.inset(6, 8), 15, palette.SOFT_INK, top=True)
