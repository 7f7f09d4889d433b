"""Drawing, holding and giving up items."""

from game.api import Track
from game.api.joyride import events
from game.rulesets.joyride.model.content import Item
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.steps import Choice


def items_in_play(track: Track) -> dict[str, Item]:
    items, own = track.rules.items, track.file.items
    explosive = {key for key, item in items.items() if _is_explosive(track, item)}
    wanted = {
        "usual": items if own is None else own,
        "all": items,
        "gentle": items.keys() - explosive,
        "explosive": explosive,
        "none": (),
    }[track.options.item_mix]
    return {key: item for key, item in items.items() if key in wanted}


def _is_explosive(track: Track, item: Item) -> bool:
    left = track.token_types.get(item.leaves or "")
    return item.explodes or bool(left and (left.traits.get("explodes") or left.traits.get("fuse")))


def has_room(race: Race, seat: int) -> bool:
    return len(race.car(seat).items) < race.item_slots(seat)


def can_draw(race: Race) -> bool:
    return bool(race.state.supply or race.state.used)


def offer_item(race: Race, seat: int, node: str | None = None) -> None:
    """From a checkpoint or from a token. A car with no free slot may first make room."""
    if has_room(race, seat):
        take_item(race, seat, node)
    else:
        race.push(Choice("room", seat, node))


def take_item(race: Race, seat: int, node: str | None = None) -> None:
    state = race.state
    if not can_draw(race):
        return
    if node is not None:
        token = state.scene[node]
        state.scene.remove(node)
        if "item" in token.props:
            state.used.append(token.props["item"])
        race.emit(events.TokenRemoved(node, token.type, token.at, "collected"))
    if not state.supply:
        state.supply, state.used = state.used, []
        state.chance.shuffle(state.supply)
        race.emit(events.ItemsReshuffled(len(state.supply)))
    if not (state.supply and has_room(race, seat)):  # a script has given items meanwhile
        return
    item = state.supply.pop()
    race.car(seat).items.append(item)
    race.emit(events.ItemGained(seat, item))


def discard(race: Race, seat: int, item: str) -> None:
    race.car(seat).items.remove(item)
    race.state.used.append(item)
    race.emit(events.ItemDiscarded(seat, item))
