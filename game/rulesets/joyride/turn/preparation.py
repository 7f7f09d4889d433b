"""The state before a race."""

from game.api import Node, Start, TokenType, Track
from game.rulesets.joyride.hazards.lair import opening_scene
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.state import CAR, Car, JoyrideState, car_node
from game.rulesets.joyride.model.supply import items_in_play
from game.rulesets.joyride.model.track import CarSetup, Setup


def lava_tiles_of(track: Track) -> int:
    """How many tiles can be placed in play."""
    placed = sum(token.placement.type == track.rules.lava_token for token in track.tokens)
    tiles: int | None = track.file.lava_tiles
    return max(0, track.rules.lava_tiles - placed) if tiles is None else tiles


def gear_of(track: Track, car: CarSetup) -> int:
    default: int = len(car.dice) or min(track.rules.start_gear, track.rules.top_gear)
    return default if car.gear is None else car.gear


def prepare(track: Track, start: Start) -> JoyrideState:
    setup: Setup = start.setup or Setup()
    seats = list(range(len(start.racers)))
    flows = track.options.eruption or track.options.beast_drips_lava
    state = JoyrideState(
        **start.basics(track),
        cars=[Car(min(track.rules.start_gear, track.rules.top_gear)) for _ in seats],
        initiative=list(setup.initiative or seats),
        control=0,
        supply=[key for key, item in items_in_play(track).items() for _ in range(item.count)],
        used=list(setup.used),
        lava_tiles=lava_tiles_of(track) if flows else 0,
    )
    if track.options.add_beast or not track.options.beast:
        state.scene = opening_scene(track)
    if not setup.initiative:
        state.initiative = start.seat_order(state.chance)
    state.control = state.initiative[0] if setup.control is None else setup.control
    if setup.lava_tiles is not None:
        state.lava_tiles = setup.lava_tiles
    _add_cars(track, state, setup)
    _fill_supply(track, state, setup)
    return state


def _add_cars(track: Track, state: JoyrideState, setup: Setup) -> None:
    for seat, racer_id in enumerate(state.racers):
        racer = track.racers[racer_id]
        template = TokenType(name=racer.name, description=racer.description, look=racer.car_look())
        state.scene.add(Node(car_node(seat), CAR, template, props={"seat": seat}))
    for seat, car in enumerate(setup.cars or ()):
        own = track.racers[state.racers[seat]].abilities
        node = state.scene[car_node(seat)]
        node.at, node.side = Pose.with_front(car.at, car.facing)
        state.cars[seat] = Car(
            gear_of(track, car),
            sorted(car.dice),
            list(car.items),
            list(car.lost),
            car.damage,
            [ability for ability in dict.fromkeys(car.spent) if ability in own],
            car.checkpoints,
            car.laps,
        )


def _fill_supply(track: Track, state: JoyrideState, setup: Setup) -> None:
    """Items in hand, and those that start on the board, come out of the supply."""
    for item in [*state.used, *(item for car in state.cars for item in car.items)]:
        if item in state.supply:
            state.supply.remove(item)
    left_by = {item.leaves: key for key, item in items_in_play(track).items()}
    for node in state.scene:
        if left_by.get(node.type) in state.supply:
            node.props["item"] = left_by[node.type]
            state.supply.remove(left_by[node.type])
    state.chance.shuffle(state.supply)
    if setup.supply is not None:
        state.supply = setup.supply[::-1]
