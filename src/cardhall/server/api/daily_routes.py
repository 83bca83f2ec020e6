"""The HTTP routes for today's deals."""

import time
from datetime import date
from sqlite3 import Connection
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from cardhall import games
from cardhall.server.api import models
from cardhall.server.api.dependencies import Newcomer, Player, Registry
from cardhall.server.api.limits import TABLES
from cardhall.server.daily.calendar import ONE_DAY, Day
from cardhall.server.daily.comparison import compared
from cardhall.server.daily.expert import game_from
from cardhall.server.daily.opponents import OPPONENT
from cardhall.server.refusals import conflict
from cardhall.server.storage import daily
from cardhall.server.storage.daily import SEAT, Entry
from cardhall.server.storage.seats import Caller, Seat, seated
from cardhall.server.storage.store import Setup
from cardhall.text.phrases import Phrase

MOST_LEADERS = 20

Wanted = Annotated[date | None, Query(description="As in 2030-12-31. By default, today.")]

router = APIRouter(prefix="/api/daily", responses=models.PROBLEMS)


@router.post("/{game}")
async def enter(game: str, request: Request, player: Player, registry: Registry) -> models.DailyTable:
    """Get your one table for today's deals of a game. The first call opens it."""
    spec, today = games.find(game), registry.calendar.today()
    day = str(today.date)
    with registry.store.transaction() as db:
        if entry := daily.entry(db, day, spec.name, player.proof):
            return models.DailyTable(id=entry.table, seat=SEAT)
        request.app.state.limits.spend(request.scope, TABLES)
        deals = daily.begin(db, day, today.ends, spec.name, spec.rules.options_from(spec.rules.daily))
    seats = [Seat(OPPONENT)] * spec.rules.new_round(deals.options).players
    seats[SEAT], _ = seated(player)  # Nobody is given the token, so the seat cannot pass to another player.
    setup = Setup(
        game=spec.name,
        options=deals.options,
        seats=tuple(seats),
        pace=0,
        stand_in=OPPONENT,
        started=True,
        daily=True,
        deals_of=day,
    )
    room = registry.create(setup)
    registry.expert_games.start(day, spec.name, deals)
    return models.DailyTable(id=room.table.id, seat=SEAT)


@router.get("")
async def get_day(person: Newcomer, registry: Registry) -> dict[str, Any]:
    """Get today's date and how long it lasts. With a key, also get your entries and your streak."""
    today = registry.calendar.today()
    with registry.store.transaction() as db:
        entries = daily.entries(db, str(today.date), person.proof)
        streak = daily.streak(db, person.proof, today.date)
    return {
        "day": today.date,
        "ends_in": _seconds_left(today),
        "streak": streak,
        "entries": {game: _shown(entry) for game, entry in entries.items()},
    }


@router.get("/{game}")
async def get_results(game: str, person: Newcomer, registry: Registry, day: Wanted = None) -> dict[str, Any]:
    """Get a day's table of results. With a key, it has your own entry and place too."""
    spec, today = games.find(game), registry.calendar.today()
    day = day or today.date
    if day > today.date:
        raise conflict("no-such-day", Phrase("That day has not come yet: pick an earlier one."))
    with registry.store.transaction() as db:
        deals, entry = daily.deals(db, str(day), spec.name), daily.entry(db, str(day), spec.name, person.proof)
        options = deals.options if deals else spec.rules.options_from(spec.rules.daily)
        return {
            "day": day,
            "yesterday": max(day, date.min + ONE_DAY) - ONE_DAY,
            "ends_in": _seconds_left(today) if day == today.date else None,
            "options": options,
            "deals": spec.rules.new_round(options).last_round,
            "players": daily.count_above(db, str(day), spec.name),
            "leaders": _leaders(db, str(day), spec.name, person),
            "you": entry and _shown(entry) | {"place": _place(db, str(day), spec.name, entry)},
        }


@router.get("/{game}/expert")
async def compare_with_expert(game: str, player: Player, registry: Registry, day: Wanted = None) -> dict[str, Any]:
    """Get the expert's result on the deals that you have finished, and where you parted. Ask again until `ready`."""
    name, wanted = games.find(game).name, str(day or registry.calendar.today().date)
    with registry.store.transaction() as db:
        deals, entry = daily.deals(db, wanted, name), daily.entry(db, wanted, name, player.proof)
    if not (deals and entry and entry.finished):
        raise conflict("not-over", Phrase("You have not finished these deals: play them first."))
    if deals.expert_moves is None:
        registry.expert_games.start(wanted, name, deals)
        return {"ready": False}
    experts = game_from(name, deals)
    for move in deals.expert_moves:
        experts.play(move)
    is_kept = registry.store.listings([entry.table])  # The host may delete old tables.
    return {
        "ready": True,
        "score": experts.scores[SEAT],
        "lead": daily.lead_of(name, deals.options, experts.scores),
        "deals": compared(registry.room(entry.table).table.started_game(), experts) if is_kept else [],
    }


def _seconds_left(day: Day) -> int:
    return max(round(day.ends - time.time()), 0)


def _shown(entry: Entry) -> dict[str, Any]:
    return {"id": entry.table, "state": entry.state, "score": entry.score, "lead": entry.lead}


def _place(db: Connection, day: str, game: str, entry: Entry) -> int | None:
    if entry.state != "ranked" or entry.lead is None:
        return None
    return daily.count_above(db, day, game, entry.lead) + 1


def _leaders(db: Connection, day: str, game: str, person: Caller) -> list[dict[str, Any]]:
    """Return the best entries. Those with the same lead share a place."""
    best = daily.leaders(db, day, game, MOST_LEADERS)
    leads = [each.lead for each in best]
    return [
        {"place": leads.index(lead) + 1, "name": name, "score": score, "lead": lead, "yours": key_hash == person.proof}
        for key_hash, name, score, lead in best
    ]
