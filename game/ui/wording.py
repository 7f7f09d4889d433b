"""Phrases that several screens share."""

from collections.abc import Sequence

from game.words import listed, tr


def track_facts(ruleset: str, counts: Sequence[int], difficulty: str | None) -> str:
    unbroken = len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1
    players = f"{counts[0]}–{counts[-1]}" if unbroken else listed(counts, "or")
    facts = (ruleset, tr("{count} players", count=players), difficulty)
    return " · ".join(tr(fact) for fact in facts if fact)
