"""Stores today's deals: the server's secret, the days that have begun, each player's entry and the expert's moves.

Each function works within its caller's transaction, so an entry is saved in the same commit as its table's change.
"""

import hmac
import json
import secrets
import time
from collections.abc import Sequence
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Literal, NamedTuple

from cardhall import games
from cardhall.engine.options import Options
from cardhall.records.dealing import SECRET_SIZE

SEAT = 0  # Everybody has this seat.

State = Literal["playing", "ranked", "late", "left"]
"""An entry is `ranked` if it was finished within its day, and `late` if afterwards."""


class Entry(NamedTuple):
    """One player's table for one game on one day. It has a score and a lead once it is finished."""

    table: str
    state: State
    score: int | None
    lead: float | None

    @property
    def finished(self) -> bool:
        return self.lead is not None


class Ranked(NamedTuple):
    key_hash: str
    name: str
    score: int
    lead: float


class Deals(NamedTuple):
    """One game's deals on one day."""

    options: Options
    seed: bytes
    expert_moves: list[str] | None
    """Every move of the game in which the expert had the player's seat, once that has been played."""


def begin(db: Connection, day: str, ends: float, game: str, options: Options) -> Deals:
    """Fix a day's end and a game's options for it, unless they are fixed already."""
    db.execute("INSERT OR IGNORE INTO daily_secret VALUES (1, ?)", (secrets.token_bytes(SECRET_SIZE),))
    db.execute("INSERT OR IGNORE INTO daily_days VALUES (?, ?)", (day, ends))
    db.execute("INSERT OR IGNORE INTO daily_deals VALUES (?, ?, ?, NULL)", (day, game, json.dumps(options)))
    found = deals(db, day, game)
    assert found
    return found


def deals(db: Connection, day: str, game: str) -> Deals | None:
    """Return a day's deals, or None if nobody has begun them."""
    row = db.execute("SELECT options, expert_moves FROM daily_deals WHERE day = ? AND game = ?", (day, game)).fetchone()
    return Deals(json.loads(row[0]), seed(db, day, game), row[1] and json.loads(row[1])) if row else None


def seed(db: Connection, day: str, game: str) -> bytes:
    """Return the bytes from which a game's rounds are shuffled on a day. They never leave the server."""
    (secret,) = db.execute("SELECT secret FROM daily_secret").fetchone()
    return hmac.digest(secret, f"{day} {game}".encode(), "sha256")


def is_over(db: Connection, day: str) -> bool:
    return db.execute("SELECT 1 FROM daily_days WHERE day = ? AND ends <= ?", (day, time.time())).fetchone() is not None


def save_expert(db: Connection, day: str, game: str, moves: Sequence[str]) -> None:
    db.execute("UPDATE daily_deals SET expert_moves = ? WHERE day = ? AND game = ?", (json.dumps(moves), day, game))


def follow_seat(db: Connection, table: str, day: str, game: str, key_hash: str) -> None:
    """Make the entry of the player who has a table's seat, or mark it as given up if nobody has."""
    if not key_hash:
        db.execute("UPDATE daily_entries SET state = 'left' WHERE table_id = ? AND state = 'playing'", (table,))
        return
    db.execute(
        "INSERT OR IGNORE INTO daily_entries (key_hash, day, game, table_id)"
        " SELECT key_hash, ?, ?, ? FROM players WHERE key_hash = ?",
        (day, game, table, key_hash),
    )


def finish(db: Connection, table: str, scores: Sequence[int]) -> None:
    """Give a finished table's entry its result, if the table has one."""
    row = db.execute(
        "SELECT day, game, options FROM daily_entries JOIN daily_deals USING (day, game)"
        " WHERE table_id = ? AND state = 'playing'",
        (table,),
    ).fetchone()
    if row:
        day, game, options = row
        lead = lead_of(game, json.loads(options), scores)
        db.execute(
            "UPDATE daily_entries SET state = ?, score = ?, lead = ?, finished = ? WHERE table_id = ?",
            ("late" if is_over(db, day) else "ranked", scores[SEAT], lead, time.time(), table),
        )


def lead_of(game: str, options: Options, points: Sequence[int]) -> float:
    """Return by how many points the player's side did better than the mean of the others, whichever total wins."""
    rules = games.find(game).rules
    sides: int = rules.new_round(options).sides
    return round(rules.sign * (sides * points[SEAT] - sum(points[:sides])) / (sides - 1), 1)


def entry(db: Connection, day: str, game: str, key_hash: str) -> Entry | None:
    return entries(db, day, key_hash).get(game)


def entries(db: Connection, day: str, key_hash: str) -> dict[str, Entry]:
    """Return a player's entry for each game that they began on a day."""
    rows = db.execute(
        "SELECT game, table_id, state, score, lead FROM daily_entries WHERE key_hash = ? AND day = ?", (key_hash, day)
    )
    return {game: Entry(*rest) for game, *rest in rows}


def leaders(db: Connection, day: str, game: str, most: int) -> list[Ranked]:
    """Return the best entries. Of those that tie, the first to finish comes first."""
    rows = db.execute(
        "SELECT key_hash, name, score, lead FROM daily_entries JOIN players USING (key_hash)"
        " WHERE day = ? AND game = ? AND state = 'ranked' ORDER BY lead DESC, finished LIMIT ?",
        (day, game, most),
    )
    return [Ranked(*row) for row in rows]


def count_above(db: Connection, day: str, game: str, lead: float = float("-inf")) -> int:
    """Count the ranked entries with a greater lead than this, or else all of them."""
    query = "SELECT total(players) FROM daily_leads WHERE day = ? AND game = ? AND lead > ?"
    return int(db.execute(query, (day, game, lead)).fetchone()[0])


def streak(db: Connection, key_hash: str, today: date) -> int:
    """Count the days in a row on which a player was ranked in some game, up to today or else up to yesterday."""
    query = "SELECT DISTINCT day FROM daily_entries WHERE key_hash = ? AND state = 'ranked' ORDER BY day DESC"
    count, later = 0, today
    for (text,) in db.execute(query, (key_hash,)):
        day = date.fromisoformat(text)
        if later - day > timedelta(days=1):
            break
        count, later = count + 1, day
    return count
