"""What a flick in a race comes to: laps, crashes, putting back and power-ups."""

import math
from functools import partial

from game.api import Node, Point, geometry, tr
from game.api.crash_cup import events
from game.api.table import Shot
from game.rulesets.crash_cup.model.pieces import outline_of
from game.rulesets.crash_cup.race import chips
from game.rulesets.crash_cup.race.drivers import Drivers


def settle_flick(race: Drivers, shot: Shot) -> None:
    state = race.state
    seat, own = state.seat, state.cards[state.seat].car
    hit = shot.hits(own) if state.turn.karambolage else {}
    touched = {*shot.trails, *hit}  # the gentlest touch moves nothing
    others = [s for s in state.order if s != seat and state.cards[s].car in touched]
    # A script may have disqualified a car in the course of the flick.
    out = [card.car for card in state.cards if card.disqualified]
    others = [other for other in others if state.cards[other].car not in out]
    rammed = [s for s in others if state.cards[s].car in hit and race.may_harm(s, "ram")]
    state.turn.karambolage = False
    for crashed in (*shot.stopped, *out):
        if crashed in state.scene:
            state.scene[crashed].at = None
    _count_laps(race, seat, shot)
    for other in others:
        car = state.cards[other].car
        if other in rammed:
            race.disqualify(other, tr("The {car} car was rammed in a Karambolage.", car=car))
        elif car not in shot.stopped:
            _count_laps(race, other, shot)
    lifts, race.lifts = race.lifts or [], None
    for lift in lifts:
        race.drive(*lift)
    for other in others:
        if (card := state.cards[other]).car in shot.stopped and not card.disqualified:
            _return_unharmed(race, other, shot.stood[card.car])
    if own in shot.stopped and not state.cards[seat].disqualified:
        _crash(race, seat, shot)
    for contact in shot.contacts:
        if contact.mover == own and contact.kind == "sensor":
            token = state.scene.nodes.get(str(contact.other))  # a script may have removed it
            if token and token.trait("power_up"):
                chips.draw(race, seat)
                if token.name in state.scene:
                    _move_behind(race, token, state.scene[own], shot.end(own))


def _count_laps(race: Drivers, seat: int, shot: Shot) -> None:
    race.drive(seat, [mark.at for mark in shot.trails.get(race.state.cards[seat].car, ())])


def _crash(race: Drivers, seat: int, shot: Shot) -> None:
    card = race.state.cards[seat]
    contact = shot.stopped[card.car]
    if contact.kind == "edge":
        reason = tr("The {car} car fell off the table.", car=card.car)
    else:
        reason = tr("The {car} car hit a banner.", car=card.car)
    race.emit(events.CarCrashed(seat, card.car, contact.at, reason))
    harmed = race.may_harm(seat, "crash")
    if not (harmed and card.defective):
        car, clearance = race.state.scene[card.car], race.track.rules.clearance
        spot = _set_down(race, car, shot.end(card.car), clearance)
        race.emit(events.CarPutBack(seat, card.car, spot))
    if harmed:
        race.damage(seat, tr("The {car} car was defective, and crashed again.", car=card.car))


def _return_unharmed(race: Drivers, seat: int, stood: Point) -> None:
    """A car that has since slid onto the spot makes way."""
    colour = race.state.cards[seat].car
    car = race.state.scene[colour]
    home, others = outline_of(car, stood), race.room_for(car).others
    squatters = [(n, n.at) for n, outline in others if n.trait("car") and outline.within(home, 0)]
    for node, _ in squatters:
        node.at = None
    race.emit(events.CarPutBack(seat, colour, _set_down(race, car, stood, 0)))
    for node, at in squatters:
        race.emit(events.CarMoved(node.name, _set_down(race, node, at, 0)))


def _set_down(race: Drivers, car: Node, near: Point, clearance: float) -> Point:
    """The spot is past no gate, so that being put back neither gains nor loses anything."""
    room = race.room_for(car)
    floor = room.top.inset(race.course.radius + clearance)
    inward = (min(max(near[0], floor.x), floor.right), min(max(near[1], floor.y), floor.bottom))
    same_stretch = partial(race.course.same_stretch, near)
    spot = (
        room.nearest_free(inward, clearance, same_stretch)
        or room.nearest_free(near, 0, same_stretch)
        or room.nearest_free(near, 0, lambda at: True, math.hypot(room.top.width, room.top.height))
        or near
    )
    car.at = spot
    return spot


def _move_behind(race: Drivers, power_up: Node, car: Node, slid_to: Point) -> None:
    origin, room = car.at or slid_to, race.room_for(power_up)

    def behind(at: Point) -> bool:
        turn = geometry.turn_between(car.angle, geometry.bearing(origin, at))
        return abs(turn) > 90 and not race.course.walled_off(origin, at)

    wanted = geometry.towards(origin, car.angle, -race.track.rules.power_up_setback)
    spot = room.nearest_free(wanted, 0, behind) or room.nearest_free(wanted, 0, lambda at: True)
    if spot:
        power_up.at = spot
        race.emit(events.PowerUpMoved(power_up.name, spot))
