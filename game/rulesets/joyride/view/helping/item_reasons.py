"""Why an item is worth using now."""

from game.api import HintReason, Point, tr, tr_count
from game.api.hex import Hex, centre_of, covered, within
from game.api.joyride import actions, events
from game.rulesets.joyride import preview
from game.rulesets.joyride.bots.trials import tried
from game.rulesets.joyride.view.deciding.picking import Use, middle_of, spot_of
from game.rulesets.joyride.view.helping.move_reasons import MoveReasons
from game.rulesets.joyride.view.helping.rivals import chances_of_stopping, trap_reason


def item_reason(moves: MoveReasons, use: actions.UseItem) -> HintReason:
    match, seat = moves.match, moves.seat
    outcome, at = preview.use_outcome(match, seat, use), spot_of(match, seat, use).at
    if reason := direct_effect(moves, outcome, at):
        return reason
    for event in outcome.events:
        if isinstance(event, events.TokenPlaced):
            fuse = match.track.token_types[event.token].traits.get("fuse")
            hexes = set(covered(event.at, event.side))
            if reason := _strike(moves, event.at) if fuse else trap_reason(moves, hexes, at):
                return reason
        if isinstance(event, events.Exploded) and not match.board.fragile.keys().isdisjoint(
            event.hexes
        ):
            return _clearing(at)
    if match.asking.kind == "room":
        words = tr("Your slots are full, so use it now and make room.")
        return HintReason(words, 1, tr("to work"), [at])
    return by_worth(moves, use, match.rules.items[use.item].description)


def direct_effect(moves: MoveReasons, outcome: preview.Outcome, at: Point) -> HintReason | None:
    """If it drives the car, or does something to a rival at once."""
    if outcome.pose.back != moves.match.pose(moves.seat).back:
        return moves.of_boost(outcome)
    if not (struck := moves.struck(outcome)):
        return None
    names = moves.names(struck)
    if any(isinstance(event, events.CarDazzled) for event in outcome.events):
        words = tr("It leaves {names} with no dice to lock.", names=names)
    else:
        words = tr("It hits {names}, and no die is thrown for that.", names=names)
    return HintReason(words, 1, tr("to hit"), [at])


def by_worth(moves: MoveReasons, use: Use, description: str) -> HintReason:
    """For what only a mod's script knows the effect of."""
    match, seat = moves.match, moves.seat
    at = centre_of(use.at) if use.at else middle_of(match.pose(seat))
    [(gain, _)] = tried(match, seat, [use])
    if gain >= 1:
        return HintReason(worth_in_words(gain), targets=[at], radius=30)
    words = tr("It pays later. {effect}", effect=tr(description))
    return HintReason(words, targets=[at], radius=30)


def worth_in_words(hexes: float) -> str:
    return tr_count(
        "Used now, it is worth about {count} hex to you.",
        "Used now, it is worth about {count} hexes to you.",
        max(1, round(hexes)),
    )


def _clearing(at: Point) -> HintReason:
    return HintReason(tr("It clears a fragile barrier out of your way."), 1, tr("to hit"), [at])


def _strike(moves: MoveReasons, at: Hex) -> HintReason | None:
    """Its fuse gives each rival one turn."""
    match = moves.match
    blast = set(within(at, match.rules.explosion_reach))
    if not (chances := chances_of_stopping(moves, blast)):
        return None if match.board.fragile.keys().isdisjoint(blast) else _clearing(centre_of(at))
    rival = max(chances, key=chances.__getitem__)
    words = tr(
        "The best line for {name} ends in the blast, unless they change gear or swerve.",
        name=moves.name(rival),
    )
    return HintReason(words, chances[rival], tr("to hit"), [centre_of(at)])
