"""The page's own words, in the language that is spoken now."""

from game.play.seats import GUEST
from game.view.seat_card import player_label
from game.web.party import Party
from game.words import tr


def seat_label(party: Party, seat: int) -> str:
    """Who is in a seat, unless it is a person who is there."""
    host = party.host
    if seat in host.lent:
        return tr("Bot stands in")
    if host.seats[seat].player != GUEST:
        return "" if host.seats[seat].is_person else player_label(host.seats[seat].player)
    if not party.passes[seat].taken:
        return tr("Free seat")
    return "" if party.online[seat] else tr("Away")


def page_phrases() -> dict[str, str]:
    return {
        "name": tr("Your name"),
        "language": tr("Language"),
        "choose": tr("Take a seat"),
        "join": tr("Join"),
        "watch": tr("Just watch"),
        "noSeats": tr("Every seat is taken, but you can watch."),
        "taken": tr("That seat has just been taken."),
        "turn": tr("Your turn!"),
        "lent": tr("A bot is playing for you. Ask the host for your seat back."),
        "seats": tr("Players and log"),
        "board": tr("The board"),
        "undo": tr("Undo"),
        "hint": tr("Hint"),
        "doIt": tr("Do it"),
        "skip": tr("Skip"),
        "menu": tr("Menu"),
        "rules": tr("How to play"),
        "touch": tr("Hold a finger on a button or on the board to preview it. Pinch to zoom."),
        "zoomIn": tr("Zoom in"),
        "zoomOut": tr("Zoom out"),
        "follow": tr("Follow the action"),
        "round": tr("Round {number}", number="#"),
        "since": tr("Since your last turn"),
        "close": tr("Close"),
        "cancel": tr("Cancel"),
        "agree": tr("Allow it"),
        "refuse": tr("Refuse"),
        "sound": tr("Sound"),
        "fast": tr("Fast animations"),
        "aid": tr("Aiming aid"),
        "pictures": tr("Prompts in pictures"),
        "results": tr("Show the results"),
        "seeBoard": tr("See the board"),
        "rematch": tr("Rematch"),
        "guests": tr("Guests"),
        "lend": tr("Lend to a bot"),
        "giveBack": tr("Give back"),
        "remove": tr("Remove"),
        "link": tr("This seat's link"),
        "retry": tr("Try again"),
        "connecting": tr("Connecting…"),
        "unreachable": tr("The host does not answer. Is it running, and on your network?"),
        "noMatch": tr("The host answers, but has no match at this link. Ask for a new one."),
        "noSocket": tr(
            "The host answers, but the live connection fails. A proxy must pass on WebSockets "
            "and the Host header."
        ),
        "otherSite": tr("The host refuses this address. A proxy must pass on the Host header."),
        "lost": tr("The connection was lost. Trying again…"),
        "removed": tr("This link no longer leads to a seat. Ask the host for a new one."),
        "replaced": tr("Your seat is open in too many other tabs."),
        "full": tr("Too many people are watching. Try again later."),
        "failed": tr("The host could not draw the match. The details are in its logs folder."),
    }
