"""Leads a person through a lesson's steps."""

from game.art import palette
from game.engine.rules.actions import Action
from game.play.bots.thinking import Thinker
from game.play.host.host import Host
from game.play.lessons.lesson import Lesson, LessonStep, Outcome
from game.play.lessons.rehearsal import opening, rehearsed, script_left, solves
from game.play.recording.recording import Recording
from game.view.animation import Animation
from game.view.client import Client
from game.words import tr

# Time to see what happened before the pieces are put somewhere else.
SECONDS_TO_LOOK = 1.2


class Coach(Client):
    def __init__(self, lesson: Lesson, thinker: Thinker) -> None:
        self.lesson, self._thinker = lesson, thinker
        super().__init__(Host(opening(lesson, 0), thinker))
        self.number, self.view.step_by_step = 0, True
        self._begin_lesson_step()

    @property
    def done(self) -> bool:
        return self.number == len(self.lesson.file.steps)

    @property
    def at_end(self) -> bool:
        """Whether nothing is left to do, though the last step's words may still show."""
        return self.held and self.number >= len(self.lesson.file.steps) - 1

    @property
    def step(self) -> LessonStep:
        return self.lesson.file.steps[min(self.number, len(self.lesson.file.steps) - 1)]

    @property
    def words(self) -> str:
        retry = f"{tr(self.step.retry)} " if self.retried and self.step.retry else ""
        return retry + tr(self.step.say)

    @property
    def _acted(self) -> list[int]:
        """The seat behind each action of this step."""
        return [step.seat or 0 for step in self.host.recording.steps[self._began :]]

    def advance(self) -> None:
        self.number += 1
        if self._sets_up(self.number):
            self._switch_to(opening(self.lesson, self.number))
        elif not self.done and self.step.until and self.host.finished:
            self._switch_to(rehearsed(self.lesson, self.number))
        self._begin_lesson_step()

    def _sets_up(self, number: int) -> bool:
        return number < len(self.lesson.starts) and self.lesson.starts[number] is not None

    def _begin_lesson_step(self) -> None:
        self._began, self._looked = self.host.moment, 0.0
        self.retried = self._owes_hint = False
        # Nothing can be done in a match that is over, so Next leads on.
        self.held = self.done or self.step.until is None or self.host.finished
        self.view.acting = None

    def _switch_to(self, recording: Recording) -> None:
        self.host.stop_thinking()
        self.host, self._revision = Host(recording, self._thinker), -1
        self.follow_host()

    def update(self, seconds: float) -> bool:
        if self.animating:
            # Nobody may take a turn before the step has been judged.
            self._animate(seconds)
            return True
        if outcome := self._outcome():
            return self._conclude(outcome, seconds)
        owed = self._owes_hint and self.view.acting is not None
        if owed:
            self._owes_hint = False
            self.ask_for_hint()
        return super().update(seconds) or owed

    def _begin_step(self) -> None:
        super()._begin_step()
        # An action that shows nothing would let the next seat act before the step is judged.
        self._animation = _and_a_frame(self._animation)

    def _run_bot(self, seat: int, patience: float) -> bool:
        if action := self._scripted(seat):
            self.host.act(seat, action)
            return True
        return super()._run_bot(seat, patience)

    def ask_for_hint(self) -> None:
        action, match = self._scripted(0), self.host.recording.match
        binding = self.step.strict or self.step.allow
        if action and (binding or solves(self.lesson, self.number, match, self._acted)):
            self.view.hint = action
        else:
            super().ask_for_hint()

    def _outcome(self) -> Outcome | None:
        since = self.host.recording.steps[self._began :]
        return None if self.held else self.step.outcome(e for step in since for e in step.events)

    def _conclude(self, outcome: Outcome, seconds: float) -> bool:
        self._looked += seconds
        pieces_jump = outcome == "missed" or self._sets_up(self.number + 1)
        if pieces_jump and self._looked < SECONDS_TO_LOOK:
            return False
        if outcome == "passed":
            self.advance()
        else:
            self._retry()
        return True

    def _retry(self) -> None:
        self.rewind(self._began)
        # Earlier steps may have left the pieces where this one is hard, or cannot be done.
        if self.step.solution and not solves(self.lesson, self.number, self.host.recording.match):
            self._switch_to(rehearsed(self.lesson, self.number))
        self._begin_lesson_step()
        self.retried = self._owes_hint = True

    def headline(self) -> tuple[int | None, str]:
        if self.over or self.animating:
            return super().headline()
        if self._outcome():
            return 0, tr("Let's try that again.") if self._outcome() == "missed" else tr("Good!")
        if self.held:
            return 0, tr("Press the red button to go on.")
        if self.step.strict and self.view.acting is not None and (wanted := self._scripted(0)):
            # The game's own prompt would offer choices that the step refuses.
            return 0, self.view.advice(wanted)
        return super().headline()

    def _scripted(self, seat: int) -> Action | None:
        """The seat's next action in the step's script, if the match still allows it."""
        action = next(iter(script_left(self.lesson, self.number, seat, self._acted)), None)
        return (
            action if action and self.host.recording.match.refusal(seat, action) is None else None
        )

    def submit(self, action: Action) -> None:
        step, wanted = self.step, None if self.done else self._scripted(0)
        strays = action != wanted if step.strict else step.allow and action.verb not in step.allow
        if wanted and strays:
            sentence = tr("Not this time. {advice}.", advice=self.view.advice(wanted))
            self.view.show(self.view.match)
            self.view.notice, self.view.hint = (sentence, palette.BAD), wanted
        else:
            super().submit(action)


def _and_a_frame(animation: Animation | None) -> Animation:
    yield
    yield from animation or ()
