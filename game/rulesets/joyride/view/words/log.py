"""What happened, in words."""

from collections.abc import Callable, Sequence

from game.api import Event, LogEntry, MatchWon, Track, listed, tr, tr_count
from game.api.joyride import events
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.state import REVERSE
from game.rulesets.joyride.view.words.causes import Causes

Namer = Callable[[int], str]
MISHAPS = (
    events.CarSideSwiped, events.CarShunted, events.CarHitHeadOn, events.CarSlid,
    events.CarDamaged, events.DamageBlocked, events.CarDazzled,
)  # fmt: skip


def item_name(track: Track, item: str) -> str:
    return tr(track.rules.items[item].name)


def entry_for(
    event: Event, race: Race, name: Namer, before: Sequence[Event], ahead: Sequence[Event]
) -> LogEntry | None:
    if isinstance(event, events.Exploded) and ahead and isinstance(ahead[0], events.CarDamaged):
        return None  # the damage tells of it
    if (sentence := sentence_for(event, race, name)) is None:
        return None
    befell = [event.seat] if isinstance(event, MISHAPS) else []
    return LogEntry(sentence, Causes(race, before, name).of(event), befell)


def turn_for(event: Event, race: Race) -> int | None:
    """None on the grid, and in the beast's turn."""
    if isinstance(event, events.TurnSkipped | events.DiceRolled):
        return event.seat
    turn = None if isinstance(event, events.BeastAttacked) else race.state.turn
    return turn.seat if turn else None


def sentence_for(event: Event, race: Race, name: Namer) -> str | None:
    """Called before the event is acted out."""
    return (
        _driving(event, race, name)
        or _crashing(event, race, name)
        or _equipment(event, race, name)
        or _hazards(event, name)
    )


def _sum(dice: tuple[int, ...]) -> str:
    return " + ".join(map(str, dice)) + (f" = {sum(dice)}" if len(dice) > 1 else "")


def _driving(event: Event, race: Race, name: Namer) -> str | None:
    match event:
        case MatchWon(winners=winners):
            names = listed(map(name, winners))
            return tr_count("{names} wins!", "{names} win!", len(winners), names=names)
        case events.CarMoved(seat=seat, how="placed") if not race.is_placed(seat):
            return tr("{name} lines up at the start.", name=name(seat))
        case events.TurnSkipped(seat=seat):
            return tr("{name} misses a turn.", name=name(seat))
        case events.DiceLocked(seat=seat, dice=dice) if dice:
            return tr("{name} locks {dice}.", name=name(seat), dice=_sum(dice))
        case events.DiceRolled(seat=seat, dice=dice) if dice:
            return tr("{name} rolls {dice}.", name=name(seat), dice=_sum(dice))
        case events.GearShifted(seat=seat, gear=gear) if gear == REVERSE:
            return tr("{name} goes into reverse.", name=name(seat))
        case events.GearShifted(seat=seat, gear=gear, was=was) if gear > was:
            return tr("{name} shifts up to gear {gear}.", name=name(seat), gear=gear)
        case events.GearShifted(seat=seat, gear=gear, was=was) if gear < was:
            return tr("{name} drops to gear {gear}.", name=name(seat), gear=gear)
        case events.CarJumped(seat=seat):
            return tr("{name} flies through the air!", name=name(seat))
        case events.CarSlid(seat=seat, distance=distance):
            return tr("{name} slides {count} further.", name=name(seat), count=distance)
        case events.CarMoved(seat=seat, how="rescued"):
            return tr("{name} was walled in, and is lifted back to the road.", name=name(seat))
        case events.CheckpointTaken(seat=seat, checkpoint=index):
            return tr("{name} takes checkpoint {number}.", name=name(seat), number=index + 1)
        case events.LapCompleted(seat=seat, lap=lap):
            return tr("{name} finishes lap {lap}.", name=name(seat), lap=lap)
    return None


def _harmful_ground(race: Race, seat: int) -> str | None:
    under = (token for at in race.pose(seat).hexes for token in race.tokens_at(at))
    return next((token.title for token in under if token.trait("damages")), None)


