"""What the three games share: the order of play, the drift block and the flick itself."""

import math
from abc import abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from game.api import Action, Chance, Event, Match, Node, Point, Start, Track, geometry, tr
from game.api.crash_cup import events
from game.api.crash_cup.actions import Flick, PlaceBlock, RemoveBlock
from game.api.table import LiveBody, Shot, Tabletop, crossing
from game.rulesets.crash_cup.arena.floor import Arena
from game.rulesets.crash_cup.listening import Listening, is_listening, on_trial
from game.rulesets.crash_cup.model.content import COLOURS, CarColour
from game.rulesets.crash_cup.model.pieces import (
    BLOCK,
    banner_outlines,
    body_of,
    cars_on_table,
    new_block,
    noun_for,
    tabletop,
)
from game.rulesets.crash_cup.model.room import Room
from game.rulesets.crash_cup.model.state import CupState
from game.rulesets.crash_cup.race.course import Course

S = TypeVar("S", bound=CupState)


def opening(track: Track, start: Start) -> dict[str, Any]:
    """The fields of `CupState`, all but its phase."""
    fields = start.basics(track)
    order = list(range(len(start.racers)))
    if start.draw_lots:
        fields["chance"].shuffle(order)
    return {**fields, "order": order, "seat": order[0]}


def wobble_of(track: Track, power: float) -> tuple[float, float]:
    """The standard deviations of a flick's angle, in degrees, and of its power."""
    wobble, scale = track.rules.wobble, track.options.wobble
    return (
        scale * (wobble.angle + wobble.angle_at_full_power * power),
        scale * (wobble.power + wobble.power_at_full_power * power) * power,
    )


def _with_animation(flicked: events.CarFlicked, shot: Shot) -> events.CarFlicked:
    frame = events.FRAME_SECONDS
    return replace(
        flicked,
        paths=shot.paths(frame),
        contacts=tuple(shot.contacts),
        angles={name: turn for name, turn in shot.angles(frame).items() if name not in COLOURS},
        heights=shot.heights(frame),
    )


