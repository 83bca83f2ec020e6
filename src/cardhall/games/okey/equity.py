"""What a score is worth in standard Okey."""

from typing import final

from cardhall.core.bits import lowest
from cardhall.core.equity import Equity
from cardhall.core.round import Round


@final
class OkeyEquity(Equity):
    """The feature is the total."""

    def horizon(self, state: Round) -> float:
        """The seat with least loses about two points a round."""
        return min(float(state.scores[lowest(state.leaders(-1))] + 1) / 2.0, float(state.last_round - state.number))
