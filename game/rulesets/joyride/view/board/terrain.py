"""Explains what is on a hex."""

from game.api import tr
from game.api.hex import SIDES, Hex
from game.rulesets.joyride.hazards.beast import beast_platform
from game.rulesets.joyride.hazards.platforms import platform_at
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.course import Gate


def explain_hex(match: JoyrideMatch, at: Hex) -> tuple[str, str] | None:
    """None for plain road."""
    board, layout, lair = match.board, match.track.layout, beast_platform(match)
    for number, gate in enumerate(match.course.gates, 1):
        if at in gate.posts:
            return tr("Post"), tr("One end of a gate. It is a barrier: drive between the posts.")
        if at in gate.hexes:
            return _gate(match, gate, number)
    if any((at, side) in board.jumps for side in SIDES):
        return tr("Jump"), tr(
            "Cross the yellow lip, and you fly over everything for the rest of your move. "
            "From below it is a wall."
        )
    if lair and at in lair.hexes:
        return tr("The beast's platform"), tr(
            "Crash into it or blast it, and you must move the beast to a platform nearby."
        )
    if layout.terrain(at) == "crater":
        return tr("Crater"), tr("A barrier. In an eruption, lava spreads from here.")
    if lair and platform_at(board, at):
        return tr("Platform"), tr("A barrier for cars. The beast can leap on to it.")
    if at not in board.open:
        return tr("Barrier"), tr("Driving into it is a Smash: you stop, and drop to gear 1.")
    if lair and at in lair.reach:
        return tr("In the beast's reach"), tr("A car that is here when the round ends is damaged.")
    if any((at, side) in board.walls and layout.has_wall(at, side) for side in SIDES):
        return tr("Wall"), tr("Driving into it is a Smash: you stop, and drop to gear 1.")
    return None


def _gate(match: JoyrideMatch, gate: Gate, number: int) -> tuple[str, str]:
    if gate is match.course.start:
        return tr("Start line"), tr("Take every checkpoint, then cross it to finish a lap.")
    title = tr("Checkpoint {number}", number=number)
    if gate.item:
        return title, tr("Touch it in its turn, from either side. It gives you an item.")
    return title, tr("Touch it in its turn, from either side.")
