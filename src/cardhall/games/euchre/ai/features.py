"""What a Euchre player knows, for the networks."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.ai.features import BY_RULE, clamp
from cardhall.ai.policy import SLIP
from cardhall.engine.bits import ALL, EVERY_LANE, LANE_WIDTH, bit, count, highest, lowest
from cardhall.engine.cards import ACE, JACK, KING, NINE, NO_SUIT, QUEEN, SEVEN, rank_of, suit_of
from cardhall.engine.round import MoveList, Round
from cardhall.games.euchre import rules
from cardhall.games.euchre.rules import EuchreRound, left_bower, partner_of, right_bower, same_colour
from cardhall.games.tricks.features import ACTS, DANGERS, GUARDS, KEEP_HIGH, LEAD, TrickFeatures, in_suit, seats_from
from cardhall.games.tricks.rules import TrickRound, masters

_BID: Final = 0
_DISCARD: Final = 1
_PLAY: Final = 2

_LEFT: Final = ACE + 1  # These are the bowers' places in the lane of trump.
_RIGHT: Final = ACE + 2
_MARCH: Final = 2  # A march scores this much without going alone.
_LONE_DEFENDER: Final = 3  # This is the role of a seat that defends against a loner.
_ONLY_ACE: Final = 2 * SLIP

# These are the kinds of bid.
_PASS: Final = 0
_MAKE: Final = 1
_ALONE: Final = 2
_DEFEND: Final = 3
_SWAP: Final = 4


def _with_bowers(cards: i64, trump: i64) -> i64:
    right, left = right_bower(trump), left_bower(trump)
    bowers = ((cards >> right) & 1) << _RIGHT | ((cards >> left) & 1) << _LEFT
    return (cards & ~(bit(right) | bit(left))) | bowers << (trump * LANE_WIDTH)


def _kind_of_bid(move: i64) -> i64:
    if move == rules.PASS:
        return _PASS
    if move == rules.DEFEND_ALONE:
        return _DEFEND
    if move >= rules.SWAP:
        return _SWAP
    return _ALONE if move == rules.ORDER_ALONE or move >= rules.CALL_ALONE else _MAKE


def _points_needed(state: EuchreRound, seat: i64) -> i64:
    return state.target - state.scores[seat]


def _needs_bonus(state: EuchreRound) -> bool:
    """Return whether going alone could gain anything. It cannot without a march, or if a plain one wins the game."""
    seat = state.turn
    if state.phase == rules.ORDERING and rank_of(state.up_card) == JACK and (seat ^ state.dealer) & 1:
        return False  # An opponent would pick up the right bower.
    wins_last_round = state.number >= state.last_round and state.scores[seat] + _MARCH > state.scores[seat ^ 1]
    return _points_needed(state, seat) > _MARCH and not wins_last_round


def _has_stopper(trumps: i64, unseen: i64) -> bool:
    """Return whether the highest of some trumps has a guard for each unseen one above it."""
    return trumps != 0 and count(unseen >> highest(trumps)) < count(trumps)


@final
class EuchreFeatures(TrickFeatures):
    def __init__(self) -> None:
        super().__init__(3)
        self.intent = KEEP_HIGH
        self.bids = MoveList()
        self.role: i64 = 0  # This tells the maker, a defender and the maker's partner apart, with a loner or without.
        self.tally: i64 = 0  # This stands for the tricks of both sides.

    def ranked(self, cards: i64) -> i64:
        return cards if self.trump == NO_SUIT else _with_bowers(cards, self.trump)

    def card_at(self, place: i64) -> i64:
        if rank_of(place) <= ACE:
            return place
        return left_bower(self.trump) if rank_of(place) == _LEFT else right_bower(self.trump)

    def boldness(self, move: i64) -> i64:
        return i64(move > rules.PASS and _MAKE <= _kind_of_bid(move) <= _ALONE)

    def weight_of_points(self, state: Round) -> float:
        near_end = cast(EuchreRound, state).target - state.highest_total() <= 2 * _MARCH
        return 0.3 if near_end and self.stage == _BID else 1.0

    def describe(self, state: Round) -> None:
        game = cast(EuchreRound, state)
        if game.phase == rules.CUTTING:
            self.offer(rules.CUT)
            self.offer_equal(rules.KNOCK)
            return
        self.two(_points_needed(game, game.turn) - 1, 5, _points_needed(game, game.turn ^ 1) - 1, 5)
        if game.phase < rules.DISCARDING:
            self.describe_bidding(game)
        else:
            self.describe_play(game)

    def describe_bidding(self, state: EuchreRound) -> None:
        self.stage = _BID
        hand, up_suit = state.hands[state.turn], suit_of(state.up_card)
        seat, circuit = seats_from(state, state.dealer), state.phase - rules.ORDERING
        self.four(circuit, 3, seat, 4, i64(state.stick_the_dealer), 2, i64(len(state.pack) > 24), 2)
        self.three(circuit, 3, seat, 4, rank_of(state.up_card) - SEVEN, 8)
        self.three(i64(state.defend_alone), 2, i64(state.loner_left_leads), 2, i64(state.canadian_loner), 2)
        first = self.table
        for suit in range(i64(4)):
            self.table = first
            relation = 0 if suit == up_suit else 1 if suit == same_colour(up_suit) else 2
            self.three(circuit, 2, relation, 3, in_suit(hand, suit) >> NINE, 64)

        self.bids.size = 0
        state.legal(self.bids)
        for index in range(self.bids.size):
            move = self.bids.items[index]
            pointless = _kind_of_bid(move) == _ALONE and not _needs_bonus(state)
            if not pointless or (state.phase == rules.ORDERING and state.must_go_alone()):
                self.offer(move)
                self.describe_bid(state, move, seat, circuit)

    def describe_bid(self, state: EuchreRound, move: i64, seat: i64, circuit: i64) -> None:
        """Describe the hand as it would be after a bid. A pass has no hand, because the position says it all."""
        kind, up_suit = _kind_of_bid(move), suit_of(state.up_card)
        trump = move & 3 if rules.CALL <= move < rules.SWAP else state.ranking.trump if circuit == 2 else up_suit
        hand = i64(0) if kind == _PASS else state.hands[state.turn]
        if kind == _SWAP:
            hand &= ~rules.swapped_cards(move)
            self.lean(-2 * SLIP if in_suit(rules.swapped_cards(move), up_suit) else 0)
        elif kind != _PASS and seat == 0 and (circuit == 0 or state.ordered):
            hand |= bit(state.up_card)
        hand = _with_bowers(hand, trump)
        trumps = in_suit(hand, trump)
        if kind == _DEFEND:  # This takes three of the top four trumps, which training seldom meets against a loner.
            self.lean(BY_RULE if count(trumps >> KING) >= 3 else -BY_RULE)
        self.four(kind, 5, circuit, 2, seat, 4, i64(trump == same_colour(up_suit)), 2)
        self.four(
            kind, 5, circuit, 2, seat & 1, 2, 8 if rank_of(state.up_card) == JACK else rank_of(state.up_card) - SEVEN, 9
        )
        self.three(kind, 4, trumps >> QUEEN, 32, count(trumps & (bit(QUEEN) - 1)), 3)
        self.four(kind, 4, circuit, 2, seat, 4, count(trumps), 6)
        self.three(kind, 4, _points_needed(state, state.turn) - 1, 5, _points_needed(state, state.turn ^ 1) - 1, 5)
        first = self.table
        for step in range(i64(1), 4):
            self.table = first
            suit = (trump + step) & 3
            cards = in_suit(hand, suit)
            self.four(
                kind, 3, i64(suit == same_colour(trump)), 2, cards >> QUEEN, 8, count(cards & (bit(QUEEN) - 1)), 3
            )

    def describe_play(self, state: EuchreRound) -> None:
        seat, taken_up = state.turn, state.dealer_picks_up()
        dead = (ALL & ~state.all_cards) | state.swapped_out | (i64(0) if taken_up else bit(state.up_card))
        hand = state.hands[seat]
        self.look(state, hand, dead | state.discarded if seat == state.dealer else dead)
        self.describe_hand()
        maker, alone = seats_from(state, state.maker), i64(state.alone())
        self.role = (maker if maker & 1 == 0 else 1) * 2 + alone
        ours = state.taken[seat] + state.taken[partner_of(seat)]
        theirs = rules.HAND_SIZE - state.tricks_left - ours
        self.tally = clamp(ours, 4) * 3 + clamp(theirs, 3)
        self.three(self.role, 6, ours, 5, theirs, 5)
        self.four(maker, 4, alone + 2 * i64(state.width == 2), 3, self.later, 4, i64(len(state.pack) > 24), 2)
        # The others know where the up-card is until it is played.
        up_card = self.ranked(bit(state.up_card)) & self.unseen
        trumps_above = count(in_suit(self.unseen, self.trump) >> (rank_of(lowest(up_card)) + 1)) if up_card else i64(-1)
        self.three(seats_from(state, state.dealer), 4, i64(state.ordered), 2, trumps_above + 1, 5)
        if state.phase == rules.DISCARDING:
            self.stage = _DISCARD
            self.offer_cards(state, hand, rules.DISCARD)
        else:
            self.stage = _PLAY
            self.describe_trick(state)
            self.offer_cards(state, state.following(), 0)

    def describe_run(self, state: TrickRound, run: i64) -> None:
        is_trump = i64(self.suit == self.trump)
        partner_wins = state.on_table != 0 and state.taker == partner_of(state.turn)
        self.four(self.role, 6, self.act * 2 + is_trump, 2 * ACTS, self.above, 3, i64(partner_wins), 2)
        self.four(self.act, 2, is_trump, 2, clamp(state.tricks_left - 2, 4) * 6 + self.role, 24, self.above, 3)
        use, defends = self.act * 2 + is_trump, i64(self.role // 2 == 1)
        self.three(use, 2 * ACTS, self.role, 6, self.guard, GUARDS)
        # The rivals sit to the left and the right, and the partner in between.
        self.four(use, 2 * ACTS, self.role // 2, 3, i64(self.trumpers & 5 != 0), 2, i64(self.trumpers & 2 != 0), 2)
        self.four(use, 2 * ACTS, self.danger, DANGERS, i64(partner_wins), 2, self.later, 3)
        self.four(use, 2 * ACTS, self.tally * 2 + defends, 24, self.above, 2, i64(self.later > 1), 2)
        trumps, unseen = self.hand & self.trumps(), self.unseen & self.trumps()
        stops = i64(_has_stopper(trumps, unseen)) + i64(_has_stopper(trumps & ~(run & -run), unseen))
        # The makers may still march (0), cannot, or would be euchred by one more trick (2).
        stakes = clamp(self.tally // 3 if defends else self.tally % 3, 3)
        self.four(use, 2 * ACTS, self.role * 3 + stakes, 18, stops, 3, i64(self.danger == 0), 2)
        if self.act == LEAD:
            rivals = i64(0) if self.trumpers & 5 == 0 else min(count(unseen), i64(2))
            self.choose_row((((is_trump * 6 + self.role) * 3 + stakes) * 3 + rivals) * 3 + clamp(count(trumps), 3))
        self.end_table(2 * 6 * 3 * 3 * 3)
        self.describe_rest(state, self.hand ^ (run & -run), use, defends)
        if self.role == _LONE_DEFENDER and stakes == 0:
            self.lean_against_lone_march(run, stops == 1)

    def lean_against_lone_march(self, run: i64, breaks_stopper: bool) -> None:
        """Keep a stopper, which training seldom meets, and do not lead an only ace, as a partner expects."""
        leaves_an_equal = count(run) > 1 and highest(run) == highest(self.hand & self.trumps())
        aces = self.hand & ~self.trumps() & (EVERY_LANE << ACE)
        if breaks_stopper and self.danger and not leaves_an_equal:
            self.lean(-BY_RULE)
        elif self.act == LEAD and self.above == 0 and self.suit != self.trump and count(aces) == 1:
            self.lean(-_ONLY_ACE)

    def describe_rest(self, state: TrickRound, rest: i64, use: i64, defends: i64) -> None:
        """Describe the cards that the move leaves for the later tricks."""
        trumps, unseen = rest & self.trumps(), self.unseen & self.trumps()
        # They have no trump (0), a low one, the second best, the best, or the best two (4).
        height = 3 - min(count(unseen >> highest(trumps)), i64(2)) if trumps else i64(0)
        height += i64(masters(trumps, unseen) > 1)
        winners: i64 = 0
        seconds: i64 = 0
        for suit in range(i64(4)):
            held = in_suit(rest, suit)
            if held and suit != self.trump:
                above = count(in_suit(self.unseen, suit) >> highest(held))
                winners += i64(above == 0)
                seconds += i64(above == 1)
        side = 1 + winners if winners else min(seconds, i64(1))
        self.four(use, 2 * ACTS, height, 5, side, 3, state.tricks_left - 2, 2)
        best = 2 + height if height else clamp(side, 3)
        act = 0 if self.act == LEAD else 1 + (self.act & 1)  # The card is led (0), loses, or is winning (2).
        self.four(act, 3, best, 7, self.tally * 2 + defends, 24, i64(self.later > 1), 2)
        self.four(i64(use == 0 and self.above == 0), 2, self.role, 6, side, 4, state.tricks_left - 3, 3)
