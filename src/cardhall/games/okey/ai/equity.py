"""Estimates the chance of winning a game of standard Okey from its score."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.ai.equity import Equity
from cardhall.ai.spec import Outcome
from cardhall.engine.bits import lowest
from cardhall.engine.round import Round
from cardhall.games.okey.rules import OkeyRound
from cardhall.text.phrases import Phrase

_FINISH: Final = 0
_NO_FINISH: Final = 1
OUTCOMES: Final = (
    Outcome("finish", Phrase("you finish first"), welcome=True),
    Outcome("no-finish", Phrase("you do not finish"), welcome=False),
)


@final
class OkeyEquity(Equity):
    """A model whose one feature is a seat's total."""

    def horizon(self, state: Round) -> float:
        """Return about how many rounds are left, if the seat with the lowest total loses two points in each."""
        return min(float(state.scores[lowest(state.leaders(-1))] + 1) / 2.0, float(state.last_round - state.number))

    def outcome(self, state: Round, seat: i64) -> i64:
        return _FINISH if cast(OkeyRound, state).finisher == seat else _NO_FINISH

    def typical_margin(self, state: Round) -> float:
        return 1.0
