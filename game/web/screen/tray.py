"""A view's tray as the page shows it: a drawing, with a real button over each control."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from game.art.canvas import Text
from game.engine.geometry import Rect
from game.view.hud import Control, Hud
from game.view.match_view import MatchView
from game.web.screen.frames import rounded
from game.web.screen.wrapping import FINGER, MARGIN, Part, Wrapped, height_wanted, wrap
from game.words import translated

WINDOW_WIDTH, PADDING = 960, 24
WIDTHS = (WINDOW_WIDTH, 1040, 1120, 800, 640, 540, 440)
MOST_LAYOUTS = 8


class Tray:
    """For one view, in one width."""

    def __init__(self, view: MatchView[Any], room: int, touch: bool) -> None:
        self._view, self._room = view, room
        self._natural = Rect(0, 0, room, view.tray_height - PADDING)
        whole = [Part(-MARGIN, room + MARGIN, 1, -MARGIN, MARGIN)]
        self._fixed = room >= WINDOW_WIDTH * 0.9 and not touch
        self._layout = Wrapped(self._natural, whole, self._natural.height + 2 * MARGIN)
        self._known: dict[bool, list[Wrapped]] = {False: [], True: []}
        self._drawn_for: object = None

    def draw(self, pointed: str | None) -> tuple[Hud, dict[str, Any]]:
        hud = self._drawn(self._layout.drawn_in, pointed)
        if not self._fixed:
            hud = self._arranged(hud, pointed)
        layout, labels = self._layout, self._labels(hud, pointed)
        buttons = [
            {"id": control.id, "label": label, "box": rounded(box), "live": bool(control.on_click)}
            for control, label in zip(hud.controls, labels, strict=True)
            if (box := self._button_box(control))
        ]
        size = {"parts": [rounded(part, 3) for part in layout.parts], "height": layout.height}
        return hud, {"buttons": buttons, "tray": size}

    def _drawn(self, box: Rect, pointed: str | None) -> Hud:
        self._view.draw_tray(hud := Hud(pointed), box)
        return hud

    def _arranged(self, hud: Hud, pointed: str | None) -> Hud:
        """Parts move only when they must."""
        acting = self._view.acting is not None
        known = self._known[acting]
        if self._layout in known:
            controls = [(control.id, bool(control.on_click)) for control in hud.controls]
            unchanged, self._drawn_for = self._drawn_for == controls, controls
            if (unchanged and pointed) or self._layout.suits(hud):
                return hud
        drawings = {self._layout.drawn_in: hud}
        for layout in known:
            if layout.drawn_in not in drawings:
                drawings[layout.drawn_in] = self._drawn(layout.drawn_in, pointed)
            if layout.suits(drawings[layout.drawn_in]):
                self._layout = layout
                return drawings[layout.drawn_in]
        self._layout, hud = self._best(pointed)
        self._known[acting] = [self._layout, *known][:MOST_LAYOUTS]
        return hud

    def _best(self, pointed: str | None) -> tuple[Wrapped, Hud]:
        box = self._natural._replace(width=WINDOW_WIDTH)
        if (taller := height_wanted(self._drawn(box, pointed))) > 1.3:
            box = box._replace(height=box.height * min(2, taller))
        tried = []
        for width in WIDTHS:
            drawn_in = box._replace(width=width)
            hud = self._drawn(drawn_in, pointed)
            layout = wrap(hud, drawn_in, self._room)
            # Other things being equal, a view looks best as it does in the window.
            tried.append((layout.cost + abs(width - WINDOW_WIDTH) / 40, layout, hud))
        _, layout, hud = min(tried, key=lambda attempt: attempt[0])
        return layout, hud

    def _button_box(self, control: Control) -> Rect | None:
        part = next((part for part in self._layout.parts if part.holds(control.box)), None)
        if part is None:
            return None
        box, least = part.placed(control.box), FINGER * bool(control.on_click and not self._fixed)
        return Rect.around(box.centre, max(least, box.width), max(least, box.height))

    def _labels(self, hud: Hud, pointed: str | None) -> list[str]:
        """The title of a control's explanation, and the words on it."""
        asking = _PointingAtAll(pointed)
        if hud.controls:
            self._view.draw_tray(asking, self._layout.drawn_in)
        texts = [stroke for stroke in hud.strokes if isinstance(stroke, Text) and stroke.text]
        labels = []
        for control in hud.controls:
            title = asking.titles().get(control.id, "")
            on_it = (text.text for text in texts if control.box.contains(text.box.centre))
            shown = [word for word in on_it if not title or (len(word) > 1 and word not in title)]
            labels.append(" ".join([title, *shown]).strip() or control.id.replace("-", " "))
        live = [index for index, control in enumerate(hud.controls) if control.on_click]
        alike, seen = Counter(labels[index] for index in live), Counter[str]()
        for index in live:
            seen[label := labels[index]] += 1
            labels[index] = f"{label} {seen[label]}" if alike[label] > 1 else label
        return labels


class _PointingAtAll(Hud):
    """Learns every control's explanation in one drawing."""

    def __init__(self, pointed: str | None) -> None:
        super().__init__(pointed)
        self._titles: dict[str, str] = {}

    def control(
        self,
        id: str,
        box: Rect,
        on_click: Callable[[], object] | None = None,
        *,
        key: str | None = None,
        default: bool = False,
    ) -> bool:
        self.titles()
        super().control(id, box, on_click, key=key, default=default)
        return True

    def titles(self) -> dict[str, str]:
        if self.explanation and self.controls:
            self._titles[self.controls[-1].id] = translated(self.explanation[0])
        self.explanation = None
        return self._titles
