"""The names that the host has removed.

The host's command takes a name from its players at once. It leaves the tables to the server, which may hold them in
memory and would write them back.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from cardhall.server.storage.database import connect_beside_server
from cardhall.server.storage.store import Store
from cardhall.text.errors import BadOption

_TABLES_WITH = """
    SELECT tables.id FROM tables, json_each(setup, '$.seats') AS seat
    WHERE json_valid(setup) AND matches(json_extract(seat.value, '$.name'))
    UNION SELECT table_id FROM seats WHERE key_hash IN (SELECT value FROM json_each(?))
"""


class Removal(NamedTuple):
    """A name as it is compared, with the players who had it and the tables that showed it."""

    folded: str
    players: list[str]
    tables: list[str]


class RemovedNames:
    """The server's side."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def __contains__(self, folded: str) -> bool:
        with self._store.transaction() as db:
            return db.execute("SELECT 1 FROM removed_names WHERE folded = ?", (folded,)).fetchone() is not None

    def pending(self) -> list[Removal]:
        with self._store.transaction() as db:
            rows = db.execute("SELECT pending FROM removed_names WHERE pending IS NOT NULL")
            return [Removal(*json.loads(pending)) for (pending,) in rows]

    def done(self, removal: Removal) -> None:
        with self._store.transaction() as db:
            db.execute("UPDATE removed_names SET pending = NULL WHERE pending = ?", (json.dumps(removal),))


def remove(path: Path, name: str, fold: Callable[[str], str]) -> Removal:
    """Take a name from whoever has it, and keep anybody from taking it again. Names are compared by `fold`."""
    folded = fold(name)
    with _opened(path) as db:
        db.create_function("matches", 1, lambda other: bool(other) and fold(other) == folded, deterministic=True)
        # The search comes before the first write, so that the server never waits for it.
        players = [key_hash for (key_hash,) in db.execute("SELECT key_hash FROM players WHERE matches(name)")]
        tables = [table for (table,) in db.execute(_TABLES_WITH, (json.dumps(players),))]
        earlier = db.execute("SELECT pending FROM removed_names WHERE folded = ?", (folded,)).fetchone()
        if earlier and earlier[0]:  # The server has not run since the same command.
            before = Removal(*json.loads(earlier[0]))
            players, tables = sorted({*players, *before.players}), sorted({*tables, *before.tables})
        removal = Removal(folded, players, tables)
        db.executemany("UPDATE players SET name = '' WHERE key_hash = ?", [(each,) for each in players])
        db.execute("INSERT OR REPLACE INTO removed_names VALUES (?, ?)", (folded, json.dumps(removal)))
    return removal


def allow(path: Path, folded: str) -> bool:
    """Let a name be taken again, and return whether it had been removed."""
    with _opened(path) as db:
        return bool(db.execute("DELETE FROM removed_names WHERE folded = ?", (folded,)).rowcount)


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(connect_beside_server(path)) as db, db:
            yield db
    except (OSError, sqlite3.Error) as error:
        raise BadOption(
            "bad-database", f"Cannot change {path}: {error}. Give the server's database with --db."
        ) from error
