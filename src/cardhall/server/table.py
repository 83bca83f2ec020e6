"""One table's seats and game. Every change is on disk before it shows here."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from http import HTTPStatus
from typing import Any

from cardhall.core.errors import Error, IllegalMove
from cardhall.core.words import Phrase
from cardhall.game import Game, new
from cardhall.record import write_finished
from cardhall.server.fairness import Shuffle
from cardhall.server.refusals import Refusal, conflict
from cardhall.server.seats import HUMAN, Seat, hashed, seated
from cardhall.server.store import Saved, Setup, Store


class Table:
    def __init__(self, store: Store, table_id: str, saved: Saved) -> None:
        self.id = table_id
        self.setup = saved.setup
        self.shuffles = saved.shuffles
        self.game: Game | None = None
        self._store = store
        self._moves = saved.moves
        if saved.setup.started:
            self._replay()

    @classmethod
    def create(cls, store: Store, setup: Setup) -> "Table":
        table = cls(store, secrets.token_urlsafe(9), Saved(replace(setup, started=False), {}, []))
        table._save(table.setup, {1: Shuffle()})
        if setup.started:
            table._deal(setup)
        return table

    def _replay(self) -> None:
        self.game = self._new_game()
        for move in self._moves:
            self.game.play(move)

    def _new_game(self) -> Game:
        return new(self.setup.game, entropy=lambda number: self.shuffles[number].reveal, **self.setup.options)

    @property
    def number(self) -> int:
        """How many moves have been made."""
        return len(self._moves)

    @property
    def next_round(self) -> int:
        """The round whose secret is committed to, and whose cards are not yet shuffled."""
        return max(self.shuffles)

    def started_game(self) -> Game:
        if self.game is None:
            raise conflict("not-started", Phrase("The game has not started yet: wait for the other players."))
        return self.game

    def seat_of(self, token: str) -> int:
        proof = hashed(token)
        for number, seat in enumerate(self.setup.seats):
            if secrets.compare_digest(seat.token_hash, proof):
                return number
        raise Refusal(
            HTTPStatus.FORBIDDEN,
            "wrong-token",
            Phrase("That token has no seat at this table: join it, or watch without one."),
        )

    def join(self, name: str, wanted: int | None) -> tuple[int, str]:
        number = self._vacancy(wanted)
        seat, token = seated(name)
        self._save(self._with_seats({number: seat}))
        return number, token

    def change_seat(self, old: int, wanted: int) -> None:
        self._check_waiting()
        changes = {old: Seat(HUMAN), self._vacancy(wanted): self.setup.seats[old]}
        self._save(self._with_seats(changes), {1: self.shuffles[1].reseated(old, wanted)})

    def start(self) -> None:
        """Deal, with bots in the empty seats."""
        self._check_waiting()
        empty = {number: Seat(self.setup.stand_in) for number, seat in enumerate(self.setup.seats) if seat.vacant}
        self._deal(self._with_seats(empty))

    def add_salt(self, seat: int, number: int, salt: bytes) -> None:
        """Take a seat's randomness for the next deal. Once every seat of a waiting table has given some, it starts."""
        if number != self.next_round or self.shuffles[number].salt_of(seat):
            return  # late or repeated; the seat's next state says what counts
        shuffle = self.shuffles[number].salted(seat, salt)
        self._save(self.setup, {number: shuffle})
        people = [each for each, taken in enumerate(self.setup.seats) if taken.player == HUMAN]
        if self.game is None and all(shuffle.salt_of(each) for each in people):
            self.start()

    def play(self, seat: int, number: int, moves: Sequence[str]) -> None:
        """Make one seat's moves, all or none. `number` is how many moves it thinks were made before."""
        before = self.started_game()
        if number != self.number:
            raise conflict(
                "stale-number",
                Phrase("The table has moved on to move {number}: look again, then move.", number=self.number),
            )
        game = before.copy()
        made: dict[int, str] = {}
        try:
            for text in moves:
                if game.turn not in (seat, None) or len(game.rounds) != len(before.rounds):
                    raise IllegalMove("not-your-turn", Phrase("It is not your turn: wait for the others."))
                game.play(text)
                made[number + len(made)] = (game.view(seat).moves or game.rounds[-1].moves)[-1].move
            dealt = len(game.rounds) > len(before.rounds) and not game.over
            self._save(self.setup, {self.next_round + 1: Shuffle()} if dealt else {}, game, made)
        except Error:
            if len(game.rounds) > len(before.rounds):
                self._replay()  # copies of a game share a shuffle once it is made, and more salts may yet come
            raise
        self._moves += made.values()

    def rematch(self) -> str:
        """The table where the same seats, under the same tokens, play again."""
        if not self.started_game().over:
            raise conflict("not-over", Phrase("The game is still going: finish it first."))
        found = self.setup.rematch or Table.create(self._store, replace(self.setup, started=False)).id
        self._save(replace(self.setup, rematch=found))
        return found

    def record(self) -> str:
        seats = [seat.name or seat.player for seat in self.setup.seats]
        reveals = {number: shuffle.reveal for number, shuffle in self.shuffles.items()}
        return write_finished(self.started_game(), reveals, {"players": seats})

    def _check_waiting(self) -> None:
        if self.game is not None:
            raise conflict("started", Phrase("The game has already started."))

    def _vacancy(self, wanted: int | None) -> int:
        free = [number for number, seat in enumerate(self.setup.seats) if seat.vacant]
        if not free:
            raise conflict("table-full", Phrase("Every seat is taken: you can watch instead."))
        if wanted is not None and wanted not in free:
            raise conflict("seat-taken", Phrase("That seat is not free: pick another."))
        return free[0] if wanted is None else wanted

    def _with_seats(self, changes: Mapping[int, Seat]) -> Setup:
        return replace(
            self.setup, seats=tuple(changes.get(number, seat) for number, seat in enumerate(self.setup.seats))
        )

    def _deal(self, setup: Setup) -> None:
        self._save(replace(setup, started=True), {2: Shuffle()}, self._new_game())

    def _save(
        self,
        setup: Setup,
        shuffles: Mapping[int, Shuffle] = {},
        game: Game | None = None,
        moves: Mapping[int, str] = {},
    ) -> None:
        game = game or self.game
        self._store.save(self.id, setup, _standing(game), shuffles, moves)
        self.setup, self.game = setup, game
        self.shuffles.update(shuffles)


def _standing(game: Game | None) -> dict[str, Any]:
    if game is None:
        return {"turn": None, "over": False, "scores": [], "winners": [], "rounds": 0}
    return {
        "turn": game.turn,
        "over": game.over,
        "scores": game.scores,
        "winners": game.winners,
        "rounds": len(game.rounds),
    }
