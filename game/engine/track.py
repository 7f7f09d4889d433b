"""A track with everything that it refers to looked up."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from game.engine.scene import Node, Position, Scene
from game.formats.games import GameFile
from game.formats.tokens import Placement, TokenType

if TYPE_CHECKING:
    from game.engine.ruleset import Ruleset

T = TypeVar("T")


@dataclass(frozen=True)
class Token:
    """A placed token, its overrides applied. `placement.place("at")` locates it in its file."""

    placement: Placement
    template: TokenType
    at: Position

    def node(self) -> Node:
        placed = self.placement
        name = placed.name or placed.type
        return Node(name, placed.type, self.template, self.at, placed.angle, placed.side)


@dataclass(frozen=True, eq=False)
class Track:
    """The fields typed `Any` hold the ruleset's own models."""

    id: str
    path: Path | None
    ruleset: "Ruleset"
    file: Any
    """The ruleset's `TrackFile`."""
    map_id: str | None
    layout: Any
    """The ruleset's `Layout`, whose `map` is the map's file."""
    game: GameFile
    rules: Any
    racers: dict[str, Any]
    token_types: dict[str, TokenType]
    tokens: tuple[Token, ...]
    """The map's, then the track's."""
    options: Any
    laps: int | None
    _derived: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def name(self) -> str:
        return str(self.file.name)

    @property
    def players(self) -> list[int]:
        return sorted(set(self.file.players or self.ruleset.players))

    def scene(self) -> Scene:
        """A new scene of the placed tokens."""
        return self.derived(_placed_scene).copy()

    def node(self, token_type: str, at: Position = None, **fields: Any) -> Node:
        """A new instance of a token type, to add to a scene."""
        name = fields.pop("name", token_type)
        return Node(name, token_type, self.token_types[token_type], at, **fields)

    def derived(self, build: Callable[["Track"], T]) -> T:
        """`build(self)`, worked out once for all matches on this track."""
        if build not in self._derived:
            self._derived[build] = build(self)
        result: T = self._derived[build]
        return result

    def changed(self, *, laps: int | None = None, **options: Any) -> "Track":
        """This track with other laps or options, which the caller has validated."""
        return replace(
            self, laps=laps or self.laps, options=self.options.model_copy(update=options)
        )


def _placed_scene(track: Track) -> Scene:
    scene = Scene()
    for token in track.tokens:
        scene.add(token.node())
    return scene
