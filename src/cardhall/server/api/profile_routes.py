"""The HTTP routes behind a player's own page: their figures, all their games, and the file that holds them."""

import asyncio
import io
import json
import time
from collections.abc import AsyncIterator, Sequence
from http import HTTPStatus
from itertools import groupby
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from cardhall import games
from cardhall.server.api import models
from cardhall.server.api.dependencies import Language, Player, Registry, limited
from cardhall.server.api.limits import COACHING, DOWNLOADS
from cardhall.server.ratings.model import Rating, anchors
from cardhall.server.refusals import Refusal
from cardhall.server.storage.profiles import Figures, Result
from cardhall.server.storage.seats import Caller
from cardhall.server.storage.store import CORRUPT_ROW_ERRORS, StoredTable
from cardhall.server.tables import messages
from cardhall.server.tables.registry import TableRegistry
from cardhall.server.workers import stored_games
from cardhall.text.phrases import Phrase

GAMES_A_PAGE = 20
MOST_POINTS = 100
_REPLAYED_AT_ONCE = 25

router = APIRouter(prefix="/api/me", responses=models.PROBLEMS)


def shown_rating(rating: Rating) -> dict[str, Any]:
    return {
        "rating": round(rating.mean),
        "deviation": round(rating.deviation),
        "provisional": rating.provisional,
        "games": rating.games,
    }


@router.get("/figures")
async def get_figures(player: Player, registry: Registry) -> dict[str, Any]:
    """Get your wins, streaks, rating, plots and the game's own figures, for each game that you have played."""
    profiles = registry.profiles
    ratings, figures = profiles.ratings(player), profiles.figures(player)
    return {
        "games": {
            game: _summary(game, history, ratings.get(game), figures[game])
            for game, history in profiles.histories(player).items()
        },
        "unmeasured": len(profiles.unmeasured(player)),
    }


@router.post("/figures", dependencies=[limited(COACHING)])
async def measure_games(player: Player, registry: Registry) -> dict[str, Any]:
    """Replay some of your `unmeasured` games to add them to your figures, and get the figures."""
    if batch := registry.profiles.unmeasured(player)[:_REPLAYED_AT_ONCE]:
        seats = [(await _loaded(registry, result.id), result.seat) for result in batch]
        found = await registry.coach.long_records.run(stored_games.figures, seats)
        registry.profiles.add_figures(player, dict(zip(batch, found, strict=True)))
    return await get_figures(player, registry)


def _summary(game: str, history: Sequence[Result], rating: Rating | None, figures: Figures) -> dict[str, Any]:
    streaks = [sum(run) for _, run in groupby(result.won for result in history)]
    return {
        "played": len(history),
        "won": sum(streaks),
        "streak": streaks[-1],
        "best_streak": max(streaks),
        "rating": rating and shown_rating(rating),
        "anchors": anchors(game).bots,
        "figures": [
            {"name": name, "share": share, "total": figures[name][0], "count": figures[name][1]}
            for name, _, share in games.find(game).rules.metrics
            if name in figures
        ],
        "ratings": _thinned([(each.ended, each.rating) for each in history if each.rating is not None]),
        "accuracy": [(each.ended, each.accuracy) for each in history if each.accuracy is not None][-MOST_POINTS:],
    }


def _thinned(points: list[tuple[float, int]]) -> list[tuple[float, int]]:
    """Return at most `MOST_POINTS` of the points, evenly spread, with the first and the last."""
    if len(points) <= MOST_POINTS:
        return points
    return [points[index * (len(points) - 1) // (MOST_POINTS - 1)] for index in range(MOST_POINTS)]


@router.get("/games")
async def list_results(
    player: Player,
    registry: Registry,
    language: Language,
    game: Annotated[str | None, Query(max_length=200, description="Only this game.")] = None,
    before: Annotated[str | None, Query(max_length=200, description="The `next` of the page before.")] = None,
) -> dict[str, Any]:
    """Get a page of the games that you finished or gave up, the latest first."""
    last = None if before is None else _result(registry, player, before)
    found = registry.profiles.page(player, GAMES_A_PAGE + 1, None if game is None else games.find(game).name, last)
    page = found[:GAMES_A_PAGE]
    listings = registry.store.listings([result.id for result in page])
    tables = {id: messages.listing(id, listing, language) for id, listing in listings.items()}
    return {
        "games": [_shown_result(result) | {"table": tables.get(result.id)} for result in page],
        "next": page[-1].id if found[GAMES_A_PAGE:] else None,
    }


@router.get("/games/{id}")
async def get_result(id: str, player: Player, registry: Registry) -> dict[str, Any]:
    """Get your result at one table, and whether your rating in its game is provisional now."""
    result = _result(registry, player, id)
    rating = registry.profiles.ratings(player).get(result.game, Rating())
    return _shown_result(result) | {"provisional": rating.provisional}


def _result(registry: TableRegistry, player: Caller, table: str) -> Result:
    if result := registry.profiles.result(player, table):
        return result
    message = Phrase("You have finished no game at that table: check its id.")
    raise Refusal(HTTPStatus.NOT_FOUND, "no-such-result", message)


def _shown_result(result: Result) -> dict[str, Any]:
    return result._asdict() | {"won": bool(result.won), "gave_up": bool(result.gave_up)}


class _Pipe(io.RawIOBase):
    """Collects what a `ZipFile` writes, so that it can be sent in pieces."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def take(self) -> bytes:
        taken, self._written = bytes(self._written), bytearray()
        return taken


@router.get(
    "/download",
    dependencies=[limited(DOWNLOADS)],
    response_class=StreamingResponse,
    responses={200: {"content": {"application/zip": {}}}},
)
async def download_games(player: Player, registry: Registry) -> StreamingResponse:
    """Download a ZIP file with the record of each of your games, and your results. It holds only finished rounds."""
    headers = {"Content-Disposition": 'attachment; filename="cardhall-games.zip"'}
    return StreamingResponse(_archive(player, registry), headers=headers, media_type="application/zip")


async def _archive(player: Caller, registry: TableRegistry) -> AsyncIterator[bytes]:
    tables, pipe = registry.players.tables(player), _Pipe()
    about = {
        "name": player.name,
        "ratings": {game: shown_rating(rating) for game, rating in registry.profiles.ratings(player).items()},
        "results": [
            _shown_result(each) for history in registry.profiles.histories(player).values() for each in history
        ],
    }
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        await asyncio.to_thread(lambda: archive.writestr("player.json", json.dumps(about, indent=1)))
        for first in range(0, len(tables), _REPLAYED_AT_ONCE):
            listings = registry.store.listings(tables[first : first + _REPLAYED_AT_ONCE])
            saved = [await _loaded(registry, id) for id in listings]
            records = await registry.coach.long_records.run(stored_games.records, saved)
            for (id, listing), record in zip(listings.items(), records, strict=True):
                if record:
                    day = time.strftime("%Y-%m-%d", time.gmtime(listing.updated))
                    await asyncio.to_thread(archive.writestr, f"{day}-{listing.setup.game}-{id}.toml", record)
            yield pipe.take()
    yield pipe.take()


async def _loaded(registry: TableRegistry, table: str) -> StoredTable | None:
    """Read a table without opening its room, once the other tables have had their turn."""
    await asyncio.sleep(0)
    try:
        return registry.store.load(table)
    except Refusal:
        raise
    except CORRUPT_ROW_ERRORS:
        return None
