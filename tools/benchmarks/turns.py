"""Compares two pieces of work fairly on a machine whose speed drifts."""

from collections.abc import Callable
from statistics import median


def in_turns(
    ours: Callable[[], float], theirs: Callable[[], float], times: int = 5
) -> tuple[float, float]:
    """The median of each, run alternately."""
    pairs = [(ours(), theirs()) for _ in range(times)]
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)
