"""Keeps today's deals from those who have not played them. Every way to a table passes this check."""

from http import HTTPStatus

from cardhall.server.refusals import Refusal
from cardhall.server.storage import daily
from cardhall.server.storage.seats import Caller, hashed
from cardhall.server.storage.store import Setup, Store
from cardhall.text.phrases import Phrase, reworded


def is_sealed(store: Store, table_id: str, setup: Setup, secret: str | None) -> bool:
    """Return whether a table shows deals that the holder of this key or token may not see yet."""
    if setup.deals_of is None:
        return False
    caller = Caller(hashed(secret)) if secret else Caller()
    if setup.seat_of(caller) is not None:
        return False
    with store.transaction() as db:
        entry = daily.entry(db, setup.deals_of, setup.game, caller.proof)
        # A table that was given up stands still, so it shows its player only what they have seen.
        return not (entry and (entry.finished or entry.table == table_id)) and not daily.is_over(db, setup.deals_of)


def check_seal(store: Store, table_id: str, setup: Setup, secret: str | None) -> None:
    if is_sealed(store, table_id, setup, secret):
        message = reworded(
            Phrase("This table has today's deals: finish them yourself and send your key, or come back tomorrow."),
            Phrase("This table has today's deals: play them yourself first, or come back tomorrow."),
        )
        raise Refusal(HTTPStatus.FORBIDDEN, "play-first", message)
