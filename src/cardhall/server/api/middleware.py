"""The middleware that every request passes first."""

from http import HTTPStatus
from itertools import accumulate

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardhall.server.api.limits import FILES, REQUESTS, Limits
from cardhall.server.refusals import Refusal, explained, status_of
from cardhall.text.catalogues import pick_language
from cardhall.text.errors import Error
from cardhall.text.phrases import Phrase, reworded

LARGEST_REQUEST = 65_536  # This is the most bytes in a body or a socket's message.
# This applies under /api/coach/. A record of 1,000 rounds takes under half of it.
LARGEST_WITH_RECORD = 4_000_000
DEEPEST = 10

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # The browser must revalidate, so that it never mixes the modules of two releases.
}
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def refusal_for(request: Request, error: Error) -> Response:
    """Build the HTTP response for an error, in the request's language."""
    status = status_of(error)
    headers = {
        HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
        HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "6"},
    }.get(status)
    language = pick_language(request.headers.get("accept-language"))
    at_table = request.headers.get("cardhall-wording") == "table"
    return JSONResponse(explained(error, language, at_table=at_table), status, headers)


class LimitsMiddleware:
    """Limits the rate, size and nesting of requests, and adds security headers to every answer."""

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        async def receive_again() -> Message:
            return read.pop(0) if read else await receive()

        try:
            if scope["type"] != "lifespan":
                self._limits.spend(scope, FILES if scope["path"].startswith("/static/") else REQUESTS)
            read = await _body(scope, receive) if scope["type"] == "http" else []
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await refusal_for(Request(scope), refusal)(scope, receive, send_with_headers)
        if scope["type"] == "http":
            return await self._app(scope, receive_again, send_with_headers)
        return await self._app(scope, receive, send)


async def _body(scope: Scope, receive: Receive) -> list[Message]:
    """Read a request's body. A body that is too large is refused before all of it is read."""
    most = LARGEST_WITH_RECORD if scope["path"].startswith("/api/coach/") else LARGEST_REQUEST
    read: list[Message] = []
    body = bytearray()
    while not read or read[-1].get("more_body"):
        read.append(await receive())
        body += read[-1].get("body", b"")
        if len(body) > most:
            raise _too_large(most)
    _check_structure(bytes(body))
    return read


def _check_structure(body: bytes) -> None:
    """Refuse JSON that would be slow to parse. Only its strings may be longer than a usual request."""
    parts = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', LARGEST_REQUEST)
    outside_strings = b"".join(parts[::2])
    if len(parts) > LARGEST_REQUEST or len(outside_strings) > LARGEST_REQUEST:
        raise _too_large(LARGEST_REQUEST)
    brackets = outside_strings.translate(None, _ALL_BUT_BRACKETS)
    if any(depth > DEEPEST for depth in accumulate(1 if each in b"[{" else -1 for each in brackets)):
        message = Phrase("The request is nested over {most} deep: send it flatter.", most=DEEPEST)
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "too-deep", message)


def _too_large(most: int) -> Refusal:
    message = reworded(
        Phrase("The request is over {most} bytes: send less.", most=most),
        Phrase("That is too large for this server: try something smaller."),
    )
    return Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too-large", message)
