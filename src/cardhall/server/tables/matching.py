"""Seats a player with strangers. Nothing here awaits, so two who ask at once are seated one after the other."""

from typing import NamedTuple

from cardhall.bots import HUMAN
from cardhall.engine.spec import AnySpec
from cardhall.server.storage.seats import Caller, Seat, seated
from cardhall.server.storage.store import Setup
from cardhall.server.tables.lobby import free_deserted_seats
from cardhall.server.tables.registry import TableRegistry
from cardhall.server.tables.room import Room
from cardhall.text.errors import BadOption
from cardhall.text.phrases import Phrase

USUAL_CLOCK = 30.0  # seconds
_SHORTEST_CLOCK, _LONGEST_CLOCK = 20.0, 60.0


class Place(NamedTuple):
    id: str
    seat: int
    token: str | None
    """None if the player had the seat already."""


def check_fair_to_strangers(coaching: bool, pace: float) -> None:
    """Refuse what would let the opener of a listed table take back the others' moves, or keep them waiting."""
    if coaching:
        raise BadOption("bad-value", Phrase("A listed table has no hints or undo: turn them off, or do not list it."))
    if pace > 1:
        raise BadOption("bad-value", Phrase("A listed table has a pace of at most 1: lower it, or do not list it."))


def find_seat(registry: TableRegistry, spec: AnySpec, player: Caller, wanted: str | None) -> Place | None:
    """Seat a player at the table that they want, or else at the fullest ordinary one. Return None if there is none."""
    rooms = [room for room in registry.lobby.gathering() if room.table.setup.game == spec.name]
    own = {room: seat for room in rooms if (seat := room.table.setup.seat_of(player)) is not None}
    free = [room for room in rooms if room not in own and room.table.setup.vacant and room.attendance.present()]
    ordinary = sorted(
        (room for room in free if _is_ordinary(room, spec)), key=lambda room: len(room.table.setup.vacant)
    )
    waiting = [room for room in own if not room.table.setup.started]
    choices = [
        *(room for room in [*own, *free] if room.table.id == wanted),
        *(room for room in waiting if _has_company(room, player)),
        *ordinary,
        *waiting,
    ]
    if not choices:
        return None
    room = choices[0]
    if room in own:
        room.seen(player)
        return Place(room.table.id, own[room], None)
    free_deserted_seats(room)
    seat = room.table.setup.vacant[0]
    token = room.seat(seat, player)
    for earlier in waiting:
        earlier.leave(own[earlier])
    return Place(room.table.id, seat, token)


def open_table(registry: TableRegistry, spec: AnySpec, player: Caller) -> Place:
    """Open a listed table with the standard rules, and seat the player there."""
    options = spec.rules.options_from({})
    first, token = seated(player)
    seats = (first, *[Seat(HUMAN)] * (spec.rules.new_round(options).players - 1))
    setup = Setup(
        game=spec.name,
        options=options,
        seats=seats,
        pace=0,
        stand_in="club",
        started=False,
        clock=USUAL_CLOCK,
        listed=True,
    )
    return Place(registry.create(setup).table.id, 0, token)


def _has_company(room: Room, player: Caller) -> bool:
    return bool(room.attendance.present() - {room.table.setup.seat_of(player)})


def _is_ordinary(room: Room, spec: AnySpec) -> bool:
    """Whether somebody who has not seen a table's terms may be seated there, since its opener has set nothing odd."""
    setup, size = room.table.setup, spec.rules.size_option
    return (
        not setup.started
        and not any(seat.bot for seat in setup.seats)
        and _SHORTEST_CLOCK <= (setup.clock or 0) <= _LONGEST_CLOCK
        and setup.options == spec.rules.options_from({size.name: len(setup.seats)} if size else {})
    )
