"""Changes that reach all of a player's tables: a new name, a deletion, a removed name, an abandoned game."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import TYPE_CHECKING

from cardhall.server.ratings.eligibility import ABANDONED
from cardhall.server.refusals import Refusal
from cardhall.server.storage.removed_names import Removal, RemovedNames
from cardhall.server.storage.seats import Caller
from cardhall.server.storage.store import NOT_SAVED, Setup
from cardhall.server.tables import names, seating
from cardhall.text.phrases import Phrase

if TYPE_CHECKING:
    from cardhall.server.tables.registry import TableRegistry

ABANDONED_AFTER = 7 * 86_400  # seconds
_AT_ONCE = 50  # The other tables get their turn after so many.
_BETWEEN_LOOKS = 1.0
_BETWEEN_SWEEPS = 600.0


class Accounts:
    def __init__(self, registry: "TableRegistry") -> None:
        self._registry = registry
        self._players = registry.players
        self._removed = RemovedNames(registry.store)

    def checked_name(self, name: str) -> str:
        """Return a player's name as it is stored, or refuse it."""
        clean = names.checked(name)
        if self.allowed(clean) != clean:
            message = Phrase("The host does not allow that name: choose another.")
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "bad-name", message)
        return clean

    def allowed(self, name: str) -> str:
        """Return a name, or an empty one if the host has removed it."""
        return "" if name and names.folded(name) in self._removed else name

    def without_removed_names(self, setup: Setup) -> Setup:
        return replace(setup, seats=tuple(replace(seat, name=self.allowed(seat.name)) for seat in setup.seats))

    async def rename(self, player: Caller) -> None:
        """Give a player the name that the caller has, also at all their tables."""
        self._players.rename(player, player.name)
        self._registry.rename(player)
        await self._edit(self._players.tables(player), lambda setup: seating.renamed(setup, player))

    async def delete(self, player: Caller) -> None:
        """Take a player out of all their games, and then delete them. If that is cut short, it can be done again."""
        cleared: set[str] = set()
        # Another device may open a table meanwhile, so the last look comes with no `await` before the deletion.
        while batch := [table for table in self._players.tables(player) if table not in cleared][:_AT_ONCE]:
            for table, found in self._registry.store.listings(batch).items():
                if not found.standing["over"]:
                    self._leave(table, player)
                    await asyncio.sleep(0)
            await self._edit(batch, lambda setup: seating.forgotten(setup, player))
            cleared.update(batch)
        self._players.delete(player)
        self._registry.forget(player)

    def _leave(self, table: str, player: Caller) -> None:
        try:
            room = self._registry.room(table)
            if (seat := room.table.setup.seat_of(player)) is not None:
                self._registry.leave(room, seat)
        except Refusal as refusal:  # A table that cannot be left, such as a damaged one, still loses the name.
            if refusal.code == NOT_SAVED:
                raise

    async def follow_the_host(self) -> None:
        """Take the names that the host's command has removed off the tables, until this is cancelled."""
        while True:
            with suppress(Refusal):  # The next look will try again.
                for removal in self._removed.pending():
                    for key_hash in removal.players:
                        self._registry.rename(Caller(key_hash, is_player=True))
                    await self._edit(removal.tables, partial(_unnamed, removal))
                    self._removed.done(removal)
            await asyncio.sleep(_BETWEEN_LOOKS)

    async def settle_abandoned(self, seconds: float) -> None:
        """Count the rated games in which nothing has happened for so long as given up, until this is cancelled."""
        while True:
            with suppress(Refusal):
                await self._edit(self._players.abandoned_tables(seconds), partial(replace, unrated=ABANDONED))
            await asyncio.sleep(_BETWEEN_SWEEPS)

    async def _edit(self, tables: Sequence[str], edit: Callable[[Setup], Setup]) -> None:
        for first in range(0, len(tables), _AT_ONCE):
            self._registry.edit_setups(tables[first : first + _AT_ONCE], lambda _, setup: edit(setup))
            await asyncio.sleep(0)


def _unnamed(removal: Removal, setup: Setup) -> Setup:
    """Blank the seats that have the name. A player's seat may have it with a number added."""
    return setup.with_seats(
        {
            number: replace(seat, name="")
            for number, seat in enumerate(setup.seats)
            if seat.key_hash in removal.players or names.folded(seat.name) == removal.folded
        }
    )
