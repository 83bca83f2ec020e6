"""The features that every game of tricks shares. They treat the suits alike, so what is learnt of one holds for all."""

from typing import Final, final

from mypy_extensions import i64

from cardhall.ai.features import Features, clamp
from cardhall.ai.policy import SLIP
from cardhall.engine.bits import ALL, EVERY_LANE, LANE_WIDTH, bit, count, highest, holds, lowest, without_lowest
from cardhall.engine.cards import ACE, KING, NO_SUIT, rank_of, suit_of
from cardhall.games.tricks.rules import TrickRound, masters

# These are the things that playing a card can do.
LEAD: Final = 0
OVERTAKE: Final = 1
DUCK: Final = 2
RUFF: Final = 3
THROW: Final = 4
ACTS: Final = 5

# These are the kinds of suit. A game may give the last to a suit of its choice.
PLAIN: Final = 0
TRUMP: Final = 1
SPECIAL: Final = 2
KINDS: Final = 3

# A seat may be sure that it wants its high cards kept, or that it wants to be rid of them.
UNSURE: Final = 0
KEEP_HIGH: Final = 1
SHED_HIGH: Final = 2

GUARDS: Final = 5
DANGERS: Final = 5
_WIDE_LANE: Final = 0x7FFF  # A lane has room above the ace for two cards that outrank it.
_SEAT_SETS: Final = 8  # A set of other seats has a bit for the left, for any in between, and for the right.
_BETWEEN: Final = 2


def in_suit(cards: i64, suit: i64) -> i64:
    return (cards >> (suit * LANE_WIDTH)) & _WIDE_LANE


def seats_from(state: TrickRound, seat: i64) -> i64:
    """Return how many places a seat is to the left of the seat to move."""
    return seat - state.turn if seat >= state.turn else seat - state.turn + state.players


