"""The requests behind the joining page and the host's own page."""

from typing import Any

from aiohttp import web

from game.art import palette
from game.art.canvas import plain_look
from game.formats.problems import BadInput
from game.web.guards import Refusal, body_of, token_of
from game.web.party import Party
from game.web.phrases import page_phrases, seat_label
from game.web.screen.art import Art
from game.web.screen.panels import badge
from game.words import speaking, tr, translated

ICONS = ("undo", "hint", "rules", "fast", "zoom-in", "zoom-out", "follow")


class Lobby:
    def __init__(self, party: Party, art: Art) -> None:
        self.party, self._art = party, art

    async def show(self, request: web.Request) -> web.Response:
        party, token = self.party, token_of(request)
        track, own, hosting = party.host.track, party.seat_of(token), party.is_host(token)
        language = request.query.get("language", "")
        with speaking(party.language(language)):
            rules = track.game.help.get(track.ruleset.id) or [track.game.description]
            lobby = {
                "track": translated(track.name),
                "game": translated(track.ruleset.name),
                "rules": [translated(paragraph) for paragraph in rules],
                "board": self._art.board(track),
                "language": language if language in party.languages else "en",
                "languages": party.languages,
                "phrases": page_phrases(),
                "icons": self._icons(),
                "seats": [self._seat(seat, hosting) for seat in range(len(party.host.seats))],
                "seat": own,
                "hosting": hosting,
                "rematch": hosting and party.host.finished and party.rematch is not None,
            }
        return web.json_response(lobby)

    def _icons(self) -> dict[str, str]:
        images = {name: f"icons/{name}" for name in ICONS} | {"trophy": "trophy"}
        looks = {name: plain_look(image=id, colour=palette.INK) for name, id in images.items()}
        return {name: self._art.picture(look)[0] for name, look in looks.items()}

    def _seat(self, index: int, hosting: bool) -> dict[str, Any]:
        party, seat = self.party, self.party.host.seats[index]
        held = party.passes[index] if index in party.host.guests else None
        return {
            "name": seat.name,
            "nickname": seat.nickname,
            "colour": seat.racer.colour,
            "badge": badge(self._art, seat.racer),
            "label": seat_label(party, index) or tr("Playing"),
            "free": party.is_free(index),
            "taken": held is not None and held.taken,
            "lent": index in party.host.lent,
            "token": held.token if held and hosting else None,
        }

    async def join(self, request: web.Request) -> web.Response:
        """Take a free seat; or, with a seat's token, change its name."""
        body = await body_of(request, '{"seat": 0, "name": "Ada"}', seat=[int], name=[str])
        party, seat = self.party, body["seat"]
        if party.seat_of(token_of(request)) != seat and not party.is_free(seat):
            raise Refusal(409, "that seat is not free")
        party.take(seat, body["name"])
        return web.json_response({"seat": seat, "token": party.passes[seat].token})

    async def manage(self, request: web.Request) -> web.Response:
        party = self.party
        if not party.is_host(token_of(request)):
            raise Refusal(401, "this needs the host's token")
        body = await body_of(request, '{"do": "lend", "seat": 0}', do=[str])
        task, seat = body["do"], body.get("seat")
        try:
            if task == "rematch":
                if not (party.rematch and party.host.finished):
                    raise Refusal(409, "the match has not ended")
                party.rematch()
            elif task not in ("lend", "give-back", "remove"):
                raise Refusal(422, "do lend, give-back, remove or rematch")
            elif type(seat) is not int or seat not in party.host.guests:
                raise Refusal(422, "that is no guest's seat")
            elif task == "remove":
                party.remove(seat)
            else:
                party.lend(seat, task == "lend")
        except BadInput as error:
            raise Refusal(503, str(error)) from None
        return web.json_response({})
