"""Reads a playtest's figures, and says in plain words what stands out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.authoring.playtest.figures import CONFIDENCE, Figures, Mishaps, Share, TokenUse, wilson
from game.authoring.playtest.spots import named
from game.engine.rules.track import Track
from game.words import listed

Level = Literal["problem", "note", "good"]
# Shares of all finished games.
TOLERABLE_BIAS = 0.10
TOLERABLE_UNFINISHED = 0.02
# A black spot holds this share of at least this many mishaps, within so many token widths.
BLACK_SPOT_SHARE, BLACK_SPOT_LEAST, BLACK_SPOT_REACH = 0.25, 20, 1.5
MOST_TOKENS_NAMED = 6


@dataclass(frozen=True)
class Finding:
    level: Level
    topic: str
    text: str


def findings_of(figures: Figures, track: Track) -> list[Finding]:
    """The gravest first."""
    found = [
        *_finishing(figures, track),
        *_fairness(figures, track),
        *_length(figures),
        *_black_spot(figures.crashes, "crashes", figures, track),
        *_black_spot(figures.damage, "damage", figures, track),
        *_tokens(figures, track),
    ]
    return sorted(found, key=lambda finding: ("problem", "note", "good").index(finding.level))


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def _finishing(figures: Figures, track: Track) -> Iterator[Finding]:
    stuck = figures.games - figures.finished
    if not stuck:
        yield Finding("good", "finishing", "Every game was played to a win.")
        return
    yield Finding(
        "problem" if stuck > TOLERABLE_UNFINISHED * figures.games else "note",
        "finishing",
        f"{stuck} of {figures.games} games had no winner when round "
        f"{track.options.round_limit} ended. Look on the map of routes for where cars get stuck, "
        'or raise the option "round_limit".',
    )


def _fairness(figures: Figures, track: Track) -> Iterator[Finding]:
    places = figures.wins_by_start
    if not figures.finished or len(places) < 2:
        return
    alike = len(set(figures.players)) == 1
    if not alike and not figures.lots_drawn:
        text = "The bots differ and always start in one order, so this says nothing of fairness."
        yield Finding("note", "fairness", text)
        return
    starters = [f"Whoever starts {ordinal(place + 1)}" for place in range(len(places))]
    uneven = list(_uneven(places, starters, "fairness", figures))
    yield from uneven
    if alike and figures.lots_drawn:
        racers = [racer.name for racer in track.racers.values()]
        yield from _uneven(figures.wins_by_seat, racers, "racers", figures)
    if uneven:
        return
    doubt = max(max(p.high - figures.fair_share, figures.fair_share - p.low) for p in places)
    text = "No starting place is clearly better than another"
    if doubt <= TOLERABLE_BIAS:
        yield Finding(
            "good", "fairness", f"{text}: each is within {doubt * 100:.0f} points of even."
        )
    else:
        more = f"an edge of {doubt * 100:.0f} points could hide in so few games; play more."
        yield Finding("note", "fairness", f"{text}, but {more}")


def _uneven(shares: list[Share], who: list[str], topic: str, figures: Figures) -> Iterator[Finding]:
    # Each of several places has its own chance of looking odd, so each test is made stricter.
    confidence, fair = 1 - (1 - CONFIDENCE) / len(shares), figures.fair_share
    for name, share in zip(who, shares, strict=False):
        low, high = wilson(share.wins, figures.finished, confidence)
        if not low <= fair <= high:
            yield Finding(
                "problem" if abs(share.share - fair) > TOLERABLE_BIAS else "note",
                topic,
                f"{name} wins too {'often' if share.share > fair else 'seldom'}: "
                f"{share.share:.0%} of games (likely {share.low:.0%} to {share.high:.0%}), "
                f"where {fair:.0%} would be even.",
            )


def _length(figures: Figures) -> Iterator[Finding]:
    if length := figures.length:
        text = f"A game usually ends in round {length.median}"
        if length.low < length.high:
            text += f", and eight in ten end in rounds {length.low} to {length.high}"
        if length.longest > 3 * length.median:
            yield Finding(
                "note", "length", f"{text}. But one dragged on to round {length.longest}."
            )
        else:
            yield Finding("good", "length", f"{text}.")


def _black_spot(mishaps: Mishaps, topic: str, figures: Figures, track: Track) -> Iterator[Finding]:
    if mishaps.total < BLACK_SPOT_LEAST or not mishaps.places:
        return
    reach = BLACK_SPOT_REACH * track.layout.token_size
    points = [(track.layout.point(place.at), place.count) for place in mishaps.places]
    around = [
        sum(count for point, count in points if math.dist(point, middle) <= reach)
        for middle, _ in points[:200]
    ]
    share, worst = max(around) / mishaps.total, mishaps.places[around.index(max(around))]
    noun = "crashes" if topic == "crashes" else "cases of damage"
    text = f"A game has {mishaps.total / figures.games:.1f} {noun} on average"
    if share >= BLACK_SPOT_SHARE:
        yield Finding("note", topic, f"{text}, {share:.0%} of them around {named(worst.at)}.")
    else:
        yield Finding("good", topic, f"{text}, with no one black spot.")


def _tokens(figures: Figures, track: Track) -> Iterator[Finding]:
    idle = [token for token in figures.tokens if not token.mattered]
    avoided = [token for token in figures.tokens if token.mattered and not token.games_touched]
    if idle:
        text = (
            f"Never mattered: {_naming(idle, track)}. No car came near. Unless such a token "
            "closes a short cut, move it nearer to the routes."
        )
        yield Finding("note", "tokens", text)
    if avoided:
        text = f"Never touched, though cars passed close by: {_naming(avoided, track)}."
        yield Finding("note", "tokens", text)
    if figures.tokens and not idle and not avoided:
        yield Finding("good", "tokens", "Every token played a part.")


def _naming(tokens: list[TokenUse], track: Track) -> str:
    scene, rest = track.scene(), len(tokens) - MOST_TOKENS_NAMED
    names = [f"{scene[t.node].title} at {named(t.at)}" for t in tokens[:MOST_TOKENS_NAMED]]
    return listed([*names, f"{rest} more"] if rest > 0 else names)
