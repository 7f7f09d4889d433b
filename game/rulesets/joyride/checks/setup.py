"""What makes a scenario's `setup` impossible."""

from game.api import Problems, Track, suggestion
from game.api.hex import Hex
from game.rulesets.joyride.model.board import first_board
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.track import CarSetup, Setup
from game.rulesets.joyride.turn.preparation import gear_of


def check_setup(track: Track, setup: Setup, players: int, problems: Problems) -> None:
    seats = list(range(players))
    if setup.initiative is not None and sorted(setup.initiative) != seats:
        message = f"this is not an order of the seats; list each of {seats} once"
        problems.error(setup.place("initiative"), message)
    if setup.control is not None and setup.control not in seats:
        message = f"there is no seat {setup.control}; use 0 to {players - 1}"
        problems.error(setup.place("control"), message)
    if setup.cars is not None and len(setup.cars) != players:
        message = f"{players} players cannot have {len(setup.cars)} cars; list one for each seat"
        problems.error(setup.place("cars"), message)
    for key in ("supply", "used"):
        _check_items(track, setup, key, problems)
    taken: set[Hex] = set()
    for car in setup.cars or ():
        pose = Pose.with_front(car.at, car.facing)
        if not first_board(track).holds(pose) or not taken.isdisjoint(pose.hexes):
            message = f"there is no room for a car on {list(pose.back)} and {list(pose.front)}"
            problems.error(car.place("at"), f"{message}; use two free hexes of road")
        taken.update(pose.hexes)
        _check_items(track, car, "items", problems)
        _check_dashboard(track, car, problems)
        _check_progress(track, car, problems)


def _check_items(track: Track, model: Setup | CarSetup, key: str, problems: Problems) -> None:
    for index, item in enumerate(getattr(model, key) or ()):
        if item not in track.rules.items:
            message = f'unknown item "{item}"; {suggestion(item, track.rules.items)}'
            problems.error(model.place(key, index), message)


def _check_dashboard(track: Track, car: CarSetup, problems: Problems) -> None:
    rules, gear = track.rules, gear_of(track, car)
    for slot in set(car.lost):
        if car.lost.count(slot) > (most := getattr(rules.dashboard, slot)):
            message = f"too many {slot} slots are lost; list at most {most}"
            problems.error(car.place("lost"), message)
    if gear > (top := max(1, rules.top_gear - car.lost.count("gear"))):
        problems.error(car.place("gear"), f"this car has no gear {gear}; use 0 to {top}")
    if len(car.dice) > max(1, gear) or not set(car.dice) <= set(rules.die):
        faces = sorted(set(rules.die))
        message = (
            f"a car in gear {gear} cannot have these dice; list up to {max(1, gear)} of {faces}"
        )
        problems.error(car.place("dice"), message)
    if len(car.items) > (room := max(0, rules.dashboard.item - car.lost.count("item"))):
        problems.error(car.place("items"), f"these items do not fit; list at most {room}")
    known = {ability for racer in track.racers.values() for ability in racer.abilities}
    for index, ability in enumerate(car.spent):
        if ability not in known:
            message = f'unknown ability "{ability}"; {suggestion(ability, known)}'
            problems.error(car.place("spent", index), message)


def _check_progress(track: Track, car: CarSetup, problems: Problems) -> None:
    if car.checkpoints > (most := len(track.file.checkpoints)):
        message = f"the track has only {most} checkpoints; use 0 to {most}"
        problems.error(car.place("checkpoints"), message)
    if car.laps >= (laps := track.laps or 1):
        problems.error(car.place("laps"), f"this car has already won; use 0 to {laps - 1}")
