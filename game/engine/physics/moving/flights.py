"""Taking off from a ramp, and coming down."""

import math
from collections.abc import Callable, Sequence

from game.engine.geometry import Point
from game.engine.physics.moving.contacts import ContactLog
from game.engine.physics.moving.loose import Loose
from game.engine.physics.moving.rigs import Rig
from game.engine.physics.moving.stage import Shape, Stage
from game.engine.physics.shot import Contact, Mark, Shot


def take_off(shot: Shot, rig: Loose) -> None:
    shot.flights.setdefault(rig.name, []).append((shot.seconds, math.inf))


def is_flying(shot: Shot, rig: Loose) -> bool:
    flights = shot.flights.get(rig.name)
    return bool(flights and flights[-1][1] == math.inf)


def land(
    shot: Shot, rig: Loose, stage: Stage, rigs: Sequence[Rig], log: ContactLog
) -> set[tuple[Shape, Shape]]:
    """It touches whatever it comes down on, and slides on off it. Returns those pairs."""
    flights = shot.flights[rig.name]
    flights[-1], rig.flight = (flights[-1][0], shot.seconds), 0
    if rig.gone:
        return set()
    rig.solid = True
    below = [(shape, shape.outline) for cluster in stage.fixed for shape in cluster.shapes]
    others = (other for other in rigs if other.solid and other.family is not rig)
    below += [(piece.shape, piece.outline) for other in others for piece in other.pieces]
    shot.work += len(below)
    pairs: set[tuple[Shape, Shape]] = set()
    for piece in rig.pieces:
        for shape, outline in below:
            if piece.outline.within(outline, 0):
                if all(known.name != shape.name for known, _ in pairs):
                    log.hit(rig, piece.shape, shape, outline.nearest((rig.x, rig.y)), 0)
                pairs |= {(piece.shape, shape), (shape, piece.shape)}
    return pairs


def strand(shot: Shot, in_play: Callable[[Point], bool]) -> None:
    """What flew out of play has fallen off. That, or a crash on landing, ends where it took off."""
    for name, flights in shot.flights.items():
        trail, stop = shot.trails[name], shot.stopped.get(name)
        if in_play(trail[-1].at) and not (stop and stop.time == flights[-1][1]):
            continue
        if stop is None:
            shot.stopped[name] = Contact(shot.seconds, "edge", name, None, trail[-1].at, 0)
            shot.contacts.append(shot.stopped[name])
        take_offs = (m.at for m in reversed(trail) if any(m.time == time for time, _ in flights))
        trail.append(Mark(shot.seconds, next(filter(in_play, take_offs), trail[0].at)))
