"""How a good club player plays Oh Hell: it makes the move with the most points in prospect.

The weights are in parts of ONE, tuned by duplicate self-play at tables of two to seven.
"""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.core.bits import bit, count, fill, highest, holds, lane, lowest, without_lowest, zeros
from cardhall.core.cards import suit_of
from cardhall.core.policy import SLIP, Policy
from cardhall.core.round import Round
from cardhall.games.oh_hell.chances import ONE, SHIFT, at_least, none_of, times
from cardhall.games.oh_hell.outlook import Outlook
from cardhall.games.oh_hell.rules import BID, BLIND_TRUMP, OhHellRound

_POINT: Final = 25  # the value of one point, so that a SLIP costs four
_ABSURD: Final = 10 * SLIP
_BID_LIMIT: Final = 14

# Bidding.
_BID_CAUTION: Final = 890  # in points, against each trick bid
_BID_CREDIT: Final = 650  # the tricks gained by bidding one more, which count where tricks always score
_BID_CENTRING: Final = 1400  # in points, for each trick between the bid and the middle of the hand's range
_BID_MIDDLE: Final = 290  # where that middle lies, from the tricks that it must take to those that it can
_OVERBID_TABLE: Final = 1100  # in points, against a dealer's bid that leaves too few tricks to go round
_BLIND_LEEWAY: Final = 290  # in tricks: how far play can steer a hand that was bid unseen
_BLIND_SKEW: Final = 220  # in tricks: a few great hands put the usual one below a fair share
_BLIND_VARIANCE: Final = 820  # for each trick of a fair share

# How often a seat takes a trick that it could also duck.
_EAGER_WHEN_FULL: Final = 250
_EAGER_WHEN_LOST: Final = 610
_EAGER_WHEN_SHORT: Final = 590
_EAGER_BY_NEED: Final = 260  # more, when it needs every trick

_HOLDING: Final = 1800  # scales the cards of a kind that a seat is expected to hold

# Play. All but the last are in points.
_TRICK_IN_HAND: Final = -500  # for taking a trick now, when more are needed
_LAST_TRICK_NEEDED: Final = 1800  # the same, if no other is needed
_STEERING: Final = 1100  # for each trick between the need and what the hand can take
_VOID_TO_RUFF: Final = 1300  # for playing the last card of a plain suit, with a trump in hand and a trick to take
_VOID_TO_DISCARD: Final = 670  # the same otherwise
_TRUMP_LEAD: Final = -1000  # for leading a trump while tricks are needed
_DRAWING_TRUMPS: Final = 1600  # more, for each plain trick in prospect
_SINK_FULL_SEAT: Final = 3300  # for leaving the trick to a seat that wants no more; shared among the other seats
_ROB_SHORT_SEAT: Final = 1800  # for taking it from one that does
_SPOIL: Final = 1100  # for each trick, once the bid is lost: taken if the others are short of them, else ducked
_LATER_TRICK: Final = 470  # a trick in prospect, against one taken now


