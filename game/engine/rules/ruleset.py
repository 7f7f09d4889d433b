"""What a ruleset hands to the engine, and the register of all rulesets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from typing_extensions import TypeVar

from game.engine.layouts import LAYOUTS, Layout
from game.engine.register import Register
from game.engine.rules.actions import Action
from game.engine.rules.chance import Chance
from game.engine.rules.events import Event
from game.formats.kinds.games import Racer
from game.formats.kinds.tracks import TrackFile
from game.formats.model import Model
from game.formats.problems import Problems

# A track names its ruleset, so the ruleset cannot name the class of tracks in return.
T = TypeVar("T", default=Any)
# Given its seat's view, which it may change, and its own chance. It keeps nothing between calls.
Bot = Callable[[Any, int, Chance], Action]


@dataclass(frozen=True, kw_only=True)
class Game:
    """A box of components that rulesets share: `games/ID.yaml` and its token types."""

    id: str
    rules: type[Model] = Model
    """The model of the file's `rules`."""
    racer: type[Racer] = Racer
    traits: type[Model] = Model
    """The model of a token type's `traits`."""


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[T]):
    """`game.api.Ruleset` gives exact types to the fields that lie above the engine."""

    id: str
    name: str
    game: Game
    layout: type[Layout[Any]]
    players: Sequence[int]
    match: Any
    actions: Sequence[type[Action]]
    view: Any
    bots: Mapping[str, Bot]
    """By level: `normal`, and perhaps `easy` and `hard`. Every ruleset has `random`."""
    events: Sequence[type[Event]] = ()
    """All that its rules emit. Each says in `footprint` what a playtest needs from it."""
    track: type[TrackFile] = TrackFile
    setup: type[Model] = Model
    """The model of a scenario's `setup`."""
    laps: int | None = None
    """The default, if this ruleset races laps."""
    check: Callable[[T, Problems], None] | None = None
    """Reports what makes a track unplayable. It also sees tracks that had other errors."""
    check_setup: Callable[[T, Any, int, Problems], None] | None = None
    """Reports a scenario's `setup` that does not fit the track and the number of players."""
    check_players: Callable[[T, int], str | None] | None = None
    """Why the track's options do not suit this many players, or None if they do."""
    decorate: Callable[[Any, T], None] | None = None
    """Paints the course on the board: a start line, checkpoints, a points bar."""
    preview: Callable[[T], Any] | None = None
    """The scene to show in pictures of the track, if not that of a match just begun."""
    tolerances: Mapping[str, float] = field(default_factory=dict)
    """How far the numbers under a key of the summary may be from a scenario's `expect`."""
    generator: Any = None
    """Proposes tracks for `hairpin generate` and Surprise me."""
    _defined_events: list[type[Event]] = field(default_factory=list, init=False, repr=False)
    """Those that its mod's Python defines, listed or not."""


RULESETS: Register[Ruleset] = Register()


def register(ruleset: Ruleset) -> None:
    """Make a ruleset, and its layout, known to the loader, the commands and the menu."""
    RULESETS[ruleset.id] = ruleset
    LAYOUTS[ruleset.layout.name] = ruleset.layout
