"""Acts out events on the board."""

import math
from abc import ABC

from game.api import (
    Animation,
    Canvas,
    Event,
    MatchView,
    MatchWon,
    Point,
    Rect,
    animation,
    geometry,
    palette,
    piece_of,
    tr,
)
from game.api.hex import HEX_WIDTH, Hex, angle_of, centre_of
from game.api.joyride import events
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.state import car_node
from game.rulesets.joyride.view.board import effects
from game.rulesets.joyride.view.board.framing import NEW_SCENE, points_of_scene
from game.rulesets.joyride.view.dashboard.equipment import image_of
from game.rulesets.joyride.view.deciding.picking import car_at, middle_of
from game.rulesets.joyride.view.words.log import item_name

SECONDS_A_HEX, SECONDS_A_SWING = 0.07, 0.16
# With frames this long, as in reduced motion, a move is shown whole rather than hex by hex.
LONG_FRAME = 0.24
SKIDS_KEPT, SLOW_HEXES = 24, 6
HURT, GAIN = "#ff9d8a", "#b8f0a8"
CONFETTI = (palette.GOLD, palette.ACCENT, palette.WHITE, "#5aa9de", "#5cb867")


class AnimatedView(MatchView[JoyrideMatch], ABC):
    driver: int | None = None
    """The seat whose doings are being shown."""
    tumble: float | None = None
    """How far the dice have come since they were thrown, from 0 to 1."""
    skids: tuple[tuple[Point, Point], ...] = ()
    _lingering: tuple[Animation, ...] = ()
    _acted_out = False

    def show(self, match: JoyrideMatch) -> None:
        super().show(match)
        if not self._acted_out:  # An undo or a replay's leap: the marks are of another race.
            self.skids = ()
        self._acted_out, self._lingering, self.driver, self.tumble = False, (), None, None

    @property
    def visible(self) -> Rect:
        """The part of the board that is in sight."""
        board, sight = self.track.layout.bounds, self.in_sight
        low = (max(board.x, sight.x), max(board.y, sight.y))
        return Rect.enclosing(
            [low, (min(board.right, sight.right), min(board.bottom, sight.bottom))]
        )

    def spotlight(self, acted: int | None) -> int | None:
        return acted if self.driver is None else self.driver

    def mark_skids(self, canvas: Canvas) -> None:
        canvas.lines(self.skids, stroke=palette.faded(palette.INK, 0.25), width=2.6)

    def animate(self, event: Event) -> Animation:
        self._acted_out = False
        self._direct(event)
        for act in (self._drive, self._crash, self._use, self._upheave):
            for _ in act(event):
                self._lingering = tuple(a for a in self._lingering if next(a, False) is None)
                yield
        self._acted_out = True

    def _direct(self, event: Event) -> None:
        """Frame each move as a whole, and slow down for the last hexes of the race."""
        if isinstance(event, NEW_SCENE) or not self.events_before:
            points = points_of_scene(self.match, event, self.events_ahead)
            self.action_points = points or self.action_points
        if isinstance(event, events.CarMoved | events.CarJumped) and self.about_to_win:
            to_go = sum(isinstance(later, events.CarMoved) for later in self.events_ahead)
            if to_go < SLOW_HEXES:
                self.slow_motion = True
                self.action_points = points_of_scene(self.match, event, self.events_ahead)

    def _meanwhile(self, *sights: Animation, wait: float = 0) -> Animation:
        """Start sights that go on while the next events are acted out."""
        self._lingering += sights
        if wait:
            yield from animation.pause(wait)

    def _word(self, words: str, seat: int, colour: str = palette.GOLD) -> Animation:
        """Over a car, and above any words that are there already."""
        x, y = self.pieces[car_node(seat)].at
        rise = min(2, len(self._lingering)) * 22 * self.pixel
        room = self.visible.inset(7 * len(words) * self.pixel, 50 * self.pixel)
        at = (min(max(x, room.x), room.right), min(y + rise, room.bottom - rise))
        return self.call_out(words, at, colour, 0.65)

    def _drive(self, event: Event) -> Animation:
        match event:
            case events.TurnStarted() | events.RoundStarted():
                while self._lingering:
                    yield
                self.driver = getattr(event, "seat", None)
            case events.TurnSkipped(seat=seat):
                self.driver, self.follow = seat, self.pieces[car_node(seat)].at
                self.sound("fail", 0.4)
                yield from self._meanwhile(self._word(tr("Misses a turn!"), seat, HURT), wait=0.6)
            case events.DiceLocked(seat=seat):
                self.driver = seat
                self.catch_up()
                self.sound("card", 0.6)
                yield from animation.pause(0.15)
                self.sound("engine", 0.5)
            case events.DiceRolled(seat=seat, dice=dice):
                self.driver = seat
                self.catch_up()
                self.sound("dice", min(1, 0.4 + len(dice) / 8))
                for self.tumble in animation.over(0.42):
                    yield
                self.tumble = None
                self.sound("engine", min(1, 0.3 + sum(dice) / 15))
            case events.CarMoved():
                yield from self._move(event)
            case events.CarJumped(node=name, back=back, front=front, distance=distance):
                self.sound("jump")
                self.follow = to = middle_of(Pose.between(back, front))
                yield from self._leap(name, to, 0.3 + distance * 0.04)
            case events.CarSlid(seat=seat):
                self.sound("splash", 0.6)
                at, angle = self.pieces[car_node(seat)].at, self.pieces[car_node(seat)].angle
                self._skid(at, geometry.towards(at, angle, HEX_WIDTH * 1.5))
                yield from self._meanwhile(self._word(tr("Slide!"), seat))
            case events.CheckpointTaken(seat=seat, checkpoint=index):
                yield from self._cheer(tr("Checkpoint {number}!", number=index + 1), seat)
            case events.LapCompleted(seat=seat, lap=lap):
                yield from self._cheer(tr("Lap {lap} done!", lap=lap), seat)
            case MatchWon(winners=winners):
                self._lingering = ()
                for seat in winners:
                    at = self.pieces[car_node(seat)].at
                    confetti = effects.shards(self.effects, at, CONFETTI, 150, 1.2, 60)
                    yield from self._meanwhile(self._word(tr("Winner!"), seat), confetti)
                yield from animation.pause(1.2)

    def _cheer(self, words: str, seat: int) -> Animation:
        self.sound("score", 0.7)
        ring = effects.ripple(self.effects, self.pieces[car_node(seat)].at, palette.GOLD, 45, 0.45)
        yield from self._meanwhile(self._word(words, seat), ring, wait=0.2)

    def _move(self, event: events.CarMoved) -> Animation:
        pose = Pose.between(event.back, event.front)
        self.follow = to = middle_of(pose)
        if event.how in ("placed", "rescued") or event.node not in self.pieces:
            self.pieces[event.node] = car_at(self.match, event.seat, pose)
            self.sound("card", 0.6)
            yield from animation.drop_in(self.pieces[event.node], 0.25)
            return
        car = self.pieces[event.node]
        start, angle = car.at, car.angle
        turn = geometry.turn_between(angle, angle_of(pose.facing))
        if event.how == "landed":
            self.sound("wall", 0.4)
            yield from self._meanwhile(effects.ripple(self.effects, to, palette.CARD, 30))
        if turn or event.how == "pushed":
            self._skid(start, geometry.towards(to, angle_of(pose.facing), HEX_WIDTH / 2))
        if next(animation.over(LONG_FRAME)) == 1:
            car.at, car.angle = to, angle + turn
            return
        for share in animation.over(SECONDS_A_SWING if turn else SECONDS_A_HEX):
            car.at, car.angle = geometry.between(start, to, share), angle + turn * share
            yield

    def _skid(self, start: Point, end: Point) -> None:
        across = geometry.bearing(start, end) + 90
        tyres = (
            (geometry.towards(start, across, side), geometry.towards(end, across, side))
            for side in (-5, 5)
        )
        self.skids = (*self.skids, *tyres)[-SKIDS_KEPT:]

    def _leap(self, name: str, to: Point, seconds: float) -> Animation:
        piece = self.pieces[name]
        start = piece.at
        for share in animation.over(seconds):
            lift = 4 * share * (1 - share)
            x, y = geometry.between(start, to, share)
            piece.at, piece.scale = (x, y + 22 * lift), 1 + 0.6 * lift
            self.effects.circle((x, y - 8 * lift), 11, fill=palette.faded(palette.SHADOW, lift))
            yield

    def _crash(self, event: Event) -> Animation:
        match event:
            case events.CarSmashed(seat=seat, at=at):
                yield from self._stop_dead(tr("Smash!"), seat, at, "crash")
            case events.CarPiledUp(seat=seat, at=at):
                yield from self._stop_dead(tr("Pile-Up!"), seat, at, "wall")
            case events.CarSideSwiped(seat=seat, by=by, at=at):
                yield from self._bump(tr("Swipe!"), seat, by, at)
            case events.CarShunted(seat=seat, by=by, at=at):
                yield from self._bump(tr("Shunt!"), seat, by, at)
            case events.CarHitHeadOn(seat=seat, by=by, at=at):
                yield from self._bump(tr("Head-on!"), seat, by, at)
            case events.CarDamaged(seat=seat, amount=amount, cause=cause):
                word = self._word(tr("{count} damage", count=amount), seat, HURT)
                yield from self._meanwhile(word)
                if cause == "ground":
                    self.sound("splash", 0.5)
                    at_point = self.pieces[car_node(seat)].at
                    yield from self._meanwhile(
                        effects.ripple(self.effects, at_point, effects.FIRE, 28)
                    )
                yield from animation.pause(0.15 if cause == "ground" else 0.3)
            case events.DamageBlocked(seat=seat):
                yield from self._meanwhile(self._word(tr("Not a scratch!"), seat, GAIN), wait=0.3)
            case events.SlotLost():
                self.sound("fail", 0.4)
            case events.CarDazzled(seat=seat):
                yield from self._meanwhile(self._word(tr("Dazzled!"), seat), wait=0.35)

    def _force(self, seat: int) -> float:
        return max(1, self.match.car(seat).gear) / self.match.rules.top_gear

    def _bump(self, words: str, seat: int, by: int, at: Hex) -> Animation:
        self.sound("hit", self._force(by))
        contact = geometry.between(self.pieces[car_node(by)].at, centre_of(at), 0.7)
        sparks = effects.sparks(self.effects, contact, self._force(by) / 2)
        yield from self._meanwhile(self._word(words, seat), sparks, wait=0.1)

    def _stop_dead(self, words: str, seat: int, at: Hex, sound: str) -> Animation:
        car, force = self.pieces[car_node(seat)], self._force(seat)
        rest, angle = car.at, geometry.bearing(car.at, centre_of(at))
        self.sound(sound, force)
        self._skid(geometry.towards(rest, angle, -HEX_WIDTH * (1 + force)), rest)
        sparks = effects.sparks(self.effects, geometry.towards(rest, angle, HEX_WIDTH), force)
        yield from self._meanwhile(self._word(words, seat, HURT), sparks)
        for share in animation.over(0.38):
            jolt = math.sin(share * math.tau * 2) * (1 - share) * (3 + 5 * force)
            car.at = geometry.towards(rest, angle, jolt)
            yield

    def _use(self, event: Event) -> Animation:
        match event:
            case events.ItemUsed(seat=seat, item=key, start=start, at=at):
                item = self.match.rules.items[key]
                self.driver, self.follow, fired = seat, centre_of(at), item.aiming == "fire"
                self.sound("flick")
                ends = centre_of(start), centre_of(at)
                yield from effects.flight(self.effects, image_of(item), *ends, lobbed=not fired)
                if item.dazzles is not None:
                    reach = HEX_WIDTH * (item.dazzles + 0.5)
                    yield from effects.ripple(self.effects, ends[1], palette.WHITE, reach)
            case events.ItemGained(seat=seat, item=key):
                self.sound("pickup", 0.7)
                word = self._word(item_name(self.track, key), seat, GAIN)
                yield from self._meanwhile(word, wait=0.2)
            case events.AbilityUsed(seat=seat, ability=key):
                self.driver = seat
                self.sound("pickup")
                word = self._word(tr(self.match.abilities(seat)[key].name), seat, GAIN)
                yield from self._meanwhile(word, wait=0.45)
            case events.Exploded(at=at, hexes=hexes):
                self.sound("blast")
                self.follow = centre_of(at)
                yield from effects.blast(self.effects, at, hexes)
            case events.TokenPlaced() | events.LavaPlaced():
                node = self.track.node(event.token, event.at, name=event.node, side=event.side)
                tile = self.pieces[event.node] = piece_of(node, self.track.layout)
                self.follow = tile.at
                if isinstance(event, events.LavaPlaced):
                    self.sound("splash")
                    embers = (effects.FIRE, effects.EMBER)
                    yield from self._meanwhile(
                        effects.shards(self.effects, tile.at, embers, 50, 0.45)
                    )
                yield from animation.drop_in(tile, 0.45 if self._lingering else 0.2)
            case events.TokenRemoved(node=name):
                self.pieces.pop(name, None)

    def _upheave(self, event: Event) -> Animation:
        match event:
            case events.BarrierBroken(node=name, hexes=hexes):
                self.sound("crash", 0.6)
                self.pieces.pop(name, None)
                splinters = (
                    effects.shards(self.effects, centre_of(at), effects.SPLINTERS, 36, 0.45)
                    for at in hexes
                )
                yield from self._meanwhile(*splinters, wait=0.35)
            case events.BeastAttacked(node=name, hexes=hexes, seats=seats):
                while self._lingering:
                    yield
                beast, cars = self.pieces[name], [self.pieces[car_node(seat)].at for seat in seats]
                self.sound("roar", 1 if seats else 0.3)
                self.follow = cars[0] if cars else None
                road = [at for at in hexes if at in self.match.board.open]
                stamp = animation.glide(beast, beast.at, 0.35, hop=0.5)
                yield from animation.together(effects.claws(self.effects, road, cars), stamp)
            case events.BeastMoved(node=name, to=to):
                self.sound("jump")
                self.follow = centre_of(to)
                yield from self._leap(name, centre_of(to), 0.55)
                self.sound("wall", 0.8)
                yield from effects.ripple(self.effects, centre_of(to), palette.CARD, 48, 0.2)
            case events.BeastRemoved(node=name):
                self.sound("roar", 0.6)
                beast = self.pieces[name]
                for share in animation.over(0.5):
                    beast.scale, beast.opacity = 1 + share, 1 - share
                    yield
                del self.pieces[name]