@final
class OhHellClub(Policy):
    def __init__(self) -> None:
        super().__init__()
        self.outlook = Outlook()
        self.worth: vec[i64] = zeros(_BID_LIMIT)  # by bid: its points in prospect

    def weigh(self, state: Round) -> None:
        table = cast(OhHellRound, state)
        if table.bidding:
            self.weigh_bids(table)
            return
        cards = table.following()
        if not without_lowest(cards):
            self.offer(lowest(cards), 0)
            return
        self.outlook.survey(table, table.ranking.trumps, table.tricks_left - 1)
        need = _need(table, table.turn)
        while cards:  # among equals, shed the highest once no trick is wanted, and otherwise spend the lowest
            card = highest(cards) if need == 0 else lowest(cards)
            cards ^= bit(card)
            self.offer(card, self.card_worth(table, card, need) * _POINT >> SHIFT)

    def weigh_bids(self, state: OhHellRound) -> None:
        worth = self.worth
        fill(worth, 0)
        if state.hands_hidden():
            self.add_unseen_hand(state)
        elif state.kind() == BLIND_TRUMP:
            for suit in range(i64(4)):
                self.add_hand(state, lane(suit), ONE // 4)
        else:
            self.add_hand(state, state.ranking.trumps, ONE)
        forbidden = state.forbidden_bid()
        sure = _sure_tricks(state)
        best: i64 = -1
        for bid in range(state.hand_size() + 1):
            if bid < sure:
                worth[bid] -= _ABSURD * ONE // _POINT
            if bid != forbidden and (best < 0 or worth[bid] > worth[best]):
                best = bid
        for bid in range(state.hand_size() + 1):
            if bid != forbidden:  # to be one off is a slip; more is wild, however hopeless the hand
                self.offer(BID + bid, (worth[bid] * _POINT >> SHIFT) - SLIP * max(_distance(bid, best) - 1, 0))

    def add_hand(self, state: OhHellRound, trumps: i64, chance: i64) -> None:
        """Add to `worth` the prospects of the hand if, by this chance, these cards are trumps."""
        outlook = self.outlook
        size = state.hand_size()
        outlook.survey(state, trumps, size)
        plain, trump = outlook.plain_tally, outlook.trump_tally
        on_lead = state.turn == state.left_of(state.dealer)
        must = outlook.must_take(plain, trump, on_lead)
        middle = must + times(outlook.can_take(plain, trump, on_lead) - must, _BID_MIDDLE)
        for bid in range(size + 1):
            worth = outlook.exactly(bid, plain, trump, on_lead) * _stake(state, bid) - bid * _BID_CAUTION
            worth -= times(_distance(bid * ONE, middle), _BID_CENTRING)
            if state.turn == state.dealer and state.bid_total + bid > size:
                worth -= _OVERBID_TABLE
            self.worth[bid] += times(worth + bid * state.points_for(1, False) * _BID_CREDIT, chance)

    def add_unseen_hand(self, state: OhHellRound) -> None:
        fair = state.hand_size() * ONE // state.players
        variance = times(fair, _BLIND_VARIANCE)
        usual = fair - _BLIND_SKEW
        for bid in range(state.hand_size() + 1):
            chance = at_least(bid, usual + _BLIND_LEEWAY, variance) - at_least(bid + 1, usual - _BLIND_LEEWAY, variance)
            self.worth[bid] = chance * _stake(state, bid)

    def card_worth(self, state: OhHellRound, card: i64, need: i64) -> i64:
        """The points in prospect after this card: our own, and a share of those that it costs the others."""
        outlook = self.outlook
        hand = state.hands[state.turn]
        suit = state.ranking.suit_cards[card]
        plain, trump = outlook.plain_tally, outlook.trump_tally
        if suit == outlook.trumps:
            trump = outlook.tally(hand ^ bit(card), suit)
        else:
            plain += outlook.tally(hand ^ bit(card), suit) - outlook.suit_tallies[suit_of(card)]
        wins = self.chance_to_win(state, card)
        later = outlook.can_take(plain, trump, False)
        tricks = wins + times(later, _LATER_TRICK)
        worth = tricks * state.points_for(1, False) + times(wins, _harm_of_taking(state))
        if need < 0 or need > state.tricks_left:
            return worth + times(tricks, _spoiling(state))

        stake = _stake(state, state.bids[state.turn])
        if wins and need:
            worth += times(wins, outlook.exactly(need - 1, plain, trump, True)) * stake
        if wins < ONE:
            worth += times(ONE - wins, outlook.exactly(need, plain, trump, False)) * stake
        worth -= times(_distance(need * ONE, wins + later), _STEERING)
        if need:
            worth += times(wins, _TRICK_IN_HAND if need > 1 else _LAST_TRICK_NEEDED)
        if suit != outlook.trumps:
            if hand & suit == bit(card):
                worth += _VOID_TO_RUFF if need and trump else _VOID_TO_DISCARD
        elif need and not state.on_table:
            worth += _TRUMP_LEAD + times(outlook.can_take(plain, 0, True), _DRAWING_TRUMPS)
        return worth

    def chance_to_win(self, state: OhHellRound, card: i64) -> i64:
        """The chance that this card takes the trick in progress."""
        ranking = state.ranking
        if state.on_table and not holds(ranking.beaters[state.best], card):
            return 0
        to_come = state.players - 1 - state.on_table
        if not to_come:
            return ONE
        unseen = self.outlook.unseen
        led = state.led or ranking.suit_cards[card]
        beaters = ranking.beaters[card] & unseen
        share = state.tricks_left * _HOLDING // self.outlook.pool
        no_higher = none_of(count(beaters & led) * share)
        no_lower = none_of(count(unseen & led & ~beaters) * share)
        can_ruff = ONE - none_of(count(beaters & ~led) * share)
        chance: i64 = ONE
        seat = state.turn
        for _ in range(to_come):
            seat = state.left_of(seat)
            eager = _eagerness(state, seat)
            ruffs: i64 = 0 if state.lacks[seat] & ranking.trumps else times(can_ruff, eager)
            if state.lacks[seat] & led:
                beaten = ruffs
            else:
                beaten = times(ONE - no_higher, no_lower + times(ONE - no_lower, eager))
                beaten += times(times(no_higher, no_lower), ruffs)
            chance = times(chance, ONE - beaten)
        return chance


def _distance(first: i64, second: i64) -> i64:
    return first - second if first > second else second - first


def _need(state: OhHellRound, seat: i64) -> i64:
    return state.bids[seat] - state.taken[seat]


def _stake(state: OhHellRound, bid: i64) -> i64:
    """The points that hang on making this bid."""
    return state.points_for(bid, True) - state.points_for(bid, False)


def _sure_tricks(state: OhHellRound) -> i64:
    """The trumps in hand that no card in play can beat."""
    trumps = state.ranking.trumps
    if not trumps:
        return 0
    held = state.hands[state.turn] & trumps
    return count(held >> (highest(trumps & ~held & ~bit(state.trump_card)) + 1))


def _eagerness(state: OhHellRound, seat: i64) -> i64:
    need = _need(state, seat)
    if need == 0:
        return _EAGER_WHEN_FULL
    if need < 0 or need > state.tricks_left:
        return _EAGER_WHEN_LOST
    return min(_EAGER_WHEN_SHORT + _EAGER_BY_NEED * need // state.tricks_left, ONE)


def _harm_of_taking(state: OhHellRound) -> i64:
    """What it does for us to take the trick from the seat that holds it so far."""
    if not state.on_table:
        return 0
    need = _need(state, state.taker)
    if need == 0:
        return -_SINK_FULL_SEAT // (state.players - 1)
    return _ROB_SHORT_SEAT // (state.players - 1) if 0 < need <= state.tricks_left else 0


def _spoiling(state: OhHellRound) -> i64:
    """What a trick taken is worth in upset bids: the others are left with too few tricks, or too many."""
    wanted: i64 = 0
    for seat in range(state.players):
        need = _need(state, seat)
        if 0 < need <= state.tricks_left:
            wanted += need
    return (_SPOIL if wanted >= state.tricks_left else -_SPOIL) // (state.players - 1)
