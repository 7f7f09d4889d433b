"""Other ways of writing a legal action, and why the rest are refused."""

from dataclasses import replace

from game.api import Action, listed, tr, tr_count
from game.api.hex import neighbour, opposite
from game.api.joyride import actions
from game.rulesets.joyride.hazards.eruption import TILE_SIDES
from game.rulesets.joyride.hazards.platforms import platform_at
from game.rulesets.joyride.model.content import Ability, Item
from game.rulesets.joyride.model.dashboard import sets_of
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.state import REVERSE
from game.rulesets.joyride.movement import moves
from game.rulesets.joyride.movement.driving import steers_for
from game.rulesets.joyride.turn.choices import Asking, options

HEXES_NAMED = 4


def as_listed(race: Race, action: Action) -> Action:
    """Dice may come in any order, a tile from either end, and a platform by any of its hexes."""
    match action:
        case actions.Lock(dice) | actions.KeepDice(dice):
            return replace(action, dice=tuple(sorted(dice)))
        case actions.PlaceLava(at, side) if side not in TILE_SIDES:
            return actions.PlaceLava(neighbour(at, side), opposite(side))
        case actions.MoveBeast(to) if platform := platform_at(race.board, to):
            return actions.MoveBeast(platform.perch)
    return action


def why_not(race: Race, step: Asking, action: Action) -> str:
    """For an action that is not among the options."""
    seat, kind = step.seat, step.kind
    match action:
        case actions.Lock() if kind == "lock":
            return _why_no_lock(race, seat, action)
        case actions.Lock() if kind == "roll" and race.car(seat).gear == REVERSE:
            return tr("A car in reverse cannot lock.")
        case actions.Roll() if kind in ("lock", "roll"):
            return _why_no_roll(race, seat, action)
        case actions.UseItem() if kind in ("lock", "roll", "end", "room"):
            return _why_no_item(race, seat, action)
        case actions.UseAbility() if kind in ("lock", "roll"):
            return _why_no_ability(race, seat, action)
        case actions.PlaceLava() if kind == "lava":
            return tr(
                "Lava must touch the crater's barriers or other lava, "
                "and cannot cover a car, a post, lava or the crater."
            )
        case actions.PlaceLava() if kind == "drip":
            return tr("Both hexes of the lava must be empty, and touch the beast's platform.")
        case actions.MoveBeast() if kind in ("beast", "forced-move"):
            return tr("The beast can only leap to another platform that is nearby.")
        case actions.TakeGrid() if kind == "grid":
            return tr("Pick a free hex of the start line.")
        case actions.AssignDamage(slot, item) if kind == "damage":
            if slot == "item" and item is None and race.car(seat).items:
                return tr("No item slot is empty. Say which item is lost with it.")
            return tr("The dashboard has no such slot left.")
        case actions.KeepDice() if kind == "keep":
            count = max(1, race.car(seat).gear)
            return tr_count("Keep one of your dice.", "Keep {count} of your dice.", count)
    verbs = dict.fromkeys(f'"{option.verb}"' for option in options(race, step))
    return tr("That is not possible now. Choose {verbs}.", verbs=listed(verbs, "or"))


def _why_no_lock(race: Race, seat: int, action: actions.Lock) -> str:
    dice, most = race.car(seat).dice, moves.most_locks(race, seat)
    if not action.dice:
        return tr("With no dice locked there is no move yet. Steer when you roll.")
    if action.dice not in sets_of(dice, len(action.dice)):
        return tr("You can lock only the dice that you have: {dice}.", dice=listed(dice))
    if len(action.dice) > most:
        return tr_count("You can lock only one die.", "You can lock only {count} dice.", most)
    return _why_no_steer(race, seat, action.steer)


def _why_no_steer(race: Race, seat: int, way: actions.Steer) -> str:
    if race.board.steers_across_jump(race.pose(seat), actions.STEERS[way]):
        return tr("You cannot steer across a jump.")
    return tr("You cannot steer into a barrier or a car.")


def _why_no_roll(race: Race, seat: int, action: actions.Roll) -> str:
    locked = len(moves.turn_of(race).locked)
    if action.gear < locked and locked:
        return tr("Your gear cannot be lower than the number of your locked dice.")
    if action.gear > race.top_gear(seat):
        return tr("Your highest gear is {gear}.", gear=race.top_gear(seat))
    if action.gear not in moves.gears_for(race, seat, locked):
        return tr("You can shift one gear up, or one or two down. Reverse is the lowest.")
    if action.steer not in steers_for(race, seat):
        return _why_no_steer(race, seat, action.steer)
    if action.gear == locked:
        return tr("With every die locked there is no second move to steer for.")
    gear = race.rules.nimble_gear
    return tr("Only in gear {gear} or lower can you steer before your second move.", gear=gear)


def _why_no_item(race: Race, seat: int, action: actions.UseItem) -> str:
    if action.item not in race.car(seat).items:
        return tr('You have no "{item}".', item=action.item)
    item = race.rules.items[action.item]
    if item.has_own_script:
        return _why_not_there(race, seat, item)
    return str(item.call(race, "how_to_aim"))


def _why_no_ability(race: Race, seat: int, action: actions.UseAbility) -> str:
    ability = race.abilities(seat).get(action.ability)
    if ability is None:
        return tr("Your car's abilities are {known}.", known=listed(race.abilities(seat)))
    if action.ability in race.car(seat).spent:
        return tr("{ability} is used up.", ability=ability.name)
    if (ability.script or ability.default_script()) != "joyride/steer":
        return _why_not_there(race, seat, ability)
    if action.steer != "straight" and action.at is None:
        return _why_no_steer(race, seat, action.steer)
    return tr("Steer left or right, and not into a barrier or a car.")


def _why_not_there(race: Race, seat: int, thing: Item | Ability) -> str:
    if reason := thing.refusal(race, seat):
        return reason
    targets = thing.targets(race, seat)
    if not targets:
        return tr("{name} has nothing to aim at now.", name=thing.name)
    if targets == [None]:
        return tr("{item} aims itself, and takes no hex.", item=thing.name)
    hexes = [str(list(at)) for at in targets if at][:HEXES_NAMED]
    return tr("Aim {name} at a hex such as {hexes}.", name=thing.name, hexes=listed(hexes, "or"))
