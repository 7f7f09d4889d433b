"""Acts out a recording's events on a ruleset's view."""

from collections import deque
from collections.abc import Sequence

from game.engine.actions import Action
from game.engine.events import Announced, Event, NodeMoved
from game.engine.track import Track
from game.play.recording import Recording
from game.view.animation import Animation, advance, glide, pause
from game.words import tr

SKIPPED_FRAME = 0.25
# With reduced motion, the result of each event stands still for this long instead.
STILL_SECONDS, READING_SECONDS = 0.45, 2.0
LOG_LENGTH = 40
STEPS_RETOLD = 12


class Playback:
    def __init__(self, recording: Recording) -> None:
        self.recording, self.seats = recording, recording.seats
        self.view = self.track.ruleset.view(recording.match_at(0), self.seats, self.submit)
        self.view.show(self.view.match)
        self.log: deque[str] = deque(maxlen=LOG_LENGTH)
        self.turn: int | None = None
        """The seat that is deciding, or whose action is being shown."""
        self.reduced_motion = False
        self._animation: Animation | None = None

    @property
    def track(self) -> Track:
        return self.recording.track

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
        self.view.show(self.recording.match_at(first))
        for step in range(first, moment):
            self._act_out(step, self.recording.events_of(step))
            self.skip()

    def _animate(self, seconds: float) -> bool:
        """Run a frame of the animation, if there is one that has not ended."""
        if self._animation:
            self.view.effects.strokes.clear()
            if advance(self._animation, seconds):
                return True
            self._animation = None
        return False

    def _act_out(self, step: int, events: Sequence[Event]) -> None:
        self.turn = self.recording.steps[step].seat
        self.view.acting = self.view.hint = self.view.notice = None
        self._animation = self._frames(step, events)

    def _frames(self, step: int, events: Sequence[Event]) -> Animation:
        for event in events:
            sentence, frames = self._describe(event), self._frames_of(event)
            notice = self.view.notice
            if not self.reduced_motion:
                yield from frames
            elif _run_through(frames):
                self.view.effects.strokes.clear()
                yield from pause(STILL_SECONDS if self.view.notice == notice else READING_SECONDS)
            if sentence:
                self.log.append(sentence)
        self.view.show(self.recording.match_at(step + 1))

    def _describe(self, event: Event) -> str | None:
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
