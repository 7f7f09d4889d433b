"""Shows where a drive would lead. It reads the road's traits, and runs no script."""

from typing import NamedTuple

from game.api import Canvas, Node, palette, tr, tr_count
from game.rulesets.grand_prix.match import GrandPrix
from game.rulesets.grand_prix.roads import Way
from game.rulesets.grand_prix.squares import destination, has_effect
from game.rulesets.grand_prix.view.road import mark_square

DOUBTFUL = "#f28c28"


class Forecast(NamedTuple):
    words: str = ""
    colour: str = palette.GOOD
    token: Node | None = None
    leads_to: int | None = None


def forecast(match: GrandPrix, seat: int, square: int) -> Forecast:
    """For a car that ends its drive on this square."""
    scene, layout, obstacles = match.state.scene, match.track.layout, match.obstacles
    if square in obstacles:
        return Forecast(tr("Blocked: you stay put"), palette.BAD, scene[obstacles[square]])
    for token in (node for node in scene if node.at == square and has_effect(node.template)):
        end = destination(layout, square, token.template.traits)
        if end != square and end not in obstacles:
            if layout.progress(end) > layout.progress(square):
                words = tr("On to {square}!", square=number_of(match, end))
                return Forecast(words, palette.GOOD, token, end)
            return Forecast(tr("Back to {square}!", square=end), DOUBTFUL, token, end)
        if turns := token.trait("misses"):
            return Forecast(missing(turns), DOUBTFUL, token)
        if token.trait("deck"):
            return Forecast(tr("Draw an event"), DOUBTFUL, token)
    if square in (at for other, at in enumerate(match.squares) if other != seat):
        return Forecast(tr("Bump!") if match.state.driving else tr("Bump, if it stays!"))
    return Forecast()


def missing(turns: int) -> str:
    return tr_count("Miss a turn!", "Miss {count} turns!", turns)


def number_of(match: GrandPrix, square: int) -> str:
    """As it is painted on the road."""
    past = match.track.layout.progress(square) - match.last_square
    return f"+{past}" if past > 0 else str(square)


def mark_ways(canvas: Canvas, match: GrandPrix, seat: int, ways: list[Way], pixel: float) -> None:
    layout = match.track.layout
    ahead = [(way, forecast(match, seat, way[-1])) for way in ways if way[1:]]
    taken = {node.at for node in match.state.scene}
    for way, expected in ahead:
        mark_square(canvas, layout, way[-1], expected.colour)
        if expected.leads_to is not None:
            mark_square(canvas, layout, expected.leads_to, expected.colour)
    for way, expected in ahead:
        for count, square in enumerate(way[1:], 1):
            at = layout.point(square)
            if square in taken:  # beside what stands there
                at = (at[0] - 17, at[1] + 22)
            fill = expected.colour if square == way[-1] else palette.WHITE
            canvas.circle(at, 13, fill=fill, stroke=palette.INK, width=2)
            canvas.label(str(count), at, 17, palette.ink_on(fill))
    for way, expected in ahead:
        if expected.words:
            x, y = layout.point(way[-1])
            canvas.label(
                expected.words, (x, y + 46), 17 * pixel, palette.WHITE, outline=palette.INK
            )
