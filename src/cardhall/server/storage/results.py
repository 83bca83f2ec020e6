"""Writes players' results and ratings, inside the transaction of the move or the change of seats that caused them.

A player has at most one result for a table, so no game counts twice. A row of `stakes` marks a seat whose rating is
still to be settled.
"""

import json
import sqlite3
import time
from collections.abc import Sequence
from typing import NamedTuple

from cardhall.bots import HUMAN
from cardhall.server.ratings.model import Rating, after_game, anchors, of_bot
from cardhall.server.storage.seats import Seat

_ADD_RESULT = """
    INSERT OR IGNORE INTO results (key_hash, ended, table_id, game, seat, won, gave_up, rating, change, measured)
    SELECT key_hash, :ended, :table, :game, :seat, :won, :gave_up, :rating, :change, :gave_up
    FROM players WHERE key_hash = :player
"""
_ADD_CLAIMED = """
    INSERT OR IGNORE INTO results (key_hash, ended, table_id, game, seat, won)
    SELECT key_hash, updated, table_id, json_extract(setup, '$.game'), seat,
        EXISTS (SELECT 1 FROM json_each(standing, '$.winners') WHERE value = seat)
    FROM seats JOIN players USING (key_hash) JOIN tables ON tables.id = table_id
    WHERE table_id = ? AND json_valid(standing) AND json_extract(standing, '$.over')
        AND json_extract(setup, '$.tutorial') IS NULL
"""
_ADD_STAKE = """
    INSERT OR IGNORE INTO stakes (table_id, seat) SELECT :table, :seat
    WHERE NOT EXISTS (SELECT 1 FROM results WHERE table_id = :table AND key_hash = :player)
"""


class Ending(NamedTuple):
    """How a game ended, for everybody or for those who gave it up."""

    game: str
    seats: Sequence[Seat]
    places: Sequence[int]
    """Each side's place, from 1."""
    moves: Sequence[int] = ()
    """How many moves each seat had, if the game was played to its end."""
    gave_up: Sequence[int] = ()
    """The seats that gave up. If there are any, the game goes on for the others."""


def follow_seats(db: sqlite3.Connection, table: str, seats: Sequence[Seat], at_stake: Sequence[int]) -> None:
    """Bring the stakes into line with a table's new seats, and count a finished game whose seat was just claimed."""
    gone = "DELETE FROM stakes WHERE table_id = ? AND seat NOT IN (SELECT value FROM json_each(?))"
    db.execute(gone, (table, json.dumps(at_stake)))
    db.executemany(_ADD_STAKE, [{"table": table, "seat": seat, "player": seats[seat].key_hash} for seat in at_stake])
    db.execute(_ADD_CLAIMED, (table,))


def count_missed(db: sqlite3.Connection, table: str, seat: int, moves: int) -> None:
    db.execute("UPDATE stakes SET missed = missed + ? WHERE table_id = ? AND seat = ?", (moves, table, seat))


def settle(db: sqlite3.Connection, table: str, ending: Ending) -> None:
    """Write the result of each player for whom the game has ended, and their new rating if it was at stake."""
    game, seats, places, moves, gave_up = ending
    missed: dict[int, int] = dict(db.execute("SELECT seat, missed FROM stakes WHERE table_id = ?", (table,)))
    before = [_rating_of(db, game, seat) for seat in seats] if missed else []
    after = after_game(game, before, places) if missed else []
    for seat in [each for each in gave_up if each in missed] if gave_up else range(len(seats)):
        player, new = seats[seat].key_hash, None
        if seat in missed:
            new = after[seat]
            if gave_up or 2 * missed[seat] > moves[seat]:  # Nobody gains by leaving, or by a bot's play.
                new = new._replace(mean=min(new.mean, before[seat].mean))
        result = {
            "player": player,
            "ended": time.time(),
            "table": table,
            "game": game,
            "seat": seat,
            "won": not gave_up and places[seat % len(places)] == 1,
            "gave_up": bool(gave_up),
            "rating": new and round(new.mean),
            "change": new and round(new.mean) - round(before[seat].mean),
        }
        if db.execute(_ADD_RESULT, result).rowcount and new:
            db.execute("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)", (player, game, *new))
        db.execute("DELETE FROM stakes WHERE table_id = ? AND seat = ?", (table, seat))


def _rating_of(db: sqlite3.Connection, game: str, seat: Seat) -> Rating:
    """Return the rating of whoever has a seat. A person without one counts as a new player."""
    if seat.player != HUMAN and seat.player in anchors(game).bots:
        return of_bot(game, seat.player)
    query = "SELECT mean, deviation, games FROM ratings WHERE key_hash = ? AND game = ?"
    return Rating(*db.execute(query, (seat.key_hash, game)).fetchone() or ())
