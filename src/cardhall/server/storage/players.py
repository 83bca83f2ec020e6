"""Saves players, and finds their tables. A player is a name and the hash of a secret key."""

import time
from typing import NamedTuple

from cardhall.server.storage.seats import Caller, hashed, new_secret
from cardhall.server.storage.store import Store

_STATS = "SELECT game, count(*), sum(won) FROM results WHERE key_hash = ? GROUP BY game"
_UNFINISHED = """
    SELECT table_id, seat FROM seats JOIN tables ON tables.id = table_id
    WHERE key_hash = :player AND table_id NOT IN (SELECT table_id FROM results WHERE key_hash = :player AND NOT gave_up)
    ORDER BY updated DESC LIMIT :most
"""
_FINISHED = """
    SELECT table_id, seat FROM results CROSS JOIN seats USING (table_id, seat, key_hash)
    WHERE key_hash = ? AND NOT gave_up ORDER BY ended DESC LIMIT ?
"""
_TABLES = """
    SELECT table_id FROM seats WHERE key_hash = :player UNION SELECT table_id FROM results WHERE key_hash = :player
"""


class Results(NamedTuple):
    """How many games of one kind a player has finished or given up, and how many of them they won."""

    played: int
    won: int


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store

    def create(self, name: str) -> str:
        """Save a new player, and return their key."""
        key = new_secret()
        with self._store.transaction() as db:
            db.execute("INSERT INTO players VALUES (?, ?, ?)", (hashed(key), name, time.time()))
        return key

    def find(self, key: str) -> Caller | None:
        proof = hashed(key)
        with self._store.transaction() as db:
            row = db.execute("SELECT name FROM players WHERE key_hash = ?", (proof,)).fetchone()
        return Caller(proof, row[0], is_player=True) if row else None

    def rename(self, player: Caller, name: str) -> None:
        with self._store.transaction() as db:
            db.execute("UPDATE players SET name = ? WHERE key_hash = ?", (name, player.proof))

    def delete(self, player: Caller) -> None:
        """Delete a player. Their results, ratings and all else that refers to them go too."""
        with self._store.transaction() as db:
            db.execute("DELETE FROM seats WHERE key_hash = ?", (player.proof,))
            db.execute("DELETE FROM players WHERE key_hash = ?", (player.proof,))

    def seats(self, player: Caller, most: int) -> dict[str, int]:
        """Return the player's seat at each of their tables: the unfinished ones first, and then the latest."""
        with self._store.transaction() as db:
            found = dict(db.execute(_UNFINISHED, {"player": player.proof, "most": most}))
            return found | dict(db.execute(_FINISHED, (player.proof, most - len(found))))

    def tables(self, player: Caller) -> list[str]:
        """Return every table at which the player has a seat or a result."""
        with self._store.transaction() as db:
            return [table for (table,) in db.execute(_TABLES, {"player": player.proof})]

    def results(self, player: Caller) -> dict[str, Results]:
        with self._store.transaction() as db:
            return {game: Results(played, won) for game, played, won in db.execute(_STATS, (player.proof,))}

    def abandoned_tables(self, seconds: float) -> list[str]:
        """Return rated games in progress that have not changed for so many seconds."""
        query = "SELECT DISTINCT id FROM stakes CROSS JOIN tables ON id = table_id WHERE updated < ?"
        with self._store.transaction() as db:
            return [table for (table,) in db.execute(query, (time.time() - seconds,))]
