"""One guest's view of the match, at their own pace. Spectators of one language share one."""

import asyncio
import time
from collections.abc import Callable
from itertools import count
from typing import Any

from game.art.canvas import Canvas
from game.art.pieces import bottom_up
from game.engine.geometry import Rect
from game.view.client import Client
from game.view.hint import mark_targets
from game.view.hud import Hud
from game.web.bots import explained
from game.web.party import Party
from game.web.phrases import seat_label
from game.web.screen import log, panels
from game.web.screen.art import Art
from game.web.screen.cues import Cues
from game.web.screen.frames import Frame, rounded
from game.web.screen.messages import Pace, Viewport
from game.web.screen.results import Results
from game.web.screen.tray import Tray
from game.words import Language, speaking, translated

FRAME_SECONDS, LONGEST_FRAME = 1 / 30, 0.25
# While only the board moves, the panels are drawn at every so many frames.
STEADY_FRAMES = 4
# A screen that is this many steps behind hurries, or leaps to the present.
HURRY, LEAP = 12, 60
SPECTATORS_WAIT = 0.02
MOST_TRAYS, MOST_FRAMES = 16, 64


class Screen:
    def __init__(self, party: Party, art: Art, seat: int | None, language: Language) -> None:
        self.party, self.seat, self.language, self._art = party, seat, language, art
        self.pace = Pace()
        self.watchers: list[Callable[[], None]] = []
        """Called when there may be a new frame."""
        self.failure: str | None = None
        self.turn = 0
        """A number for the decision in hand, which no other has."""
        self.drag: tuple[str, bool] | None = None
        """The name of the latest press, and whether the view holds it."""
        self.tray = Hud()
        self._turns, self._ticks = count(1), 0
        self._deciding: object = None
        self._awake = asyncio.Event()
        self._frames: dict[Viewport, Frame] = {}
        self._seats: object = None
        self._joined = 0
        """Counts its matches. With the host's revision, it tells one past from another."""
        self._cues = Cues(art)
        self._join()

    def _join(self) -> None:
        with speaking(self.language):
            self.client = Client(self.party.host, [] if self.seat is None else [self.seat])
        self._joined += 1
        self._results = Results(self.client, self._art)
        self.client.runs_bots, self.client.must_save = False, True
        self._trays: dict[tuple[int, bool], Tray] = {}
        self._panels: dict[object, Frame] = {}
        self._earlier: dict[object, Frame] = {}
        self._boards: dict[Viewport, Frame] = {}
        self._around: dict[str, Any] | None = None
        self._steady = self._stirred = self._cues.view_leads = False

    def stir(self) -> None:
        """The view has had input."""
        self._stirred = True
        self.wake()

    def wake(self) -> None:
        """The match or its guests have changed."""
        self._awake.set()

    async def run(self) -> None:
        seconds = 0.0
        while self.failure is None:
            woken, began = self._awake.is_set(), time.monotonic()
            self._awake.clear()
            try:
                with speaking(self.language):
                    self._advance(seconds, woken)
            except Exception as error:
                with speaking(self.language):
                    self.failure = explained(error)
            for watcher in self.watchers:
                watcher()
            moving = self.client.animating or (self.client.view.waited > 0 and not self.pace.hidden)
            try:
                async with asyncio.timeout(FRAME_SECONDS if moving else None):
                    await self._awake.wait()
                if self.seat is None:
                    await asyncio.sleep(SPECTATORS_WAIT)
            except TimeoutError:
                pass
            seconds = min(LONGEST_FRAME, time.monotonic() - began) * moving

    def _advance(self, seconds: float, woken: bool) -> None:
        if self.client.host is not self.party.host:
            self._join()
        client, view, pace = self.client, self.client.view, self.pace
        client.reduced_motion, view.aiming_aid = pace.still, pace.aid
        view.prompts_in_pictures = pace.pictures
        changed = client.follow_host()
        if (behind := client.host.moment - client.moment) > LEAP:
            client.jump_to(client.host.moment)
            changed = True
        speed = pace.speed * (2 if behind > HURRY else 1)
        changed |= client.update((seconds or FRAME_SECONDS / 8) * speed)
        while not client.animating and view.acting is None and client.update(0):
            changed = True
        while pace.hidden and client.animating:
            client.skip()
            client.update(0)
        self._note_changes()
        self._ticks += 1
        self._forget_drawings(changed, woken)

    def _forget_drawings(self, changed: bool, woken: bool) -> None:
        """Another seat's step leaves a deciding view as it was, so that is not drawn again."""
        seats = [(s.name, seat_label(self.party, n)) for n, s in enumerate(self.client.seats)]
        changed |= self._stirred or seats != self._seats
        self._frames, self._seats, self._stirred = {}, seats, False
        resting = self._steady and self.client.animating and self._ticks % STEADY_FRAMES
        if woken or not resting:
            self._around = None
        if changed:
            self._boards = {}
        if changed and (woken or not resting):
            self._earlier, self._panels, self._steady = self._panels, {}, True

    def _note_changes(self) -> None:
        client, view = self.client, self.client.view
        deciding = (client, client.host.revision, client.moment, view.acting)
        begun = deciding != self._deciding
        if begun:
            self._deciding, self.turn, self.drag = deciding, next(self._turns), None
        self._cues.take_from(client, self.seat, begun)

    def look_through(self, viewport: Viewport) -> None:
        view = self.client.view
        view.pixel, view.pointer = viewport.pixel, viewport.pointer
        view.reach = Rect(*viewport.reach) if viewport.reach else view.track.layout.bounds
        view.in_sight = Rect(*viewport.sight) if viewport.sight else view.track.layout.bounds

    def frame(self, viewport: Viewport) -> Frame:
        if viewport not in self._frames:
            if len(self._boards) >= MOST_FRAMES:  # spectators may point about while nothing happens
                self._frames, self._boards, self._panels = {}, {}, {}
            with speaking(self.language):
                self.look_through(viewport)
                trays = self._tray_and_cards(viewport)
                board = self._boards[viewport] = self._boards.get(viewport) or self._board(viewport)
                if self._around is None:
                    self._around = panels.around_the_board(self.client, self.party, self._art)
                    self._around["results"] = self._results.values()
                earlier = log.earlier(self.client.log, viewport.log)
            values = board.values | trays.values | self._around | {"earlier": earlier}
            values["history"] = [self._joined, self.client.host.revision]
            values["explanation"] = trays.values["explanation"] or board.values["explanation"]
            self._frames[viewport] = Frame(values, board.layers | trays.layers)
        return self._frames[viewport]

    def _tray_and_cards(self, viewport: Viewport) -> Frame:
        size, pointed = (viewport.tray, viewport.touch), viewport.pointed
        key = (size, viewport.cards, pointed)
        if key not in self._panels:
            if size not in self._trays:
                if len(self._trays) >= MOST_TRAYS:
                    self._trays.clear()
                self._trays[size] = Tray(self.client.view, *size)
            self.tray, values = self._trays[size].draw(pointed)
            cards = Hud()
            if viewport.cards:
                cards, more = panels.seat_cards(self.client, self.party, pointed)
                values |= more
            values["explanation"] = _said(self.tray.explanation or cards.explanation)
            pictures, values["pictures"] = panels.pictures(self.client)
            huds = {"tray": self.tray, "cards": cards, "pictures": pictures}
            frame = Frame(values, {name: hud.strokes for name, hud in huds.items()})
            self._steady &= key in self._earlier and self._earlier[key].layers == frame.layers
            self._panels[key] = frame
        return self._panels[key]

    def _board(self, viewport: Viewport) -> Frame:
        client, view = self.client, self.client.view
        under, pieces, over = Canvas(), Canvas(), Canvas()
        view.mark_board(under, viewport.pointed)
        view.mark_pieces(over, viewport.pointed)
        mark_targets(over, client.hint_reason, view.pixel)
        for _, piece in bottom_up(view.pieces):
            piece.paint(pieces)
        held, point = self.drag is not None and self.drag[1], viewport.pointer
        values = {
            "seat": self.seat,
            "turn": self.turn,
            "acting": view.acting is not None,
            "animating": client.animating,
            "board": self._art.board(view.track),
            "frame": rounded(view.frame),
            "follow": self._cues.follow,
            "subject": self._cues.subject,
            "sounds": self._cues.sounds,
            "drag": self.drag,
            "hand": rounded(point) if point and held else None,
            "explanation": _said(view.explain(point) if point and not held else None),
        }
        above = over.strokes + view.effects.strokes
        return Frame(values, {"under": under.strokes, "pieces": pieces.strokes, "over": above})


def _said(explanation: tuple[str, str] | None) -> list[str] | None:
    return [translated(words) for words in explanation] if explanation else None
