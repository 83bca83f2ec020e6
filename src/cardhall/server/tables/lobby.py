"""The lobby: the listed tables at which somebody waits for more players."""

from collections.abc import Callable
from contextlib import suppress

from cardhall.server.refusals import Refusal
from cardhall.server.storage.lobby import lobby_ids, save_lobby_ids
from cardhall.server.storage.store import Store
from cardhall.server.tables.room import Room

MOST_SHOWN = 50


class Lobby:
    """Follows the listed tables that are in memory. Who is present is never stored, so the list is made on demand."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._rooms: dict[str, Room] = {}
        self._saved: set[str] = set()

    def restore(self, load: Callable[[str], Room]) -> None:
        """Load the tables that were in the lobby when the server stopped, and give their people time to come back."""
        with suppress(Refusal):
            self._saved = set(lobby_ids(self._store))
        for table_id in self._saved:
            with suppress(Refusal):  # The table may be damaged, or deleted.
                load(table_id).attendance.expect_everybody()

    def follow(self, room: Room) -> None:
        if _is_gathering(room):
            self._rooms[room.table.id] = room

    def forget(self, table_id: str) -> None:
        self._rooms.pop(table_id, None)

    def gathering(self) -> list[Room]:
        """Return the listed tables whose games have not begun, the oldest first. Some may be full or deserted."""
        return [room for room in self._rooms.values() if _is_gathering(room)]

    def shown(self) -> list[Room]:
        """Return the tables to show, the newest first.

        Those with an open socket come before the others, so that a flood of tables cannot hide people who wait.
        """
        rooms = [room for room in reversed(self.gathering()) if room.table.setup.vacant and room.attendance.present()]
        return sorted(rooms, key=lambda room: not room.attendance.connected())[:MOST_SHOWN]

    def tidy(self) -> None:
        """Free the seats of those who have walked away from others, and save the list."""
        self._rooms = {room.table.id: room for room in self.gathering()}
        for room in self.gathering():
            free_deserted_seats(room)
        self.save()

    def save(self) -> None:
        shown = {room.table.id for room in self.shown()}
        if shown != self._saved:
            with suppress(Refusal):  # The tables themselves are saved, and `tidy` will try again.
                save_lobby_ids(self._store, shown)
                self._saved = shown


def _is_gathering(room: Room) -> bool:
    """A table that was opened without `wait` is dealt already, but its play stops at the first empty seat."""
    setup = room.table.setup
    return setup.listed and not room.table.over and (not setup.started or bool(setup.vacant))


def free_deserted_seats(room: Room) -> None:
    """At a listed table that waits, free the seats of those who have gone.

    Somebody who waits alone keeps their seat while they are gone, since they hold nobody up.
    """
    if not room.table.setup.listed:
        return
    present = room.attendance.present()
    for number, seat in enumerate(room.table.setup.seats):
        if present and seat.taken and number not in present and not room.table.setup.started:
            with suppress(Refusal):  # `Lobby.tidy` will try again.
                room.leave(number)
