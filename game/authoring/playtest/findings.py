"""Reads a playtest's figures, and says in plain words what stands out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.authoring.playtest.figures import CONFIDENCE, Figures, Mishaps, Share, TokenUse, wilson
from game.authoring.playtest.spots import named
from game.engine.rules.track import Track
from game.engine.scene.nodes import Position
from game.words import listed, tr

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
    places: tuple[Position, ...] = ()
    """Where on the board to look."""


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
    first = {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")}
    return first.get(number) or tr("{number}th", number=number)


def _finishing(figures: Figures, track: Track) -> Iterator[Finding]:
    stuck = figures.games - figures.finished
    if not stuck:
        yield Finding("good", "finishing", tr("Every game was played to a win."))
        return
    yield Finding(
        "problem" if stuck > TOLERABLE_UNFINISHED * figures.games else "note",
        "finishing",
        tr(
            "{stuck} of {games} games had no winner when round {limit} ended. Look on the map of "
            'routes for where cars get stuck, or raise the option "round_limit".',
            stuck=stuck,
            games=figures.games,
            limit=track.options.round_limit,
        ),
        tuple(visit.at for visit in figures.routes[:1]),
    )


def _fairness(figures: Figures, track: Track) -> Iterator[Finding]:
    places = figures.wins_by_start
    if not figures.finished or len(places) < 2:
        return
    alike = len(set(figures.players)) == 1
    if not alike and not figures.lots_drawn:
        text = tr(
            "The bots differ and always start in one order, so this says nothing of fairness."
        )
        yield Finding("note", "fairness", text)
        return
    starters = [tr("Whoever starts {place}", place=ordinal(n + 1)) for n in range(len(places))]
    uneven = list(_uneven(places, starters, "fairness", figures))
    yield from uneven
    if alike and figures.lots_drawn:
        racers = [racer.name for racer in track.racers.values()]
        yield from _uneven(figures.wins_by_seat, racers, "racers", figures)
    if uneven:
        return
    doubt = max(max(p.high - figures.fair_share, figures.fair_share - p.low) for p in places)
    points = f"{doubt * 100:.0f}"
    if doubt <= TOLERABLE_BIAS:
        text = tr(
            "No starting place is clearly better than another: each is within {points} points of "
            "even.",
            points=points,
        )
    else:
        text = tr(
            "No starting place is clearly better than another, but an edge of {points} points "
            "could hide in so few games; play more.",
            points=points,
        )
    yield Finding("good" if doubt <= TOLERABLE_BIAS else "note", "fairness", text)


def _uneven(shares: list[Share], who: list[str], topic: str, figures: Figures) -> Iterator[Finding]:
    # Each of several places has its own chance of looking odd, so each test is made stricter.
    confidence, fair = 1 - (1 - CONFIDENCE) / len(shares), figures.fair_share
    for name, share in zip(who, shares, strict=False):
        low, high = wilson(share.wins, figures.finished, confidence)
        if not low <= fair <= high:
            how = tr(
                "{share} of games (likely {low} to {high}), where {fair} would be even",
                **{key: f"{getattr(share, key):.0%}" for key in ("share", "low", "high")},
                fair=f"{fair:.0%}",
            )
            yield Finding(
                "problem" if abs(share.share - fair) > TOLERABLE_BIAS else "note",
                topic,
                tr("{who} wins too often: {how}.", who=name, how=how)
                if share.share > fair
                else tr("{who} wins too seldom: {how}.", who=name, how=how),
            )


def _length(figures: Figures) -> Iterator[Finding]:
    if length := figures.length:
        text = tr("A game usually ends in round {median}.", median=length.median)
        if length.low < length.high:
            text = tr(
                "A game usually ends in round {median}, and eight in ten end in rounds {low} to "
                "{high}.",
                median=length.median,
                low=length.low,
                high=length.high,
            )
        if length.longest > 3 * length.median:
            but = tr("But one dragged on to round {round}.", round=length.longest)
            yield Finding("note", "length", f"{text} {but}")
        else:
            yield Finding("good", "length", text)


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
    rate = f"{mishaps.total / figures.games:.1f}"
    usual = (
        tr("A game has {rate} crashes on average", rate=rate)
        if topic == "crashes"
        else tr("A game has {rate} cases of damage on average", rate=rate)
    )
    if share >= BLACK_SPOT_SHARE:
        where = {"share": f"{share:.0%}", "place": named(worst.at)}
        text = tr("{usual}, {share} of them around {place}.", usual=usual, **where)
        yield Finding("note", topic, text, (worst.at,))
    else:
        yield Finding("good", topic, tr("{usual}, with no one black spot.", usual=usual))


def _tokens(figures: Figures, track: Track) -> Iterator[Finding]:
    idle = [token for token in figures.tokens if not token.mattered]
    avoided = [token for token in figures.tokens if token.mattered and not token.games_touched]
    if idle:
        text = tr(
            "Never mattered: {tokens}. No car came near. Unless such a token closes a short cut, "
            "move it nearer to the routes.",
            tokens=_naming(idle, track),
        )
        yield Finding("note", "tokens", text, tuple(token.at for token in idle))
    if avoided:
        names = _naming(avoided, track)
        text = tr("Never touched, though cars passed close by: {tokens}.", tokens=names)
        yield Finding("note", "tokens", text, tuple(token.at for token in avoided))
    if figures.tokens and not idle and not avoided:
        yield Finding("good", "tokens", tr("Every token played a part."))


def _naming(tokens: list[TokenUse], track: Track) -> str:
    scene, rest = track.scene(), len(tokens) - MOST_TOKENS_NAMED
    names = [
        tr("{token} at {place}", token=scene[token.node].title, place=named(token.at))
        for token in tokens[:MOST_TOKENS_NAMED]
    ]
    return listed([*names, tr("{number} more", number=rest)] if rest > 0 else names)
