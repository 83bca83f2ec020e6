"""What a Spades player knows, for the networks."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.ai.features import BY_RULE, clamp
from cardhall.engine.bits import bit, count, holds
from cardhall.engine.cards import QUEEN, SPADES, rank_of, suit_of
from cardhall.engine.round import NO_MOVE, Round
from cardhall.games.spades import rules
from cardhall.games.spades.rules import NIL, NO_BID, SpadesRound, partner_of, side_of
from cardhall.games.tricks.features import (
    ACTS,
    DANGERS,
    DUCK,
    KEEP_HIGH,
    LEAD,
    SHED_HIGH,
    THROW,
    UNSURE,
    TrickFeatures,
    in_suit,
)
from cardhall.games.tricks.rules import TrickRound

# Two seats and four play such different games that each has its own stages. Those for four come second.
_CHOOSING: Final = 0
_DRAWING: Final = 1
_BIDDING: Final = 2
_PLAYING: Final = 4

# These are the aims of a seat in the play.
_DUCK: Final = 0  # Its own nil still stands.
_COVER: Final = 1  # Its partner's nil does.
_BREAK: Final = 2  # An opponent's nil does.
_MAKE: Final = 3
_SET: Final = 4  # Its side needs no more tricks, but the other side does.
_SHED: Final = 5
_AIMS: Final = 6


def _is_clean_nil(state: SpadesRound, seat: i64) -> bool:
    return state.bids[seat] == NIL and state.taken[seat] == 0


def _aim(state: SpadesRound) -> i64:
    seat = state.turn
    if _is_clean_nil(state, seat):
        return _DUCK
    if state.players == 4 and _is_clean_nil(state, partner_of(seat)):
        return _COVER
    if _is_clean_nil(state, state.left_of(seat)) or _is_clean_nil(state, state.right_of(seat)):
        return _BREAK
    if 0 < state.needs(side_of(seat)) <= state.tricks_left:
        return _MAKE
    return _SET if 0 < state.needs(1 - side_of(seat)) <= state.tricks_left else _SHED


def _room_for_bags(state: SpadesRound, side: i64) -> i64:
    """Return 0 where bags cost nothing, and else a number that grows with the bags that the side can afford."""
    return 1 + (state.bag_limit - state.bags(side)) // 3 if state.bag_limit and state.bag_penalty else i64(0)


def _is_near_end(state: SpadesRound) -> bool:
    """Return whether a side could reach the target with an ordinary bid."""
    return state.target - state.highest_total() <= 7 * rules.TRICK_POINTS


def _could_fall_back(state: SpadesRound, side: i64) -> bool:
    """Return whether a side could make its contract and still lose points, by a nil or by bags."""
    return NIL in (state.bids[side], state.bids[(side + 2) % state.players]) or _room_for_bags(state, side) == 1


@final
class SpadesFeatures(TrickFeatures):
    def __init__(self) -> None:
        super().__init__(6)
        self.aim: i64 = _MAKE
        # The trick is held by nobody (0), the partner, an opponent, or a seat whose nil stands (3).
        self.taker: i64 = 0
        self.spare: i64 = 0  # This is one more than the tricks that neither side needs, or 0 where bags cost nothing.
        self.wanted: i64 = 0  # The side needs this many tricks besides the seat's sure ones.
        self.nil_lacks: i64 = -1  # A seat that plays later with a standing nil lacks these cards. With none it is -1.

    def boldness(self, move: i64) -> i64:
        return max(move - rules.BID, i64(0))

    def weight_of_points(self, state: Round) -> float:
        is_bid = self.stage == _CHOOSING or _BIDDING <= self.stage < _PLAYING
        return 0.03 if is_bid and _is_near_end(cast(SpadesRound, state)) else 1.0

    def rare_move(self) -> i64:
        if self.stage == _CHOOSING:
            return rules.BLIND_NIL
        return rules.BID + NIL if _BIDDING <= self.stage < _PLAYING and not self.sure_tricks() else NO_MOVE

    def describe(self, state: Round) -> None:
        game = cast(SpadesRound, state)
        self.describe_scores(game)
        if game.phase == rules.CHOOSING:
            self.describe_choice(game)
            return
        self.look(game, game.hands[game.turn], game.discards[game.turn])
        self.describe_hand()
        if game.phase == rules.DRAWING:
            self.describe_draw(game)
        elif game.phase == rules.BIDDING:
            self.describe_bidding(game)
        else:
            self.describe_play(game)

    def describe_scores(self, state: SpadesRound) -> None:
        side = side_of(state.turn)
        self.two((state.target - state.scores[side]) // 50, 5, (state.target - state.scores[1 - side]) // 50, 5)
        self.two(_room_for_bags(state, side), 5, _room_for_bags(state, 1 - side), 5)
        self.two(state.nil // 50, 4, state.points_per_bag + 1, 3)
        limit = state.sets_to_lose
        self.two(limit - state.sets(side) if limit else i64(4), 5, limit - state.sets(1 - side) if limit else i64(4), 5)

    def describe_choice(self, state: SpadesRound) -> None:
        self.stage = _CHOOSING
        seats, behind = state.players // 4, state.deficit(side_of(state.turn)) // 50 - 2
        self.two(seats, 2, behind, 6)
        for move in (rules.LOOK, rules.BLIND_NIL):
            self.offer(move)
            self.three(i64(move == rules.LOOK), 2, seats, 2, i64(state.blind != 0), 2)
            to_go = (state.target - state.highest_total() - 1) // 35
            self.four(i64(move == rules.LOOK), 2, seats, 2, behind, 6, to_go, 3)

    def describe_draw(self, state: SpadesRound) -> None:
        self.stage = _DRAWING
        card = state.on_offer()
        suit, blind = suit_of(card), i64(holds(state.blind, state.turn))
        held, unseen = in_suit(self.hand, suit), in_suit(self.unseen & ~bit(card), suit)
        self.three(blind, 2, i64(holds(state.blind, 1 - state.turn)), 2, count(self.hand), 13)
        for move in (rules.KEEP, rules.REJECT):
            self.offer(move)
            kept = i64(0) if move == rules.REJECT else 1 + i64(suit == SPADES)
            self.three(kept, 3, blind, 2, count(unseen >> rank_of(card)) if kept else i64(0), 13)
            self.three(kept, 3, count(held) if kept else i64(0), 7, count(held >> rank_of(card)) if kept else i64(0), 4)
            self.two(kept, 3, count(self.hand), 13)

    def describe_bidding(self, state: SpadesRound) -> None:
        self.stage = _BIDDING + state.players // 4
        seat, total = state.turn, state.contract(0) + state.contract(1)
        waiting: i64 = 0
        for _step in range(i64(1), state.players):
            seat = state.left_of(seat)
            self.one(state.bids[seat] - NO_BID, 10)
            waiting += i64(state.bids[seat] == NO_BID)
        partner = state.bids[partner_of(state.turn)] if state.players == 4 else i64(NO_BID)
        self.two(waiting, 4, total, 14)
        side, trumps = side_of(state.turn), in_suit(self.hand, SPADES)
        spades, honours = count(trumps), self.side_honours() + count(trumps >> QUEEN)
        near_end = _is_near_end(state)
        for bid in range(min(self.sure_tricks(), i64(1)), rules.HAND_SIZE + 1):
            self.offer(rules.BID + bid)
            self.two(bid, 14, waiting, 4)
            self.two(bid, 11, spades, 9)
            self.two(bid, 11, honours, 8)
            self.two(bid, 2, spades + honours - bid + 2, 10)
            self.two(bid, 6, partner - NO_BID, 7)
            self.two(waiting, 3, total + bid - 5, 10)
            # This says whether the contract would reach the target, and whether that of the others would.
            ours = state.scores[side] + rules.TRICK_POINTS * (state.contract(side) + bid)
            theirs = state.scores[1 - side] + rules.TRICK_POINTS * state.contract(1 - side)
            self.four(bid, 2, i64(ours >= state.target), 2, i64(theirs >= state.target), 2, i64(ours > theirs), 2)
            # Near the end, a bid is told by how far it leaves the side ahead, and by how much of a stretch it is.
            ahead = clamp((ours + (i64(0) if bid else state.nil) - theirs + 29) // 10, 6)
            race = 1 + ahead if theirs >= state.target else 7 + i64(ours >= state.target) if near_end else i64(0)
            self.three(race, 9, waiting, 2, (spades + honours - bid) // 2 + 1 if bid else i64(0), 4)
            # After this bid only setting the others saves the game, and that takes enough tricks for a higher bid.
            if bid and not waiting and theirs >= max(state.target, ours + 1) and total + bid <= rules.HAND_SIZE:
                self.lean(0 if _could_fall_back(state, 1 - side) else -BY_RULE)

    def describe_play(self, state: SpadesRound) -> None:
        self.stage = _PLAYING + state.players // 4
        seat, side = state.turn, side_of(state.turn)
        ours, theirs = state.needs(side), state.needs(1 - side)
        self.aim = _aim(state)
        self.two(ours + 1, 9, state.tricks_left - ours + 1, 8)
        self.two(theirs + 1, 9, state.tricks_left - theirs + 1, 8)
        self.two(self.aim, _AIMS, state.tricks_left - max(ours, i64(0)) - max(theirs, i64(0)) + 2, 8)
        self.nil_lacks = -1
        for step in range(state.players):
            if 0 < step <= self.later and _is_clean_nil(state, seat):
                self.nil_lacks = state.lacks[seat]
            wanted = i64(0) if _is_clean_nil(state, seat) else 3 + max(state.bids[seat] - state.taken[seat], i64(-1))
            self.two(wanted, 8, i64(step <= self.later), 2)
            seat = state.left_of(seat)
        spare = state.tricks_left - max(ours, i64(0)) - max(theirs, i64(0))
        self.spare = 1 + clamp(spare, 5) if _room_for_bags(state, side) else i64(0)
        self.wanted = clamp(ours - self.sure_tricks(), 3)
        hungry = self.aim == _MAKE and (self.wanted > 1 or self.spare <= 2)
        self.intent = SHED_HIGH if self.aim == _DUCK else KEEP_HIGH if hungry else UNSURE
        self.taker = 0
        if state.on_table:
            self.taker = 3 if _is_clean_nil(state, state.taker) else 1 + (side_of(state.taker) ^ side)
        self.describe_trick(state)
        self.offer_cards(state, state.playable(), 0)

    def describe_run(self, state: TrickRound, run: i64) -> None:
        use = self.act * 2 + i64(self.suit == SPADES)
        self.three(
            use, 2 * ACTS, self.aim, _AIMS, self.above if self.above < self.below else 7 - min(self.below, i64(3)), 8
        )
        self.four(self.act, ACTS, self.aim, _AIMS, self.taker, 4, self.later, 2)
        self.four(self.act, ACTS, self.aim, _AIMS, self.danger, DANGERS, i64(self.taker == 1), 2)
        # The side holds the trick after this card not at all (0), for the moment, or almost surely (2).
        keeps = (self.act != DUCK and self.act != THROW) or self.taker == 1
        hold = i64(0) if not keeps else 1 + i64(self.danger <= 1)
        purpose = self.wanted if self.aim == _MAKE else 3 + i64(self.aim == _SET) if self.aim > _MAKE else 5 + self.aim
        self.four(hold, 3, purpose, 8, self.spare, 6, self.above, 2)
        # This counts the cards that a later nil could duck with, and is 0 if there is none to play or it is void.
        suit = self.suit if self.act == LEAD else self.led
        follows = self.nil_lacks >= 0 and in_suit(self.nil_lacks, suit) == 0
        below = count(in_suit(self.unseen, suit) & (max(in_suit(run, suit), in_suit(self.best, suit)) - 1))
        self.three(self.aim if self.aim < _MAKE else i64(0), 3, self.act, ACTS, 1 + below if follows else i64(0), 9)
