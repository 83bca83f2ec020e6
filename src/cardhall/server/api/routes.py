"""The HTTP routes for games and tables. No route awaits in the middle of a change, so they need no locks."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from cardhall import games
from cardhall.bots import HUMAN
from cardhall.records.writing import write_finished
from cardhall.server.api import catalogue, models
from cardhall.server.api.dependencies import (
    CurrentRoom,
    CurrentVisit,
    Language,
    Newcomer,
    Registry,
    SeatedVisit,
    Secret,
    limited,
    named,
)
from cardhall.server.api.limits import TABLES
from cardhall.server.api.lineups import checked_bot, checked_seats
from cardhall.server.daily.seal import is_sealed
from cardhall.server.storage.store import Setup
from cardhall.server.tables import messages
from cardhall.server.tables.matching import USUAL_CLOCK, check_fair_to_strangers

ROUNDS_AT_ONCE = 100

router = APIRouter(responses=models.PROBLEMS)


@router.get("/healthz")
async def health(registry: Registry) -> dict[str, bool]:
    """Answer 200 while the server can save moves, and 503 with the cause while it cannot."""
    registry.store.check_health()
    return {"ok": True}


@router.get("/api/games")
async def list_games(registry: Registry, language: Language) -> list[dict[str, Any]]:
    """List every game with its options, its presets, and the host's own bots that play it."""
    return [
        game | {"guests": [name for name, played in registry.host_bots.games.items() if game["name"] in played]}
        for game in catalogue.game_list(language)
    ]


@router.get("/api/games/{name}/rules", response_class=HTMLResponse)
async def get_rules(name: str, language: Language, option: Annotated[list[str] | None, Query()] = None) -> str:
    """Get a game's rules as a piece of HTML. They follow each `option`, which is given as `name=value`."""
    return catalogue.rules_html(name, language, option or ())


@router.post("/api/tables", response_model=models.Created, dependencies=[limited(TABLES)])
async def create_table(wanted: models.NewTable, registry: Registry, person: Newcomer) -> dict[str, Any]:
    """Open a table, and take its first human seat. A player's key ties the seat to that player."""
    spec = games.find(wanted.game)
    if wanted.listed:
        check_fair_to_strangers(wanted.coaching, wanted.pace)
    given = wanted.options
    if wanted.seats and spec.rules.size_option and not wanted.preset and "preset" not in given:
        given = {spec.rules.size_option.name: len(wanted.seats)} | given
    # Only the game's own options are accepted, so a request cannot set `seed` or `deals`.
    options = spec.rules.options_from(given, wanted.preset)
    state = spec.rules.new_round(options)
    usual = [
        wanted.others if seat % state.sides else wanted.partner or wanted.others for seat in range(1, state.players)
    ]
    players = [HUMAN, *usual] if wanted.seats is None else wanted.seats
    seats, seat, token = checked_seats(players, spec.name, options, named(person, wanted.name), registry.host_bots)
    stand_in = checked_bot(wanted.stand_in, spec.name, options)
    room = registry.create(
        Setup(
            game=spec.name,
            options=options,
            seats=seats,
            pace=wanted.pace,
            stand_in=stand_in,
            started=not wanted.wait,
            coaching=wanted.coaching,
            clock=wanted.clock or (USUAL_CLOCK if wanted.listed else None),
            listed=wanted.listed,
        )
    )
    return {"id": room.table.id, "seat": seat, "token": token}


@router.get("/api/tables/{id}", response_model=models.Snapshot)
async def get_table(visit: CurrentVisit) -> Response:
    """Get the table as your seat sees it. Without a seat, you get a watcher's view."""
    return visit.snapshot()


@router.post("/api/tables/{id}/moves", response_model=models.Snapshot)
async def make_move(wanted: models.MoveRequest, visit: SeatedVisit) -> Response:
    """Make a move. 200 means that it is on disk, 409 that `number` is stale, and 422 that the move is bad."""
    await visit.room.play(visit.seat, wanted.number, [wanted.move], wanted.stand_in)
    return visit.snapshot()


@router.post("/api/tables/{id}/salt", response_model=models.Snapshot)
async def add_salt(wanted: models.SaltRequest, visit: SeatedVisit) -> Response:
    """Add your own randomness to the deal that `next_deal` names."""
    visit.room.add_salt(visit.held, wanted.round, bytes.fromhex(wanted.salt))
    return visit.snapshot()


@router.post("/api/tables/{id}/start", response_model=models.Snapshot)
async def start_table(visit: SeatedVisit) -> Response:
    """Deal at a waiting table, with bots in the empty seats."""
    visit.room.start()
    return visit.snapshot()


@router.post("/api/tables/{id}/rematch", dependencies=[limited(TABLES)])
async def rematch(visit: SeatedVisit, registry: Registry) -> dict[str, str]:
    """Get the `id` of the waiting table where the same seats play again with the same tokens."""
    return {"id": registry.rematch(visit.room)}


@router.get("/api/tables/{id}/rounds")
async def get_rounds(
    visit: CurrentVisit, first: Annotated[int, Query(ge=1, description="The number of the first round wanted.")] = 1
) -> list[dict[str, Any]]:
    """Get up to 100 finished rounds, as the socket sends them."""
    table = visit.room.table
    render_text = messages.renderer(table.setup, table.setup.seat_of(visit.caller), visit.language)
    rounds = table.started_game().rounds[max(first - table.setup.first_round, 0) :]
    found = []
    for done in rounds[:ROUNDS_AT_ONCE]:
        found.append(messages.finished_round(table.setup, done, render_text) | messages.reveal(table, done))
        await asyncio.sleep(0)  # The other tables must not wait for all of them.
    return found


@router.get("/api/tables/{id}/record", response_class=PlainTextResponse)
async def get_record(room: CurrentRoom, response: Response) -> str:
    """Download the finished rounds as a TOML record, each with the proof of its deal."""
    response.headers["Content-Disposition"] = f'attachment; filename="{room.table.setup.game}-{room.table.id}.toml"'
    # A long record takes a while to write. In a thread, it shares the core with the other tables.
    return await asyncio.to_thread(write_finished, *room.table.record_parts())


@router.post("/api/listings")
async def list_tables(
    wanted: models.TableIds, registry: Registry, language: Language, secret: Secret
) -> list[dict[str, Any]]:
    """Get the standing of each of these tables, the latest first. Unknown tables are left out."""
    return [
        messages.listing(table, found, language)
        for table, found in registry.store.listings(wanted.ids).items()
        if not is_sealed(registry.store, table, found.setup, secret)
    ]
