"""Says which day it is, and when that day ends."""

import time
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple

from cardhall.server.storage.store import Store

ONE_DAY = timedelta(days=1)
_ZONES_APART = 2 * ONE_DAY  # At any moment, the dates in two time zones differ by at most this much.


class Day(NamedTuple):
    date: date
    ends: float


class Calendar:
    """The days of the host's time zone, or of this computer's if that is None.

    A day's end is stored with its first table. So a change of zone neither cuts a day short nor brings one back.
    """

    def __init__(self, store: Store, zone: tzinfo | None) -> None:
        self._store = store
        self._zone = zone

    def today(self) -> Day:
        now = time.time()
        today = datetime.fromtimestamp(now, self._zone).date()
        near = str(today - _ZONES_APART), str(today + _ZONES_APART)
        with self._store.transaction() as db:
            begun = db.execute("SELECT day, ends FROM daily_days WHERE day BETWEEN ? AND ? ORDER BY day", near)
            days = [Day(date.fromisoformat(day), ends) for day, ends in begun]
        if running := next((day for day in days if now < day.ends), None):
            return running
        if days:
            today = max(today, days[-1].date + ONE_DAY)
        return Day(today, datetime.combine(today + ONE_DAY, datetime.min.time(), self._zone).timestamp())
