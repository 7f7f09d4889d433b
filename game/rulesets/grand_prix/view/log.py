"""What the log says of each event."""

from collections.abc import Callable
from functools import partial

from game.api import Event, LogEntry, MatchWon, PathLayout, listed, tr, tr_count
from game.api.grand_prix import events
from game.rulesets.grand_prix.match import GrandPrix
from game.rulesets.grand_prix.roads import Way
from game.rulesets.grand_prix.view.preview import number_of


def name_of_way(layout: PathLayout, way: Way) -> str:
    """That of the last fork that it turns into."""
    turns = [(way.index(at[0]), fork) for at, fork in layout.forks.items() if at[0] in way[1:]]
    if not turns:
        return tr("Main road")
    name = max(turns, key=lambda turn: turn[0])[1].name
    return tr(name) if name else tr("Side road")


def entry_for(event: Event, match: GrandPrix, name: Callable[[int], str]) -> LogEntry | None:
    if (sentence := describe(event, match, name)) is None:
        return None
    scene = match.state.scene
    match event:
        case events.CarBumped(seat=seat, by=by, start=start):
            square = number_of(match, start)
            cause = tr("{name} landed on square {square}.", name=name(by), square=square)
            return LogEntry(sentence, cause, [seat])
        case events.CarSent(seat=seat, token=None) | events.CarHeld(seat=seat, token=None):
            return LogEntry(sentence, done_to=[seat])
        case events.CarSent(token=str(token)) | events.CarHeld(token=str(token)) if (
            token in scene and not scene[token].trait("deck")  # the card drawn has its own line
        ):
            values = {"token": scene[token].title, "square": number_of(match, scene[token].at)}
            return LogEntry(sentence, tr("{token} on square {square}.", **values))
    return LogEntry(sentence)


def describe(event: Event, match: GrandPrix, name: Callable[[int], str]) -> str | None:
    """It names a card only if the used ones lie face up: else players must remember them."""
    track, scene, number = match.track, match.state.scene, partial(number_of, match)
    names_cards = track.options.show_used_cards
    match event:
        case events.CardsRevealed(cards=cards) if names_cards:
            played = (f"{name(seat)} {card}" for seat, card in enumerate(cards))
            return tr("The cards: {cards}.", cards=listed(played))
        case (
            events.ObstaclePlaced(obstacle=token, square=square)
            | events.TokenPlaced(token=token, square=square)
        ):
            values = {"token": track.node(token).title, "square": number(square)}
            return tr("{token} on square {square}.", **values)
        case events.TokenRemoved(token=token) if token in track.token_types:
            return tr("{token} is taken off the road.", token=tr(track.node(token).title))
        case events.CarMoved(seat=seat, start=start, end=end):
            values = {"name": name(seat), "square": number(end)}
            if names_cards and not track.layout.forks:
                return tr("{name} drives {card} to square {square}.", card=end - start, **values)
            return tr("{name} drives to square {square}.", **values)
        case events.WayTaken(seat=seat, squares=way):
            return tr(
                "{name} chose: {answer}", name=name(seat), answer=name_of_way(track.layout, way)
            )
        case events.CarBumped(seat=seat, end=0):
            return tr("{name} is pushed back to the start.", name=name(seat))
        case events.CarBumped(seat=seat, end=end):
            values = {"name": name(seat), "square": number(end)}
            return tr("{name} is pushed back to square {square}.", **values)
        case events.CarBlocked(node=node, seat=seat) if node in scene:
            values = {"name": name(seat), "obstacle": scene[node].title}
            return tr("{name} is blocked, and stays put: {obstacle}.", **values)
        case events.CarBlocked(seat=seat, square=square):
            values = {"name": name(seat), "square": number(square)}
            return tr("{name} cannot stop on square {square}, and stays put.", **values)
        case events.CarSent(seat=seat, start=start, end=end, token=token):
            link = scene[token].trait("link") if token and token in scene else None
            values = {"name": name(seat), "square": number(end)}
            if link == "ladder":
                return tr("{name} climbs to square {square}.", **values)
            if link == "slide":
                return tr("{name} slides to square {square}.", **values)
            if track.layout.progress(end) < track.layout.progress(start):
                return tr("{name} goes back to square {square}.", **values)
            return tr("{name} goes on to square {square}.", **values)
        case MatchWon(winners=winners):
            return tr("{name} wins the race!", name=name(winners[0]))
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
