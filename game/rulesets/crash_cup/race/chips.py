"""The action chips: drawing them, aiming them and playing them."""

import math

from game.api import listed, tr
from game.api.crash_cup import Target, events
from game.api.crash_cup.actions import PlayChip
from game.rulesets.crash_cup.model.chips import chip_entry
from game.rulesets.crash_cup.race.drivers import Drivers

# A point that is written within this many millimetres of a target means that target.
NEAR_ENOUGH = 1.0


def draw_refusal(race: Drivers, seat: int) -> str | None:
    if len(race.state.cards[seat].chips) >= race.track.rules.chip_limit:
        return tr("The driver card has no room for another chip.")
    return None if race.state.pile else tr("There are no chips left to draw.")


def draw(race: Drivers, seat: int) -> None:
    if reason := draw_refusal(race, seat):
        race.emit(events.ChipRefused(seat, reason))
    else:
        receive(race, seat, race.state.pile.pop(0))


def receive(race: Drivers, seat: int, chip: str) -> None:
    state, card, entry = race.state, race.state.cards[seat], chip_entry(race.track, chip)
    race.emit(events.ChipDrawn(seat, chip))
    if not entry.at_once:
        card.chips.append(chip)
        if seat == state.seat:
            state.turn.drawn.append(chip)
        return
    if seat == state.seat:
        state.turn.flicks_left = 0
    was_stuck = card.oil_stain
    if not entry.refusal(race, seat):
        for target in targets(race, seat, chip)[:1]:
            entry.use(race, seat, target)
    if card.oil_stain and not was_stuck:
        card.stain = chip
    else:
        shuffle_in(race, chip)


def targets(race: Drivers, seat: int, chip: str) -> list[Target]:
    """Those that are on the table."""
    scene, top = race.state.scene, race.track.layout.top
    found: list[Target] = []
    for target in chip_entry(race.track, chip).targets(race, seat):
        match target:
            case None:
                found.append(None)
            case str() if target in scene and scene[target].at is not None:
                found.append(target)
            case (int() | float() as x, int() | float() as y) if top.contains((x, y)):
                found.append((x, y))
    return found


def hindrance(race: Drivers, seat: int, chip: str) -> str | None:
    """Why the chip cannot be played now, on any target."""
    card, turn = race.state.cards[seat], race.state.turn
    if chip not in card.chips:
        return tr("That chip is not on your driver card.")
    if card.chips.count(chip) <= turn.drawn.count(chip):
        return tr("You can play {chip} from your next turn on.", chip=race.chip_name(chip))
    if reason := chip_entry(race.track, chip).refusal(race, seat):
        return reason
    if not targets(race, seat, chip):
        return tr("{chip} has no target now.", chip=race.chip_name(chip))
    return None


def refusal(race: Drivers, seat: int, action: PlayChip) -> str | None:
    if reason := hindrance(race, seat, action.chip):
        return reason
    if _meant(race, seat, action):
        return None
    name, offered = race.chip_name(action.chip), targets(race, seat, action.chip)
    if offered == [None]:
        return tr("{chip} takes no target.", chip=name)
    words = [t if isinstance(t, str) else f"[{t[0]:.0f}, {t[1]:.0f}]" for t in offered[:8] if t]
    return tr(
        "{chip} needs one of these as its target: {targets}.",
        chip=name,
        targets=listed(words, "or"),
    )


def play(race: Drivers, seat: int, action: PlayChip) -> None:
    target = _meant(race, seat, action)[0]
    race.state.cards[seat].chips.remove(action.chip)
    race.emit(events.ChipPlayed(seat, action.chip))
    chip_entry(race.track, action.chip).use(race, seat, target)
    shuffle_in(race, action.chip)


def shuffle_in(race: Drivers, chip: str) -> None:
    race.state.pile.append(chip)
    race.state.chance.shuffle(race.state.pile)


def _meant(race: Drivers, seat: int, action: PlayChip) -> list[Target]:
    """The targets that the action names, the nearest first."""
    offered, named = targets(race, seat, action.chip), action.target
    if named is None or isinstance(named, str):
        return [named] if named in offered else []
    gaps = sorted((math.dist(at, named), at) for at in offered if isinstance(at, tuple))
    return [at for gap, at in gaps if gap <= NEAR_ENOUGH]
