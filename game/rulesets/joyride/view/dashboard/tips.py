"""Explains the parts of the tray and of the seats' cards."""

from collections.abc import Callable

from game.api import Hud, Rect


def explained(
    hud: Hud,
    id: str,
    box: Rect,
    tip: tuple[str, str],
    on_click: Callable[[], object] | None = None,
    key: str | None = None,
) -> bool:
    """A control with a title and a sentence. True while it is pointed at."""
    pointed = hud.control(id, box, on_click, key=key)
    if pointed:
        hud.explanation = tip
    return pointed
