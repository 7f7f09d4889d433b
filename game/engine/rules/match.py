"""The protocol between a game's rules and whoever plays: a person, a bot or a scenario."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeVar

from game.engine.copying import copy_plain
from game.engine.faults import FAILURES, fault_of
from game.engine.rules.actions import Action
from game.engine.rules.before import Before
from game.engine.rules.chance import Chance
from game.engine.rules.events import Event, LineCrossed, MatchWon, NodeMoved
from game.engine.rules.help import Help
from game.engine.rules.mishaps import seats_by_mishap
from game.engine.rules.questions import OPEN, Question, able_to_ask, open_question
from game.engine.rules.signals import Signals
from game.engine.rules.track import Track
from game.engine.scene.course import CoursePart
from game.engine.scene.nodes import Position, Scene
from game.formats.problems import BadInput
from game.words import tr


class IllegalAction(BadInput):
    """An action was refused. The message is the reason, fit to show to a player."""


@dataclass(kw_only=True)
class State:
    """All that changes in a match, as plain data that survives a trip through JSON.

    A choice in the middle of a move is kept here too, as a stack of pending steps.
    """

    scene: Scene
    chance: Chance
    racers: list[str]
    round: int = 1
    winners: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Start:
    """How a match is to be prepared."""

    racers: Sequence[str]
    seed: int = 0
    setup: Any = None
    """The ruleset's `setup` model, from a scenario."""
    dice: Sequence[Any] = ()
    draw_lots: bool = True
    """False in a scenario, where seat 0 starts."""
    order: Sequence[int] = ()
    """The seats from first to last, in place of lots: a cup or a rematch rotates the start."""
    help: Sequence[Help] = ()
    """For each seat, or empty."""

    def seat_order(self, chance: Chance) -> list[int]:
        """The seats from first to last, for a game in which they take turns."""
        order = list(self.order or range(len(self.racers)))
        if self.draw_lots and not self.order:
            chance.shuffle(order)
        return order

    def basics(self, track: Track) -> dict[str, Any]:
        """The fields of `State`, to pass on to a subclass of it."""
        chance = Chance(self.seed, list(self.dice))
        return {"scene": track.scene(), "chance": chance, "racers": list(self.racers)}


S = TypeVar("S", bound=State)


