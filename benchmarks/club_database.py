"""Fills a database with players and their finished games, for the benchmarks of a server that has been up for years."""

import json
import random
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from cardhall import games
from cardhall.server.storage.seats import Seat, hashed
from cardhall.server.storage.store import Setup, Store
from cardhall.server.tables.table import Table

GAME = "euchre"
OWN_GAMES = 20  # Player 0 has so many games, however large the database is.
REGULAR_SHARE = 20  # Player 1 has one in so many of the other games.
_MOVES_KEPT = 30


def key_of(player: int) -> str:
    return f"key-{player}"


def headers(player: int) -> dict[str, str]:
    return {"Authorization": f"Bearer {key_of(player)}"}


def fill(db: Path, count: int, players: int) -> None:
    """Store `count` games of one person against bots, among `players` players, in a new database.

    Each is a copy of one real game. To save time, only player 0's games have all their moves and can be opened.
    """
    model, rng, now = _finished_game(db), random.Random(1), time.time()
    others = [1 if each % REGULAR_SHARE == 0 else rng.randrange(2, players) for each in range(count - OWN_GAMES)]
    copies = [
        (f"{rng.getrandbits(48):012x}", player, hashed(key_of(player)), now - rng.uniform(0, 3e7), rng.random())
        for player in [0] * OWN_GAMES + others
    ]
    with closing(sqlite3.connect(db)) as filled, filled:
        filled.execute("PRAGMA synchronous = OFF")
        people = [(hashed(key_of(player)), f"Member {player}", now) for player in range(players)]
        filled.executemany("INSERT INTO players (key_hash, name, created) VALUES (?, ?, ?)", people)
        filled.execute("CREATE TEMP TABLE copies (id TEXT PRIMARY KEY, player, key_hash, ended, luck) WITHOUT ROWID")
        filled.executemany("INSERT INTO copies VALUES (?, ?, ?, ?, ?)", copies)
        names = json.dumps([metric.name for metric in games.find(GAME).rules.metrics])
        for statement in _COPYING:
            filled.execute(statement, {"model": model, "game": GAME, "kept": _MOVES_KEPT, "metrics": names})


_COPYING = (
    """INSERT INTO tables (id, setup, standing, updated)
    SELECT copies.id, json_set(setup, '$.seats[0].key_hash', key_hash, '$.seats[0].name', 'Member ' || player),
        standing, ended
    FROM copies, tables WHERE tables.id = :model""",
    "INSERT INTO seats (table_id, seat, key_hash) SELECT id, 0, key_hash FROM copies",
    "INSERT INTO shuffles SELECT id, round, secret, salts FROM copies, shuffles WHERE table_id = :model AND player = 0",
    "INSERT INTO moves SELECT id, number, move FROM copies CROSS JOIN moves WHERE table_id = :model AND number < :kept",
    "INSERT OR IGNORE INTO moves SELECT id, number, move FROM copies CROSS JOIN moves"
    " WHERE table_id = :model AND player = 0",
    """INSERT INTO results (key_hash, ended, table_id, game, seat, won, rating, change, accuracy, measured)
    SELECT key_hash, ended, id, :game, 0, luck > 0.5, round(1450 + 100 * luck), round(10 * luck - 5), luck, 1
    FROM copies""",
    "INSERT INTO ratings SELECT key_hash, :game, 1500, 80, count(*) FROM copies GROUP BY key_hash",
    "INSERT INTO figures SELECT key_hash, game, value, games, 4 * games FROM ratings, json_each(:metrics)",
)


def _finished_game(db: Path) -> str:
    options = games.find(GAME).rules.options_from({})
    seats = (Seat("human", "Model", hashed("model")), *[Seat("club")] * 3)
    setup = Setup(game=GAME, options=options, seats=seats, pace=0, stand_in="club", started=True)
    with closing(Store(db)) as store:
        table, changes, rng = Table.create(store, setup), [], random.Random(1)
        while not table.over:
            changes.append(table.begin(table.game.turn, table.number, [rng.choice(table.game.legal_moves())]))
            table.confirm(changes[-1])
        store.save(*changes)
    return table.id


def add_daily_entries(db: Path, game: str, day: str, share: int, days: int) -> None:
    """Rank one in so many players in a game's deals, on each of so many days up to `day`. Player 0 is always last."""
    statement = """
        INSERT INTO daily_entries (key_hash, day, game, table_id, score, lead, finished)
        SELECT key_hash, date(:day, -key || ' days'), :game, lower(hex(randomblob(8))), 0,
            iif(name = 'Member 0', -300, random() % 300), random()
        FROM players, json_each(:days) WHERE substr(name, 8) % :share = 0"""
    with closing(sqlite3.connect(db, timeout=30)) as filled, filled:
        filled.execute(statement, {"game": game, "day": day, "share": share, "days": json.dumps([0] * days)})
        filled.execute("UPDATE daily_entries SET state = 'ranked' WHERE state = 'playing' AND lead IS NOT NULL")
