"""Saves and loads tables.

A table is stored as its setup, its shuffles and its numbered moves. Everything else is replayed from those.
"""

import json
import logging
import shutil
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, fields, replace
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from cardhall.bots import HUMAN
from cardhall.engine.options import Options
from cardhall.server.refusals import Refusal
from cardhall.server.storage import daily, results
from cardhall.server.storage.checkpoints import Checkpointer
from cardhall.server.storage.database import MIGRATIONS, connect, connect_again
from cardhall.server.storage.file_monitor import FileMonitor
from cardhall.server.storage.seats import Caller, Seat
from cardhall.server.storage.shuffles import Shuffle
from cardhall.server.throttled_log import ThrottledLog
from cardhall.text.phrases import Phrase

CORRUPT_ROW_ERRORS = (LookupError, TypeError, ValueError)  # Reading a damaged row raises one of these.
_DELETED_AT_ONCE = 50
NOT_SAVED = "not-saved"
_LEAST_FREE = 1_000_000  # With fewer bytes free, the disk counts as full although a small write may still fit.
_TRUSTED_FOR = 1.0  # After a write, the health check trusts the disk for this many seconds.

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Setup:
    """A table's game, seats and settings. Its field names are the keys of the stored JSON."""

    game: str
    options: Options
    seats: tuple[Seat, ...]
    pace: float
    stand_in: str
    """The bot that fills empty seats, and plays for someone who is away."""
    started: bool
    rematch: str | None = None
    coaching: bool = False
    """Whether hints and undo are allowed although several people play."""
    opening: dict[str, Any] | None = None
    """The `deal` and `start` of the first round, if that round is retried from another game."""
    clock: float | None = None
    """The seconds that a person has for a move."""
    previous: str | None = None
    """The table that this one is the rematch of."""
    vacated_in: int = 0
    """The latest round in which a person left."""
    listed: bool = False
    """Whether the table is open to strangers, who find it in the lobby."""
    tutorial: bool = False
    """Whether this is a learner's prepared round."""
    daily: bool = False
    """Whether this is a player's one table for today's deals."""
    deals_of: str | None = None
    """The day whose deals the table shows. That holds for a round that is retried from them too."""
    unrated: str = ""
    """Why the game is rated for nobody. `ratings/eligibility.py` has the reasons."""

    def seat_of(self, caller: Caller) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.held_by(caller)), None)

    def with_seats(self, changes: Mapping[int, Seat]) -> "Setup":
        return replace(self, seats=tuple(changes.get(number, seat) for number, seat in enumerate(self.seats)))

    @property
    def players(self) -> dict[int, str]:
        return {number: seat.player for number, seat in enumerate(self.seats)}

    @property
    def vacant(self) -> list[int]:
        """The seats that wait for a person."""
        return [number for number, seat in enumerate(self.seats) if seat.vacant]

    @property
    def coached(self) -> bool:
        return not self.daily and (self.coaching or sum(seat.player == HUMAN for seat in self.seats) == 1)

    @property
    def at_stake(self) -> list[int]:
        """The seats for which the game is rated, once it has been dealt."""
        return [number for number, seat in enumerate(self.seats) if seat.rated and self.started and not self.unrated]

    @property
    def first_round(self) -> int:
        return int(self.opening["start"]["round"]) if self.opening else 1


@dataclass(frozen=True)
class StoredTable:
    """Everything that the database holds about one table."""

    setup: Setup
    shuffles: dict[int, Shuffle]
    moves: list[str]
    by_stand_in: frozenset[int] = frozenset()
    """The numbers of the moves that the stand-in made in a bot's place."""
    seed: bytes | None = None
    """What the rounds are shuffled from, at a table of today's deals."""


class Change(NamedTuple):
    """The new or changed parts of one table, which are saved together."""

    table: str
    setup: Setup | None
    standing: Mapping[str, Any]
    shuffles: Mapping[int, Shuffle]
    moves: Mapping[int, str]
    by_stand_in: bool = False
    """Whether the stand-in made these moves in a bot's place."""
    missed_by: int | None = None
    """The rated seat in whose place the stand-in made these moves."""
    ending: results.Ending | None = None