class Match(ABC, Generic[S]):
    """A state machine with no window. A ruleset fills in the abstract methods.

    A subclass may hold what it derives from the track, but all that changes belongs in `state`.
    """

    records_each_event: ClassVar[bool] = False
    """Whether the state is recorded at each event, for a view's `match` to follow."""
    before_signals: ClassVar[Sequence[type[Before]]] = ()
    """All that its rules `propose`."""
    _on_event: Callable[[], None] | None = None
    _signals_heard = 0
    _answers_itself: Callable[[Any], str] | None = None

    def __init__(self, track: Track, state: S, *, recording: bool = False) -> None:
        self.track = track
        self.state = state
        track._adopt(state.scene)
        self.recording = recording
        """Whether events should carry what only an animation needs, such as a flick's paths."""
        self.signals = Signals()
        self._events: list[Event] = []
        self._chain: list[Event] | None = None
        if track.scripts or OPEN in state.scene.props:
            self.__class__ = able_to_ask(type(self))
        for script, kind in track.scripts.items():
            if kind:
                kind._connect(script, self)

    @classmethod
    def start(
        cls, track: Track, start: Start, *, recording: bool = False
    ) -> tuple[Self, list[Event]]:
        """A match, run on to its first decision, and what happened on the way."""
        match = cls._just_prepared(track, start, recording)
        return match, match._run_opening()

    @classmethod
    def _just_prepared(cls, track: Track, start: Start, recording: bool) -> Self:
        try:
            match = cls(track, cls.prepare(track, start), recording=recording)
            if any(start.help):
                match.give_help(start.help)
            return match
        except FAILURES as error:
            _blame_mod(error)
            raise

    def _run_opening(self) -> list[Event]:
        try:
            for script, kind in self.track.scripts.items():
                if kind:
                    kind._make_ready(script, self)
            self.begin()
        except FAILURES as error:
            _blame_mod(error)
            raise
        return self._events

    @classmethod
    @abstractmethod
    def prepare(cls, track: Track, start: Start) -> S:
        """The state before anything has happened."""

    def give_help(self, help: Sequence[Help]) -> None:
        """Keep in the state any seat's help that changes the rules. It comes before `begin`."""

    def begin(self) -> None:
        """Do whatever comes before the first decision."""

    @abstractmethod
    def deciding(self) -> Sequence[int]:
        """The seats that may act now: several for a simultaneous choice, none after the end."""

    @abstractmethod
    def legal_actions(self, seat: int) -> Sequence[Action]:
        """What a deciding seat may do; never empty. Of a continuous action, legal examples."""

    @abstractmethod
    def apply(self, seat: int, action: Action) -> None:
        """Carry out a legal action, and run on until someone must decide."""

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """The public state of play as JSON, for a scenario's `expect`."""

    @abstractmethod
    def progress(self, seat: int) -> float:
        """How well a seat is doing. More is better."""

    def refusal(self, seat: int, action: Action) -> str | None:
        """Why a deciding seat may not do this, or None if it may. Must change nothing."""
        return None if action in self.legal_actions(seat) else tr("That is not possible now.")

    def random_action(self, seat: int, chance: Chance) -> Action:
        """Any legal action, chosen with nothing that the seat cannot see."""
        return chance.choice(self.legal_actions(seat))

    def hide_from(self, seat: int) -> None:
        """Wipe what the seat may not know. Called on a copy, which must stay playable."""

    def conceal_from(self, seat: int | None) -> None:
        """Like `hide_from`, for a copy that is shown to a seat, or with None to a spectator.

        Override it if a view must still see that a secret is there, such as a face-down card.
        """
        for each in self.seats if seat is None else [seat]:
            self.hide_from(each)

    def starting_order(self) -> Sequence[int]:
        """The seats from first to last, asked of a match just begun."""
        return self.seats

    def statistics(self, events: Sequence[Event]) -> Mapping[str, Sequence[int]]:
        """For the results, from all the events: up to four titles, with a number for each seat.

        By default, the crashes and the damage, by each event's `mishap` and `footprint`.
        """
        seats = seats_by_mishap(events)
        titled = {tr("Crashes"): seats["crash"], tr("Damage"): seats["damage"]}
        return {title: list(map(hit.count, self.seats)) for title, hit in titled.items() if hit}

    def move_node(self, name: str, at: Position) -> bool:
        """Move something at a script's wish, if the rules let it stand there. True if it moved."""
        node = self.state.scene[name]
        if self.track.layout.off_board(at):
            return False
        start, node.at = node.at, tuple(at) if isinstance(at, list) else at
        self.emit(NodeMoved(name, start, node.at))
        return True

    def face(self) -> Any:
        """What its game's scripts may read and do, as `game.api` types it."""
        raise TypeError(f"{self.track.ruleset.name} has no face for scripts")

    def carry_on(self) -> None:
        """The last open question has its answer. Rules that stopped for it go on from here."""

    def outlook(self, seat: int) -> float:
        """How good the state is for a seat, for a bot that answers a question."""
        rivals = [self.progress(other) for other in self.seats if other != seat]
        won = (seat in self.state.winners) * 2 - 1 if self.finished else 0
        return won * 1e9 + self.progress(seat) - sum(rivals) / max(1, len(rivals))

    @property
    def question(self) -> Question | None:
        """A script's, which must be answered before anything else is decided."""
        return open_question(self)

    @property
    def seats(self) -> range:
        return range(len(self.state.racers))

    @property
    def finished(self) -> bool:
        return bool(self.state.winners)

    def act(self, seat: int, action: Action) -> list[Event]:
        """Take an action and return what came of it. A refused one changes nothing."""
        if self.state.winners:
            raise IllegalAction(tr("The match is over."))
        if seat not in self.deciding():
            raise IllegalAction(tr("Seat {seat} has nothing to decide now.", seat=seat))
        if reason := self.refusal(seat, action):
            raise IllegalAction(reason)
        if self.track.waiting:
            self.track.require_trust()
        self._events = []
        try:
            self.apply(seat, action)
        except FAILURES as error:
            _blame_mod(error)
            raise
        return self._events

    def emit(self, event: Event) -> None:
        self._events.append(event)
        if self._on_event:
            self._on_event()
        if event.type in self.signals.handlers:
            self.signals.emit(self, event)

    def propose(self, before: Before) -> bool:
        """Let scripts alter what is about to happen. False if one has cancelled it."""
        self.signals.propose(self, before)
        return not before.cancelled

    def cross(self, line: CoursePart, car: str, seat: int) -> None:
        """Emit `line_crossed`, if this gate has a name or a script."""
        if line.name or line.script:
            self.emit(LineCrossed(self.track.course_node(line), car, seat))

    def declare_winners(self, *seats: int) -> None:
        self.state.winners = list(seats)
        self.emit(MatchWon(seats))

    def standings(self) -> list[int]:
        """Seats from first to last."""
        return sorted(self.seats, key=lambda s: (s not in self.state.winners, -self.progress(s)))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.state = copy_plain(self.state)
        twin._events, twin._chain, twin._on_event = [], None, None
        return twin

    def on(self, track: Track) -> Self:
        """A copy that goes on with the same track, whose scripts have been changed."""
        return type(self)(track, copy_plain(self.state), recording=self.recording)

    def view(self, seat: int, chance: Chance) -> Self:
        """A copy with only what the seat knows. Its future dice come from `chance`."""
        twin = self.copy()
        twin.recording = False
        twin.state.chance = chance.fork()
        twin.hide_from(seat)
        return twin


def _blame_mod(error: BaseException) -> None:
    if (fault := fault_of(error)) and fault is not error:
        raise fault from error
