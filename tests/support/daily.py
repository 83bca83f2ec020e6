"""Today's deals at a test's server."""

import sqlite3
import time
from contextlib import closing

from tests.support.serving import Visitor, eventually


def at_noon():
    """Return the flags of a server at which no test meets midnight."""
    return "--time-zone", f"Etc/GMT{time.gmtime().tm_hour - 12:+}"


def first(view):
    return view["legal"][0]


def enter(player, game):
    made = player.post(f"/api/daily/{game}").raise_for_status().json()
    return Visitor(player.server, made["id"], made["seat"], player.key)


def ask(player, path="", **query):
    return player.server.http.get(f"/api/daily{path}", params=query, headers=player.headers).json()


def beside_the_expert(player, game, **query):
    return eventually(lambda: (found := ask(player, f"/{game}/expert", **query))["ready"] and found, 180)


def play(table, choose, rounds=99):
    """Make the chosen moves until the game is over, or so many rounds are."""
    while not (now := table.wait_for_turn())["over"] and len(now["view"]["rounds"]) < rounds:
        table.do("/moves?rounds=0", move=choose(now["view"]), number=now["number"])
    return now


def change(server, statement, *values):
    with closing(sqlite3.connect(server.db, timeout=30)) as db, db:
        return db.execute(statement, values).fetchall()


def end_the_day(server):
    change(server, "UPDATE daily_days SET ends = 0")
