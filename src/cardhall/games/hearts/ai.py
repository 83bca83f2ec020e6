"""What Hearts supplies for computer players: features, deals that fit a view, equity and the encoding."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.ai.equity import Equity
from cardhall.ai.policy import Policy
from cardhall.ai.search.sampler import CardSampler
from cardhall.ai.spec import Outcome
from cardhall.engine.bits import ALL, EVERY_LANE, bit, count, highest, holds, lowest, without_lowest, zeros
from cardhall.engine.cards import CARDS_BY_TEXT, CLUBS, DIAMONDS, HEARTS, JACK, NO_SUIT, SPADES, card_mask, rank_of
from cardhall.engine.observations import ObservationWriter
from cardhall.engine.rng import Rng
from cardhall.engine.round import NO_MOVE, NOBODY, MoveList, Round
from cardhall.games.hearts.notation import NOTATION
from cardhall.games.hearts.rules import (
    ALL_HEARTS,
    COUNTING,
    FIRST_LEAD,
    HAND_SIZE,
    PASS,
    PASSED,
    QUEEN_POINTS,
    SEATS,
    THE_QUEEN,
    HeartsRound,
    points_in,
)
from cardhall.games.hearts.view import HeartsView
from cardhall.games.tricks.encoding import TrickEncoding
from cardhall.games.tricks.features import ACTS, KINDS, TrickFeatures, in_suit
from cardhall.games.tricks.rules import ACE_HIGH, TrickRound, masters
from cardhall.games.tricks.sampling import Evidence, evidence
from cardhall.text.phrases import Phrase

_PASSING: Final = 0
_PLAYING: Final = 1
# A seat that could still shoot the moon is counted from the seat to move. These follow the four seats.
_ANYBODY: Final = 4
_NOBODY: Final = 5
_HONOURS: Final = EVERY_LANE * 0b1111 << JACK
_MOON_HONOURS: Final = 8
_MOON_FINE: Final = 6.0

_MOON: Final = 0
_CLEAN: Final = 1
_FEW: Final = 2
_MANY: Final = 3
_MOONED: Final = 4
OUTCOMES: Final = (
    Outcome("moon", Phrase("you shoot the moon"), welcome=True),
    Outcome("clean", Phrase("you take no points"), welcome=True),
    Outcome("few", Phrase("you take 1 to 12 points"), welcome=False),
    Outcome("many", Phrase("you take 13 points or more"), welcome=False),
    Outcome("mooned", Phrase("another player shoots the moon"), welcome=False),
)


@final
class HeartsFeatures(TrickFeatures):
    def __init__(self) -> None:
        super().__init__(2)
        self.apart = bit(THE_QUEEN)
        self.queen: i64 = 0  # The queen is unseen (0), in the hand, in the trick, or taken (3).
        self.queen_to_come: i64 = 0  # A seat yet to play cannot have her (0), may, or was passed her by this one (2).
        self.shooter: i64 = _ANYBODY
        self.stake: i64 = 0  # This counts the hearts in the trick up to 2, and is 3 with the queen.
        self.losers: i64 = 0  # This is about how many tricks the seat would lose if it tried for them all, up to 4.
        self.threat: i64 = 0  # Another seat with every point holds the trick (1), is yet to play, or is beaten (3).

    def fine(self, state: Round) -> float:
        """Fine a moon. Otherwise each seat leaves it to the others to stop one, and all learn to try too many."""
        return 0.0 if cast(HeartsRound, state).shooter() == NOBODY else _MOON_FINE

    def is_rare_deal(self, state: Round) -> bool:
        """Return whether a seat has the high cards for a moon."""
        return any(count(hand & _HONOURS) >= _MOON_HONOURS for hand in cast(HeartsRound, state).hands)

    def describe(self, state: Round) -> None:
        game = cast(HeartsRound, state)
        hand, passed = game.hands[game.turn], game.passed[game.turn]
        self.look(game, hand, 0)
        self.queen = (
            2 + i64(not holds(game.trick, THE_QUEEN)) if holds(game.gone, THE_QUEEN) else (hand >> THE_QUEEN) & 1
        )
        # Hearts take the place of trumps as a kind of suit, although nothing ruffs.
        self.trump, self.special = HEARTS, NO_SUIT if self.queen == 3 else SPADES
        self.describe_hand()
        spades = in_suit(hand, SPADES)
        self.three(self.queen, 3, in_suit(hand >> 1, SPADES) >> 10 & 3, 4, count(spades & 0x3FF), 6)
        self.three(game.pass_steps(), SEATS, (passed & self.unseen) >> THE_QUEEN & 1, 2, count(passed & self.unseen), 4)
        in_hearts = self.losers_in(HEARTS)
        losers = self.losers_in(CLUBS) + self.losers_in(DIAMONDS) + self.losers_in(SPADES) + 2 * in_hearts
        self.losers, self.threat = min(losers // 2 + i64(losers > 0), i64(4)), 0
        self.queen_to_come = (self.threats >> THE_QUEEN) & 1
        if holds(passed, THE_QUEEN):
            self.queen_to_come *= 2 * i64(game.pass_steps() <= self.later)
        self.two(losers, 12, in_hearts, 3)
        self.describe_scores(game)
        if game.passes_left:
            self.stage, self.shooter, self.stake = _PASSING, count(passed), game.pass_steps()
            self.offer_cards(game, hand, PASS)
            return
        self.stage = _PLAYING
        self.stake = 3 if self.queen == 2 else min(points_in(game.trick), i64(2))
        taken = game.points_taken()
        self.shooter = _NOBODY if taken else _ANYBODY
        for step in range(i64(SEATS) if taken else 0):
            if game.penalties[(game.turn + step) & 3] == taken:
                self.shooter = step
        if 0 < self.shooter < SEATS:
            holds_trick = game.on_table != 0 and game.taker == (game.turn + self.shooter) & 3
            self.threat = 1 if holds_trick else 2 if self.shooter <= self.later else 3
        self.three(self.shooter, 6, self.losers, 5, game.tricks_left // 3, 4)
        self.three(self.shooter, 6, count(game.gone & ALL_HEARTS) // 2, 6, self.queen, 4)
        self.three(self.shooter, 6, (game.taker - game.turn) & 3 if game.on_table else i64(0), 4, self.stake, 4)
        self.two(i64(game.broken()), 2, game.tricks_left, 14)
        self.describe_trick(game)
        self.offer_cards(game, game.card_moves(), 0)

    def losers_in(self, suit: i64) -> i64:
        """Return how many tricks the seat might lose in a suit, if each of its top cards drew two unseen ones."""
        held, unseen = in_suit(self.hand, suit), in_suit(self.unseen, suit)
        top = masters(held, unseen)
        return max(min(count(held) - top, count(unseen) - 2 * top), i64(0))

    def describe_scores(self, state: HeartsRound) -> None:
        own = state.scores[state.turn]
        closeness = (state.target - state.highest_total()) // 14
        for step in range(i64(1), SEATS):
            self.two(closeness, 3, (state.scores[(state.turn + step) & 3] - own + 45) // 18, 5)

    def describe_run(self, state: TrickRound, run: i64) -> None:
        act, above = self.act, self.above
        # A spade is below the queen (1), the queen, or above it (3).
        spade = i64(0) if self.suit != SPADES else 1 + i64(highest(run) >= THE_QUEEN) + i64(highest(run) > THE_QUEEN)
        self.four(act, ACTS, spade, 4, self.queen, 4, self.later, 4)
        self.four(act, ACTS, self.queen_to_come, 3, spade, 4, above, 3)
        self.four(act, ACTS, self.queen_to_come, 3, (above + self.below) // 2, 5, self.below if above else i64(3), 4)
        self.four(act, ACTS, self.stake, 4, self.later, 3, self.below if above else i64(4), 5)
        self.four(act, ACTS, self.shooter, 6, self.kind_of(self.suit), KINDS, above, 3)
        if self.stage == _PASSING:
            self.four(self.suit, 4, count(in_suit(self.hand, self.suit)) - 1, 6, self.shooter, 3, above // 3, 4)
            self.three(self.suit, 4, rank_of(highest(run)), 13, self.queen, 2)
        counts = 2 if run == bit(THE_QUEEN) else i64(self.suit == HEARTS)
        may_shoot = self.stage == _PASSING or self.shooter == 0 or self.shooter == _ANYBODY
        hope = 4 - self.losers if may_shoot else i64(0)
        self.four(act, ACTS, hope, 5, 2 * counts + i64(self.stake != 0), 6, above, 3)
        self.four(act * 3 + counts, ACTS * 3, self.threat, 4, self.stake, 2, above, 3)


@final
class HeartsSampler(CardSampler):
    """Deals the cards as they lie now, and then undoes the passes."""

    def __init__(self, state: HeartsRound, view: HeartsView) -> None:
        seen = _evidence(state, view)
        sizes = [HAND_SIZE - count(known) for known in seen.known]
        super().__init__(
            state, [NOTATION.texts.code(state, play.move) for play in view.moves], seen.known, [], sizes, seen.barred
        )
        self.seat: i64 = -1 if view.seat is None else view.seat
        self.passing = view.phase != "play"
        self.steps: i64 = 0 if self.passing else state.pass_steps()  # The passed cards have moved so far to the left.
        self.passers: vec[i64] = vec[i64]([play.seat for play in view.moves if play.move.startswith("pass")])
        self.seen_passes: vec[i64] = zeros(SEATS)
        self.passes: vec[i64] = zeros(SEATS)
        if view.seat is not None:
            self.seen_passes[(view.seat - self.steps) % SEATS] = card_mask(view.received)
            self.seen_passes[view.seat] = card_mask(view.passed)

    def accounts_for(self, move: i64) -> bool:
        """Leave passes out of a deal's weight, since three cards picked at random are almost never chosen."""
        return move >= PASS

    def draw(self, rng: Rng) -> None:
        self.deal.draw(rng)
        self.gather()
        dealt, passes = self.dealt, self.passes
        for seat in range(i64(SEATS) if len(self.passers) else 0):
            passes[seat] = self.seen_passes[seat] or self.deal.pick(dealt[(seat + self.steps) % SEATS], PASSED, rng)
        for seat in range(i64(SEATS) if self.steps else 0):
            dealt[(seat + self.steps) % SEATS] ^= passes[seat]
            dealt[seat] ^= passes[seat]
        for index in range(len(self.passers)):
            seat = self.passers[index]
            if seat != self.seat:
                self.moves[index] = PASS + lowest(passes[seat])
                passes[seat] = without_lowest(passes[seat])
        self.lay_deck(0, rng)

    def draw_for(self, players: list[Policy], rng: Rng) -> None:
        self.draw(rng)
        for index in range(len(self.passers) if self.passing else 0):
            if self.passers[index] != self.seat:
                self.moves[index] = NO_MOVE


