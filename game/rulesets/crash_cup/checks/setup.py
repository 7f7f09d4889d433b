"""What makes a scenario's `setup` unplayable."""

from collections.abc import Mapping

from game.api import Model, Point, Problems, Track, listed
from game.rulesets.crash_cup.arena.floor import Arena
from game.rulesets.crash_cup.model.chips import kept_chips
from game.rulesets.crash_cup.model.content import ArenaSetup, CarColour, RaceSetup
from game.rulesets.crash_cup.model.pieces import new_car
from game.rulesets.crash_cup.model.room import Room
from game.rulesets.crash_cup.race.preparation import chips_named


def check_arena_setup(track: Track, setup: ArenaSetup, players: int, problems: Problems) -> None:
    _check_numbers(setup, "scores", players, track.rules.winning_score - 1, problems)
    if setup.cars is None:
        return
    if len(setup.cars) < 2:
        problems.error(setup.place("cars"), "the dice need two cars; name at least two")
    for colour in _check_cars(track, setup, setup.cars, problems):
        if not track.derived(Arena).contains(setup.cars[colour]):
            message = f"the {colour} car is outside the arena; move it inside the banners"
            problems.error(setup.place("cars", colour), message)


def check_race_setup(track: Track, setup: RaceSetup, players: int, problems: Problems) -> None:
    _check_numbers(setup, "laps", players, (track.laps or 1) - 1, problems)
    _check_numbers(setup, "passed", players, len(track.file.gates) + 1, problems)
    _check_cars(track, setup, setup.cars, problems)
    _check_length(setup, "chips", players, problems)
    for seat, held in enumerate(setup.chips or ()):
        if len(held) > track.rules.chip_limit or not set(held) <= set(kept_chips(track)):
            message = f"hold at most {track.rules.chip_limit} of {listed(kept_chips(track))}"
            problems.error(setup.place("chips", seat), f"no driver card can have these; {message}")
    for chip, count in chips_named(setup).items():
        if count > (most := track.rules.chips.get(chip, 0)):
            place = setup.place("pile" if chip in setup.pile else "chips")
            problems.error(place, f'this needs {count} "{chip}" chips; use at most {most}')
    for index, at in enumerate(setup.power_ups or ()):
        if reason := track.layout.off_board(at):
            problems.error(setup.place("power_ups", index), reason)


def _check_length(setup: Model, key: str, players: int, problems: Problems) -> None:
    values = getattr(setup, key)
    if values is not None and len(values) != players:
        message = f'"{key}" lists {len(values)} for {players} players; list one for each seat'
        problems.error(setup.place(key), message)


def _check_numbers(setup: Model, key: str, players: int, most: int, problems: Problems) -> None:
    _check_length(setup, key, players, problems)
    for seat, value in enumerate(getattr(setup, key) or ()):
        if value > most:
            problems.error(setup.place(key, seat), f"{value} is too many; use 0 to {most}")


def _check_cars(
    track: Track, setup: Model, cars: Mapping[CarColour, Point], problems: Problems
) -> list[CarColour]:
    """Returns the cars that have room."""
    nodes, sound = list(track.scene()), []
    for colour, at in cars.items():
        car = new_car(track, colour, at)
        room, place = Room(track, nodes, car), setup.place("cars", colour)
        if reason := track.layout.off_board(at):
            problems.error(place, reason)
        elif node := room.in_the_way(at):
            message = f"the {colour} car overlaps the {node.title.lower()}; move them apart"
            problems.error(place, message)
        elif room.near_banner(at):
            problems.error(place, f"the {colour} car overlaps a banner; move it clear")
        else:
            sound.append(colour)
        nodes.append(car)
    return sound
