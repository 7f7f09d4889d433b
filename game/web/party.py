"""The guests of a host: who holds which seat. It lasts through rematches and cups."""

import asyncio
import secrets
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from game.content.library import Library
from game.formats.problems import BadInput
from game.play.host.host import Host
from game.player.languages import ENGLISH, language_of, load_language
from game.web.invitation import Pass, load_invitation, store_invitation
from game.words import Language

LONGEST_NAME = 20


class Party:
    def __init__(self, host: Host, library: Library) -> None:
        self.library = library
        self.name = host.recording.invitation or secrets.token_hex(8)
        self.invitation = load_invitation(self.name)
        self.passes = self.invitation.passes
        self.online: Counter[int | None] = Counter()
        """How many pages show each seat. Spectators count under None."""
        self.failure: str | None = None
        """Why the match cannot go on."""
        self.rematch: Callable[[], None] | None = None
        """What the host's page does after the end, if no window is there to do it."""
        self.closed = False
        self.changes = 0
        self.listeners: list[Callable[[], None]] = []
        self._waiting: set[asyncio.Future[None]] = set()
        files = {code: load_language(library, code) for code in library.files("languages")}
        self.languages = {ENGLISH: "English"} | {c: file.name for c, file in files.items() if file}
        self._spoken: dict[str, Language] = {}
        self.decisions: Counter[int | None] = Counter()
        self._actors: list[int | None] = []
        self._enter(host)

    def play(self, host: Host) -> None:
        """Take the guests on to the next match."""
        self.leave()
        for held in self.passes.values():
            held.undone = 0
        self._enter(host)
        host.save()
        with suppress(BadInput):  # their links are already kept
            self.store()

    def leave(self) -> None:
        self.host.listeners.remove(self._follow)

    def _enter(self, host: Host) -> None:
        self.host, self.failure, host.recording.invitation = host, None, self.name
        for seat in host.guests:
            if self.passes.setdefault(seat, Pass()).lent:
                host.lend(seat, True)
        self._actors = [step.seat for step in host.recording.steps]
        self.decisions = Counter(self._actors)
        host.listeners.append(self._follow)
        self.notify()

    def store(self) -> None:
        store_invitation(self.name, self.invitation)

    def _follow(self) -> None:
        host, actors, self.failure = self.host, self._actors, None
        if dropped := [seat for seat in actors[host.moment :] if seat in self.passes]:
            for seat in dropped:
                self.passes[seat].undone += 1
            with suppress(BadInput):  # the autosave has failed too, and says so
                self.store()
        self.decisions.subtract(actors[host.moment :])
        del actors[host.moment :]
        for step in host.recording.steps[len(actors) :]:
            actors.append(step.seat)
            self.decisions[step.seat] += 1
        self.notify()

    def decision(self, seat: int) -> int:
        return self.decisions[seat] + self.passes[seat].undone

    def notify(self) -> None:
        """Something has changed that a screen may show."""
        self.changes += 1
        for listener in self.listeners:
            listener()
        for waiting in self._waiting:
            if not waiting.done():
                waiting.set_result(None)

    async def change(self, since: int) -> None:
        """Wait until `changes` has gone past this count."""
        if self.changes == since:
            self._waiting.add(waiting := asyncio.get_running_loop().create_future())
            try:
                await waiting
            finally:
                self._waiting.discard(waiting)

    def count_online(self, seat: int | None, more: int) -> None:
        self.online[seat] += more
        if seat is not None:
            self.notify()

    def language(self, code: str) -> Language:
        code = code if code in self.languages else ENGLISH
        if code not in self._spoken:
            self._spoken[code] = language_of(self.library, code)
        return self._spoken[code]

    def seat_of(self, token: str) -> int | None:
        seats = (seat for seat in self.host.guests if _same(token, self.passes[seat].token))
        return next(seats, None)

    def is_host(self, token: str) -> bool:
        return _same(token, self.invitation.host_token)

    def is_free(self, seat: int) -> bool:
        held = self.passes.get(seat)
        return held is not None and seat in self.host.guests and not (held.taken or held.reserved)

    def take(self, seat: int, name: str | None = None) -> None:
        if not self.passes[seat].taken:
            self.passes[seat].taken = True
            with suppress(BadInput):  # the seat's link is already kept
                self.store()
            self.notify()
        if name is not None:
            self.host.rename(seat, plain_name(name))

    def lend(self, seat: int, lent: bool) -> None:
        self.passes[seat].lent, self.failure = lent, None
        self.host.lend(seat, lent)
        self.store()

    def remove(self, seat: int) -> None:
        """The seat gets a new link, and its old one stops working."""
        old = self.passes[seat]
        self.passes[seat] = Pass(reserved=True, lent=old.lent, undone=old.undone)
        self.host.rename(seat, "")
        self.notify()
        self.store()


def plain_name(name: str) -> str:
    """Without what could hide or reorder the text around it."""
    seen = (c for c in name[:200] if c.isspace() or not unicodedata.category(c).startswith("C"))
    return " ".join("".join(seen).split())[:LONGEST_NAME].strip()


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given.encode(), secret.encode())
