"""What the window asks of macOS itself, since pyglet does not pass it on."""

from contextlib import suppress
from importlib import import_module
from typing import Any

_KEY_DOWN, _KEY_UP = 10, 11


def _bridge() -> Any:
    return import_module("pyglet.libs.darwin.cocoapy")


def _application() -> Any:
    return _bridge().ObjCClass("NSApplication").sharedApplication()


def key_code() -> int | None:
    """Of the key whose event is being handled."""
    event = _application().currentEvent()
    return event.keyCode() if event and event.type() in (_KEY_DOWN, _KEY_UP) else None


def quit_by_closing() -> None:
    """pyglet's Quit ends the process at once. Make it close the window, which may ask first."""
    selector = _bridge().get_selector
    with suppress(AttributeError):  # a program that embeds Python may have another menu, or none
        menu = _application().mainMenu().itemAtIndex_(0).submenu()
        for item in map(menu.itemAtIndex_, range(menu.numberOfItems())):
            if _bridge().cfstring_to_string(item.keyEquivalent()) == "q":
                item.setAction_(selector("performClose:"))
