"""Does a long piece of work in another process, while the window stays live."""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from threading import Thread
from typing import Any, BinaryIO, Generic, TypeVar

from game.content.loader import Loader
from game.engine.faults import FAILURES
from game.engine.rules.ruleset import RULESETS
from game.formats.problems import BadInput
from game.mods.loading import Launch, ModLoader
from game.play.processes import portable, reply, settle_in, started
from game.words import tr

R = TypeVar("R")
Report = Callable[[Any], None]


class Job(Generic[R]):
    """Runs `work(loader, report)`, with a loader that has the mods and the trust of this one.

    `work`, what it reports and what it returns must be picklable. Look at the job at each frame.
    """

    def __init__(self, work: Callable[[Loader, Report], R], loader: Loader) -> None:
        self.progress: Any = None
        """The last thing that the work reported."""
        self._outcome: list[R | Exception] = []
        self._cancelled = False
        modded = loader if isinstance(loader, ModLoader) else None
        shipped = [r.match.__module__ for id, r in RULESETS.items() if not loader.code.provider(id)]
        mods = (modded.launch, modded.code.vouched) if modded else (Launch(), set())
        order = pickle.dumps((shipped, loader.library.roots, *mods, pickle.dumps(work)))
        self._process = started(__name__)
        Thread(target=self._follow, args=(order,), daemon=True).start()

    @property
    def done(self) -> bool:
        """Never true of one that was cancelled."""
        return bool(self._outcome) and not self._cancelled

    def result(self) -> R:
        """Once it is `done`. Raises what the work raised, such as `BadInput` or `ScriptFault`."""
        if isinstance(outcome := self._outcome[0], Exception):
            raise outcome
        return outcome

    def cancel(self) -> None:
        self._cancelled = True
        self._process.kill()

    def _follow(self, order: bytes) -> None:
        process, outcome = self._process, []
        assert process.stdin is not None
        assert process.stdout is not None
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            process.stdin.write(order)
            process.stdin.flush()
            while not (message := pickle.load(process.stdout))[0]:
                self.progress = message[1]
            outcome.append(message[1])
        with suppress(OSError):
            process.stdin.close()  # which ends it
        process.stdout.close()
        ended = tr("The bots' process ended with status {status}.", status=process.wait())
        self._outcome = outcome or [BadInput(ended)]


def serve() -> None:
    asked, replies = settle_in()
    shipped, roots, launch, vouched, work = pickle.load(asked)
    Thread(target=_end_with_parent, args=(asked,), daemon=True).start()

    def report(progress: Any) -> None:
        reply(replies, pickle.dumps((False, progress)))

    try:
        for module in shipped:
            import_module(module)
        loader = ModLoader(launch, roots, vouched)
        outcome = pickle.dumps((True, pickle.loads(work)(loader, report)))
    except FAILURES as error:
        outcome = pickle.dumps((True, portable(error, "work in the background")))
    reply(replies, outcome)
    os._exit(0)


def _end_with_parent(asked: BinaryIO) -> None:
    try:
        asked.read()
    finally:
        os._exit(0)
