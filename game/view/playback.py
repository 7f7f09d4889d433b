"""Acts out a feed's events on a ruleset's view."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from game.engine.rules.actions import Action
from game.engine.rules.events import Announced, Event, NodeMoved, QuestionAnswered
from game.engine.rules.track import Track
from game.play.host.secrecy import Feed, Update
from game.play.seats import Seat
from game.view.animation import Animation, advance, glide, pause
from game.view.match_view import MatchView
from game.view.questions import with_questions
from game.words import tr

SKIPPED_FRAME = 0.25
# With reduced motion, the result of each event stands still for this long instead.
STILL_SECONDS, READING_SECONDS = 0.45, 2.0
LOG_LENGTH = 40
STEPS_RETOLD = 12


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
        self.log: deque[str] = deque(maxlen=LOG_LENGTH)
        self.turn: int | None = None
        """The seat that is deciding, or whose action is being shown."""
        self.reduced_motion = False
        self._animation: Animation | None = None

    @property
    def track(self) -> Track:
        return self.view.track

    @property
    def animating(self) -> bool:
        return self._animation is not None

    @property
    def over(self) -> bool:
        return self.view.match.finished and not self.animating

    def submit(self, action: Action) -> None:
        """What the view calls to act."""

    def headline(self) -> tuple[int | None, str]:
        """Whose turn it is, and what is going on."""
        if self.over:
            return self.view.match.state.winners[0], tr("has won!")
        return self.view.spotlight(self.turn), tr("Watch, or click the board to skip ahead.")

    def skip(self) -> None:
        """Finish showing the action under way, in silence."""
        if self._animation:
            _run_through(self._animation)
        self._animation = None
        self.view.effects.strokes.clear()
        self.view.sounds.clear()

    def jump_to(self, moment: int) -> None:
        """Show a moment at once, with the log as it stood then."""
        first = max(0, moment - STEPS_RETOLD)
        self.log.clear()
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
            if advance(self._animation, seconds):
                return True
            self._animation = None
        return False

    def _begin_step(self) -> None:
        update = self.feed.update(self.moment)
        self.moment, self.turn = self.moment + 1, update.seat
        self.view.acting = self.view.hint = self.view.notice = None
        self._animation = self._frames(update)

    def _frames(self, update: Update) -> Animation:
        view = self.view
        for event, match in update.events:
            sentence, frames = self._describe(event), self._frames_of(event)
            notice, view._after_event = view.notice, match
            if not self.reduced_motion:
                yield from frames
            elif _run_through(frames):
                MatchView.catch_up(view)
                view.effects.strokes.clear()
                yield from pause(STILL_SECONDS if view.notice == notice else READING_SECONDS)
            MatchView.catch_up(view)
            if sentence:
                self.log.append(sentence)
        view.show(update.match)

    def _describe(self, event: Event) -> str | None:
        if isinstance(event, QuestionAnswered):
            return tr("{name} chose: {answer}", name=self.view.name(event.seat), answer=event.label)
        return tr(event.text) if isinstance(event, Announced) else self.view.describe(event)

    def _frames_of(self, event: Event) -> Animation:
        """A script's events look alike in every game."""
        view, layout = self.view, self.track.layout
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
