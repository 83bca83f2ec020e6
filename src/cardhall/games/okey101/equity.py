"""What a score is worth in Okey 101."""

from typing import cast, final

from mypy_extensions import i64

from cardhall.core.equity import Equity
from cardhall.core.round import Round
from cardhall.games.okey101.rules import Okey101Round


@final
class Okey101Equity(Equity):
    """The feature is the total, with one weight for each way of scoring."""

    def feature(self, state: Round, side: i64, index: i64) -> float:
        total = float(state.scores[side]) * (1.0 if state.sides == state.players else 0.6)  # partners add their luck
        return total if index == i64(cast(Okey101Round, state).cafe) else 0.0

    def typical_lead(self, state: Round) -> float:
        return 200.0
