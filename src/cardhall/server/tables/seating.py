"""Who may sit where: joining, leaving, coming late, swapping, and handing a seat to the stand-in."""

from collections.abc import Sequence
from dataclasses import replace

from cardhall.bots import HUMAN
from cardhall.server.refusals import conflict
from cardhall.server.storage.seats import Caller, Seat, hashed, new_secret, seated
from cardhall.server.storage.store import Setup
from cardhall.server.tables import names
from cardhall.server.tables.endings import given_up
from cardhall.server.tables.table import Table
from cardhall.text.phrases import Phrase


def vacancy(setup: Setup, wanted: int | None) -> int:
    """Return the empty seat that is wanted, or the first."""
    return _chosen(setup.vacant, wanted)


def bot_seats(setup: Setup) -> list[int]:
    return [number for number, seat in enumerate(setup.seats) if seat.player != HUMAN]


def bot_seat(setup: Setup, wanted: int | None) -> int:
    """Return the bot's seat that is wanted, or the first."""
    return _chosen(bot_seats(setup), wanted)


def _chosen(free: list[int], wanted: int | None) -> int:
    if not free:
        raise conflict("table-full", Phrase("Every seat is taken: you can watch instead."))
    if wanted is not None and wanted not in free:
        raise conflict("seat-taken", Phrase("That seat is not free: pick another."))
    return free[0] if wanted is None else wanted


def check_unseated(setup: Setup, person: Caller) -> None:
    if setup.seat_of(person) is not None:
        raise conflict("already-seated", Phrase("You have a seat at this table already."))


def sit(table: Table, number: int, person: Caller) -> str:
    """Give a person a seat that is empty or a bot's, and return its token.

    Whoever left in this round has seen a hand, and could come back under another name. So after anybody has left, a
    newcomer is dealt in only at the next round.
    """
    setup, now = table.setup, table.round_number
    check_unseated(setup, person)
    seat, token = seated(person._replace(name=names.for_seat(setup.seats, number, person.name)))
    if table.game and setup.vacated_in == now:
        seat = replace(seat, from_round=now + 1)
    if table.game and not (setup.seats[number].vacant and not table.finished):
        seat = replace(seat, rated=False)  # They could choose a seat that is winning.
    table.reseat(setup.with_seats({number: seat}))
    return token


def leave(table: Table, number: int) -> None:
    """Take a person out of their seat for good."""
    setup = table.setup
    if table.over:
        table.reseat(setup.with_seats({number: replace(setup.seats[number], left=True)}))
        return
    # A new table waits for another guest. A rematch, like a game in progress, must not wait for anybody.
    successor = Seat(setup.stand_in if setup.started or setup.previous else HUMAN)
    changed = replace(setup.with_seats({number: successor}), vacated_in=table.round_number)
    table.reseat(changed, table.shuffles[table.next_round].without(number), given_up(setup, [number]))
    table.start_if_ready()


def check_own_move(setup: Setup, by: int, seats: Sequence[int]) -> None:
    """Among strangers, nobody may move another person."""
    if setup.listed and any(number != by and seat_at(setup, number).taken for number in seats):
        raise conflict("seat-taken", Phrase("At a listed table, nobody can move another person: pick a free seat."))


def swap(table: Table, one: int, other: int) -> None:
    """Let the occupants of two seats change places at a waiting table."""
    table.check_waiting()
    changes = {one: seat_at(table.setup, other), other: seat_at(table.setup, one)}
    table.reseat(table.setup.with_seats(changes), table.shuffles[table.next_round].swapped(one, other))


def hand_over(table: Table, number: int, handed_over: bool) -> None:
    """Hand a seat to the stand-in, or give it back. A seat that is still empty becomes the stand-in's own."""
    seat = table.setup.seats[number]
    changed = Seat(table.setup.stand_in) if seat.vacant else replace(seat, handed_over=handed_over and seat.taken)
    if changed != seat:
        table.reseat(table.setup.with_seats({number: changed}))


def seat_at(setup: Setup, number: int) -> Seat:
    if number >= len(setup.seats):
        raise conflict("no-such-seat", Phrase("This table has no such seat: pick another."))
    return setup.seats[number]


def seat_tied_to(setup: Setup, player: Caller) -> int | None:
    """Return the player's seat, even if they left it once the game was over."""
    return next((number for number, seat in enumerate(setup.seats) if seat.key_hash == player.proof), None)


def renamed(setup: Setup, player: Caller) -> Setup:
    """Return a setup in which the player's seat has their present name."""
    number = seat_tied_to(setup, player)
    if number is None:
        return setup
    return setup.with_seats(
        {number: replace(setup.seats[number], name=names.for_seat(setup.seats, number, player.name))}
    )


def forgotten(setup: Setup, player: Caller) -> Setup:
    """Return a setup in which the player's seat is that of a nameless person who has left, and no token holds it."""
    number = seat_tied_to(setup, player)
    if number is None:
        return setup
    nobody = Seat(HUMAN, token_hash=hashed(new_secret()), left=True, program=setup.seats[number].program)
    return setup.with_seats({number: nobody})


def claimed(setup: Setup, player: Caller, token: str) -> Setup:
    """Return a setup in which the token's seat is tied to the player, unless they have a seat there already."""
    number = setup.seat_of(Caller(hashed(token)))
    if number is None or seat_tied_to(setup, player) is not None:
        return setup
    # A game that has been dealt is not rated for them, or they could claim only those that go well.
    return setup.with_seats({number: replace(setup.seats[number], key_hash=player.proof, rated=not setup.started)})