def _evidence(state: HeartsRound, view: HeartsView) -> Evidence:
    seen, gone = evidence(view, ACE_HIGH[NO_SUIT]), 0
    if view.seat is not None:
        seen.known[(view.seat + (state.pass_steps() if view.phase == "play" else 0)) % SEATS] |= card_mask(view.passed)
    for number, plays in enumerate([*[trick.plays for trick in view.tricks], view.trick]):
        for place, play in enumerate(plays):
            card = CARDS_BY_TEXT[play.move]
            if place == 0 and holds(ALL_HEARTS, card) and not gone & state.breakers:
                seen.barred[play.seat] |= ALL & ~ALL_HEARTS
            if number == 0 and holds(COUNTING, card) and not state.first_trick_points:
                seen.barred[play.seat] |= ALL & ~COUNTING
            gone |= bit(card)
    if view.phase == "play" and not gone and view.turn is not None:
        seen.known[view.turn] |= bit(FIRST_LEAD)
    return seen


@final
class HeartsEquity(Equity):
    """A model whose one feature is a seat's total."""

    def horizon(self, state: Round) -> float:
        """Return about how many rounds are left, if the highest total gains 8 in each."""
        game = cast(HeartsRound, state)
        return min(0.7 + float(game.target - game.highest_total()) / 8.0, float(game.last_round - game.number))

    def outcome(self, state: Round, seat: i64) -> i64:
        ended = cast(HeartsRound, state)
        if ended.shooter() != NOBODY:
            return _MOON if ended.shooter() == seat else _MOONED
        if ended.penalties[seat] == 0:
            return _CLEAN
        return _FEW if ended.penalties[seat] < QUEEN_POINTS else _MANY


@final
class HeartsEncoding(TrickEncoding):
    def __init__(self, state: HeartsRound) -> None:
        cards = sorted([int(card) for card in state.pack])
        moves = cards + [PASS + card for card in cards]
        super().__init__(moves, [NOTATION.move_text(state, move) for move in moves])

    def observe(self, state: Round, moves: MoveList, movers: MoveList, writer: ObservationWriter) -> None:
        hearts = cast(HeartsRound, state)
        self.observe_tricks(hearts, moves, movers, writer, True)
        writer.flag("passing", hearts.passes_left > 0)
        writer.one_of("direction", hearts.pass_steps(), SEATS)
        writer.cards("passed", hearts.passed[writer.seat])
        writer.cards("received", hearts.received(writer.seat))
        writer.each_seat("penalties", hearts.penalties)
