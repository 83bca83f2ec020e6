"""How a good club player bids at Euchre. A hand's strength is in hundredths of a trick, or so."""

from typing import Final

from mypy_extensions import i64

from cardhall.core.bits import bit, count, highest, holds, lowest, without_lowest
from cardhall.core.cards import ACE, JACK, KING, QUEEN, of_rank, rank_of, suit_of
from cardhall.core.policy import SLIP, Policy
from cardhall.core.round import NOBODY
from cardhall.games.euchre.rules import (
    CALL,
    CALL_ALONE,
    DEFEND_ALONE,
    DISCARD,
    ORDER,
    ORDER_ALONE,
    PASS,
    RANKINGS,
    EuchreRound,
    left_bower,
    partner_of,
    right_bower,
    same_colour,
    swapped_cards,
)
from cardhall.games.tricks import Ranking

# Trumps, by how many live cards beat them.
_BEST_TRUMP: Final = 100
_SECOND_TRUMP: Final = 78
_THIRD_TRUMP: Final = 71
_LOW_TRUMP: Final = 66
_LOW_TRUMP_STEP: Final = 2
# Plain suits.
_ACE: Final = 40
_ACE_COMPANION: Final = 5  # less for each other card of the suit, since a long suit is trumped sooner
_KING_WITH_ACE: Final = 19
_KING: Final = 18
_QUEEN: Final = 7
_VOID: Final = 33  # with two trumps or more

# The strength that it takes to order, by seat from the dealer's left.
_FIRST_ORDERS: Final = 265
_SECOND_ORDERS: Final = 194
_THIRD_ORDERS: Final = 300
_DEALER_ORDERS: Final = 228
_UP_CARD_TO_OPPONENT: Final = 112  # percent of its worth above a low trump's
_UP_CARD_TO_PARTNER: Final = 29
_WAIT_FOR_NEXT: Final = 47  # percent of the margin by which the first seat could call the next suit instead

# The strength that it takes to call. The dealer's side has turned down a colour, so it is unlikely to hold
# those jacks: that favours the "next" suit of the same colour for its opponents, and the other colour for itself.
_FIRST_CALLS_NEXT: Final = 160
_FIRST_CALLS_ACROSS: Final = 232
_SECOND_CALLS_NEXT: Final = 204
_SECOND_CALLS_ACROSS: Final = 165
_THIRD_CALLS_NEXT: Final = 182
_THIRD_CALLS_ACROSS: Final = 209
_DEALER_CALLS_NEXT: Final = 216
_DEALER_CALLS_ACROSS: Final = 172
_JACK_IN_DEFENCE: Final = 22  # more for each jack of the other colour, which would help against their call
_PARTNER_STUCK: Final = 23  # less when a pass may leave the partner stuck
_LONG_DECK: Final = 9  # less with 32 cards, where the others hold fewer of the good ones
_EUCHRE_LOSES: Final = 10  # more when a euchre would lose the game and their own single point would not
_ANY_POINT_LOSES: Final = 10  # less when their own call would win the game as surely as a euchre

# The strength that it takes to go alone.
_ALONE: Final = 283
_ALONE_AGAINST_UP_CARD: Final = 14  # more when the other side gains it
_ALONE_LOSING_SUIT: Final = 20  # more for each plain suit without its ace
_ALONE_WITHOUT_BEST: Final = 51  # more without the best trump
_CANADIAN_ORDERS: Final = 278
_DEFENDS_ALONE: Final = 290

_BEGINNERS_ERROR: Final = 65  # how far a beginner may misjudge a hand
_DISCARD_SCALE: Final = 3
_RULED_OUT: Final = -3 * SLIP
_SWAP_GAIN: Final = 60
_SHORT_DECK: Final = 24
_MARCH: Final = 2
_LONE_MARCH: Final = 4


def _trump_worth(ranking: Ranking, card: i64, buried: i64) -> i64:
    above = count(ranking.beaters[card] & ~buried)
    if above == 0:
        return _BEST_TRUMP
    if above == 1:
        return _SECOND_TRUMP
    return _THIRD_TRUMP if above == 2 else _LOW_TRUMP - (above - 3) * _LOW_TRUMP_STEP


