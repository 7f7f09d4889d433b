"""Runs one flick in a pymunk space, among things that turn, swing, push and pull.

Each step is planned from the table's grip and its forces, and cut short where something would be
touched or an area's border crossed. pymunk then moves the bodies and solves impacts and joints.
"""

import math
from collections.abc import Collection

from game.engine.geometry import towards
from game.engine.physics.moving.areas import Areas
from game.engine.physics.moving.contacts import ContactLog
from game.engine.physics.moving.flights import is_flying, land, take_off
from game.engine.physics.moving.jointed import Jointed
from game.engine.physics.moving.look_ahead import LookAhead, stride, time_share
from game.engine.physics.moving.loose import Loose
from game.engine.physics.moving.overlaps import separate
from game.engine.physics.moving.rigs import Rig
from game.engine.physics.moving.space import Space, Touch
from game.engine.physics.moving.stage import Stage
from game.engine.physics.shot import Mark, Shot
from game.engine.physics.tuning import GRIP, LONGEST_SHARED_STRIDE, OVERSTEP

LONGEST_FLICK = 10.0
LONGEST_STEP, SHORTEST_STEP = 0.4, 1e-6
# What has just touched an arc may well be riding it, and a short step has less to look at.
RIDING_STEP, ARC_PIECE = 1 / 60, 20
# When nothing but a motor has moved this far for this long, all that is left is trembling.
STILL_MILLIMETRES, STILL_SECONDS = 0.5, 0.2
# Shapes that overlap by this many strides are being crushed.
CRUSHED = 1.75


def rigs_on(stage: Stage) -> dict[str, Rig]:
    rigs: dict[str, Rig] = {}
    for group in stage.groups:
        carrier = rigs[group.carrier.name] if group.carrier else None
        rigs[group.name] = Jointed(group, group.part, carrier) if group.part else Loose(group)
    return rigs


