"""What a seat may do at each choice, and what comes of it."""

from collections.abc import Iterator

from game.api import Action
from game.api.hex import Edge
from game.api.joyride import actions
from game.rulesets.joyride.hazards.beast import beast_destinations, move_beast, strand_beast
from game.rulesets.joyride.hazards.eruption import drip_places, eruption_places, place_lava
from game.rulesets.joyride.hazards.platforms import platform_at
from game.rulesets.joyride.model import dashboard, supply
from game.rulesets.joyride.model.course import grid_places
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.steps import Choice, ForcedMove
from game.rulesets.joyride.movement import moves
from game.rulesets.joyride.movement.entering import put_car
from game.rulesets.joyride.movement.gates import recharge
from game.rulesets.joyride.turn.equipment import ability_uses, item_uses, use_ability, use_item

Asking = Choice | ForcedMove


def lava_places(race: Race) -> list[Edge]:
    """Where the tile that the race now waits for may go."""
    kind = race.step.kind if race.step else None
    return eruption_places(race) if kind == "lava" else drip_places(race) if kind == "drip" else []


def options(race: Race, step: Asking) -> Iterator[Action]:
    """Lazily, with the many targets of items last. `step` is the top of the stack."""
    seat, car = step.seat, race.car(step.seat)
    match step.kind:
        case "grid":
            cars = race.cars_by_hex()
            free = (pose for pose in grid_places(race.track) if pose.front not in cars)
            yield from (actions.TakeGrid(pose.front) for pose in free)
        case "lock" | "roll":
            if step.kind == "lock":
                yield from moves.locks(race, seat)
            yield from moves.rolls(race, seat)
            yield from ability_uses(race, seat)
            yield from item_uses(race, seat)
        case "end":
            yield actions.Pass()
            yield from item_uses(race, seat)
        case "room" if _is_on_offer(race, step) and not supply.has_room(race, seat):
            yield actions.Pass()
            yield from map(actions.Discard, dict.fromkeys(car.items))
            yield from item_uses(race, seat)
        case "damage" if car.damage:
            yield from dashboard.slots_to_lose(race, seat)
        case "keep":
            yield from dashboard.dice_to_keep(race, seat)
        case "recharge":
            yield from map(actions.Recharge, car.spent)
        case "lava" | "drip":
            yield from (actions.PlaceLava(*place) for place in lava_places(race))
        case "beast" | "forced-move":
            if step.kind == "beast":
                yield actions.Pass()
            yield from (actions.MoveBeast(to.perch) for to in beast_destinations(race, step))


def is_moot(race: Race, step: Asking) -> bool:
    """Whether a phase offers nothing that the next does not."""
    return step.kind == "lock" and not moves.most_locks(race, step.seat)


def skip(race: Race, step: Asking) -> None:
    """What happens when there is nothing to choose from."""
    race.state.pending.pop()
    if isinstance(step, ForcedMove):
        strand_beast(race, step)
    elif step.kind == "damage" and race.car(step.seat).damage:
        dashboard.stall(race, step.seat)
    elif step.kind == "room" and _is_on_offer(race, step):
        supply.take_item(race, step.seat, step.node)


def answer(race: Race, step: Asking, action: Action) -> None:
    """Carry out one of the options."""
    seat, pending = step.seat, race.state.pending
    if not isinstance(action, _ASKED_AGAIN):
        pending.pop()
    match action:
        case actions.TakeGrid(at):
            put_car(race, seat, Pose.with_front(at, race.course.facing), "placed")
        case actions.Lock():
            moves.lock(race, seat, action)
        case actions.Roll():
            if step.kind == "lock":
                pending.pop()
            moves.roll(race, seat, action)
        case actions.UseItem():
            use_item(race, seat, action)
        case actions.UseAbility():
            use_ability(race, seat, action)
        case actions.Discard(item):
            supply.discard(race, seat, item)
        case actions.AssignDamage():
            dashboard.lose_slot(race, seat, action)
        case actions.KeepDice():
            dashboard.keep_dice(race, seat, action)
        case actions.Recharge(ability):
            recharge(race, seat, ability)
        case actions.PlaceLava(at, side):
            place_lava(race, seat, (at, side), dripped=step.kind == "drip")
        case actions.MoveBeast(to) if platform := platform_at(race.board, to):
            move_beast(race, seat, platform, forced=isinstance(step, ForcedMove))


_ASKED_AGAIN = (actions.UseItem, actions.UseAbility, actions.Discard, actions.AssignDamage)


def _is_on_offer(race: Race, step: Asking) -> bool:
    """Whether a blast has not destroyed the token while its car was making room."""
    return isinstance(step, Choice) and (step.node is None or step.node in race.state.scene)
