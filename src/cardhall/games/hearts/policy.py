"""How a good club player plays Hearts: duck, be rid of what could take points later, and watch for the moon."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.core.bits import ALL, LANE, LANE_WIDTH, bit, count, holds, lane, lowest, without_lowest
from cardhall.core.cards import CLUBS, SPADES, rank_of, suit_of
from cardhall.core.policy import Policy
from cardhall.core.round import NOBODY, Round
from cardhall.games.hearts.rules import (
    ALL_HEARTS,
    HAND_SIZE,
    PASS,
    QUEEN_POINTS,
    SEATS,
    THE_QUEEN,
    HeartsRound,
    points_in,
)
from cardhall.games.hearts.weights import WEIGHTS, Weights

_POINT: Final = 40  # the unit of the weights
_RANK: Final = 8  # for each rank of a card that is got rid of
_SPADES: Final = LANE << (SPADES * LANE_WIDTH)
_LOW_SPADES: Final = _SPADES & ((1 << THE_QUEEN) - 1)
_HIGH_SPADES: Final = _SPADES & ~_LOW_SPADES
_MOON_IN_SIGHT: Final = 8  # points, all with one seat
_MOON_IN_REACH: Final = 20
_FEW_UNSEEN: Final = 6  # with this few of a suit unseen, a seat may well lack it


def _below(card: i64, cards: i64) -> i64:
    return count(cards & lane(suit_of(card)) & (bit(card) - 1))


@final
class HeartsClub(Policy):
    def __init__(self, weights: Weights = WEIGHTS) -> None:
        super().__init__()
        self.weights = weights
        self.hand: i64 = 0
        self.unseen: i64 = 0
        self.sweeper: i64 = NOBODY  # the seat with all the points so far, once they are many

    def weigh(self, state: Round) -> None:
        hearts = cast(HeartsRound, state)
        self.hand = hearts.hands[hearts.turn]
        self.unseen = ALL & ~(self.hand | hearts.gone)
        cards = hearts.card_moves()
        if cards and not without_lowest(cards):
            self.offer(lowest(cards), 0)
            return
        self.sweeper = NOBODY
        scored = points_in(hearts.gone & ~hearts.trick)
        for seat in range(i64(SEATS) if scored >= _MOON_IN_SIGHT else i64(0)):
            if hearts.penalties[seat] == scored:
                self.sweeper = seat
        choices = cards or self.hand
        while choices:
            card = lowest(choices)
            if cards:
                self.offer(card, self.playing(hearts, card))
            else:
                self.offer(PASS + card, self.passing(card))
            choices = without_lowest(choices)

    def passing(self, card: i64) -> i64:
        weights, hand = self.weights, self.hand
        value = (_RANK + weights.pass_rank) * rank_of(card)
        if holds(_HIGH_SPADES, card):
            return value + weights.pass_queen - weights.pass_guard * count(hand & _LOW_SPADES)
        if holds(_LOW_SPADES, card):
            return value + weights.pass_low_spade
        value += weights.pass_short * max(4 - count(hand & lane(suit_of(card))), 0) - weights.pass_cover * _below(
            card, hand
        )
        if holds(ALL_HEARTS, card):
            return value + weights.pass_heart_rank * rank_of(card)
        return value + (weights.pass_club if suit_of(card) == CLUBS else i64(0))

    def playing(self, state: HeartsRound, card: i64) -> i64:
        tops = state.on_table == 0 or holds(state.ranking.beaters[state.best], card)
        if self.sweeper == state.turn and state.penalties[state.turn] >= _MOON_IN_REACH:
            return (
                self.share_beaten(card, _POINT * QUEEN_POINTS)
                if tops
                else -_POINT * points_in(bit(card)) - rank_of(card)
            )
        if state.on_table == 0:
            return self.leading(state, card)
        if tops:
            return self.taking(state, card)
        value = self.throwing(card) if not holds(state.led, card) else _RANK * rank_of(card)
        if self.sweeper == state.taker and holds(ALL_HEARTS, card):
            value -= self.weights.stop_moon
        return value + (_POINT * QUEEN_POINTS if card == THE_QUEEN else 0)

    def share_beaten(self, card: i64, weight: i64) -> i64:
        """The weight, times the share of its suit's unseen cards that a card beats."""
        others = count(self.unseen & lane(suit_of(card)))
        return weight * _below(card, self.unseen) // others if others else weight

    def guards(self, card: i64) -> bool:
        return holds(_LOW_SPADES, card) and self.hand & _HIGH_SPADES != 0 and holds(self.hand | self.unseen, THE_QUEEN)

    def leading(self, state: HeartsRound, card: i64) -> i64:
        weights, suit = self.weights, lane(suit_of(card))
        value = self.share_beaten(card, weights.lead_wins - 3 * _POINT) + weights.lead_rank * rank_of(card)
        value += weights.lead_length * count(self.hand & suit) + weights.lead_unseen * count(self.unseen & suit)
        if (state.lacks[0] | state.lacks[1] | state.lacks[2] | state.lacks[3]) & suit:
            value += self.share_beaten(card, weights.lead_into_void)
        if card == THE_QUEEN:
            # She is safe only if some other spade must go on top of her.
            safe = self.unseen & _HIGH_SPADES != 0 and not self.unseen & _LOW_SPADES
            return value + (_POINT if safe else -_POINT) * QUEEN_POINTS
        if self.guards(card):
            return value + weights.lead_guard
        if suit == _SPADES and holds(self.unseen, THE_QUEEN):
            return value + (weights.lead_fishing if holds(_LOW_SPADES, card) else weights.lead_high_spade)
        return value + (weights.lead_heart if suit == ALL_HEARTS else i64(0))

    def taking(self, state: HeartsRound, card: i64) -> i64:
        weights, to_play = self.weights, SEATS - 1 - state.on_table
        points = points_in(state.trick | bit(card))
        value = weights.take + (_RANK + weights.take_rank) * rank_of(card) - _POINT * points
        if points and self.sweeper != NOBODY and self.sweeper != state.turn:
            value += weights.stop_moon
        if not to_play or state.tricks_left == HAND_SIZE:
            return value
        value += weights.take_early * to_play + weights.take_overtaken - self.share_beaten(card, weights.take_overtaken)
        for step in range(i64(1), to_play + 1):
            if state.lacks[(state.turn + step) % SEATS] & state.led or count(self.unseen & state.led) <= _FEW_UNSEEN:
                value += weights.take_risk * (2 if holds(self.unseen, THE_QUEEN) else 1)
        return value + (weights.take_queen_risk if card > THE_QUEEN and holds(self.unseen, THE_QUEEN) else i64(0))

    def throwing(self, card: i64) -> i64:
        weights = self.weights
        value = _RANK * rank_of(card) + self.share_beaten(card, weights.throw_danger)
        value += weights.throw_length * count(self.hand & lane(suit_of(card))) - weights.throw_cover * _below(
            card, self.hand
        )
        if card > THE_QUEEN and holds(self.unseen, THE_QUEEN):
            return value + weights.throw_high_spade
        if self.guards(card):
            return value + weights.throw_guard
        return value + (weights.throw_heart if holds(ALL_HEARTS, card) else i64(0))
