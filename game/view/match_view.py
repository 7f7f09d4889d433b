"""The part of the match screen that a ruleset supplies."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeVar

from game.art import palette
from game.art.canvas import Canvas
from game.art.pieces import Piece, bottom_up, pieces_of
from game.engine.geometry import Point, Rect
from game.engine.rules.actions import Action
from game.engine.rules.events import Event, MatchWon
from game.engine.rules.help import NO_HELP, Help
from game.engine.rules.match import Match
from game.formats.kinds.looks import Look
from game.play.seats import Seat
from game.view.animation import Animation, eased, over
from game.view.hint import HintReason
from game.view.hud import Hud
from game.view.log import LogEntry

M = TypeVar("M", bound=Match[Any])
Pictogram = str | Look | Callable[[Hud, Rect], object]
"""An image's id, a look, or a function that draws in a square."""


class MatchView(ABC, Generic[M]):
    """The window draws the board, the pieces, a card for each seat, the prompt and the log.

    The view fills in the tray and the cards, marks the board, turns input into actions and events
    into animations. Its drawing methods are called anew whenever something may have changed.
    Points on the board are in millimetres.
    """

    tray_height: ClassVar[float] = 120
    seat_height: ClassVar[float] = 68
    """Of a seat's card. With many seats it may get less."""
    closest_scale: ClassVar[float] = 1.6
    """The most units of the HUD that the camera gives a millimetre, unless a player zooms."""
    camera_margin: ClassVar[float] = 70
    """The room that the camera leaves around what it frames, in the HUD's units."""

    _after_event: M | None = None

    def __init__(self, match: M, seats: Sequence[Seat], submit: Callable[[Action], None]) -> None:
        self.match = match
        """The match as it is shown, less what the viewer may not know. It catches up after an
        action's animations, which may change it meanwhile; or after each event, if the match
        `records_each_event`."""
        self.track = match.track
        self.seats = seats
        self.submit = submit
        """Act for the `acting` seat. The window shows the reason if the action is refused."""
        self.acting: int | None = None
        """The seat of the person who must decide now. None during animations and bots' turns."""
        self.pointer: Point | None = None
        """Where on the board the pointer is."""
        self.pixel = 1.0
        """The millimetres that one unit of the HUD covers at the present zoom."""
        self.reach: Rect = self.track.layout.bounds
        """All of the board's plane that the pointer can get to: the whole window."""
        self.in_sight: Rect = self.track.layout.bounds
        """The part of the board's plane that shows, or will once the camera has come to rest."""
        self.frame: Rect = self.track.layout.bounds
        """The part of the board that fills its box before any zooming."""
        self.follow: Point | None = None
        """Set it to keep a point in sight when the board is zoomed in."""
        self.action_points: Sequence[Point] = ()
        """Set it in `animate`, best once for a whole move, to have the camera frame these."""
        self.slow_motion = False
        """Set it in `animate` to slow time down, until it is unset or the event ends."""
        self.events_before: Sequence[Event] = ()
        self.events_ahead: Sequence[Event] = ()
        """Those of the same action that come before and after the one that is shown or logged."""
        self.step_by_step = False
        """Set by a lesson, in which one press should not also take the action that comes next."""
        self.waited = 0.0
        """Seconds into this decision, counted while it `moves_while_waiting`. With reduced motion
        it stays 0."""
        self.barred: frozenset[str] = frozenset()
        """The verbs that a lesson or a challenge forbids. A view need not offer them."""
        self.played_to_win = True
        """False in a challenge with a goal of its own, where the game's goal would mislead."""
        self.dice_to_come: Sequence[Any] = ()
        """The next results, if a challenge lays them open. A forecast may count on them."""
        self.pieces: dict[str, Piece] = {}
        self.effects = Canvas()
        """Drawn over the pieces, and wiped before each frame of an animation."""
        self.notice: tuple[str, str] | None = None
        """A sentence and its colour, shown across the board until the next action."""
        self.hint: Action | None = None
        """What the bot would do, once a person has asked."""
        self.aiming_aid = False
        """Whether the player wants more help with aiming."""
        self.prompts_in_pictures = False
        """Whether they are switched on at this screen, whatever a seat has asked for."""
        self.sounds: list[tuple[str, float]] = []
        """What `sound` has asked for since the last frame."""

    def show(self, match: M) -> None:
        """Catch up with the match. Extend this to reset what a person was in the middle of."""
        self.match = match
        self.pieces = pieces_of(match.state.scene, self.track.layout)

    def catch_up(self) -> None:
        """In `animate`: show the state that this event left, without waiting for its end."""
        if self._after_event is not None:
            self.match, self._after_event = self._after_event, None

    @property
    def acting_help(self) -> Help:
        """What the `acting` seat has asked for, and what is switched on at this screen."""
        own = NO_HELP if self.acting is None else self.seats[self.acting].help
        own = replace(own, pictures=True) if self.prompts_in_pictures else own
        return replace(own, aiming_aid=True) if self.aiming_aid else own

    @property
    def about_to_win(self) -> bool:
        """In `animate`: whether the action that is being shown ends the match."""
        return any(isinstance(event, MatchWon) for event in self.events_ahead)

    @abstractmethod
    def prompt(self, seat: int) -> str:
        """What this deciding seat, a person's, should do now and how."""

    @abstractmethod
    def status(self, seat: int) -> str:
        """A few words on how a seat stands, for its card and the results."""

    @abstractmethod
    def draw_tray(self, hud: Hud, box: Rect) -> None:
        """Cards, dice and buttons, below the board. Offer controls only while someone is acting."""

    def draw_seat(self, hud: Hud, seat: int, box: Rect) -> None:
        """The part of a seat's card below its name."""
        hud.text(self.status(seat), box, 15, palette.SOFT_INK, top=True)

    def mark_board(self, canvas: Canvas, pointed: str | None) -> None:
        """Draw under the pieces. `pointed` is the id of the control that is pointed at."""

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        """Draw over the pieces."""

    def animate(self, event: Event) -> Animation:
        """Act out an event on `pieces` and `effects`."""
        yield from ()

    def describe(self, event: Event) -> str | None:
        """A sentence for the log, or None."""
        return None

    def log_entry(self, event: Event) -> LogEntry | None:
        """The sentence with its cause, and whom it befell. It is asked before `animate`."""
        sentence = self.describe(event)
        return LogEntry(sentence) if sentence else None

    def log_turn(self, event: Event, acted: int | None) -> int | None:
        """The seat under whose turn the log groups an event, or None for the round as a whole."""
        return self.spotlight(acted)

    def picture_prompt(self, seat: int) -> Sequence[Pictogram]:
        """The prompt as a row of up to six pictures, for a seat whose help asks for that."""
        return ()

    def decision_points(self, seat: int) -> Sequence[Point]:
        """What this acting seat must see to decide. With none, the camera shows all of `frame`."""
        return ()

    def follow_up(self, seat: int) -> Action | None:
        """Asked as a person's decision begins: an action to take for them, with no press.

        It is for the rest of what they chose in one go, or for what has no alternative.
        """
        return None

    def moves_while_waiting(self) -> bool:
        """Whether the marks depend on `waited`, so that frames must keep coming."""
        return False

    def hint_reason(self, action: Action) -> HintReason | None:
        """Why the `acting` seat should do this. It is asked once for a hint, so it may compute."""
        return None

    def advice(self, action: Action) -> str:
        """A hint: this action as a short command, such as "Play card 4"."""
        values = [str(value) for value in vars(action).values()]
        return " ".join([action.verb.replace("_", " ").capitalize(), *values])

    def seat_order(self) -> Sequence[int]:
        """The order of the seats' cards."""
        return self.match.seats

    def spotlight(self, acted: int | None) -> int | None:
        """Whose turn to show during an animation. By default, the seat that has just acted."""
        return acted

    def heading(self) -> str:
        """A few words beside the track's name, such as the round."""
        return ""

    def is_secret(self, seat: int) -> bool:
        """Whether other people at the screen must look away while this seat decides."""
        return False

    def explain(self, point: Point) -> tuple[str, str] | None:
        """A title and a sentence for what is under the pointer."""
        scene = self.match.state.scene
        for name, piece in reversed(bottom_up(self.pieces)):
            if name in scene and piece.covers(point):
                return scene[name].title, scene[name].template.description
        return None

    # Input comes only while someone is acting.

    def on_press(self, point: Point) -> bool:
        """The left button went down. True takes the drag, which would otherwise pan the board."""
        return False

    def on_drag(self, point: Point) -> None:
        """The pointer moved in a drag that `on_press` took."""

    def on_release(self, point: Point) -> None:
        """A drag that `on_press` took has ended."""

    def on_click(self, point: Point) -> None:
        """A press that `on_press` did not take ended where it began."""

    def on_scroll(self, steps: float) -> bool:
        """True takes the wheel, which would otherwise zoom."""
        return False

    def on_key(self, key: str, shift: bool) -> bool:
        """True takes the key: "left", "space", "enter", "a", "1" and so on.

        The arrows, Q and E repeat when held. A right click comes as "escape".
        """
        return False

    def sound(self, name: str, strength: float = 1) -> None:
        """Play a sound, the louder the greater its strength, from 0 to 1."""
        self.sounds.append((name, strength))

    def name(self, seat: int) -> str:
        return self.seats[seat].name

    def call_out(
        self, text: str, at: Point, colour: str = palette.GOLD, seconds: float = 0.7
    ) -> Animation:
        """A word that pops up over the board."""
        for share in over(seconds):
            size = 24 * self.pixel * (0.6 + 0.4 * eased(min(1, share * 4)))
            risen = (at[0], at[1] + (22 + 14 * math.sqrt(share)) * self.pixel)
            self.effects.label(text, risen, size, colour, outline=palette.INK)
            yield
