"""Runs a table that is in memory."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from cardhall import games
from cardhall.game import between_rounds, closing
from cardhall.server.refusals import Refusal, conflict, too_many
from cardhall.server.storage.seats import Caller
from cardhall.server.tables import messages, seating
from cardhall.server.tables.attendance import Attendance
from cardhall.server.tables.bot_driver import BotDriver
from cardhall.server.tables.group_commit import GroupCommit
from cardhall.server.tables.outbox import Delivery, deliver
from cardhall.server.tables.presence import Presence, SeatRequest
from cardhall.server.tables.snapshots import SnapshotEncoder
from cardhall.server.tables.state_encoder import TableUpdate
from cardhall.server.tables.subscriber import Subscriber
from cardhall.server.tables.table import Table
from cardhall.server.workers.bot_pool import BotPool
from cardhall.text.phrases import Phrase

MOST_SUBSCRIBERS = 100
MOST_REQUESTS = 8


class Room:
    """A table with the people at it. It applies what they ask for, and broadcasts every change."""

    def __init__(
        self,
        table: Table,
        group_commit: GroupCommit,
        bot_pool: BotPool,
        away_after: float,
        on_start: Callable[[Table], None],
    ) -> None:
        self.table = table
        self.attendance = Attendance(table, away_after)
        self.subscribers = self.attendance.subscribers
        self.snapshots = SnapshotEncoder(table)
        self.rematch_started = False
        self._group_commit = group_commit
        self._guest_seats = bot_pool.guest_seats
        self._on_start = None if table.game else on_start
        self._requests: dict[str, SeatRequest] = {}  # They are kept by the hash of the asker's key.
        self._seated_for: object = None
        self._departure_untold = False
        # While a connected person plays every seat, a move within a round changes no presence and wakes no bot.
        self._steady: Presence | None = None
        self._driver = BotDriver(table, self.attendance, bot_pool)
        self._driver_task = asyncio.create_task(self._driver.run(self._commit, self.broadcast))

    def close(self) -> None:
        self._driver_task.cancel()
        del self._driver_task  # A cancelled task keeps its frames, which would keep this room in a cycle.

    def seen(self, caller: Caller) -> None:
        """Note that somebody has just made a request."""
        self.attendance.seen(self.table.setup.seat_of(caller))
        self._driver.wake()

    def check_capacity(self, caller: Caller) -> None:
        """Refuse a socket if its seat has too many.

        Each seat and the watchers are counted apart, so nobody can crowd out a player.
        """
        seat = self.table.setup.seat_of(caller)
        if sum(subscriber.held == seat for subscriber in self.subscribers) >= MOST_SUBSCRIBERS:
            raise too_many(
                "table-crowded",
                Phrase("{most} are watching this table already: try again later.", most=MOST_SUBSCRIBERS),
            )

    def subscribe(self, subscriber: Subscriber) -> None:
        self._steady = None
        self._place(subscriber)
        self.subscribers.add(subscriber)
        self.seen(subscriber.caller)
        if subscriber.caller.proof:
            self.broadcast()
        else:  # A program may count on a stranger's socket causing no message, so the others learn of it later.
            deliver(_states([subscriber], TableUpdate(self.table, self.presence())))

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._steady = None
        self.subscribers.discard(subscriber)
        self.attendance.seen(subscriber.held, polling=False)
        if subscriber.caller.proof and not self._departure_untold:
            # Sockets often close together, and those that are about to go need no state.
            self._departure_untold = True
            asyncio.get_running_loop().call_soon(self._announce_departures)

    def _announce_departures(self) -> None:
        self._departure_untold = False
        self.broadcast()

    def rename(self, player: Caller) -> None:
        own = [subscriber for subscriber in self.subscribers if subscriber.caller.proof == player.proof]
        for subscriber in own:
            subscriber.caller = player
        if any(subscriber.held is None for subscriber in own):
            self.broadcast()

    async def play(self, seat: int, number: int, moves: Sequence[str], by_stand_in: bool = False) -> None:
        """Make a person's moves. If their seat was handed over, that takes it back.

        A connected bot gives `by_stand_in` with a move that was chosen for it after a fault.
        """
        person = self.table.setup.seats[seat].token_hash
        await self._commit(seat, number, moves, False, by_stand_in)
        now = self.table.setup.seats[seat]
        if now.handed_over and now.token_hash == person:
            with suppress(Refusal):  # The move itself is saved, so it must not be reported as refused.
                self.take_back(seat)

    async def _commit(self, seat: int, number: int, moves: Sequence[str], timed_out: bool, by_stand_in: bool) -> None:
        marked = by_stand_in and self.table.setup.seats[seat].bot
        announce = partial(self._announce_move, seat, timed_out, marked)
        await self._group_commit.play(self.table, seat, number, moves, announce, by_stand_in)

    def _announce_move(self, seat: int, timed_out: bool, marked: bool) -> list[Delivery]:
        """Broadcast a saved move, or return the states to send if nothing else has changed.

        If the move ended a round, first show that round as it lay before scoring.
        """
        (self.attendance.timed_out.add if timed_out else self.attendance.timed_out.discard)(seat)
        if marked or seat in self.attendance.stood_in:
            (self.attendance.stood_in.add if marked else self.attendance.stood_in.discard)(seat)
            self._steady = None
        game = self.table.started_game()
        if self._steady and not between_rounds(game):
            return _states(self.subscribers, TableUpdate(self.table, self._steady))
        if self.subscribers and between_rounds(game):
            deliver(_states(self.subscribers, TableUpdate(self.table, self.presence(), closing(game))))
        self.broadcast()
        return []

    def undo(self, seat: int, number: int) -> None:
        self.table.undo(seat, number)
        self.attendance.stop_playing_out(seat)
        self.attendance.stood_in.clear()
        self.broadcast()

    def start(self) -> None:
        self.table.start()
        self.broadcast()

    def add_salt(self, seat: int, number: int, salt: bytes) -> None:
        waiting = self.table.game is None
        self.table.add_salt(seat, number, salt)
        # A page shows who is ready. A program with only a token may count on a salt causing no state.
        if waiting and (self.table.game or any(each.caller.is_player for each in self.subscribers)):
            self.broadcast()
        for subscriber in self.subscribers:
            if subscriber.seat == seat:
                subscriber.send({"type": "next_deal", "next_deal": messages.next_deal(self.table, seat)})

    def play_out(self, seat: int) -> None:
        """Let the stand-in play this seat for the rest of the round."""
        game = self.table.started_game()
        if self.table.setup.daily and not games.find(game.name).views.board(game.view(seat)).settled:
            self.table.check_not_daily()
        self.attendance.play_out(seat)
        self.broadcast()

    def seat(self, number: int, person: Caller) -> str:
        """Seat a person, and return their token."""
        token = seating.sit(self.table, number, person)
        self.attendance.seen(number)
        self.broadcast()
        return token

    def leave(self, seat: int) -> None:
        seating.leave(self.table, seat)
        self.attendance.timed_out.discard(seat)
        self.broadcast()

    def swap(self, one: int, other: int) -> None:
        seating.swap(self.table, one, other)
        self.broadcast()

    def remove(self, seat: int) -> None:
        """Free the seat of a person who has not come to a waiting table."""
        self.table.check_waiting()
        # A stranger whose page is still loading has no socket yet.
        here = self.attendance.present() if self.table.setup.listed else self.attendance.connected()
        if not seating.seat_at(self.table.setup, seat).taken or seat in here:
            raise conflict("not-absent", Phrase("Only the seat of a person who is not here can be freed."))
        self.leave(seat)

    def hand_over(self, by: int, seat: int) -> None:
        """Let the stand-in play a seat until its owner takes it back. Another person's seat must be idle."""
        self.table.check_not_daily()
        game = self.table.started_game()
        if seating.seat_at(self.table.setup, seat).vacant and self.table.setup.listed:
            idle = True
        elif self.table.setup.clock:
            idle = seat in self.attendance.timed_out
        else:
            idle = seat == game.turn and messages.waited(self.table) >= self.presence().idle_after
        if by != seat and not idle:
            raise conflict("not-idle", Phrase("They have not kept you waiting long: give them a little more time."))
        seating.hand_over(self.table, seat, True)
        self.broadcast()

    def take_back(self, seat: int) -> None:
        seating.hand_over(self.table, seat, False)
        self.attendance.timed_out.discard(seat)
        self.attendance.stop_playing_out(seat)
        self.broadcast()

    def ask(self, person: Caller, wanted: int | None) -> str:
        """Ask the seated people for a bot's seat, and return the id of the request."""
        self.table.check_not_daily()
        self._check_not_over()
        seating.check_unseated(self.table.setup, person)
        seat, earlier = seating.bot_seat(self.table.setup, wanted), self._requests.get(person.proof)
        if earlier is None and len(self._requests) >= MOST_REQUESTS:
            raise too_many("table-crowded", Phrase("Too many are asking for a seat already: try again later."))
        request = SeatRequest(earlier.id if earlier else secrets.token_urlsafe(6), person, seat)
        self._requests[person.proof] = request
        self.broadcast()
        return request.id

    def withdraw(self, person: Caller) -> None:
        if self._requests.pop(person.proof, None):
            self.broadcast()

    def answer(self, request_id: str, allow: bool) -> None:
        """Let in, or turn away, somebody who asked for a seat."""
        request = next((each for each in self._requests.values() if each.id == request_id), None)
        if request is None:
            raise conflict("no-such-request", Phrase("They are no longer asking for a seat."))
        if allow:
            self.seat(request.seat, request.person)
        else:
            self.withdraw(request.person)

    def _check_not_over(self) -> None:
        if self.table.over:
            raise conflict("game-over", Phrase("The game is over: ask for a seat at the rematch."))

    def broadcast(self) -> None:
        """Send the current state to every subscriber, and wake the bots if they may have something to do."""
        table = self.table
        if self._seated_for != (seated_for := (table.setup, table.round_number, table.over)):
            self._seated_for = seated_for
            self._seats_changed()
        presence, seats = self.presence(), table.setup.seats
        self._driver.announced(set(presence.away))
        deliver(_states(self.subscribers, TableUpdate(table, presence)))
        all_play = len(presence.connected) == len(seats) and not (presence.playing_out or presence.not_dealt_in)
        all_play = all_play and not table.setup.clock and not any(seat.handed_over for seat in seats)
        self._steady = presence if all_play else None
        if not all_play:
            self._driver.wake()

    def _seats_changed(self) -> None:
        """Bring the sockets and the requests into line with the seats, before anything more is sent."""
        setup = self.table.setup
        for subscriber in self.subscribers:
            self._place(subscriber)
        self._guest_seats.follow(self.table.id, {} if self.table.over else setup.players)
        free = [] if self.table.over else seating.bot_seats(setup)
        self._requests = {
            proof: request if request.seat in free else request._replace(seat=free[0])
            for proof, request in self._requests.items()
            if free and setup.seat_of(request.person) is None
        }
        if self._on_start and setup.started:
            self._on_start(self.table)
            self._on_start = None

    def _place(self, subscriber: Subscriber) -> None:
        subscriber.held = self.table.setup.seat_of(subscriber.caller)
        subscriber.seat = self.table.dealt_in(subscriber.held)

    def presence(self) -> Presence:
        table, attendance, seats = self.table, self.attendance, range(len(self.table.setup.seats))
        return Presence(
            away_after=attendance.away_after,
            connected=attendance.connected(),
            away=attendance.away(),
            playing_out=attendance.playing_out(),
            ready=frozenset() if table.game else {seat for seat, _ in table.shuffles[table.next_round].salts},
            not_dealt_in={seat for seat in seats if table.dealt_in(seat) is None},
            timed_out=frozenset(attendance.timed_out),
            stood_in=frozenset(attendance.stood_in),
            stand_in_moves=Counter(mark.seat for mark in table.stand_in_moves),
            watchers=attendance.watchers(),
            requests=tuple(self._requests.values()),
            rematch_started=self.rematch_started,
        )


def _states(subscribers: Iterable[Subscriber], update: TableUpdate) -> list[Delivery]:
    return [(each.outbox, each.encoder.state(update, each.seat)) for each in subscribers]
