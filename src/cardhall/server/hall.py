"""Every table of one server. A table is read from disk when it is first asked for, and leaves memory when idle."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus
from time import monotonic

from cardhall import bots, games
from cardhall.bots.budget import EXPERT, read_budget
from cardhall.core.errors import BadOption, Error
from cardhall.core.options import Options, resolve
from cardhall.core.reading import find_name, quoted, suggestion
from cardhall.core.spec import AnySpec
from cardhall.core.words import Phrase
from cardhall.server.clerk import Clerk
from cardhall.server.guests import Guests
from cardhall.server.refusals import Refusal
from cardhall.server.room import Room
from cardhall.server.seats import HUMAN, Seat, seated
from cardhall.server.store import DAMAGE, Setup, Store
from cardhall.server.table import Table
from cardhall.server.thinkers import Thinkers

_IDLE = 600.0  # seconds
_DAY = 86_400
_BETWEEN_DELETIONS = 0.1
_MOST_MS = 1000
_MOST_WORLDS = 5000


class Hall:
    def __init__(self, store: Store, away_after: float, guests: Guests, keep_days: float | None) -> None:
        self._keep_days = keep_days
        self.store = store
        self._clerk = Clerk(store)
        self.guests = guests
        self._away_after = away_after
        self.thinkers = Thinkers(guests)
        self._rooms: dict[str, Room] = {}
        self._sweeper = asyncio.create_task(self._sweep())

    def close(self) -> None:
        self._sweeper.cancel()
        for room in self._rooms.values():
            room.close()
        self.thinkers.close()
        self.store.close()

    def room(self, table_id: str) -> Room:
        if table_id not in self._rooms:
            self._open(self._load(table_id))
        return self._rooms[table_id]

    def _load(self, table_id: str) -> Table:
        try:
            if saved := self.store.load(table_id):
                return Table(self.store, table_id, saved)
        except Refusal:
            raise
        except (Error, *DAMAGE) as error:  # the rules' own message could name a hidden card
            message = Phrase("This table is damaged in the server's database: start a new one.")
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "damaged-table", message) from error
        raise Refusal(HTTPStatus.NOT_FOUND, "no-such-table", Phrase("There is no such table: check the link."))

    def create(self, setup: Setup, moves: Sequence[str] = ()) -> Room:
        return self._open(Table.create(self.store, setup, moves))

    def _open(self, table: Table) -> Room:
        self._rooms[table.id] = Room(table, self._clerk, self.thinkers, self._away_after)
        return self._rooms[table.id]

    async def _sweep(self) -> None:
        while True:
            with suppress(Refusal):  # the next sweep will try again
                while self._keep_days and self.store.forget(self._keep_days * _DAY, list(self._rooms)):
                    await asyncio.sleep(_BETWEEN_DELETIONS)
            await asyncio.sleep(_IDLE / 10)
            for table_id, room in list(self._rooms.items()):
                if not room.listeners and monotonic() - room.last_used > _IDLE + self._away_after:
                    self._rooms.pop(table_id).close()


def checked_options(spec: AnySpec, preset: str | None, given: Mapping[str, object]) -> Options:
    """Only the game's own options pass, so a request cannot reach `seed` or `deals`."""
    rest = dict(given)
    return resolve(spec.options, spec.presets, rest.pop("preset", preset), rest)


def checked_bot(name: str, game: str, options: Options) -> str:
    """Only a built-in bot passes, within a budget: never a file or a command."""
    if (budget := read_budget(name)) and budget.bot == EXPERT:
        if (budget.ms or 0) > _MOST_MS or (budget.worlds or 0) > _MOST_WORLDS:
            message = Phrase(
                "At this server the expert has at most {ms} ms or {worlds} worlds a move.",
                ms=_MOST_MS,
                worlds=_MOST_WORLDS,
            )
            raise BadOption("bad-value", message)
        return budget._replace(ms=budget.ms or (budget.worlds and _MOST_MS)).name
    found = find_name(name, bots.NAMES)
    if found is None:
        advice = suggestion(name, (HUMAN, *bots.NAMES))
        raise BadOption("unknown-bot", Phrase("There is no bot {name}. {advice}", name=quoted(name), advice=advice))
    bots.bot(found).check_game(game, options)
    return found


def checked_seats(
    players: Sequence[str], game: str, options: Options, host: str, guests: Guests
) -> tuple[tuple[Seat, ...], int, str]:
    """The seats, with the host in the first human one; that seat's number; and the host's token."""
    count = games.find(game).new_round(options).players
    if len(players) != count:
        raise BadOption(
            "bad-seats",
            Phrase(
                "This game has {count} seats, not {given}: name one player for each.", count=count, given=len(players)
            ),
        )
    invited = [HUMAN, *(name for name, played in guests.games.items() if game in played)]
    seats = [Seat(find_name(player, invited) or checked_bot(player, game, options)) for player in players]
    if Seat(HUMAN) not in seats:
        raise BadOption("bad-seats", Phrase("A table needs a person: make one seat human."))
    number = seats.index(Seat(HUMAN))
    seats[number], token = seated(host)
    return tuple(seats), number, token
