"""Connects handlers to the events that nodes emit."""

from collections.abc import Callable
from typing import Any, Protocol

from game.engine.rules.before import Before
from game.engine.rules.events import Event

# Given the match and the event.
Handler = Callable[[Any, Any], None]
LONGEST_CHAIN = 500


class Emitter(Protocol):
    """A match, as its signals see it."""

    _chain: list[Event] | None

    @property
    def state(self) -> Any: ...


class Signals:
    """Handlers get the match as an argument and keep their state in its scene.

    So one set of connections serves every copy of a match, a bot's trials included.
    """

    def __init__(self) -> None:
        self.handlers: dict[str, list[tuple[str | None, Handler]]] = {}

    def connect(self, event_type: str, handler: Handler, node: str | None = None) -> None:
        """Hear every event of this type, or only those from `node` and the nodes below it."""
        self.handlers.setdefault(event_type, []).append((node, handler))

    def emit(self, match: Emitter, event: Event) -> None:
        """An event that a handler causes is heard after that handler has finished."""
        if match._chain is not None:
            if len(match._chain) >= LONGEST_CHAIN:
                raise RecursionError(f"signals set each other off {LONGEST_CHAIN} times in a row")
            match._chain.append(event)
            return
        match._chain = [event]
        try:
            for link in match._chain:
                source = getattr(link, "node", None)
                for node, handler in self.handlers[link.type]:
                    if node is None or node in match.state.scene.lineage(source):
                        handler(match, link)
        finally:
            match._chain = None

    def propose(self, match: Emitter, before: Before) -> None:
        """Heard at once, even within another handler, since the rules wait for the result."""
        source = getattr(before, "node", None)
        for node, handler in self.handlers.get(before.type, ()):
            if node is None or node in match.state.scene.lineage(source):
                handler(match, before)
