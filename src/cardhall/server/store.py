"""Tables on disk. A table is its set-up, its shuffles and its numbered moves; all else is replayed from them."""

import json
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any

from cardhall.core.errors import BadOption
from cardhall.core.options import Options
from cardhall.core.words import Phrase
from cardhall.server.fairness import Shuffle
from cardhall.server.refusals import Refusal
from cardhall.server.seats import HUMAN, Seat

APPLICATION_ID = 0x43484C4C  # "CHLL"
DAMAGE = (LookupError, TypeError, ValueError)  # what reading a spoilt row raises
_LOCK_WAIT = 1.0  # seconds; every table waits with the one that meets a lock

# The schema's version is the number of these that have run. Add to the end; never edit one that is released.
MIGRATIONS = (
    f"""
    PRAGMA application_id = {APPLICATION_ID};
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        setup TEXT NOT NULL,     -- JSON: see Setup
        standing TEXT NOT NULL,  -- JSON: the scores and the turn, kept so that listing games replays none
        updated REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE shuffles (
        table_id TEXT NOT NULL REFERENCES tables,
        round INTEGER NOT NULL,
        secret BLOB NOT NULL,
        salts TEXT NOT NULL,     -- JSON: [[seat, hex], ...]
        PRIMARY KEY (table_id, round)
    ) WITHOUT ROWID;
    CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
)


@dataclass(frozen=True, kw_only=True)
class Setup:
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
    """The `deal` and `start` of the first round, where it is one from another game, tried again."""

    @property
    def coached(self) -> bool:
        return self.coaching or sum(seat.player == HUMAN for seat in self.seats) == 1

    @property
    def first_round(self) -> int:
        return int(self.opening["start"]["round"]) if self.opening else 1


@dataclass(frozen=True)
class Saved:
    setup: Setup
    shuffles: dict[int, Shuffle]
    moves: list[str]


@dataclass(frozen=True)
class Listing:
    setup: Setup
    standing: dict[str, Any]
    updated: float


class Store:
    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the secrets of rounds in progress
            self._db = sqlite3.connect(path, timeout=_LOCK_WAIT, check_same_thread=False)
            self._migrate(path)
        except (OSError, sqlite3.Error) as error:
            message = Phrase(
                "Cannot open the database {path}: {cause}. Give another with --db.", path=path, cause=error
            )
            raise BadOption("bad-database", message) from error

    def _migrate(self, path: Path) -> None:
        version, owner, used = (
            self._db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("user_version", "application_id", "schema_version")
        )
        if used and owner != APPLICATION_ID:
            raise BadOption(
                "bad-database", Phrase("{path} is another program's database: give another with --db.", path=path)
            )
        if version > len(MIGRATIONS):
            raise BadOption("newer-database", Phrase("{path} is from a newer cardhall: upgrade to open it.", path=path))
        if self._db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("database disk image is malformed")
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        for done, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script} PRAGMA user_version = {done}; COMMIT;")

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            message = Phrase(
                "The server cannot use its database ({cause}), so nothing has changed: try again.", cause=error
            )
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "not-saved", message) from error

    def save(
        self,
        table: str,
        setup: Setup,
        standing: Mapping[str, Any],
        shuffles: Mapping[int, Shuffle],
        moves: Mapping[int, str],
    ) -> None:
        """Write a table with these new or changed shuffles and these new moves, all or nothing, through to the disk."""
        with self._transaction() as db:
            db.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET setup = excluded.setup, standing = excluded.standing, updated = excluded.updated",
                (table, json.dumps(asdict(setup)), json.dumps(standing), time.time()),
            )
            for number, shuffle in shuffles.items():
                salts = json.dumps([(seat, salt.hex()) for seat, salt in shuffle.salts])
                db.execute(
                    "INSERT OR REPLACE INTO shuffles VALUES (?, ?, ?, ?)", (table, number, shuffle.secret, salts)
                )
            db.executemany("INSERT INTO moves VALUES (?, ?, ?)", [(table, *move) for move in moves.items()])

    def load(self, table: str) -> Saved | None:
        with self._transaction() as db:
            row = db.execute("SELECT setup FROM tables WHERE id = ?", (table,)).fetchone()
            shuffles = db.execute("SELECT round, secret, salts FROM shuffles WHERE table_id = ?", (table,)).fetchall()
            moves = db.execute("SELECT move FROM moves WHERE table_id = ? ORDER BY number", (table,)).fetchall()
        if row is None:
            return None
        return Saved(
            _setup(row[0]),
            {
                number: Shuffle(secret, tuple((seat, bytes.fromhex(salt)) for seat, salt in json.loads(salts)))
                for number, secret, salts in shuffles
            },
            [move for (move,) in moves],
        )

    def listings(self, tables: Sequence[str]) -> dict[str, Listing]:
        with self._transaction() as db:
            rows = db.execute(
                "SELECT id, setup, standing, updated FROM tables"
                " WHERE id IN (SELECT value FROM json_each(?)) ORDER BY updated DESC",
                (json.dumps(tables),),
            ).fetchall()
        found = {}
        for table, setup, standing, updated in rows:
            with suppress(*DAMAGE):
                found[table] = Listing(_setup(setup), json.loads(standing), updated)
        return found


def _setup(text: str) -> Setup:
    fields = json.loads(text)
    return Setup(**fields | {"seats": tuple(Seat(**seat) for seat in fields["seats"])})