def _plain_worth(cards: i64, can_trump: bool) -> i64:
    if not cards:
        return _VOID if can_trump else 0
    top = rank_of(highest(cards))
    if top == ACE:
        return _ACE - (count(cards) - 1) * _ACE_COMPANION + (_KING_WITH_ACE if cards & of_rank(KING) else 0)
    return _KING if top == KING else _QUEEN if top == QUEEN else 0


def _strength(hand: i64, ranking: Ranking, buried: i64 = 0) -> i64:
    """The worth of five cards, when the cards of `buried` are known to be out of play."""
    trumps = hand & ranking.trumps
    can_trump = without_lowest(trumps) != 0
    total: i64 = 0
    while trumps:
        total += _trump_worth(ranking, lowest(trumps), buried)
        trumps = without_lowest(trumps)
    for suit in range(i64(4)):
        if suit != ranking.trump:
            total += _plain_worth(hand & ranking.suits[suit], can_trump)
    return total


def _after_discard(six: i64, ranking: Ranking) -> i64:
    """The best five of the dealer's six cards. Only the lowest card of a suit is worth trying."""
    spare = six & ~ranking.trumps or six & ~of_rank(JACK)
    kept: i64 = 0
    best: i64 = -1
    for suit in range(i64(4)):
        cards = spare & ranking.suits[suit]
        if cards:
            five = six & ~bit(lowest(cards))
            strength = _strength(five, ranking)
            if strength > best:
                kept = five
                best = strength
    return kept


def _value(margin: i64) -> i64:
    """A bid's value against a pass, given by how much the hand is stronger than the bid takes."""
    return margin * SLIP // _BEGINNERS_ERROR


def _position(state: EuchreRound) -> i64:
    """0 on the dealer's left, up to 3 for the dealer."""
    return (state.turn - state.dealer - 1) & 3


def _bonus_matters(state: EuchreRound) -> bool:
    """Whether four points could do more for the side to move than two."""
    ours = state.scores[state.turn]
    if state.number >= state.last_round:
        return ours + _MARCH <= state.scores[state.left_of(state.turn)] <= ours + _LONE_MARCH
    return ours + _MARCH < state.target


def _caution(state: EuchreRound) -> i64:
    """What the score and the deck add to the strength that any bid takes."""
    theirs_to_go = state.target - state.scores[state.left_of(state.turn)]
    caution: i64 = _EUCHRE_LOSES if theirs_to_go == 2 else -_ANY_POINT_LOSES if theirs_to_go == 1 else 0
    return caution - (_LONG_DECK if len(state.pack) > _SHORT_DECK else 0)


def _lone_margin(state: EuchreRound, hand: i64, ranking: Ranking, strength: i64) -> i64:
    """By how much a hand is stronger than going alone takes."""
    if not _bonus_matters(state):
        return _RULED_OUT
    margin = strength - _ALONE
    best = right_bower(ranking.trump)
    if best == state.up_card and state.turn != state.dealer:
        if state.turn != partner_of(state.dealer):
            return _RULED_OUT  # the bid would hand an opponent a sure trick
        best = left_bower(ranking.trump)  # the dealer sits out, and the right bower with it
        margin += _BEST_TRUMP - _SECOND_TRUMP
    if not holds(hand, best):
        margin -= _ALONE_WITHOUT_BEST
    for suit in range(i64(4)):
        cards = hand & ranking.suits[suit]
        if suit != ranking.trump and cards and not cards & of_rank(ACE):
            margin -= _ALONE_LOSING_SUIT
    return margin


def _to_call(state: EuchreRound, position: i64, trump: i64) -> i64:
    is_next = trump == same_colour(suit_of(state.up_card))
    needed: i64
    if position == 0:
        needed = _FIRST_CALLS_NEXT if is_next else _FIRST_CALLS_ACROSS
    elif position == 1:
        needed = _SECOND_CALLS_NEXT if is_next else _SECOND_CALLS_ACROSS
    elif position == 2:
        needed = _THIRD_CALLS_NEXT if is_next else _THIRD_CALLS_ACROSS
    else:
        return _DEALER_CALLS_NEXT if is_next else _DEALER_CALLS_ACROSS
    if state.stick_the_dealer and position == 1:
        needed -= _PARTNER_STUCK
    return needed + count(state.hands[state.turn] & of_rank(JACK) & ~RANKINGS[trump].trumps) * _JACK_IN_DEFENCE


