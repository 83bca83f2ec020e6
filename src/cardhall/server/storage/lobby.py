"""Saves which tables are in the lobby, so that a restart finds them without reading any other table."""

from collections.abc import Iterable

from cardhall.server.storage.store import Store


def lobby_ids(store: Store) -> list[str]:
    with store.transaction() as db:
        return [table for (table,) in db.execute("SELECT table_id FROM lobby")]


def save_lobby_ids(store: Store, tables: Iterable[str]) -> None:
    with store.transaction() as db:
        db.execute("DELETE FROM lobby")
        db.executemany("INSERT INTO lobby VALUES (?)", [(table,) for table in tables])