class World:
    def __init__(self, stage: Stage, fragile: Collection[str], *, heard: bool = False) -> None:
        self.shot = Shot({group.name: group.at for group in stage.groups if not group.motor})
        self.log = ContactLog(self.shot, fragile, heard=heard)
        self._heard = heard
        self._stirred = 0.0
        """When something last moved for certain."""
        self.rigs: dict[str, Rig] = {}
        self.load(stage)

    def load(self, stage: Stage) -> None:
        """Go on among these nodes, with the speeds that those of the same names have now."""
        old, self.rigs, self._stage = self.rigs, rigs_on(stage), stage
        self._all = list(self.rigs.values())
        self._space = Space()
        sliders = (rig for rig in self._all if not (isinstance(rig, Jointed) and rig.hinged))
        self._boxes_slide = any(p.shape.outline.edges for rig in sliders for p in rig.pieces)
        """Their paths past other moving things are taken to be straight, so must be short."""
        self._ahead = LookAhead(stage, self._all, self._space)
        self._anchors: dict[Rig, tuple[float, float, float]] = {}
        self._pressed: set[Rig] = set()
        self._suspects: dict[Rig, None] = {}
        """The rigs that may overlap something."""
        for name, rig in self.rigs.items():
            if name in old:
                rig.carry_on(old[name])
                self._suspects[rig] = None
                if name in self.shot.trails:
                    rig.marks.append((self.shot.seconds, rig.x, rig.y, 0, 1))
        self._areas = Areas(stage, self._all, watched=self._heard)
        self.shot.work += 150 + 15 * len(self._all) + 3 * len(stage.areas) + len(stage.fixed)

    def flick(self, name: str, angle: float, distance: float) -> None:
        rig = self.rigs[name]
        rig.vx, rig.vy = towards((0, 0), angle, math.sqrt(2 * GRIP * distance))
        rig.marks.append((0, rig.x, rig.y, 0, 1))

    def step(self) -> bool:
        """Take one step. False if the flick is over."""
        shot, began = self.shot, self.shot.seconds
        if began >= LONGEST_FLICK or began - self._stirred > STILL_SECONDS:
            return False
        moving, step = self._moving()
        if not step:
            return False
        for rig in moving:
            rig.plan(step)
        if (share := self._free_share(moving, step)) < 1:
            step = max(SHORTEST_STEP, step * share)
            for rig in moving:
                rig.plan(step)
        touches = self._space.step(step, moving)
        shot.seconds = began + step
        struck = self._space.struck
        shaken = {*moving, *struck, *self._pressed}
        stepped = [rig for rig in self._all if rig in shaken or (rig.family in shaken)]
        for rig in stepped:
            self._arrive(rig, began)
        self._pressed = struck
        if touches or self._ahead.touching:
            self._note(touches)
        for rig in self._all if self._areas.carried else stepped:
            if isinstance(rig, Loose) and not rig.gone:
                self._follow(rig)
        for rig in stepped:
            rig.dx = rig.dy = rig.dturn = 0
            rig.after = (0, 0, 0)
            if isinstance(rig, Loose) and rig.gone:
                rig.vx = rig.vy = rig.spin = 0
            if not (rig.vx or rig.vy or rig.spin):
                self._space.halt(rig)
        shot.work += 15 + 20 * len(stepped) + 40 * len(touches) + len(self._all) / 2
        shot.work += self._ahead.work + self._areas.work
        self._ahead.work = self._areas.work = 0
        return True

    def finish(self, *, tidy: bool = True) -> Shot:
        """With `tidy`, whatever overlaps is moved clear."""
        shot = self.shot
        for rig in self._all:
            if isinstance(rig, Loose) and is_flying(shot, rig):
                self._land(rig)
        self._suspects.update(
            (rig, None) for rig in self._all if isinstance(rig, Jointed) and rig.odometer
        )
        if self._suspects and tidy:
            stood = {rig: (rig.x, rig.y, rig.turn) for rig in self._suspects}
            for rig in separate(self._stage, self._all, list(self._suspects)):
                if not rig.marks:
                    rig.marks.append((0, *stood[rig], 1))
                rig.marks.append((shot.seconds, rig.x, rig.y, rig.turn, 1))
                shot.work += 500
        self.record()
        for flights in shot.flights.values():  # a script can take something away in mid-air
            flights[-1] = (flights[-1][0], min(flights[-1][1], shot.seconds))
        for name, contact in shot.stopped.items():
            shot.trails.setdefault(name, [Mark(contact.time, shot.stood.get(name, contact.at))])
        return shot

    def record(self) -> None:
        for rig in self._all:
            rig.record(self.shot)

    def _moving(self) -> tuple[list[Rig], float]:
        """Those that move in the next step, and its length; 0 if only motors would."""
        now, pressed = self.shot.seconds, self._pressed
        moving: list[Rig] = []
        step, free = LONGEST_STEP, 0
        for rig in self._all:
            if longest := rig.longest_step(now, rig in pressed):
                step, free = (
                    min(step, longest),
                    free + (not isinstance(rig, Jointed) or rig.is_stirring),
                )
                moving.append(rig)
            elif rig.family is not rig and rig.family in moving:
                moving.append(rig)
        if free > 1 and self._boxes_slide:
            step = min(step, LONGEST_SHARED_STRIDE)
        if any(not one.body and one.outline.reach < ARC_PIECE for one, _ in self._ahead.touching):
            step = min(step, RIDING_STEP)
        return moving, max(step, SHORTEST_STEP) if free else 0

    def _free_share(self, moving: list[Rig], step: float) -> float:
        share = self._ahead.free_share(moving, step)
        width, height = self._stage.size
        for rig in self._all if self._areas.carried else moving:
            if not isinstance(rig, Loose):
                continue
            if self._areas and rig.solid:
                share = min(share, self._areas.free_share(rig, step))
            dx, dy, way = rig.dx, rig.dy, 1.0
            if not 0 <= rig.x + dx <= width and dx:
                way = ((width if dx > 0 else 0) - rig.x) / dx
            if not 0 <= rig.y + dy <= height and dy:
                way = min(way, ((height if dy > 0 else 0) - rig.y) / dy)
            if rig.flight and (dx or dy):
                way = min(way, rig.flight / math.hypot(dx, dy))
            if way < 1:
                way = min(1, max(0, way) + OVERSTEP / math.hypot(dx, dy))
                share = min(share, time_share(way, dx, dy, rig.vx * step, rig.vy * step))
        return share

    def _arrive(self, rig: Rig, began: float) -> None:
        x, y, turn, speed = rig.x, rig.y, rig.turn, math.hypot(rig.vx, rig.vy)
        if isinstance(rig, Loose) and rig.gone:
            return
        rig.arrive(*self._space.outcome(rig))
        way = math.hypot(rig.x - x, rig.y - y) + abs(rig.turn - turn) * rig.reach
        if not rig.motor:
            ax, ay, aturn = self._anchors.setdefault(rig, (x, y, turn))
            strayed = math.hypot(rig.x - ax, rig.y - ay) + abs(rig.turn - aturn) * rig.reach
            if strayed > STILL_MILLIMETRES:
                self._anchors[rig], self._stirred = (rig.x, rig.y, rig.turn), self.shot.seconds
        if way:
            rig.odometer += way
            if not rig.marks or rig.marks[-1][0] < began:
                rig.marks.append((began, x, y, turn, 1))
            slowing = math.hypot(*rig.after[:2]) / speed if speed else 1
            rig.marks.append((self.shot.seconds, rig.x, rig.y, rig.turn, slowing))

    def _note(self, touches: list[Touch]) -> None:
        before, self._ahead.touching = self._ahead.touching, set()
        for touch in touches:
            pair = touch[:2]
            self._ahead.touching |= {pair, pair[::-1]}
            self.log.touch(touch, lasting=pair in before)
            self._suspects.update((rig, None) for rig in touch.rigs if rig)
            if touch.overlap > CRUSHED * stride(*pair):
                self._relieve([rig for rig in touch.rigs if rig and not rig.motor], touches)

    def _relieve(self, crushed: list[Rig], touches: list[Touch]) -> None:
        """What squeezes them rides over them, since they must not be forced through a wall."""
        for touch in touches:
            if all(touch.rigs) and any(rig in crushed for rig in touch.rigs):
                self._space.passing |= {touch[:2], touch[1::-1]}

    def _follow(self, rig: Loose) -> None:
        """Edges, landings and areas."""
        (width, height), now = self._stage.size, self.shot.seconds
        if rig.flight:
            rig.flight -= math.hypot(rig.dx, rig.dy)
        if not (0 <= rig.x <= width and 0 <= rig.y <= height):
            rig.x, rig.y = min(max(rig.x, 0), width), min(max(rig.y, 0), height)
            rig.marks.append((now, rig.x, rig.y, rig.turn, 1))
            self.log.stop(rig, "edge", None, (rig.x, rig.y), 0)
        coming_down = rig.flight <= 0 or rig.gone or not (rig.vx or rig.vy)
        if coming_down and not rig.solid and is_flying(self.shot, rig):
            self._land(rig)
        elif self._areas and not rig.gone:
            was_solid = rig.solid
            for area, entered in self._areas.follow(rig):
                self.log.cross(rig, area.name, entered)
            if was_solid and not rig.solid:
                take_off(self.shot, rig)

    def _land(self, rig: Loose) -> None:
        self._space.passing |= land(self.shot, rig, self._stage, self._all, self.log)
        if not rig.gone:
            self._suspects[rig] = None
            for area, entered in self._areas.set_down(rig):
                self.log.cross(rig, area.name, entered)
