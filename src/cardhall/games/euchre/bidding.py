"""How a good club player bids at Euchre. A hand's strength is in hundredths of a trick, or so."""

from typing import Final

from mypy_extensions import i64

from cardhall.core.bits import bit, count, highest, holds, lowest, without_lowest
from cardhall.core.cards import ACE, JACK, KING, QUEEN, of_rank, rank_of, suit_of
from cardhall.core.policy import SLIP, Policy
from cardhall.core.round import NOBODY, Moves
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
    right_bower,
    same_colour,
    swapped_cards,
)
from cardhall.games.tricks import Ranking

# Trumps, by how many live cards beat them.
_BEST_TRUMP: Final = 100
_SECOND_TRUMP: Final = 75
_THIRD_TRUMP: Final = 68
_LOW_TRUMP: Final = 62
_LOW_TRUMP_STEP: Final = 2
# Plain suits.
_ACE: Final = 49
_ACE_COMPANION: Final = 15  # less for each other card of the suit, since a long suit is trumped sooner
_ACE_OF_NEXT: Final = 2  # less in the suit that lost its jack to trump
_KING_WITH_ACE: Final = 31
_KING: Final = 13
_QUEEN: Final = 5
_VOID: Final = 43  # with two trumps or more
_SINGLETON: Final = 3

# The strength that it takes to order, by seat from the dealer's left.
_FIRST_ORDERS: Final = 278
_SECOND_ORDERS: Final = 241
_THIRD_ORDERS: Final = 328
_DEALER_ORDERS: Final = 210
_UP_CARD_TO_OPPONENT: Final = 88  # percent of its worth above a low trump's
_UP_CARD_TO_PARTNER: Final = 49
_WAIT_FOR_NEXT: Final = 63  # percent of the margin by which the first seat could call the next suit instead

# The strength that it takes to call. The dealer's side has turned down a colour, so it is unlikely to hold
# those jacks: that favours the "next" suit of the same colour for its opponents, and the other colour for itself.
_FIRST_CALLS_NEXT: Final = 130
_FIRST_CALLS_ACROSS: Final = 234
_SECOND_CALLS_NEXT: Final = 209
_SECOND_CALLS_ACROSS: Final = 168
_THIRD_CALLS_NEXT: Final = 192
_THIRD_CALLS_ACROSS: Final = 203
_DEALER_CALLS_NEXT: Final = 205
_DEALER_CALLS_ACROSS: Final = 189
_JACK_IN_DEFENCE: Final = 16  # more for each jack of the other colour, which would help against their call
_OPPONENT_STUCK: Final = -2  # more when a pass may force the other side to call
_PARTNER_STUCK: Final = 17  # less when it may force the partner
_LONG_DECK: Final = 9  # less with 32 cards, where the others hold fewer of the good ones
_EUCHRE_LOSES: Final = 10  # more when a euchre would lose the game and their own single point would not
_ANY_POINT_LOSES: Final = 10  # less when their own call would win the game as surely as a euchre

# The strength that it takes to go alone.
_ALONE: Final = 306
_ALONE_ON_LEAD: Final = 23  # less
_ALONE_WITHOUT_UP_CARD: Final = -10  # more for the dealer's partner, whose side then loses the up-card
_ALONE_AGAINST_UP_CARD: Final = 22  # more when the other side gains it
_ALONE_LOSING_SUIT: Final = 18  # more for each plain suit without its ace
_ALONE_WITHOUT_BEST: Final = 26  # more without the best trump
_CANADIAN_ORDERS: Final = 293
_DEFENDS_ALONE: Final = 289

_VALUE_SCALE: Final = 3  # so a beginner's slip is a third of a trick
_DISCARD_SCALE: Final = 8
_RULED_OUT: Final = -3 * SLIP
_SWAP_GAIN: Final = 60
_FULL_DECK: Final = 24
_MARCH: Final = 2
_LONE_MARCH: Final = 4


def _trump_worth(ranking: Ranking, card: i64, buried: i64) -> i64:
    above = count(ranking.beaters[card] & ~buried)
    if above == 0:
        return _BEST_TRUMP
    if above == 1:
        return _SECOND_TRUMP
    return _THIRD_TRUMP if above == 2 else _LOW_TRUMP - (above - 3) * _LOW_TRUMP_STEP


