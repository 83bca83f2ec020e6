"""Finds, creates and unloads the server's tables."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import tzinfo
from http import HTTPStatus
from time import monotonic

from cardhall.server.daily.calendar import Calendar
from cardhall.server.daily.expert import ExpertGames
from cardhall.server.daily.seal import check_seal
from cardhall.server.refusals import Refusal
from cardhall.server.storage.players import Players
from cardhall.server.storage.profiles import Profiles
from cardhall.server.storage.seats import Caller, hashed
from cardhall.server.storage.store import CORRUPT_ROW_ERRORS, Setup, Store
from cardhall.server.tables.accounts import ABANDONED_AFTER, Accounts
from cardhall.server.tables.endings import withdrawn
from cardhall.server.tables.group_commit import GroupCommit
from cardhall.server.tables.lobby import Lobby
from cardhall.server.tables.room import Room
from cardhall.server.tables.table import Table
from cardhall.server.workers.bot_pool import BotPool
from cardhall.server.workers.coach_pool import CoachPool
from cardhall.server.workers.host_bots import HostBots
from cardhall.text.errors import Error
from cardhall.text.phrases import Phrase, reworded

_IDLE = 600.0  # seconds
_DAY = 86_400
_BETWEEN_DELETIONS = 0.1
_BETWEEN_SWEEPS = 60.0
_BETWEEN_UNLOADINGS = 1.0
_IDLE_FOR_EACH_MOVE = 0.02  # A finished table stays in memory the longer, the more it would cost to load again.
_LEAST_IDLE = 2.0


def no_such_table() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, "no-such-table", Phrase("There is no such table: check the link."))


def wrong_token() -> Refusal:
    message = reworded(
        Phrase("That token has no seat at this table: join it, or watch without one."),
        Phrase("You have no seat at this table: take one, or watch."),
    )
    return Refusal(HTTPStatus.FORBIDDEN, "wrong-token", message)


class TableRegistry:
    """Holds the rooms that are in memory.

    A table is loaded when it is first asked for, and unloaded when it is idle.
    """

    def __init__(
        self, store: Store, away_after: float, host_bots: HostBots, keep_days: float | None, zone: tzinfo | None = None
    ) -> None:
        self._keep_days = keep_days
        self.store = store
        self.players = Players(store)
        self.profiles = Profiles(store)
        self.accounts = Accounts(self)
        self._group_commit = GroupCommit(store)
        self.host_bots = host_bots
        self._away_after = away_after
        self.bot_pool = BotPool(host_bots)
        self.coach = CoachPool()
        self.calendar = Calendar(store, zone)
        self.expert_games = ExpertGames(store, self.coach.long_records)
        self._rooms: dict[str, Room] = {}
        self.lobby = Lobby(store)
        self.lobby.restore(self.room)
        # An abandoned game is settled well before its table is deleted.
        abandoned_after = min(ABANDONED_AFTER, keep_days * _DAY / 2) if keep_days else ABANDONED_AFTER
        chores = self.accounts.settle_abandoned(abandoned_after), self.accounts.follow_the_host()
        self._chores = [asyncio.create_task(each) for each in (*chores, self._delete_expired(), self._unload_idle())]

    def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        for room in self._rooms.values():
            room.close()
        self.expert_games.close()
        self.bot_pool.close()
        self.coach.close()
        self.store.close()

    def room(self, table_id: str) -> Room:
        """Return a table's room, loading the table if necessary."""
        if table_id not in self._rooms:
            self._open(self._load(table_id))
        return self._rooms[table_id]

    def room_for(self, table_id: str, secret: str | None) -> Room:
        """Return the room that a request names, unless it has today's deals and the caller has yet to play them."""
        room = self.room(table_id)
        check_seal(self.store, table_id, room.table.setup, secret)
        return room

    def _load(self, table_id: str) -> Table:
        try:
            if saved := self.store.load(table_id):
                return Table(self.store, table_id, saved)
        except Refusal:
            raise
        except (Error, *CORRUPT_ROW_ERRORS) as error:  # The rules' own message could name a hidden card.
            message = Phrase("This table is damaged in the server's database: start a new one.")
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "damaged-table", message) from error
        raise no_such_table()

    def create(self, setup: Setup, moves: Sequence[str] = ()) -> Room:
        self.bot_pool.guest_seats.check_room(setup.players)
        room = self._open(Table.create(self.store, self.accounts.without_removed_names(setup), moves))
        self.bot_pool.guest_seats.hold(room.table.id, setup.players)
        if setup.listed:
            room.attendance.expect_everybody()
            self.lobby.save()
        return room

    def rematch(self, room: Room) -> str:
        """Return the id of a table's rematch. The first call creates it."""
        table, guest_seats = room.table, self.bot_pool.guest_seats
        is_new = table.over and not table.setup.rematch
        if is_new:
            guest_seats.check_room(table.setup.players)
        made = table.rematch()
        if is_new and self.host_bots.specs:
            guest_seats.hold(made, self.room(made).table.setup.players)
        room.broadcast()
        return made

    def _open(self, table: Table) -> Room:
        rematches = self.store.listings([table.setup.rematch]) if table.setup.rematch else {}
        room = Room(table, self._group_commit, self.bot_pool, self._away_after, self._announce_start)
        room.rematch_started = any(found.setup.started for found in rematches.values())
        self._rooms[table.id] = room
        self.lobby.follow(room)
        return room

    def _announce_start(self, table: Table) -> None:
        """Tell those who are still at the finished table that its rematch has begun."""
        if room := self._rooms.get(table.setup.previous or ""):
            room.rematch_started = True
            room.broadcast()

    def identify(self, room: Room, secret: str | None) -> Caller:
        """Return who holds a seat's token or a player's key. A player without a seat at this table is a watcher."""
        if secret is None:
            return Caller()
        caller, setup = Caller(hashed(secret)), room.table.setup
        if (number := setup.seat_of(caller)) is not None:
            seat = setup.seats[number]
            return Caller(caller.proof, seat.name, is_player=caller.proof == seat.key_hash)
        if player := self.players.find(secret):
            return player
        raise wrong_token()

    def leave(self, room: Room, seat: int) -> None:
        """Take a person out of their seat, and out of the table's rematch if that is still waiting."""
        person, rematch = Caller(room.table.setup.seats[seat].token_hash), room.table.setup.rematch
        if rematch and not room.rematch_started and self.store.listings([rematch]):
            waiting = self.room(rematch)
            if (number := waiting.table.setup.seat_of(person)) is not None:
                waiting.leave(number)
        room.leave(seat)

    def rename(self, player: Caller) -> None:
        """Show a player's new name wherever they watch."""
        for room in self._rooms.values():
            room.rename(player)

    def forget(self, player: Caller) -> None:
        """Drop a deleted player's requests for seats, and let their open sockets watch without a name."""
        for room in self._rooms.values():
            room.withdraw(player)
            room.rename(player._replace(name=""))

    def edit_setups(self, table_ids: Iterable[str], edit: Callable[[str, Setup], Setup]) -> None:
        """Change the setups of many tables in one commit, without loading them. Unknown tables are skipped.

        A rating that the change takes out of a game in progress is settled as a loss.
        """
        found = {table_id: each.setup for table_id, each in self.store.listings(list(table_ids)).items()}
        edited = {table_id: new for table_id, old in found.items() if (new := edit(table_id, old)) != old}
        endings = {table_id: ending for table_id, new in edited.items() if (ending := withdrawn(found[table_id], new))}
        self.store.save_setups(edited, endings)
        for table_id in edited.keys() & self._rooms.keys():
            self._rooms[table_id].table.setup = edited[table_id]
            self._rooms[table_id].broadcast()

    async def _delete_expired(self) -> None:
        while self._keep_days:
            with suppress(Refusal):  # The next sweep will try again.
                while self.store.delete_stale(self._keep_days * _DAY, list(self._rooms)):
                    await asyncio.sleep(_BETWEEN_DELETIONS)
            await asyncio.sleep(_BETWEEN_SWEEPS)

    async def _unload_idle(self) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_UNLOADINGS)
            for table_id in [table_id for table_id, room in self._rooms.items() if self._is_idle(room)]:
                self._rooms.pop(table_id).close()
                self.bot_pool.guest_seats.rest(table_id)
                self.lobby.forget(table_id)
            self.lobby.tidy()

    def _is_idle(self, room: Room) -> bool:
        if room.subscribers:
            return False
        idle = monotonic() - room.attendance.last_used
        finished = room.table.over and idle > _LEAST_IDLE + _IDLE_FOR_EACH_MOVE * room.table.number
        return finished or idle > _IDLE + self._away_after