class TrickFeatures(Features):
    """Describes cards by how many unseen ones are above and below them.

    A run is some cards of the hand with no live card between them. They all do the same, so they are described once.
    Masks are `ranked` unless they come straight from the round.
    """

    def __init__(self, stages: i64) -> None:
        super().__init__(stages)
        self.hand: i64 = 0
        self.unseen: i64 = 0
        self.apart: i64 = 0  # These cards are like no other, so each is a run of its own.
        self.trump: i64 = NO_SUIT
        self.special: i64 = NO_SUIT
        self.led: i64 = NO_SUIT
        self.best: i64 = 0  # This is a mask of the card that holds the trick.
        self.later: i64 = 0  # This many seats play to the trick after this one.
        self.voids: i64 = 0  # Each suit's lane has the set of seats that have shown out of it.
        self.trumpers: i64 = 0  # This is the set of seats that may hold a trump.
        self.threats: i64 = 0  # A rival who has yet to play to the trick may hold these cards.
        self.ruffed: i64 = 0  # Such a rival has shown out of these suits, and may hold a trump.
        self.intent: i64 = UNSURE
        self.danger_now: i64 = 0  # This is the `danger` to the card that holds the trick.

        # These describe the run that has just been offered.
        self.act: i64 = LEAD
        self.suit: i64 = 0
        self.above: i64 = 0
        self.below: i64 = 0
        self.guard: i64 = 0  # This says what playing it does to the suit's highest card, out of GUARDS.
        self.danger: i64 = 0  # This says how a rival could beat the card that then holds the trick, out of DANGERS.

    def ranked(self, cards: i64) -> i64:
        """Move each card to the lane of the suit that it follows, above the cards that it beats."""
        return cards

    def card_at(self, place: i64) -> i64:
        """Undo `ranked` for one card."""
        return place

    def describe_run(self, state: TrickRound, run: i64) -> None:
        """Add the game's own features of the run that has just been offered."""

    @final
    def look(self, state: TrickRound, hand: i64, dead: i64) -> None:
        """Take in the position. The seat knows that nobody holds the `dead` cards."""
        self.trump = state.ranking.trump
        self.hand = self.ranked(hand)
        self.unseen = self.ranked(ALL & ~(hand | state.gone | dead))
        self.later = state.width - 1 - state.on_table
        self.best = self.ranked(bit(state.best)) if state.on_table else i64(0)
        self.led = suit_of(lowest(state.led & (EVERY_LANE << ACE))) if state.on_table else i64(NO_SUIT)
        voids: i64 = 0
        self.threats = self.ruffed = 0
        waiting, trumps = self.later, self.unseen & self.trumps()
        seat = state.turn
        for step in range(i64(1), state.players):
            seat = state.left_of(seat)
            lacks = i64(ALL) if holds(state.sitting_out, seat) else state.lacks[seat]
            voids |= ((lacks >> ACE) & EVERY_LANE) << (0 if step == 1 else 2 if step == state.players - 1 else 1)
            if waiting and not holds(state.sitting_out, seat):
                waiting -= 1
                if state.sides == state.players or step != 2:
                    void = ((lacks >> ACE) & EVERY_LANE) * _WIDE_LANE
                    self.threats |= self.unseen & ~void
                    self.ruffed |= void if trumps & ~void else i64(0)
        self.voids = voids
        self.trumpers = ~in_suit(voids, self.trump) & (_SEAT_SETS - 1) if trumps else i64(0)
        if self.best:
            self.danger_now = self.danger_to(suit_of(lowest(self.best)), rank_of(lowest(self.best)))

    @final
    def kind_of(self, suit: i64) -> i64:
        return i64(TRUMP) if suit == self.trump else i64(SPECIAL) if suit == self.special else i64(PLAIN)

    @final
    def top_run(self, cards: i64, suit: i64) -> i64:
        """Return the highest run of some cards of one suit. Both masks are in the first lane."""
        top = highest(cards)
        apart = in_suit(self.apart, suit)
        if holds(apart, top):
            return bit(top)
        stops = (in_suit(self.unseen | self.best, suit) | apart) & (bit(top) - 1)
        return cards & -bit(highest(stops) + 1)

    @final
    def describe_hand(self) -> None:
        first = self.table
        for suit in range(i64(4)):
            self.table = first
            held, unseen, kind = in_suit(self.hand, suit), in_suit(self.unseen, suit), self.kind_of(suit)
            out = count(unseen)
            self.three(kind, KINDS, count(held), 7, out, 11)
            self.three(kind, KINDS, held, 2, in_suit(self.voids, suit), _SEAT_SETS)
            higher: i64 = 0
            while held:
                run = self.top_run(held, suit)
                held ^= run
                above, length = count(unseen >> highest(run)), count(run)
                # A high card matters for its guards, and a low one for how many cards it can duck.
                guards = clamp(count(held) if 2 * above <= out else higher, 3)
                height = clamp(above, 6) if 2 * above <= out else 6 + clamp(out - above, 5)
                self.choose_row(((kind * 11 + height) * 3 + guards) * 3 + clamp(length - 1, 3))
                higher += length
            self.end_table(KINDS * 11 * 3 * 3)

    @final
    def describe_trick(self, state: TrickRound) -> None:
        self.two(self.later, 4, state.tricks_left - 1, 13)
        taker = seats_from(state, state.taker) if state.on_table else i64(0)
        beaten_by = count(self.ranked(state.ranking.beaters[state.best]) & self.unseen) if state.on_table else i64(0)
        suit = self.led if state.on_table else i64(0)
        higher = count(in_suit(self.unseen, suit) >> highest(in_suit(self.best, suit) | 1)) if beaten_by else i64(0)
        ruffed = self.best != 0 and in_suit(self.best, suit) == 0
        self.four(self.later, 3, taker, 4, i64(ruffed), 2, beaten_by if ruffed else higher, 5)
        self.three(self.kind_of(suit) + 1 if state.on_table else i64(0), KINDS + 1, self.later, 3, self.out_of(suit), 8)
        void = in_suit(self.voids, suit) if state.on_table else i64(0)
        self.three(self.later, 3, void & 3, 4, self.trumpers & 3, 4)

    @final
    def side_honours(self) -> i64:
        """Return how many aces and kings the hand has outside trump."""
        return count(self.hand & ~self.trumps() & (EVERY_LANE << ACE | EVERY_LANE << KING))

    @final
    def side_masters(self) -> i64:
        """Return how many cards outside trump are above every unseen card of their suit."""
        found: i64 = 0
        for suit in range(i64(4)):
            if suit != self.trump:
                found += masters(in_suit(self.hand, suit), in_suit(self.unseen, suit))
        return found

    @final
    def trumps(self) -> i64:
        return i64(0) if self.trump == NO_SUIT else i64(_WIDE_LANE) << (self.trump * LANE_WIDTH)

    @final
    def sure_tricks(self) -> i64:
        """Return how many top trumps the hand has. Each is sure to take a trick."""
        return masters(self.hand & self.trumps(), self.unseen & self.trumps())

    @final
    def out_of(self, suit: i64) -> i64:
        return count(in_suit(self.unseen, suit))

    @final
    def offer_cards(self, state: TrickRound, cards: i64, base: i64) -> None:
        """Offer `base` plus each of these cards. Of a run it is natural to lead the top, and else to use the foot."""
        cards = self.ranked(cards)
        for suit in range(i64(4)):
            left = in_suit(cards, suit)
            while left:
                run = self.top_run(left, suit)
                left ^= run
                if self.intent != UNSURE and state.on_table and self.is_dominated(state, cards, suit, run):
                    continue
                natural = highest(run) if base == 0 and not state.on_table else lowest(run)
                card = self.card_at(suit * LANE_WIDTH + natural)
                self.offer(base + card)
                others = run ^ bit(natural)
                while others:
                    self.offer_equal(base + self.card_at(suit * LANE_WIDTH + lowest(others)))
                    others = without_lowest(others)
                self.describe_card(state, card, suit, run)
                self.describe_run(state, run << (suit * LANE_WIDTH))

    @final
    def is_dominated(self, state: TrickRound, cards: i64, suit: i64, run: i64) -> bool:
        """Return whether another of the cards does the same to this trick, and leaves a hand that suits the intent."""
        held, first = in_suit(cards, suit), suit * LANE_WIDTH
        rivals = held & ((run & -run) - 1) if self.intent == KEEP_HIGH else held & -bit(highest(run) + 1)
        if not rivals:
            return False
        nearest = highest(rivals) if self.intent == KEEP_HIGH else lowest(rivals)
        tops = state.tops(self.card_at(first + lowest(run)))
        return tops == state.tops(self.card_at(first + nearest)) and not (tops and self.later)

    @final
    def describe_card(self, state: TrickRound, card: i64, suit: i64, run: i64) -> None:
        held, unseen, top = in_suit(self.hand, suit), in_suit(self.unseen, suit), highest(run)
        act: i64 = LEAD
        if state.on_table:
            act = (i64(OVERTAKE) if suit == self.led else i64(RUFF)) + (0 if state.tops(card) else 1)
        out, above = count(unseen), count(unseen >> top)
        length, higher, lower = count(held), count(held >> (top + 1)), count(held & ((run & -run) - 1))
        self.act, self.suit, self.above, self.below = act, suit, above, out - above

        self.lean(self.naturalness(state))

        use = act * KINDS + self.kind_of(suit)
        self.three(use, ACTS * KINDS, above, 8, self.later, 3)
        self.three(use, ACTS * KINDS, out - above, 7, lower, 3)
        self.three(use, ACTS * KINDS, length - 1, 5, out, 7)
        # This says what the suit will be headed by once the card has gone.
        rest = held ^ (run & -run)
        over = count(unseen >> highest(rest)) if rest else i64(-1)
        self.three(use, ACTS * KINDS, over + 1, 5, higher, 3)
        # A card is guarded if it has a lower one for each unseen card above it. 3 says that this play unguards it.
        self.guard = over + 1 if over < 1 else 2 + clamp(over - length + 2, 3)
        self.danger = self.danger_now if act == DUCK or act == THROW else self.danger_to(suit, top)
        self.three(use, ACTS * KINDS, self.guard, GUARDS, self.danger, DANGERS)
        void = in_suit(self.voids, suit)
        self.four(act, 2, void, _SEAT_SETS, void & self.trumpers, _SEAT_SETS, above, 2)

    @final
    def naturalness(self, state: TrickRound) -> i64:
        """Return the leaning of the run just offered, so that what the network cannot tell apart is played as usual."""
        if self.intent != KEEP_HIGH:
            return 2 * self.below if self.intent == SHED_HIGH else i64(0)
        is_partners = state.on_table != 0 and state.sides < state.players and seats_from(state, state.taker) == 2
        if is_partners and not self.later and (self.act == OVERTAKE or self.act == RUFF):
            return -SLIP // 2
        if self.suit == self.trump:
            return -SLIP if self.act == LEAD and self.wastes_trump(state) else 0
        # Lead the likeliest winner, and follow with a loser.
        return 15 - self.above if self.act == LEAD else 2 + 4 * min(self.above, i64(5))

    @final
    def wastes_trump(self, state: TrickRound) -> bool:
        """Return whether no rival has a trump, and the partner may have one or may take care of a loser."""
        if state.sides == state.width or state.sitting_out or self.trumpers & ~_BETWEEN:
            return False
        return self.trumpers != 0 or count(self.hand & ~self.trumps()) > 1

    @final
    def danger_to(self, suit: i64, place: i64) -> i64:
        """Return 0 for a sure winner, 1 if it may be ruffed, 2 or 3 with one or more above it, and 4 if it will be."""
        led = suit if self.led == NO_SUIT else self.led
        if suit != self.trump and in_suit(self.ruffed, led):
            return 4
        higher = count(in_suit(self.threats, suit) >> place)
        if suit != led:  # A ruff can be beaten only by a rival who has none of the suit led.
            return i64(0) if not higher else i64(4) if in_suit(self.ruffed, led) else i64(1)
        return 1 + min(higher, i64(2)) if higher else i64(suit != self.trump and self.threats & self.trumps() != 0)
