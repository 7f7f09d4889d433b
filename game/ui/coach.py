"""Leads a person through a lesson's steps."""

from concurrent.futures import Future

from game.art import palette
from game.engine.actions import Action
from game.play.lesson import Lesson, LessonStep
from game.play.recording import Recording
from game.play.seats import HUMAN, Seat
from game.ui.director import Director
from game.words import tr

# Time to see what went wrong before the pieces are put back.
SECONDS_BEFORE_RETRY = 1.2


class Coach(Director):
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, scenario = lesson, lesson.scenario
        track = scenario.track
        seats = [
            Seat("easy" if seat else HUMAN, racer, track.racers[racer])
            for seat, racer in enumerate(scenario.start.racers)
        ]
        recording = Recording.begin(track, seats, scenario.start)
        for seat, action, _ in scenario.actions:
            recording.act(recording.match.deciding()[0] if seat is None else seat, action)
        super().__init__(recording)
        self.number = -1
        self.advance()

    @property
    def done(self) -> bool:
        return self.number == len(self.lesson.file.steps)

    @property
    def step(self) -> LessonStep:
        return self.lesson.file.steps[min(self.number, len(self.lesson.file.steps) - 1)]

    @property
    def words(self) -> str:
        retry = f"{tr(self.step.retry)} " if self._retried and self.step.retry else ""
        return retry + tr(self.step.say)

    def advance(self) -> None:
        self.number += 1
        self._began, self._retried = len(self.recording.steps), False
        self._until_retry = SECONDS_BEFORE_RETRY
        self.held = self.done or self.step.until is None
        self.view.acting = None

    def update(self, seconds: float) -> bool:
        if not self.animating and not self.done and self.step.until:
            since = self.recording.steps[self._began :]
            happened = {event["type"] for step in since for event in step.events}
            if self.step.until in happened:
                self.advance()
                return True
            if happened & set(self.step.retry_on) or self.match.finished:
                return self._retry(seconds)
        if self.animating:
            # Nobody may take a turn before the step has been judged.
            self._animate(seconds)
            return True
        return super().update(seconds)

    def _retry(self, seconds: float) -> bool:
        self._until_retry -= seconds
        if self._until_retry > 0:
            return False
        self._retried, self._until_retry = True, SECONDS_BEFORE_RETRY
        self.rewind(self._began)
        return True

    def _scripted(self, seat: int) -> Action | None:
        """The seat's next action in the step's script, if the match still allows it."""
        script = (self.lesson.rivals if seat else self.lesson.solutions)[self.number]
        taken = sum(bool(step.seat) == bool(seat) for step in self.recording.steps[self._began :])
        action = script[taken] if taken < len(script) else None
        return action if action and self.match.refusal(seat, action) is None else None

    def submit(self, action: Action) -> None:
        wanted = self._scripted(0) if self.step.strict and not self.done else None
        if wanted and action != wanted:
            sentence = tr("Not this time. {advice}.", advice=self.view.advice(wanted))
            self.view.notice = (sentence, palette.BAD)
        else:
            super().submit(action)

    def _ask(self, seat: int, level: str) -> Future[Action]:
        if (action := self._scripted(seat)) is None:
            return super()._ask(seat, level)
        answer: Future[Action] = Future()
        answer.set_result(action)
        return answer
