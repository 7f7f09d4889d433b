"""Python attached to a token, a track or a game. It hears signals, and changes the match."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, ClassVar, NamedTuple, TypeVar

from pydantic import ConfigDict, PrivateAttr

from game.engine.faults import ScriptFault
from game.engine.rules.events import Announced, Signal
from game.engine.rules.match import Match
from game.engine.rules.questions import Question, pose_question
from game.engine.scene.nodes import Node, Scene
from game.engine.scripts.calls import call, place_of_method
from game.engine.scripts.holders import holder_from, holders_of
from game.formats.model import Model, folded
from game.formats.problems import Place

F = TypeVar("F", bound=Callable[..., Any])
MOST_OPTIONS = 12
# Each call may end, and still keep the rules going round, as by skipping every turn.
MOST_IN_AN_ACTION = 20_000


class Script(Model):
    """Subclass it once in a file. Its fields are its properties.

    YAML sets them, under `properties`, and the script may change them: they are its state, which
    is saved, undone and seen by bots. Nothing else lasts from one call to the next.
    """

    model_config = ConfigDict(frozen=False, coerce_numbers_to_str=True)
    _game: ClassVar[str | None] = None
    """The id of the one game that it is for."""
    _match: Any = PrivateAttr()
    _holder: Any = PrivateAttr()

    @property
    def match(self) -> Match[Any]:
        return self._match  # type: ignore[no-any-return]

    @property
    def scene(self) -> Scene:
        return self._match.state.scene  # type: ignore[no-any-return]

    @property
    def node(self) -> Node:
        """The token that it is attached to. Any other script has none."""
        return self._holder.node  # type: ignore[no-any-return]

    def ready(self) -> None:
        """Called once, before the match begins, unless its token is added later."""

    def say(self, text: str) -> None:
        """Tell the players something, in the log and over the token."""
        node = self._holder.node
        self._match.emit(Announced(text, node and node.at))

    def ask(
        self, seat: int, text: str, options: Mapping[str, str], then: Callable[[int, str], None]
    ) -> None:
        """Have a seat choose. `options` gives each answer the words for its button.

        It returns at once. `then`, a method of this script, later gets the seat and the answer.
        """
        name = getattr(then, "__name__", "")
        if getattr(self, name, None) != then:
            raise TypeError("the answer goes to a method of the script, such as self.answered")
        if not isinstance(seat, int) or seat not in self._match.seats:
            raise ValueError(f"there is no seat {seat!r}")
        if not isinstance(options, Mapping) or not 1 <= len(options) <= MOST_OPTIONS:
            raise ValueError(f'give 1 to {MOST_OPTIONS} options, as in {{"stop": "Stop here"}}')
        if not all(isinstance(key, str) and key and key == folded(key) for key in options):
            raise ValueError('each answer must be text in lower case, such as "stop"')
        return_to = {"method": name, **self._holder.address(self)}
        pose_question(
            self._match, Question(seat, text, dict(options)), self._holder.script, return_to
        )

    @classmethod
    def _connect(cls, script: str, match: Match[Any]) -> None:
        for connection in connections(cls):
            match.signals.connect(connection.signal, partial(_hear, script, cls, connection))

    @classmethod
    def _make_ready(cls, script: str, match: Match[Any]) -> None:
        for holder in holders_of(script, match):
            call(cls, match, holder, cls.ready)

    @classmethod
    def _take_answer(
        cls, script: str, match: Match[Any], return_to: dict[str, Any], seat: int, answer: str
    ) -> None:
        # A reloaded script may have lost the method, and a save may name anything at all.
        method = _methods(cls).get(return_to["method"])
        if method and (holder := holder_from(script, match, return_to)):
            call(cls, match, holder, method, seat, answer)


def on(signal: str | type[Signal], *, anywhere: bool = False) -> Callable[[F], F]:
    """Call this method with each event of this type, given by its name or its class.

    Of events that name a `node`, a token hears only its own, unless `anywhere` is true.
    """
    if isinstance(signal, type) and issubclass(signal, Signal):
        signal = signal.type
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
        return place_of_method(self.method)


def _methods(kind: type[Script]) -> dict[str, Any]:
    own = [base for base in kind.__mro__[::-1] if base not in Script.__mro__]
    members = {name: member for base in own for name, member in vars(base).items()}
    return {name: member for name, member in members.items() if hasattr(member, "__code__")}


@cache
def connections(kind: type[Script]) -> list[Connection]:
    return [
        Connection(signal, anywhere, method)
        for method in _methods(kind).values()
        for signal, anywhere in getattr(method, "signals", ())
    ]


def _hear(script: str, kind: Any, link: Connection, match: Match[Any], event: Signal) -> None:
    match._signals_heard += 1
    if match._signals_heard > MOST_IN_AN_ACTION:
        cause = f"EndlessLoop: scripts heard {MOST_IN_AN_ACTION:,} signals with no seat to decide"
        raise ScriptFault(link.place, cause, script)
    source = None if link.anywhere else getattr(event, "node", None)
    heard_by = set(match.state.scene.lineage(source))
    for holder in holders_of(script, match):
        if "_cancelled" in getattr(event, "__dict__", ()):
            return
        if holder.node is None or source is None or holder.node.name in heard_by:
            call(kind, match, holder, link.method, event)
