"""The rules of Hearts on the integer state."""

from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.engine.bits import ALL, LANE, LANE_WIDTH, bit, copy_into, count, fill, holds, members, zeros
from cardhall.engine.cards import CARD_LIMIT, CLUBS, HEARTS, QUEEN, SPADES, TWO
from cardhall.engine.round import NOBODY, MoveList, Round, one_at_a_time
from cardhall.games.tricks.rules import TrickRound

SEATS: Final = 4
HAND_SIZE: Final = 13
PASSED: Final = 3  # Each seat passes this many cards.
QUEEN_POINTS: Final = 13
ALL_POINTS: Final = 26
FIRST_LEAD: Final = CLUBS * LANE_WIDTH + TWO
THE_QUEEN: Final = SPADES * LANE_WIDTH + QUEEN
ALL_HEARTS: Final = LANE << (HEARTS * LANE_WIDTH)
COUNTING: Final = ALL_HEARTS | 1 << THE_QUEEN

# These are the codes of moves. Playing a card has the card's own number.
PASS: Final = CARD_LIMIT  # The card is added to this.
UNSEEN_PASS: Final = PASS + 61  # This is `pass ??`, for when a seat replays what it saw. No card has the number 61.

_STEPS: Final = vec[i64]([1, 3, 2, 0])  # The cards go this many seats to the left, round by round.
_PACK: Final = members(ALL)
_RECEIVERS: Final = one_at_a_time(SEATS, SEATS * HAND_SIZE)


def points_in(cards: i64) -> i64:
    return count(cards & ALL_HEARTS) + QUEEN_POINTS * ((cards >> THE_QUEEN) & 1)


@final
class HeartsRound(TrickRound):
    def __init__(self, options: dict[str, Any]) -> None:
        super().__init__(SEATS, _PACK, _RECEIVERS)
        self.last_round = options["max_rounds"]
        self.target: i64 = options["target"]
        self.passing: bool = options["passing"]
        self.first_trick_points: bool = options["first_trick_points"]
        self.breakers: i64 = COUNTING if options["queen_breaks"] else ALL_HEARTS

        self.passes_left: i64 = 0  # All the seats together have this many cards left to pass.
        # Each seat's mask is known to it, and afterwards to the seat that gets it.
        self.passed: vec[i64] = zeros(SEATS)
        self.trick: i64 = 0  # These are the cards on the table.
        self.penalties: vec[i64] = zeros(SEATS)

    def pass_steps(self) -> i64:
        """Return how many seats to the left this round's cards go; 0 if none are passed."""
        return _STEPS[(self.number - 1) % SEATS] if self.passing else i64(0)

    def received(self, seat: i64) -> i64:
        return i64(0) if self.passes_left else self.passed[(seat - self.pass_steps()) % SEATS]

    def start(self) -> None:
        self.deal_hands(HAND_SIZE)
        fill(self.passed, 0)
        fill(self.penalties, 0)
        self.trick = 0
        self.passes_left = SEATS * PASSED if self.pass_steps() else 0
        self.turn = self.left_of(self.dealer)
        if not self.passes_left:
            self.begin_play()

    def begin_play(self) -> None:
        for seat in range(i64(SEATS)):
            self.hands[seat] |= self.received(seat)
            if holds(self.hands[seat], FIRST_LEAD):
                self.turn = seat

    def broken(self) -> bool:
        return self.gone & self.breakers != 0

    def points_taken(self) -> i64:
        """Return the points in all the finished tricks."""
        return points_in(self.gone & ~self.trick)

    def card_moves(self) -> i64:
        if self.passes_left:
            return 0
        if not self.gone:
            return bit(FIRST_LEAD)
        cards = self.following()
        if self.tricks_left == HAND_SIZE and not self.first_trick_points:
            return (cards & ~COUNTING) or cards
        return cards if self.on_table or self.broken() else (cards & ~ALL_HEARTS) or cards

    def legal(self, out: MoveList) -> None:
        if self.passes_left:
            out.add_each(self.hands[self.turn], PASS)
        else:
            out.add_each(self.card_moves(), 0)

    def play(self, move: i64) -> None:
        if move >= PASS:
            self.pass_card(bit(move - PASS) & ALL)
            return
        self.trick |= bit(move)
        self.play_card(move)
        if not self.on_table:
            self.penalties[self.taker] += points_in(self.trick)
            self.trick = 0

    def reveals(self, move: i64) -> bool:
        return self.passes_left == 1

    def pass_card(self, card: i64) -> None:
        self.hands[self.turn] &= ~card
        self.passed[self.turn] |= card
        self.passes_left -= 1
        if not self.passes_left:
            self.begin_play()
        elif self.passes_left % PASSED == 0:
            self.turn = self.left_of(self.turn)

    def shooter(self) -> i64:
        """Return the seat that has taken every point, or NOBODY."""
        for seat in range(i64(SEATS)):
            if self.penalties[seat] == ALL_POINTS:
                return seat
        return NOBODY

    def score(self) -> None:
        shot = self.shooter() != NOBODY
        for seat in range(i64(SEATS)):
            self.points[seat] = ALL_POINTS - self.penalties[seat] if shot else self.penalties[seat]

    def decide(self) -> i64:
        return self.leaders(-1) if self.highest_total() >= self.target or self.number >= self.last_round else i64(0)

    def copy_from(self, other: Round) -> None:
        super().copy_from(other)
        source = cast(HeartsRound, other)
        self.passes_left = source.passes_left
        self.trick = source.trick
        copy_into(self.passed, source.passed)
        copy_into(self.penalties, source.penalties)
