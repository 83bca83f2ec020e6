"""Tracks who is at a table, and decides when a bot moves in a person's place."""

from time import monotonic

from cardhall.server.tables.subscriber import Subscriber
from cardhall.server.tables.table import Table

_WATCHED_FOR = 10.0  # After a request, a table that everybody has left is played on for this many seconds.
# Somebody without a socket still counts as waiting at a listed table for this many seconds.
_PRESENT_AFTER_REQUEST = 120.0
_PRESENT_AFTER_SOCKET = 15.0


class Attendance:
    """The open sockets of a table, and when each person was last heard from.

    People are kept by the hash of their seat's token, which stays with them if they change seats.
    """

    def __init__(self, table: Table, away_after: float) -> None:
        self.away_after = away_after
        self.subscribers: set[Subscriber] = set()
        self.last_used = monotonic()
        self.timed_out: set[int] = set()
        """The seats whose latest move was made by the clock."""
        self.stood_in: set[int] = set()
        """The bots whose latest move was the stand-in's."""
        self._table = table
        self._opened = monotonic()
        self._last_seen: dict[str, float] = {}
        self._polling: set[str] = set()  # These people were heard from since their last socket closed.
        self._playing_out: dict[str, int] = {}  # This is the round that each person asked the stand-in to finish.

    def seen(self, seat: int | None, *, polling: bool = True) -> None:
        """Note that a seat, or a watcher if it is None, has just been heard from."""
        self.last_used = monotonic()
        if seat is not None:
            person = self._person(seat)
            self._last_seen[person] = self.last_used
            (self._polling.add if polling else self._polling.discard)(person)

    def expect_everybody(self) -> None:
        """Count every seated person as just heard from."""
        for number, seat in enumerate(self._table.setup.seats):
            if seat.taken:
                self.seen(number)

    def present(self) -> set[int]:
        """Return the seats of those who are connected, or who were heard from a short while ago."""
        now, present = monotonic(), self.connected()
        for number, seat in enumerate(self._table.setup.seats):
            by_request = seat.token_hash in self._polling
            grace = _PRESENT_AFTER_REQUEST if by_request else min(_PRESENT_AFTER_SOCKET, self.away_after)
            if seat.token_hash in self._last_seen and now < self._last_seen[seat.token_hash] + grace:
                present.add(number)
        return present

    def play_out(self, seat: int) -> None:
        self._playing_out[self._person(seat)] = self._table.round_number

    def stop_playing_out(self, seat: int) -> None:
        self._playing_out.pop(self._person(seat), None)

    def playing_out(self) -> set[int]:
        if not self._playing_out or self._table.over:
            return set()
        now, seats = self._table.round_number, self._table.setup.seats
        return {number for number, seat in enumerate(seats) if self._playing_out.get(seat.token_hash) == now}

    def connected(self) -> set[int]:
        return {subscriber.held for subscriber in self.subscribers if subscriber.held is not None}

    def watchers(self) -> tuple[str, ...]:
        """Return the names of those who watch. A player counts once, however many sockets they have."""
        watching = {each.caller.proof or each: each.caller.name for each in self.subscribers if each.held is None}
        return tuple(sorted(watching.values()))

    def seconds_until_away(self) -> dict[int, float]:
        """Return the seconds left before each person who is not connected counts as away."""
        now, connected = monotonic(), self.connected()
        return {
            number: self._last_seen.get(seat.token_hash, self._opened) + self.away_after - now
            for number, seat in enumerate(self._table.setup.seats)
            if number not in connected and seat.taken
        }

    def away(self) -> set[int]:
        return {seat for seat, seconds in self.seconds_until_away().items() if seconds <= 0}

    def seconds_on_clock(self) -> float | None:
        """Return the seconds left for the move, or None if no clock is running."""
        table = self._table
        if table.setup.clock is None or table.game is None or table.over or self._deserted():
            return None
        if table.setup.listed and table.game.turn in table.setup.vacant:  # The seat waits for somebody from the lobby.
            return None
        return table.turn_began + table.setup.clock - monotonic()

    def out_of_time(self) -> bool:
        seconds = self.seconds_on_clock()
        return seconds is not None and seconds <= 0

    def bot_to_move(self) -> str | None:
        """Return the name of the bot that should move now, or None."""
        table, setup = self._table, self._table.setup
        turn = table.game.turn if table.game else None
        if turn is None or (setup.daily and self._deserted()):  # Whoever gave up must not be shown the later deals.
            return None
        seat = setup.seats[turn]
        if not seat.taken and not seat.vacant:
            watched = self.subscribers or monotonic() - self.last_used < _WATCHED_FOR
            return seat.player if watched or not self._deserted() else None
        if self.out_of_time() or table.dealt_in(turn) is None or turn in self.playing_out():
            return setup.stand_in
        # Nobody plays for an absent person unless somebody else is waiting.
        absent = seat.handed_over or turn in self.away()
        # A bot is patient, so a person who plays only against bots finds the game as they left it.
        return setup.stand_in if absent and self._somebody_waits(seat.bot or seat.handed_over) else None

    def _somebody_waits(self, bots_count: bool) -> bool:
        connected, away = self.connected(), self.away()
        return any(
            not seat.handed_over and (number in connected or (seat.token_hash in self._polling and number not in away))
            for number, seat in enumerate(self._table.setup.seats)
            if bots_count or not seat.bot
        )

    def _deserted(self) -> bool:
        return not any(seat.taken for seat in self._table.setup.seats)

    def _person(self, seat: int) -> str:
        return self._table.setup.seats[seat].token_hash
