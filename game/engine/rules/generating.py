"""What a ruleset supplies so that `hairpin generate` can make tracks for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, Literal, TypeVar

from game.engine.rules.chance import Chance
from game.formats.kinds.themes import ThemeFile
from game.formats.kinds.tokens import TokenType
from game.formats.problems import BadInput

T = TypeVar("T")
TrackLength = Literal["short", "medium", "long"]
Difficulty = Literal["low", "medium", "high"]


class ImpossibleBrief(BadInput):
    """Raise it with the cause, and then, after a semicolon, what could be asked instead."""


@dataclass(frozen=True, kw_only=True)
class Brief:
    """What is asked for, and what there is to make it from."""

    seed: int
    length: TrackLength
    difficulty: Difficulty
    theme_id: str | None
    """None only if the layout has no themes."""
    theme: ThemeFile | None
    tokens: tuple[str, ...]
    """The token types that must play a part."""
    token_types: Mapping[str, TokenType]
    """The game's own and those asked for, so that other mods change nothing."""
    rules: Any

    def pick(self, topic: str, choices: Sequence[T]) -> T:
        """The same choice in every proposal for this seed.

        Choose a shape this way, or the shapes that are easiest to prove would always win.
        """
        return chance_for(self.seed, topic).choice(choices)


@dataclass(frozen=True)
class Proposal:
    shape: str
    """A noun for its name, such as "Loop". The theme gives a word to put before it."""
    keys: Mapping[str, Any]
    """The track's file, as plain values: `map`, `tokens`, `description` and so on.

    `format`, `kind`, `name`, `ruleset`, `difficulty` and `theme` are added.
    """


@dataclass(frozen=True)
class Trial:
    """How a full field of `normal` bots got on with a proposal. They finished every game."""

    track: Any
    games: int
    rounds: float
    """The mean length of a game."""
    events: Mapping[str, float]
    """How often each type came, in a mean game."""
    touched: Mapping[str, float]
    """For each token's node, the share of the games in which it played a part."""


@dataclass(frozen=True, kw_only=True)
class Generator:
    propose: Callable[[Brief, Chance], Proposal | None]
    """Draws on this chance alone, and keeps nothing between calls. None gives up on this try."""
    rounds: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """For each length, the least and the most rounds of a mean game."""
    merit: Callable[[Trial], float | None] | None = None
    """From 0 to 1, how good a race it gave. None turns it down."""
    candidates: int = 3
    """The best is kept from this many that pass."""
    games: int = 6
    """Raced on each."""
    tries: int = 300


def chance_for(seed: int, topic: object) -> Chance:
    """A stream of its own for each topic, whatever else has been drawn."""
    return Chance(int.from_bytes(blake2b(f"{seed} {topic}".encode(), digest_size=8).digest()))
