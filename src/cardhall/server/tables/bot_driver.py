"""Makes the moves of a table's bots and of its stand-in, and watches its clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from cardhall.engine.view import Move, View
from cardhall.server.daily.opponents import from_scratch
from cardhall.server.refusals import Refusal
from cardhall.server.storage.store import NOT_SAVED
from cardhall.server.tables.attendance import Attendance
from cardhall.server.tables.table import Table
from cardhall.server.throttled_log import ThrottledLog
from cardhall.server.workers.bot_pool import BotPool, is_built_in

BOT_PAUSE = 0.8  # A bot waits this many seconds before its move, at a pace of 1.
_RETRY_PAUSE = 1.0
_TICK = 0.002  # The event loop's timers are no finer than this.

Play = Callable[[int, int, Sequence[str], bool, bool], Awaitable[None]]
"""Takes a seat, the move's number, the moves, whether the clock ran out, and whether the stand-in chose them."""

_failures = ThrottledLog(logging.getLogger(__name__))


class BotDriver:
    """Decides nothing itself: `Attendance` says when a bot is to move."""

    def __init__(self, table: Table, attendance: Attendance, bot_pool: BotPool) -> None:
        self._table = table
        self._attendance = attendance
        self._bot_pool = bot_pool
        self._announced_away: set[int] = set()
        self._changed = asyncio.Event()

    def wake(self) -> None:
        self._changed.set()

    def announced(self, away: set[int]) -> None:
        """Note which absences the table has been told of."""
        self._announced_away = away

    async def run(self, play: Play, broadcast: Callable[[], None]) -> None:
        """Move for the bots and announce absences, until this is cancelled."""
        while True:
            self._changed.clear()
            try:
                if self._attendance.away() != self._announced_away:
                    broadcast()
                name = self._attendance.bot_to_move()
                await (self._move(name, play) if name else self._wait())
            except Exception as error:  # noqa: BLE001  The database or the pool may recover, so the table keeps trying.
                if not (isinstance(error, Refusal) and error.code == NOT_SAVED):  # The store logs its own failures.
                    _failures.warn("A bot's move failed; it will try again.", traceback=True)
                await asyncio.sleep(_RETRY_PAUSE)

    async def _wait(self) -> None:
        """Wait until the table changes, the clock runs out or the next person becomes away."""
        # A seat whose time has just run out still needs a wake-up, so that it is announced as away.
        waits = [
            left for seat, left in self._attendance.seconds_until_away().items() if seat not in self._announced_away
        ]
        if (on_clock := self._attendance.seconds_on_clock()) is not None:
            waits.append(on_clock)
        with suppress(TimeoutError):
            async with asyncio.timeout(max(min(waits), _TICK) if waits else None):
                await self._changed.wait()

    async def _move(self, name: str, play: Play) -> None:
        table = self._table
        game, number = table.started_game(), table.number
        seat = game.turn
        assert seat is not None
        timed_out = self._attendance.out_of_time()
        pause = asyncio.sleep(0 if timed_out else BOT_PAUSE * table.setup.pace)
        (move, own), _ = await asyncio.gather(self._choose(name, game.view(seat)), pause)
        if table.number == number and self._attendance.bot_to_move():  # A person may have taken the seat meanwhile.
            try:
                await play(seat, number, [move], timed_out and table.setup.seats[seat].taken, not own)
            except Refusal:
                if table.number == number:  # Otherwise somebody's move or undo came first.
                    raise

    async def _choose(self, name: str, view: View) -> tuple[Move, bool]:
        """Return a move, and whether it is that of the seat's own bot."""
        assert view.seat is not None
        pool, setup = self._bot_pool, self._table.setup
        if setup.daily:
            return await pool.choose(name, from_scratch(view)), True
        if is_built_in(name):
            return await pool.choose(name, view), name == setup.seats[view.seat].player
        guest = pool.guest_seats.hold(self._table.id, setup.players).get(view.seat)
        if guest and (move := await guest.choose(view)):
            return move, True
        return await pool.choose(setup.stand_in, view), False
