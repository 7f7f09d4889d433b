"""A hint, in words."""

from game.api import Action, tr
from game.api.joyride import actions
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.state import REVERSE
from game.rulesets.joyride.view.dashboard.questions import words_for
from game.rulesets.joyride.view.words.log import item_name


def advice_for(match: JoyrideMatch, action: Action) -> str:
    seat = match.asking.seat
    match action:
        case actions.Lock(dice=()):
            return tr("Lock no dice")
        case actions.Lock(dice, steer):
            faces = " + ".join(map(str, dice))
            return tr("Lock the {dice} and {steer}", dice=faces, steer=_steering(steer))
        case actions.Roll(gear, steer) if gear == REVERSE:
            return tr("Choose reverse and {steer}", steer=_steering(steer))
        case actions.Roll(gear, steer):
            return tr("Choose gear {gear} and {steer}", gear=gear, steer=_steering(steer))
        case actions.UseItem(item):
            return tr("Use an item: {item}", item=item_name(match.track, item))
        case actions.UseAbility(ability):
            return tr("Use {ability}", ability=match.abilities(seat)[ability].name)
        case actions.Recharge(ability):
            return tr("Recharge {ability}", ability=match.abilities(seat)[ability].name)
        case actions.TakeGrid():
            return tr("Start from the marked place")
        case actions.PlaceLava():
            return tr("Put the lava on the marked hexes")
        case actions.MoveBeast():
            return tr("Send the beast to the marked platform")
        case actions.Pass() if match.asking.kind == "beast":
            return tr("Let the beast stay")
        case actions.Pass() if match.asking.kind == "end":
            return tr("End your turn")
    return words_for(match, seat, action)[0]


def _steering(steer: actions.Steer) -> str:
    return {"left": tr("steer left"), "right": tr("steer right")}.get(steer) or tr("keep straight")
