"""Runs `hairpin host`, once its arguments are known to be sound."""

import asyncio
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.cli.output import print_json, print_rows
from game.content.frozen import missing_code
from game.content.loader import Loader
from game.engine.rules.chance import is_sealed
from game.engine.rules.track import Track
from game.formats.problems import BadInput
from game.play.bots.process import BotProcess
from game.play.host.host import Host, new_recording, rematch_of
from game.play.recording.match_file import read_match
from game.play.recording.recording import Recording
from game.play.recording.saves import Autosave
from game.play.seats import GUEST, absent_bots, seat_players
from game.web.addresses import who_can_reach
from game.web.party import Party
from game.web.server import Server


class Where(NamedTuple):
    bind: str
    port: int | None
    public_url: str | None


def begun(track: Track, players: Sequence[str], seed: int | None) -> Recording:
    return new_recording(track, seat_players(track, players), seed)


def resumed(path: Path, loader: Loader) -> Recording:
    """With no window, its people become guests."""
    file = read_match(path)
    if needed := missing_code(file.head.track, loader):
        raise BadInput(f"{path}: error: {needed}")
    recording = Recording.restore(file, path, loader)
    recording.seats[:] = [replace(s, player=GUEST) if s.is_person else s for s in recording.seats]
    warnings = absent_bots(recording.track.ruleset, recording.seats)
    if not is_sealed(recording.seed):
        warnings.append("It began with no guests, so a program could work out its dice.")
    if file.cut_off:
        warnings.append("This save lost its last step, and goes on from the one before.")
    for warning in warnings:
        print(f"{path}: warning: {warning}", file=sys.stderr)
    return recording


def serve(
    recording: Recording, save: Path | None, loader: Loader, where: Where, as_json: bool
) -> None:
    bots = BotProcess()
    autosave = Autosave(recording, save and save.absolute(), same_name=True)
    party = Party(Host(recording, bots, autosave), loader.library)

    def rematch() -> None:
        again = rematch_of(party.host.recording)
        party.play(Host(again, bots, Autosave(again)))

    party.rematch = rematch
    asyncio.run(_until_stopped(Server(party, where.public_url), where, as_json))


async def _until_stopped(server: Server, where: Where, as_json: bool) -> None:
    await server.start(where.bind, where.port)
    try:
        if failure := server.party.host.save_failure:
            raise BadInput(f"error: {failure}")
        stopped = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # Windows has only Ctrl-C, which needs no handler
                asyncio.get_running_loop().add_signal_handler(number, stopped.set)
        _announce(server, as_json)
        await stopped.wait()
    finally:
        await server.stop()


def _announce(server: Server, as_json: bool) -> None:
    party, host = server.party, server.party.host
    own = f"{server.url}#{party.invitation.host_token}"
    save = host.autosave.path if host.autosave else None
    if as_json:
        seats = [
            {"seat": seat, "url": server.link(seat), "token": party.passes[seat].token}
            for seat in host.guests
        ]
        print_json({"url": server.url, "seats": seats, "host_url": own, "save": save})
    else:
        links = [(f"Seat {n}, {host.seats[n].name}", server.link(n)) for n in host.guests]
        print_rows([("To join or watch", server.url), *links, ("Yours, as the host", own)])
        print(f"\n{who_can_reach(server.bind)}")
        print(f'Ctrl-C stops it. To go on later: hairpin host --resume "{save}"')
    sys.stdout.flush()
