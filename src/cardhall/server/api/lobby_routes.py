"""The HTTP routes of the lobby."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from cardhall import games
from cardhall.server.api import models
from cardhall.server.api.dependencies import Language, Player, Registry
from cardhall.server.api.limits import TABLES
from cardhall.server.tables import matching, names
from cardhall.server.tables.room import Room

router = APIRouter(prefix="/api/lobby", responses=models.PROBLEMS)


class Wish(models.Request):
    table: models.Text | None = Field(None, description="The listed table to sit at, if it still has a seat.")


class Matched(BaseModel):
    id: str
    seat: int
    token: str | None = Field(description="Null if you had the seat already. Your key works in its place.")


def _entry(room: Room, language: str) -> dict[str, Any]:
    setup, present = room.table.setup, sorted(room.attendance.present())
    shown = names.shown(setup.seats, None, language)
    return {
        "id": room.table.id,
        "game": setup.game,
        "options": setup.options,
        "clock": setup.clock,
        "players": len(setup.seats),
        "waiting": [{"name": shown[seat], "bot": setup.seats[seat].bot} for seat in present],
        "free": setup.vacant,
    }


@router.get("")
async def list_lobby(registry: Registry, language: Language) -> dict[str, list[dict[str, Any]]]:
    """List up to 50 listed tables at which somebody waits and a seat is free."""
    return {"tables": [_entry(room, language) for room in registry.lobby.shown()]}


@router.post("/{game}", response_model=Matched)
async def play_with_people(
    game: str, request: Request, registry: Registry, player: Player, wish: Wish | None = None
) -> dict[str, Any]:
    """Sit at a listed table of this game, or open one. Asking again while you wait gives you no second seat."""
    spec = games.find(game)
    place = matching.find_seat(registry, spec, player, wish.table if wish else None)
    if place is None:
        request.app.state.limits.spend(request.scope, TABLES)
        place = matching.open_table(registry, spec, player)
    return place._asdict()
