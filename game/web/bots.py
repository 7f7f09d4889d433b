"""Lets a hosted match's bots act as soon as they can, so that no screen sets their pace."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from game.engine.faults import fault_of
from game.formats.problems import BadInput
from game.player.error_log import write_log
from game.web.party import Party
from game.words import tr

# With nobody else playing, bots would end the match before a guest could have their seat back.
SECONDS_WHEN_ALONE = 1.5


async def run_bots(party: Party) -> None:
    while True:
        host = party.host
        if host.next_bot is None or party.failure:
            await party.change(party.changes)
            continue
        try:
            await asyncio.sleep(0 if host.people else SECONDS_WHEN_ALONE)
            if answer := host.think():
                on_answer(answer, (answered := asyncio.Event()).set)
                await answered.wait()
            if host is party.host:
                host.run_bot()
        except Exception as error:
            party.failure = tr("A bot could not move: {cause}", cause=explained(error))
            party.notify()


def on_answer(answer: Future[Any], then: Callable[[], None]) -> None:
    """An answer comes from another thread. This also follows one that fails or is cancelled."""
    loop = asyncio.get_running_loop()

    def wake(_: object) -> None:
        with suppress(RuntimeError):  # the server has stopped meanwhile
            loop.call_soon_threadsafe(then)

    answer.add_done_callback(wake)


def explained(error: Exception) -> str:
    """For guests. The details may hold paths and secrets, so they go to the host's log alone."""
    write_log(error)
    if fault_of(error):
        return tr("A mod's Python has failed. The details are in the host's logs folder.")
    if isinstance(error, BadInput):
        return tr("The host has refused it. The details are in the host's logs folder.")
    return tr("Hairpin met an error of its own. The details are in the host's logs folder.")
