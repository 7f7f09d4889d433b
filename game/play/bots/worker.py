"""What runs in the bots' process. It reads no content, and runs only the code that it is handed."""

import os
import pickle
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO, NamedTuple

from game.content.frozen import thaw
from game.engine.faults import FAILURES
from game.engine.rules.actions import Action
from game.engine.rules.chance import Chance
from game.engine.rules.match import Start
from game.engine.rules.track import Track
from game.mods.running import BotOrigin, Origin
from game.play.processes import portable, reply, settle_in
from game.play.recording.states import StateReader
from game.play.seats import bot_of


class Setting(NamedTuple):
    module: str | None
    """Importing it registers the ruleset, if that is no mod's."""
    origin: Origin
    track: dict[str, Any]
    path: Path | None


class Question(NamedTuple):
    view: Any
    """The state of the seat's view, as JSON."""
    seat: int
    level: str
    chance: Chance
    named: BotOrigin | None = None
    """The code of a mod's bot."""
    setting: Setting | None = None
    """Left out while the track stays the same."""


class _Mind:
    def __init__(self, setting: Setting, racers: list[str]) -> None:
        if setting.module:
            import_module(setting.module)
        scripts = setting.origin.run()
        track: Track = replace(thaw(setting.track), path=setting.path, scripts=scripts, waiting=())
        self.track = track
        self.reader = StateReader(type(track.ruleset.match.prepare(track, Start(racers))))

    def answer(self, question: Question) -> Action:
        ruleset = self.track.ruleset
        view = ruleset.match(self.track, self.reader.read(question.view))
        bot = question.named.run() if question.named else bot_of(ruleset, question.level)
        return bot(view, question.seat, question.chance)


def serve() -> None:
    asked, replies = settle_in()
    questions: SimpleQueue[Question] = SimpleQueue()
    Thread(target=_listen, args=(asked, questions), daemon=True).start()
    while True:
        question = questions.get()
        try:
            if question.setting:
                mind = _Mind(question.setting, question.view["racers"])
            answer = _pickled(mind.answer(question))
        except FAILURES as error:
            answer = pickle.dumps(portable(error, "a bot"))
        reply(replies, answer)


def _listen(asked: BinaryIO, questions: SimpleQueue[Question]) -> None:
    """When the window has gone, however it went, this process ends, even in mid-thought."""
    try:
        while True:
            questions.put(pickle.load(asked))
    finally:
        os._exit(0)


def _pickled(action: Action) -> bytes:
    try:
        return pickle.dumps(action)
    except (pickle.PicklingError, AttributeError):  # its class was made in a function
        return pickle.dumps(action.to_json())
