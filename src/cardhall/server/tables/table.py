"""The rules of a table: dealing, moving, undoing and rematches. `seating.py` says who may sit where."""

import secrets
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from http import HTTPStatus
from time import monotonic
from typing import Any, NamedTuple

from cardhall import games
from cardhall.bots import HUMAN
from cardhall.engine.view import FinishedRound
from cardhall.game import Game, between_rounds, history_of, new, round_of
from cardhall.records.history import History
from cardhall.server.ratings.eligibility import HELPED, table_unrated
from cardhall.server.refusals import Refusal, conflict
from cardhall.server.storage.results import Ending
from cardhall.server.storage.seats import Seat
from cardhall.server.storage.shuffles import Shuffle, shuffle_for
from cardhall.server.storage.store import Change, Setup, Store, StoredTable
from cardhall.server.tables.atomic_moves import play_atomically
from cardhall.server.tables.endings import played_out
from cardhall.server.tables.stand_in_moves import StandInMove, still_made
from cardhall.text.errors import Error, IllegalMove
from cardhall.text.phrases import Phrase, reworded

_UNDO = "undo by "  # An undo is stored among the moves, as this text followed by the seat.


class RecordParts(NamedTuple):
    """The arguments of `write_finished`. They do not change as the game goes on."""

    history: History
    reveals: dict[int, bytes]
    notes: dict[str, Any]


