"""What a playtest measured. These fields are its JSON."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean

from game.art.pieces import is_group, piece_of
from game.authoring.playtest.watcher import Sightings
from game.engine.rules.track import Track
from game.engine.scene.nodes import Position
from game.play.simulation import Tally

CONFIDENCE = 0.95
# In token widths from a token's edge: the next square or hex, and no further.
NEARBY = 1.2


@dataclass(frozen=True)
class Share:
    """Of the finished games, with its Wilson interval."""

    wins: int
    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Length:
    """In rounds. Eight finished games in ten take from `low` to `high`."""

    shortest: int
    low: int
    median: int
    high: int
    longest: int
    mean: float
    games_by_rounds: dict[int, int]


@dataclass(frozen=True)
class Count:
    at: Position
    count: int


@dataclass(frozen=True)
class Mishaps:
    total: int
    types: dict[str, int]
    places: list[Count]
    following: dict[str, int]
    """By type, the events that came of one of these. With `types`, they add up to `events`."""


@dataclass(frozen=True)
class TokenUse:
    node: str
    type: str
    at: Position
    games_touched: int
    visits_nearby: int
    mattered: bool
    """False if it was never touched, and no car came next to it either."""


@dataclass(frozen=True)
class Figures:
    track: str
    ruleset: str
    players: list[str]
    seed: int
    games: int
    finished: int
    decisions: int
    wins: list[int]
    """By seat, as in `simulate`."""
    lots_drawn: bool
    """Whether the seats started in more than one order."""
    wins_by_start: list[Share]
    wins_by_seat: list[Share]
    fair_share: float
    length: Length | None
    routes: list[Count]
    crashes: Mishaps
    damage: Mishaps
    tokens: list[TokenUse]
    events: dict[str, int]


def wilson(wins: int, games: int, confidence: float = CONFIDENCE) -> tuple[float, float]:
    if not games:
        return 0.0, 1.0
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def figures_of(
    track: Track, players: Sequence[str], seed: int, tally: Tally, seen: Sightings
) -> Figures:
    seats, finished = range(len(players)), tally.finished
    return Figures(
        track=track.id,
        ruleset=track.ruleset.id,
        players=list(players),
        seed=seed,
        games=tally.games,
        finished=finished,
        decisions=tally.decisions,
        wins=tally.wins,
        lots_drawn=len(seen.orders) > 1,
        wins_by_start=[_share(seen.wins_by_start[place], finished) for place in seats],
        wins_by_seat=[_share(wins, finished) for wins in tally.wins],
        # A team's win is a win for each of its seats.
        fair_share=(sum(tally.wins) / finished if finished else 1) / len(players),
        length=_length(seen.rounds),
        routes=_ranked(seen.visits),
        crashes=_mishaps(seen, "crash"),
        damage=_mishaps(seen, "damage"),
        tokens=_token_uses(track, seen),
        events=dict(sorted(tally.events.items())),
    )


def _share(wins: int, games: int) -> Share:
    return Share(wins, *(round(n, 4) for n in (wins / (games or 1), *wilson(wins, games))))


def _length(rounds: Counter[int]) -> Length | None:
    lengths = sorted(rounds.elements())
    if not lengths:
        return None
    marks = (lengths[round(share * (len(lengths) - 1))] for share in (0, 0.1, 0.5, 0.9, 1))
    shortest, low, median, high, longest = marks
    mean = round(fmean(lengths), 2)
    return Length(shortest, low, median, high, longest, mean, dict(sorted(rounds.items())))


def _ranked(counts: Counter[Position]) -> list[Count]:
    return [Count(*pair) for pair in sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))]


def _mishaps(seen: Sightings, wanted: str) -> Mishaps:
    types: Counter[str] = Counter()
    places: Counter[Position] = Counter()
    for (kind, event_type, spot), count in seen.mishaps.items():
        if kind == wanted:
            types[event_type] += count
            places[spot] += count
    del places[None]
    following = {type: n for (kind, type), n in sorted(seen.following.items()) if kind == wanted}
    return Mishaps(types.total(), dict(sorted(types.items())), _ranked(places), following)


def _token_uses(track: Track, seen: Sightings) -> list[TokenUse]:
    layout, uses = track.layout, []
    visits = [(layout.point(spot), count) for spot, count in seen.visits.items()]
    for node in track.scene():
        if is_group(node.template):
            continue
        piece = piece_of(node, layout)
        reach = piece.size[0] / 2 + NEARBY * layout.token_size
        nearby = sum(count for point, count in visits if math.dist(point, piece.at) <= reach)
        touched = seen.touched[node.name]
        uses.append(TokenUse(node.name, node.type, node.at, touched, nearby, touched + nearby > 0))
    return uses
