"""Lets a match's scripts hear a flick while it runs."""

from collections.abc import Callable
from typing import Any

from game.api import Event, Match, Node, Scene
from game.api.table import AreaEntered, AreaLeft, BodyHit

SIGNALS = (BodyHit.type, AreaEntered.type, AreaLeft.type)


class Listening:
    """What the scripts emit meanwhile is held back, as the flick itself must be told first."""

    def __init__(self, match: Match[Any]) -> None:
        self.match = match
        self.held: list[Event] = []
        self.rigs: Any = None

    @property
    def scene(self) -> Scene:
        return self.match.state.scene  # type: ignore[no-any-return]

    def hear(self, signal: Event, rigs: Any) -> None:
        match: Any = self.match
        if signal.type in match.signals.handlers:
            self.rigs, match._listening = rigs, self
            try:
                match.signals.emit(match, signal)
            finally:
                match._listening = None


def is_listening(match: Match[Any]) -> bool:
    handlers = match.signals.handlers
    return bool(handlers) and any(signal in handlers for signal in SIGNALS)


def on_trial(match: Match[Any], more: tuple[Node, ...]) -> Callable[[], Listening]:
    """For flicks that are only tried: each is heard by a copy of the match, with `more` nodes."""

    def listener() -> Listening:
        twin = match.copy()
        for node in more:
            twin.state.scene.add(node.copy())
        return Listening(twin)

    return listener
