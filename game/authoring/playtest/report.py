"""One HTML page that needs no other file, no network and no script."""

from collections import Counter
from collections.abc import Iterator
from importlib.resources import files

from game import __version__
from game.art.raster import Painter
from game.authoring.playtest.board_maps import BoardMaps
from game.authoring.playtest.charts import length_chart, wins_chart
from game.authoring.playtest.figures import CONFIDENCE, Figures, Mishaps
from game.authoring.playtest.findings import Finding, ordinal
from game.authoring.playtest.heat import HEAT
from game.authoring.playtest.markup import Markup, table, tag
from game.authoring.playtest.spots import named
from game.engine.rules.track import Track
from game.words import listed

_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">"
)


def report_of(figures: Figures, findings: list[Finding], track: Track, painter: Painter) -> str:
    maps = BoardMaps(track, painter)
    style = Markup(files(__package__).joinpath("report.css").read_text("utf-8"))
    head = tag("head", _HEAD, tag("title", f"Playtest of {track.name}"), tag("style", style))
    items = (tag("li", tag("b", f.level.capitalize()), f.text, class_=f.level) for f in findings)
    main = tag(
        "main",
        _headline(figures),
        _section(
            "Findings",
            "Bots race differently from people, so take these as leads.",
            tag("ul", *items),
        ),
        _routes(figures, maps),
        tag("div", *_mishaps(figures, maps), class_="pair"),
        tag("div", *_outcomes(figures, track), class_="pair"),
        *_tokens(figures, track, maps),
        _section(
            "Events", "All that the rules reported.", _folded(_rates(figures.events, figures))
        ),
    )
    again = f"--games {figures.games} --seed {figures.seed} --players {','.join(figures.players)}"
    footer = tag("footer", f"Hairpin {__version__}. For the same games again: ", tag("code", again))
    body = tag("body", maps.definitions(), _header(figures, track), main, footer)
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en')}\n"


def _section(title: str, lead: str, *parts: Markup) -> Markup:
    return tag("section", tag("h2", title), tag("p", lead), *parts)


def _folded(content: Markup) -> Markup:
    return tag("details", tag("summary", "Show the table"), content)


def _header(figures: Figures, track: Track) -> Markup:
    bots = [f"{count} {level}" for level, count in Counter(figures.players).items()]
    facts = [track.ruleset.name, f"{figures.games:,} games", f"{listed(bots)} bots"]
    return tag(
        "header",
        tag("p", "Hairpin playtest", class_="kicker"),
        tag("h1", track.name),
        tag("p", track.file.description),
        tag("p", " · ".join(facts)),
    )


def _headline(figures: Figures) -> Markup:
    shares = [place.share for place in figures.wins_by_start]
    numbers = {
        "games finished": f"{figures.finished:,} of {figures.games:,}",
        "rounds in a usual game": figures.length.median if figures.length else "–",
        "wins by starting place": f"{min(shares) * 100:.0f}–{max(shares):.0%}",
        "crashes a game": f"{figures.crashes.total / figures.games:.1f}",
    }
    cards = (tag("div", tag("b", number), words) for words, number in numbers.items())
    return tag("div", *cards, class_="headline")


def _routes(figures: Figures, maps: BoardMaps) -> Markup:
    ramp = tag("i", style=f"background: linear-gradient(90deg, {', '.join(HEAT)})")
    return _section(
        "Routes",
        "A heat map of where the cars went.",
        maps.routes(figures.routes, figures.games),
        tag("div", "seldom", ramp, "often", class_="key"),
    )


def _mishaps(figures: Figures, maps: BoardMaps) -> Iterator[Markup]:
    kinds: dict[str, Mishaps] = {"Crashes": figures.crashes, "Damage": figures.damage}
    for title, mishaps in kinds.items():
        if mishaps.total:
            picture = maps.mishaps(mishaps.places, title, title.lower())
            lead = "The larger the circle, the more often it happened there."
            yield _section(title, lead, picture, *_accounts(mishaps, title, figures))
    if none := [title.lower() for title, mishaps in kinds.items() if not mishaps.total]:
        title, lead = listed(none).capitalize(), "There was none in these games."
        yield tag("section", tag("h2", title), tag("p", lead), class_="empty")


def _accounts(mishaps: Mishaps, title: str, figures: Figures) -> Iterator[Markup]:
    """Each event's count is the one under Events, and shows how it is made up."""
    if not mishaps.following:
        yield _rates(mishaps.types, figures)
    else:
        own, following = Counter(mishaps.types), Counter(mishaps.following)
        rows = [
            (_title(kind), f"{count:,}", f"{following[kind]:,}", f"{own[kind]:,}")
            for kind, count in (own + following).most_common()
        ]
        yield table(("Event", "In all", "Came of another", "Counted"), rows)
        words = (
            "An event that comes of another in this table, to the same car in the same move, is "
            f"not counted again. {title} in all: {mishaps.total:,}, or "
            f"{mishaps.total / figures.games:.2f} a game."
        )
        yield tag("p", words)
    if unplaced := mishaps.total - sum(place.count for place in mishaps.places):
        yield tag("p", f"The map lacks {unplaced:,} of these, whose place is not known.")


def _title(event_type: str) -> str:
    return event_type.replace("_", " ").capitalize()


def _rates(counts: dict[str, int], figures: Figures) -> Markup:
    rows = [
        (_title(kind), f"{count:,}", f"{count / figures.games:.2f}")
        for kind, count in sorted(counts.items(), key=lambda pair: -pair[1])
    ]
    return table(("Event", "In all", "A game"), rows)


def _outcomes(figures: Figures, track: Track) -> Iterator[Markup]:
    if figures.length is None:
        yield _section("Wins and game length", "No game finished, so there is nothing to show.")
        return
    seats, fair = range(len(figures.players)), figures.fair_share
    lead = f"Of the finished games, with {CONFIDENCE:.0%} confidence intervals (Wilson's)."
    places = [f"Starts {ordinal(place + 1)}" for place in seats]
    yield _section("Wins by starting place", lead, wins_chart(places, figures.wins_by_start, fair))
    lead = f"Games by the round in which they ended. The mean is {figures.length.mean:.1f}."
    yield _section("Game length", lead, length_chart(figures.length))
    if figures.lots_drawn:
        racers = [racer.name for racer in track.racers.values()][: len(seats)]
        chart = wins_chart(racers, figures.wins_by_seat, fair)
        yield _section("Wins by racer", "Each keeps a seat, and lots decide who starts.", chart)


def _tokens(figures: Figures, track: Track, maps: BoardMaps) -> Iterator[Markup]:
    if not figures.tokens:
        return
    scene = track.scene()
    rows = [
        (
            f"{scene[token.node].title} at {named(token.at)}",
            f"{token.games_touched:,} of {figures.games:,}",
            f"{token.visits_nearby / figures.games:.1f}",
            "yes" if token.games_touched else "perhaps" if token.mattered else "never",
        )
        for token in sorted(figures.tokens, key=lambda t: (t.games_touched, t.visits_nearby))
    ]
    uses = table(("Token", "Games touched", "Visits nearby, a game", "Mattered"), rows)
    if untouched := [token for token in figures.tokens if not token.games_touched]:
        lead = (
            "A solid ring marks one that never mattered; a dashed ring, one that cars only passed."
        )
        yield _section("Tokens", lead, maps.untouched(untouched), _folded(uses))
    else:
        yield _section("Tokens", "Each was touched in at least one game.", uses)