def _to_order(state: EuchreRound, position: i64, ranking: Ranking) -> i64:
    if position == 3:
        return _DEALER_ORDERS
    up_card = _trump_worth(ranking, state.up_card, 0) - _LOW_TRUMP
    if position == 1:
        return _SECOND_ORDERS - up_card * _UP_CARD_TO_PARTNER // 100
    gift = up_card * _UP_CARD_TO_OPPONENT // 100
    if position == 2:
        return _THIRD_ORDERS + gift
    following = same_colour(ranking.trump)
    instead = _strength(state.hands[state.turn], RANKINGS[following], bit(state.up_card)) - _FIRST_CALLS_NEXT
    return _FIRST_ORDERS + gift + max(instead, 0) * _WAIT_FOR_NEXT // 100


def weigh_order(policy: Policy, state: EuchreRound) -> None:
    ranking = RANKINGS[suit_of(state.up_card)]
    position = _position(state)
    hand = state.hands[state.turn]
    if position == 3:
        hand = _after_discard(hand | bit(state.up_card), ranking)
    strength = _strength(hand, ranking)
    margin = strength - _to_order(state, position, ranking) - _caution(state)
    lone = _lone_margin(state, hand, ranking, strength)
    if position & 1 == 0:  # the up-card goes to an opponent
        lone -= _ALONE_AGAINST_UP_CARD
    policy.offer(PASS, 0)
    if state.must_go_alone():
        policy.offer(ORDER_ALONE, _value(strength - _CANADIAN_ORDERS - _caution(state)))
    else:
        policy.offer(ORDER, _value(margin))
        policy.offer(ORDER_ALONE, _value(margin + lone))
    if state.farmers_hand and state.swapper == NOBODY:
        _weigh_swaps(policy, state, ranking)


def _weigh_swaps(policy: Policy, state: EuchreRound, ranking: Ranking) -> None:
    """The seat still bids after a swap, so it costs nothing unless a trump goes with it."""
    best_bid: i64 = 0
    for index in range(policy.values.size):
        best_bid = max(best_bid, policy.values.items[index])
    first = policy.moves.size
    moves = policy.moves
    state.add_swaps(moves)
    for index in range(first, moves.size):
        loses_trump = swapped_cards(moves.items[index]) & ranking.trumps != 0
        policy.values.add(_SWAP_GAIN // 2 if loses_trump else best_bid + _SWAP_GAIN)


def weigh_call(policy: Policy, state: EuchreRound) -> None:
    hand = state.hands[state.turn]
    position = _position(state)
    caution = _caution(state)
    if not state.is_stuck():
        policy.offer(PASS, 0)
    for trump in range(i64(4)):
        if trump != suit_of(state.up_card):
            ranking = RANKINGS[trump]
            strength = _strength(hand, ranking, bit(state.up_card))
            margin = strength - _to_call(state, position, trump) - caution
            policy.offer(CALL + trump, _value(margin))
            policy.offer(CALL_ALONE + trump, _value(margin + _lone_margin(state, hand, ranking, strength)))


def weigh_defence(policy: Policy, state: EuchreRound) -> None:
    hand = state.hands[state.turn]
    if state.turn == state.dealer and state.ordered:
        hand = _after_discard(hand | bit(state.up_card), state.ranking)
    margin = _strength(hand, state.ranking) - _DEFENDS_ALONE
    policy.offer(PASS, 0)
    policy.offer(DEFEND_ALONE, _value(margin) if _bonus_matters(state) else _RULED_OUT)


def weigh_discard(policy: Policy, state: EuchreRound) -> None:
    hand = state.hands[state.turn]
    cards = hand
    while cards:
        card = lowest(cards)
        policy.offer(DISCARD + card, _strength(hand & ~bit(card), state.ranking) * _DISCARD_SCALE - rank_of(card))
        cards = without_lowest(cards)
