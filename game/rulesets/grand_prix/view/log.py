"""What the log says of each event."""

from collections.abc import Callable

from game.api import Event, PathLayout, tr, tr_count
from game.api.grand_prix import events
from game.rulesets.grand_prix.match import GrandPrix
from game.rulesets.grand_prix.roads import Way


def name_of_way(layout: PathLayout, way: Way) -> str:
    """That of the last fork that it turns into."""
    turns = [(way.index(at[0]), fork) for at, fork in layout.forks.items() if at[0] in way[1:]]
    if not turns:
        return tr("Main road")
    name = max(turns, key=lambda turn: turn[0])[1].name
    return tr(name) if name else tr("Side road")


def describe(event: Event, match: GrandPrix, name: Callable[[int], str]) -> str | None:
    track, scene = match.track, match.state.scene
    match event:
        case (
            events.ObstaclePlaced(obstacle=token, square=square)
            | events.TokenPlaced(token=token, square=square)
        ):
            return tr(
                "{obstacle} on square {square}.", obstacle=track.node(token).title, square=square
            )
        case events.TokenRemoved(token=token) if token in track.token_types:
            return tr("{token} is taken off the road.", token=tr(track.node(token).title))
        case events.CarMoved(seat=seat, end=end) if track.layout.forks:
            return tr("{name} drives to square {square}.", name=name(seat), square=end)
        case events.CarMoved(seat=seat, start=start, end=end):
            values = {"name": name(seat), "card": end - start, "square": end}
            return tr("{name} drives {card} to square {square}.", **values)
        case events.WayTaken(seat=seat, squares=way):
            return tr(
                "{name} chose: {answer}", name=name(seat), answer=name_of_way(track.layout, way)
            )
        case events.CarBumped(seat=seat, end=end):
            return tr("{name} is pushed back to square {square}.", name=name(seat), square=end)
        case events.CarBlocked(node=node, seat=seat, start=start, square=square) if match.is_plain:
            values = {"name": name(seat), "card": square - start, "obstacle": scene[node].title}
            return tr("{name} plays {card}, but is blocked: {obstacle}.", **values)
        case events.CarBlocked(seat=seat, square=square):
            return tr(
                "{name} cannot stop on square {square}, and stays put.",
                name=name(seat),
                square=square,
            )
        case events.CarSent(seat=seat, start=start, end=end, token=token):
            link = scene[token].trait("link") if token and token in scene else None
            values = {"name": name(seat), "square": end}
            if link == "ladder":
                return tr("{name} climbs to square {square}.", **values)
            if link == "slide":
                return tr("{name} slides to square {square}.", **values)
            if track.layout.progress(end) < track.layout.progress(start):
                return tr("{name} goes back to square {square}.", **values)
            return tr("{name} goes on to square {square}.", **values)
        case events.CarHeld(seat=seat, turns=turns):
            return tr_count(
                "{name} will miss a turn.",
                "{name} will miss {count} turns.",
                turns,
                name=name(seat),
            )
        case events.CarWaited(seat=seat):
            return tr("{name} misses this turn.", name=name(seat))
        case events.EventDrawn(seat=seat, text=text):
            return tr("{name} draws an event: {event}", name=name(seat), event=tr(text))
        case events.HandsReturned():
            return tr("Everyone picks up their cards again.")
    return None
