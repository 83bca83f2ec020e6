"""What an Oh Hell player knows, for the networks."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.ai.features import clamp
from cardhall.engine.bits import EVERY_LANE, bit, count, highest, lowest, without_lowest
from cardhall.engine.cards import JACK, NO_CARD, rank_of, suit_of
from cardhall.engine.round import Round
from cardhall.games.oh_hell.rules import BID, NO_BID, OhHellRound
from cardhall.games.tricks.features import ACTS, KEEP_HIGH, SHED_HIGH, UNSURE, TrickFeatures, seats_from
from cardhall.games.tricks.rules import TrickRound

_BIDDING: Final = 0
_PLAYING: Final = 1
_WANTS: Final = 6
_HIGH_CARDS: Final = EVERY_LANE * 0b1111 << JACK


def _want(state: OhHellRound, seat: i64) -> i64:
    """Return 0 for a seat that is over its bid, 1 to 4 for one that needs 0 to 3 tricks, and 5 if it needs them all."""
    needed = state.bids[seat] - state.taken[seat]
    if needed < 0 or needed > state.tricks_left:
        return 0
    return 5 if needed == state.tricks_left else min(needed, i64(3)) + 1


@final
class OhHellFeatures(TrickFeatures):
    def __init__(self) -> None:
        super().__init__(2)
        self.want: i64 = 0
        self.density: i64 = 0  # An unseen card is in another hand with this chance, in fifths.
        self.taker_want: i64 = 0  # This is one more than the want of the seat that holds the trick, if one does.
        self.hunger: i64 = 0  # The seats yet to play want the trick (bit 0), or want to lose it (bit 1).
        self.spare: i64 = 0  # This grows with the tricks that nobody wants.
        self.doubtful: i64 = 0  # This is one more than the tricks that the seat needs besides its sure ones, if any.
        self.surplus: i64 = 0  # This grows with the hand's trumps and masters, less the tricks that it needs.

    def boldness(self, move: i64) -> i64:
        return max(move - BID, i64(0))

    def describe(self, state: Round) -> None:
        game = cast(OhHellRound, state)
        hand = i64(0) if game.hands_hidden() else game.hands[game.turn]
        self.look(game, hand, i64(0) if game.trump_card == NO_CARD else bit(game.trump_card))
        self.density = 5 * ((game.players - 1) * game.tricks_left - game.on_table) // max(count(self.unseen), i64(1))
        self.describe_hand()
        # Few cards are dealt in most rounds, so a card's rank says more than its place among the unseen.
        cards = hand
        while cards:
            card = lowest(cards)
            self.choose_row((clamp(self.density, 4) * 2 + i64(suit_of(card) == self.trump)) * 13 + rank_of(card))
            cards = without_lowest(cards)
        self.end_table(4 * 2 * 13)
        self.two(game.players - 2, 7, game.tricks_left - 1, 12)
        self.three(game.kind(), 4, game.trick_points - 1, 2, i64(game.tricks_always_score), 2)
        self.describe_scores(game)
        if game.bidding:
            self.describe_bidding(game)
        else:
            self.describe_play(game)

    def describe_scores(self, state: OhHellRound) -> None:
        rival: i64 = 0
        for seat in range(state.players):
            if seat != state.turn:
                rival = max(rival, state.scores[seat])
        self.two(state.last_round - state.number, 3, (state.scores[state.turn] - rival + 35) // 10, 7)

    def describe_bidding(self, state: OhHellRound) -> None:
        self.stage = _BIDDING
        size, later = state.hand_size(), seats_from(state, state.dealer)
        before = state.players - 1 - later
        # This is how far the bids so far are above a fair share, in half tricks.
        excess = 2 * state.bid_total - (2 * before * size + state.players // 2) // state.players
        self.three(before, 4, later, 4, i64(state.hook), 2)
        self.two(later, 3, excess + 6, 13)
        self.two(before, 2, state.bids[state.right_of(state.turn)] - NO_BID, 7)
        trumps, honours, crowd = count(self.hand & self.trumps()), self.side_honours(), (state.players - 1) // 2
        high_trumps = count(self.hand & self.trumps() & _HIGH_CARDS)
        sure = self.sure_tricks()  # A lower bid is sure to fail.
        for bid in range(size - 1 if sure == size == state.forbidden_bid() else sure, size + 1):
            if bid != state.forbidden_bid():
                self.offer(BID + bid)
                self.one(bid, 14)
                self.three(bid, 7, trumps, 6, crowd, 3)
                self.three(bid, 7, honours, 5, crowd, 3)
                self.three(bid, 8, size - 1, 11, state.players - 2, 4)
                self.three(later, 4, state.bid_total + bid - size + 5, 9, i64(state.hook), 2)
                self.three(bid, 8, state.trick_points - 1, 2, i64(state.tricks_always_score), 2)
                self.three(bid, 6, state.kind(), 4, before, 2)
                self.three(crowd, 3, bid, 2, trumps + high_trumps + honours - 2 * bid + 4, 10)

    def describe_play(self, state: OhHellRound) -> None:
        self.stage = _PLAYING
        seat = state.turn
        self.want = _want(state, seat)
        self.intent = SHED_HIGH if self.want == 1 else KEEP_HIGH if self.want == _WANTS - 1 else UNSURE
        self.two(state.bids[seat] - state.taken[seat] + 1, 8, state.tricks_left - 2, 9)
        self.three(self.want, _WANTS, state.trick_points - 1, 2, i64(state.tricks_always_score), 2)
        self.taker_want = 1 + _want(state, state.taker) if state.on_table else i64(0)
        self.hunger = 0
        wanted: i64 = 0
        first = self.table
        for step in range(i64(1), state.players):
            seat = state.left_of(seat)
            wanted += max(state.bids[seat] - state.taken[seat], i64(0))
            self.table = first
            place = 2 if step <= self.later else i64(seat == state.taker)
            self.three(place, 3, i64(step == 1), 2, _want(state, seat), _WANTS)
            if place == 2:
                self.hunger |= 2 if _want(state, seat) == 1 else 1
        needed = max(state.bids[state.turn] - state.taken[state.turn], i64(0))
        self.spare = state.tricks_left - wanted - needed + 2
        self.surplus = count(self.hand & self.trumps()) + self.side_masters() - needed + 2
        sure = self.sure_tricks()
        self.doubtful = state.bids[state.turn] - state.taken[state.turn] - sure + 1 if sure else i64(3)
        self.two(self.want, _WANTS, self.spare + 1, 7)
        self.describe_trick(state)
        self.offer_cards(state, state.following(), 0)

    def describe_run(self, state: TrickRound, run: i64) -> None:
        use = self.act * 2 + i64(self.suit == self.trump)
        self.three(use, 2 * ACTS, self.want, _WANTS, rank_of(highest(run)) // 2, 7)
        self.four(use, 2 * ACTS, self.want, _WANTS, self.later, 2, self.above, 2)
        self.three(use, 2 * ACTS, self.density, 4, self.above // 2, 6)
        self.four(use, 2 * ACTS, self.want, _WANTS, self.guard, 3, state.tricks_left - 2, 3)
        self.four(self.act, ACTS, self.want, 3, self.taker_want, _WANTS + 1, self.later, 2)
        height = i64(0) if self.above == 0 else 1 if self.above < self.below else 2 if self.below else 3
        self.four(use, 2 * ACTS, self.want, 3, self.hunger, 4, height, 4)
        self.four(use, 2 * ACTS, self.want, 3, self.spare, 5, height // 2, 2)
        self.four(use, 2 * ACTS, self.want, 3, self.surplus, 5, height, 3)
        self.four(use, 2 * ACTS, self.doubtful, 4, self.above, 2, state.tricks_left - 2, 3)