class CupMatch(Match[S]):
    crashes: ClassVar[bool] = False
    """Whether a car stops dead at a banner instead of bouncing."""
    _listening: Listening | None = None
    """Set while a script hears a flick that is still running."""
    _rescuable: tuple[Shot, Collection[str]] | None = None
    """A shot that is yet to be judged, and the nodes that a script's move saves from their stop."""

    @abstractmethod
    def flickable(self) -> Sequence[CarColour]:
        """The cars that may be flicked in the `flick` phase."""

    @abstractmethod
    def wrong_car(self) -> str:
        """Which cars may be flicked, as a sentence."""

    @abstractmethod
    def settle(self, car: CarColour, shot: Shot) -> None:
        """Judge a flick. The nodes already lie where they came to rest."""

    def begin(self) -> None:
        self.emit(events.OrderDrawn(tuple(self.state.order)))
        self._untangle()

    def starting_order(self) -> Sequence[int]:
        return self.state.order

    def deciding(self) -> Sequence[int]:
        return () if self.state.winners else (self.state.seat,)

    @property
    def cars(self) -> dict[CarColour, Point]:
        return cars_on_table(self.state.scene)

    @property
    def block(self) -> Node | None:
        return self.state.scene.nodes.get(BLOCK)

    def room_for(self, piece: Node) -> Room:
        return Room(self.track, self.state.scene, piece)

    def tabletop(self, *more: Node) -> Tabletop:
        """For trying flicks out. They change nothing, whatever scripts do in them."""
        return self._tabletop(more, on_trial(self, more) if is_listening(self) else None)

    def _tabletop(self, more: Sequence[Node], listener: Callable[[], Listening] | None) -> Tabletop:
        nodes = [*self.state.scene, *more]
        return tabletop(
            self.track, nodes, crashes=self.crashes, listener=listener, in_play=self._in_play
        )

    def _in_play(self, at: Point) -> bool:
        if hasattr(self.track.file, "gates"):
            return self.track.derived(Course).contains(at)
        return self.track.derived(Arena).contains(at)

    def body(self, name: str) -> LiveBody:
        """For a script to push in mid-flick, or to switch off and on at any time."""
        node = self.state.scene.nodes.get(name)
        if node is None or node.template.body is None:
            raise ValueError(f'there is no token or car "{name}" with a body')
        return LiveBody(node, self._listening and self._listening.rigs)

    def emit(self, event: Event) -> None:
        if self._listening:
            self._listening.held.append(event)
        else:
            super().emit(event)

    def act(self, seat: int, action: Action) -> list[Event]:
        happened = super().act(seat, action)
        self._untangle()
        return happened

    def _untangle(self) -> None:
        """Scripts can turn, add or switch on a body where something else stands."""
        if not self.track.scripts:
            return
        shot = tabletop(self.track, self.state.scene).untangle()
        shot.lay_out(self.state.scene)
        for name in shot.trails:
            self.emit(events.CarMoved(name, shot.end(name)))

    def move_node(self, name: str, at: Point) -> bool:
        node = self.state.scene[name]
        if name in COLOURS and node.at is None:
            return False
        if not body_of(node).sensor:
            if not self.room_for(node).is_free(at):
                return False
            walls = (side for wall in self.track.derived(banner_outlines) for side in wall.sides())
            if node.at and any(crossing(node.at, at, *wall) is not None for wall in walls):
                return False
        if not super().move_node(name, at):
            return False
        if self._rescuable and name in self._rescuable[1] and name in self._rescuable[0].stopped:
            self._rescuable[0].set_down(name, node.at)
        return True

    def next_seat(self) -> None:
        state = self.state
        place = (state.order.index(state.seat) + 1) % len(state.order)
        state.seat = state.order[place]
        state.round += place == 0

    def flick_examples(self) -> list[Action]:
        cars = self.flickable()
        actions: list[Action] = [Flick(car, angle, 0.2) for car in cars for angle in (0, 120, 240)]
        ring = (geometry.towards(self.cars[cars[0]], angle, 60) for angle in range(0, 360, 90))
        blocks = (PlaceBlock(at) for at in ring)
        if block := next((block for block in blocks if not self.block_refusal(block)), None):
            actions.append(block)
        return [*actions, RemoveBlock()] if self.block else actions

    def random_flick(self, chance: Chance) -> Action:
        """Now and then the drift block; else a flick anywhere."""
        car = chance.choice(self.flickable())
        if chance.below(8) == 0:
            at = geometry.towards(self.cars[car], chance.uniform(0, 360), chance.uniform(50, 200))
            block = PlaceBlock(at, chance.uniform(0, 180))
            if not self.block_refusal(block):
                return RemoveBlock() if self.block else block
        return Flick(car, chance.uniform(0, 360), chance.uniform() ** 2)

    def flick_refusal(self, action: Action) -> str | None:
        """Judges any action in the `flick` phase."""
        match action:
            case Flick(car, angle, power):
                if car not in self.flickable():
                    return self.wrong_car()
                if not 0 <= power <= 1:
                    return tr("A flick's power must be from 0 to 1.")
                return None if math.isfinite(angle) else tr("The angle must be a number.")
            case PlaceBlock():
                return self.block_refusal(action)
            case RemoveBlock():
                return None if self.block else tr("The drift block is not on the table.")
        return tr("Flick a car now.")

    def block_refusal(self, action: PlaceBlock) -> str | None:
        if not math.isfinite(action.angle):
            return tr("The angle must be a number.")
        room = self.room_for(new_block(self.track, action.at, action.angle))
        if not room.on_table(action.at):
            return tr("The drift block must lie on the table.")
        if node := room.in_the_way(action.at):
            return tr("The drift block would lie on the {thing}.", thing=noun_for(node))
        if room.near_banner(action.at):
            return tr("The drift block would lie on a banner.")
        return None

    def apply_flick(self, seat: int, action: Action) -> None:
        """Carries out a flick, or a move of the drift block."""
        match action:
            case PlaceBlock((x, y), angle):
                if self.block:
                    self.state.scene.remove(BLOCK)
                self.state.scene.add(new_block(self.track, (x, y), angle))
                self.emit(events.BlockPlaced(seat, (x, y), angle))
            case RemoveBlock():
                self._lift_block(seat)
            case Flick():
                self._flick(seat, action)

    def _lift_block(self, seat: int) -> None:
        if self.block:
            self.state.scene.remove(BLOCK)
            self.emit(events.BlockRemoved(seat))

    def _flick(self, seat: int, flick: Flick) -> None:
        chance = self.state.chance
        angle_spread, power_spread = wobble_of(self.track, flick.power)
        angle = (flick.angle + chance.gauss(angle_spread)) % 360
        power = min(1.0, max(0.0, flick.power + chance.gauss(power_spread)))
        listening = Listening(self)
        table = self._tabletop((), (lambda: listening) if is_listening(self) else None)
        shot = table.flick(flick.car, angle, power * self.track.rules.full_slide)
        self._lay_out(shot)
        flicked = events.CarFlicked(seat, flick.car, angle, power)
        if self.recording or self.track.scripts:
            flicked = _with_animation(flicked, shot)
        try:
            self._tell(flicked, listening.held, shot)
        finally:
            self._rescuable = None
        self._lift_block(seat)
        self.settle(flick.car, shot)

    def _lay_out(self, shot: Shot) -> None:
        scene = self.state.scene
        shot.lay_out(scene)
        for node in [node for node in scene if node.name in shot.trails]:
            if node.name not in COLOURS:
                if node.name in shot.stopped:
                    node.at = None
            elif (heading := shot.heading(node.name)) is not None:
                node.angle = heading

    def _tell(self, flicked: events.CarFlicked, held: list[Event], shot: Shot) -> None:
        """A car that a script sets down does not fall off; nor crash, if a token took it first."""
        fallen = [name for name, contact in shot.stopped.items() if contact.kind == "edge"]
        self._rescuable = (shot, fallen)
        self.emit(flicked)
        for event in held:
            # A move in mid-flick is part of the node's path already.
            if event.type != "node_moved" or getattr(event, "node", None) not in shot.trails:
                self.emit(event)
        for contact in list(shot.contacts):
            for car, token in ((contact.mover, contact.other), (contact.other, contact.mover)):
                if car and token and car in COLOURS and token not in COLOURS:
                    self._rescuable = (shot, fallen if contact.kind == "banner" else [*fallen, car])
                    self.emit(events.TokenTouched(token, car))

    def car_summary(self) -> dict[str, list[float]]:
        return {colour: [round(x, 2), round(y, 2)] for colour, (x, y) in self.cars.items()}
