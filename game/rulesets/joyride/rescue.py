"""Putting a trapped car back on the road."""

from game.api.hex import covered, distance
from game.rulesets.joyride.board import Board
from game.rulesets.joyride.dashboard import set_gear
from game.rulesets.joyride.entering import put_car
from game.rulesets.joyride.race import Race
from game.rulesets.joyride.routes import routes_of


def rescue_if_trapped(race: Race, seat: int) -> None:
    """A car is trapped if no driving at all could bring it to its next gate."""
    board, pose, gate = race.board, race.pose(seat), race.car(seat).checkpoints
    routes, known = routes_of(board), board.derived(_ways_to_gates)
    if gate not in known:
        known[gate] = routes.leading_to(board.course.gates[gate])
    if routes.index(pose) in known[gate]:
        return
    free = board.open - race.cars_by_hex(but=seat).keys()
    free -= {at for token in race.tokens() for at in covered(token.at, token.side)}
    poses = [
        each
        for each in map(routes.pose, sorted(known[gate]))
        if free.issuperset(each.hexes)
        and not board.crossed_end(each)
        and not race.next_gate(seat).touched_by(each)
    ]
    if not poses:
        return
    gaps = {each: sum(distance(a, b) for a in each.hexes for b in pose.hexes) for each in poses}
    least, field = min(gaps.values()), routes.field(gate)
    nearest = (each for each in poses if gaps[each] == least)
    put_car(race, seat, min(nearest, key=lambda each: field[routes.index(each)]), "rescued")
    set_gear(race, seat, 1)


def _ways_to_gates(board: Board) -> dict[int, set[int]]:
    return {}
