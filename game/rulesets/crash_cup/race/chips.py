"""The action chips: drawing them, playing them, and what each one does."""

from game.api import tr
from game.rulesets.crash_cup.model import events
from game.rulesets.crash_cup.model.content import Chip
from game.rulesets.crash_cup.model.pieces import chip_type
from game.rulesets.crash_cup.race.drivers import Drivers

KEPT: tuple[Chip, ...] = ("karambolage", "double-blitz", "under-repair")
"""The chips that wait on a driver card. The others act straight away."""


def draw(race: Drivers, seat: int) -> None:
    state, card = race.state, race.state.cards[seat]
    if len(card.chips) >= race.track.rules.chip_limit:
        race.emit(events.ChipRefused(seat, tr("The driver card has no room for another chip.")))
        return
    if not state.pile:
        race.emit(events.ChipRefused(seat, tr("There are no chips left to draw.")))
        return
    chip = state.pile.pop(0)
    race.emit(events.ChipDrawn(seat, chip))
    if chip in KEPT:
        card.chips.append(chip)
        state.turn.drawn.append(chip)
        return
    state.turn.flicks_left = 0
    if chip == "oil-stain" and not card.oil_stain:
        card.oil_stain = True
        return
    if chip == "flat-tire" and not card.disqualified:
        race.damage(seat, tr("The {car} car was defective, and got a flat tire.", car=card.car))
    shuffle_in(race, chip)


def refusal(race: Drivers, seat: int, chip: Chip) -> str | None:
    card, turn = race.state.cards[seat], race.state.turn
    if chip not in card.chips:
        return tr("That chip is not on your driver card.")
    name = chip_type(race.track, chip).name
    if card.chips.count(chip) <= turn.drawn.count(chip):
        return tr("You can play {chip} from your next turn on.", chip=name)
    if (chip == "karambolage" and turn.karambolage) or (chip == "double-blitz" and turn.blitz):
        return tr("{chip} is in play already.", chip=name)
    if chip == "under-repair" and turn.flicked:
        return tr("{chip} must be played at the beginning of a turn.", chip=name)
    if chip == "under-repair" and not card.defective:
        return tr("Your car needs no repair.")
    return None


def play(race: Drivers, seat: int, chip: Chip) -> None:
    turn = race.state.turn
    race.state.cards[seat].chips.remove(chip)
    race.emit(events.ChipPlayed(seat, chip))
    if chip == "karambolage":
        turn.karambolage = True
    elif chip == "double-blitz":
        turn.blitz, turn.flicks_left = True, race.track.rules.blitz_flicks
    else:
        race.turn_over(seat, defective=False)
        race.emit(events.CarRepaired(seat, race.state.cards[seat].car))
    shuffle_in(race, chip)


def shuffle_in(race: Drivers, chip: Chip) -> None:
    race.state.pile.append(chip)
    race.state.chance.shuffle(race.state.pile)
