"""What a score is worth in Sevens."""

from typing import cast, final

from mypy_extensions import i64

from cardhall.core.equity import Equity
from cardhall.core.round import Round
from cardhall.games.sevens.rules import SevensRound


@final
class SevensEquity(Equity):
    """The feature is the total, with one weight for each way of scoring."""

    def feature(self, state: Round, side: i64, index: i64) -> float:
        return float(state.scores[side]) if index == i64(cast(SevensRound, state).penalty) else 0.0

    def typical_lead(self, state: Round) -> float:
        return 20.0 if cast(SevensRound, state).penalty else 1.0
