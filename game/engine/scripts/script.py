"""Python attached to a token or a track. It hears signals, and changes the scene."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from pydantic import ConfigDict, PrivateAttr

from game.engine.copying import copy_plain
from game.engine.faults import FAILURES, ScriptFault, cause_of, place_of
from game.engine.rules.chance import ForcedDieError
from game.engine.rules.events import Announced, Event
from game.engine.rules.match import Match
from game.engine.scene.nodes import Node, Scene
from game.formats.model import Model
from game.formats.problems import Place

F = TypeVar("F", bound=Callable[..., Any])
# The key, in the `props` of a node or of the scene, of the properties that a script has changed.
CHANGED = "script"


class Script(Model):
    """Subclass it once in a file. Its fields are its properties.

    YAML sets them, under `properties`, and the script may change them: they are its state, which
    is saved, undone and seen by bots. Nothing else lasts from one call to the next.
    """

    model_config = ConfigDict(frozen=False, coerce_numbers_to_str=True)
    _match: Any = PrivateAttr()
    _node: Any = PrivateAttr()

    @property
    def match(self) -> Match[Any]:
        return self._match  # type: ignore[no-any-return]

    @property
    def scene(self) -> Scene:
        return self._match.state.scene  # type: ignore[no-any-return]

    @property
    def node(self) -> Node:
        """The token that it is attached to. A track's script has none."""
        return self._node  # type: ignore[no-any-return]

    def ready(self) -> None:
        """Called once, before the match begins, for the track and the tokens placed on it."""

    def say(self, text: str) -> None:
        """Tell the players something, in the log and over the token."""
        self._match.emit(Announced(text, self._node and self._node.at))

    @classmethod
    def _connect(cls, script: str, match: Match[Any]) -> None:
        for connection in connections(cls):
            match.signals.connect(connection.signal, partial(_hear, script, cls, connection))

    @classmethod
    def _make_ready(cls, script: str, match: Match[Any]) -> None:
        for node in _holders(script, match):
            _call(script, cls, match, node, cls.ready)


def on(signal: str, *, anywhere: bool = False) -> Callable[[F], F]:
    """Call this method with each event of this type.

    Of events that name a `node`, a token hears only its own, unless `anywhere` is true.
    """
    if not isinstance(signal, str):
        raise TypeError('name the signal, as in @on("car_moved")')

    def connect(method: F) -> F:
        vars(method).setdefault("signals", []).append((signal, anywhere))
        return method

    return connect


class Connection(NamedTuple):
    signal: str
    anywhere: bool
    method: Callable[..., Any]

    @property
    def place(self) -> Place:
        return _place_of_method(self.method)


@cache
def connections(kind: type[Script]) -> list[Connection]:
    members = {name: member for base in kind.__mro__[::-1] for name, member in vars(base).items()}
    methods = [member for member in members.values() if hasattr(member, "__code__")]
    return [
        Connection(signal, anywhere, method)
        for method in methods
        for signal, anywhere in getattr(method, "signals", ())
    ]


def _holders(script: str, match: Match[Any]) -> Iterator[Node | None]:
    """The nodes that have this script, and None if the track has it."""
    if match.track.file.script == script:
        yield None
    for node in [node for node in match.state.scene if node.template.script == script]:
        if node.name in match.state.scene:
            yield node


def _hear(script: str, kind: Any, link: Connection, match: Match[Any], event: Event) -> None:
    source = None if link.anywhere else getattr(event, "node", None)
    heard_by = set(match.state.scene.lineage(source))
    for node in _holders(script, match):
        if node is None or source is None or node.name in heard_by:
            _call(script, kind, match, node, link.method, event)


def _call(
    script: str,
    kind: type[Script],
    match: Match[Any],
    node: Node | None,
    method: Callable[..., Any],
    *event: Event,
) -> None:
    props = node.props if node else match.state.scene.props
    written = node.template.properties if node else match.track.file.properties
    # A script that was reloaded may have lost some of its properties.
    known = kind.file_keys()
    values = {k: v for k, v in {**written, **props.get(CHANGED, {})}.items() if k in known}
    try:
        instance = kind.model_validate(copy_plain(values))
        instance._match, instance._node = match, node
        before = instance.model_dump(mode="json")
        method(instance, *event)
        after = instance.model_dump(mode="json", warnings=False)
        if changed := {key: value for key, value in after.items() if value != before[key]}:
            kind.model_validate(after)
            props[CHANGED] = {**props.get(CHANGED, {}), **changed}
    except ForcedDieError:
        raise
    except FAILURES as error:
        place = place_of(error) or _place_of_method(method)
        raise ScriptFault(place, cause_of(error), script) from error


def _place_of_method(method: Callable[..., Any]) -> Place:
    return Place(method.__code__.co_filename, method.__code__.co_firstlineno)
