"""What the server refuses: other sites' requests, wrong tokens, and too much of anything."""

import json
import time
from typing import Any, NoReturn
from urllib.parse import urlsplit

from aiohttp import web

MOST_CONNECTIONS = 400
MOST_SPECTATORS, MOST_PAGES_A_SEAT = 40, 4
LARGEST_BODY, LARGEST_MESSAGE = 64_000, 2_000
REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 200, 1000
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 120, 400
SILENT_SECONDS = 10
MOST_CLIENTS_COUNTED = 1000

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Refusal(Exception):
    def __init__(self, status: int, error: str) -> None:
        super().__init__(error)
        self.status = status

    def response(self) -> web.Response:
        more = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(self.status)
        return web.json_response({"error": str(self)}, status=self.status, headers=more)


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, most: float) -> None:
        self._rate, self._most, self._left, self._at = rate, most, most, time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        if allowed := self._left >= 1:
            self._left -= 1
        return allowed


class Allowances:
    """One for each seat, and one for each address that has shown no token."""

    def __init__(self) -> None:
        self._of: dict[object, Allowance] = {}

    def spend(self, client: object) -> None:
        if client not in self._of:
            if len(self._of) >= MOST_CLIENTS_COUNTED:
                del self._of[next(iter(self._of))]
            self._of[client] = Allowance(REQUESTS_A_SECOND, REQUESTS_AT_ONCE)
        if not self._of[client].spend():
            raise Refusal(429, f"too many requests; send at most {REQUESTS_A_SECOND} a second")

    def refill(self, client: object) -> None:
        self._of.pop(client, None)


def check_origin(request: web.Request, public_url: str | None) -> None:
    """A browser names the site whose page is asking. A program names none."""
    if (origin := request.headers.get("Origin")) is None:
        return
    ours = {request.host, request.headers.get("X-Forwarded-Host")}
    ours.add(urlsplit(public_url).netloc if public_url else None)
    if origin.partition("://")[2].lower() not in {host.lower() for host in ours if host}:
        raise Refusal(403, "this request comes from another site; behind a proxy, pass on Host")


def token_of(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def parsed(text: str | bytes) -> dict[str, Any] | None:
    def refuse(name: str) -> NoReturn:
        raise ValueError(name)

    try:
        value = json.loads(text, parse_constant=refuse)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


async def body_of(request: web.Request, form: str, **kinds: Any) -> dict[str, Any]:
    """A JSON object that has these keys, with values of these exact types."""
    try:
        body = parsed(await request.read())
    except web.HTTPRequestEntityTooLarge:
        raise Refusal(413, f"the body is over {LARGEST_BODY // 1000} kB") from None
    except web.RequestPayloadError:
        body = None
    if body is None or not all(type(body.get(key)) in kind for key, kind in kinds.items()):
        raise Refusal(400, f"the body must be JSON such as {form}")
    return body
