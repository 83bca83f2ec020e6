"""What a Sevens player knows, for the networks. A wing is the six cards of a suit on one side of its seven."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.ai.features import Features
from cardhall.ai.policy import SLIP
from cardhall.engine.bits import LANE_WIDTH, bit, count, holds, lowest, without_lowest
from cardhall.engine.cards import suit_of
from cardhall.engine.round import Round
from cardhall.games.sevens.places import SEVEN_PIPS, pips_of
from cardhall.games.sevens.rules import PASS, SevensRound, fitting

_WING: Final = 6
_PATTERNS: Final = 2 << _WING
_REVERSED: Final = vec[i64]([int(f"{cards:06b}"[::-1], 2) for cards in range(1 << _WING)])


def _wing(cards: i64, suit: i64, upward: i64) -> i64:
    """Return the cards of a wing, with the one next to the seven as the lowest bit."""
    cards >>= suit * LANE_WIDTH
    return (cards >> SEVEN_PIPS) & (bit(_WING) - 1) if upward else _REVERSED[cards & (bit(_WING) - 1)]


def _pattern(hand: i64, table: i64, suit: i64, upward: i64) -> i64:
    """Return which of a wing's unplayed cards the seat holds, under a bit that marks how many they are."""
    return (bit(_WING) | _wing(hand, suit, upward)) >> count(_wing(table, suit, upward))


def _needs_help(state: SevensRound) -> bool:
    """Return whether the seat has a card that waits for another seat's. If it has none, a pass only loses a turn."""
    table, hand = state.table, state.hands[state.turn]
    while fitting(table) & hand:
        table |= fitting(table) & hand
    return hand & ~table != 0


@final
class SevensFeatures(Features):
    def __init__(self) -> None:
        super().__init__(1)

    def describe(self, state: Round) -> None:
        game = cast(SevensRound, state)
        playable = game.playable()
        may_pass = not playable or (game.may_hold_back() and _needs_help(game))
        if count(playable) + i64(may_pass) == 1:
            self.offer(lowest(playable) if playable else i64(PASS))
            return
        hand, size, penalty = game.hands[game.turn], game.sizes[game.turn], i64(game.penalty)
        shortest = len(game.pack)
        for seat in range(game.players):
            if seat != game.turn:
                shortest = min(shortest, game.sizes[seat])
        self.three(game.players - 2, 7, penalty, 2, game.passes_left[game.turn], 4)
        self.three(penalty, 2, size - 1, 10, shortest - size + 4, 8)
        self.two(count(playable), 7, size - count(playable), 9)
        for suit in range(i64(4)):
            seven = suit * LANE_WIDTH + SEVEN_PIPS - 1
            gate = 0 if holds(game.table, seven) else 1 if holds(hand, seven) else 2
            for upward in range(i64(2)):
                self.choose_row(gate * _PATTERNS + _pattern(hand, game.table, suit, upward))
        self.end_table(3 * _PATTERNS)

        while playable:
            self.offer(lowest(playable))
            self.describe_move(game, lowest(playable), shortest)
            playable = without_lowest(playable)
        if may_pass:
            self.offer(PASS)
            self.lean(-SLIP // 4)  # A pass that gains nothing only slows the game.
            self.describe_move(game, PASS, shortest)

    def describe_move(self, state: SevensRound, move: i64, shortest: i64) -> None:
        """Describe the wings that a card opens further. A seven opens both, and a pass neither."""
        pips = i64(0) if move == PASS else pips_of(move)
        penalty = i64(state.penalty)
        for upward in range(i64(2) if pips else 0):
            if pips == SEVEN_PIPS or i64(pips > SEVEN_PIPS) == upward:
                pattern = _pattern(state.hands[state.turn], state.table | bit(move), suit_of(move), upward)
                self.choose_row(penalty * (1 + upward) * _PATTERNS + pattern)
        self.end_table(3 * _PATTERNS)
        self.three(penalty, 2, pips, 14, shortest - 1, 5)
