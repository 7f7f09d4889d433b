"""A labelled control for any value that a model describes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.art import palette
from game.editor.fields import Field
from game.editor.text.changes import Steps
from game.editor.workbench import TURN, Workbench
from game.engine.geometry import Rect
from game.formats.model import folded
from game.formats.problems import BadInput
from game.ui.app import App
from game.ui.screens.dialogs.colour_picker import draw_swatch, pick_colour, read_colour
from game.ui.screens.dialogs.questions import LONGEST_LINE, AskText
from game.view.hud import Hud
from game.words import Verbatim, tr

LABEL_SHARE = 0.43


@dataclass(frozen=True)
class Setting:
    id: str
    field: Field
    value: Any
    """As it is written, or else its default."""
    put: Callable[[Any], None]
    """None removes it."""
    path: Steps = ()
    """Where the file has it, if a problem can point there."""


def draw_setting(app: App, bench: Workbench, hud: Hud, setting: Setting, box: Rect) -> None:
    field, id = setting.field, f"set-{setting.id}"
    label, room = box.inset(0, 3).split_x(box.width * LABEL_SHARE, 4)
    hud.text(tr(field.title), label.inset(0, -3), 14, bold=True)
    ask = partial(_ask, app, bench, setting)
    if field.choices and not field.many:
        _draw_choice(hud, id, setting, room)
    elif field.is_colour and not field.many:
        colour = read_colour(setting.value)
        pick = partial(pick_colour, app, tr(field.title), colour, setting.put)
        draw_swatch(hud, id, colour, room, pick)
    elif field.kind == "number" and not field.many:
        less, rest = room.split_x(28, 3)
        number, more = rest.split_x(-28, 3)
        hud.button(f"{id}-less", "−", less, _stepper(setting, -1), size=16)
        _draw_text(hud, id, spelt(setting.value), number, ask)
        hud.button(f"{id}-more", "+", more, _stepper(setting, 1), size=16)
    else:
        _draw_text(hud, id, spelt(setting.value), room, ask)
    if field.about and hud.pointed in (id, f"{id}-less", f"{id}-more"):
        hud.explanation = (tr(field.title), tr(field.about))


def spelt(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(f"[{spelt(v)}]" if isinstance(v, list) else spelt(v) for v in value)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else " ".join(str(value).split())


def _draw_choice(hud: Hud, id: str, setting: Setting, box: Rect) -> None:
    """Each click gives the next choice."""
    labels, values = list(setting.field.choices), list(setting.field.choices.values())
    now = next((i for i, value in enumerate(values) if folded(value) == folded(setting.value)), -1)
    label = tr(labels[now]) if now >= 0 else spelt(setting.value) or "–"
    choose = partial(setting.put, values[(now + 1) % len(values)])
    hud.button(id, label, box, choose, selected=setting.value is True, size=14)


def _draw_text(hud: Hud, id: str, text: str, box: Rect, ask: Callable[[], None]) -> None:
    edge = palette.INK if hud.control(id, box, ask) else palette.EDGE
    hud.box(box, fill=palette.WHITE, stroke=edge, width=1.5, rounding=7)
    shown = text if len(text) < 20 else f"{text[:18].rstrip()}…"
    hud.text(Verbatim(shown or "–"), box.inset(5, 3), 14, align="centre")


def _stepper(setting: Setting, way: int) -> Callable[[], None] | None:
    field, now = setting.field, setting.value
    if not isinstance(now, int | float):
        return partial(setting.put, field.first_value())
    span = field.most - field.least
    step = 1 if field.whole else 0.05 if span <= 2 else 10 if span > 1000 else 0.5
    step = field.step or (TURN if field.key in ("angle", "facing") else step)
    value = min(max(round(now + way * step, 3), field.least), field.most)
    return None if value == now else partial(setting.put, value)


def _ask(app: App, bench: Workbench, setting: Setting) -> None:
    field = setting.field

    def put(text: str) -> None:
        if not text and field.required:
            raise BadInput(tr("This cannot be left empty."))
        value: Any = text or None
        if text and (field.many or field.kind != "text"):
            several = field.many or field.kind == "pair" or isinstance(setting.value, list)
            value = bench.typed(
                text, bracketed=several or (field.kind == "position" and "," in text)
            )
            if field.kind == "number" and not field.many:
                _check_number(field, value)
        setting.put(value)

    about = tr(field.about) if field.about else ""
    if field.many or field.kind == "pair":
        about = f"{about} {tr('Put commas between them.')}"
    text = spelt(setting.value)
    app.push(AskText(app, tr(field.title), put, text=text, about=about, longest=LONGEST_LINE))


def _check_number(field: Field, value: Any) -> None:
    if type(value) is not int and (field.whole or type(value) is not float):
        whole = tr("Type a whole number, such as 3.")
        raise BadInput(whole if field.whole else tr("Type a number, such as 1.5."))
    if not field.least <= value <= field.most:
        least, most = spelt(field.least), spelt(field.most)
        raise BadInput(tr("Type a number from {least} to {most}.", least=least, most=most))