class Table:
    """One table's seats and game. Every change is on disk before anybody can see it."""

    def __init__(self, store: Store, table_id: str, saved: StoredTable) -> None:
        self.id = table_id
        self.setup = saved.setup
        self.shuffles = saved.shuffles
        self.game: Game | None = None
        self.next_round = max(saved.shuffles, default=0)
        """The number of the round whose secret is committed to, but whose cards are not yet shuffled."""
        self.turn_began = monotonic()
        self.stand_in_moves: list[StandInMove] = []
        self._begun_marks: list[StandInMove] = []
        self._store = store
        self._moves = saved.moves
        self._seed = saved.seed
        if saved.setup.started:
            self.game = self._game_after(self._moves, saved.by_stand_in)

    @classmethod
    def create(cls, store: Store, setup: Setup, moves: Sequence[str] = ()) -> "Table":
        """Create and save a table. `moves` are those already made in its `opening`."""
        seed = store.seed_of(setup)
        first = {setup.first_round: shuffle_for(seed, setup.first_round)}
        table = cls(store, secrets.token_urlsafe(9), StoredTable(replace(setup, started=False), first, [], seed=seed))
        if setup.started:
            table._deal(setup, moves)
        else:
            table._save(setup, first)
        return table

    def _game_after(self, moves: Sequence[str], by_stand_in: Container[int] = ()) -> Game:
        setup, shuffles = self.setup, self.shuffles
        opening = {"deals": [setup.opening["deal"]], "start": setup.opening["start"]} if setup.opening else {}
        game = new(setup.game, entropy=lambda number: shuffles[number].reveal, **opening, **setup.options)
        for number, move in enumerate(moves):
            if number in by_stand_in:
                self.stand_in_moves.append(StandInMove.next_in(game))
            if move.startswith(_UNDO):
                _take_back(game, int(move.removeprefix(_UNDO)))
                self.stand_in_moves = still_made(self.stand_in_moves, game)
            else:
                game.play(move)
        return game

    def reveal(self, number: int) -> bytes | None:
        """Return the entropy of a finished round, or None for a retried round, which was not shuffled."""
        return None if self.setup.opening and number == self.setup.first_round else self.shuffles[number].reveal

    @property
    def undone_by(self) -> int | None:
        """The seat that took a move back, if that is the last thing that happened."""
        return int(self._moves[-1].removeprefix(_UNDO)) if self._moves and self._moves[-1].startswith(_UNDO) else None

    @property
    def number(self) -> int:
        """How many moves have been made."""
        return len(self._moves)

    @property
    def round_number(self) -> int:
        """The number of the round in progress, or 0 while the table waits."""
        return round_of(self.game).number if self.game else 0

    @property
    def finished(self) -> list[FinishedRound]:
        return self.game.rounds if self.game else []

    @property
    def over(self) -> bool:
        return self.game is not None and self.game.over

    @property
    def next_shuffle(self) -> Shuffle | None:
        """The shuffle of `next_round`, or None once the game is over."""
        return None if self.over else self.shuffles[self.next_round]

    def started_game(self) -> Game:
        if self.game is None:
            raise conflict("not-started", Phrase("The game has not started yet: wait for the other players."))
        return self.game

    def dealt_in(self, seat: int | None) -> int | None:
        """Return the seat if its holder may see its hand now, and None for a latecomer who waits for the next deal."""
        waits = seat is not None and self.setup.seats[seat].from_round > self.round_number and not self.over
        return None if waits else seat

    def reseat(self, setup: Setup, shuffle: Shuffle | None = None, ending: Ending | None = None) -> None:
        """Save a change of seats, with the next shuffle if its salts change too, and a leaver's result."""
        turn, before = self.game.turn if self.game else None, self.setup.seats
        self._save(setup, {self.next_round: shuffle} if shuffle else {}, ending=ending)
        if turn is not None and before[turn].token_hash != setup.seats[turn].token_hash:
            self.turn_began = monotonic()

    def start(self) -> None:
        """Deal the first round, with bots in the empty seats."""
        self.check_waiting()
        empty = {number: Seat(self.setup.stand_in) for number, seat in enumerate(self.setup.seats) if seat.vacant}
        self._deal(self.setup.with_seats(empty))

    def start_if_ready(self) -> None:
        """Start a waiting table if a person is in every human seat, and each has sent a salt."""
        people = [number for number, seat in enumerate(self.setup.seats) if seat.player == HUMAN]
        if self.game is None and people and all(map(self.shuffles[self.next_round].salt_of, people)):
            self.start()

    def add_salt(self, seat: int, number: int, salt: bytes) -> None:
        """Take a seat's randomness for the next deal."""
        if self.setup.daily:
            return  # Everybody must get the same cards.
        if number != self.next_round or self.shuffles[number].salt_of(seat):
            return  # The salt is late or repeated. The seat's next state shows which salt counts.
        self._save(self.setup, {number: self.shuffles[number].salted(seat, salt)})
        self.start_if_ready()

    def begin(self, seat: int, number: int, moves: Sequence[str], by_stand_in: bool = False) -> Change:
        """Make a seat's moves in memory, all or none, and return the change to save.

        `confirm` or `abandon` must follow before any `await`. `number` is how many moves the seat thinks have been
        made. `by_stand_in` says that the seat's holder did not choose them. Only a bot's are marked in the record.
        """
        game, made = self._game_at(number), dict[int, str]()
        holder = self.setup.seats[seat]
        marked, missed_by = by_stand_in and holder.bot, seat if by_stand_in and holder.rated else None
        mark = StandInMove.next_in(game) if marked and not game.over else None
        try:
            for move in play_atomically(game, seat, moves):
                made[number + len(made)] = move
        except Error:
            self.abandon(len(made))
            raise
        shuffles = self._later_shuffle() if between_rounds(game) and not game.over else {}
        self._begun_marks = [mark._replace(place=mark.place + later) for later in range(len(made))] if mark else []
        return Change(self.id, None, _standing(game), shuffles, made, marked, missed_by, played_out(self.setup, game))

    def confirm(self, change: Change) -> None:
        """Apply a change to the table's shuffles and move list, after it has been saved."""
        self.shuffles.update(change.shuffles)
        self.next_round = max((self.next_round, *change.shuffles))
        if change.by_stand_in:
            self.stand_in_moves += self._begun_marks
        if change.moves:
            self._moves += change.moves.values()
            self.turn_began = monotonic()

    def abandon(self, moves: int) -> None:
        """Take back the last `moves` moves, which were begun but not saved."""
        game = self.started_game()
        for _ in range(moves):
            game.undo()
        if moves:  # They may have dealt the next round, for which more salts can still come.
            history_of(game).dealer.entropy_by_round.pop(self.next_round, None)

    def undo(self, seat: int, number: int) -> None:
        """Go back to the seat's last decision of this round.

        An undo counts as a move, so no move number is used twice.
        """
        self.check_coached()
        game = self._game_at(number).copy()
        _take_back(game, seat)
        self._save(self._helped(), {}, game, {number: f"{_UNDO}{seat}"})
        self.stand_in_moves = still_made(self.stand_in_moves, game)

    def note_hint(self) -> bool:
        """Unrate the game because a hint is about to be given. Return whether it was rated until now."""
        helped = self._helped()
        if changed := helped is not self.setup:
            self._save(helped)
        return changed

    def _helped(self) -> Setup:
        return replace(self.setup, unrated=HELPED) if self.setup.at_stake and not self.over else self.setup

    def check_coached(self) -> None:
        if not self.setup.coached:
            message = Phrase("Hints and undo are off at this table: review the game afterwards.")
            raise Refusal(HTTPStatus.FORBIDDEN, "not-coached", message)

    def _game_at(self, number: int) -> Game:
        game = self.started_game()
        if number != self.number:
            raise conflict(
                "stale-number",
                reworded(
                    Phrase("The table has moved on to move {number}: look again, then move.", number=self.number),
                    Phrase("The table has moved on: look again, then play."),
                ),
            )
        return game

    def rematch(self) -> str:
        """Return the id of the table where those who stayed play again. The first call creates it."""
        self.check_not_daily()
        if not self.started_game().over:
            raise conflict("not-over", Phrase("The game is still going: finish it first."))
        if self.setup.rematch:
            return self.setup.rematch
        seats = tuple(
            Seat(self.setup.stand_in)
            if seat.left
            else replace(seat, from_round=0, handed_over=False, rated=bool(seat.key_hash))
            for seat in self.setup.seats
        )
        again = replace(self.setup, seats=seats, started=False, opening=None, previous=self.id, vacated_in=0)
        made = Table.create(self._store, replace(again, listed=False, tutorial=False, deals_of=None, unrated="")).id
        self._save(replace(self.setup, rematch=made))
        return made

    def record_parts(self) -> RecordParts:
        """Return what the TOML record of the finished rounds is written from."""
        seats = self.setup.seats
        notes: dict[str, Any] = {
            "players": [seat.name or seat.player for seat in seats],
            "people": [number for number, seat in enumerate(seats) if not seat.bot],
        }
        if marks := [mark for mark in self.stand_in_moves if self.over or mark.round < self.round_number]:
            notes["stand_in_moves"] = [mark._asdict() for mark in marks]
        reveals = {number: reveal for number in self.shuffles if (reveal := self.reveal(number))}
        return RecordParts(history_of(self.started_game()), reveals, notes)

    def check_not_daily(self) -> None:
        if self.setup.daily:
            raise conflict(
                "daily", Phrase("Today's deals are played once, by one player: open another table for that.")
            )

    def check_waiting(self) -> None:
        if self.game is not None:
            raise conflict("started", Phrase("The game has already started."))

    def _deal(self, setup: Setup, moves: Sequence[str] = ()) -> None:
        game = self._game_after(moves)
        dealt = replace(setup, started=True, unrated=table_unrated(replace(setup, started=False)))
        self._save(dealt, self.shuffles | self._later_shuffle(), game, dict(enumerate(moves)))
        self.turn_began = monotonic()

    def _later_shuffle(self) -> dict[int, Shuffle]:
        return {self.next_round + 1: shuffle_for(self._seed, self.next_round + 1)}

    def _save(
        self,
        setup: Setup,
        shuffles: Mapping[int, Shuffle] = {},
        game: Game | None = None,
        moves: Mapping[int, str] = {},
        ending: Ending | None = None,
    ) -> None:
        game, stored = game or self.game, setup is self.setup
        change = Change(self.id, None if stored else setup, _standing(game), shuffles, moves, ending=ending)
        self._store.save(change)
        self.setup, self.game = setup, game
        self.confirm(change)


def _take_back(game: Game, seat: int) -> None:
    """Undo moves back to the seat's last decision.

    A finished round cannot be undone, because everybody has seen its cards and its shuffle.
    """
    is_decision = games.find(game.name).notation.is_decision
    while not game.over and (plays := game.view(seat).moves) and is_decision(plays[-1].move):
        game.undo()
        if game.turn == seat and game.legal_moves()[1:]:
            return
    raise IllegalMove("nothing-to-undo", Phrase("You have made no choice in this round to take back."))


def _standing(game: Game | None) -> dict[str, Any]:
    """Return the summary of a game that is stored for listings."""
    if game is None:
        return {"turn": None, "over": False, "scores": [], "winners": [], "rounds": 0}
    return {
        "turn": game.turn,
        "over": game.over,
        "scores": game.scores,
        "winners": game.winners,
        "rounds": len(game.rounds),
    }
