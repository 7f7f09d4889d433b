"""How well off each car is, for bots to judge what only a script knows the effect of."""

from game.rulesets.joyride.model.course import grid_places
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.steps import Choice, Driving
from game.rulesets.joyride.movement.routes import DAMAGE_COST, NO_WAY, routes_of

ITEM_WORTH, ABILITY_WORTH, GEAR_WORTH, DIE_WORTH, TURN_WORTH = 2.5, 3.5, 1.5, 0.3, 7.0
LOST_ROAD, WON = 300.0, 1000.0


def worth_of(race: Race, seat: int) -> float:
    """In hexes of straight driving."""
    car = race.car(seat)
    return (
        (_way_made(race, seat) if race.is_placed(seat) else 0)
        + WON * (race.state.first_home == seat)
        + GEAR_WORTH * car.gear
        + DIE_WORTH * len(car.dice)
        + ITEM_WORTH * len(car.items)
        - ABILITY_WORTH * len(car.spent)
        - DAMAGE_COST * (car.damage + len(car.lost))
        - TURN_WORTH * car.turns_to_skip
        + _driving_left(race, seat)
    )


def _way_made(race: Race, seat: int) -> float:
    car, routes = race.car(seat), routes_of(race.board)
    grid = routes.index(grid_places(race.track)[0])
    to_go = routes.field(0)[grid]
    lap = to_go - routes.field(len(race.course.gates))[grid] if to_go < NO_WAY else LOST_ROAD
    left = routes.field(car.checkpoints)[routes.index(race.pose(seat))]
    return car.laps * lap - (left if left < NO_WAY else lap + LOST_ROAD)


def _driving_left(race: Race, seat: int) -> float:
    """What its turn will still bring: a move under way, and about two hexes for each die."""
    car, turn, left = race.car(seat), race.state.turn, 0.0
    for step in race.state.pending:
        if isinstance(step, Driving) and step.seat == seat:
            left += step.left
        elif step == Choice("roll", seat) and turn:
            left += 2 * max(0, car.gear - len(turn.locked))
    return left
