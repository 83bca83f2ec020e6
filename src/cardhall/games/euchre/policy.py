"""How a good club player plays Euchre: each card is worth its chance of the trick, less its worth if kept."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.core.bits import bit, count, holds, lowest, without_lowest
from cardhall.core.policy import SLIP, Policy
from cardhall.core.round import Round
from cardhall.games.euchre.bidding import weigh_call, weigh_defence, weigh_discard, weigh_order
from cardhall.games.euchre.counting import CERTAIN, chance_to_beat, may_hold, unseen_cards
from cardhall.games.euchre.rules import (
    CALLING,
    CUT,
    DEFENDING,
    DISCARDING,
    KNOCK,
    ORDERING,
    PLAYING,
    EuchreRound,
    partner_of,
)

# These bring the numbers below to the scale on which a beginner's slip costs at most SLIP.
_LEAD_SCALE: Final = 3
_REPLY_SCALE: Final = 2

_TRICK: Final = 500
_OVERTAKES_PARTNER: Final = SLIP  # less for taking a trick from a partner whose card is a master, or safe

# The worth of a card that is kept. A master is a card that no opponent can beat in its suit.
_MASTER_TRUMP: Final = 304
_SECOND_TRUMP: Final = 148
_LOW_TRUMP: Final = 75
_EARLY_TRUMP: Final = 15  # more for each trick to come
_MASTER: Final = 40
_SAFE_MASTER: Final = 103  # more when no opponent can trump it
_LIVE_SUIT: Final = 18  # more for each card of its suit that an opponent may hold
_SECOND_BEST: Final = 53
_BLOCKS_TRUMPING: Final = 62  # less for the last card of a suit, with a trump in hand
_RANK_STEP: Final = 3  # between cards that are otherwise alike

# How far to count on a partner who has yet to play, in percent.
_PARTNER_TAKES: Final = 58
_PARTNER_RESCUES: Final = 91

# Leading a trump while an opponent may have one.
_MAKER_DRAWS_WITH_MASTER: Final = 647
_MAKER_DRAWS_LOW: Final = 15
_PARTNER_DRAWS_WITH_MASTER: Final = 384
_PARTNER_DRAWS_LOW: Final = 210
_DEFENDER_DRAWS_WITH_MASTER: Final = -113
_DEFENDER_DRAWS_LOW: Final = -319
_LONER_DRAWS: Final = 125
_DRAWS_FROM_LENGTH: Final = 216  # for each other trump held
_DRAWS_FOR_MASTERS: Final = 229  # with a plain master to cash afterwards
_DRAWS_AGAIN: Final = 36  # less for each trump already played
# Leading a trump when no opponent has one.
_CASHES_TRUMP: Final = 216
_LONER_CASHES_TRUMP: Final = 1000
_DRAWS_ONLY_PARTNER: Final = -1000

# Leading a plain card.
_LEAD_STANDS: Final = 280  # times the chance that no opponent beats it
_LEAD_MASTER: Final = 240
_LEAD_TO_PARTNER: Final = 224  # times the chance that the partner can beat it
_LEAD_FROM_LENGTH: Final = 44  # for each other card of the suit
_LEAD_LOW: Final = 7  # for each step down in rank
_LEAD_INTO_MAKERS_VOID: Final = 128  # less for a defender, since it lets the maker win with a small trump


@final
class EuchreClub(Policy):
    def __init__(self) -> None:
        super().__init__()
        # The cards that each other seat may hold, as the seat to move knows them.
        self.left: i64 = 0
        self.partner: i64 = 0
        self.right: i64 = 0

    def weigh(self, state: Round) -> None:
        euchre = cast(EuchreRound, state)
        phase = euchre.phase
        if phase == PLAYING:
            self.weigh_cards(euchre)
        elif phase == ORDERING:
            weigh_order(self, euchre)
        elif phase == CALLING:
            weigh_call(self, euchre)
        elif phase == DISCARDING:
            weigh_discard(self, euchre)
        elif phase == DEFENDING:
            weigh_defence(self, euchre)
        else:
            self.offer(CUT, 0)
            self.offer(KNOCK, 0)

    def weigh_cards(self, state: EuchreRound) -> None:
        cards = state.following()
        if not without_lowest(cards):
            self.offer(lowest(cards), 0)
            return
        unseen = unseen_cards(state)
        self.left = may_hold(state, state.left_of(state.turn), unseen)
        self.partner = may_hold(state, partner_of(state.turn), unseen)
        self.right = may_hold(state, state.right_of(state.turn), unseen)
        ducking = self.chance_if_ducking(state) if state.on_table else 0
        while cards:
            card = lowest(cards)
            if state.on_table:
                self.offer(card, self.reply(state, card, ducking))
            elif holds(state.ranking.trumps, card):
                self.offer(card, self.trump_lead(state, card) // _LEAD_SCALE)
            else:
                self.offer(card, self.plain_lead(state, card) // _LEAD_SCALE)
            cards = without_lowest(cards)

    def reply(self, state: EuchreRound, card: i64, ducking: i64) -> i64:
        """The value of a card played to another's lead. `ducking` is the side's chance if the card takes nothing."""
        kept = self.worth_kept(state, card)
        if not holds(state.ranking.beaters[state.best], card):
            return (ducking * _TRICK // CERTAIN - kept) // _REPLY_SCALE
        value = (self.chance_with(state, card) * _TRICK // CERTAIN - kept) // _REPLY_SCALE
        if state.taker == partner_of(state.turn) and (ducking == CERTAIN or not self.outranked_by(state, state.best)):
            return value - _OVERTAKES_PARTNER
        return value

    def outranked_by(self, state: EuchreRound, card: i64) -> i64:
        """How many higher cards of its suit the opponents may hold."""
        return count(_higher(state, card) & (self.left | self.right))

    def chance_with(self, state: EuchreRound, card: i64) -> i64:
        """The chance that the side takes the trick, once this card of its own is the best on the table."""
        stands: i64 = CERTAIN
        rescue: i64 = 0
        seat = state.turn
        for _ in range(state.width - state.on_table - 1):
            seat = state.next_active(seat)
            if seat == partner_of(state.turn):
                rescue = chance_to_beat(state, seat, self.partner, state.led, card) * _PARTNER_RESCUES // 100
            else:
                pool = self.left if seat == state.left_of(state.turn) else self.right
                stands = stands * (CERTAIN - chance_to_beat(state, seat, pool, state.led, card)) // CERTAIN
        return stands + (CERTAIN - stands) * rescue // CERTAIN

    def chance_if_ducking(self, state: EuchreRound) -> i64:
        """The chance that the side takes the trick without help from the seat to move."""
        partner = partner_of(state.turn)
        if state.taker == partner:
            return self.chance_with(state, state.best)
        if not _yet_to_play(state, partner):
            return 0
        return chance_to_beat(state, partner, self.partner, state.led, state.best) * _PARTNER_TAKES // 100

    def worth_kept(self, state: EuchreRound, card: i64) -> i64:
        trumps = state.ranking.trumps
        above = self.outranked_by(state, card)
        worth = -count(_higher(state, card)) * _RANK_STEP
        if holds(trumps, card):
            worth += _MASTER_TRUMP if above == 0 else _SECOND_TRUMP if above == 1 else _LOW_TRUMP
            return worth + state.tricks_left * _EARLY_TRUMP
        suit = state.ranking.suit_cards[card]
        if above == 0:
            theirs = self.left | self.right
            return worth + _MASTER + count(theirs & suit) * _LIVE_SUIT + (0 if theirs & trumps else _SAFE_MASTER)
        hand = state.hands[state.turn]
        if hand & trumps and hand & suit == bit(card):
            worth -= _BLOCKS_TRUMPING
        return worth + (_SECOND_BEST if above == 1 else 0)

    def trump_lead(self, state: EuchreRound, card: i64) -> i64:
        trumps = state.ranking.trumps
        seat = state.turn
        alone = holds(state.sitting_out, partner_of(seat))
        height = count(_higher(state, card))
        if not (self.left | self.right) & trumps:
            if self.partner & trumps:
                return _DRAWS_ONLY_PARTNER + height * _RANK_STEP
            return (_LONER_CASHES_TRUMP if alone else _CASHES_TRUMP) - height * _RANK_STEP
        above = self.outranked_by(state, card)
        value: i64
        if seat == state.maker:
            value = (_MAKER_DRAWS_LOW if above else _MAKER_DRAWS_WITH_MASTER) + (_LONER_DRAWS if alone else 0)
        elif seat == partner_of(state.maker):
            value = _PARTNER_DRAWS_LOW if above else _PARTNER_DRAWS_WITH_MASTER
        else:
            value = _DEFENDER_DRAWS_LOW if above else _DEFENDER_DRAWS_WITH_MASTER
        if self.has_plain_master(state):
            value += _DRAWS_FOR_MASTERS
        value += (count(state.hands[seat] & trumps) - 1) * _DRAWS_FROM_LENGTH
        # Of masters the highest goes first, which tells the partner where it is; of the rest the lowest.
        return value - count(state.gone & trumps) * _DRAWS_AGAIN + (height if above else -height) * _RANK_STEP

    def has_plain_master(self, state: EuchreRound) -> bool:
        cards = state.hands[state.turn] & ~state.ranking.trumps
        while cards:
            if not _higher(state, lowest(cards)) & (self.left | self.right):
                return True
            cards = without_lowest(cards)
        return False

    def plain_lead(self, state: EuchreRound, card: i64) -> i64:
        seat = state.turn
        suit = state.ranking.suit_cards[card]
        stands = CERTAIN - chance_to_beat(state, state.left_of(seat), self.left, suit, card)
        stands = stands * (CERTAIN - chance_to_beat(state, state.right_of(seat), self.right, suit, card)) // CERTAIN
        value = stands * _LEAD_STANDS // CERTAIN
        value += (count(state.hands[seat] & suit) - 1) * _LEAD_FROM_LENGTH
        if (seat ^ state.maker) & 1 and state.lacks[state.maker] & suit:
            value -= _LEAD_INTO_MAKERS_VOID
        if not self.outranked_by(state, card):
            return value + _LEAD_MASTER - count(_higher(state, card)) * _RANK_STEP
        value += chance_to_beat(state, partner_of(seat), self.partner, suit, card) * _LEAD_TO_PARTNER // CERTAIN
        return value + count(_higher(state, card)) * _LEAD_LOW


def _higher(state: EuchreRound, card: i64) -> i64:
    """The cards above this one in its own suit."""
    return state.ranking.beaters[card] & state.ranking.suit_cards[card]


def _yet_to_play(state: EuchreRound, seat: i64) -> bool:
    later = state.turn
    for _ in range(state.width - state.on_table - 1):
        later = state.next_active(later)
        if later == seat:
            return True
    return False
