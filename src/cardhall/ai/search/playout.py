"""Finds what a move is worth in one sampled deal."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.ai.equity import Equity
from cardhall.ai.policy import Policy
from cardhall.ai.value import CUT_SHORT, MARGIN_IF_CUT_SHORT, OUTCOMES, ValuePolicy
from cardhall.engine.rng import Rng
from cardhall.engine.round import NOBODY, Round, margin_of

# The value is 98% the chance of winning and 2% the round's points, so that the search still prefers the move that
# scores more when the game is as good as won or lost.
_FOR_POINTS: Final = 0.02
_TURNS_AHEAD: Final = 1


class Playout:
    """Values a move by playing the round to its end."""

    def __init__(self, equity: Equity, outcomes: i64, sign: i64) -> None:
        """Set up the play-out. `sign` is -1 where the lowest total wins, and otherwise 1."""
        self.equity = equity
        self.sign: i64 = sign
        self.margin = 0.0  # This is the seat's margin in the latest play-out.
        # Each outcome has its share of that play-out. They sum to 1.
        self.shares: vec[float] = vec[float]([0.0] * outcomes)

    def run(self, state: Round, move: i64, players: list[Policy], rng: Rng) -> float:
        """Return the chance that the seat to move wins the game after this move. This changes `state`."""
        seat = state.turn
        state.play(move)
        while state.turn != NOBODY:
            state.play(players[state.turn].choose(state, rng))
        return self.score(state, seat)

    @final
    def score(self, state: Round, seat: i64) -> float:
        """Settle a round that has ended, and return the chance that the seat wins the game."""
        self.forget()
        self.shares[self.equity.outcome(state, seat)] = 1.0
        state.settle()
        self.margin = margin_of(state, seat, self.sign)
        chance = self.equity.chance(state, seat)
        # Once the game is over, points do not count. Extra points are worth neither a risk nor showing off.
        return chance if state.winners else self.with_points(state, chance)

    @final
    def forget(self) -> None:
        self.margin = 0.0
        for index in range(len(self.shares)):
            self.shares[index] = 0.0

    @final
    def with_points(self, state: Round, chance: float) -> float:
        points = self.margin / (abs(self.margin) + self.equity.typical_margin(state))
        return (1.0 - _FOR_POINTS) * chance + _FOR_POINTS * (1.0 + points) / 2.0


@final
class Lookahead(Playout):
    """Values a move by playing only the seat's own next turns.

    The value network estimates the rest of the round, and what the other seats do.
    """

    def __init__(self, value_policy: ValuePolicy, equity: Equity, outcomes: i64, sign: i64) -> None:
        super().__init__(equity, outcomes, sign)
        self.value_policy = value_policy

    def run(self, state: Round, move: i64, players: list[Policy], rng: Rng) -> float:
        value_policy = self.value_policy
        if not value_policy.can_judge(state):
            return super().run(state, move, players, rng)
        seat = state.turn
        self.forget()
        continues = 1.0  # This is the chance that nobody has ended the round yet.
        turns: i64 = _TURNS_AHEAD
        while not value_policy.ends_turn(move) or (turns and value_policy.has_another_turn(state, move)):
            if value_policy.ends_turn(move):
                turns -= 1
                continues = self.end_turn(state, move, continues)
            state.play(move)
            while state.turn != seat:
                state.play(value_policy.idle_move(state))
            move = value_policy.choose(state, rng)
        self.margin += continues * value_policy.evaluate(state, move)
        total = 1e-9
        for index in range(len(self.shares)):
            total += value_policy.chance(OUTCOMES + index)
        for index in range(len(self.shares)):
            self.shares[index] += continues * value_policy.chance(OUTCOMES + index) / total
        return self.with_points(state, self.equity.chance_ahead(state, seat, float(self.sign) * self.margin))

    def end_turn(self, state: Round, move: i64, continues: float) -> float:
        """Count what idle seats leave out: the move's use to them, and the chance that they end the round.

        Return the chance that the round still goes on.
        """
        value_policy = self.value_policy
        self.margin += continues * (value_policy.evaluate(state, move) - value_policy.evaluate(state, move, True))
        ended = continues * value_policy.chance(CUT_SHORT)
        self.margin += ended * value_policy.margin(MARGIN_IF_CUT_SHORT)
        self.shares[self.equity.outcome(state, state.turn)] += ended
        return continues - ended
