"""What a score is worth: the chance of winning the game from where it stands between two rounds."""

from math import exp, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.core.bits import count, holds
from cardhall.core.round import Round

_CERTAIN: Final = 30.0  # a difference of strengths beyond which `exp` would tell nothing more


class Equity:
    """A side's strength is a weighted sum of its features, over the root of the luck still to come.

    Its chance is the softmax of those strengths. `training/equity.py` fits the weights.
    """

    def __init__(self, weights: list[float]) -> None:
        self.weights: vec[float] = vec[float](weights)

    def feature(self, state: Round, side: i64, index: i64) -> float:
        """Of a settled round."""
        return float(state.scores[side])

    def horizon(self, state: Round) -> float:
        """In proportion to the variance of the points still to be scored."""
        return float(state.last_round - state.number)

    def typical_lead(self, state: Round) -> float:
        """Roughly how many points separate two sides in a round."""
        return 10.0

    @final
    def chance(self, state: Round, seat: i64) -> float:
        """A tied game is shared among its winners."""
        if state.winners:
            return (
                float(state.players // state.sides) / float(count(state.winners)) if holds(state.winners, seat) else 0.0
            )
        scale = 1.0 / sqrt(self.horizon(state))
        own = self.strength(state, seat % state.sides)
        odds = 0.0
        for side in range(state.sides):
            odds += exp(min((self.strength(state, side) - own) * scale, _CERTAIN))
        return 1.0 / odds

    @final
    def strength(self, state: Round, side: i64) -> float:
        total = 0.0
        for index in range(len(self.weights)):
            total += self.weights[index] * self.feature(state, side, index)
        return total
