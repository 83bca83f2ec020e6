"""The HTTP routes of the tutorials."""

from typing import Any

from fastapi import APIRouter

from cardhall import games
from cardhall.bots import HUMAN
from cardhall.coach.tutorial import BOT, guidance
from cardhall.server.api import models
from cardhall.server.api.dependencies import Newcomer, Registry, SeatedVisit, limited
from cardhall.server.api.limits import COACHING, TABLES
from cardhall.server.api.lineups import checked_seats
from cardhall.server.refusals import conflict
from cardhall.server.storage.store import Setup
from cardhall.server.tables import messages
from cardhall.text.phrases import Phrase
from cardhall.text.plain import plain

router = APIRouter(responses=models.PROBLEMS)


@router.post("/api/games/{name}/tutorial", response_model=models.Created, dependencies=[limited(TABLES)])
async def open_tutorial(name: str, registry: Registry, person: Newcomer) -> dict[str, Any]:
    """Open a table for one prepared round against bots, in which the coach explains the game."""
    spec = games.find(name)
    options = spec.rules.options_from(spec.tutorial.options)
    players = [HUMAN, *[BOT] * (spec.rules.new_round(options).players - 1)]
    seats, seat, token = checked_seats(players, spec.name, options, person, registry.host_bots)
    setup = Setup(
        game=spec.name,
        options=options,
        seats=seats,
        pace=0,
        stand_in=BOT,
        started=True,
        opening={"deal": dict(spec.tutorial.deal), "start": {"round": 1}},
        tutorial=True,
    )
    return {"id": registry.create(setup).table.id, "seat": seat, "token": token}


@router.post("/api/tables/{id}/guidance", dependencies=[limited(COACHING)])
async def get_guidance(visit: SeatedVisit) -> dict[str, Any]:
    """At a tutorial's table, get the `tips` that apply now and a `suggestion`. `number` is the table's move number."""
    table = visit.room.table
    if not table.setup.tutorial or visit.seat:
        raise conflict("not-a-tutorial", Phrase("The coach explains the game only in a tutorial: ask for a hint."))
    found = guidance(table.started_game().view(visit.seat))
    return {**plain(found, messages.renderer(table.setup, visit.seat, visit.language)), "number": table.number}