def _crashing(event: Event, race: Race, name: Namer) -> str | None:
    match event:
        case events.CarSmashed(seat=seat):
            return tr("Smash! {name} hits a barrier.", name=name(seat))
        case events.CarPiledUp(seat=seat):
            return tr("Pile-Up! {name} is stopped short.", name=name(seat))
        case events.CarSideSwiped(seat=seat, by=by):
            return tr("{name} side-swipes {other}.", name=name(by), other=name(seat))
        case events.CarShunted(seat=seat, by=by):
            return tr("{name} shunts {other}.", name=name(by), other=name(seat))
        case events.CarHitHeadOn(seat=seat, by=by):
            return tr("{name} hits {other} head-on!", name=name(by), other=name(seat))
        case events.CarDamaged(seat=seat, amount=amount, cause="ground") if (
            ground := _harmful_ground(race, seat)
        ):
            values = {"name": name(seat), "count": amount, "token": ground}
            return tr("{name} takes {count} damage: {token}.", **values)
        case events.CarDamaged(seat=seat, amount=amount, cause=cause) if amount:
            values = {"name": name(seat), "count": amount}
            return {
                "brake": tr("{name} takes {count} damage from braking hard.", **values),
                "smash": tr("{name} takes {count} damage from the smash.", **values),
                "head-on": tr("{name} takes {count} damage from the collision.", **values),
                "explosion": tr("{name} takes {count} damage from the blast.", **values),
                "beast": tr("{name} takes {count} damage from the beast.", **values),
            }.get(cause) or tr("{name} takes {count} damage.", **values)
        case events.DamageBlocked(seat=seat):
            return tr("{name} shrugs off the damage.", name=name(seat))
        case events.SlotLost(seat=seat, slot="lock"):
            return tr("{name} loses a lock.", name=name(seat))
        case events.SlotLost(seat=seat, slot="gear"):
            return tr("{name} loses gear {gear}.", name=name(seat), gear=race.top_gear(seat))
        case events.SlotLost(seat=seat, item=str(item)):
            lost = item_name(race.track, item)
            return tr("{name} loses an item slot, and with it: {item}.", name=name(seat), item=lost)
        case events.SlotLost(seat=seat):
            return tr("{name} loses an item slot.", name=name(seat))
        case events.SlotRepaired(seat=seat):
            return tr("{name} mends a slot.", name=name(seat))
        case events.CarDazzled(seat=seat):
            return tr("{name} is dazzled, and has no dice to lock.", name=name(seat))
    return None


def _equipment(event: Event, race: Race, name: Namer) -> str | None:
    track = race.track
    match event:
        case events.ItemGained(seat=seat, item=item):
            return tr("{name} gets an item: {item}.", name=name(seat), item=item_name(track, item))
        case events.ItemUsed(seat=seat, item=item):
            return tr("{name} uses an item: {item}.", name=name(seat), item=item_name(track, item))
        case events.ItemDiscarded(seat=seat, item=item):
            return tr("{name} throws away: {item}.", name=name(seat), item=item_name(track, item))
        case events.TokenRemoved(token=token, why="destroyed") if token in track.token_types:
            return tr("Destroyed: {token}.", token=track.node(token).title)
        case events.ItemsReshuffled():
            return tr("The used items are shuffled back into the supply.")
        case events.AbilityUsed(seat=seat, ability=ability):
            title = tr(race.abilities(seat)[ability].name)
            return tr("{name} uses {ability}.", name=name(seat), ability=title)
        case events.AbilityRecharged(seat=seat, ability=ability):
            title = tr(race.abilities(seat)[ability].name)
            return tr("{name} recharges {ability}.", name=name(seat), ability=title)
    return None


def _hazards(event: Event, name: Namer) -> str | None:
    match event:
        case events.Exploded():
            return tr("Boom! An explosion.")
        case events.BarrierBroken():
            return tr("A fragile barrier breaks.")
        case events.LavaPlaced(dripped=True):
            return tr("The beast drips lava.")
        case events.LavaPlaced(seat=seat):
            return tr("The volcano erupts, and {name} places the lava.", name=name(seat))
        case events.BeastAttacked(seats=seats) if seats:
            return tr("The beast lashes out at {names}!", names=listed(map(name, seats)))
        case events.BeastAttacked():
            return tr("The beast lashes out, and hits no car.")
        case events.BeastMoved(seat=seat, forced=True):
            return tr("{name} startles the beast on to another platform.", name=name(seat))
        case events.BeastMoved(seat=seat):
            return tr("{name} sends the beast to another platform.", name=name(seat))
        case events.BeastRemoved():
            return tr("The beast has no platform left, and runs away.")
        case events.ControlPassed(seat=seat):
            return tr("{name} gets the control token.", name=name(seat))
    return None
