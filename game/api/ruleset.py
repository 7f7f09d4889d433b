"""A ruleset as its author writes it: rules, a view and a painter, each with its exact type."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.art.canvas import Canvas
from game.engine.rules import ruleset
from game.engine.rules.generating import Generator
from game.engine.rules.match import Match
from game.engine.rules.track import Track
from game.view.match_view import MatchView


@dataclass(frozen=True, kw_only=True)
class Ruleset(ruleset.Ruleset[Track]):
    match: type[Match[Any]]
    view: type[MatchView[Any]]
    decorate: Callable[[Canvas, Track], None] | None = None
    generator: Generator | None = None
