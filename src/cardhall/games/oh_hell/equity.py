"""What a score is worth in Oh Hell."""

from typing import cast, final

from mypy_extensions import i64

from cardhall.core.equity import Equity
from cardhall.core.round import Round
from cardhall.games.oh_hell.rules import OhHellRound


@final
class OhHellEquity(Equity):
    """The feature is the total, with one weight for exact scoring and one for scoring every trick."""

    def feature(self, state: Round, side: i64, index: i64) -> float:
        return float(state.scores[side]) if index == i64(cast(OhHellRound, state).tricks_always_score) else 0.0
