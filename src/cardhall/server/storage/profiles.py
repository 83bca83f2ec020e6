"""Reads what a player's page shows: their results, ratings and figures. Every query keeps to one player's rows."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from cardhall.server.ratings.model import Rating
from cardhall.server.storage.seats import Caller
from cardhall.server.storage.store import Store

Figures = dict[str, tuple[int, int]]
"""For each of a game's metrics, the total of its values and their count."""

_RESULTS = """
    SELECT table_id, game, seat, ended, won, gave_up, rating, change, accuracy FROM results WHERE key_hash = :player
"""
_PAGE = f"""{_RESULTS}
    AND (:game IS NULL OR game = :game) AND (ended, table_id) < (:ended, :table)
    ORDER BY ended DESC, table_id DESC LIMIT :most
"""
_ADD_FIGURE = """
    INSERT INTO figures VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (key_hash, game, name) DO UPDATE SET total = total + excluded.total, count = count + excluded.count
"""


class Result(NamedTuple):
    """One player's result at one table."""

    id: str
    game: str
    seat: int
    ended: float
    won: int
    gave_up: int
    rating: int | None
    change: int | None
    accuracy: float | None


class Profiles:
    def __init__(self, store: Store) -> None:
        self._store = store

    def ratings(self, player: Caller) -> dict[str, Rating]:
        with self._store.transaction() as db:
            rows = db.execute("SELECT game, mean, deviation, games FROM ratings WHERE key_hash = ?", (player.proof,))
            return {game: Rating(*rest) for game, *rest in rows}

    def result(self, player: Caller, table: str) -> Result | None:
        with self._store.transaction() as db:
            row = db.execute(f"{_RESULTS} AND table_id = :table", {"player": player.proof, "table": table}).fetchone()
        return Result(*row) if row else None

    def page(self, player: Caller, most: int, game: str | None = None, before: Result | None = None) -> list[Result]:
        """Return so many results, the latest first, going on from an earlier page's last."""
        ended, table = (before.ended, before.id) if before else (float("inf"), "")
        wanted = {"player": player.proof, "game": game, "ended": ended, "table": table, "most": most}
        with self._store.transaction() as db:
            return list(map(Result._make, db.execute(_PAGE, wanted)))

    def histories(self, player: Caller) -> dict[str, list[Result]]:
        """Return all the results in each game, the earliest first."""
        found = defaultdict(list)
        with self._store.transaction() as db:
            for result in map(Result._make, db.execute(f"{_RESULTS} ORDER BY ended", {"player": player.proof})):
                found[result.game].append(result)
        return found

    def figures(self, player: Caller) -> dict[str, Figures]:
        found: dict[str, Figures] = defaultdict(dict)
        with self._store.transaction() as db:
            rows = db.execute("SELECT game, name, total, count FROM figures WHERE key_hash = ?", (player.proof,))
            for game, name, total, count in rows:
                found[game][name] = total, count
        return found

    def unmeasured(self, player: Caller) -> list[Result]:
        """Return the results that the figures lack, the latest first."""
        with self._store.transaction() as db:
            rows = db.execute(f"{_RESULTS} AND NOT measured ORDER BY ended DESC", {"player": player.proof})
            return list(map(Result._make, rows))

    def add_figures(self, player: Caller, measured: Mapping[Result, Figures]) -> None:
        """Add the figures of these games, except those that another request has added meanwhile."""
        with self._store.transaction() as db:
            for result, figures in measured.items():
                if _mark_measured(db, player, result):
                    rows = [(player.proof, result.game, name, *sums) for name, sums in figures.items()]
                    db.executemany(_ADD_FIGURE, rows)

    def keep_accuracy(self, table: str, seat: int, accuracy: float) -> None:
        """Store the coach's accuracy for the player, if any, who finished the game in this seat."""
        with self._store.transaction() as db:
            update = "UPDATE results SET accuracy = ? WHERE table_id = ? AND seat = ? AND NOT gave_up"
            db.execute(update, (accuracy, table, seat))


def _mark_measured(db: sqlite3.Connection, player: Caller, result: Result) -> bool:
    update = "UPDATE results SET measured = 1 WHERE table_id = ? AND key_hash = ? AND NOT measured"
    return bool(db.execute(update, (result.id, player.proof)).rowcount)
