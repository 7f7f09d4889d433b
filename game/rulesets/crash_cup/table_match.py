"""A match on a table: it runs flicks, lets scripts take part, and leaves nothing overlapping."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import ClassVar, TypeVar

from game.api import Action, Event, Match, Node, Point
from game.api.crash_cup import events
from game.api.table import LiveBody, Shot, Tabletop, crossing
from game.rulesets.crash_cup.listening import Listening, is_listening, on_trial
from game.rulesets.crash_cup.model.content import COLOURS, CarColour
from game.rulesets.crash_cup.model.pieces import (
    BLOCK,
    banner_outlines,
    body_of,
    cars_on_table,
    tabletop,
)
from game.rulesets.crash_cup.model.room import Room
from game.rulesets.crash_cup.model.state import CupState

S = TypeVar("S", bound=CupState)
# A script that hears of a push may cause another overlap. It gets this many chances.
UNTANGLINGS = 3


def _with_animation(flicked: events.CarFlicked, shot: Shot) -> events.CarFlicked:
    frame = events.FRAME_SECONDS
    return replace(
        flicked,
        paths=shot.paths(frame),
        contacts=tuple(shot.contacts),
        angles={name: turn for name, turn in shot.angles(frame).items() if name not in COLOURS},
        heights=shot.heights(frame),
    )


class TableMatch(Match[S]):
    crashes: ClassVar[bool] = False
    """Whether a car stops dead at a banner instead of bouncing."""
    _listening: Listening | None = None
    """Set while a script hears a flick that is still running."""
    _rescuable: tuple[Shot, Collection[str]] | None = None
    """A shot that is yet to be judged, and the nodes that a script's move saves from their stop."""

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
            self.track, nodes, crashes=self.crashes, listener=listener, in_play=self.in_play
        )

    @abstractmethod
    def in_play(self, at: Point) -> bool:
        """Whether a car that lands here after a jump can play on."""

    def body(self, name: str) -> LiveBody:
        """For a script to push in mid-flick, or to switch off and on at any time."""
        node = self.state.scene.nodes.get(name)
        if node is None or node.template.body is None:
            raise ValueError(f'there is no token or car "{name}" with a body')
        return LiveBody(node, self._listening.rigs if self._listening else None)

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
        for _ in range(UNTANGLINGS):
            self._switch_cars_on()
            shot = tabletop(self.track, self.state.scene).untangle()
            if not shot.trails:
                return
            shot.lay_out(self.state.scene)
            for name in shot.trails:
                self.emit(events.CarMoved(name, shot.end(name)))

    def _switch_cars_on(self) -> None:
        """A car stays switched off for one flick at most, or it could never be flicked again."""
        for colour in self.cars:
            LiveBody(self.state.scene[colour]).switch_on()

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

    def run_flick(self, flicked: events.CarFlicked) -> Shot:
        """Runs it, lays the nodes where they came to rest, and tells of it."""
        self._switch_cars_on()
        listening = Listening(self)
        table = self._tabletop((), (lambda: listening) if is_listening(self) else None)
        shot = table.flick(flicked.car, flicked.angle, flicked.power * self.track.rules.full_slide)
        self._lay_out(shot)
        if self.recording or self.track.scripts:
            flicked = _with_animation(flicked, shot)
        try:
            self._tell(flicked, listening.held, shot)
        finally:
            self._rescuable = None
        return shot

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
