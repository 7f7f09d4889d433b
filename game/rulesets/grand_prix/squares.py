"""Squares that do something to a car: ladders, slides, missed turns and event squares."""

from collections.abc import Mapping
from typing import Any

from game.api import PathLayout, TokenType, Track
from game.rulesets.grand_prix.roads import square_from

EFFECTS = ("leads_to", "leads_by", "misses", "deck")


def has_effect(token: TokenType) -> bool:
    traits = token.traits
    return traits.get("leads_to") is not None or any(map(traits.get, EFFECTS))


def destination(layout: PathLayout, square: int, effect: Mapping[str, Any]) -> int:
    """Where a token's traits, or a card of its deck, send a car from this square."""
    if (to := effect.get("leads_to")) is not None:
        return square if layout.off_board(to) else int(to)
    return square_from(layout, square, effect.get("leads_by", 0))


def kept_clear(track: Track) -> set[int]:
    """No movable obstacle goes on such a square, nor where a ladder or a slide ends."""
    tokens = [token for token in track.tokens if has_effect(token.template)]
    ends = (destination(track.layout, token.at, token.template.traits) for token in tokens)
    return {*ends, *(token.at for token in tokens)}


def is_plain(track: Track) -> bool:
    """One road, on which nothing but obstacles and other cars stand in the way."""
    movable = filter(None, map(track.token_types.get, track.rules.movable_obstacles))
    types = [*movable, *(token.template for token in track.tokens)]
    named = track.layout.map.finish.name
    return not (track.scripts or named or track.layout.forks or any(map(has_effect, types)))
