"""How a good club player plays Euchre. Values are in hundredths of a trick, or so."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.core.bits import bit, count, holds, lowest, without_lowest
from cardhall.core.cards import ACE, KING, SEVEN, of_rank, rank_of, suit_of
from cardhall.core.policy import Policy
from cardhall.core.round import Moves, Round
from cardhall.games.euchre.rules import (
    CALL,
    CALL_ALONE,
    CUT,
    DEFEND_ALONE,
    DISCARD,
    KNOCK,
    ORDER,
    ORDER_ALONE,
    PASS,
    RANKINGS,
    SWAP,
    EuchreRound,
    partner_of,
)
from cardhall.games.tricks import Ranking

_TO_MAKE: Final = 215
_TO_GO_ALONE: Final = 340


def _trump_worth(ranking: Ranking, card: i64) -> i64:
    above = count(ranking.beaters[card])
    return 100 if above == 0 else 80 if above == 1 else 72 - 5 * above


def strength(hand: i64, ranking: Ranking) -> i64:
    total: i64 = 0
    trumps = hand & ranking.trumps
    rest = trumps
    while rest:
        total += _trump_worth(ranking, lowest(rest))
        rest = without_lowest(rest)
    for suit in range(i64(4)):
        cards = hand & ranking.suits[suit] & ~trumps
        if cards & of_rank(ACE):
            total += 55 - 8 * count(cards) + (25 if cards & of_rank(KING) else 0)
        elif suit != ranking.trump and not cards and count(trumps) > 1:
            total += 15
    return total


@final
class EuchreClub(Policy):
    def __init__(self) -> None:
        super().__init__()
        self.legal = Moves()

    def weigh(self, state: Round) -> None:
        self.legal.size = 0
        state.legal(self.legal)
        for index in range(self.legal.size):
            move = self.legal.items[index]
            self.offer(move, self.value(cast(EuchreRound, state), move))

    def value(self, state: EuchreRound, move: i64) -> i64:
        hand = state.hands[state.turn]
        if move < DISCARD:
            cost = (
                rank_of(move)
                - SEVEN
                + (40 - count(state.ranking.beaters[move]) * 2 if holds(state.ranking.trumps, move) else 0)
            )
            if state.on_table == 0:
                return cost
            if state.taker != partner_of(state.turn) and holds(state.ranking.beaters[state.best], move):
                return 300 - cost
            return -cost
        if move < PASS:
            return strength(hand & ~bit(move - DISCARD), state.ranking) * 4 - rank_of(move)
        if move in (PASS, CUT, KNOCK):
            return 0
        if move == DEFEND_ALONE or move >= SWAP:
            return -200
        trump = suit_of(state.up_card) if move < CALL else move & 3
        if move < CALL and state.turn == state.dealer:
            hand |= bit(state.up_card)
        worth = strength(hand, RANKINGS[trump])
        if move == ORDER_ALONE or (move != ORDER and move >= CALL_ALONE):
            return 2 * worth - _TO_MAKE - _TO_GO_ALONE
        return worth - _TO_MAKE
