"""Lets bots think in a process of their own, so that the window never waits for Python's lock."""

import pickle
import subprocess
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread, Timer
from typing import Any

from game.content.frozen import freeze
from game.engine.rules.actions import Action, read_action
from game.engine.rules.chance import Chance
from game.engine.rules.match import Match
from game.engine.rules.track import Track
from game.formats.problems import BadInput, Problems
from game.mods.running import BotOrigin, Origin
from game.play.bots import worker
from game.play.bots.thinking import think_here
from game.play.processes import started
from game.play.recording.states import state_json
from game.play.seats import named_bots
from game.words import tr

# A bot whose answer is no longer wanted gets this long to finish, before its process is ended.
GRACE_SECONDS = 1.0


class BotProcess:
    """A `Thinker`. Its process starts at the first question, and ends with this one."""

    def __init__(self) -> None:
        self._questions: SimpleQueue[tuple[Track, worker.Question, Future[Action]]] = SimpleQueue()
        self._thread: Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._track: Track | None = None
        """The one that the process has."""
        self._answering: Future[Action] | None = None

    def __call__(self, match: Match[Any], seat: int, level: str, chance: Chance) -> Future[Action]:
        if level == "random":
            return think_here(match, seat, level, chance)
        # The process is never told the true state.
        view = state_json(match.view(seat, chance).state)
        named = BotOrigin.of(level) if level in named_bots(match.track.ruleset) else None
        question = worker.Question(view, seat, level, chance, named)
        answer: Future[Action] = Future()
        answer.add_done_callback(self._abandon)
        self._questions.put((match.track, question, answer))
        if self._thread is None:
            self._thread = Thread(target=self._serve, daemon=True)
            self._thread.start()
        return answer

    def _abandon(self, answer: Future[Action]) -> None:
        def end() -> None:
            if self._answering is answer and (process := self._process):
                process.kill()

        if answer.cancelled() and self._answering is answer:
            timer = Timer(GRACE_SECONDS, end)
            timer.daemon = True
            timer.start()

    def _serve(self) -> None:
        while True:
            track, question, answer = self._questions.get()
            self._answering = answer
            try:
                if not answer.cancelled():
                    answer.set_result(self._answer(track, question))
            except Exception as error:
                with suppress(InvalidStateError):  # it was cancelled meanwhile
                    answer.set_exception(error)
            self._answering = None

    def _answer(self, track: Track, question: worker.Question) -> Action:
        if self._process is None or self._process.poll() is not None:
            self._process, self._track = started(worker.__name__), None
        process = self._process
        assert process.stdin is not None
        assert process.stdout is not None
        if track is not self._track:
            question = question._replace(setting=_setting(track))
        self._track = None
        try:
            process.stdin.write(pickle.dumps(question))
            process.stdin.flush()
            reply = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._process = None
            process.kill()
            process.communicate()
            sentence = tr(
                "The bots' process ended with status {status}.", status=process.returncode
            )
            raise BadInput(sentence) from None
        if isinstance(reply, Exception):
            raise reply
        self._track = track
        if isinstance(reply, Action):
            return reply
        problems = Problems()
        read = read_action(reply, track.ruleset.actions, problems)
        if read is None:
            raise BadInput(problems.errors[0].message)
        return read[1]


def _setting(track: Track) -> worker.Setting:
    origin = Origin.of(track)
    module = None if origin.main else track.ruleset.match.__module__
    return worker.Setting(module, origin, freeze(track), track.path)
