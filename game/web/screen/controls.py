"""Hands a guest's presses, drags and keys to their view, as the window does a player's."""

from game.art import palette
from game.web.bots import explained, on_answer
from game.web.screen.messages import Input
from game.web.screen.screen import Screen
from game.words import speaking


def take_input(screen: Screen, seat: int, given: Input) -> None:
    client = screen.client
    if client.host is not screen.party.host:
        return
    with speaking(screen.language):
        try:
            if given.do == "skip":
                client.skip()
            elif given.do in ("agree", "refuse"):
                client.host.answer_undo([seat], agreed=given.do == "agree")
            elif given.do == "undo":
                client.host.ask_undo([seat])
            elif given.turn == screen.turn and client.view.acting is not None:
                _decide(screen, given)
        except Exception as error:
            client.view.notice = (explained(error), palette.BAD)


def _decide(screen: Screen, given: Input) -> None:
    client, view = screen.client, screen.client.view
    dragging = screen.drag == (given.name, True)
    match given.do:
        case "control":
            _press(screen, [control.id == given.name for control in screen.tray.controls])
        case "key":
            _key(screen, given.name, given.shift)
        case "press":
            screen.drag = (given.name, bool(view.on_press(given.at)))
        case "drag" if dragging:
            view.on_drag(given.at)
        case "release" | "click" if dragging:
            screen.drag = None
            view.on_release(given.at)
        case "click":
            view.on_click(given.at)
        case "cancel" if dragging:
            screen.drag = None
            view.on_key("escape", False)
        case "scroll":
            view.on_scroll(given.steps)
        case "follow-hint" if view.hint:
            client.submit(view.hint)
        case "hint":
            client.ask_for_hint()
            if hint := client.awaited_hint:
                on_answer(hint, screen.stir)


def _key(screen: Screen, key: str, shift: bool) -> None:
    if not screen.client.view.on_key(key, shift):
        controls = screen.tray.controls
        _press(screen, [c.key == key or (c.default and key == "enter") for c in controls])


def _press(screen: Screen, meant: list[bool]) -> None:
    for control, is_meant in zip(screen.tray.controls, meant, strict=True):
        if is_meant and control.on_click:
            control.on_click()
            return