def _plain_worth(cards: i64, can_trump: bool, is_next: bool) -> i64:
    if not cards:
        return _VOID if can_trump else 0
    worth: i64 = _SINGLETON if can_trump and not without_lowest(cards) else 0
    top = rank_of(highest(cards))
    if top == ACE:
        worth += _ACE - (count(cards) - 1) * _ACE_COMPANION - (_ACE_OF_NEXT if is_next else 0)
        return worth + (_KING_WITH_ACE if cards & of_rank(KING) else 0)
    return worth + (_KING if top == KING else _QUEEN if top == QUEEN else 0)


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
            total += _plain_worth(hand & ranking.suits[suit], can_trump, suit == same_colour(ranking.trump))
    return total


def _after_discard(six: i64, ranking: Ranking) -> i64:
    """The best five of the dealer's six cards. Only the lowest card of a suit is worth trying."""
    kept: i64 = 0
    best: i64 = -1
    for suit in range(i64(4)):
        cards = six & ranking.suits[suit] & ~of_rank(JACK) if suit == ranking.trump else six & ranking.suits[suit]
        if cards and (suit != ranking.trump or not six & ~ranking.trumps):
            five = six & ~bit(lowest(cards))
            strength = _strength(five, ranking)
            if strength > best:
                kept = five
                best = strength
    return kept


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
    return caution - (_LONG_DECK if len(state.pack) > _FULL_DECK else 0)


def _lone_margin(state: EuchreRound, hand: i64, ranking: Ranking, strength: i64) -> i64:
    """By how much a hand is stronger than going alone takes."""
    if not _bonus_matters(state):
        return _RULED_OUT
    margin = strength - _ALONE
    if _position(state) == 0 and not state.loner_left_leads:
        margin += _ALONE_ON_LEAD
    if not holds(hand, right_bower(ranking.trump)):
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
    if state.stick_the_dealer:
        needed += -_PARTNER_STUCK if position == 1 else _OPPONENT_STUCK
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
    if position == 1:
        lone -= _ALONE_WITHOUT_UP_CARD
    elif position != 3:
        lone = _RULED_OUT if state.up_card == right_bower(ranking.trump) else lone - _ALONE_AGAINST_UP_CARD
    policy.offer(PASS, 0)
    if state.must_go_alone():
        policy.offer(ORDER_ALONE, (strength - _CANADIAN_ORDERS - _caution(state)) * _VALUE_SCALE)
    else:
        policy.offer(ORDER, margin * _VALUE_SCALE)
        policy.offer(ORDER_ALONE, (margin + lone) * _VALUE_SCALE)
    if state.farmers_hand and state.swapper == NOBODY:
        _weigh_swaps(policy, state, ranking)


def _weigh_swaps(policy: Policy, state: EuchreRound, ranking: Ranking) -> None:
    """The seat still bids after a swap, so it costs nothing unless a trump goes with it."""
    best_bid: i64 = 0
    for index in range(policy.values.size):
        best_bid = max(best_bid, policy.values.items[index])
    first = policy.moves.size
    moves: Moves = policy.moves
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
            policy.offer(CALL + trump, margin * _VALUE_SCALE)
            policy.offer(CALL_ALONE + trump, (margin + _lone_margin(state, hand, ranking, strength)) * _VALUE_SCALE)


def weigh_defence(policy: Policy, state: EuchreRound) -> None:
    hand = state.hands[state.turn]
    if state.turn == state.dealer and state.ordered:
        hand = _after_discard(hand | bit(state.up_card), state.ranking)
    margin = _strength(hand, state.ranking) - _DEFENDS_ALONE
    policy.offer(PASS, 0)
    policy.offer(DEFEND_ALONE, margin * _VALUE_SCALE if _bonus_matters(state) else _RULED_OUT)


def weigh_discard(policy: Policy, state: EuchreRound) -> None:
    hand = state.hands[state.turn]
    cards = hand
    while cards:
        card = lowest(cards)
        policy.offer(DISCARD + card, _strength(hand & ~bit(card), state.ranking) * _DISCARD_SCALE - rank_of(card))
        cards = without_lowest(cards)
