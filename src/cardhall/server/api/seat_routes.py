"""The HTTP routes that change who sits at a table."""

from typing import Any

from fastapi import APIRouter, Response

from cardhall.server.api import models
from cardhall.server.api.dependencies import CurrentRoom, CurrentVisit, Newcomer, Player, Registry, SeatedVisit, named
from cardhall.server.storage.seats import Caller
from cardhall.server.tables import seating
from cardhall.server.tables.lobby import free_deserted_seats
from cardhall.server.tables.registry import TableRegistry

router = APIRouter(prefix="/api/tables/{id}", responses=models.PROBLEMS)


def _applicant(registry: TableRegistry, person: Caller, wanted: models.Join) -> Caller:
    return person._replace(name=registry.accounts.allowed(named(person, wanted.name).name), is_program=wanted.bot)


@router.post("/join", response_model=models.Seated)
async def join_table(
    room: CurrentRoom, registry: Registry, person: Newcomer, wanted: models.Join | None = None
) -> dict[str, Any]:
    """Take the next free human seat, or the one asked for. A player's key ties the seat to that player."""
    wanted = wanted or models.Join()
    seating.check_unseated(room.table.setup, person)
    seat = seating.vacancy(room.table.setup, wanted.seat)
    token = room.seat(seat, _applicant(registry, person, wanted))
    free_deserted_seats(room)
    return {"seat": seat, "token": token}


@router.post("/leave", response_model=models.Snapshot)
async def leave_table(visit: SeatedVisit, registry: Registry) -> Response:
    """Give up your seat for good, and your place in a rematch that has not begun. The answer is a watcher's view."""
    registry.leave(visit.room, visit.held)
    return visit.snapshot()


@router.post("/ask", response_model=models.Snapshot)
async def ask_for_seat(
    visit: CurrentVisit, registry: Registry, player: Player, wanted: models.Join | None = None
) -> Response:
    """Ask the seated people for a bot's seat. The request shows in `table.requests` until one of them answers."""
    wanted = wanted or models.Join()
    visit.room.ask(_applicant(registry, player, wanted), wanted.seat)
    return visit.snapshot()


@router.post("/withdraw", response_model=models.Snapshot)
async def withdraw_request(visit: CurrentVisit, player: Player) -> Response:
    """Stop asking for a seat."""
    visit.room.withdraw(player)
    return visit.snapshot()


@router.post("/admit", response_model=models.Snapshot)
async def answer_request(wanted: models.Admit, visit: SeatedVisit) -> Response:
    """Let in, or turn away, somebody who asked for a seat."""
    visit.room.answer(wanted.request, wanted.allow)
    return visit.snapshot()


@router.post("/swap", response_model=models.Snapshot)
async def swap_seats(wanted: models.Swap, visit: SeatedVisit) -> Response:
    """Let the occupants of two seats change places, at a waiting table."""
    seating.check_own_move(visit.room.table.setup, visit.held, wanted.seats)
    visit.room.swap(*wanted.seats)
    return visit.snapshot()


@router.post("/remove", response_model=models.Snapshot)
async def free_seat(wanted: models.OneSeat, visit: SeatedVisit) -> Response:
    """Free the seat of a person who has not come to a waiting table."""
    visit.room.remove(wanted.seat)
    return visit.snapshot()


@router.post("/hand-over", response_model=models.Snapshot)
async def hand_over(wanted: models.OneSeat, visit: SeatedVisit) -> Response:
    """Let the stand-in play your own seat, or an idle one, until its owner takes it back."""
    visit.room.hand_over(visit.held, wanted.seat)
    return visit.snapshot()


@router.post("/take-back", response_model=models.Snapshot)
async def take_back(visit: SeatedVisit) -> Response:
    """Take your seat back from the stand-in."""
    visit.room.take_back(visit.held)
    return visit.snapshot()
