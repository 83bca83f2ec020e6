"""The application: the routes, the socket and the page, with the headers and error answers that they share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

import cardhall
from cardhall.core.errors import Error
from cardhall.core.words import Phrase
from cardhall.language import pick_language
from cardhall.server import coaching, routes, sockets
from cardhall.server.guests import Guests
from cardhall.server.hall import Hall
from cardhall.server.refusals import Refusal, explained, invalid, malformed, status_of
from cardhall.server.store import Store

WEB = Path(cardhall.__file__).parent / "web"
LARGEST_REQUEST = 65_536  # bytes, of a body or a socket's message
LARGEST_WITH_RECORD = 1_000_000  # of a body under /api/coach/; the longest usual game takes a tenth of it

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # ask each time, so that the page never mixes two releases' modules
}


class Guard:
    """Adds the security headers, and refuses a body past the limit before it is read whole."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        async def receive_again() -> Message:
            return read.pop(0) if read else await receive()

        read: list[Message] = []
        size = 0
        most = LARGEST_WITH_RECORD if scope.get("path", "").startswith("/api/coach/") else LARGEST_REQUEST
        while scope["type"] == "http" and (not read or read[-1].get("more_body")):
            read.append(await receive())
            size += len(read[-1].get("body", b""))
            if size > most:
                message = Phrase("The request is over {most} bytes: send less.", most=most)
                answer = await _refused(
                    Request(scope), Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too-large", message)
                )
                return await answer(scope, receive, send_with_headers)
        return await self._app(scope, receive_again, send_with_headers)


async def _refused(request: Request, error: Exception) -> Response:
    headers: dict[str, str] = {}
    if isinstance(error, RequestValidationError):
        error = invalid(error.errors()[0])
    elif isinstance(error, HTTPException):
        headers.update(error.headers or {})
        error = _from_framework(HTTPStatus(error.status_code))
    assert isinstance(error, Error)
    status = status_of(error)
    if status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    return JSONResponse(explained(error, pick_language(request.headers.get("accept-language"))), status, headers)


def _from_framework(status: HTTPStatus) -> Refusal:
    if status == HTTPStatus.BAD_REQUEST:
        return malformed("body", "it cannot be read as JSON")
    return Refusal(status, "no-such-route", Phrase("There is no such route: /openapi.json lists them."))


async def _page(_request: Request) -> Response:
    return FileResponse(WEB / "index.html")


def create_app(store: Store, away_after: float, guests: Guests) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.hall = Hall(store, away_after, guests)
        yield
        app.state.hall.close()

    # FastAPI's own documentation pages load from another host, so only the OpenAPI document is served.
    app = FastAPI(title="cardhall", version=cardhall.__version__, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.include_router(routes.router)
    app.include_router(coaching.router)
    app.include_router(sockets.router)
    for path in ("/", "/t/{id}", "/review", "/review/{id}", "/puzzles", "/analysis"):
        app.add_route(path, _page, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=WEB))
    for kind in (Error, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refused)
    app.add_middleware(GZipMiddleware)
    app.add_middleware(Guard)
    return app
