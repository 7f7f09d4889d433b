"""The requests with which a program holds a seat."""

import asyncio
from contextlib import suppress
from typing import Any

from aiohttp import web
from pydantic_core import to_json

from game.engine.rules.actions import Action, read_action
from game.engine.rules.match import IllegalAction
from game.formats.problems import Problems
from game.play.host.host import NotSaved
from game.web.bots import explained
from game.web.guards import Allowances, Refusal, body_of, token_of
from game.web.party import Party
from game.words import ENGLISH, speaking

LONGEST_WAIT = 50


class SeatApi:
    def __init__(self, party: Party, allowances: Allowances) -> None:
        self.party, self._allowances = party, allowances
        self._told: dict[int, tuple[object, int, list[bytes]]] = {}
        """By seat: the past that its events are of, how many steps they cover, and their JSON."""

    def _seat(self, request: web.Request) -> int:
        seat = self.party.seat_of(token_of(request))
        if seat is None:
            raise Refusal(401, "the token is missing or wrong; send Authorization: Bearer TOKEN")
        return seat

    def _has_turn(self, seat: int) -> bool:
        return seat in self.party.host.deciding and seat not in self.party.host.lent

    async def get_seat(self, request: web.Request) -> web.Response:
        party, seat = self.party, self._seat(request)
        wait, since = _count(request, "wait"), _count(request, "since")
        party.take(seat)
        with suppress(TimeoutError):
            async with asyncio.timeout(min(wait, LONGEST_WAIT)):
                while wait and not self._is_wanted(seat) and not party.closed:
                    await party.change(party.changes)
        with speaking(ENGLISH):
            return self._state(self._seat(request), since)

    def _is_wanted(self, seat: int) -> bool:
        host = self.party.host
        asked = host.undo_request is not None and seat in host.undo_request.waiting
        return asked or host.finished or self._has_turn(seat)

    def _state(self, seat: int, since: int) -> web.Response:
        host = self.party.host
        match, undo = host.feed(seat).match_at(host.moment), host.undo_request
        actions = match.legal_actions(seat) if self._has_turn(seat) else ()
        state = {
            "seat": seat,
            "decision": self.party.decision(seat),
            "deciding": list(host.deciding),
            "actions": [action.to_json() for action in actions],
            "finished": host.finished,
            "winners": match.state.winners,
            "summary": match.summary(),
            "undo": undo and {"seat": undo.seat, "waiting": sorted(undo.waiting)},
        }
        events = b",".join(self._events(seat)[since:])
        body = b'%s,"events":[%s]}' % (to_json(state)[:-1], events)
        return web.Response(body=body, content_type="application/json")

    def _events(self, seat: int) -> list[bytes]:
        host = self.party.host
        past, steps, events = self._told.get(seat, (None, 0, []))
        if past != (host, host.revision):
            steps, events = 0, []
        feed = host.feed(seat)
        for step in range(steps, host.moment):
            events += [to_json(event.to_json()) for event in feed.events(step)]
        self._told[seat] = (host, host.revision), host.moment, events
        return events

    async def act(self, request: web.Request) -> web.Response:
        self._seat(request)
        form = '{"decision": 0, "action": {"play": 4}}'
        body = await body_of(request, form, decision=[int], action=[str, dict])
        party, seat = self.party, self._seat(request)  # it may have been removed meanwhile
        if body["decision"] != (current := party.decision(seat)):
            raise Refusal(409, f"this seat is at decision {current}, not {body['decision']}")
        if seat in party.host.lent:
            raise Refusal(422, "A bot is playing this seat for now.")
        with speaking(ENGLISH):
            self._carry_out(seat, self._action(seat, body["action"]))
        party.take(seat)
        self._allowances.refill(seat)  # a quick game is no flood
        return web.json_response({"decision": party.decision(seat)})

    def _action(self, seat: int, written: Any) -> Action:
        problems = Problems()
        try:
            read = read_action(written, self.party.host.track.ruleset.actions, problems)
        except (RecursionError, ValueError, OverflowError):
            raise Refusal(422, "this action cannot be read") from None
        if read is None:
            raise Refusal(422, problems.errors[0].message[:500])
        if read[0] not in (None, seat):
            raise Refusal(422, f"this token is for seat {seat}")
        return read[1]

    def _carry_out(self, seat: int, action: Action) -> None:
        try:
            self.party.host.act(seat, action, only_if_saved=True)
        except IllegalAction as refusal:
            raise Refusal(422, str(refusal)) from None
        except NotSaved as failure:
            raise Refusal(503, str(failure)) from None
        except Exception as error:
            raise Refusal(500, explained(error)) from None

    async def undo(self, request: web.Request) -> web.Response:
        self._seat(request)
        body = await body_of(request, '{"agree": true}', agree=[bool])
        host, seat = self.party.host, self._seat(request)
        if host.undo_request is None or seat not in host.undo_request.waiting:
            raise Refusal(409, "nobody is waiting for this seat to agree to an undo")
        host.answer_undo([seat], agreed=body["agree"])
        return web.json_response({})


def _count(request: web.Request, key: str) -> int:
    text = request.query.get(key, "0")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refusal(400, f"{key} must be a whole number, 0 or more")
    return int(text)
