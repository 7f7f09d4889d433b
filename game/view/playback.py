"""Acts out a feed's events on a ruleset's view."""

from collections.abc import Sequence
from typing import Any

from game.engine.rules.actions import Action
from game.engine.rules.events import Announced, Event, NodeMoved, QuestionAnswered
from game.engine.rules.track import Track
from game.play.host.secrecy import Feed, Update
from game.play.seats import Seat
from game.view.animation import Animation, advance, glide, pause
from game.view.hint import HintReason
from game.view.log import Line, Log, LogEntry, Told, Turn
from game.view.match_view import MatchView, Pictogram
from game.view.questions import with_questions
from game.words import tr, tr_count, translated

SKIPPED_FRAME = 0.25
# With reduced motion, the result of each event stands still for this long instead.
STILL_SECONDS, READING_SECONDS = 0.45, 2.0
SLOW_MOTION = 0.3
LONGEST_RECAP = 4
# After a leap these are acted out unseen, for what they leave on the board, such as skid marks.
STEPS_ACTED_AGAIN = 12


class Playback:
    def __init__(self, feed: Feed, seats: Sequence[Seat]) -> None:
        self.feed, self.seats = feed, seats
        first = feed.match_at(0)
        self.view: MatchView[Any] = with_questions(first.track.ruleset.view)(
            first, seats, self.submit
        )
        self.moment = 0
        """How many steps have been shown, or begun."""
        self.view.show(self.view.match)
        self.log = Log(lambda: self.feed, self._retell)
        self.turn: int | None = None
        """The seat that is deciding, or whose action is being shown."""
        self.reduced_motion = False
        self._animation: Animation | None = None
        self._reasoned: tuple[Action | None, HintReason | None] = (None, None)

    @property
    def track(self) -> Track:
        return self.view.track

    @property
    def animating(self) -> bool:
        return self._animation is not None

    @property
    def over(self) -> bool:
        return self.view.match.finished and not self.animating

    @property
    def hint_reason(self) -> HintReason | None:
        hint = None if self.view.acting is None else self.view.hint
        if hint is not self._reasoned[0]:
            self._reasoned = hint, None if hint is None else self.view.hint_reason(hint)
        return self._reasoned[1]

    @property
    def pictures(self) -> Sequence[Pictogram]:
        """The prompt in pictures, if the acting seat wants that."""
        view = self.view
        wanted = view.acting is not None and view.acting_help.pictures
        return view.picture_prompt(view.acting or 0) if wanted else ()

    @property
    def recap(self) -> list[str]:
        """What was done to the acting seat since it last acted."""
        entries = [] if self.view.acting is None else self.log.done_to(self.view.acting)
        said = [" ".join(map(translated, filter(None, (e.text, e.cause)))) for e in entries]
        if (more := len(said) - LONGEST_RECAP) <= 1:
            return said
        rest = tr_count("{count} more is in the log.", "{count} more are in the log.", more)
        return [*said[:LONGEST_RECAP], rest]

    def submit(self, action: Action) -> None:
        """What the view calls to act."""

    def headline(self) -> tuple[int | None, str]:
        """Whose turn it is, and what is going on."""
        if self.over:
            return self.view.match.state.winners[0], tr("has won!")
        return self.view.spotlight(self.turn), tr("Watch, or press the board to skip ahead.")

    def skip(self) -> None:
        """Finish showing the action under way, in silence."""
        if self._animation:
            _run_through(self._animation)
        self._animation = None
        self.view.effects.strokes.clear()
        self.view.sounds.clear()

    def jump_to(self, moment: int) -> None:
        """Show a moment at once, with the log as it stood then."""
        first = max(0, moment - STEPS_ACTED_AGAIN)
        self.log.start_over(first)
        self.view.acting = self.view.hint = self.view.notice = self._animation = None
        self.view.show(self.feed.match_at(first))
        self.moment = first
        while self.moment < moment:
            self._begin_step()
            self.skip()

    def _animate(self, seconds: float) -> bool:
        """Run a frame of the animation, if there is one that has not ended."""
        if self._animation:
            self.view.effects.strokes.clear()
            if advance(self._animation, seconds * (SLOW_MOTION if self.view.slow_motion else 1)):
                return True
            self._animation = None
        return False

    def _begin_step(self) -> None:
        update = self.feed.update(self.moment)
        self.log.begin(self.moment, told := self._untold(update))
        self.moment, self.turn = self.moment + 1, update.seat
        self.view.acting = self.view.hint = self.view.notice = None
        self.view.action_points, self.view.slow_motion, self._reasoned = (), False, (None, None)
        self._animation = self._frames(self.view, update, told.lines)

    def _untold(self, update: Update) -> Told:
        return Told(update.seat, self.feed.viewer, [event for event, _ in update.events], [])

    def _retell(self, step: int) -> Told:
        """Act out an earlier step on a view that nobody sees."""
        view = type(self.view)(self.feed.match_at(step), self.seats, lambda action: None)
        view.show(view.match)
        told = self._untold(update := self.feed.update(step))
        _run_through(self._frames(view, update, told.lines))
        return told

    def _frames(self, view: MatchView[Any], update: Update, lines: list[Line]) -> Animation:
        events = [event for event, _ in update.events]
        for index, (event, match) in enumerate(update.events):
            view.events_before, view.events_ahead = events[:index], events[index + 1 :]
            entry, frames = _entry_of(view, event), _frames_of(view, event)
            turn = Turn(view.match.state.round, view.log_turn(event, update.seat))
            notice, view._after_event = view.notice, match
            if not self.reduced_motion:
                yield from frames
            elif _run_through(frames):
                MatchView.catch_up(view)
                view.effects.strokes.clear()
                view.slow_motion = False
                yield from pause(STILL_SECONDS if view.notice == notice else READING_SECONDS)
            MatchView.catch_up(view)
            view.slow_motion = False
            if entry:
                lines.append(Line(turn, entry))
        view.events_before = view.events_ahead = ()
        view.show(update.match)


def _entry_of(view: MatchView[Any], event: Event) -> LogEntry | None:
    if isinstance(event, QuestionAnswered):
        name = view.name(event.seat)
        return LogEntry(tr("{name} chose: {answer}", name=name, answer=event.label))
    return LogEntry(tr(event.text)) if isinstance(event, Announced) else view.log_entry(event)


def _frames_of(view: MatchView[Any], event: Event) -> Animation:
    """A script's events look alike in every game."""
    layout = view.track.layout
    if isinstance(event, NodeMoved) and event.node in view.pieces and event.end is not None:
        yield from glide(view.pieces[event.node], layout.point(event.end), 0.35, hop=0.15)
    elif isinstance(event, Announced) and event.at is not None:
        yield from view.call_out(event.text, layout.point(event.at))
    yield from view.animate(event)


def _run_through(animation: Animation) -> int:
    """Go to its end at once. Returns how many frames that took."""
    frames = 0
    while advance(animation, SKIPPED_FRAME):
        frames += 1
    return frames