@dataclass(frozen=True)
class Listing:
    """A summary of a table that can be read without replaying its moves."""

    setup: Setup
    standing: dict[str, Any]
    updated: float


class Store:
    """Reads and writes tables in the database. A database error becomes a `Refusal`."""

    def __init__(self, path: Path) -> None:
        self._db, self._lock = connect(path)
        self._path = path
        self._checkpointer = Checkpointer(connect_again(path))
        self._monitor = FileMonitor(self._db, self._checkpointer, path)
        self._warnings = ThrottledLog(log)
        self._warned = False
        self._trusted_until = 0.0

    def close(self) -> None:
        self._monitor.close()
        self._lock.close()

    def check_health(self) -> None:
        """Raise the refusal that a move would get now, if there is one."""
        with self.transaction():
            if shutil.disk_usage(self._path.resolve().parent).free < _LEAST_FREE:
                raise sqlite3.OperationalError("the disk is full")
        if time.monotonic() >= self._trusted_until:
            with self.transaction() as db:
                db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")  # This is a real write that changes nothing.
            self._written()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Commit what the block does, or else raise a `Refusal` and change nothing."""
        if not self._monitor.intact():
            message = Phrase("The server's database was moved or replaced, so nothing has changed: tell the host.")
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, NOT_SAVED, message)
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            self._trusted_until = 0.0
            self._warned |= self._warnings.warn(
                f"Cannot use the database {self._path}: {error}. Moves that cannot be saved are refused. "
                "See that the disk has room and can be written, and that no other program locks the file."
            )
            message = Phrase(
                "The server cannot use its database ({cause}), so nothing has changed: try again.", cause=error
            )
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, NOT_SAVED, message) from error

    def _written(self) -> None:
        self._trusted_until = time.monotonic() + _TRUSTED_FOR
        if self._warned:
            self._warned = False
            log.warning("The database can be written again.")

    def save(self, *changes: Change) -> None:
        """Save all the changes or none, and return once they are on disk."""
        with self.transaction() as db:
            for change in changes:
                _write(db, change)
        if changes:
            self._written()
            self._checkpointer.saved(len(changes))

    def save_setups(self, setups: Mapping[str, Setup], endings: Mapping[str, results.Ending] = {}) -> None:
        """Save new setups for these tables, all or none. Their listings keep their order."""
        with self.transaction() as db:
            for table, ending in endings.items():
                results.settle(db, table, ending)
            for table, setup in setups.items():
                _write_setup(db, table, setup)

    def save_each(self, changes: Sequence[Change]) -> list[Refusal | None]:
        """Save independent changes in one commit. Return the refusal of each, or None for each that was saved."""
        try:
            self.save(*changes)
        except Refusal as refusal:
            # The database is locked or full, or there is only one change, so saving them singly would not help.
            if isinstance(refusal.__cause__, sqlite3.OperationalError) or not changes[1:]:
                return [refusal] * len(changes)
            return [self.save_each([change])[0] for change in changes]  # A damaged table must not fail the others.
        return [None] * len(changes)

    def load(self, table: str) -> StoredTable | None:
        with self.transaction() as db:
            row = db.execute("SELECT setup FROM tables WHERE id = ?", (table,)).fetchone()
            shuffles = db.execute("SELECT round, secret, salts FROM shuffles WHERE table_id = ?", (table,)).fetchall()
            moves = db.execute("SELECT move FROM moves WHERE table_id = ? ORDER BY number", (table,)).fetchall()
            marked = db.execute("SELECT number FROM stand_in_moves WHERE table_id = ?", (table,)).fetchall()
        if row is None:
            return None
        setup = _setup(row[0])
        return StoredTable(
            setup,
            {
                number: Shuffle(secret, tuple((seat, bytes.fromhex(salt)) for seat, salt in json.loads(salts)))
                for number, secret, salts in shuffles
            },
            [move for (move,) in moves],
            frozenset(number for (number,) in marked),
            self.seed_of(setup),
        )

    def seed_of(self, setup: Setup) -> bytes | None:
        if not (setup.daily and setup.deals_of):
            return None
        with self.transaction() as db:
            return daily.seed(db, setup.deals_of, setup.game)

    def delete_stale(self, seconds: float, in_use: Sequence[str]) -> bool:
        """Delete a batch of tables that have not changed for `seconds`, and return whether there were any."""
        with self.transaction() as db:
            old = db.execute(
                "SELECT id FROM tables WHERE updated < ? AND id NOT IN (SELECT value FROM json_each(?)) LIMIT ?",
                (time.time() - seconds, json.dumps(in_use), _DELETED_AT_ONCE),
            ).fetchall()
            db.executemany("DELETE FROM seats WHERE table_id = ?", old)
            db.executemany("DELETE FROM stand_in_moves WHERE table_id = ?", old)
            db.executemany("DELETE FROM moves WHERE table_id = ?", old)
            db.executemany("DELETE FROM shuffles WHERE table_id = ?", old)
            db.executemany("DELETE FROM tables WHERE id = ?", old)
        return bool(old)

    def listings(self, tables: Sequence[str]) -> dict[str, Listing]:
        """Return the listings of these tables, the latest first. Unknown and damaged tables are left out."""
        with self.transaction() as db:
            rows = db.execute(
                "SELECT id, setup, standing, updated FROM tables"
                " WHERE id IN (SELECT value FROM json_each(?)) ORDER BY updated DESC",
                (json.dumps(tables),),
            ).fetchall()
        found = {}
        for table, setup, standing, updated in rows:
            with suppress(*CORRUPT_ROW_ERRORS):
                found[table] = Listing(_setup(setup), json.loads(standing), updated)
        return found


def _write(db: sqlite3.Connection, change: Change) -> None:
    table, setup, standing, shuffles, moves, by_stand_in, missed_by, ending = change
    if missed_by is not None:
        results.count_missed(db, table, missed_by, len(moves))
    if ending:
        results.settle(db, table, ending)
    if setup is not None:
        _write_setup(db, table, setup)
    db.execute(
        "UPDATE tables SET standing = ?, updated = ? WHERE id = ?",
        (orjson.dumps(standing).decode(), time.time(), table),
    )
    if standing.get("over"):
        daily.finish(db, table, standing["scores"])
    for number, shuffle in shuffles.items():
        salts = json.dumps([(seat, salt.hex()) for seat, salt in shuffle.salts])
        db.execute("INSERT OR REPLACE INTO shuffles VALUES (?, ?, ?, ?)", (table, number, shuffle.secret, salts))
    for number, move in moves.items():
        db.execute("INSERT INTO moves VALUES (?, ?, ?)", (table, number, move))
        if by_stand_in:
            db.execute("INSERT INTO stand_in_moves VALUES (?, ?)", (table, number))


def _write_setup(db: sqlite3.Connection, table: str, setup: Setup) -> None:
    upsert = "INSERT INTO tables VALUES (?, ?, '', 0) ON CONFLICT (id) DO UPDATE SET setup = excluded.setup"
    db.execute(upsert, (table, orjson.dumps(_stored(setup)).decode()))
    db.execute("DELETE FROM seats WHERE table_id = ?", (table,))
    tied = [(table, number, seat.key_hash) for number, seat in enumerate(setup.seats) if seat.key_hash]
    db.executemany("INSERT INTO seats VALUES (?, ?, ?)", tied)
    if setup.daily and setup.deals_of:
        daily.follow_seat(db, table, setup.deals_of, setup.game, setup.seats[daily.SEAT].key_hash)
    results.follow_seats(db, table, setup.seats, setup.at_stake)


def _stored(setup: Setup) -> dict[str, Any]:
    """Return a setup without its default values. Every move rewrites its row, which is far quicker within one page."""

    def changed(value: Setup | Seat) -> dict[str, Any]:
        return {each.name: found for each in fields(value) if (found := getattr(value, each.name)) != each.default}

    return changed(setup) | {"seats": [changed(seat) for seat in setup.seats]}


def _setup(text: str) -> Setup:
    stored = json.loads(text)
    return Setup(**stored | {"seats": tuple(Seat(**seat) for seat in stored["seats"])})
