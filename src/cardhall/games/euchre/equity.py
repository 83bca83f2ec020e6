"""What a score is worth in Euchre."""

from typing import cast, final

from mypy_extensions import i64

from cardhall.core.equity import Equity
from cardhall.core.round import Round
from cardhall.games.euchre.rules import EuchreRound


@final
class EuchreEquity(Equity):
    """The features are the total, and having the next deal."""

    def feature(self, state: Round, side: i64, index: i64) -> float:
        return float(state.scores[side]) if index == 0 else float((state.dealer ^ side) & 1)

    def horizon(self, state: Round) -> float:
        needed = 2 * cast(EuchreRound, state).target - state.scores[0] - state.scores[1]
        return float(min(needed, 2 * (state.last_round - state.number)))

    def typical_lead(self, state: Round) -> float:
        return 4.0
