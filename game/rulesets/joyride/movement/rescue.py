"""Putting a trapped car back on the road."""

from game.api.hex import covered, distance, neighbour
from game.rulesets.joyride.model.dashboard import set_gear
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.movement.collisions import knock
from game.rulesets.joyride.movement.driving import steers_for
from game.rulesets.joyride.movement.entering import put_car
from game.rulesets.joyride.movement.geometry import straight_step
from game.rulesets.joyride.movement.reach import leading_to_gate, leads_to_gate
from game.rulesets.joyride.movement.routes import routes_of


def rescue_if_trapped(race: Race, seat: int) -> None:
    """A car is trapped if it cannot budge, or if no driving could bring it to its next gate."""
    board, pose, gate = race.board, race.pose(seat), race.car(seat).checkpoints
    routes = routes_of(board)
    if leads_to_gate(board, routes.index(pose), gate) and _can_budge(race, seat):
        return
    free = board.open - race.cars_by_hex(but=seat).keys()
    free -= {at for token in race.tokens() for at in covered(token.at, token.side)}
    poses = [
        each
        for each in map(routes.pose, sorted(leading_to_gate(board, gate)))
        if free.issuperset(each.hexes)
        and set(each.hexes) != set(pose.hexes)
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


def _can_budge(race: Race, seat: int) -> bool:
    board, pose = race.board, race.pose(seat)
    for backwards in (False, True):
        end, way = pose.leading(backwards)
        step, at = straight_step(board, pose, backwards), neighbour(end, way)
        if (end, way) in board.jumps or (at in board.fragile and not step.by_wall):
            return True
        if step.blocked_at is None:
            struck = race.cars_by_hex(but=seat).get(at)
            if struck is None:
                return True
            push = knock(board, race.cars_by_hex(but=struck), race.pose(struck), at, way)
            if push and push.blocked_at is None:
                return True
    return len(steers_for(race, seat)) > 1
