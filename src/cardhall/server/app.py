"""Builds the FastAPI application from the routes, the WebSocket and the page's files."""

import asyncio
import mimetypes
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import tzinfo
from functools import partial
from http import HTTPStatus
from pathlib import Path

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

import cardhall
from cardhall.server.api import (
    coach_routes,
    daily_routes,
    lobby_routes,
    player_routes,
    profile_routes,
    routes,
    seat_routes,
    sockets,
    tutorial_routes,
)
from cardhall.server.api.limits import Limits
from cardhall.server.api.middleware import LimitsMiddleware, refusal_for
from cardhall.server.capacity import collect_garbage
from cardhall.server.refusals import Refusal, invalid, malformed
from cardhall.server.service_worker import worker_script
from cardhall.server.storage.store import Store
from cardhall.server.tables.registry import TableRegistry
from cardhall.server.workers.host_bots import HostBots
from cardhall.text.catalogues import LANGUAGES, page_catalogue
from cardhall.text.errors import Error
from cardhall.text.phrases import Phrase, reworded

WEB = Path(cardhall.__file__).parent / "web"
# Python takes these from the Windows registry, where `.js` may be text/plain. A browser then refuses every module.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


async def _refused(request: Request, error: Exception) -> Response:
    """Turn any error, ours or the framework's, into a JSON refusal."""
    headers = getattr(error, "headers", None) or {}
    if isinstance(error, RequestValidationError):
        error = invalid(error.errors()[0])
    elif isinstance(error, HTTPException):
        if error.status_code == HTTPStatus.NOT_FOUND and _from_a_browser(request):
            # The page shows the error in the player's language.
            return FileResponse(WEB / "index.html", HTTPStatus.NOT_FOUND)
        error = _from_framework(HTTPStatus(error.status_code))
    assert isinstance(error, Error)
    answer = refusal_for(request, error)
    answer.headers.update(headers)
    return answer


def _from_a_browser(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/")


def _from_framework(status: HTTPStatus) -> Refusal:
    if status == HTTPStatus.BAD_REQUEST:
        return malformed("body", "it cannot be read as JSON")
    return Refusal(
        status,
        "no-such-route",
        reworded(
            Phrase("There is no such route: /openapi.json lists them."),
            Phrase("There is no such page: check the link."),
        ),
    )


async def _page(_request: Request) -> Response:
    return FileResponse(WEB / "index.html")


async def _prepared(body: bytes, media_type: str, request: Request) -> Response:
    headers = {"etag": f'"{zlib.crc32(body):x}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
    return Response(body, media_type=media_type, headers=headers)


def create_app(
    store: Store,
    away_after: float,
    host_bots: HostBots,
    limits: Limits,
    keep_days: float | None,
    zone: tzinfo | None = None,
) -> FastAPI:
    """Build the application. It closes the store and stops the workers when it shuts down."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.registry = TableRegistry(store, away_after, host_bots, keep_days, zone)
        app.state.limits = limits
        collector = asyncio.create_task(collect_garbage())
        yield
        collector.cancel()
        app.state.registry.close()

    # FastAPI's own documentation pages load from another host, so only the OpenAPI document is served.
    app = FastAPI(title="cardhall", version=cardhall.__version__, lifespan=lifespan, docs_url=None, redoc_url=None)
    for module in (
        routes,
        seat_routes,
        player_routes,
        profile_routes,
        lobby_routes,
        coach_routes,
        daily_routes,
        tutorial_routes,
        sockets,
    ):
        app.include_router(module.router)
    for path in ("/", "/t/{id}", "/review", "/review/{id}", "/puzzles", "/daily/{game}", "/analysis", "/me"):
        app.add_route(path, _page, include_in_schema=False)
    for language in LANGUAGES:  # The catalogues are read now, so that no table waits for one later.
        answer = partial(_prepared, orjson.dumps(page_catalogue(language)), "application/json")
        app.add_route(f"/static/lang/{language}.json", answer, name=language, include_in_schema=False)
    # A worker's scope is the folder of its script, so this one is not under /static.
    worker = partial(_prepared, worker_script(WEB), _MEDIA_TYPES[".js"])
    app.add_route("/service-worker.js", worker, name="worker", include_in_schema=False)
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=WEB))
    for kind in (Error, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refused)
    app.add_middleware(GZipMiddleware, compresslevel=3)  # Higher levels take far longer on a long game's snapshot.
    app.add_middleware(LimitsMiddleware, limits=limits)
    return app
